// What we use of JupyterLab. main.js fills this in before anything else runs.

/**
 * @typedef {any} App a JupyterFrontEnd
 * @typedef {any} Panel a NotebookPanel
 * @typedef {any} Cell a cell's widget
 */

export const jupyter =
  /** @type {Record<"Widget" | "MessageLoop" | "NotebookActions" | "ServerConnection" | "FileBrowserModel", any>} */ ({});

/** The type of the outputs that we draw. banana/page/cell.py has it too. */
export const MIME = "application/vnd.last-banana+json";

/** @param {Cell} cell @returns {string} */
export const sourceOf = (cell) => cell.model.sharedModel.getSource();

/** @param {Cell} cell */
export const isCode = (cell) => cell.model.type === "code";

/** Each output of a cell, as its data by type. @param {Cell} cell @returns {Record<string, any>[]} */
export function outputsOf({ model: { outputs } }) {
  return Array.from({ length: outputs?.length ?? 0 }, (_, at) => outputs.get(at).data);
}

/** The cell and the notebook that hold a widget. @param {any} widget @returns {{cell: Cell, panel: Panel} | null} */
export function placeOf(widget) {
  let cell = null;
  for (let each = widget; each; each = each.parent) {
    if (each.model?.type === "code") cell = each;
    if (cell && each.sessionContext) return { cell, panel: each };
  }
  return null;
}
