// A learner's work as one line of letters. banana/classroom/collect/codes.py reads it.
// Nothing here touches the page. docs/formats.md has the format.

import { keyOf, namesIn, namesMadeBy, plainCall } from "./calls.js";
import { fingerprint } from "./kept/work.js";

/** @typedef {import("./kept/copies.js").Copy} Copy @typedef {import("./kept/work.js").Cell} Cell */

const ALPHABET = "abcdefghijklmnopqrstuvwxyz234567";
const START_OF_REPLY = 40;

/** @param {number[]} bytes */
function base32(bytes) {
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => ALPHABET[parseInt(five.padEnd(5, "0"), 2)]);
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [24, 16, 8, 0].map((shift) => (~crc >>> shift) & 255);
}

/** @param {string} text */
async function deflated(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** How the cell's last reply began. In a lesson, that is all that says whether code was right. @param {any} cell */
const replyIn = ({ outputs }) => [outputs?.at(-1)?.data?.["text/plain"] ?? ""].flat().join("").slice(0, START_OF_REPLY);

/**
 * Every question in order, answered or not, and each other cell that holds work or that the work needs.
 * @param {Copy} copy
 * @param {number} now in milliseconds
 */
function entriesOf({ kind, cells, work }, now) {
  const done = new Set(work.pieces.map(({ source }) => source));
  const code = [...done].filter((source) => !plainCall(source));
  const made = new Set(code.flatMap((source) => [...namesMadeBy(source)]));
  const used = new Set(code.flatMap((source) => [...namesIn(source)].filter((name) => !made.has(name))));

  return cells.flatMap(/** @returns {object[]} */ ({ cell_type, source, metadata }, place) => {
    if (cell_type !== "code") return kind === "homework" && done.has(source) ? [{ text: source }] : [];
    const call = plainCall(source);
    const [verb, id] = keyOf(source)?.split(" ") ?? [];
    const isQuestion = verb === "check" || verb === "answer";
    if (isQuestion && call?.args.length === 2 && typeof call.args[1] === "string") {
      const age = Math.round((now - Date.parse(metadata.banana?.answered)) / 60_000);
      return [[id, call.args[1], ...(kind === "lesson" && age >= 0 ? [age] : [])]];
    }
    if (["student.start", "student", "my_name"].includes(call?.name ?? "")) return []; // what they say goes in front
    const next = cells[place + 1]?.source ?? "";
    const isNeeded =
      done.has(source) ||
      (isQuestion && [...namesIn(source)].some((name) => made.has(name) && !namesMadeBy(source).has(name))) ||
      (kind === "homework" && [...namesMadeBy(source)].some((name) => used.has(name))) ||
      (call?.name === "me.question" && done.has(next) && !keyOf(next)); // it says what their own cell is about
    if (!isNeeded) return isQuestion ? [[id, ""]] : [];
    return [kind === "lesson" && isQuestion ? { code: source, said: replyIn(cells[place]) } : { code: source }];
  });
}

/**
 * The name comes first, and is not compressed, so that a code which is cut off still says whose it is.
 * @param {Copy} copy
 */
export async function codeOf(copy, now = Date.now()) {
  const device = String(parseInt(fingerprint(copy.stamp.learner ?? ""), 36) % 10_000).padStart(4, "0");
  const head = new TextEncoder().encode(`${copy.id} ${device} ${copy.work.name.replace(/\p{Cc}/gu, "")}\n`);
  const body = [...head, ...(await deflated(JSON.stringify([Math.floor(now / 1000), ...entriesOf(copy, now)])))];
  return `BANANAv1-${base32([...body, ...crc32(body)])}-END`;
}
