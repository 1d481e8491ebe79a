// On a page, Python that is there to be read or written has a Run button.

import { button, h, say } from "./dom.js";

/** @typedef {import("./jupyter.js").Cell} Cell */

export class RunButton {
  /** @param {Cell} cell @param {import("./running.js").Runner} runner */
  constructor(cell, runner) {
    this.cell = cell;
    this.runner = runner;
    this.button = button("Run", () => this.#press(), "main");
    this.node = h("div", { class: "banana-run" }, this.button, h("small", {}, "Shift + Enter runs it too. Escape leaves the code."));
    cell.node.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#onKey(event), { capture: true });
  }

  draw() {
    const { cell } = this;
    if (!this.node.parentNode) cell.node.querySelector(".jp-Cell-inputWrapper")?.after(this.node);
    say(this.button, this.runner.running === cell ? "Stop" : "Run");
    // Code that can be run must be in sight, whatever the file says.
    if (cell.inputHidden) cell.inputHidden = false;
    const editor = cell.node.querySelector(".cm-content");
    editor?.setAttribute("aria-label", "Python code");
    editor?.setAttribute("tabindex", "0");
  }

  #press() {
    const { cell, runner } = this;
    if (runner.running === cell) runner.panel.sessionContext.session?.kernel?.interrupt();
    else runner.run(cell, { isPressed: true });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!(/** @type {Element} */ (event.target).closest(".banana-page .cm-editor"))) return;
    const runs = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
    if (!runs && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    if (runs) this.runner.run(this.cell, { isPressed: true });
    else this.button.focus();
  }
}
