// The fields of an answer box. Each kind stands for one piece of text, which is what the cell keeps.

import { all, h } from "./dom.js";
import { fill, list, shade } from "./parts.js";
import { prose } from "./prose.js";

/** @typedef {{node: HTMLElement, text: () => string, mark?: (marks: Record<string, string>) => void}} Field */

/** @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} control @returns {Field} */
function labelled(label, control) {
  return { node: h("label", {}, h("span", { class: "banana-label" }, label), control), text: () => control.value };
}

/** @param {{label: string, text: string, example: string}} data */
function line({ label, text, example }) {
  const asTyped = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return labelled(label, h("input", { type: "text", value: text, placeholder: example, enterkeyhint: "done", ...asTyped }));
}

/** @param {{label: string, text: string, example: string}} data */
function lines({ label, text, example }) {
  return labelled(label, h("textarea", { rows: 4, "aria-label": label, placeholder: example }, String(text)));
}

/** @param {{label: string, text: string, options: [string, string][]}} data each option is its text and its HTML */
function choice({ label, text, options }) {
  const rows = options.map(([value, html]) => {
    const radio = h("input", { type: "radio", name: "choice", value, checked: value === text });
    return h("label", { class: "banana-choice" }, radio, h("span", {}, prose(html)));
  });
  const node = h("fieldset", { role: "radiogroup" }, h("legend", {}, label), ...rows);
  return { node, text: () => all(node, ":checked")[0]?.getAttribute("value") ?? "" };
}

/** @type {Record<string, (data: any) => Field>} */
const KINDS = { line, lines, choice, list, shade, fill };

/** @param {{type: string}} data */
export function makeField(data) {
  if (!Object.hasOwn(KINDS, data.type)) throw new TypeError(`There is no field called ${data.type}`);
  return KINDS[data.type](data);
}
