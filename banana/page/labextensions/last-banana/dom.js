// Making elements. Text stays text: nothing here reads HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. An attribute that is a function listens, as `onclick` does. One that is false is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} label
 * @param {(event: PointerEvent) => unknown} onclick
 * @param {"main" | "quiet"} [look]
 */
export function button(label, onclick, look = "quiet") {
  return h("button", { type: "button", class: `banana-${look}`, onclick }, label);
}

/** @param {URL | string} url */
export function addStyle(url) {
  document.head.append(h("link", { rel: "stylesheet", href: url }));
}

/**
 * A button for the bar, which opens a panel. Escape or a press elsewhere closes it.
 * @param {string} label
 * @param {(panel: HTMLElement) => unknown} fill is given the panel, empty, at each opening
 */
export function popover(label, fill) {
  const panel = h("div", { class: "banana-popover", popover: "auto", role: "dialog", "aria-label": label });
  const opener = h("button", { type: "button", class: "banana-quiet" }, label);
  opener.popoverTargetElement = panel;
  panel.addEventListener("beforetoggle", (event) => {
    if (/** @type {ToggleEvent} */ (event).newState !== "open") return;
    panel.style.setProperty("--top", `${opener.getBoundingClientRect().bottom + 6}px`);
    panel.replaceChildren();
    fill(panel);
  });
  return h("span", { class: "banana-opener" }, opener, panel);
}

/** @param {ParentNode} within @param {string} selector @returns {HTMLElement[]} */
export function all(within, selector) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** Set an element's text, unless it has it: a screen reader would say it again. @param {Node} node @param {string} text */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
