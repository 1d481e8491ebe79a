// Save soon after each change, one save at a time, and download what is on the page.
//
// JupyterLab starts a save without waiting for the one before. The second finds the first's
// writing on disk, takes it for someone else's, and offers to throw the learner's work away.

const PAUSE = 2000; // milliseconds from a change to its save
const DOWNLOAD = "last-banana:download";

export function activate(app) {
  const open = new Set();
  for (const kind of ["Notebook", "Editor"]) {
    app.docRegistry.addWidgetExtension(kind, {
      createNew(_widget, context) {
        if (open.has(context)) return; // a second view of the same file
        open.add(context);
        context.disposed.connect(() => open.delete(context));
        saveInTurn(context);
        context.ready.then(() => saveAfterChanges(app, context));
      },
    });
  }

  app.commands.addCommand(DOWNLOAD, {
    execute: ({ path }) => [...open].filter((context) => context.path === path).forEach(download),
  });

  // JupyterLab's own commands fetch the file as it was last saved, and need the server.
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (command, args) => {
    const context = app.shell.currentWidget?.context;
    if (command === "docmanager:download" && open.has(context)) {
      return execute(DOWNLOAD, { path: context.path });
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

function saveAfterChanges(app, context) {
  let isDue = false;
  let warning = null;
  const isWanted = () =>
    !context.isDisposed && context.canSave && context.model.dirty &&
    app.commands.isToggled("docmanager:toggle-autosave");

  // Each failure opens a dialog, so after one, trying again is left to Save and to JupyterLab.
  async function saveSoon() {
    if (isDue || warning) return;
    isDue = true;
    await new Promise((done) => setTimeout(done, PAUSE));
    if (isWanted()) await context.save().catch(warn);
    isDue = false;
    if (isWanted()) saveSoon();
  }

  function warn() {
    const message = `${context.localPath} is not saved. Download it before you close this page.`;
    const actions = [{ label: "Download", commandId: DOWNLOAD, args: { path: context.path } }];
    const options = { autoClose: false, actions };
    warning = app.commands.execute("apputils:notify", { message, type: "warning", options });
  }

  function stopWarning() {
    warning?.then((id) => app.commands.execute("apputils:dismiss-notification", { id }));
    warning = null;
  }

  context.model.contentChanged.connect(saveSoon);
  context.disposed.connect(stopWarning);
  context.saveState.connect((_, state) => {
    if (state !== "completed") return;
    stopWarning();
    saveSoon();
  });
}

function download(context) {
  const link = document.createElement("a");
  const file = new Blob([context.model.toString()], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(file);
  link.download = context.localPath.split("/").pop();
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
