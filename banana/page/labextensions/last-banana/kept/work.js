// A learner's work as plain data: take it out of cells, join two lots, and lay it into cells again.
// Nothing here touches the page. docs/formats.md describes the data.

import { keyOf, plainCall, written } from "../calls.js";

/**
 * @typedef {object} Cell A cell as a file holds it, with its source in one string.
 * @property {string} id
 * @property {string} cell_type
 * @property {string} source
 * @property {Record<string, any>} metadata
 * @property {object} [attachments]
 *
 * @typedef {object} Piece One cell that the learner filled in, changed or added.
 * @property {string} key what finds its place in any edition
 * @property {string} cell_type
 * @property {string} source
 * @property {Record<string, any>} [metadata] the course's own notes on the cell
 * @property {object} [attachments]
 * @property {string[]} [others] versions that differed when two lots of work were joined
 * @property {string[]} [after] for a cell of their own: keys of cells above it, nearest first
 * @property {string} [asked] a question's words, for an edition that no longer has it
 *
 * @typedef {{name: string, pieces: Piece[], reached?: string}} Work All in one notebook.
 * @typedef {Record<string, string>} Edition The fingerprint of each cell as it was given, by id.
 */

/** @type {Work} */
export const NO_WORK = { name: "", pieces: [] };

const EARLIER = "## Your earlier work\n\nThe lesson has changed since you did this. It is kept here.";
const LAYOUT_NOTES = ["banana_key", "banana_earlier", "banana_others"];

/**
 * FNV-1a. The browser's own digests are missing from a page that is not served by HTTPS.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** It is the same for the same work, however that was stored. @param {Work} work */
export const fingerprintOf = ({ pieces }) =>
  fingerprint(JSON.stringify(pieces.map(({ key, source, others }) => [key, source, others])));

/**
 * @param {any} notebook the contents of an .ipynb file
 * @returns {Cell[]}
 */
export function cellsOf(notebook) {
  return notebook.cells.map((/** @type {any} */ cell) => {
    const source = [cell.source].flat().join("").replaceAll("\r\n", "\n");
    return { ...cell, id: cell.id ?? fingerprint(source), source, metadata: { ...cell.metadata } };
  });
}

/**
 * @param {Cell[]} cells
 * @returns {Edition}
 */
export const editionOf = (cells) =>
  Object.fromEntries(cells.map((cell) => [cell.id, fingerprint(cell.source)]));

/**
 * What a cell is about, if that can be told from its text: a question, an explorer or a function.
 * @param {Cell} cell
 */
