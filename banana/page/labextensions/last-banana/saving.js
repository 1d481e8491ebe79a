// Save soon after each change, one save at a time, and download what is on the page.
//
// JupyterLab starts a save without waiting for the one before. The second finds the first's
// writing on disk, takes it for someone else's, and offers to throw the learner's work away.

const PAUSE = 2000; // milliseconds from a change to its save

const open = new Set();
let hasDownloads = false;

export function attach({ app, panel }) {
  const { context } = panel;
  if (open.has(context)) return; // a second view of the same file
  open.add(context);
  context.disposed.connect(() => open.delete(context));
  saveInTurn(context);
  saveAfterChanges(app, panel, context);
  if (hasDownloads) return;
  hasDownloads = true;

  // JupyterLab's own commands fetch the file as it was last saved, and need the server.
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (command, args) => {
    const context = app.shell.currentWidget?.context;
    if (command === "docmanager:download" && open.has(context)) {
      return Promise.resolve(download(context));
    }
    if (command === "filebrowser:download") {
      const unsaved = [...open].filter(({ model }) => model.dirty);
      return Promise.all(unsaved.map((each) => each.save())).then(() => execute(command, args));
    }
    return execute(command, args);
  };
}

function saveInTurn(context) {
  const save = context.save.bind(context);
  let running = Promise.resolve();
  let waiting = null; // all who ask during one save share the next
  let hasChanged = false;
  context.model.contentChanged.connect(() => (hasChanged = true));

  async function next() {
    [running, waiting, hasChanged] = [waiting, null, false];
    if (context.isDisposed) return;
    await save();
    // JupyterLab 4.4 counts what was typed during a save as saved.
    if (hasChanged && !context.isDisposed) context.model.dirty = true;
  }
  context.save = () => (waiting ??= running.then(next, next));
}

function saveAfterChanges(app, widget, context) {
  const warning = notSaved(context);
  let isDue = false;
  const isWanted = () =>
    !context.isDisposed && context.canSave && context.model.dirty &&
    app.commands.isToggled("docmanager:toggle-autosave");

  // Each failure opens a dialog, so after one, trying again is left to Save and to JupyterLab.
  async function saveSoon() {
    if (isDue || warning.parentNode) return;
    isDue = true;
    await new Promise((done) => setTimeout(done, PAUSE));
    if (isWanted()) await context.save().catch(() => widget.node.append(warning));
    isDue = false;
    if (isWanted()) saveSoon();
  }

  context.model.contentChanged.connect(saveSoon);
  context.saveState.connect((_, state) => {
    if (state !== "completed") return;
    warning.remove();
    saveSoon();
  });
}

// JupyterLab's own notices fetch their code when first shown, so they fail once the server has gone.
function notSaved(context) {
  const [bar, button] = ["div", "button"].map((tag) => document.createElement(tag));
  Object.assign(button, { textContent: "Download", onclick: () => download(context) });
  button.style.cssText = "font: inherit; font-weight: 600; min-height: 44px; padding: 0 16px";
  bar.style.cssText = `position: absolute; z-index: 11; inset: 36px 0 auto; padding: 6px 12px;
    display: flex; gap: 16px; align-items: center; justify-content: center;
    font-size: 15px; color: #000; background: #FFD9C2`;
  bar.setAttribute("role", "alert");
  bar.append("Your latest work is not saved. Download it before you close this page.", button);
  return bar;
}

function download(context) {
  const link = document.createElement("a");
  const file = new Blob([context.model.toString()], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(file);
  link.download = context.localPath.split("/").pop();
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
