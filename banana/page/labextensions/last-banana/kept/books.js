// Binder forgets its files, so on a teacher's own computer each class book is also kept in the
// browser. A book is too big for localStorage, where it would crowd out learners' work.

import { button, h } from "../dom.js";
import { isBinder } from "./place.js";

/**
 * @typedef {{name: string, base64: string, time: number}} Copy
 * @typedef {import("../lesson.js").Lesson} Lesson
 */

const DATABASE = "last-banana-books-1"; // the 1 is the format
const IS_OWN = `${DATABASE}/own-computer`;
const PAUSE = 3000; // milliseconds between looks at the folder

/**
 * @template T
 * @param {(books: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function inBrowser(ask) {
  return new Promise((done, fail) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore("books", { keyPath: "name" });
    opening.onerror = () => fail(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("books", "readwrite");
      const request = ask(transaction.objectStore("books"));
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => fail(transaction.error);
      opening.result.close();
    };
  });
}

/** The folder of books on the server. */
class Folder {
  /** @param {Lesson} lesson */
  constructor({ app, panel }) {
    this.contents = app.serviceManager.contents;
    this.path = panel.context.path.replace(/[^/]*$/, "classes");
    /** @type {Map<string, string>} the state of each book that the browser has */
    this.kept = new Map();
  }

  /** When each book was last changed. One that is being written is left out. */
  async books() {
    /** @type {{name: string, last_modified: string}[]} */
    const files = await this.contents.get(this.path, { content: true }).then((/** @type {any} */ found) => found.content, () => []);
    const isWhole = (/** @type {string} */ name) => !files.some((file) => file.name === `${name}-journal`);
    const books = files.filter(({ name }) => name.endsWith(".sqlite") && isWhole(name));
    return new Map(books.map((file) => [file.name, file.last_modified]));
  }

  /** @param {string} name @returns {Promise<string>} */
  async read(name) {
    return (await this.contents.get(`${this.path}/${name}`, { type: "file", format: "base64", content: true })).content;
  }

  /** Nothing is overwritten: where the browser has the later of two, both are left to choose from. */
  async bringBack() {
    const here = await this.books();
    for (const { name, base64, time } of /** @type {Copy[]} */ (await inBrowser((books) => books.getAll()))) {
      const changed = here.get(name);
      if (changed && (time <= Date.parse(changed) || (await this.read(name)) === base64)) continue;
      const path = `${this.path}/${changed ? name.replace(".sqlite", `-${time}.sqlite`) : name}`;
      await this.contents.save(this.path, { type: "directory" });
      await this.contents.save(path, { type: "file", format: "base64", content: base64 });
    }
  }

  async keep() {
    for (const [name, changed] of await this.books()) {
      if (this.kept.get(name) === changed) continue;
      const base64 = await this.read(name);
      if ((await this.books()).get(name) !== changed || !localStorage.getItem(IS_OWN)) continue;
      await inBrowser((books) => books.put({ name, base64, time: Date.parse(changed) }));
      this.kept.set(name, changed);
    }
  }
}

/** @param {Lesson} lesson */
export async function attach(lesson) {
  if (lesson.kind !== "teacher" || !isBinder) return;
  const folder = new Folder(lesson);
  const notice = h("div", { class: "banana-keep-notice", role: "status" });
  lesson.slots.notice.append(notice);
  /** @type {(words: string, ...buttons: HTMLElement[]) => void} */
  const tell = (words, ...buttons) => notice.replaceChildren(h("p", {}, words), ...buttons);

  function agree() {
    localStorage.setItem(IS_OWN, "yes");
    const forgetting = button("Forget them", forget);
    tell("Your class books are kept in this browser too. A later Binder may not find them, so still download yours.", forgetting);
  }

  async function forget() {
    localStorage.removeItem(IS_OWN);
    folder.kept.clear();
    await inBrowser((books) => books.clear());
    tell("Nothing is kept in this browser. Download the class book before you leave.");
  }

  async function watch() {
    if (lesson.panel.isDisposed) return;
    if (localStorage.getItem(IS_OWN)) {
      await folder.keep().catch(() => tell("The class book could not be kept in this browser. Download it now."));
    }
    setTimeout(watch, PAUSE);
  }

  if (localStorage.getItem(IS_OWN)) {
    await folder.bringBack();
    agree();
  } else {
    const question = "Is this your own computer? If so, your class books can be kept in this browser when Binder stops.";
    tell(question, button("Yes, keep them here", agree, "main"), button("No", forget));
  }
  void watch();
}
