// Draws the outputs of our own type. Their data may come from a stranger's file.

import { Box } from "./box.js";
import { courseCell } from "./calls.js";
import { all } from "./dom.js";
import { MIME, jupyter, placeOf, sourceOf } from "./jupyter.js";
import { lessonOf } from "./lesson.js";
import { prose } from "./prose.js";
import { questionIn, summaryRequest } from "./questions.js";
import { runnerOf } from "./running.js";

/** @typedef {NonNullable<ReturnType<typeof placeOf>>} Place */

/** The summary's links go to the questions. @param {HTMLElement} node @param {Place} place @param {any} data */
function drawSummary(node, { panel, cell }, { html, ids, isInformed }) {
  node.classList.add("banana-summary");
  node.replaceChildren(prose(html));
  all(node, "a[href^='#']").forEach((link, at) => {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const notebook = panel.content;
      const found = notebook.widgets.find((/** @type {any} */ each) => questionIn(each)?.id === ids[at]);
      if (!found) return;
      const lesson = lessonOf(panel);
      if (lesson?.isPage) return lesson.goTo(found);
      notebook.activeCellIndex = notebook.widgets.indexOf(found);
      await notebook.scrollToItem(notebook.activeCellIndex, "center");
      found.node.querySelector(".banana-box :is(input, textarea)")?.focus();
    });
  });
  // One that has just been run by hand knows only of the answers that this kernel has checked.
  if (!isInformed && cell.outputArea.future && courseCell(sourceOf(cell))) {
    runnerOf(panel).run(cell, { request: summaryRequest(panel) });
  }
}

export function rendererFactory() {
  class Output extends jupyter.Widget {
    /** @type {any} */
    #bundle = null;
    #isDrawn = false;
    /** @type {Box | null} */
    #box = null;

    /** @param {any} model */
    async renderModel(model) {
      this.#bundle = model.data;
      this.#isDrawn = false;
      this.node.classList.add("jp-RenderedHTMLCommon", "mathjax_ignore", "tex2jax_ignore");
      if (this.isAttached) this.onAfterAttach();
    }

    // Not before this does it know its cell.
    onAfterAttach() {
      if (this.#isDrawn || !this.#bundle) return;
      this.#isDrawn = true;
      const data = this.#bundle[MIME];
      const place = placeOf(this);
      try {
        if (place && data.kind === "summary") return drawSummary(this.node, place, data);
        if (place && data.kind === "box" && (this.#box ??= new Box(this.node, place)).draw(data)) return;
      } catch (error) {
        console.warn(error); // data that we did not write
      }
      this.#box = null;
      this.node.replaceChildren(prose(this.#bundle["text/html"])); // the words for other editors
    }
  }
  return { safe: true, mimeTypes: [MIME], createRenderer: () => new Output() };
}
