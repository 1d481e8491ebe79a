// A word of the glossary explains itself at a tap. `make sync` writes glossary.json from the glossary's notebook.

import { COURSE } from "./course.js";
import { all, h } from "./dom.js";
import { isCode, sourceOf } from "./jupyter.js";

/**
 * @typedef {{names: string[], meaning: string, more: string, lesson: string}} Entry
 * @typedef {import("./steps.js").Step} Step
 */

/** These are in nearly every step, often in their everyday sense, so they are marked only where they are in bold. */
const EVERYDAY = /^(way|chance)s?$/i;
const UNMARKED = "a, code, h1, h2, h3, h4, summary, mjx-container, .banana-word";

/** @type {Map<string, Entry>} by the stem of each name */
const entries = new Map();
let anyName = /$^/g;

/** @param {string} name */
const stem = (name) => name.toLowerCase().replace("’", "'").replace(/\s+/g, " ").replace(/s$/, "");

export async function loadGlossary() {
  /** @type {Entry[]} */
  const found = await (await fetch(new URL("glossary.json", import.meta.url))).json();
  for (const entry of found) for (const name of entry.names) entries.set(stem(name), entry);
  const longestFirst = [...entries.keys()].sort((one, other) => other.length - one.length);
  anyName = new RegExp(String.raw`\b(?:${longestFirst.join("|").replaceAll("'", "['’]").replaceAll(" ", "\\s+")})s?\b`, "gi");
}

/** @param {string} text */
const entriesIn = (text) => (text.match(anyName) ?? []).map((name) => entries.get(stem(name)));

/** Mark each word's first use in a step. A question is left alone, and so is a word among its choices. @param {Step} step */
function mark({ cells }) {
  const texts = cells.filter((cell) => !isCode(cell) && !cell.hasClass("banana-later"));
  const choices = texts.filter((cell) => cell.hasClass("banana-card")).flatMap((cell) => sourceOf(cell).match(/^- .*/gm) ?? []);
  const marked = texts.flatMap(({ node }) => all(node, ".banana-word")).map((word) => word.textContent);
  const done = new Set(entriesIn([...choices, ...marked].join(". ")));
  for (const cell of texts.filter((each) => !each.hasClass("banana-card"))) {
    const walker = document.createTreeWalker(cell.node.querySelector(".jp-RenderedMarkdown") ?? h("div"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = /** @type {Text} */ (walker.currentNode);
      // Between dollar signs is maths that has still to be typeset.
      if (text.parentElement?.closest(UNMARKED) || text.data.includes("$")) continue;
      const isNew = (/** @type {string} */ name) =>
        !done.has(entries.get(stem(name))) && (!EVERYDAY.test(name) || text.parentElement?.matches("strong, b"));
      const found = [...text.data.matchAll(anyName)].find(([name]) => isNew(name));
      if (!found) continue;
      done.add(entries.get(stem(found[0])));
      const word = text.splitText(found.index);
      word.splitText(found[0].length); // the walk comes to the rest next
      word.replaceWith(h("span", { class: "banana-word", role: "button", tabindex: 0, "aria-haspopup": "dialog" }, word.data));
    }
  }
}

/** @param {HTMLElement} card @param {HTMLElement} word @param {string} lessonId */
function explain(card, word, lessonId) {
  const entry = entries.get(stem(word.textContent ?? ""));
  if (!entry) return;
  const [here, taught] = [lessonId, entry.lesson].map((id) => COURSE.findIndex((each) => each.id === id));
  // Until the lesson that teaches a word is over, its example could be the answer to a question.
  const words = here > taught ? `${entry.meaning} ${entry.more}` : entry.meaning;
  const where = here !== taught && h("small", {}, `See lesson ${entry.lesson}, ${COURSE[taught]?.title}`);
  card.replaceChildren(h("b", {}, entry.names.join(", or ")), h("p", {}, words), where || "");
  card.ariaLabel = `${entry.names[0]}: ${words}`;
  word.focus({ preventScroll: true }); // Escape comes back here
  card.showPopover();
  const { left, top, bottom } = word.getBoundingClientRect();
  const { width, height } = card.getBoundingClientRect();
  card.style.left = `${Math.max(Math.min(left, innerWidth - width - 12), 12)}px`;
  card.style.top = `${Math.max(bottom + height + 12 < innerHeight ? bottom + 6 : top - height - 6, 0)}px`;
}

/** @param {EventTarget & {panel: any, kind: string, id: string, steps: Step[]}} page it sends "draw" */
export function attach(page) {
  if (page.kind !== "lesson" || !page.id) return;
  const { node, content } = page.panel;
  const card = h("div", { class: "banana-meaning", popover: "auto", role: "dialog", tabindex: -1, autofocus: true });
  const close = () => card.matches(":popover-open") && card.hidePopover();
  node.append(card);
  card.addEventListener("keydown", ({ key }) => ["Tab", "Enter"].includes(key) && close());
  content.outerNode.addEventListener("scroll", close);

  /** @param {KeyboardEvent} event */
  const onPress = (event) => {
    const word = /** @type {HTMLElement} */ (event.target);
    if (!word.matches(".banana-word") || (event.type === "keydown" && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    explain(card, word, page.id);
  };
  for (const kind of ["click", "keydown"]) content.viewportNode.addEventListener(kind, onPress);

  /** @type {WeakSet<Element>} the first block of each text that has been looked through */
  const seen = new WeakSet();
  function markNewText() {
    if (!page.panel.hasClass("banana-page")) return;
    for (const step of page.steps) {
      const shown = step.cells.filter((cell) => !isCode(cell) && !cell.hasClass("banana-later"));
      const blocks = shown.map((cell) => cell.node.querySelector(".jp-RenderedMarkdown > *"));
      if (!blocks.every(Boolean) || blocks.every((block) => seen.has(block))) continue;
      for (const block of blocks) seen.add(block);
      mark(step);
    }
  }
  page.addEventListener("draw", markNewText);
  // JupyterLab draws text in its own time.
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target instanceof Element && target.closest(".jp-MarkdownCell"))) markNewText();
  }).observe(content.viewportNode, { childList: true, subtree: true });
}
