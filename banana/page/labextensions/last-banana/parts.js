// The fields for an answer in parts: a list of outcomes, a grid to shade, or a diagram to fill in.
// banana/exercises/parts/fields.py gives their data.

import { all, h } from "./dom.js";
import { prose } from "./prose.js";

/** @typedef {import("./fields.js").Field} Field */

/** @type {Record<string, string>} */
const SAID = { right: "right", wrong: "not right", follows: "follows from an earlier slip" };
const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** @param {Element} control */
const changed = (control) => control.dispatchEvent(new Event("input", { bubbles: true }));

/** @param {string} label @param {() => void} onclick */
const undo = (label, onclick) => h("button", { type: "button", class: "banana-undo", onclick }, label);

/** A control in its label, with a tick or a cross that stays until it is changed. */
class Part {
  /** @param {string} key @param {string} name @param {HTMLInputElement} input @param {HTMLElement} node */
  constructor(key, name, input, node) {
    this.key = key;
    this.name = name;
    this.input = input;
    this.node = node;
    node.prepend(input);
    input.addEventListener("input", () => this.mark({}));
    this.mark({});
  }

  /** @param {Record<string, string>} marks */
  mark(marks) {
    const mark = marks[this.key];
    if (mark) this.node.dataset.mark = mark;
    else delete this.node.dataset.mark;
    this.input.setAttribute("aria-label", mark ? `${this.name}: ${SAID[mark]}` : this.name);
  }
}

/**
 * @param {{label: string, text: string, example: string, keys: [string, string[]][], is_compact: boolean}} data
 *   `keys` has the title and the faces of each device
 * @returns {Field}
 */
export function list({ label, text, example, keys, is_compact }) {
  const about = { rows: 2, "data-one-line": true, "aria-label": label, placeholder: example, ...AS_TYPED };
  const field = h("textarea", about, String(text));
  const kept = () => field.value.replace(/[\s,;]+$/, "");
  const picked = () => rows.map((row) => row.querySelector("[aria-pressed=true]")?.textContent);
  /** @param {HTMLElement} row */
  const release = (row) => all(row, "button").forEach((key) => key.setAttribute("aria-pressed", "false"));

  /** @param {{target: HTMLElement}} event */
  function pick({ target: key }) {
    release(/** @type {HTMLElement} */ (key.parentElement));
    key.setAttribute("aria-pressed", "true");
    if (!picked().every(Boolean)) return;
    const outcome = is_compact ? picked().join("") : `(${picked().join(", ")})`;
    field.value = kept() ? `${kept()}, ${outcome}` : outcome;
    rows.forEach(release);
    changed(field);
  }

  function removeLast() {
    if (picked().some(Boolean)) return rows.forEach(release);
    field.value = kept().replace(/[\s,;]*(\([^()]*\)|[^\s,;]+)$/, "");
    changed(field);
  }

  const rows = keys.map(([title, faces]) => {
    const buttons = faces.map((face) => h("button", { type: "button", "aria-pressed": "false", onclick: pick }, face));
    return h("div", { role: "group", "aria-label": title }, h("span", {}, title), ...buttons);
  });
  const how = h("p", {}, `Type, or press ${rows.length > 1 ? "one face in each row" : "a face"} to add an outcome.`);
  const node = h(
    "div",
    { class: "banana-list" },
    h("label", {}, h("span", { class: "banana-label" }, label), field),
    rows.length > 0 && h("div", { class: "banana-keys" }, how, ...rows, undo("Remove the last", removeLast)),
  );
  return { node, text: () => field.value };
}

/** @param {HTMLInputElement | undefined} tile @param {boolean} checked */
function paint(tile, checked) {
  if (!tile || tile.disabled || tile.checked === checked) return;
  tile.checked = checked;
  changed(tile);
}

/** A press is the tick box's own click. A drag paints, or rubs out if it began on a shaded tile.
 * @param {HTMLElement} grid @param {HTMLInputElement[]} tiles */
function paintByDragging(grid, tiles) {
  /** @type {{from: HTMLInputElement, checked: boolean, x: number, y: number, hasMoved?: boolean} | undefined} */
  let stroke;
  grid.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const from = tiles.find((tile) => tile === target);
    stroke = from && { from, checked: !from.checked, x, y };
  });
  grid.addEventListener("pointermove", ({ buttons, clientX: x, clientY: y }) => {
    if (!stroke || !buttons) return void (stroke = undefined);
    const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / 12);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const under = document.elementFromPoint(stroke.x + (x - stroke.x) * share, stroke.y + (y - stroke.y) * share);
      const tile = tiles.find((each) => each === under);
      if (!tile || tile === stroke.from) continue;
      stroke.hasMoved = true;
      for (const each of [stroke.from, tile]) paint(each, stroke.checked);
    }
    Object.assign(stroke, { x, y });
  });
  grid.addEventListener("click", (event) => {
    if (stroke?.hasMoved && event.detail) event.preventDefault();
    stroke = undefined;
  });
}

/** The grid is one stop for Tab. Arrows move in it, and with Shift they shade as they go.
 * @param {HTMLElement} grid @param {HTMLInputElement[]} tiles @param {number} width */
