// What ipywidgets leaves undone: keeping a form in its cell, naming sliders, and showing a callback's error.

import { all, h } from "./dom.js";
import { runnerOf } from "./running.js";

/** @typedef {import("./jupyter.js").Panel} Panel */

/** Write into its cell what a form sends through banana.page.cell.Memory. @param {Panel} panel */
export function keepInCells(panel) {
  panel.sessionContext.iopubMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { content }) => {
    const { banana_call: name, values } = content.data?.content ?? {};
    if (!name || panel.isDisposed) return;
    const marker = `.banana-memory-${CSS.escape(content.comm_id)}`;
    const cell = panel.content.widgets.find((/** @type {any} */ each) => each.node.querySelector(marker));
    if (!cell) return;
    // In the notebook view the source would grow, and push the form from under the pointer.
    const { offsetHeight } = cell.inputArea.node;
    if (offsetHeight && !cell.hasClass("banana-held")) {
      cell.node.style.setProperty("--height", `${offsetHeight}px`);
      cell.addClass("banana-held");
    }
    const isWritten = runnerOf(panel).write(cell, { name }, values, { isMade: true });
    cell.node.querySelector(marker).classList.toggle("banana-memory", isWritten); // or its words show
  });
}

/** An error in a slider's function goes only to JupyterLab's log. Show it under the slider. @param {Panel} panel */
export function showCallbackErrors(panel) {
  const alert = h("div", { class: "banana-problem", role: "alert" });
  /** @type {Element | null} */
  let output = null;
  /** @param {Event} event */
  const onUse = ({ target }) => {
    const widget = /** @type {Element} */ (target).closest(".jupyter-widgets");
    output = widget?.closest(".jp-Cell-outputArea") ?? null;
    if (!alert.contains(/** @type {Node} */ (target))) alert.remove();
  };
  for (const kind of ["pointerdown", "keydown"]) panel.node.addEventListener(kind, onUse, { capture: true });
  panel.sessionContext.iopubMessage.connect((/** @type {unknown} */ _, /** @type {any} */ message) => {
    if (message.header.msg_type !== "error" || message.parent_header.msg_type !== "comm_msg") return;
    if (!output || output.querySelector(".jupyter-widgets-output-area .jp-OutputArea")) return; // it shows its own
    const { ename, evalue } = message.content;
    alert.replaceChildren(h("b", {}, "The code behind this control stopped with an error. "), `${ename}: ${evalue}`);
    output.append(alert);
  });
}

/** A finger cannot place a handle on one value in a hundred.
 * @param {Element} slider @param {string} sign @param {string} name @param {string} key */
function nudge(slider, sign, name, key) {
  const onclick = () => slider.querySelector(".noUi-handle")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
  return h("button", { class: "banana-step", tabindex: -1, "aria-label": name, onclick }, sign);
}

/** @param {HTMLElement} slider */
function finishSlider(slider) {
  const label = slider.querySelector("label")?.textContent;
  const track = slider.querySelector(".slider-container");
  if (!label || !track) return;
  for (const handle of all(slider, ".noUi-handle")) handle.setAttribute("aria-label", label);
  if (!slider.closest(".banana-live") || slider.querySelector(".banana-step")) return;
  track.before(nudge(slider, "−", `Decrease ${label}`, "ArrowLeft"));
  track.after(nudge(slider, "+", `Increase ${label}`, "ArrowRight"));
}

/** widgets.css starts an empty animation on each of our sliders' handles, so the page need not be watched for them. */
export function finishWidgets() {
  addEventListener("animationstart", ({ animationName, target }) => {
    const slider = animationName === "banana-handle" && /** @type {Element} */ (target).closest(".widget-slider");
    if (slider) finishSlider(/** @type {HTMLElement} */ (slider));
  });
}
