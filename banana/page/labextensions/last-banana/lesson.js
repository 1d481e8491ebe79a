// One of the course's notebooks: a lesson, a homework or the teacher's. It is shown as a page, a
// step at a time, unless the learner has chosen the notebook view. In both it runs itself.

import { Bar } from "./bar.js";
import { choices, choose, chosen } from "./choices.js";
import { identify } from "./course.js";
import { all, button, h, say } from "./dom.js";
import { Dresser } from "./dress.js";
import { frame, reframe } from "./frame.js";
import { isCode, jupyter, outputsOf, sourceOf } from "./jupyter.js";
import { keepTheEditorOut } from "./keys.js";
import { DONE, questionIn, statusOf } from "./questions.js";
import { runnerOf } from "./running.js";
import { bookmarksOf, isActivity, stepsOf } from "./steps.js";
import { Upkeep } from "./upkeep.js";
import { showCallbackErrors } from "./widgets.js";

export { kindOf } from "./course.js";

/**
 * @typedef {import("./jupyter.js").Cell} Cell
 * @typedef {import("./jupyter.js").Panel} Panel
 * @typedef {import("./steps.js").Step} Step
 */

/** The notebook's metadata for how far the learner has read: a step's bookmark, or ALL. */
const REACHED = "banana_reached";
const ALL = "all";
const FIELD = ".banana-box :is(summary, input:enabled:not([tabindex='-1']), textarea)";

/** @type {WeakMap<Panel, Lesson>} */
const lessons = new WeakMap();

/** @param {Panel} panel */
export const lessonOf = (panel) => lessons.get(panel);

/** A lesson sends "start" when it begins to run itself, and "draw" each time that it has brought its page up to date. */
export class Lesson extends EventTarget {
  slots = {
    bar: h("div", { class: "banana-slot" }),
    notice: h("div", { class: "banana-notices" }),
    end: h("div", { class: "banana-end" }),
  };
  isPage = false;
  /** @type {Step[]} those on the learner's route */
  steps = [];
  /** The place in `steps` of the last one that is shown. */
  at = 0;

  #hasStarted = false;
  #started = new Promise((done) => this.addEventListener("start", done));
  #timer = 0;
  /** @type {Set<Cell>} */
  #shown = new Set();
  /** The last bookmark before Show all. */
  #beforeAll = "";
  #wasWindowed = false;
  #continue = button("Continue", ({ pointerType }) => this.next(pointerType === "touch"), "main");
  #aside = h("span");
  #onward = h("div", { class: "banana-onward" }, this.#continue, this.#aside);
  #foot = h("div", { class: "banana-foot" }, this.#onward, this.slots.end);

