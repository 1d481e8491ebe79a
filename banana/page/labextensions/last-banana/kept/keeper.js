// Keeps one open notebook's work in the browser, and decides whose work the notebook shows.

import { courseCell, keyOf } from "../calls.js";
import { REACHED, STAMP, fileOf, readCopy, withWork } from "./copies.js";
import { isShared, isSite } from "./place.js";
import * as store from "./store.js";
import { whoIsWorking } from "./who.js";
import { NO_WORK, areTwoPeople, cellsOf, fingerprintOf, joined, laidOut, newId, workIn } from "./work.js";

/**
 * @typedef {import("./copies.js").Copy} Copy
 * @typedef {import("./work.js").Work} Work
 */

const PAUSE = 50; // milliseconds, in which one press may make several changes

/** @type {Set<Keeper>} one for each open notebook */
export const keepers = new Set();

/** Sends "change" when `isKept` may have changed. */
export class Keeper extends EventTarget {
  /** Whose work it shows. Empty while that is being settled. */
  learner = "";
  key = "";
  /** False if the browser refused the last change. */
  isKept = true;
  /** True once the learner has removed their work from this browser. */
  static isOff = false;

  /** The fingerprint of the work in the browser's copy, as this page last saw it. */
  #seen = "";
  #timer = 0;

  /** @param {import("../lesson.js").Lesson} lesson */
  constructor(lesson) {
    super();
    this.lesson = lesson;
    this.context = lesson.panel.context;
    const keep = () => this.keep();
    keepers.add(this);
    addEventListener("pagehide", keep);
    lesson.panel.disposed.connect(() => {
      keepers.delete(this);
      removeEventListener("pagehide", keep);
    });
    this.context.model.contentChanged.connect(() => (this.#timer ||= setTimeout(keep, PAUSE)), lesson.panel);
    this.#followTheFile();
  }

  /** The cells without their outputs, which are slow to copy. */
  get #cells() {
    const cells = this.context.model.sharedModel.cells.map((/** @type {any} */ cell) => ({
      id: cell.id,
      cell_type: cell.cell_type,
      source: cell.getSource(),
      metadata: cell.getMetadata(),
      attachments: cell.getAttachments?.(),
    }));
    return cellsOf({ cells });
  }

  get #edition() {
    return this.context.model.getMetadata(STAMP)?.edition ?? {};
  }

