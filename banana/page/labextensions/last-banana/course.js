// The course's lessons, and which notebooks are its own. That goes by their cells, so that copies
// which were saved by an earlier release, or renamed, are known too.

import { courseCell } from "./calls.js";

/**
 * @typedef {{id: string, title: string, file: string, part: string, route: string, puzzle: string}} Entry
 * @typedef {"lesson" | "homework" | "teacher"} Kind
 */

/** @type {Entry[]} in teaching order */
export const COURSE = [];
export const GLOSSARY = "glossary.ipynb";
export const TEACHERS_PAGE = "teachers/homework.ipynb";

export async function loadCourse() {
  COURSE.push(...(await (await fetch(new URL("course.json", import.meta.url))).json()));
}

/** @param {any} model a notebook's @param {string} path */
export function identify(model, path) {
  const cells = [...model.cells].map((cell) => ({ type: cell.type, source: cell.sharedModel.getSource() }));
  return identifyCells(cells, path);
}

/** @param {{type: string, source: string}[]} cells @param {string} path @returns {{kind: Kind, id: string} | null} */
export function identifyCells(cells, path) {
  const read = cells.map(({ type, source }) => (type === "code" ? courseCell(source) : null));
  /** @param {string} name */
  const callOf = (name) => read.find((each) => each?.call?.name === name)?.call;

  const start = callOf("student.start");
  if (start) return { kind: "homework", id: String(start.args[0]) };
  const title = cells[0]?.type === "markdown" && /^# +(.*)/m.exec(cells[0].source)?.[1].trim();
  if (!title) return null;
  if (callOf("teacher.mark")) return { kind: "teacher", id: "" };

  const file = path.split("/").at(-1);
  const summed = String(callOf("summary")?.args[0]).padStart(2, "0");
  const entry = COURSE.find((each) => each.file === file || `${each.id} ${each.title}` === title || each.id === summed);
  if (entry) return { kind: "lesson", id: entry.id };
  return file === GLOSSARY && cells.every(({ type }) => type === "markdown") ? { kind: "lesson", id: "" } : null;
}

/** Null for a notebook that is not the course's. @param {any} model @param {string} [path] */
export function kindOf(model, path = "") {
  return identify(model, path)?.kind ?? null;
}
