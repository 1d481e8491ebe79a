// My work, in the bar and at the end of a lesson. This add-on also starts the notebook's keeper.

import { plainCall } from "../calls.js";
import { button, h, popover, say } from "../dom.js";
import { renew } from "./copies.js";
import { Refusal, bringBack, changeTo, folderOf, readBrought, removeWork, saveMyWork } from "./files.js";
import { Keeper, keepers } from "./keeper.js";
import { account, isBinder, isShared, isSite, isSource } from "./place.js";
import * as store from "./store.js";
import { ask, chooseLearner } from "./who.js";

const WHERE = isBinder
  ? "Binder keeps nothing. This browser keeps a copy of your work, but that can vanish, so save the file as well."
  : isSite
    ? "Your work is kept in this browser. That can vanish, so save the file now and then."
    : "Your work is saved in your folder as you go. Save the file to take it to another computer.";

/** @param {import("../lesson.js").Lesson} lesson */
export async function attach(lesson) {
  const { context } = lesson.panel;
  const isSecondView = [...keepers].some((each) => each.context === context);
  if (isSecondView || context.contentsModel?.writable === false || isSource(context.path)) return;
  if (!lesson.id) return renew(context);
  const keeper = new Keeper(lesson);
  lesson.slots.bar.append(popover("My work", (panel) => fill(keeper, panel)));
  if (!account) lesson.slots.end.append(h("div", { class: "banana-keep" }, h("p", {}, WHERE), ...saver(keeper, "main")));
  if (isBinder) offerAfterEachSitting(keeper);
  takeDrops(keeper);

  const full = h("div", { class: "banana-keep-notice", role: "alert" });
  full.append("This browser cannot keep your work. Save it as a file before you leave.", ...saver(keeper));
  keeper.addEventListener("change", () => {
    if (keeper.isKept || !isShared) full.remove();
    else if (!full.parentNode) lesson.slots.notice.append(full);
  });
  await keeper.settle();
}

/**
 * A button that saves the file, and a place for what it says.
 * @param {Keeper} keeper
 * @param {"main" | "quiet"} [look]
 */
export function saver(keeper, look) {
  const said = h("p", { role: "status" });
  return [button("Save my work", async () => say(said, await saveMyWork(keeper)), look), said];
}

/** A class stops there, and Binder will be gone by the next sitting. @param {Keeper} keeper */
function offerAfterEachSitting(keeper) {
  const { lesson } = keeper;
  const offer = h("div", { class: "banana-keep-notice" }, "Stopping here? Binder keeps nothing.", ...saver(keeper));
  lesson.addEventListener("draw", () => {
    const [step, next] = lesson.steps.slice(lesson.at);
    if (!next || !step.sitting || next.sitting === step.sitting) offer.remove();
    else if (!offer.parentNode) lesson.slots.notice.append(offer);
  });
}

/** Say something above the page in front, until it is closed. @param {string} words */
export function tell(words) {
  const keeper = [...keepers].findLast(({ lesson }) => lesson.panel.isVisible);
  if (!keeper) return void ask(words, [{ label: "OK", value: null }]);
  const notice = h("div", { class: "banana-keep-notice banana-told", role: "status" }, words);
  notice.append(button("OK", () => notice.remove()));
  keeper.lesson.slots.notice.querySelector(".banana-told")?.remove();
  keeper.lesson.slots.notice.append(notice);
}

/** @param {Keeper} here @param {Iterable<File>} files */
async function bringFiles(here, files) {
  const { app } = here.lesson;
  const said = [];
  for (const file of files) {
    try {
      const from = { name: file.name, folder: folderOf(here.context.path), here };
      said.push(await bringBack(app, await readBrought(file), from));
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      said.push(error instanceof Refusal ? error.message : `${file.name} did not all come back. Try it again.`);
    }
  }
  tell(said.join(" "));
}

/** A file of work may be dropped anywhere on the page. @param {Keeper} keeper */
function takeDrops(keeper) {
  const { node } = keeper.lesson.panel;
  node.addEventListener("dragover", (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  /** @param {DragEvent} event */
  const drop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const isWork = files.some(({ name }) => /\.(ipynb|json)$/i.test(name));
    if (!isWork && !(files.length && keeper.lesson.isPage)) return; // a picture, for a text cell
    event.preventDefault();
    event.stopPropagation();
    bringFiles(keeper, files);
  };
  node.addEventListener("drop", drop, { capture: true });
}

/** @param {Keeper} keeper @param {HTMLElement} panel */
function fill(keeper, panel) {
  /** @param {() => unknown} act */
  const closing = (act) => () => {
    panel.hidePopover();
    act();
  };
  const onchange = closing(() => bringFiles(keeper, [...(picker.files ?? [])]));
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange });
  const name = keeper.work().name || store.learnerOf(keeper.learner).name;
  panel.classList.add("banana-keep");
  panel.append(
    h("h2", {}, name ? `The work of ${name}` : "My work"),
    h("p", {}, WHERE),
    ...saver(keeper, "main"),
    button("Bring back my work", () => picker.click()),
    picker,
    h("p", {}, "Choose that file, or a lesson that you downloaded. It is added to what is here."),
    ...otherVersions(keeper, closing),
    h("hr"),
    ...(isShared ? [button("Someone else's turn", closing(async () => changeTo(await chooseLearner())))] : []),
    button("Remove my work", closing(() => askToRemove(keeper))),
  );
}

/** What a cell's work looks like to the learner. @param {string} source */
function shown(source) {
  const call = plainCall(source);
  const answer = call && !call.name.startsWith("explore.") && call.args.at(-1);
  return typeof answer === "string" ? answer : source;
}

/**
 * Where two lots of work differed, the version that is not showing can be swapped in.
 * @param {Keeper} keeper
 * @param {(act: () => unknown) => () => void} closing
 */
function otherVersions(keeper, closing) {
  const work = keeper.work();
  const rows = work.pieces.flatMap((piece) =>
    (piece.others ?? []).map((other, _, others) => {
      const swapped = { ...piece, source: other, others: [piece.source, ...others.filter((each) => each !== other)] };
      const use = () => {
        keeper.show({ ...work, pieces: [swapped] });
        const cell = keeper.lesson.cells.find((each) => each.model.sharedModel.getSource() === other);
        if (cell) keeper.lesson.goTo(cell);
      };
      return h(
        "li",
        {},
        piece.asked && h("small", {}, piece.asked.replace(/<[^>]*>|[*`]/g, "").slice(0, 140)),
        h("p", {}, "Showing: ", h("code", {}, shown(piece.source))),
        h("p", {}, "Also kept: ", h("code", {}, shown(other))),
        button("Swap them", closing(use)),
      );
    }),
  );
  return rows.length ? [h("h3", {}, "Two versions"), h("ul", {}, ...rows)] : [];
}

/** @param {Keeper} keeper */
async function askToRemove(keeper) {
  const note = isShared ? "For every lesson and homework. This cannot be undone." : "Your folder keeps its files.";
  const choices = [
    { label: "Keep it", value: false, isMain: true },
    { label: "Remove it", note, value: true },
  ];
  const first = h("div", { class: "banana-keep" }, h("p", {}, "To use it again, save the file first."), ...saver(keeper));
  if (!(await ask("Remove your work from this browser?", choices, first))) return;
  await removeWork(keeper);
  tell("Your work has been removed from this browser.");
}
