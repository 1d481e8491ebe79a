// The fields that fields.py draws. box.js calls this with its form, before it looks for controls.
// It may return a function that gives the answer's text, in place of the controls' joined values.
cells.enliven = (form) => {
  const all = (selector, within = form) => [...within.querySelectorAll(selector)];
  const changed = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

  // A tick or a cross stays until its own part is changed.
  form.addEventListener("input", ({ target }) => {
    target.closest("[data-mark]")?.removeAttribute("data-mark");
    if (target.dataset.name) target.setAttribute("aria-label", target.dataset.name);
  });

  function list(keys) {
    const field = form.querySelector("textarea"), rows = all("[role=group]", keys);
    const picked = () => rows.map((row) => row.querySelector("[aria-pressed=true]"));
    const release = (within) => all("[aria-pressed]", within).forEach((key) => key.setAttribute("aria-pressed", "false"));
    const kept = () => field.value.replace(/[\s,;]+$/, "");
    keys.addEventListener("click", ({ target: key }) => {
      if (key.matches(".banana-undo")) {
        if (picked().some(Boolean)) return release(keys);
        field.value = kept().replace(/[\s,;]*(\([^()]*\)|[^\s,;]+)$/, "");
      } else if (key.matches("button")) {
        release(key.parentElement);
        key.setAttribute("aria-pressed", "true");
        if (!picked().every(Boolean)) return;
        const faces = picked().map((each) => each.textContent);
        const outcome = keys.dataset.compact ? faces.join("") : `(${faces.join(", ")})`;
        field.value = kept() ? `${kept()}, ${outcome}` : outcome;
        release(keys);
      } else return;
      changed(field);
    });
  }

  function shade(grid) {
    const tiles = all("input", grid), width = Number(grid.style.getPropertyValue("--columns"));
    const paint = (tile, checked) => {
      if (!tile || tile.disabled || tile.checked === checked) return;
      tile.checked = checked;
      changed(tile);
    };
    const tileAt = (x, y) => tiles.find((tile) => tile === document.elementFromPoint(x, y));

    // A press is the tick box's own click. A drag paints, or rubs out if it began on a shaded tile.
    let stroke;
    grid.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      stroke = tiles.includes(target) ? { from: target, checked: !target.checked, x, y } : null;
    });
    grid.addEventListener("pointermove", ({ buttons, clientX: x, clientY: y }) => {
      if (!stroke || !buttons) return void (stroke = null);
      const steps = Math.ceil(Math.hypot(x - stroke.x, y - stroke.y) / 12);
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        const tile = tileAt(stroke.x + (x - stroke.x) * share, stroke.y + (y - stroke.y) * share);
        if (!tile || tile === stroke.from) continue;
        stroke.hasMoved = true;
        for (const each of [stroke.from, tile]) paint(each, stroke.checked);
      }
      Object.assign(stroke, { x, y });
    });
    grid.addEventListener("click", (event) => {
      if (stroke?.hasMoved && event.detail) event.preventDefault();
      stroke = null;
    });

    // The grid is one stop for Tab. Arrows move in it, and with Shift they shade as they go.
    const rove = (to) => tiles.forEach((tile) => (tile.tabIndex = tile === to ? 0 : -1));
    rove(tiles.find((tile) => !tile.disabled));
    grid.addEventListener("focusin", ({ target }) => rove(target));
    grid.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      let at = tiles.indexOf(event.target) + step;
      while (tiles[at]?.disabled) at += step;
      if (!tiles[at] || (Math.abs(step) === 1 && tiles[at].dataset.row !== event.target.dataset.row)) return;
      if (event.shiftKey) for (const each of [event.target, tiles[at]]) paint(each, true);
      tiles[at].focus();
    });
    form.querySelector(".banana-undo").onclick = () => tiles.forEach((tile) => paint(tile, false));

    return () => {
      const rows = new Map();
      for (const { dataset: { row }, value } of tiles.filter((tile) => tile.checked))
        rows.set(row, [...(rows.get(row) ?? []), value]);
      return [...rows].map(([row, columns]) => `row ${row}: ${columns.join(", ")}`).join("; ");
    };
  }

  // Each box takes the place of its letter in the picture.
  function fill(part) {
    const drawing = part.querySelector("svg"), frame = document.createElement("div");
    if (drawing) {
      frame.className = "banana-frame";
      frame.style.width = `${drawing.viewBox.baseVal.width}px`;
      drawing.replaceWith(frame);
      frame.append(drawing);
    }
    for (const gap of all(".banana-gap")) {
      const blank = part.querySelector(`[data-blank="${gap.dataset.letter}"]`);
      if (!drawing) {
        blank.replaceWith(gap);
        continue;
      }
      const { width, height } = drawing.viewBox.baseVal, size = (name) => blank[name].baseVal.value;
      gap.style.left = `${(100 * (size("x") + size("width") / 2)) / width}%`;
      gap.style.top = `${(100 * (size("y") + size("height") / 2)) / height}%`;
      frame.append(gap);
      for (const drawn of [blank.nextElementSibling, blank]) drawn.remove();
    }
    part.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || !event.target.value) return;
      const inputs = all("input", part);
      const next = inputs.slice(inputs.indexOf(event.target) + 1).find((each) => !each.value);
      if (!next) return;
      event.preventDefault();
      event.stopPropagation();
      next.focus();
    });
  }

  for (const [selector, start] of [[".banana-keys", list], [".banana-grid", shade], [".banana-fill", fill]])
    if (form.querySelector(selector)) return start(form.querySelector(selector));
};
