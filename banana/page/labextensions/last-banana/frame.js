// Gives the whole window to the page that is in front, in JupyterLab, Notebook 7 and the site alike.
// Whatever holds it fills the window, and lesson.css hides the menus and side bars that are beside those.

import { all } from "./dom.js";
import { jupyter } from "./jupyter.js";

/** @typedef {import("./jupyter.js").Panel} Panel */

const COMINGS_AND_GOINGS = ["after-attach", "after-detach", "after-show", "after-hide"];

/** @type {Set<Panel>} */
const panels = new Set();
/** @type {any[]} the page in front, and the widgets that hold it */
let framed = [];

/** @param {import("./jupyter.js").App} app */
export function reframe({ shell }) {
  const pages = [...panels].filter((panel) => panel.isVisible && panel.hasClass("banana-page"));
  // With two side by side, it is the one that was used last.
  const front = shell.currentWidget?.isVisible ? pages.find((each) => each === shell.currentWidget) : pages[0];
  /** @type {HTMLElement[]} */
  const holders = [];
  for (let node = front?.node; node && node !== document.body; node = node.parentElement) holders.push(node);
  for (const node of all(document, ".banana-frames")) node.classList.toggle("banana-frames", holders.includes(node));
  for (const node of holders) node.classList.add("banana-frames");
  // What has been let go must measure itself again.
  if (!front) for (const widget of framed) widget.update();
  framed = [];
  for (let widget = front; widget; widget = widget.parent) framed.unshift(widget);
}

/** @param {import("./jupyter.js").App} app @param {Panel} panel @param {() => void} onShow */
export function frame(app, panel, onShow) {
  panels.add(panel);
  panel.disposed.connect(() => panels.delete(panel));
  app.shell.currentChanged?.connect(() => reframe(app), panel);
  jupyter.MessageLoop.installMessageHook(panel, (/** @type {unknown} */ _, /** @type {{type: string}} */ { type }) => {
    if (!COMINGS_AND_GOINGS.includes(type)) return true;
    queueMicrotask(() => {
      reframe(app);
      if (panel.isVisible) onShow();
    });
    return true;
  });
}