function subjectOf({ cell_type, source }) {
  if (cell_type !== "code") return null;
  const key = keyOf(source);
  if (!key) return /^def \w+/m.exec(source)?.[0] ?? null;
  const variety = key.startsWith("explore.") && /\(["']([a-z][a-z -]{0,23})["']/.exec(source);
  return variety ? `${key} ${variety[1]}` : key;
}

/**
 * A key for each cell. Repeats are numbered, and the course's cells come before the learner's.
 * @param {Cell[]} cells
 * @param {Edition} edition
 */
function keysOf(cells, edition) {
  const keys = new Map();
  const taken = new Set();
  const isGiven = (/** @type {Cell} */ cell) => Object.hasOwn(edition, cell.id);
  for (const cell of [...cells.filter(isGiven), ...cells.filter((each) => !isGiven(each))]) {
    const byId = isGiven(cell) ? `cell ${cell.id} ${edition[cell.id]}` : `cell ${cell.id}`;
    const first = cell.metadata.banana_key ?? subjectOf(cell) ?? byId;
    let key = first;
    for (let count = 2; taken.has(key); count++) key = `${first} ${count}`;
    taken.add(key);
    keys.set(cell, key);
  }
  return /** @type {string[]} */ (cells.map((cell) => keys.get(cell)));
}

/** @param {Cell} cell */
function isBlank({ cell_type, source, metadata }) {
  if (cell_type !== "code") return !source.trim() || (metadata.banana_earlier && !metadata.banana_key);
  const call = plainCall(source);
  return call ? call.args.at(-1) === "" && !Object.keys(call.named).length : !source.trim();
}

/**
 * The name that is typed in these cells.
 * @param {{source: string}[]} cells
 */
export function nameIn(cells) {
  const calls = cells.map(({ source }) => plainCall(source));
  const call = calls.find((each) => each?.name === "my_name" || each?.name === "student");
  const name = call?.args[0] ?? call?.named.name;
  return typeof name === "string" ? name.trim().replace(/\s+/g, " ").slice(0, 200) : "";
}

/**
 * Whether two names are plainly two people's. No name could be anyone's.
 * @param {string} one
 * @param {string} other
 */
export function areTwoPeople(one, other) {
  const options = /** @type {const} */ ({ sensitivity: "accent", ignorePunctuation: true });
  return Boolean(one && other && one.localeCompare(other, "en", options));
}

/**
 * Everything in these cells that their edition did not give.
 * @param {Cell[]} cells
 * @param {Edition} edition
 * @param {string} [reached] how far the learner has read
 * @returns {Work}
 */
export function workIn(cells, edition, reached) {
  const keys = keysOf(cells, edition);
  const given = new Set(Object.values(edition));
  const pieces = cells.flatMap((cell, place) => {
    const { id, cell_type, source, metadata, attachments } = cell;
    const isOwn = !Object.hasOwn(edition, id) && !metadata.banana_earlier;
    const isAsGiven = given.has(fingerprint(source)) || isBlank(cell);
    if (isAsGiven && !metadata.banana_others) return [];

    /** @type {Piece} */
    const piece = { key: keys[place], cell_type, source };
    const notes = Object.entries(metadata).filter(
      ([name]) => name.startsWith("banana") && !LAYOUT_NOTES.includes(name),
    );
    if (notes.length) piece.metadata = Object.fromEntries(notes);
    if (attachments && Object.keys(attachments).length) piece.attachments = attachments;
    if (metadata.banana_others) piece.others = metadata.banana_others;
    const above = cells.slice(0, place);
    if (isOwn) {
      const nearest = [place - 1, above.findLastIndex((each) => subjectOf(each))];
      piece.after = [...new Set(nearest)].filter((each) => each >= 0).map((each) => keys[each]);
    } else if (piece.key.startsWith("check ")) {
      const words = above.findLast((each) => each.cell_type === "markdown")?.source;
      piece.asked = words?.replace(/^#+ .*\n+/, "") ?? "";
    }
    return [piece];
  });
  return { name: nameIn(pieces), pieces, reached };
}

/**
 * All of both. Where they differ, the first shows, and the second is kept beside it.
 * @param {Work} first
 * @param {Work} [second]
 * @returns {Work}
 */
export function joined(first, second = NO_WORK) {
  const pieces = new Map(first.pieces.map((piece) => [piece.key, piece]));
  for (const piece of second.pieces) {
    const here = pieces.get(piece.key);
    pieces.set(piece.key, here ? joinedPiece(here, piece) : piece);
  }
  const [busier, other] = first.pieces.length >= second.pieces.length ? [first, second] : [second, first];
  const reached = busier.reached ?? other.reached;
  return { name: first.name || second.name, pieces: [...pieces.values()], reached };
}

/**
 * @param {Piece} here
 * @param {Piece} other
 * @returns {Piece}
 */
function joinedPiece(here, other) {
  const history = joinedPractice(here.source, other.source);
  const source = history ?? here.source;
  const differing = history || isSameCall(source, other.source) ? [] : [other.source];
  const versions = new Set([...(here.others ?? []), ...differing, ...(other.others ?? [])]);
  versions.delete(source);
  return { ...here, source, ...(versions.size ? { others: [...versions] } : {}) };
}

/**
 * @param {string} one
 * @param {string} other
 */
function isSameCall(one, other) {
  const call = plainCall(one);
  return Boolean(call) && JSON.stringify(call) === JSON.stringify(plainCall(other));
}

/**
 * One practice cell with the history of two, or null if these are not both practice.
 * @param {string} here
 * @param {string} other
 */
function joinedPractice(here, other) {
  const [ours, theirs] = [here, other].map((source) => plainCall(source));
  if (ours?.name !== "practice" || theirs?.name !== "practice") return null;
  const [done, more] = [ours, theirs].map((call) =>
    String(call.named.done ?? "").split(/,\s*/).filter(Boolean),
  );
  const dealOf = (/** @type {string} */ turn) => turn.split(" ")[0];
  const missing = more.filter((turn) => !done.map(dealOf).includes(dealOf(turn)));
  if (!missing.length) return here;
  return written(here, { name: "practice" }, [{ name: "done", text: [...missing, ...done].join(", ") }]);
}

/**
 * These cells with the work in them. A cell of the learner's own follows the cell that it followed
 * before, and whatever else has no place goes at the end.
 * @param {Cell[]} frame
 * @param {Edition} edition
 * @param {Work} work
 */
export function laidOut(frame, edition, work) {
  const cells = [...frame];
  const keys = keysOf(cells, edition);
  /** @type {(place: number, cell_type: string, source: string, metadata: object) => void} */
  const insert = (place, cell_type, source, metadata) => {
    cells.splice(place, 0, { id: newId(), cell_type, source, metadata });
    keys.splice(place, 0, "");
  };
  for (const { key, cell_type, source, metadata, attachments, others, after, asked } of work.pieces) {
    let place = keys.indexOf(key);
    if (place < 0) {
      const above = after?.map((each) => keys.indexOf(each)).find((each) => each >= 0);
      const isEarlier = above === undefined || Boolean(cells[above].metadata.banana_earlier);
      const earlier = isEarlier ? { banana_earlier: true } : {};
      if (isEarlier && !cells.some((cell) => cell.metadata.banana_earlier)) {
        insert(cells.length, "markdown", EARLIER, earlier);
      }
      if (asked) insert(cells.length, "markdown", asked, earlier);
      place = above === undefined ? cells.length : above + 1;
      insert(place, cell_type, "", { banana_key: key, ...earlier });
      keys[place] = key;
    }
    const cell = { ...cells[place], cell_type, source, ...(attachments ? { attachments } : {}) };
    cell.metadata = { ...cell.metadata, ...metadata, banana_others: others };
    if (!others) delete cell.metadata.banana_others;
    cells[place] = cell;
  }
  return cells;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Work from a file, which anyone may have edited. It throws if the shape is wrong.
 * @param {any} given
 * @returns {Work}
 */
export function checkedWork(given) {
  /** @type {(value: unknown) => boolean} */
  const isText = (value) => typeof value === "string";
  const isSound = (/** @type {any} */ { key, cell_type, source, others = [], after = [], asked }) =>
    ["code", "markdown", "raw"].includes(cell_type) &&
    [key, source, asked ?? ""].every(isText) &&
    others.every(isText) &&
    after.every(isText);
  if (![given.name, given.reached ?? ""].every(isText) || !given.pieces.every(isSound)) {
    throw new TypeError("This is not a learner's work.");
  }
  return given;
}
