// The browser's copy of each learner's work, and who is working in this tab.

import { account, folder, run } from "./place.js";
import { checkedWork } from "./work.js";

/**
 * @typedef {object} Kept One notebook's work.
 * @property {import("./work.js").Work} work
 * @property {string} path where its file was
 * @property {number} time of the last change, in milliseconds
 * @property {string} [saved] a fingerprint of the work that its file last held
 *
 * @typedef {{id: string, name: string, time: number, notebooks: string[]}} Learner
 */

// The 1 is the format. A hub's accounts share one origin, so each has keys of its own.
const PREFIX = `last-banana/1/${encodeURIComponent(account)}/`;
const [SITTING, OWNER] = [`${PREFIX}sitting`, `${PREFIX}owner/${folder}`];
const BREAK = 30 * 60_000; // after so long, someone else may be sitting at the same tab

/** @type {(learner: string, notebook?: string) => string} */
const keyFor = (learner, notebook = "") => `${PREFIX}work/${encodeURIComponent(learner)}/${notebook}`;

/**
 * A browser may forbid storage, or be full.
 * @template T
 * @param {() => T} use
 */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} start */
const keysFrom = (start) =>
  (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(start));

/**
 * @param {string} learner
 * @param {string} notebook
 * @returns {Kept | undefined}
 */
export function read(learner, notebook) {
  return tried(() => {
    const kept = JSON.parse(localStorage.getItem(keyFor(learner, notebook)) ?? "");
    return { ...kept, work: checkedWork(kept.work) };
  });
}

/**
 * Returns whether the browser took it.
 * @param {string} learner
 * @param {string} notebook
 * @param {Kept} kept
 */
export function write(learner, notebook, kept) {
  const key = keyFor(learner, notebook);
  const isTaken = tried(() => {
    if (kept.work.pieces.length) localStorage.setItem(key, JSON.stringify(kept));
    else localStorage.removeItem(key);
    return true;
  });
  return isTaken ?? false;
}

/**
 * All of one learner's work, by notebook.
 * @param {string} learner
 * @returns {Map<string, Kept>}
 */
export function allOf(learner) {
  const start = keyFor(learner);
  const notebooks = keysFrom(start).map((key) => key.slice(start.length));
  return new Map(
    notebooks.sort().flatMap((notebook) => {
      const kept = read(learner, notebook);
      return kept ? [[notebook, kept]] : [];
    }),
  );
}

/**
 * @param {string} id
 * @returns {Learner}
 */
export function learnerOf(id) {
  const all = allOf(id);
  const latestFirst = [...all.values()].sort((one, other) => other.time - one.time);
  const name = latestFirst.find(({ work }) => work.name)?.work.name ?? "";
  return { id, name, time: latestFirst[0]?.time ?? 0, notebooks: [...all.keys()] };
}

/** Everyone with work in this browser, the latest first. */
export function learners() {
  const start = `${PREFIX}work/`;
  const ids = keysFrom(start).map((key) => decodeURIComponent(key.slice(start.length).split("/")[0]));
  const all = [...new Set(ids)].map(learnerOf).filter(({ notebooks }) => notebooks.length);
  return all.sort((one, other) => other.time - one.time);
}

/** @param {string} learner */
export function remove(learner) {
  for (const key of keysFrom(keyFor(learner))) localStorage.removeItem(key);
  if (owner() === learner) setOwner(null);
}

/** The learner whose folder this is, or who said that this computer is their own. */
export const owner = () => tried(() => localStorage.getItem(OWNER)) ?? null;

/** @param {string | null} learner */
export const setOwner = (learner) =>
  tried(() => (learner ? localStorage.setItem(OWNER, learner) : localStorage.removeItem(OWNER)));

const before = tried(() => JSON.parse(sessionStorage.getItem(SITTING) ?? ""));
const isStillHere = before?.run === run && Date.now() - before.time < BREAK;
/** @type {string | null} */
let sitting = account ? `account ${account}` : isStillHere ? before.learner : owner();

/** Who is working in this tab, if that is known. It lasts through a reload, but not a new server. */
export const current = () => sitting;

/** @param {string} learner */
export function setCurrent(learner) {
  sitting = learner;
  if (folder) setOwner(learner);
  tried(() => sessionStorage.setItem(SITTING, JSON.stringify({ learner, run, time: Date.now() })));
}
