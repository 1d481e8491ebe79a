// A lesson on the projector: one step at a time, in large type.
// It shows a blank copy that is in no file and has its own kernel, so it can neither show nor change anyone's work.

import { courseCell, keyOf } from "./calls.js";
import { chosen } from "./choices.js";
import { all, button, h, say } from "./dom.js";
import { Dresser } from "./dress.js";
import * as glossary from "./glossary.js";
import { isCode, jupyter, sourceOf } from "./jupyter.js";
import { readCopy } from "./kept/copies.js";
import { keepTheEditorOut } from "./keys.js";
import { questionIn } from "./questions.js";
import { runnerOf } from "./running.js";
import { stepsOf } from "./steps.js";
import { Upkeep } from "./upkeep.js";
import { keepInCells, showCallbackErrors } from "./widgets.js";

/** @typedef {import("./lesson.js").Lesson} Lesson @typedef {import("./jupyter.js").Cell} Cell */

/** These keep their own arrow keys. */
const CONTROL = "input, textarea, select, [role=slider], .cm-editor";
/** @type {Record<string, number>} A presenter's clicker sends the page keys. */
const MOVES = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** A call with nothing of anyone's in it, or null for other code. @param {string} source */
function blankCall(source) {
  const read = courseCell(source);
  if (!read?.call) return read && source;
  const { name, args } = read.call;
  const first = JSON.stringify(args[0]) ?? "";
  if (name === "check") return read.uses.length ? null : `check(${first}, "")`;
  return name === "predict" ? 'predict("")' : `${name}(${name === "practice" ? first : ""})`;
}

/** The lesson as it is published. A renamed one is a teacher's own version, whose text and questions stand. @param {Lesson} lesson */
async function blankCells({ panel: { context } }) {
  const notebook = context.model.toJSON();
  const copy = await readCopy(notebook, context.path);
  const published = (await readCopy(notebook))?.blank?.cells ?? [];
  return (copy?.blank?.cells ?? copy?.cells ?? []).flatMap(({ id, cell_type, source, metadata, attachments }) => {
    if (metadata.banana_earlier) return [];
    /** @type {object[]} */
    const text = [{ id, cell_type, source, attachments, metadata: {} }];
    if (cell_type !== "code") return text;
    if (["my_name", "summary"].includes(courseCell(source)?.call?.name ?? "")) return [];
    const given = published.find((each) => each.id === id && each.cell_type === "code" && keyOf(each.source) === keyOf(source));
    const code = given?.source ?? blankCall(source);
    return code ? [{ id, cell_type, source: code, metadata: {}, outputs: [], execution_count: null }] : [];
  });
}

/** A notebook of these cells, which reads from and saves to nowhere. @param {Lesson} lesson @param {object[]} cells */
async function scratchPanel({ app, panel: { context, sessionContext } }, cells) {
  const path = context.path.replace(/(\.ipynb)?$/, " (projector).ipynb");
  const content = { cells, metadata: { kernelspec: context.model.getMetadata("kernelspec") }, nbformat: 4, nbformat_minor: 5 };
  const file = { ...context.contentsModel, path, content, format: "json", writable: false };
  const real = app.serviceManager.contents;
  const contents = Object.assign(Object.create(real), {
    get: async (/** @type {string} */ wanted, /** @type {unknown} */ options) => (wanted === path ? file : real.get(wanted, options)),
    save: async () => file,
  });
  const scratch = new context.constructor({
    manager: Object.create(app.serviceManager, { contents: { value: contents } }),
    factory: app.docRegistry.getModelFactory("notebook"),
    path,
    kernelPreference: { ...sessionContext.kernelPreference, id: undefined, shutdownOnDispose: true },
  });
  const panel = app.docRegistry.getWidgetFactory("Notebook").createNew(scratch);
  panel.content.notebookConfig = { ...panel.content.notebookConfig, windowingMode: "none" };
  panel.disposed.connect(() => scratch.dispose());
  await scratch.initialize(false);
  await scratch.ready;
  return panel;
}

/** @param {Cell} cell */
const hasAnswer = (cell) => !!questionIn(cell)?.id || (isCode(cell) && keyOf(sourceOf(cell)) === "practice");

class Projector extends EventTarget {
  kind = "lesson";
  #isRevealed = false;
  #timer = 0;
  #place = h("span", { role: "status" });
  #back = button("← Back", () => this.#go(this.at - 1));
  #next = button("Next →", () => this.#go(this.at + 1));
  #answer = button("", () => this.#reveal(!this.#isRevealed), "main");

