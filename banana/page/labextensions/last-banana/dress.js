// Gives each cell of a page the classes that lesson.css goes by.

import { courseCell } from "./calls.js";
import { RunButton } from "./code.js";
import { all } from "./dom.js";
import { isCode, sourceOf } from "./jupyter.js";
import { questionIn } from "./questions.js";
import { isActivity, isFold } from "./steps.js";

/** @typedef {import("./jupyter.js").Cell} Cell */

/** @param {Cell} cell */
const isWording = (cell) =>
  isCode(cell) ? courseCell(sourceOf(cell))?.call?.name === "me.question" : /^#+ (Question|From lesson) \d/.test(sourceOf(cell));

export class Dresser {
  /** @type {Map<Cell, RunButton>} A cell that has been shown as code stays so, whatever is typed in it. */
  #buttons = new Map();
  /** @type {WeakSet<Element>} */
  #opened = new WeakSet();

  /** @param {import("./running.js").Runner} runner */
  constructor(runner) {
    this.runner = runner;
  }

  /** @param {Cell[]} cells all of the notebook's @param {Set<Cell>} shown */
  dress(cells, shown) {
    let wasInCard = false;
    cells.forEach((cell, at) => {
      const isShown = shown.has(cell);
      cell.toggleClass("banana-later", !isShown);
      if (cell.headingCollapsed) cell.headingCollapsed = false;
      if (!isShown) return void (wasInCard = false);
      if (isCode(cell)) this.#dressCode(cell);
      else this.#dressText(cell, cells[at - 1]);

      // A question's wording, code and box make one card.
      /** @type {boolean} */
      const isInCard = isWording(cell) || (wasInCard && isCode(cell));
      cell.toggleClass("banana-card", isInCard);
      cell.toggleClass("banana-card-top", isInCard && !isCode(cell));
      cell.toggleClass("banana-card-foot", isInCard && (!!questionIn(cell) || !cells[at + 1] || !isCode(cells[at + 1])));
      wasInCard = isInCard && !questionIn(cell);
    });
  }

  /** @param {Cell} cell */
  #dressCode(cell) {
    const { runner } = this;
    const run = runner.lastRun(cell);
    const isCall = runner.isCall(cell);
    // A call that fails is shown, so that it can be mended.
    const needsButton = isCall ? run?.isOk === false : sourceOf(cell).trim();
    if (needsButton && !this.#buttons.has(cell)) this.#buttons.set(cell, new RunButton(cell, runner));
    this.#buttons.get(cell)?.draw();

    const isShownAsCode = this.#buttons.has(cell);
    const isHeldUp = isCall && runner.isHeldUp(cell) && runner.makersOf(cell).some((each) => !runner.isCall(each));
    const isRunning = runner.running === cell;
    if (cell.outputHidden) cell.outputHidden = false;
    cell.toggleClass("banana-call", !isShownAsCode);
    cell.toggleClass("banana-silent", !isShownAsCode && !isActivity(cell));
    cell.toggleClass("banana-wide", /^(explore|teacher)\./.test(courseCell(sourceOf(cell))?.call?.name ?? "") && !isHeldUp);
    cell.toggleClass("banana-held-up", isHeldUp);
    cell.toggleClass("banana-stale", isCall ? !run || isHeldUp : !runner.isLive(cell) && !isRunning);
  }

  /** @param {Cell} cell @param {Cell | undefined} above */
  #dressText(cell, above) {
    if (cell.rendered === false) cell.rendered = true;
    const isExplanation = isFold(cell) && !!above && (isCode(above) || above.hasClass("banana-explanation"));
    cell.toggleClass("banana-explanation", isExplanation);
    cell.toggleClass("banana-sitting", /^## +Sitting \d/.test(sourceOf(cell)));
    if (!isExplanation) return;
    for (const fold of all(cell.node, "details").slice(0, 1)) {
      if (!this.#opened.has(fold)) fold.toggleAttribute("open", true);
      this.#opened.add(fold);
    }
  }
}
