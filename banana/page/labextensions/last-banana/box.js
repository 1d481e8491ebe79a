// The answer box. Python (banana/page/box.py) says what its fields and buttons are.
// A press writes the answer into the cell's call and runs the cell, which sends the box anew.

import { findCall, textOf } from "./calls.js";
import { all, button, h, say } from "./dom.js";
import { makeField } from "./fields.js";
import { outputsOf, sourceOf } from "./jupyter.js";
import { prose } from "./prose.js";
import { runnerOf } from "./running.js";
import { Working } from "./working.js";

/**
 * @typedef {object} Press
 * @property {string} label
 * @property {object} request
 * @property {Record<string, string>} writes
 * @property {boolean} is_main
 * @property {boolean} to_field
 *
 * @typedef {object} BoxData
 * @property {{function: string, argument: string, place: number | null, first: string}} slot
 * @property {any} fields
 * @property {Press[]} presses With fields, the first is Check.
 * @property {import("./working.js").Step[]} steps
 * @property {object} step_request
 * @property {boolean} keeps_typing
 * @property {string} key what is being asked, if one call can ask different things
 * @property {string} fold words to open before the fields can be seen
 * @property {string} status
 * @property {string} above
 * @property {string} reply
 * @property {string} help
 */

let boxes = 0;

export class Box {
  /** @type {BoxData} */
  #data = /** @type {any} */ ({});
  /** @type {import("./fields.js").Field | null} */
  #field = null;
  #above = h("div");
  #fields = h("div", { class: "banana-fields" });
  #presses = h("div", { class: "banana-presses" });
  #alert = h("div", { role: "alert" });
  #verdict = h("div", { class: "banana-verdict" });
  #help = h("div");
  #reply = h("div", { class: "banana-reply", id: `banana-reply-${++boxes}`, "aria-live": "polite" }, this.#verdict, this.#help);
  #working = new Working((step) => this.#run({ ...this.#data.step_request, step }));
  #form = h("form", {}, this.#fields, this.#presses, this.#alert);

  /** @param {HTMLElement} root @param {{cell: any, panel: any}} place */
  constructor(root, { cell, panel }) {
    this.root = root;
    this.cell = cell;
    this.panel = panel;
    this.runner = runnerOf(panel);
    root.classList.add("banana-box");
    root.replaceChildren(this.#above, this.#form, this.#reply, this.#working.node);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("keydown", (event) => this.#onKey(event));
    this.#form.addEventListener("input", () => {
      root.toggleAttribute("data-edited", true);
      if (this.#data.keeps_typing && !this.#isWorkedOut) this.#write([this.#answer]);
    });
  }

