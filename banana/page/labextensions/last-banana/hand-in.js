// Hand in, in the bar and at the end of the page: a code that is already copied, the same as a
// small file, and the teacher's form with the code in it.

import { button, h, popover, say } from "./dom.js";
import { codeOf } from "./hand-in-code.js";
import { sourceOf } from "./jupyter.js";
import { readCopy } from "./kept/copies.js";
import { download } from "./kept/files.js";
import { questionIn } from "./questions.js";

/** @typedef {import("./lesson.js").Lesson} Lesson */

const LABEL = "Your hand-in code";
const LONGEST_FORM_LINK = 8000; // Google Forms is reported to refuse a longer one

/** The teacher's pre-filled link. It may be a stranger's, so only a web address counts. @param {Lesson} lesson */
function formOf({ panel }) {
  try {
    const form = new URL(panel.context.model.getMetadata("banana").form);
    return /^https?:$/.test(form.protocol) ? form : null;
  } catch {
    return null;
  }
}

/** @param {URL} form @param {{CODE: string, NAME: string}} answers */
function filledIn(form, answers) {
  const filled = new URL(form);
  const put = (/** @type {string} */ _, /** @type {keyof answers} */ word) => `=${encodeURIComponent(answers[word])}`;
  filled.search = form.search.replace(/=(CODE|NAME)(?=&|$)/g, put);
  return filled.href;
}

/** Whether it worked. A page that is not served by HTTPS has only the older way. @param {HTMLTextAreaElement} field */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

/** @param {Lesson} lesson @param {import("./kept/work.js").Work} work */
function whatIsMissing({ kind, cells }, { name, pieces }) {
  if (!name) return "You have not typed your name. Type it near the top of the page, and hand in again.";
  const blank = cells.filter((cell) => questionIn(cell) && !pieces.some(({ source }) => source === sourceOf(cell))).length;
  if (kind !== "homework" || !blank) return "";
  return `${blank > 1 ? `${blank} questions have` : "1 question has"} no answer yet. You can hand in again later.`;
}

/** @param {Lesson} lesson @param {HTMLElement} panel @param {URL | null} form */
async function offer(lesson, panel, form) {
  const { model, path } = lesson.panel.context;
  const copy = await readCopy(model.toJSON(), path);
  if (!copy) return;
  const { name } = copy.work;
  const code = await codeOf(copy);
  const field = h("textarea", { "aria-label": LABEL, readonly: true, rows: 3, onclick: () => field.select() }, code);
  const status = h("p", { role: "status" });
  const missing = whatIsMissing(lesson, copy.work);
  const where = form ? "It is for your teacher's form." : "Paste it where your teacher asked.";
  const copyIt = async () => say(status, (await copyFrom(field)) ? `Copied. ${where}` : `Copy all of it. ${where}`);
  const file = `${["hand-in", ...(name.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.txt`;

  const filled = form ? filledIn(form, { CODE: code, NAME: name }) : "";
  const fits = filled.length <= LONGEST_FORM_LINK;
  const href = form && !fits ? filledIn(form, { CODE: "", NAME: name }) : filled;
  const link = form && h("a", { href, target: "_blank", rel: "noopener noreferrer" }, `Open the form at ${form.host}`);
  const then = fits ? ", and send it from there." : ". Your code is too long to be filled in, so paste it there.";
  panel.replaceChildren(
    h(
      "div",
      { class: "banana-hand-in" },
      missing && h("p", { role: "alert" }, missing),
      h("b", {}, LABEL),
      field,
      status,
      link && h("p", {}, link, then),
      button("Copy again", copyIt),
      button("Save as a file", () => download(file, `${code}\n`)),
    ),
  );
  await copyIt();
  if (name) link?.click();
}

/** @param {Lesson} lesson */
export function attach(lesson) {
  if (!lesson.id) return;
  const form = formOf(lesson);
  const opener = popover("Hand in", (panel) => offer(lesson, panel, form));
  lesson.slots.bar.append(opener);
  if (lesson.kind !== "homework") return;

  const goesTo = form ? `Hand in opens a form at ${form.host}, with your name and answers in it.` : "";
  const press = button("Hand it in", () => opener.querySelector("button")?.click(), "main");
  lesson.slots.end.prepend(h("div", {}, goesTo && h("p", {}, goesTo), press));
  if (!form) return;
  const notice = h("div", { class: "banana-keep-notice" }, goesTo);
  notice.append(button("OK", () => notice.remove()));
  lesson.slots.notice.append(notice);
}
