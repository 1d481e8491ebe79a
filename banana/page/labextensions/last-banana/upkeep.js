// A notebook of the course's runs itself: each of its calls runs when it is needed, and again when it is out of date.

import { courseCell } from "./calls.js";
import { isCode, sourceOf } from "./jupyter.js";
import { questionIn, summaryRequest } from "./questions.js";
import { runnerOf } from "./running.js";

/** @typedef {import("./jupyter.js").Cell} Cell */

/** @param {Cell} cell */
const isSummary = (cell) => courseCell(sourceOf(cell))?.call?.name === "summary";

export class Upkeep {
  /** @type {WeakMap<Cell, string>} what each summary was last told */
  #told = new WeakMap();
  /** @type {WeakMap<Cell, string>} */
  #sources = new WeakMap();

  /** @param {import("./jupyter.js").Panel} panel */
  constructor(panel) {
    this.panel = panel;
    this.runner = runnerOf(panel);
  }

  /** @param {Cell} cell @param {boolean} followsEdits */
  #isDue(cell, followsEdits) {
    const { runner } = this;
    if (cell.isDisposed || !runner.hasKernel || !runner.isCall(cell) || cell.editor?.hasFocus()) return false;
    const isOld =
      !runner.isLive(cell) ||
      runner.isOvertaken(cell) ||
      (followsEdits && runner.lastRun(cell)?.shown !== sourceOf(cell)) ||
      (isSummary(cell) && this.#told.get(cell) !== JSON.stringify(summaryRequest(this.panel)));
    return isOld && runner.running !== cell && !runner.isHeldUp(cell);
  }

  /**
   * Run those of these cells that are the course's calls, and are not up to date.
   * @param {Cell[]} cells
   * @param {boolean} followsEdits whether a change to its source, but for its own box's, makes a cell run
   */
  async run(cells, followsEdits) {
    for (const cell of cells) {
      if (!this.#isDue(cell, followsEdits)) continue;
      const request = {};
      const isWanted = () => {
        if (!this.#isDue(cell, followsEdits)) return false;
        if (isSummary(cell)) this.#told.set(cell, JSON.stringify(Object.assign(request, summaryRequest(this.panel))));
        return true;
      };
      await this.runner.run(cell, { request, isWanted });
    }
    await this.runner.done; // an earlier call of this may be running one of them
  }

  /** A verdict on code goes as soon as that code is changed. */
  dropOldVerdicts() {
    const { runner } = this;
    const cells = this.panel.content.widgets.filter(isCode);
    for (const cell of cells) {
      const before = this.#sources.get(cell);
      this.#sources.set(cell, sourceOf(cell));
      const isAsShown = runner.lastRun(cell)?.shown === sourceOf(cell) || runner.running === cell;
      if (before === undefined || before === sourceOf(cell) || isAsShown || runner.isCall(cell)) continue;
      for (const each of cells) {
        if (questionIn(each)?.text !== null || !(each === cell || runner.makersOf(each).includes(cell))) continue;
        each.model.outputs.clear();
        runner.forget(each);
      }
    }
  }
}
