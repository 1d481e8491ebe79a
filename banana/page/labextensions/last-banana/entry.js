// A JupyterLab extension with nothing to build: JupyterLab asks this object for its plugins.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const main = import(new URL("main.js", here).href);
  /** @type {Record<string, any>} JupyterLab's own modules, by name and version */
  let shared;
  /** @param {string} name */
  const fromJupyter = async (name) => (await Object.values(shared[name])[0].get())();

  const extensions = (/** @type {any} */ (window)._JUPYTERLAB ??= {});
  extensions["last-banana"] = {
    /** @param {Record<string, any>} scope */
    init(scope) {
      shared = scope;
    },
    async get() {
      const plugins = await (await main).plugins(fromJupyter);
      return () => plugins;
    },
  };
}