function paintByKeys(grid, tiles, width) {
  /** @param {unknown} to */
  const rove = (to) => tiles.forEach((tile) => (tile.tabIndex = tile === to ? 0 : -1));
  rove(tiles.find((tile) => !tile.disabled));
  grid.addEventListener("focusin", ({ target }) => rove(target));
  grid.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!step) return;
    event.preventDefault();
    const from = tiles.findIndex((tile) => tile === event.target);
    let to = from + step;
    while (tiles[to]?.disabled) to += step;
    const leavesRow = event.key.match(/Left|Right/) && Math.floor(to / width) !== Math.floor(from / width);
    if (!tiles[to] || leavesRow) return;
    if (event.shiftKey) for (const at of [from, to]) paint(tiles[at], true);
    tiles[to].focus();
  });
}

/**
 * @param {{label: string, faces: string[][], titles: string[], labels: (string | null)[][], shaded: string[]}} data
 *   A tile whose label is null cannot happen. `shaded` has each tile as "row column".
 * @returns {Field}
 */
export function shade({ label, faces: [rows, columns], titles: [down, across], labels, shaded }) {
  const grid = h("div", { class: "banana-grid", style: `--columns:${Number(columns.length)}` }, h("span"));
  grid.append(...columns.map((column) => h("b", {}, column)));
  const parts = rows.map((row, y) => {
    const inRow = columns.map((column, x) => {
      const [key, shows] = [`${row} ${column}`, labels[y][x]];
      const input = h("input", { type: "checkbox", value: column, disabled: typeof shows !== "string", checked: shaded.includes(key) });
      const tile = h("label", { class: "banana-tile" }, h("span", { "aria-hidden": "true" }, shows ?? "×"));
      return new Part(key, `Row ${row}, column ${column}${shows ? `, showing ${shows}` : ""}`, input, tile);
    });
    grid.append(h("b", {}, row), ...inRow.map(({ node }) => node));
    return inRow;
  });
  const tiles = parts.flat().map(({ input }) => input);
  paintByDragging(grid, tiles);
  paintByKeys(grid, tiles, columns.length);

  const node = h(
    "fieldset",
    { class: "banana-shade" },
    h("legend", {}, label),
    h("p", {}, "Press a tile to shade it, or drag across several. With keys, use the arrows and the space bar."),
    h("div", { class: "banana-paper" }, h("b", { class: "banana-across" }, across), h("b", { class: "banana-down" }, down), grid),
    undo("Clear the grid", () => tiles.forEach((tile) => paint(tile, false))),
  );
  const text = () =>
    parts
      .map((inRow) => inRow.filter(({ input }) => input.checked).map(({ input }) => input.value))
      .flatMap((chosen, y) => (chosen.length ? [`row ${rows[y]}: ${chosen.join(", ")}`] : []))
      .join("; ");
  return { node, text, mark: (marks) => parts.flat().forEach((part) => part.mark(marks)) };
}

/** Each box takes the place of its letter in a drawing. @param {SVGSVGElement} drawing @param {Part[]} parts */
function placeOn(drawing, parts) {
  const { width, height } = drawing.viewBox.baseVal;
  const frame = h("div", { class: "banana-frame", style: `width:${width}px` });
  drawing.replaceWith(frame);
  frame.append(drawing);
  for (const { key, node } of parts) {
    const blank = /** @type {SVGRectElement} */ (drawing.querySelector(`[data-blank="${key}"]`));
    node.style.left = `${(100 * (blank.x.baseVal.value + blank.width.baseVal.value / 2)) / width}%`;
    node.style.top = `${(100 * (blank.y.baseVal.value + blank.height.baseVal.value / 2)) / height}%`;
    frame.append(node);
    blank.nextElementSibling?.remove();
    blank.remove();
  }
}

/**
 * @param {{label: string, picture: string, blanks: {letter: string, name: string, text: string, is_count: boolean}[]}} data
 * @returns {Field}
 */
export function fill({ label, picture, blanks }) {
  const parts = blanks.map(({ letter, name, text, is_count }) => {
    const input = h("input", { value: text, inputmode: is_count && "numeric", ...AS_TYPED });
    return new Part(letter, `Blank ${letter}, ${name}`, input, h("label", { class: "banana-gap", "data-letter": letter }));
  });
  const how = h("p", {}, "Type in each box. Enter goes to the next empty one.");
  const node = h("fieldset", { class: "banana-fill" }, h("legend", {}, label), how, prose(picture));
  const drawing = node.querySelector("svg");
  if (!drawing) {
    for (const part of parts) node.querySelector(`[data-blank="${part.key}"]`)?.replaceWith(part.node);
  } else if (matchMedia("(max-width: 600px)").matches) {
    // Boxes that a finger can hit would cover the drawing, so on a phone they go under it.
    node.append(h("div", { class: "banana-gaps" }, ...parts.map((part) => part.node)));
  } else {
    placeOn(drawing, parts);
  }

  node.addEventListener("keydown", (event) => {
    const inputs = /** @type {HTMLInputElement[]} */ (all(node, "input"));
    const at = inputs.findIndex((each) => each === event.target);
    const next = inputs.slice(at + 1).find((each) => !each.value);
    if (event.key !== "Enter" || event.shiftKey || !inputs[at]?.value || !next) return;
    event.preventDefault();
    next.focus();
  });
  const text = () => parts.flatMap(({ key, input }) => (input.value ? [`${key} = ${input.value}`] : [])).join("; ");
  return { node, text, mark: (marks) => parts.forEach((part) => part.mark(marks)) };
}
