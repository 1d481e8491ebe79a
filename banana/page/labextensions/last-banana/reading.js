// Two buttons for the bar: one makes the text larger, and one reads a step aloud.

import { choices, choose, chosen } from "./choices.js";
import { button, h } from "./dom.js";
import { sentencesIn } from "./speech.js";

/**
 * @typedef {import("./lesson.js").Lesson} Lesson
 * @typedef {import("./steps.js").Step} Step
 * @typedef {{cells: Step["cells"], at: number, speeches: SpeechSynthesisUtterance[]}} Reading
 */

const SIZES = ["1", "1.2", "1.45"];
const VOICES_WAIT = 1500; // milliseconds, as a browser lists its voices only some time after it is asked
const NO_VOICE =
  "This device has no English voice of its own, so the page cannot be read aloud. Voices that use the internet " +
  "are never used. You may be able to add a voice in the device's speech settings.";

/** @param {HTMLElement} control @param {string} name */
function label(control, name) {
  control.title = control.ariaLabel = name;
}

/** @param {Lesson} lesson */
function sizeButton({ panel }) {
  const size = () => Math.max(SIZES.indexOf(chosen("size") ?? ""), 0);
  const onclick = () => {
    // What was being read stays in its place.
    const top = panel.content.widgets.find((/** @type {any} */ { node }) => node.getBoundingClientRect().bottom > 100)?.node;
    const before = top?.getBoundingClientRect().top;
    choose("size", SIZES[(size() + 1) % SIZES.length]);
    if (top) panel.content.outerNode.scrollBy(0, top.getBoundingClientRect().top - before);
  };
  const control = h("button", { type: "button", class: "banana-quiet banana-size", onclick });
  const draw = () => {
    panel.node.style.setProperty("--size", SIZES[size()]);
    label(control, size() === SIZES.length - 1 ? "Normal text" : "Larger text");
  };
  choices.addEventListener("change", draw);
  panel.disposed.connect(() => choices.removeEventListener("change", draw));
  draw();
  return control;
}

/** An English voice that sends the words nowhere. */
async function localVoice() {
  if (!window.speechSynthesis) return undefined;
  const find = () => {
    const voices = speechSynthesis.getVoices().filter(({ localService, lang }) => localService && /^en\b|^en_/i.test(lang));
    return voices.find((voice) => voice.default) ?? voices.find(({ lang }) => /GB/i.test(lang)) ?? voices[0];
  };
  if (!find()) {
    await new Promise((done) => {
      speechSynthesis.addEventListener("voiceschanged", done, { once: true });
      setTimeout(done, VOICES_WAIT);
    });
  }
  return find();
}

/** The step that was last touched, if it is on the screen, or else the one in the middle. @param {Step[]} steps @param {Node | null} touched */
function stepInView(steps, touched) {
  const boxesOf = (/** @type {Step} */ { cells }) => cells.map(({ node }) => node.getBoundingClientRect());
  const onScreen = steps.filter((step) => boxesOf(step).some(({ top, bottom }) => bottom > 100 && top < innerHeight));
  return (
    onScreen.find(({ cells }) => cells.some(({ node }) => node.contains(touched))) ??
    onScreen.find((step) => boxesOf(step).some(({ bottom }) => bottom > innerHeight / 2)) ??
    onScreen.at(-1)
  );
}

/** @param {Lesson} lesson */
function aloudButton(lesson) {
  const { panel } = lesson;
  const control = h("button", { type: "button", class: "banana-quiet banana-aloud", onclick: () => (reading ? stop() : read()) });
  /** @type {HTMLElement} */
  const notice = h("div", { class: "banana-keep-notice", role: "alert" }, NO_VOICE, button("OK", () => notice.remove()));
  /** @type {Reading | null} */
  let reading = null;
  /** @type {Node | null} */
  let touched = null;

  /** @param {Reading | null} now */
  function show(now) {
    for (const cell of reading?.cells ?? []) cell.removeClass("banana-spoken");
    for (const cell of now?.cells ?? []) cell.addClass("banana-spoken");
    reading = now;
    control.classList.toggle("banana-speaking", !!now);
    label(control, now ? "Stop reading" : "Read aloud");
  }

  function stop() {
    if (!reading) return;
    show(null);
    speechSynthesis.cancel();
  }

  async function read() {
    const voice = await localVoice();
    if (!voice) return lesson.slots.notice.append(notice);
    const cells = stepInView(lesson.steps, touched)?.cells ?? [];
    const speeches = cells.flatMap(({ node }) => sentencesIn(node)).map((words) => new SpeechSynthesisUtterance(words));
    if (!speeches.length) return;
    speechSynthesis.cancel();
    show({ cells, at: lesson.at, speeches });
    for (const speech of speeches) {
      const end = () => reading?.speeches === speeches && stop();
      Object.assign(speech, { voice, lang: voice.lang, onerror: end, onend: speech === speeches.at(-1) ? end : null });
      speechSynthesis.speak(speech);
    }
  }

  const touch = (/** @type {Event} */ { target }) => (touched = /** @type {Node} */ (target));
  for (const kind of ["pointerdown", "focusin"]) panel.content.viewportNode.addEventListener(kind, touch);
  lesson.addEventListener("draw", () => reading?.at !== lesson.at && stop());
  lesson.app.shell.currentChanged?.connect(stop, panel);
  panel.disposed.connect(stop);
  addEventListener("pagehide", stop);
  show(null);
  return control;
}

/** @param {Lesson} lesson */
export function attach(lesson) {
  lesson.slots.bar.append(aloudButton(lesson), sizeButton(lesson));
}