  /** @param {Lesson} lesson @param {import("./jupyter.js").Panel} panel */
  constructor(lesson, panel) {
    super();
    const { shell } = lesson.app;
    this.id = lesson.id;
    this.panel = panel;
    this.runner = runnerOf(panel);
    this.upkeep = new Upkeep(panel);
    this.dresser = new Dresser(this.runner);
    this.steps = stepsOf([...panel.content.widgets], { foldsWait: true }).filter((step) => !step.isCoding || chosen("route") === "coding");
    // It starts from the step that the lesson has reached.
    const reached = lesson.at < lesson.steps.length - 1 && lesson.steps[lesson.at].cells.at(-1).model.id;
    this.at = Math.max(this.steps.findIndex(({ cells }) => cells.some((cell) => cell.model.id === reached)), 0);

    const leave = () => panel.dispose();
    const buttons = [button("Leave the projector", leave), this.#place, this.#answer, this.#back, this.#next];
    panel.node.append(h("nav", { class: "banana-remote", "aria-label": "Projector" }, ...buttons));
    for (const name of ["banana-page", "banana-projector"]) panel.addClass(name);
    panel.content.viewportNode.setAttribute("role", "group");
    panel.content.outerNode.tabIndex = -1;
    for (const prepare of [keepTheEditorOut, keepInCells, showCallbackErrors]) prepare(panel);
    glossary.attach(this);

    const onKey = (/** @type {KeyboardEvent} */ event) => this.#onKey(event);
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    addEventListener("keydown", onKey, { capture: true });
    shell.currentChanged?.connect(leave, panel); // a link to another lesson
    panel.disposed.connect(() => {
      removeEventListener("keydown", onKey, { capture: true });
      shell.node.inert = false;
      opener?.focus({ preventScroll: true });
    });
    this.runner.addEventListener("change", () => this.#soon());
    panel.context.model.contentChanged.connect(() => this.#soon(), panel);
    shell.node.inert = true;
    window.speechSynthesis?.cancel();
    jupyter.Widget.attach(panel, document.body);
    panel.revealed.then(() => this.#go(this.at));
    this.#draw();
  }

  /** @param {number} at */
  #go(at) {
    if (!this.steps[at]) return;
    this.#reveal(false);
    this.at = at;
    this.#update();
    this.panel.content.outerNode.scrollTop = 0;
    this.panel.content.outerNode.focus();
  }

  /** A clicker has no other way to see the rest of a long step. @param {number} way 1 or -1 */
  #turn(way) {
    const scroller = this.panel.content.outerNode;
    const before = scroller.scrollTop;
    scroller.scrollTop += way * scroller.clientHeight * 0.8;
    if (Math.abs(scroller.scrollTop - before) < 40) this.#go(this.at + way);
  }

  /** @param {boolean} isRevealed */
  async #reveal(isRevealed) {
    if (isRevealed === this.#isRevealed) return;
    this.#isRevealed = isRevealed;
    this.#draw();
    const { cells, explanations } = this.steps[this.at];
    const request = { working: isRevealed };
    // All the code here is the course's own, so what a question needs may be run for it.
    await Promise.all(cells.filter(hasAnswer).map((cell) => this.runner.run(cell, { request, isPressed: true })));
    if (!this.#isRevealed || this.panel.isDisposed) return;
    this.#draw();
    for (const fold of cells.flatMap(({ node }) => all(node, "details"))) fold.toggleAttribute("open", true);
    const first = cells.flatMap(({ node }) => all(node, ".banana-reply"))[0] ?? explanations[0]?.node;
    requestAnimationFrame(() => first?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (altKey || ctrlKey || metaKey || target.closest("[popover], .jp-Dialog")) return;
    const isInControl = target.closest(CONTROL);
    if (key === "Escape" && isInControl) this.panel.content.outerNode.focus();
    else if (key === "Escape") this.panel.dispose();
    else if (key.startsWith("Page")) this.#turn(MOVES[key]);
    else if (key in MOVES && !isInControl) this.#go(this.at + MOVES[key]);
    else if (["Enter", " "].includes(key) && !isInControl && !target.closest("button, a, summary, [role=button]")) this.#answer.click();
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #soon() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#update();
    }, 60);
  }

  async #update() {
    if (this.panel.isDisposed) return;
    this.upkeep.dropOldVerdicts();
    this.#draw();
    await this.panel.sessionContext.ready;
    if (!this.panel.isDisposed) await this.upkeep.run(this.steps[this.at].cells.filter(isCode), true);
  }

  #draw() {
    const { panel, steps, at } = this;
    const { cells, explanations } = steps[at];
    const shown = cells.filter((cell) => this.#isRevealed || !explanations.includes(cell));
    this.dresser.dress([...panel.content.widgets], new Set(shown));
    if (shown.some((cell) => cell.isPlaceholder())) {
      panel.content.update();
      this.#soon();
    }
    panel.toggleClass("banana-beside", shown.length > 1 && shown.filter((cell) => cell.hasClass("banana-wide")).length === 1);
    panel.toggleClass("banana-revealed", this.#isRevealed);
    say(this.#place, `Step ${at + 1} of ${steps.length}`);
    say(this.#answer, this.#isRevealed ? "Hide the answer" : "Show the answer");
    this.#answer.disabled = !explanations.length && !cells.some(hasAnswer);
    this.#back.disabled = at === 0;
    this.#next.disabled = at === steps.length - 1;
    this.dispatchEvent(new Event("draw"));
  }
}

/** A homework, which may be a test, has no projector. @param {Lesson} lesson */
export function attach(lesson) {
  if (lesson.kind !== "lesson" || !lesson.id) return;
  let isOpening = false;
  const opener = button("Projector", async () => {
    if (isOpening) return;
    isOpening = true;
    const panel = await blankCells(lesson).then((cells) => scratchPanel(lesson, cells)).finally(() => (isOpening = false));
    new Projector(lesson, panel);
  });
  opener.classList.add("banana-project");
  lesson.bar.showAll.after(opener);
}
