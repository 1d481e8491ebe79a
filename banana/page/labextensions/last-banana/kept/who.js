// Asking who is working, before anyone's work is shown.

import { button, h } from "../dom.js";
import { isShared } from "./place.js";
import * as store from "./store.js";
import { newId } from "./work.js";

/**
 * Cover the page until one of these is pressed.
 * @template T
 * @param {string} title
 * @param {{label: string, note?: string, value: T, isMain?: boolean}[]} choices
 * @param {...import("../dom.js").Child} below
 * @returns {Promise<T>}
 */
export function ask(title, choices, ...below) {
  return new Promise((answer) => {
    const rows = choices.map(({ label, note, value, isMain }, place) => {
      const choose = () => {
        dialog.remove();
        answer(value);
      };
      const press = button(label, choose, isMain ? "main" : "quiet");
      const id = `banana-choice-${place}`;
      if (note) press.setAttribute("aria-describedby", id);
      return h("li", {}, press, note && h("small", { id }, note));
    });
    // The heading takes the focus, so that a stray Enter chooses nobody.
    const heading = h("h2", { tabindex: -1, autofocus: true }, title);
    const dialog = h(
      "dialog",
      { class: "banana-ask", "aria-label": title, onclose: () => dialog.isConnected && dialog.showModal() },
      heading,
      h("ul", {}, ...rows),
      ...below,
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** Such as "Lessons 01, 04 and a homework". @param {string[]} notebooks their keys */
export function described(notebooks) {
  const homeworks = notebooks.filter((key) => key.startsWith("homework "));
  const lessons = [...new Set(notebooks.filter((key) => !homeworks.includes(key)).map((key) => key.slice(0, 2)))];
  const parts = [...lessons];
  if (lessons.length) parts[0] = `${lessons.length > 1 ? "Lessons" : "Lesson"} ${parts[0]}`;
  if (homeworks.length) parts.push(homeworks.length > 1 ? `${homeworks.length} homeworks` : "1 homework");
  return new Intl.ListFormat("en-GB").format(parts);
}

/** Offer everyone who has work in this browser, and a fresh start. */
export async function chooseLearner() {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const known = store.learners().map(({ id, name, time, notebooks }) => ({
    label: name ? `Carry on as ${name}` : "Carry on",
    note: `${name ? "" : "No name given. "}${described(notebooks)}, ${when.format(time)}`,
    value: id,
    isMain: true,
  }));
  const fresh = { label: "Start fresh", note: "For someone else. Nobody's work is erased.", value: newId() };
  const isOwn = h("input", { type: "checkbox" });
  const own = isShared && h("label", {}, isOwn, "Only I use this computer, so do not ask again");
  const learner = known.length ? await ask("Who is working?", [...known, fresh], own) : fresh.value;
  store.setOwner(isOwn.checked ? learner : null);
  store.setCurrent(learner);
  return learner;
}

/** @type {Promise<string> | null} several notebooks may open at once */
let asking = null;

/**
 * The learner at this tab. They are asked if that is not known.
 * @param {{isInDoubt?: boolean}} [options]
 */
export async function whoIsWorking({ isInDoubt = false } = {}) {
  const current = store.current();
  if (current && !asking && !isInDoubt) return current;
  return (asking ??= chooseLearner().finally(() => (asking = null)));
}
