// Escape leaves a control for its cell, and Tab walks the notebook in order.
// Left alone, Tab goes to the next control or link, however many cells away that is.
// Explorers run this too, for a JupyterLab without the extension.
if (!window.bananaKeys) {
  window.bananaKeys = true;
  const SHOWN = ".jp-Cell-outputArea, .jp-RenderedMarkdown";
  const STOPS = "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]";

  const stopsIn = (cell) =>
    [...cell.querySelectorAll(`:is(${SHOWN}) :is(${STOPS})`)].filter(
      (stop) =>
        !stop.matches(':disabled, [tabindex="-1"], [contenteditable="false"]') &&
        (stop.checkVisibility?.({ visibilityProperty: true }) ?? stop.offsetParent),
    );
  const inOneGroup = (a, b) => a.type === "radio" && b.type === "radio" && a.name === b.name;

  // JupyterLab's arrow keys know about folded sections, and cells that are not drawn yet.
  const step = (cell, isBack) => {
    const [key, keyCode] = isBack ? ["ArrowUp", 38] : ["ArrowDown", 40];
    cell.focus({ preventScroll: true });
    cell.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode, bubbles: true }));
  };

  const tab = (cell, from, isBack) => {
    const side = isBack ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
    const ahead = stopsIn(cell).filter(
      (stop) => from.compareDocumentPosition(stop) & side && !inOneGroup(from, stop),
    );
    if (from !== cell && ahead.length) return false; // the browser knows the way
    if (from === cell && isBack && cell.dataset.windowedListIndex === "0") return false;
    if (ahead.length) (ahead.find((s) => s.checked && inOneGroup(s, ahead[0])) ?? ahead[0]).focus();
    else if (from !== cell && isBack) cell.focus();
    else step(cell, isBack);
    return true;
  };

  const onKey = (event) => {
    const { target, key } = event;
    const cell = target.closest?.(".jp-Notebook .jp-Cell");
    if (!cell || (target !== cell && !target.closest(SHOWN))) return;
    if (event.isComposing || event.ctrlKey || event.altKey || event.metaKey) return;
    if (key === "Escape") cell.focus({ preventScroll: true });
    if (key === "Tab" && tab(cell, target, event.shiftKey)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { capture: true }); // text widgets keep their keys to themselves

  // ipywidgets gives a slider's handle no name, and in lesson 02 learners make their own sliders.
  const nameHandles = (added) => {
    for (const handle of added.querySelectorAll?.(".noUi-handle:not([aria-label])") ?? []) {
      const label = handle.closest(".widget-slider")?.querySelector("label")?.textContent;
      if (label && !handle.closest(".banana-live")) handle.setAttribute("aria-label", label);
    }
  };
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(nameHandles);
  }).observe(document.body, { childList: true, subtree: true });
}
