// Reading a copy of a lesson or homework: which edition it is, whose it is, and what is theirs in it.

import { keyOf, plainCall, written } from "../calls.js";
import { COURSE, GLOSSARY, identifyCells } from "../course.js";
import { jupyter } from "../jupyter.js";
import { publishedAt } from "./place.js";
import { cellsOf, editionOf, fingerprint, laidOut, nameIn, workIn } from "./work.js";

/**
 * @typedef {import("./work.js").Cell} Cell
 * @typedef {import("./work.js").Edition} Edition
 * @typedef {import("./work.js").Work} Work
 *
 * @typedef {object} Stamp What the page writes in a notebook's metadata, under STAMP.
 * @property {1} format
 * @property {string} [learner]
 * @property {Edition} edition
 * @property {string} [version] a fingerprint of a lesson's whole edition
 * @property {Record<string, string>} [starters] a homework's code as it was set, by cell
 *
 * @typedef {object} Copy
 * @property {"lesson" | "homework"} kind
 * @property {string} id
 * @property {string} key what its work is filed under
 * @property {any} notebook
 * @property {Cell[]} cells
 * @property {Stamp} stamp
 * @property {Work} work
 * @property {{cells: Cell[], stamp: Stamp}} [blank] as it is given today, unless it was renamed
 */

export const STAMP = "banana_kept";
export const REACHED = "banana_reached";

/** @type {Map<string, Cell[]>} */
const published = new Map();

/**
 * A lesson as it is today, or undefined if the server cannot be reached.
 * @param {string} file
 */
async function publishedCells(file) {
  if (!published.has(file)) {
    const settings = jupyter.ServerConnection.makeSettings();
    const address = publishedAt(settings.baseUrl, file);
    const reply = await jupyter.ServerConnection.makeRequest(address, {}, settings).catch(() => null);
    const notebook = reply?.ok && (await reply.json().catch(() => null));
    if (notebook?.cells) published.set(file, cellsOf(notebook));
  }
  return published.get(file);
}

/**
 * @param {Cell[]} cells
 * @returns {Stamp}
 */
function stampFor(cells) {
  const version = fingerprint(JSON.stringify(cells.map(({ id, source }) => [id, source])));
  return { format: 1, edition: editionOf(cells), version };
}

/**
 * A copy with no stamp is today's edition, or one of the two in released.json, which had no stamps.
 * @param {Cell[]} cells
 * @param {string} id
 * @param {Stamp} [today]
 * @returns {Promise<Stamp>}
 */
async function likeliestStamp(cells, id, today) {
  if (today?.version === stampFor(cells).version) return /** @type {Stamp} */ (today);
  /** @type {Record<string, Edition[]>} */
  const released = await (await fetch(new URL("released.json", import.meta.url))).json();
  const here = new Set(cells.map(({ source }) => fingerprint(source)));
  /** @param {Stamp} stamp */
  const likeness = ({ edition }) =>
    Object.values(edition).reduce((sum, each) => sum + (here.has(each) ? 1 : -1), 0);
  /** @type {Stamp[]} */
  const stamps = (released[id] ?? []).map((edition) => ({ format: 1, edition }));
  if (today) stamps.unshift(today);
  return stamps.sort((one, other) => likeness(other) - likeness(one))[0] ?? { format: 1, edition: {} };
}

/**
 * A homework as it was set. No work is done without a name, so one with no name is taken as it is.
 * @param {Cell[]} cells
 * @param {Stamp} [stamp]
 */
function blankHomework(cells, stamp) {
  const isBegun = Boolean(stamp || nameIn(cells));
  /** @param {Cell} cell */
  const wasSet = ({ id, source, metadata }) =>
    stamp ? Object.hasOwn(stamp.edition, id) : !isBegun || metadata.deletable === false || keyOf(source);
  const starters = { ...stamp?.starters };
  /** @param {Cell} cell */
  const asSet = ({ id, cell_type, source }) => {
    const [name, first] = (cell_type === "code" && keyOf(source)?.split(" ")) || [];
    if (name === "student") return written(source, { name }, [{ name: "name", place: 0, text: "" }]);
    if (name !== "answer") return source;
    if (plainCall(source)) return `me.answer("${first}", "")`;
    return (starters[id] ??= isBegun ? source.slice(source.lastIndexOf("me.answer(")) : source);
  };
  const blank = cells.filter(wasSet).map((cell) => {
    const notes = Object.entries(cell.metadata).filter(([name]) => !name.startsWith("banana"));
    const unrun = cell.cell_type === "code" ? { outputs: [], execution_count: null } : {};
    return { ...cell, ...unrun, source: asSet(cell) ?? cell.source, metadata: Object.fromEntries(notes) };
  });
  return { cells: blank, stamp: /** @type {Stamp} */ ({ format: 1, edition: editionOf(blank), starters }) };
}

