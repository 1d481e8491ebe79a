// On a narrow screen, the lesson gets the whole width.

const narrow = matchMedia("(max-width: 760px)"); // as in phone.css, and in JupyterLab's own styles

export function activate(app) {
  const href = new URL("phone.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

  const foldPanels = () => {
    if (!narrow.matches) return;
    app.shell.collapseLeft?.();
    app.shell.collapseRight?.();
  };
  app.restored.then(foldPanels);
  narrow.addEventListener("change", foldPanels);
  app.commands.commandExecuted.connect((_, { id, result }) => {
    if (id === "docmanager:open" || id === "filebrowser:open-path") result.then(foldPanels);
  });
  app.shell.currentChanged?.connect(foldPanels);
}
