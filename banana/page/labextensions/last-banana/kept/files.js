// All of a learner's work as one file, and bringing work back from that file or from a notebook.

import { COURSE } from "../course.js";
import { copyAt, fileOf, readCopy, withWork } from "./copies.js";
import { Keeper, keepers } from "./keeper.js";
import { isBinder, isShared } from "./place.js";
import * as store from "./store.js";
import { ask, described, whoIsWorking } from "./who.js";
import { NO_WORK, areTwoPeople, checkedWork, joined, newId } from "./work.js";

/**
 * @typedef {import("../jupyter.js").App} App
 * @typedef {import("./work.js").Work} Work
 * @typedef {{name: string, notebooks: Map<string, Work>, copy?: import("./copies.js").Copy}} Brought
 */

const ABOUT = "My work in The Last Banana. To bring it back, open any lesson and press My work.";
const MOST_BYTES = 50_000_000;

/** A message for the learner. */
export class Refusal extends Error {}

/** @type {(folder: string, name: string) => string} */
export const pathIn = (folder, name) => (folder ? `${folder}/${name}` : name);
/** @param {string} path */
export const folderOf = (path) => path.split("/").slice(0, -1).join("/");

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {App} app @param {string} folder @returns {Promise<string[]>} */
async function namesIn(app, folder) {
  const listing = await app.serviceManager.contents.get(folder, { content: true }).catch(() => null);
  return listing?.content.map((/** @type {{name: string}} */ { name }) => name) ?? [];
}

/**
 * A learner's work by notebook: what is open, then what the browser has, then lessons in this
 * folder that it has never opened.
 * @param {Keeper} keeper
 */
async function everything({ learner, context, lesson: { app } }) {
  const all = new Map([...store.allOf(learner)].map(([key, { work }]) => [key, work]));
  const open = [...keepers].filter((each) => each.learner === learner);
  for (const each of open) each.keep();
  for (const each of open) all.set(each.key, each.work());
  const name = nameOf(all.values());
  const folder = folderOf(context.path);
  const files = isBinder ? [] : await namesIn(app, folder);
  const closed = COURSE.filter(({ id, file }) => files.includes(file) && !open.some(({ key }) => key === id));
  for (const copy of await Promise.all(closed.map(({ file }) => copyAt(app, pathIn(folder, file))))) {
    if (!copy || areTwoPeople(name, copy.work.name)) continue;
    const isTheirs = !isShared || (copy.stamp.learner ?? "earlier") === learner;
    if (isTheirs) all.set(copy.key, joined(all.get(copy.key) ?? NO_WORK, copy.work));
  }
  return new Map([...all].filter(([, work]) => work.pieces.length));
}

/** @param {Iterable<Work>} works */
const nameOf = (works) => [...works].find(({ name }) => name)?.name ?? "";

/** Download the file, and say what it holds. @param {Keeper} keeper */
export async function saveMyWork(keeper) {
  const notebooks = await everything(keeper);
  if (!notebooks.size) return "There is nothing to save yet.";
  const name = nameOf(notebooks.values());
  const words = name.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const file = `${["my-work", ...words].join("-")}.json`;
  download(file, JSON.stringify({ about: ABOUT, last_banana_work: 1, notebooks: Object.fromEntries(notebooks) }));
  return `Saved as ${file}, with your downloads. It holds: ${described([...notebooks.keys()])}.`;
}

/**
 * @param {File} file
 * @returns {Promise<Brought>}
 */