/**
 * Null for a notebook in which no learner works. A lesson under a name that is not the course's
 * is someone's own version: it takes on no newer edition, and its work is filed apart.
 * @param {any} notebook the contents of an .ipynb file
 * @param {string} [path] left out for a file that is brought back, whose name does not matter
 * @returns {Promise<Copy | null>}
 */
export async function readCopy(notebook, path) {
  const cells = cellsOf(notebook);
  const typed = cells.map(({ cell_type, source }) => ({ type: cell_type, source }));
  const { kind, id } = identifyCells(typed, path ?? "") ?? {};
  if (!id || !kind || kind === "teacher") return null;
  /** @type {Stamp | undefined} */
  const found = notebook.metadata?.[STAMP]?.edition && notebook.metadata[STAMP];
  /** @type {(key: string, stamp: Stamp, blank: Copy["blank"]) => Copy} */
  const copy = (key, stamp, blank) => {
    const work = workIn(cells, stamp.edition, notebook.metadata?.[REACHED]);
    return { kind, id, key, notebook, cells, stamp, work, blank };
  };
  if (kind === "homework") {
    const blank = blankHomework(cells, found);
    return copy(`homework ${id}`, { ...blank.stamp, learner: found?.learner }, blank);
  }
  const file = fileOf(id) ?? "";
  const today = await publishedCells(file);
  const blank = today && { cells: today, stamp: stampFor(today) };
  const stamp = found ?? (await likeliestStamp(cells, id, blank?.stamp));
  const name = path?.split("/").at(-1) ?? file;
  return name === file ? copy(id, stamp, blank) : copy(`${id} ${name}`, stamp, undefined);
}

/**
 * Bring the glossary or the teacher's notebook up to today's edition, with any cells that were added.
 * @param {any} context of an open notebook
 */
export async function renew({ model, path }) {
  const file = [GLOSSARY, "teachers/homework.ipynb"].find((each) => `/${path}`.endsWith(`/${each}`));
  const today = file && (await publishedCells(file));
  if (!today) return;
  const [notebook, latest] = [model.toJSON(), stampFor(today)];
  const cells = cellsOf(notebook);
  const { edition, version } = notebook.metadata[STAMP] ?? (await likeliestStamp(cells, file, latest));
  if (version !== latest.version) {
    model.fromJSON({ ...notebook, cells: laidOut(today, latest.edition, workIn(cells, edition)) });
  }
  model.setMetadata(STAMP, latest);
}

/** The course's name for a lesson's file. @param {string} id */
export const fileOf = (id) => COURSE.find((entry) => entry.id === id)?.file;

/**
 * The copy in this file, if it is there and can be read.
 * @param {import("../jupyter.js").App} app
 * @param {string} path
 */
export async function copyAt(app, path) {
  try {
    const file = await app.serviceManager.contents.get(path, { content: true, type: "notebook", format: "json" });
    return await readCopy(file.content, path);
  } catch {
    return null;
  }
}

/**
 * The notebook of a copy, with this learner's work laid into it.
 * @param {Copy} copy
 * @param {{learner: string, work: Work, isAfresh?: boolean}} what `isAfresh` starts from its blank
 */
export function withWork(copy, { learner, work, isAfresh }) {
  const { cells, stamp } = (isAfresh && copy.blank) || copy;
  const metadata = { ...copy.notebook.metadata, [STAMP]: { ...stamp, learner }, [REACHED]: work.reached };
  if (isAfresh) delete metadata.widgets;
  if (!work.reached) delete metadata[REACHED];
  return { nbformat: 4, nbformat_minor: 5, metadata, cells: laidOut(cells, stamp.edition, work) };
}
