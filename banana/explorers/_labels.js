// ipywidgets shows a label beside a slider but gives the handle no name for a screen reader.
// JupyterLab provides `element`, which joins the explorer a moment after this runs.
(function nameHandles(tries) {
  const controls = element.closest(".banana-explorer")?.querySelector(".banana-controls");
  if (!controls) return tries && setTimeout(nameHandles, 50, tries - 1);
  const name = () => {
    for (const handle of controls.querySelectorAll(".noUi-handle:not([aria-label])")) {
      const text = handle.closest(".widget-slider")?.querySelector("label")?.textContent;
      if (text) handle.setAttribute("aria-label", text);
    }
  };
  name();
  new MutationObserver(name).observe(controls, { childList: true, subtree: true });
})(600);
