// On a narrow screen, the lesson gets the whole width.

const narrow = matchMedia("(max-width: 760px)"); // as in phone.css, and in JupyterLab's own styles

export function activate(app) {
  const href = new URL("phone.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

  const { shell } = app;
  const foldPanels = () => {
    if (narrow.matches && shell.leftCollapsed === false) shell.collapseLeft();
    if (narrow.matches && shell.rightCollapsed === false) shell.collapseRight();
  };
  narrow.addEventListener("change", foldPanels);
  shell.currentChanged?.connect(foldPanels);
  app.commands.commandExecuted.connect((_, { id }) => id === "docmanager:open" && foldPanels());

  // Starting up opens the file list, at a moment that differs with the version and the address.
  app.restored.then(foldPanels);
  shell.layoutModified?.connect(foldPanels);
  const leaveItToTheLearner = () => shell.layoutModified?.disconnect(foldPanels);
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, leaveItToTheLearner, { capture: true, once: true });
  }
}
