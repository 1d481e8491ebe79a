// Keeps JupyterLab's shortcuts off a page, and off the course's boxes and controls in any notebook.
// Left alone, its letters add and delete cells, and it takes the arrow keys.

const SUPPRESS = "data-lm-suppress-shortcuts";

/** @param {KeyboardEvent} event @param {Element} target */
function isOurs({ key, ctrlKey, metaKey, shiftKey }, target) {
  const isCommand = ctrlKey || metaKey;
  if (target.closest(".banana-page")) return !(isCommand && /^[zy/]$/i.test(key) && target.closest(".cm-editor"));
  if (target.closest(".banana-box")) return !(isCommand && key === "s");
  return !!target.closest(".banana-live") && !isCommand && !(shiftKey && key === "Enter");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target } = event;
  if (!(target instanceof Element) || !isOurs(event, target)) return;
  // It must be on the control itself, because JupyterLab's shortcuts match whatever has the focus.
  if (!target.hasAttribute(SUPPRESS)) {
    target.setAttribute(SUPPRESS, "true");
    setTimeout(() => target.removeAttribute(SUPPRESS));
  }
  if (event.key === "Escape" && !target.closest(".banana-page")) {
    /** @type {HTMLElement | null} */ (target.closest(".jp-Cell"))?.focus({ preventScroll: true });
  }
}

export function guardKeys() {
  addEventListener("keydown", onKey, { capture: true });
}

/** On a page, JupyterLab hears only of what happens in a code editor. @param {import("./jupyter.js").Panel} panel */
export function keepTheEditorOut(panel) {
  const isPage = () => panel.hasClass("banana-page");
  /** @param {Event} event */
  const stop = (event) => {
    const inEditor = /** @type {Element} */ (event.target).closest(".jp-InputArea-editor");
    if (isPage() && (!inEditor || event.type === "contextmenu")) event.stopPropagation();
  };
  const scroller = panel.content.outerNode;
  for (const kind of ["focusin", "mousedown", "keydown"]) scroller.addEventListener(kind, stop);
  scroller.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (!isPage() || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (panel.context.canSave) panel.context.save();
  });
  for (const kind of ["dblclick", "contextmenu"]) panel.node.addEventListener(kind, stop, { capture: true });
}
