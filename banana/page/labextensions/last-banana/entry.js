// A JupyterLab extension with nothing to build: JupyterLab asks this object for its plugins.
// It does what is needed before any cell has run.
{
  const here = document.currentScript.src;
  const load = (file) => import(new URL(file, here));

  (window._JUPYTERLAB ??= {})["last-banana"] = {
    init() {},
    async get() {
      const [saving, phone] = await Promise.all(["saving.js", "phone.js", "keys.js"].map(load));
      return () => [
        { id: "last-banana:saving", autoStart: true, activate: saving.activate },
        { id: "last-banana:phone", autoStart: true, activate: phone.activate },
      ];
    },
  };
}
