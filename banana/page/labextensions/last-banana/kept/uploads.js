// Files that come in by JupyterLab's own upload button, or are dropped on its list of files.

import { jupyter } from "../jupyter.js";
import { copyAt } from "./copies.js";
import { bringBack, pathIn, readBrought } from "./files.js";
import { keepers } from "./keeper.js";
import { tell } from "./my-work.js";
import { isSite, isSource } from "./place.js";
import { adaptToTheSite } from "./site.js";

/** @param {import("../jupyter.js").App} app */
export function watchUploads(app) {
  joinInPlaceOfOverwriting(app);
  if (isSite) adaptToTheSite(app);
}

/**
 * A learner's work is brought back where JupyterLab would offer to overwrite a lesson or homework
 * with it. So is the file that My work saves. Any other upload is JupyterLab's.
 * @param {import("../jupyter.js").App} app
 */
function joinInPlaceOfOverwriting(app) {
  const { prototype } = jupyter.FileBrowserModel;
  const { upload } = prototype;
  /** @param {File} file @param {string} [within] a folder below the one that is listed */
  prototype.upload = async function (file, within) {
    const folder = within ? pathIn(this.path, within) : this.path;
    const open = [...keepers];
    const unnumbered = pathIn(folder, file.name.replace(/ ?\(\d+\)(?=\.ipynb$)/, "")); // as downloads are numbered
    const path = open.some(({ context }) => context.path === unnumbered) ? unnumbered : pathIn(folder, file.name);
    const mayBeWork = /\.json$/i.test(path) || (/\.ipynb$/i.test(path) && (await copyAt(app, path)));
    const brought = mayBeWork && !isSource(path) && (await readBrought(file).catch(() => null));
    if (!brought) return upload.call(this, file, within);
    const here =
      open.find(({ context }) => context.path === path) ??
      (brought.copy ? undefined : open.find(({ lesson }) => lesson.panel === app.shell.currentWidget));
    tell(await bringBack(app, brought, { name: file.name, folder, here }).catch((error) => error.message));
    return app.serviceManager.contents.get(brought.copy ? path : folder, { content: false });
  };
}
