// Opens the homework that the page's address holds. Anyone can write a link, so it is only ever
// data: banana/classroom/assign/in_a_link.py checks it, and makes the notebook from it.

import { h } from "./dom.js";
import { saveNotebook } from "./kept/files.js";
import { ask } from "./kept/who.js";

/** @typedef {import("./jupyter.js").App} App @typedef {import("./jupyter.js").Panel} Panel */

/** In a notebook's metadata: the link that it was made from. */
const MADE_FROM = "banana_link";
const KERNEL = { name: "python3", display_name: "Python 3", language: "python" }; // the site finds its own by the language
const CUT_OFF = "This link is cut off. Open the whole link that your teacher gave.";

/** What the address says, if anything. In `next` it is on its way to a hub, but it has reached us. */
export function takeLink() {
  const query = new URLSearchParams(location.search);
  const link = query.get("homework") ?? query.get("next")?.split("?homework=")[1];
  // JupyterLab may have added the page that it usually starts at.
  if (link) history.replaceState(history.state, "", location.pathname.replace(/\/tree\/.*/, "") + location.search);
  return link;
}

/** The file that this link made before, or else a new, empty one. No file is written over. @param {App} app @param {string} link */
async function fileFor(app, link) {
  const { contents } = app.serviceManager;
  const taken = (await contents.get("", { content: true })).content.map((/** @type {any} */ { name }) => name);
  for (let count = 1; ; count++) {
    const path = `homework-${link.slice(-8)}${count > 1 ? `-${count}` : ""}.ipynb`;
    if (!taken.includes(path)) {
      const metadata = { kernelspec: KERNEL, language_info: { name: "python" }, [MADE_FROM]: link };
      await saveNotebook(app, path, { nbformat: 4, nbformat_minor: 5, metadata, cells: [] });
      return path;
    }
    const there = await contents.get(path, { content: true }).catch(() => null);
    if (there?.content?.metadata?.[MADE_FROM] === link) return path;
  }
}

/** Ask the notebook's own kernel, since a second would double the wait. @param {Panel} panel @param {string} link */
async function notebookOf({ sessionContext }, link) {
  await sessionContext.ready;
  const code = `print(__import__("importlib").import_module("banana.classroom.assign.in_a_link").notebook_of("${link}"))`;
  const asked = sessionContext.session.kernel.requestExecute({ code, store_history: false });
  let text = "";
  asked.onIOPub = (/** @type {any} */ { content }) => void (text += content.name === "stdout" ? content.text : "");
  const { content } = await asked.done;
  if (content.status !== "ok") throw new Error(content.evalue);
  return JSON.parse(text);
}

/** @param {App} app @param {string} link @param {(panel: Panel) => unknown} makePage */
async function open(app, link, makePage) {
  if (!/^\d+-[\w-]+-[0-9a-f]{8}$/.test(link)) throw new Error(CUT_OFF);
  await app.restored;
  const path = await fileFor(app, link);
  const panel = await app.commands.execute("docmanager:open", { path });
  await panel.context.ready;
  const { model } = panel.context;
  if (model.sharedModel.cells.some((/** @type {any} */ cell) => cell.getSource())) return;
  try {
    const made = await notebookOf(panel, link);
    model.fromJSON({ ...made, metadata: { ...made.metadata, ...model.metadata } });
  } catch (error) {
    await panel.sessionContext.shutdown();
    panel.dispose();
    await app.serviceManager.contents.delete(path);
    throw error;
  }
  model.sharedModel.clearUndoHistory();
  await panel.context.save();
  app.shell.activateById(panel.id);
  makePage(panel);
}

/** @param {App} app @param {string} link @param {(panel: Panel) => unknown} makePage for a notebook that has become ours */
export async function follow(app, link, makePage) {
  const cover = h("div", { class: "banana-opening", role: "status" }, "Opening your homework…");
  document.body.append(cover);
  try {
    await open(app, link, makePage);
  } catch (error) {
    ask("This homework cannot be opened", [{ label: "OK", value: null }], h("p", {}, /** @type {Error} */ (error).message));
  }
  cover.remove();
  const here = new URL(location.href);
  for (const name of ["homework", "next"]) here.searchParams.delete(name);
  history.replaceState(history.state, "", here);
}
