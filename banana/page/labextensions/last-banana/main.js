// The extension's one plugin. It draws the course's outputs wherever they are, and makes a page
// of each notebook that is the course's own. It leaves the rest of any other notebook alone.

import { kindOf, loadCourse } from "./course.js";
import { addStyle } from "./dom.js";
import * as glossary from "./glossary.js";
import * as handIn from "./hand-in.js";
import { jupyter } from "./jupyter.js";
import * as books from "./kept/books.js";
import * as myWork from "./kept/my-work.js";
import { watchUploads } from "./kept/uploads.js";
import { guardKeys } from "./keys.js";
import { Lesson } from "./lesson.js";
import { follow, takeLink } from "./link.js";
import { rendererFactory } from "./outputs.js";
import * as projector from "./projector.js";
import * as reading from "./reading.js";
import * as saving from "./saving.js";
import { finishWidgets, keepInCells } from "./widgets.js";

/**
 * Each is attached to each of the course's notebooks, in turn, before the notebook runs itself.
 * @type {{attach: (lesson: Lesson) => unknown}[]}
 */
const ADD_ONS = [saving, books, myWork, handIn, reading, glossary, projector];

const STYLES = ["look.css", "box.css", "parts.css", "widgets.css", "lesson.css", "bar.css", "reading.css", "hand-in.css", "kept/kept.css"];

/** @param {import("./jupyter.js").App} app @param {import("./jupyter.js").Panel} panel */
async function makePage(app, panel) {
  await panel.context.ready;
  if (panel.isDisposed || !kindOf(panel.context.model, panel.context.path)) return;
  const lesson = new Lesson(app, panel);
  for (const addOn of ADD_ONS) {
    try {
      await addOn.attach(lesson);
    } catch (error) {
      console.error(error); // the lesson must still open
    }
  }
  lesson.start();
}

/** @param {(name: string) => Promise<any>} fromJupyter */
export async function plugins(fromJupyter) {
  const link = takeLink();
  for (const file of STYLES) addStyle(new URL(file, import.meta.url));
  const [{ Widget }, { MessageLoop }, { NotebookActions }, { IRenderMimeRegistry }, services, files] = await Promise.all([
    fromJupyter("@lumino/widgets"),
    fromJupyter("@lumino/messaging"),
    fromJupyter("@jupyterlab/notebook"),
    fromJupyter("@jupyterlab/rendermime"),
    fromJupyter("@jupyterlab/services"),
    fromJupyter("@jupyterlab/filebrowser"),
    loadCourse(),
    glossary.loadGlossary(),
  ]);
  Object.assign(jupyter, { Widget, MessageLoop, NotebookActions });
  Object.assign(jupyter, { ServerConnection: services.ServerConnection, FileBrowserModel: files.FileBrowserModel });

  /** @param {import("./jupyter.js").App} app @param {any} rendermime */
  function activate(app, rendermime) {
    rendermime.addFactory(rendererFactory(), 0);
    guardKeys();
    finishWidgets();
    watchUploads(app);
    saving.downloadTheLatest(app);
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(/** @type {import("./jupyter.js").Panel} */ panel) {
        keepInCells(panel);
        makePage(app, panel);
      },
    });
    if (link) follow(app, link, (panel) => makePage(app, panel));
  }
  return [{ id: "last-banana:page", autoStart: true, requires: [IRenderMimeRegistry], activate }];
}