  /** @param {import("./jupyter.js").App} app @param {Panel} panel */
  constructor(app, panel) {
    super();
    const { kind, id } = identify(panel.context.model, panel.context.path) ?? { kind: "lesson", id: "" };
    this.app = app;
    this.panel = panel;
    this.kind = kind;
    this.id = id;
    this.runner = runnerOf(panel);
    this.upkeep = new Upkeep(panel);
    this.dresser = new Dresser(this.runner);
    this.bar = new Bar(this);
    lessons.set(panel, this);

    const asLesson = button("Show as lesson", () => choose("view", "lesson"));
    panel.toolbar.insertItem(0, "banana-view", new jupyter.Widget({ node: h("div", { class: "banana-as-lesson" }, asLesson) }));
    panel.node.prepend(this.slots.notice);
    this.#listen();
    keepTheEditorOut(panel);
    showCallbackErrors(panel);
    frame(app, panel, () => this.#soon());
    this.#setView();
  }

  /** @returns {Cell[]} */
  get cells() {
    return [...this.panel.content.widgets];
  }

  /** Let it run itself, and go to where the learner left off. */
  async start() {
    this.#hasStarted = true;
    await this.panel.sessionContext.ready;
    this.dispatchEvent(new Event("start"));
    // A page that opens behind another can neither run nor scroll until it comes to the front.
    while (!this.panel.isVisible) await new Promise((done) => this.addEventListener("draw", done, { once: true }));
    const scroller = this.panel.content.outerNode;
    const top = scroller.scrollTop;
    await this.refresh();
    const isUnmoved = Math.abs(scroller.scrollTop - top) < 50 && !document.activeElement?.closest(".jp-OutputArea");
    if (this.isPage && this.at > 0 && !this.#showsAll && isUnmoved) this.#goToThePlace();
  }

  /** Read the cells again, and run the calls that have changed. */
  refresh() {
    return this.#update(true);
  }

  /** Reveal the next step, and put the focus in its box. */
  async next(isByTouch = false) {
    const step = this.steps[this.at + 1];
    if (!step) return;
    const skipped = this.steps[this.at].explanations.find((cell) => !this.#shown.has(cell));
    this.#checkWhatWasTyped();
    this.#reach(step);
    this.refresh();
    const first = skipped ?? step.cells[0];
    await Promise.all(step.cells.filter((cell) => this.#shown.has(cell)).map((cell) => cell.ready));
    this.#scrollTo(first);
    if (this.#onward.hidden || step.cells.some(isActivity)) this.#focusOn(first);
    await this.#started;
    await this.refresh();
    if (this.steps[this.at]?.cells[0] !== step.cells[0] || document.activeElement !== first.node) return;
    this.#scrollTo(first);
    const field = step.cells.flatMap((cell) => all(cell.node, FIELD))[0];
    // A phone's keyboard would come up over a long step before it has been read.
    const drop = field ? field.getBoundingClientRect().bottom - first.node.getBoundingClientRect().top : 0;
    if (!isByTouch || drop < innerHeight / 2) field?.focus({ preventScroll: true });
  }

  /** Show a cell, however far on it is, with the focus in its box. @param {Cell} cell */
  async goTo(cell) {
    const step = stepsOf(this.cells).find(({ cells }) => cells.includes(cell));
    if (!step) return;
    if (step.isCoding && !this.#showsAll) choose("route", "coding");
    if (!this.#shown.has(cell)) this.#reach(step);
    await this.refresh();
    this.#scrollTo(step.cells[0]);
    this.#focusOn(cell);
    all(cell.node, FIELD)[0]?.focus({ preventScroll: true });
  }

  toggleAll() {
    const { model } = this.panel.context;
    const showedAll = this.#showsAll;
    if (!showedAll) this.#beforeAll = model.getMetadata(REACHED) ?? "";
    model.setMetadata(REACHED, showedAll ? this.#beforeAll : ALL);
    return this.refresh();
  }

  /** The teacher's notebook, and a page with nothing to answer, are not taken in steps. */
  get #hasSteps() {
    return this.kind !== "teacher" && this.cells.some(questionIn);
  }

  get #showsAll() {
    return !this.#hasSteps || this.panel.context.model.getMetadata(REACHED) === ALL;
  }

  /** An answer or a name that was typed, but not checked, is taken as given. */
  #checkWhatWasTyped() {
    for (const cell of this.steps[this.at].cells) {
      const isTyped = this.runner.lastRun(cell)?.source !== sourceOf(cell) && cell.node.querySelector(".banana-box[data-edited]");
      if (!isTyped) continue;
      isTyped.removeAttribute("data-edited");
      this.runner.run(cell);
    }
  }

  /** @param {Step} step */
  #reach(step) {
    const steps = stepsOf(this.cells);
    const at = steps.findIndex(({ cells }) => cells[0] === step.cells[0]);
    this.panel.context.model.setMetadata(REACHED, bookmarksOf(steps)[at]);
  }

  #listen() {
    const { panel } = this;
    const onChoice = () => this.#setView();
    choices.addEventListener("change", onChoice);
    panel.disposed.connect(() => choices.removeEventListener("change", onChoice));
    panel.context.model.contentChanged.connect(() => this.#soon(), panel);
    this.runner.addEventListener("change", () => {
      this.#draw();
      this.#soon();
    });
    for (const kind of ["pointerdown", "keydown"]) panel.node.addEventListener(kind, () => this.isPage && this.runner.wake());
    // After a right answer, Enter goes on.
    panel.node.addEventListener("banana-checked", (/** @type {Event} */ { target }) => {
      const cell = this.steps[this.at]?.cells.findLast(isActivity);
      if (!this.isPage || cell?.node !== target || !DONE.includes(statusOf(panel, cell))) return;
      if (this.#onward.hidden || !cell.node.contains(document.activeElement)) return;
      this.#continue.focus({ preventScroll: true });
      requestAnimationFrame(() => this.#scrollTo({ node: cell.node.querySelector(".banana-reply") ?? cell.node }, "smooth", true));
    });
  }

  #setView() {
    const { panel } = this;
    const notebook = panel.content;
    const isPage = chosen("view") !== "notebook";
    const isSwitch = isPage !== this.isPage;
    if (isSwitch) {
      this.isPage = isPage;
      panel.toggleClass("banana-page", isPage);
      notebook.viewportNode.setAttribute("role", isPage ? "group" : "feed");
      // In this mode JupyterLab draws only the cells that it takes to be on the screen, which hidden ones upset.
      if (isPage) this.#wasWindowed = notebook.notebookConfig.windowingMode === "full";
      if (this.#wasWindowed) notebook.notebookConfig = { ...notebook.notebookConfig, windowingMode: isPage ? "none" : "full" };
      if (isPage) {
        notebook.outerNode.prepend(this.bar.node);
        notebook.outerNode.append(this.#foot);
      } else {
        this.bar.node.remove();
        this.#foot.remove();
      }
      reframe(this.app);
    }
    this.#update(isPage);
    if (isSwitch && this.#hasStarted && panel.isVisible) this.#goToThePlace();
  }

  /** In either view, show the step that the learner has reached. */
  #goToThePlace() {
    const notebook = this.panel.content;
    const [cell] = this.steps[this.#showsAll ? 0 : this.at]?.cells ?? this.cells;
    if (this.isPage) {
      this.#focusOn(cell);
      this.#scrollTo(cell, "instant");
    } else {
      notebook.activeCellIndex = this.cells.indexOf(cell);
      this.panel.activate();
      notebook.scrollToCell(cell, "start");
    }
  }

  #soon() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#update(this.isPage);
    }, 60);
  }

  /** @param {boolean} followsEdits */
  async #update(followsEdits) {
    if (this.panel.isDisposed) return;
    this.upkeep.dropOldVerdicts();
    this.#draw();
    if (!this.#hasStarted || !this.panel.isVisible) return;
    // In the notebook view, a cell that has never been run is left for the learner to run.
    const wanted = this.cells.filter((cell) => (this.isPage ? this.#shown.has(cell) : outputsOf(cell).length));
    await this.upkeep.run(wanted.filter(isCode), followsEdits);
  }

  /** Work out `steps` and `at`. A learner has reached their bookmark, or their last answer if that is further. */
  #findPlace() {
    const steps = stepsOf(this.cells);
    const bookmark = bookmarksOf(steps).indexOf(this.panel.context.model.getMetadata(REACHED));
    const lastAnswer = steps.findLastIndex(({ cells }) => cells.some((cell) => questionIn(cell)?.text));
    const reached = this.#showsAll ? steps.length : Math.max(bookmark, lastAnswer, 0);
    const isOnRoute = (/** @type {Step} */ step) => !step.isCoding || chosen("route") === "coding" || this.#showsAll;
    this.steps = steps.filter(isOnRoute);
    this.at = steps.slice(0, reached + 1).filter(isOnRoute).length - 1;
  }

  #draw() {
    const { panel } = this;
    if (!this.isPage || panel.isDisposed) return;
    this.#findPlace();
    const { steps, at } = this;
    const [step, next] = [steps[at], steps[at + 1]];
    const isDone = (/** @type {Cell} */ cell) => DONE.includes(statusOf(panel, cell));
    const isOpen = !!step?.cells.some((cell) => questionIn(cell) && !isDone(cell));
    const waits = isOpen && next ? step.explanations.filter((cell) => !this.#shown.has(cell)) : [];
    this.#shown = new Set(steps.slice(0, at + 1).flatMap(({ cells }) => cells));
    for (const cell of waits) this.#shown.delete(cell);
    this.dresser.dress(this.cells, this.#shown);
    if (panel.isVisible && [...this.#shown].some((cell) => cell.isPlaceholder())) {
      panel.content.update(); // or JupyterLab would draw them only when it is idle
      this.#soon();
    }

    this.#onward.hidden = !next;
    this.slots.end.hidden = !!next;
    this.#continue.className = isOpen ? "banana-quiet" : "banana-main";
    const endsSitting = next && step.sitting > 0 && next.sitting !== step.sitting;
    const rest = endsSitting ? `That is the end of sitting ${step.sitting}, and a good place to stop.` : "";
    say(this.#aside, isOpen ? "You can skip this and come back to it." : rest);

    const counts = (/** @type {Step} */ each) => !each.isCoding || chosen("route") === "coding";
    // As in the summary, a question that is recalled from another lesson is not counted.
    const isOwn = (/** @type {Cell} */ cell) => !/^$|-again-\d+$/.test(questionIn(cell)?.id ?? "");
    const questions = steps.filter(counts).flatMap(({ cells }) => cells.filter(isOwn));
    const sittings = steps.at(-1)?.sitting ?? 0;
    this.bar.draw({
      done: questions.filter(isDone).length,
      total: questions.length,
      sitting: sittings > 1 && !this.#showsAll ? `Sitting ${step.sitting || 1} of ${sittings}` : "",
      hasSteps: this.#hasSteps,
      showsAll: this.#showsAll,
    });
    this.dispatchEvent(new Event("draw"));
  }

  /** @param {Cell} cell */
  #focusOn({ node }) {
    if (!node.hasAttribute("tabindex")) node.tabIndex = -1;
    node.focus({ preventScroll: true });
  }

  /**
   * Scroll as far towards the foot of the page as leaves the top of this in view.
   * @param {{node: HTMLElement}} from @param {ScrollBehavior} [behavior] @param {boolean} [isOnlyDown]
   */
  #scrollTo({ node }, behavior = "smooth", isOnlyDown = false) {
    const scroller = this.panel.content.outerNode;
    const toTop = node.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 72;
    const toFoot = this.#onward.hidden ? toTop : this.#onward.getBoundingClientRect().bottom + 96 - innerHeight;
    const top = Math.min(toTop, Math.max(toFoot, 0));
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (top > 0 || !isOnlyDown) scroller.scrollBy({ top, behavior: isCalm ? "instant" : behavior });
  }
}