  /** All that the learner has done in this notebook, as plain data. */
  work() {
    return workIn(this.#cells, this.#edition, this.context.model.getMetadata(REACHED));
  }

  /** Put the work in the browser's copy, with whatever another tab has added to that meanwhile. */
  keep() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.learner || this.context.isDisposed || Keeper.isOff) return;
    const kept = store.read(this.learner, this.key);
    if (kept && fingerprintOf(kept.work) !== this.#seen) this.#layOut(joined(this.work(), kept.work));
    const work = this.work();
    if (fingerprintOf(work) === this.#seen && work.reached === kept?.work.reached) return;
    const isKept = store.write(this.learner, this.key, { ...kept, work, path: this.context.path, time: Date.now() });
    if (isKept) this.#seen = fingerprintOf(work);
    if (this.learner === store.current()) store.setCurrent(this.learner); // they are still here
    this.isKept = isKept;
    this.dispatchEvent(new Event("change"));
  }

  /** Show this work in place of what each of its cells holds. @param {Work} work */
  show(work) {
    this.#layOut(work);
    this.keep();
    this.lesson.refresh();
  }

  /** Change only the cells that differ, so that the others keep their outputs. @param {Work} work */
  #layOut(work) {
    const { model } = this.context;
    const notebook = model.sharedModel;
    for (const [place, cell] of laidOut(this.#cells, this.#edition, work).entries()) {
      const here = notebook.cells[place];
      if (here?.id !== cell.id) {
        notebook.insertCell(place, cell);
        continue;
      }
      if (here.getSource() !== cell.source) {
        here.setSource(cell.source);
        if (!courseCell(cell.source)) here.setOutputs?.([]); // they are other code's, and only a call runs itself
      }
      if (JSON.stringify(here.getMetadata()) !== JSON.stringify(cell.metadata)) here.setMetadata(cell.metadata);
    }
    if (work.reached && work.reached !== model.getMetadata(REACHED)) model.setMetadata(REACHED, work.reached);
  }

  /**
   * Settle whose work the page shows, and in which edition. The cells are hidden until then.
   * @param {{isChosen?: boolean, drops?: string}} [options] `isChosen` if the learner has just said
   *   who they are. `drops` is a learner whose work is being removed.
   */
  async settle({ isChosen = false, drops = "" } = {}) {
    const { panel } = this.lesson;
    const { model, path } = this.context;
    this.learner = "";
    panel.addClass("banana-unsettled");
    try {
      const copy = await readCopy(model.toJSON(), path);
      if (!copy) return;
      const { key } = copy;
      const maker = copy.work.pieces.length ? makerOf(copy) : "";
      const isStranger = !store.allOf(maker).size;
      const theirs = maker && maker !== drops ? this.#reconciled(copy, maker) : undefined;
      const isSafe = !theirs || Keeper.isOff || store.write(maker, key, theirs);

      const canGiveWay = isShared && copy.blank && isSafe;
      const isInDoubt = maker && maker !== store.current() && (isStranger || copy.kind === "homework");
      if (!isShared && !store.current() && copy.blank && copy.kind === "lesson") {
        const known = maker || copy.stamp.learner;
        if (known) store.setCurrent(known);
      }
      const learner =
        maker && !canGiveWay ? maker : await whoIsWorking({ isInDoubt: Boolean(isInDoubt) && !isChosen });
      if (this.context.isDisposed) return;

      const kept = learner === maker ? theirs : store.read(learner, key);
      const givesWay = Boolean(maker) && learner !== maker;
      const isOld = Boolean(copy.blank) && copy.stamp.version !== copy.blank?.stamp.version;
      let work = kept?.work ?? (maker ? NO_WORK : copy.work);
      if (!kept || isOld) work = joined(work, movedHere(learner, (isOld && copy.blank?.cells) || copy.cells));
      if (givesWay || isOld) {
        model.fromJSON(withWork(copy, { learner, work, isAfresh: true }));
        model.sharedModel.clearUndoHistory();
      } else {
        model.setMetadata(STAMP, { ...copy.stamp, learner });
        this.#layOut(work);
      }
      Object.assign(this, { learner, key });
      this.#seen = fingerprintOf(kept?.work ?? NO_WORK);
      this.keep();
      // The last learner's functions and verdicts are still in a kernel that was running.
      if (givesWay && (isChosen || !isSite)) await this.#restartKernel();
    } finally {
      panel.removeClass("banana-unsettled");
    }
  }

  /**
   * The work in a file, with what the browser has of the same learner's.
   * @param {Copy} copy
   * @param {string} maker
   * @returns {import("./store.js").Kept}
   */
  #reconciled({ key, work }, maker) {
    const { path, contentsModel } = this.context;
    const kept = store.read(maker, key);
    const [saved, time] = [fingerprintOf(work), Date.parse(contentsModel.last_modified) || 0];
    if (!kept) return { work, path, time, saved };
    if (kept.saved === saved) return kept; // the file has nothing that the browser has not seen
    const both = kept.time > time ? joined(kept.work, work) : joined(work, kept.work);
    return { work: both, path, time: Math.max(kept.time, time), saved };
  }

  async #restartKernel() {
    const session = this.lesson.panel.sessionContext;
    await session.ready;
    if (session.session?.kernel) await session.restartKernel().catch(console.warn);
  }

  /** Note what each save holds. When the file is read again, what was on the page is not lost. */
  #followTheFile() {
    const { context } = this;
    let saving = "";
    context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
      if (state === "started") saving = fingerprintOf(this.work());
      const kept = state === "completed" && store.read(this.learner, this.key);
      if (kept) store.write(this.learner, this.key, { ...kept, saved: saving });
    });
    const revert = context.revert.bind(context);
    context.revert = async () => {
      this.keep();
      const [learner, mine] = [this.learner, this.work()];
      this.learner = "";
      await revert().finally(() => (this.learner = learner));
      await this.settle();
      if (!areTwoPeople(mine.name, this.work().name)) this.show(joined(mine, this.work()));
    };
  }
}

/**
 * Whose the work in a file is. A file from an earlier release, or from another editor, does not say.
 * @param {Copy} copy
 */
function makerOf({ kind, key, blank, stamp, work }) {
  if (typeof stamp.learner === "string") return stamp.learner;
  if (isShared) return kind === "homework" ? `earlier ${work.name}` : "earlier";
  const current = store.current();
  return current && kind === "lesson" && blank && !store.read(current, key) ? current : newId();
}

/**
 * Answers that the learner gave in another lesson, to questions that are now in these cells.
 * @param {string} learner
 * @param {import("./work.js").Cell[]} cells
 * @returns {Work}
 */
function movedHere(learner, cells) {
  const asked = new Set(cells.map(({ source }) => keyOf(source)));
  const lessons = [...store.allOf(learner)].filter(([key]) => fileOf(key));
  const pieces = lessons.flatMap(([, { work }]) => work.pieces);
  return { name: "", pieces: pieces.filter(({ key }) => key.startsWith("check ") && asked.has(key)) };
}

/** The work in one of the course's open notebooks, as plain data. @param {import("../lesson.js").Lesson} lesson */
export async function workOf({ panel: { context } }) {
  return (await readCopy(context.model.toJSON(), context.path))?.work ?? NO_WORK;
}
