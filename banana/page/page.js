// What ipywidgets leaves undone for screen readers and keyboards.
// JupyterLab provides `element`, which joins its box a moment after this runs.
(function start(tries) {
  const box = element.closest(".banana-live");
  if (!box) return tries && setTimeout(start, 50, tries - 1);

  // Without this, JupyterLab takes a list's arrow keys, and its letters add and delete cells.
  box.addEventListener("focusin", ({ target }) => {
    if (target.matches("select")) target.setAttribute("data-lm-suppress-shortcuts", "true");
  });

  const controls = box.querySelector(".banana-controls") ?? box;
  const nameHandles = () => {
    for (const handle of controls.querySelectorAll(".noUi-handle:not([aria-label])")) {
      const text = handle.closest(".widget-slider")?.querySelector("label")?.textContent;
      if (text) handle.setAttribute("aria-label", text);
    }
  };
  nameHandles();
  new MutationObserver(nameHandles).observe(controls, { childList: true, subtree: true });
})(600);
