// The slim bar at the top of a page: the course map, progress, the route, and the choice of view.

import { choose, chosen } from "./choices.js";
import { COURSE, GLOSSARY, TEACHERS_PAGE } from "./course.js";
import { button, h, popover, say } from "./dom.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

/** @type {Record<string, string>} */
const TAGS = { coding: "Python", extension: "Extra" };

/** The path of the lesson that was last in front, for the way back from the glossary. */
let lastLesson = "";

/**
 * Open one of the course's notebooks, from the nearest folder that has it.
 * @param {Lesson} lesson @param {string} file @returns {Promise<boolean>}
 */
async function open({ app, panel, kind }, file) {
  const folders = panel.context.path.split("/").slice(0, kind === "teacher" ? -2 : -1);
  for (let depth = folders.length; depth >= 0; depth--) {
    const path = [...folders.slice(0, depth), file].join("/");
    if (await app.serviceManager.contents.get(path, { content: false }).catch(() => null)) {
      await app.commands.execute("docmanager:open", { path });
      return true;
    }
  }
  return false;
}

/** @param {Lesson} lesson @param {HTMLElement} panel */
function drawMap(lesson, panel) {
  const alert = h("p", { role: "alert" });
  /** @param {string} file @param {boolean} isHere @param {...import("./dom.js").Child} words */
  const link = (file, isHere, ...words) => {
    const onclick = async () => {
      if (isHere || (await open(lesson, file))) return panel.hidePopover();
      say(alert, `${file} could not be opened. It may not be in this folder, or the connection may be lost.`);
      alert.scrollIntoView({ block: "nearest" });
    };
    return h("button", { type: "button", "aria-current": isHere && "page", onclick }, ...words);
  };
  panel.classList.add("banana-map");
  for (const part of new Set(COURSE.map((entry) => entry.part))) {
    const rows = COURSE.filter((entry) => entry.part === part).map(({ id, title, file, route, puzzle }) => {
      const words = h("span", {}, h("b", {}, title), TAGS[route] && h("i", {}, TAGS[route]), h("small", {}, puzzle));
      const isHere = lesson.kind === "lesson" && id === lesson.id;
      return h("li", {}, link(file, isHere, h("span", { class: "banana-number" }, id), " ", words));
    });
    panel.append(h("h2", {}, part), h("ol", {}, ...rows));
  }
  panel.append(link(GLOSSARY, false, h("b", {}, "Glossary")));
  panel.append(link(TEACHERS_PAGE, lesson.kind === "teacher", h("b", {}, "For teachers")), alert);
}

/** @param {Lesson} lesson */
function routeList(lesson) {
  const list = h(
    "select",
    { "aria-label": "Your route", onchange: () => choose("route", list.value), hidden: lesson.kind !== "lesson" },
    h("option", { value: "everyone" }, "Maths route"),
    h("option", { value: "coding" }, "Coding route"),
  );
  return list;
}

/** @param {Lesson} lesson */
function themeButton({ app }) {
  const onclick = async () => {
    const theme = document.body.dataset.jpThemeLight === "false" ? "JupyterLab Light" : "JupyterLab Dark";
    if (app.commands.isToggled("apputils:adaptive-theme")) await app.commands.execute("apputils:adaptive-theme");
    await app.commands.execute("apputils:change-theme", { theme });
  };
  return h("button", { type: "button", class: "banana-quiet banana-theme", "aria-label": "Light or dark", title: "Light or dark", onclick });
}

export class Bar {
  #done = h("span");
  #meter = h("progress", { "aria-label": "Your progress" });
  #progress = h("div", { class: "banana-progress" }, this.#meter, this.#done);

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.route = routeList(lesson);
    this.showAll = button("Show all", () => lesson.toggleAll());
    this.back = button("Back to the lesson", () => lesson.app.commands.execute("docmanager:open", { path: lastLesson }));
    const map = lesson.kind !== "homework" && popover("Course map", (panel) => drawMap(lesson, panel));
    const asNotebook = button("Show as notebook", () => choose("view", "notebook"));
    this.node = h(
      "nav",
      { class: "banana-bar", "aria-label": "This page" },
      h("div", { class: "banana-bar-main" }, map, this.back, this.#progress, lesson.slots.bar),
      h("div", { class: "banana-bar-more" }, this.route, this.showAll, asNotebook, themeButton(lesson)),
    );
  }

  /** @param {{done: number, total: number, sitting: string, hasSteps: boolean, showsAll: boolean}} state */
  draw({ done, total, sitting, hasSteps, showsAll }) {
    const { id, kind, panel } = this.lesson;
    const isGlossary = kind === "lesson" && !id;
    if (panel.isVisible && !isGlossary) lastLesson = panel.context.path;
    this.back.hidden = !isGlossary || !lastLesson;
    this.route.value = chosen("route") === "coding" ? "coding" : "everyone";
    this.showAll.hidden = !hasSteps;
    say(this.showAll, showsAll ? "Step by step" : "Show all");
    this.#progress.style.visibility = total ? "" : "hidden";
    Object.assign(this.#meter, { max: total || 1, value: done });
    this.#done.replaceChildren(sitting && h("span", {}, `${sitting} · `), `${done} of ${total}`, h("span", {}, " done"));
  }
}
