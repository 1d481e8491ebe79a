// A step is what one press of Continue reveals: some text, and the question, picture or code that it leads to.

import { courseCell, keyOf } from "./calls.js";
import { isCode, sourceOf } from "./jupyter.js";
import { questionIn } from "./questions.js";

/**
 * @typedef {import("./jupyter.js").Cell} Cell
 * @typedef {object} Step
 * @property {Cell[]} cells in order
 * @property {Cell[]} explanations those of its cells that wait until its question is answered or skipped
 * @property {boolean} isCoding whether it is on the coding route only
 * @property {number} sitting its number, or 0 before the first
 */

/** Whether a text cell is one folded block. @param {Cell} cell */
export const isFold = (cell) => !isCode(cell) && /^\s*<details[^]*<\/details>\s*$/.test(sourceOf(cell));

/** Whether the learner has something to do in it, or to look at. @param {Cell} cell */
export function isActivity(cell) {
  if (!isCode(cell) || !sourceOf(cell).trim()) return false;
  const read = courseCell(sourceOf(cell));
  return !read || !["student.start", undefined].includes(read.call?.name);
}

/**
 * @param {Cell[]} cells
 * @param {{foldsWait?: boolean}} [options] `foldsWait` if a fold after an explorer or code is an explanation too
 * @returns {Step[]}
 */
export function stepsOf(cells, { foldsWait = false } = {}) {
  /** @type {Step[]} */
  const steps = [];
  let [codingLevel, sitting] = [0, 0];
  for (const cell of cells) {
    const [, hashes = "", title = ""] = (!isCode(cell) && /^(#+) +(.*)/.exec(sourceOf(cell))) || [];
    const wasCoding = codingLevel > 0;
    if (hashes && hashes.length <= codingLevel) codingLevel = 0;
    if (!codingLevel && title.startsWith("Code it")) codingLevel = hashes.length;
    sitting = Number(/^Sitting (\d+)/.exec(title)?.[1] ?? sitting);

    const step = steps.at(-1);
    const last = step?.cells.at(-1);
    const explains = !!last && isFold(cell) && (!!questionIn(last) || (foldsWait && isActivity(last)) || !!step?.explanations.includes(last));
    const isFull = !isCode(cell) && !explains && step?.cells.some(isActivity);
    const opensSection = hashes.length === 2 && !(step?.cells.length === 1 && /^## +Sitting/.test(sourceOf(last)));
    if (!step || isFull || opensSection || wasCoding !== codingLevel > 0) {
      steps.push({ cells: [cell], explanations: [], isCoding: codingLevel > 0, sitting });
    } else {
      step.cells.push(cell);
      if (explains) step.explanations.push(cell);
    }
  }
  return steps;
}

/**
 * A name for each step that lasts from one edition to the next: the last call up to it, how many
 * such calls came before, and the number of steps since.
 * @param {Step[]} steps
 */
export function bookmarksOf(steps) {
  const seen = new Map();
  let [name, since] = ["start", -1];
  return steps.map(({ cells }) => {
    const key = cells.filter(isCode).map((cell) => keyOf(sourceOf(cell))).findLast(Boolean);
    if (key) seen.set(key, (seen.get(key) ?? 0) + 1);
    [name, since] = key ? [`${key}#${seen.get(key)}`, 0] : [name, since + 1];
    return `${name}+${since}`;
  });
}
