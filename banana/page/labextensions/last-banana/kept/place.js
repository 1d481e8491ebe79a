// Where the page is running, which decides whose files these are and how long they last.

const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

/** @type {{run?: string, folder?: string, isBinder?: boolean, sources?: string[] | null}} from hosting/server.py */
const server = config.lastBanana ?? {};

export const isSite = Boolean(config.litePluginSettings);
export const isBinder = Boolean(server.isBinder);

/** A school's hub knows who has signed in. Binder is a hub too, but makes up a name each time. */
export const account = isBinder ? "" : String(config.hubUser ?? "");

/**
 * In the site and on Binder, whoever sits at this browser gets the same files, so the page shows
 * one learner's work at a time. Elsewhere a folder is one person's, and a file shows what it holds.
 */
export const isShared = isSite || isBinder;

/** It names a folder that `banana lab` made, which is the same person's from day to day. */
export const folder = server.folder ?? "";

/** It changes when the server is replaced. */
export const run = server.run ?? "";

/**
 * Whether this is a lesson's own source, which an author is editing.
 * @param {string} path
 */
export const isSource = (path) =>
  !isBinder && Boolean(server.sources?.every((name, depth) => path.split("/")[depth] === name));

/**
 * The address of a file of the course as it was published, whatever has been saved over it.
 * @param {string} baseUrl
 * @param {string} file
 */
export const publishedAt = (baseUrl, file) =>
  `${baseUrl}${isSite ? "files" : "last-banana"}/${file}`;