  /** False if the cell has no call to write in. @param {BoxData} data */
  draw(data) {
    const { root } = this;
    const before = this.#data;
    this.#data = data;
    root.dataset.call = `${data.slot.function} ${data.slot.first}`;
    if (!findCall(sourceOf(this.cell), this.#target)) return false;

    const focus = document.activeElement;
    const hadFocus = root.contains(focus);
    const isSame = before.key === data.key && before.slot?.first === data.slot.first;
    const isEdited = isSame && root.hasAttribute("data-edited");
    root.toggleAttribute("data-edited", isEdited);
    root.dataset.status = data.status;
    if (!this.#field || !(isEdited || (isSame && this.#field.text() === data.fields?.text))) this.#drawField();
    if (!isEdited) this.#field?.mark?.(data.fields.marks);
    this.#drawPresses();
    if (this.#working.draw(data.steps)) this.#firstControl?.focus({ preventScroll: true });
    if (before.above !== data.above) this.#above.replaceChildren(prose(data.above));
    this.#verdict.replaceChildren(prose(data.reply));
    if (before.help !== data.help) this.#help.replaceChildren(prose(data.help));
    say(this.#alert, "");
    this.#hideChoicesAbove();

    if (hadFocus && !root.contains(focus)) this.#firstControl?.focus({ preventScroll: true });
    if (hadFocus) requestAnimationFrame(() => root.scrollIntoView({ block: "nearest" }));
    return true;
  }

  #drawField() {
    const { fields, fold } = this.#data;
    this.#field = fields ? makeField(fields) : null;
    const node = this.#field?.node ?? "";
    this.#fields.replaceChildren(fold ? h("details", { class: "banana-fold" }, h("summary", {}, fold), node) : node);
    this.#fields.dataset.type = fields?.type ?? "none";
    for (const each of all(this.#fields, "input, textarea")) each.setAttribute("aria-describedby", this.#reply.id);
  }

  /** A button that is still wanted stays, so that it keeps the focus. */
  #drawPresses() {
    const { presses } = this.#data;
    const labels = presses.map(({ label }) => label);
    for (const each of all(this.#presses, "button")) if (!labels.includes(each.textContent ?? "")) each.remove();
    presses.forEach(({ label, is_main }, at) => {
      if (this.#presses.children[at]?.textContent !== label) {
        this.#presses.insertBefore(button(label, (event) => this.#onClick(label, event)), this.#presses.children[at] ?? null);
      }
      this.#presses.children[at].className = is_main ? "banana-main" : "banana-quiet";
    });
    for (const each of all(this.#presses, "button").slice(presses.length)) each.remove();
  }

  /** A question lists its choices for readers who get no box. */
  #hideChoicesAbove() {
    const cells = this.panel.content.widgets;
    const above = cells[cells.indexOf(this.cell) - 1];
    if (!above || this.#data.fields?.type !== "choice") return;
    const plain = (/** @type {string} */ text) => text.replace(/[*\s\u2060]/g, "");
    const choices = Object.keys(Object.fromEntries(this.#data.fields.options)).map(plain);
    const asked = above.model.type === "markdown" ? sourceOf(above) : outputsOf(above)[0]?.["text/plain"];
    const rows = String(asked).match(/^ *[-*+] .*/gm) ?? [];
    const isSame = rows.length === choices.length && rows.every((row) => choices.some((each) => plain(row).endsWith(each)));
    above.node.classList.toggle("banana-has-choices", isSame && !rows.join().includes("!["));
  }

  get #target() {
    const twins = all(this.cell.node, ".banana-box").filter((each) => each.dataset.call === this.root.dataset.call);
    return { name: this.#data.slot.function, first: this.#data.slot.first, nth: Math.max(twins.indexOf(this.root), 0) };
  }

  get #answer() {
    const { argument, place } = this.#data.slot;
    return { name: argument, place, bare: true, text: this.#field?.text() ?? "" };
  }

  /** An answer that the cell works out, such as a name or a sum, is kept until another is checked. */
  get #isWorkedOut() {
    return textOf(sourceOf(this.cell), this.#target, this.#answer) === null;
  }

  get #firstControl() {
    const kinds = ["[data-mark=wrong] input", "[type=radio]:checked", ":is(input, textarea):enabled:not([tabindex='-1'])", "button"];
    return kinds.map((kind) => all(this.#form, kind)[0]).find(Boolean);
  }

  /** @param {string} label @param {PointerEvent} event */
  #onClick(label, { pointerType, currentTarget }) {
    const at = this.#data.presses.findIndex((press) => press.label === label);
    // On a phone, the keyboard would come up over the reply.
    const toField = this.#data.presses[at].to_field && pointerType !== "touch" && this.#firstControl;
    (toField || /** @type {HTMLElement} */ (currentTarget)).focus({ preventScroll: true });
    this.#press(at);
  }

  /** Write into the cell, and note when its answer changed, for the teacher's progress page. @param {import("./calls.js").Value[]} values */
  #write(values) {
    const { cell } = this;
    const before = sourceOf(cell);
    const isWritten = this.runner.write(cell, this.#target, values);
    if (sourceOf(cell) !== before) cell.model.setMetadata("banana", { answered: new Date().toISOString() });
    return isWritten;
  }

  /** Enter checks, but in a long answer it starts a new line. @param {KeyboardEvent} event */
  #onKey(event) {
    const from = /** @type {HTMLElement} */ (event.target);
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented || !from.matches("input, textarea")) return;
    const isHeld = event.shiftKey || event.ctrlKey || event.metaKey;
    if (from.matches("textarea:not([data-one-line])") && !isHeld) return;
    event.preventDefault();
    if (event.repeat) return;
    if (from.matches("[type=radio]:not(:checked)")) from.click();
    this.#press(0);
  }

  /** @param {number} at */
  async #press(at) {
    const { root, cell } = this;
    const { writes, request } = this.#data.presses[at];
    const isCheck = !!this.#field && at === 0;
    /** @type {import("./calls.js").Value[]} */
    const values = Object.entries(writes).map(([name, text]) => ({ name, text: String(text) }));
    if (isCheck && (root.hasAttribute("data-edited") || !this.#isWorkedOut)) values.push(this.#answer);
    if (!this.#write(values)) {
      return say(this.#alert, "This question's cell has been changed. Undo the change, and try again.");
    }
    if (isCheck) root.removeAttribute("data-edited");
    await this.#run(request);
    if (isCheck) cell.node.dispatchEvent(new Event("banana-checked", { bubbles: true }));
  }

  /** @param {object} request */
  async #run(request) {
    const { root, cell, runner } = this;
    // A saved box must not be a way to run code that the learner has not chosen to run.
    const isSafe = runner.isCall(cell) ? !runner.isHeldUp(cell) : runner.lastRun(cell) && !runner.isHeldUp(cell);
    if (!isSafe) return say(this.#alert, "Run the code that this question uses first.");
    const waiting = () => say(this.#alert, "Waiting for Python. Your answer is kept.");
    const timer = setTimeout(waiting, 2500);
    root.setAttribute("aria-busy", "true");
    await runner.run(cell, { request: { ...request, steps: this.#working.typed(), fromBox: true }, isPressed: true });
    root.removeAttribute("aria-busy");
    clearTimeout(timer);
  }
}
