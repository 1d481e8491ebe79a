// What ipywidgets leaves undone for screen readers, keyboards and fingers.
// JupyterLab provides `element`, which joins its box a moment after this runs.
(function start(tries) {
  const box = element.closest(".banana-live");
  if (!box) return tries && setTimeout(start, 50, tries - 1);

  // Without this, JupyterLab takes a control's arrow keys, and its letters add and delete cells.
  const keepPlainKeys = ({ target, key, ctrlKey, metaKey, shiftKey }) => {
    const isForJupyter = ctrlKey || metaKey || (shiftKey && key === "Enter");
    if (box.contains(target)) target.toggleAttribute("data-lm-suppress-shortcuts", !isForJupyter);
  };
  box.addEventListener("keydown", keepPlainKeys, { capture: true });

  // A finger cannot place a handle on one value in a hundred. A keyboard has its arrows.
  const stepButton = (slider, sign, name, key) => {
    const button = document.createElement("button");
    Object.assign(button, { className: "banana-step", textContent: sign, tabIndex: -1 });
    button.setAttribute("aria-label", name);
    button.onclick = () =>
      slider.querySelector(".noUi-handle").dispatchEvent(new KeyboardEvent("keydown", { key }));
    return button;
  };

  const controls = box.querySelector(".banana-controls") ?? box;
  const finishSliders = () => {
    for (const handle of controls.querySelectorAll(".noUi-handle:not([aria-label])")) {
      const slider = handle.closest(".widget-slider");
      const label = slider?.querySelector("label")?.textContent;
      if (!label) continue;
      handle.setAttribute("aria-label", label);
      if (slider.querySelector(".banana-step")) continue;
      const track = slider.querySelector(".slider-container");
      track.before(stepButton(slider, "−", `Decrease ${label}`, "ArrowLeft"));
      track.after(stepButton(slider, "+", `Increase ${label}`, "ArrowRight"));
    }
  };
  finishSliders();
  new MutationObserver(finishSliders).observe(controls, { childList: true, subtree: true });
})(600);
