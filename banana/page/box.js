// The answer box: a role beside those in cell.js, whose functions are here as `cells`.
// Python (box.py) says what the fields and buttons are, and what each press writes and asks for.
cells.roles.box = ({ panel, cell, root }, box) => {
  const area = cell.outputArea.node;
  const held = area.querySelector(":scope > .banana-box");
  root.dataset.call = `${box.target.name} ${box.target.first}`;
  const twins = [...area.querySelectorAll(".banana-box")].filter(
    (each) => each !== held && each.dataset.call === root.dataset.call,
  );
  const target = { ...box.target, nth: twins.indexOf(root) };
  const call = () => cells.findCall(cells.sourceOf(cell), target);
  if (!call()) return;

  cells.addStyle(box.style);
  root.classList.add("banana-on");
  root.querySelector(".banana-slot").innerHTML = box.form;
  const form = root.querySelector("form"), note = form.querySelector("[role=alert]");
  const ownText = cells.enliven?.(form);
  const fields = [...form.querySelectorAll("input, textarea, select")];
  const buttons = [...form.querySelectorAll(".banana-presses button")];
  const firstField = () =>
    form.querySelector("[data-mark=wrong] input") ?? fields.find((field) => field.checked) ?? fields[0];
  const reply = root.querySelector(".banana-reply");
  reply.id = `banana-${Math.random().toString(36).slice(2)}`;
  for (const field of fields) field.setAttribute("aria-describedby", reply.id);

  // A question lists its choices for readers who get no box. box.css hides that list while this shows.
  const plain = (text) => text.replace(/[*\s\u2060]/g, "");
  const choices = fields.filter(({ type }) => type === "radio").map(({ value }) => plain(value));
  const above = panel.content.widgets[panel.content.widgets.indexOf(cell) - 1];
  const asked = above?.model.type === "markdown" ? cells.sourceOf(above) : above?.model.outputs?.get(0)?.data["text/plain"];
  const rows = String(asked ?? "").match(/^ *[-*+] .*/gm) ?? [];
  const isSameList = rows.length === choices.length && rows.every((row, at) => plain(row).endsWith(choices[at]));
  root.classList.toggle("banana-has-choices", rows.length > 0 && isSameList && !rows.join().includes("!["));

  const isGiven = (field) => (/checkbox|radio/.test(field.type) ? field.checked : field.value);
  const answer = () => ({
    ...box.argument,
    text: ownText?.() ?? fields.filter(isGiven).map((field) => (field.dataset.before ?? "") + field.value).join(box.joiner),
  });
  // An answer that the cell works out, such as a name or a sum, is kept until another is checked.
  const isCode = () => {
    const tokens = call() ? cells.tokensOf(call(), box.argument) : [];
    return tokens.length > 1 || (tokens.length && !/["']$/.test(tokens[0][0]));
  };

  async function press(button) {
    const isCheck = fields.length && !button;
    const { writes, request } = box.presses[button];
    const isWritten = isCheck && (root.dataset.edited || !isCode());
    if (!cells.write(cell, target, isWritten ? [...writes, answer()] : writes)) {
      note.textContent = "The cell above has been changed. Click in it, undo the change, and try again.";
      return;
    }
    if (isCheck) delete root.dataset.edited;
    if (panel.sessionContext.session?.kernel?.connectionStatus !== "connected")
      note.textContent = "Waiting for Python. Your answer is in the cell, so a download will keep it.";
    const follows = (each, distance) =>
      isCheck && box.then && distance > 0 && cells.sourceOf(each).match(box.then);
    await cells.carryOn(panel, cell, request, follows);
  }

  form.addEventListener("input", () => {
    root.dataset.edited = "true";
    if (box.keepsTyping && !isCode()) cells.write(cell, target, [answer()]);
  });
  buttons.forEach((button, at) =>
    button.addEventListener("click", ({ pointerType }) => {
      // On a phone, the keyboard would come up over the reply.
      const toField = box.presses[at].toField && pointerType !== "touch" && firstField();
      (toField || button).focus({ preventScroll: true });
      press(at);
    }),
  );
  // JupyterLab takes letters for shortcuts, and Enter never reaches a form.
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("keydown", (event) => {
    const { key, shiftKey, target: from } = event, isCommand = event.ctrlKey || event.metaKey;
    if (event.isComposing) return;
    if (key === "Escape") cell.node.focus({ preventScroll: true });
    else if (key === "s" && isCommand) window.jupyterapp.commands.execute("docmanager:save");
    else if (key !== "Enter") return;
    else if (from.matches("button, summary") && !shiftKey) from.click();
    else if (from.matches("textarea:not([data-one-line])") && !shiftKey && !isCommand) return event.stopPropagation();
    else if (!event.repeat) {
      if (from.type === "radio" && !from.checked) from.click();
      if (fields.length) press(0);
      if (shiftKey) cell.node.focus(), window.jupyterapp.commands.execute("notebook:move-cursor-down");
    }
    event.preventDefault();
    event.stopPropagation();
  });

  // Take over from the box that stood in while the cell ran: its focus, and what is not yet checked.
  Object.assign(root.dataset, { key: box.key, nth: target.nth });
  if (held?.dataset.call !== root.dataset.call || held.dataset.nth !== root.dataset.nth) return;
  const old = [...held.querySelectorAll("input, textarea, select")], focus = document.activeElement;
  const isSame = held.dataset.key === box.key && old.length === fields.length;
  if (isSame && held.dataset.edited) {
    root.dataset.edited = "true";
    old.forEach(({ value, checked }, at) => Object.assign(fields[at], { value, checked }));
  }
  if (held.contains(focus)) {
    const field = old.includes(focus) && (isSame ? fields[old.indexOf(focus)] : firstField());
    const next = field || buttons.find((each) => each.textContent === focus.textContent);
    next?.focus({ preventScroll: true });
    if (isSame && field && typeof focus.selectionStart === "number")
      field.setSelectionRange(focus.selectionStart, focus.selectionEnd);
    requestAnimationFrame(() => root.scrollIntoView({ block: "nearest" }));
  }
  held.remove();
};
