// A homework's Hand in button, in the bar and at the end of the page.

import { button, h, popover } from "./dom.js";
import { download } from "./kept/files.js";

/** @param {import("./lesson.js").Lesson} lesson */
export function attach({ kind, panel: { context }, slots }) {
  if (kind !== "homework") return;
  const save = () => download(context.localPath.split("/").at(-1), context.model.toString());
  const offer = () => [
    h("p", {}, "Download this homework, and hand in that file as your teacher asked."),
    button("Download my homework", save, "main"),
  ];
  slots.bar.append(popover("Hand in", (panel) => panel.append(...offer())));
  slots.end.prepend(h("div", {}, ...offer()));
}
