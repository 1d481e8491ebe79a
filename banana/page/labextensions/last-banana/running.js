// Runs a notebook's cells, one at a time, each after the cells that it needs.
// Only the course's own calls run unasked. Any other code waits for a press, as it may be a stranger's.

import { courseCell, namesIn, namesMadeBy, written } from "./calls.js";
import { MIME, isCode, jupyter, outputsOf, sourceOf } from "./jupyter.js";

/**
 * @typedef {import("./jupyter.js").Cell} Cell
 * @typedef {import("./jupyter.js").Panel} Panel
 * @typedef {object} Run a cell's last run
 * @property {string} source as it was run
 * @property {string} shown the source that its output stands for, which a box or form moves on as it writes
 * @property {number} time when it ran or its form last changed, as a count
 * @property {boolean} isOk
 * @property {number} kernel which kernel ran it, as a count
 */

const NEW_KERNEL = ["starting", "restarting", "autorestarting", "dead"];
const OUTPUT_TYPES = ["display_data", "execute_result", "stream", "error"];

/** @type {WeakMap<Panel, Runner>} */
const runners = new WeakMap();

/** @param {Panel} panel */
export function runnerOf(panel) {
  const runner = runners.get(panel) ?? new Runner(panel);
  runners.set(panel, runner);
  return runner;
}

/** A runner sends "change" whenever a cell starts, ends or is forgotten. */
export class Runner extends EventTarget {
  /** @type {WeakMap<Cell, Run>} */
  #runs = new WeakMap();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #clock = 0;
  #kernel = 0;
  #waiting = 0;
  /** @type {Cell | null} */
  running = null;

