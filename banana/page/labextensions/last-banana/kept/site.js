// Where JupyterLite, which keeps its files and its tabs in the browser, differs from a server.

const asked = new URLSearchParams(location.search).get("path"); // JupyterLite soon takes it out

/** @param {import("../jupyter.js").App} app */
export function adaptToTheSite(app) {
  distrustSavedOutputs(app.serviceManager.contents);
  // The last visit's tabs are restored after the one that the link asks for, and would cover it.
  if (asked) app.restored.then(() => app.commands.execute("docmanager:open", { path: asked }));
}

/**
 * A server trusts only the outputs that it signed itself. JupyterLite has no signatures, and takes a
 * file's word that its cells are trusted, so the scripts in a stranger's outputs would run.
 * @param {any} contents
 */
function distrustSavedOutputs(contents) {
  const get = contents.get.bind(contents);
  contents.get = async (/** @type {unknown[]} */ ...what) => {
    const model = await get(...what);
    const cells = model.content?.cells;
    if (Array.isArray(cells)) for (const cell of cells) delete cell?.metadata?.trusted;
    return model;
  };
}
