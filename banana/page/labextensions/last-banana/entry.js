// A JupyterLab extension with nothing to build: JupyterLab asks this object for its plugins.
// It does what is needed before any cell has run.
{
  const here = document.currentScript.src;
  const load = (file) => import(new URL(file, here));

  // Outputs carry cell.js too, but those of a notebook that is not trusted lose their scripts.
  const offerCarryOn = (app) => {
    const src = new URL("cell.js", here);
    const script = Object.assign(document.createElement("script"), { src });
    const cells = new Promise((done) => (script.onload = () => done(bananaCells(app))));
    document.head.append(script);
    const createNew = (panel) => void cells.then(({ watch }) => watch(panel));
    app.docRegistry.addWidgetExtension("Notebook", { createNew });
  };

  (window._JUPYTERLAB ??= {})["last-banana"] = {
    init() {},
    async get() {
      const [saving, phone] = await Promise.all(["saving.js", "phone.js", "keys.js"].map(load));
      return () => [
        { id: "last-banana:saving", autoStart: true, activate: saving.activate },
        { id: "last-banana:phone", autoStart: true, activate: phone.activate },
        { id: "last-banana:carry-on", autoStart: true, activate: offerCarryOn },
      ];
    },
  };
}
