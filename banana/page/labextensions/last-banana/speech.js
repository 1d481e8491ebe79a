// What a voice should say for part of a page. Voices stumble over fractions and signs, so those become words.

const PARTS = `half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

/** @type {Record<string, string>} */
const SIGNS = {
  "×": "times", "÷": "divided by", "+": "plus", "−": "minus", "±": "plus or minus", "=": "equals", "≠": "is not",
  "≈": "is about", "<": "is less than", ">": "is more than", "≤": "is at most", "≥": "is at least", "%": "per cent",
  "∩": "intersection", "∪": "union", "∑": "the sum of", "√": "the square root of", "²": "squared", "³": "cubed",
  "°": "degrees", "→": "to", "⋯": "and so on", "…": "and so on", "½": "1 half", "¼": "1 quarter", "¾": "3 quarters",
};
const SIGN = new RegExp(`[${Object.keys(SIGNS).join("")}]`, "g");

/** @param {string} top @param {string} bottom */
function fraction(top, bottom) {
  const part = /^\d+$/.test(top) && /^\d+$/.test(bottom) && PARTS[Number(bottom) - 2];
  if (!part) return `${top} over ${bottom}`;
  return `${top} ${top === "1" ? part : `${part}s`.replace("halfs", "halves")}`;
}

/** @param {string} text */
export function inWords(text) {
  return text
    .replace(/[\u2060-\u2064✓✗]/g, "")
    .replace(/\bP ?\(((?:[^()]|\([^()]*\))*)\)/g, (_, event) => `the probability of ${event.replace(/[|∣]/, " given ")},`)
    .replace(/\bE ?\( ?(\w+) ?\)/g, "the expected value of $1")
    .replace(/(\b[A-Z]|\([^()]*\)) ?′/g, "not $1")
    .replace(/\b(\d+|n)C(\d+|r)\b/g, "$1 choose $2")
    .replace(/(\b(?:\d+|[nrk])|[\dnrk]\))!/g, "$1 factorial")
    .replace(/(\d+(?:[,.]\d+)*|\b[a-zA-Z]) ?[/⁄] ?(\d+(?:[,.]\d+)*|[a-zA-Z]\b)/g, (_, top, bottom) => fraction(top, bottom))
    .replace(/(?<=[)²³]) ?\/|\/(?= ?\()/g, " over ")
    .replace(/(?<=\d)(?:–|:| : )(?=\d)/g, " to ")
    .replace(/\b(\d+)p\b/g, "$1 pence")
    .replace(/[⁰¹²³⁴-⁹ⁿ]{2,}|[⁰¹⁴-⁹ⁿ]/g, (power) => ` to the power ${power.normalize("NFKD")} `)
    .replace(/\b[HT]{2,}\b/g, (tosses) => [...tosses].join(" "))
    .replace(SIGN, (sign) => ` ${SIGNS[sign]} `)
    .replace(/\s+/g, " ")
    .replace(/[, ]+([,.?;:]|$)/g, "$1")
    .trim();
}

/** @param {string} power */
const raised = (power) => ({ 2: "²", 3: "³", "′": "′" })[power] ?? ` to the power ${power} `;

/** MathML as a line of text. @param {Element} node @returns {string} */
function mathsIn(node) {
  const parts = [...node.children].map(mathsIn);
  const [first, second] = parts.map((part) => part.trim());
  if (node.localName === "mfrac") return /^\d+$/.test(first + second) ? ` ${first}/${second} ` : ` ${first}, over ${second}, `;
  if (node.localName === "msup") return first + raised(second);
  if (node.localName === "msqrt") return `√${parts.join("")}`;
  return parts.length ? parts.join(" ").replace(/ !/g, "!") : (node.textContent ?? "");
}

const UNSAID = "button, input, select, textarea, style, [aria-hidden=true], .banana-run, .banana-controls, .cm-editor";

/** What can be seen in it, with a line for each block. A drawing gives its text equivalent. @param {Node} node @returns {string} */
function textIn(node) {
  if (node instanceof Text) return node.data.replace(/\s+/g, " ");
  if (!(node instanceof Element) || node.matches(UNSAID)) return "";
  const { display, visibility } = getComputedStyle(node);
  if (display === "none" || visibility === "hidden") return "";
  if (node.matches("math, mjx-container")) return ` ${mathsIn(node.querySelector("math") ?? node)} `;
  if (node.matches("img, svg")) {
    const words = node.getAttribute("alt") ?? node.getAttribute("aria-label");
    return words ? `\nPicture: ${words}\n` : "";
  }
  if (node.matches("sup")) return raised(node.textContent ?? "");
  const children = node.matches("details:not([open])") ? node.querySelectorAll(":scope > summary") : node.childNodes;
  const text = [...children].map(textIn).join("");
  if (display === "table-cell") return text.trim() && `${text}, `;
  return display.startsWith("inline") && !node.matches("br") ? text : `\n${text}\n`;
}

/** Some voices stop in the middle of a long speech, so it is given a sentence at a time. @param {Element} node */
export function sentencesIn(node) {
  const sentences = textIn(node).split(/\n|(?<=\w\w[.?]) /);
  return sentences.map(inWords).filter((each) => /\w/.test(each));
}
