// The steps of the working, in a box. What is typed in them goes with each request, and never into the cell.

import { all, button, h } from "./dom.js";
import { prose } from "./prose.js";

/** @typedef {{key: string, label: string, text: string, mark: string, reply: string}} Step `label` and `reply` are HTML */

/** @type {Record<string, string>} */
const MARKS = { right: "✓ Right", wrong: "✗ Not yet", follows: "→ Follows from your last step" };

export class Working {
  node = h("ol", { class: "banana-working", "aria-label": "Steps" });
  /** @type {Map<string, {row: HTMLElement, label: HTMLElement, input: HTMLInputElement, reply: HTMLElement}>} */
  #rows = new Map();

  /** @param {(key: string) => unknown} check */
  constructor(check) {
    this.check = check;
  }

  typed() {
    return Object.fromEntries([...this.#rows].map(([key, { input }]) => [key, input.value]));
  }

  /**
   * A step that is already there keeps its text and its focus. The next one takes the focus from it.
   * @param {Step[]} steps
   * @returns {boolean} whether the learner has just got the last one right, so that the question's own field is next
   */
  draw(steps) {
    const hasFocus = this.node.contains(document.activeElement);
    const wasFinished = this.#isFinished;
    for (const [key, { row }] of this.#rows) {
      if (steps.some((step) => step.key === key)) continue;
      row.remove();
      this.#rows.delete(key);
    }
    const firstNew = steps.find(({ key }) => !this.#rows.has(key));
    for (const step of steps) {
      const { row, label, reply } = this.#rows.get(step.key) ?? this.#add(step);
      row.dataset.mark = step.mark;
      label.replaceChildren(prose(step.label));
      reply.replaceChildren(Object.hasOwn(MARKS, step.mark) ? h("b", {}, `${MARKS[step.mark]}. `) : "", prose(step.reply));
    }
    if (hasFocus && firstNew) this.#rows.get(firstNew.key)?.input.focus();
    return hasFocus && !wasFinished && this.#isFinished;
  }

  get #isFinished() {
    return [...this.#rows.values()].at(-1)?.row.dataset.mark === "right";
  }

  /** @param {Step} step */
  #add({ key, text }) {
    const label = h("span");
    const input = h("input", { type: "text", value: text, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    const reply = h("div", { "aria-live": "polite" });
    const row = h("li", {}, h("label", {}, label, input), button("Check step", () => this.check(key)), reply);
    input.addEventListener("keydown", (event) => event.key === "Enter" && all(row, "button")[0].click());
    input.addEventListener("input", () => {
      row.dataset.mark = "";
      reply.replaceChildren();
    });
    const made = { row, label, input, reply };
    this.#rows.set(key, made);
    this.node.append(row);
    return made;
  }
}