  /** @param {Panel} panel */
  constructor(panel) {
    super();
    this.panel = panel;
    const forgetAll = () => {
      this.#kernel++;
      this.#changed();
    };
    const session = panel.sessionContext;
    session.kernelChanged.connect(forgetAll);
    session.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
      if (NEW_KERNEL.includes(status)) forgetAll();
    });
    // Cells that are run by hand.
    const note = (/** @type {unknown} */ _, /** @type {any} */ { notebook, cell, success = true }) => {
      if (notebook === panel.content && isCode(cell)) this.#note(cell, sourceOf(cell), success);
    };
    for (const signal of [jupyter.NotebookActions.executionScheduled, jupyter.NotebookActions.executed]) {
      signal.connect(note, panel);
    }
  }

  /** The cell's last run since the page was opened. @param {Cell} cell */
  lastRun(cell) {
    return this.#runs.get(cell);
  }

  /** Whether the present kernel has run it. @param {Cell} cell */
  isLive(cell) {
    return this.#runs.get(cell)?.kernel === this.#kernel;
  }

  /** Whether the present kernel has run it as it stands, with no error. @param {Cell} cell */
  isReady(cell) {
    const run = this.#runs.get(cell);
    return this.isLive(cell) && !!run?.isOk && run.shown === sourceOf(cell);
  }

  /** @param {Cell} cell */
  forget(cell) {
    this.#runs.delete(cell);
  }

  /** @param {Cell} cell @returns {Cell[]} */
  #above(cell) {
    const cells = this.panel.content.widgets;
    return cells.slice(0, Math.max(cells.indexOf(cell), 0)).filter(isCode);
  }

  /** The nearest cell above that makes each variable which this one uses. @param {Cell} cell */
  makersOf(cell) {
    const read = courseCell(sourceOf(cell));
    const names = read ? [...read.uses, ...(read.call?.name.startsWith("me.") ? ["me"] : [])] : namesIn(sourceOf(cell));
    const above = this.#above(cell);
    const own = read ? new Set() : namesMadeBy(sourceOf(cell));
    const makers = [...names]
      .filter((name) => !own.has(name))
      .map((name) => above.findLast((each) => namesMadeBy(sourceOf(each)).has(name)));
    return above.filter((each) => makers.includes(each));
  }

  /** Whether it is one of the course's own calls, whose variables, if any, are made by cells above. @param {Cell} cell */
  isCall(cell) {
    const read = isCode(cell) && courseCell(sourceOf(cell));
    if (!read) return false;
    return read.uses.every((name) => this.#above(cell).some((each) => namesMadeBy(sourceOf(each)).has(name)));
  }

  /** All that must have run first, in order: the imports above, its makers, and theirs. @param {Cell} cell */
  #needs(cell) {
    const above = this.#above(cell);
    const needed = new Set([cell, ...above.filter((each) => courseCell(sourceOf(each))?.imports)]);
    for (const each of needed) for (const maker of this.makersOf(each)) needed.add(maker);
    return above.filter((each) => needed.has(each));
  }

  /** Whether it needs code that nobody has run yet, or that failed. @param {Cell} cell */
  isHeldUp(cell) {
    const canRunItself = (/** @type {Cell} */ each) =>
      this.isCall(each) && (!this.isLive(each) || this.#runs.get(each)?.shown !== sourceOf(each));
    return this.#needs(cell).some((each) => !this.isReady(each) && !canRunItself(each));
  }

  /** Whether something that it uses has changed since it ran. @param {Cell} cell */
  isOvertaken(cell) {
    const time = this.#runs.get(cell)?.time ?? Infinity;
    return this.makersOf(cell).some((each) => (this.#runs.get(each)?.time ?? 0) > time);
  }

  /**
   * Write into a cell for its own box or form, whose output therefore still stands. False if the call has gone.
   * @param {Cell} cell @param {import("./calls.js").Target} target @param {import("./calls.js").Value[]} values
   * @param {{isMade?: boolean}} [options] `isMade` if the kernel has the change too, so that cells which use it should follow
   */
  write(cell, target, values, { isMade = false } = {}) {
    const before = sourceOf(cell);
    const source = written(before, target, values);
    if (source === null) return false;
    const run = this.#runs.get(cell);
    if (run?.shown === before) Object.assign(run, { shown: source }, isMade && { time: ++this.#clock });
    if (source !== before) cell.model.sharedModel.setSource(source);
    return true;
  }

  /**
   * Run a cell in its turn. Python reads `request` with banana.page.cell.request().
   * @param {Cell} cell
   * @param {{request?: object, isPressed?: boolean, isWanted?: () => boolean}} [options]
   *   Only if `isPressed` may code run that is not the course's. `isWanted` is asked when its turn comes.
   */
  run(cell, { request = {}, isPressed = false, isWanted = () => true } = {}) {
    const mayRun = (/** @type {Cell} */ each) => !each.isDisposed && (isPressed || this.isCall(each));
    const task = async () => {
      await this.panel.sessionContext.ready;
      if (isPressed) await this.wake();
      await this.#restarted();
      if (cell.isDisposed || !isWanted()) return;
      for (const each of this.#needs(cell)) {
        if (this.isReady(each)) continue;
        if (mayRun(each)) await this.#execute(each, {});
        if (!isPressed && !this.isReady(each)) return;
      }
      if (mayRun(cell)) await this.#execute(cell, request);
    };
    this.#count(1);
    const done = this.#queue.then(task).catch(console.warn); // as when the kernel restarts under it
    return (this.#queue = done.then(() => this.#count(-1)));
  }

  /** Settles when all that has been asked for so far has run. */
  get done() {
    return this.#queue;
  }

  get hasKernel() {
    return !!this.panel.sessionContext.session?.kernel;
  }

  /** Start a kernel if there is none, as after a server has stopped an idle one. */
  async wake() {
    const session = this.panel.sessionContext;
    if (session.isReady && !this.hasKernel && !session.pendingInput && session.kernelDisplayStatus !== "initializing") {
      await session.startKernel();
    }
  }

  /** During a restart, a request can reach the kernel that is ending, and then it is never answered. */
  async #restarted() {
    while (this.panel.sessionContext.isRestarting) {
      await new Promise((done) => this.addEventListener("change", done, { once: true }));
    }
  }

  /** @param {number} more */
  #count(more) {
    this.#waiting += more;
    this.panel.node.toggleAttribute("data-banana-busy", this.#waiting > 0);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Cell} cell @param {string} source @param {boolean} isOk */
  #note(cell, source, isOk) {
    this.#runs.set(cell, { source, shown: source, time: ++this.#clock, isOk, kernel: this.#kernel });
    this.#changed();
  }

  /** @param {Cell} cell @param {object} request */
  async #execute(cell, request) {
    if (!this.hasKernel) return;
    const source = sourceOf(cell);
    const metadata = { banana: request, tags: ["raises-exception"] }; // the tag keeps an error to its own cell
    const outputs = outputsOf(cell);
    const before = this.#runs.get(cell);
    const staysPut = before && outputs.length && outputs.every((data) => MIME in data) && ("fromBox" in request || this.isCall(cell));
    if (before) before.shown = source;
    this.running = cell;
    this.#changed();
    try {
      const reply = staysPut
        ? await this.#executeInPlace(cell, metadata)
        : await cell.constructor.execute(cell, this.panel.sessionContext, metadata);
      const shown = (staysPut && before.shown) || source; // the learner may have typed on meanwhile
      this.#note(cell, source, (reply?.content.status ?? "ok") === "ok");
      Object.assign(this.#runs.get(cell) ?? {}, { shown });
    } finally {
      this.running = null;
      this.#changed();
    }
  }

  /** JupyterLab would clear the output first. A box must stay, with its focus. @param {Cell} cell @param {object} metadata */
  async #executeInPlace(cell, metadata) {
    const { kernel } = this.panel.sessionContext.session;
    const future = kernel.requestExecute({ code: sourceOf(cell), stop_on_error: false }, true, metadata);
    /** @type {any[]} */
    const made = [];
    future.onIOPub = (/** @type {any} */ { header, content }) => {
      const output = { ...content, output_type: header.msg_type };
      delete output.transient;
      if (OUTPUT_TYPES.includes(output.output_type)) made.push(output);
    };
    const reply = await future.done;
    const { outputs } = cell.model;
    if (made.length === outputs.length && made.every(({ data }) => data?.[MIME])) {
      made.forEach((output, at) => outputs.set(at, output));
    } else {
      outputs.fromJSON(made);
    }
    cell.model.executionCount = reply.content.execution_count;
    return reply;
  }
}
