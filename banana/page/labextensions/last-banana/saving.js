// Save soon after each change, one save at a time, and download what is on the page.
//
// JupyterLab starts a save without waiting for the one before. The second finds the first's
// writing on disk, takes it for someone else's, and offers to throw the learner's work away.

import { button, h } from "./dom.js";
import { download } from "./kept/files.js";
import { keepers } from "./kept/keeper.js";
import { saver } from "./kept/my-work.js";
import { isBinder } from "./kept/place.js";

/** @typedef {import("./jupyter.js").App} App @typedef {import("./lesson.js").Lesson} Lesson */

const PAUSE = 2000; // milliseconds from a change to its save
const RETRY = 10_000;
const CLOCK_SLACK = 500; // as JupyterLab allows, where a file has no hash

/** @type {Set<any>} the context of each of the course's open files */
const open = new Set();
/** @param {any} context */
const keeperOf = (context) => [...keepers].find((keeper) => keeper.context === context);
/** @param {any} context */
const downloadPage = (context) => download(context.localPath.split("/").pop(), context.model.toString());

/** @param {Lesson} lesson */
export function attach(lesson) {
  const { context } = lesson.panel;
  if (open.has(context)) return; // a second view of the same file
  open.add(context);
  context.disposed.connect(() => open.delete(context));
  saveInTurn(lesson.app, context);
  saveAfterChanges(lesson, context);
}

/**
 * JupyterLab's own commands fetch the file as it was last saved, and need the server.
 * @param {App} app
 */
export function downloadTheLatest(app) {
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (/** @type {string} */ command, /** @type {unknown} */ args) => {
    const context = app.shell.currentWidget?.context;
    if (command === "docmanager:download" && open.has(context)) return Promise.resolve(downloadPage(context));
    if (command !== "filebrowser:download") return execute(command, args);
    const unsaved = [...open].filter(({ model }) => model.dirty);
    return Promise.all(unsaved.map((each) => each.save())).then(() => execute(command, args));
  };
}

/**
 * Whether something else has written the file. It throws if the server cannot be reached.
 * @param {App} app
 * @param {any} context
 */
async function isChangedOnDisk(app, { path, contentsModel: known }) {
  try {
    const now = await app.serviceManager.contents.get(path, { content: false, hash: true });
    if (now.hash && known.hash) return now.hash !== known.hash;
    return Date.parse(now.last_modified) - Date.parse(known.last_modified) > CLOCK_SLACK;
  } catch (error) {
    if (/** @type {any} */ (error).response?.status === 404) return false;
    throw error;
  }
}

/** @param {App} app @param {any} context */
function saveInTurn(app, context) {
  const save = context.save.bind(context);
  /** @type {Promise<void> | null} */
  let running = null;
  /** @type {Promise<void> | null} all who ask during one save share the next */
  let waiting = null;
  let hasChanged = false;
  context.model.contentChanged.connect(() => (hasChanged = true));

  async function next() {
    [running, waiting] = [waiting, null];
    if (context.isDisposed) return;
    // Reading it again joins its work to the page's, so there is nothing to ask about.
    if (keeperOf(context)?.learner && (await isChangedOnDisk(app, context))) await context.revert();
    hasChanged = false;
    await save();
    // JupyterLab 4.4 counts what was typed during a save as saved.
    if (hasChanged && !context.isDisposed) context.model.dirty = true;
  }
  context.save = () => (waiting ??= Promise.resolve(running).then(next, next));
}

/** @param {Lesson} lesson @param {any} context */
function saveAfterChanges({ app, slots }, context) {
  /** @type {HTMLElement | null} */
  let warning = null;
  let isDue = false;
  let isRefused = false;
  const isWanted = () =>
    !context.isDisposed &&
    context.canSave &&
    context.model.dirty &&
    app.commands.isToggled("docmanager:toggle-autosave");

  // A save that the server refuses opens a dialog, so trying that again is left to Save and to JupyterLab.
  async function saveSoon() {
    if (isDue || isRefused) return;
    isDue = true;
    await new Promise((done) => setTimeout(done, warning ? RETRY : PAUSE));
    if (isWanted()) await context.save().catch(warn);
    isDue = false;
    if (isWanted()) saveSoon();
  }

  /** @param {Error} error */
  function warn(error) {
    isRefused ||= error.name === "ModalCancelError";
    slots.notice.append((warning ??= notSaved(context)));
  }

  context.model.contentChanged.connect(saveSoon);
  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
    isRefused = state === "failed";
    if (state !== "completed") return;
    warning?.remove();
    warning = null;
    saveSoon();
  });
}

/**
 * JupyterLab's own notices fetch their code when first shown, so they fail once the server has gone.
 * @param {any} context
 */
function notSaved(context) {
  const notice = h("div", { class: "banana-keep-notice", role: "alert" });
  const keeper = keeperOf(context);
  if (!keeper?.isKept) {
    const words = "Your latest work is not saved. Download it before you close this page.";
    notice.append(words, button("Download", () => downloadPage(context)));
  } else {
    const words = isBinder
      ? "Binder has stopped. Save your work, then open your link again and press Carry on."
      : "Your latest work is not saved on the server. This browser has a copy, but save one too.";
    notice.append(words, ...saver(keeper));
  }
  return notice;
}
