// A notebook's questions and how each stands, for the bar, the steps and the summary.

import { keyOf, textOf } from "./calls.js";
import { MIME, isCode, outputsOf, sourceOf } from "./jupyter.js";
import { runnerOf } from "./running.js";

/** @typedef {import("./jupyter.js").Cell} Cell @typedef {import("./jupyter.js").Panel} Panel */

/** The statuses of an answer that needs no more work. */
export const DONE = ["right", "written", "noted"];

/** What a cell asks, and the text of its answer, which is null for code. @param {Cell} cell */
export function questionIn(cell) {
  if (cell.model.getMetadata("banana_earlier")) return null; // kept from an older edition
  const [name, id] = (isCode(cell) && keyOf(sourceOf(cell))?.split(" ")) || [];
  if (id) return { id, text: textOf(sourceOf(cell), { name, first: id }, { name: "answer", place: 1, bare: true }) };
  return name === "predict" ? { id: "", text: textOf(sourceOf(cell), { name }, { name: "guess", place: 0 }) } : null;
}

/** How the last check went. An answer that has been changed since is "blank" again. @param {Panel} panel @param {Cell} cell */
export function statusOf(panel, cell) {
  const run = runnerOf(panel).lastRun(cell);
  if (run && run.source !== sourceOf(cell)) return "blank";
  const data = outputsOf(cell).at(-1) ?? {};
  // An output from an earlier release has only its words.
  return String(data[MIME]?.status || (/^Right\b/.test(data["text/plain"]) ? "right" : "blank"));
}

/** What summary() is told, as banana/exercises/summaries.py reads it. @param {Panel} panel */
export function summaryRequest(panel) {
  const questions = [];
  let number = 0;
  for (const cell of panel.content.widgets) {
    const asked = questionIn(cell);
    if (!isCode(cell)) number = Number(/^#+ Question (\d{1,3})\b/.exec(sourceOf(cell))?.[1] ?? number);
    if (!asked?.id) continue;
    questions.push({ ...asked, number, status: asked.text === null ? statusOf(panel, cell) : "blank" });
    number = 0;
  }
  return { questions };
}