export async function readBrought(file) {
  if (file.size > MOST_BYTES) throw new Refusal(`${file.name} is over 50 MB, so it cannot be your work.`);
  try {
    const content = JSON.parse(await file.text());
    if (content.last_banana_work > 1) {
      throw new Refusal(`${file.name} comes from a newer course than this one. Bring it back there.`);
    }
    if (content.last_banana_work === 1) {
      const notebooks = new Map(Object.entries(content.notebooks).map(([key, work]) => [key, checkedWork(work)]));
      return { name: nameOf(notebooks.values()), notebooks };
    }
    const copy = await readCopy(content);
    if (copy) return { name: copy.work.name, notebooks: new Map([[copy.key, checkedWork(copy.work)]]), copy };
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(
    `I could not find your work in ${file.name}. Choose the file that My work saved, ` +
      "or a lesson or homework that you downloaded. Nothing here has changed.",
  );
}

/** Show another learner's work in every open notebook. @param {string} learner @param {string} [drops] */
export async function changeTo(learner, drops) {
  for (const keeper of keepers) keeper.keep();
  store.setCurrent(learner);
  if (store.owner() !== learner) store.setOwner(null);
  await Promise.all(
    [...keepers].map(async (keeper) => {
      await keeper.settle({ isChosen: true, drops });
      keeper.lesson.refresh();
    }),
  );
}

/**
 * The learner that this work goes to, or null. Two people's work is never joined unasked.
 * @param {string} name in the work
 * @param {Keeper} [here]
 */
async function receiverOf(name, here) {
  const learner = here?.learner || (await whoIsWorking());
  const mine = here?.work().name || store.learnerOf(learner).name;
  if (!areTwoPeople(name, mine)) return learner;
  const other = store.learners().find((each) => each.name && !areTwoPeople(each.name, name))?.id ?? newId();
  const receiver = await ask(`This is the work of ${name}, and you are working as ${mine}.`, [
    ...(isShared ? [{ label: `Carry on as ${name}`, note: `The work of ${mine} is kept apart.`, value: other }] : []),
    { label: "Both are mine", note: "Put them together.", value: learner },
    { label: "Cancel", value: null },
  ]);
  if (receiver === other) await changeTo(other);
  return receiver;
}

/** @param {App} app @param {string} path @param {object} content */
export const saveNotebook = (app, path, content) =>
  app.serviceManager.contents.save(path, { type: "notebook", format: "json", content });

/**
 * Add work to a notebook that is not open. It waits in the browser, and in a folder that is the
 * learner's own it goes straight into the file too.
 * @param {App} app
 * @param {{learner: string, key: string, work: Work, path: string}} what `path` is empty if its file is not known
 */
async function addToClosed(app, { learner, key, work, path }) {
  const kept = store.read(learner, key);
  const isKept = store.write(learner, key, { ...kept, work: joined(kept?.work ?? NO_WORK, work), path, time: Date.now() });
  const copy = !isShared && path ? await copyAt(app, path) : null;
  if (copy?.key === key && !areTwoPeople(copy.work.name, work.name)) {
    const whole = { learner: copy.stamp.learner ?? learner, work: joined(copy.work, work) };
    await saveNotebook(app, path, withWork(copy, whole));
  } else if (!isKept) {
    throw new Refusal(`This browser has no room for ${described([key])}. Open that, and bring the file back there.`);
  }
}

/**
 * Where a homework that was brought back is: in a file that has it already, or else in a new one.
 * @param {App} app
 * @param {{copy: import("./copies.js").Copy, learner: string, folder: string, name: string}} what
 */
async function fileForHomework(app, { copy, learner, folder, name }) {
  const taken = await namesIn(app, folder);
  const stem = name.replace(/( ?\(\d+\))?\.\w+$/, "");
  for (let count = 1; ; count++) {
    const free = `${stem}${count > 1 ? `-${count}` : ""}.ipynb`;
    const path = pathIn(folder, free);
    if (!taken.includes(free)) {
      // Without its outputs: a server trusts those of a notebook that the page saves.
      await saveNotebook(app, path, withWork(copy, { learner, work: copy.work, isAfresh: true }));
      return path;
    }
    const there = await copyAt(app, path);
    if (there?.key === copy.key && (isShared || !areTwoPeople(there.work.name, copy.work.name))) return path;
  }
}

/**
 * Join work from a file to the learner's, and say what happened. A notebook that it came from opens.
 * @param {App} app
 * @param {Brought} brought
 * @param {{name: string, folder: string, here?: Keeper}} from the file's name, and where it was given
 */
export async function bringBack(app, { name, notebooks, copy }, from) {
  const { folder, here } = from;
  const learner = await receiverOf(name, here);
  if (!learner) return "Nothing was changed.";
  Keeper.isOff = false;
  let differing = 0;
  for (const [key, work] of notebooks) {
    const open = [here, ...keepers].find(
      (each) => each?.learner === learner && (each.key === key || (each === here && each.lesson.id === copy?.id)),
    );
    const before = open?.work() ?? store.read(learner, key)?.work ?? NO_WORK;
    const both = joined(before, work);
    differing += both.pieces.filter(({ others }) => others).length - before.pieces.filter(({ others }) => others).length;
    const file = fileOf(key);
    let path = open?.context.path ?? (file ? pathIn(folder, file) : (store.read(learner, key)?.path ?? ""));
    if (!open && copy?.kind === "homework") path = await fileForHomework(app, { ...from, copy, learner });
    if (open) open.show(both);
    else await addToClosed(app, { learner, key, work, path });
    if (copy && (open || (await copyAt(app, path)))) {
      const panel = await app.commands.execute("docmanager:open", { path });
      await panel?.revealed; // Notebook 7 opens it in another tab
    }
  }
  const done = [...notebooks].filter(([, work]) => work.pieces.length).map(([key]) => key);
  if (!done.length) return `${from.name} has no answers in it yet.`;
  const note = " Where it differed from what you had here, both versions are kept, under My work.";
  return `Your work is back: ${described(done)}.${differing > 0 ? note : ""}`;
}

/**
 * Remove a learner's work from this browser, and from files that the next person here would get.
 * @param {Keeper} keeper
 */
export async function removeWork({ learner, lesson: { app } }) {
  const { contents } = app.serviceManager;
  const paths = [...store.allOf(learner).values()].map(({ path }) => path).filter(Boolean);
  if (!isShared) Keeper.isOff = true;
  else await changeTo(newId(), learner);
  store.remove(learner);
  if (!isShared) return;
  for (const path of paths) {
    const open = [...keepers].find(({ context }) => context.path === path);
    if (open && open.learner !== learner) await open.context.save().catch(console.warn);
    const copy = await copyAt(app, path);
    if (!copy) continue;
    const checkpoints = await contents.listCheckpoints(path); // the site numbers them afresh as each goes
    for (const { id } of checkpoints.reverse()) await contents.deleteCheckpoint(path, id);
    if (!copy.work.pieces.length || (copy.stamp.learner ?? learner) !== learner) continue;
    if (copy.blank) await saveNotebook(app, path, withWork(copy, { learner: newId(), work: NO_WORK, isAfresh: true }));
    else {
      open?.lesson.panel.dispose();
      await contents.delete(path);
    }
  }
}
