// Words, maths and pictures from an output, which may come from a stranger's file.
// The HTML is parsed where it can do nothing, and new nodes are built from the parts that we know.
// JupyterLab's own sanitiser would drop the SVG and the MathML.

/** @param {string} names */
const setOf = (names) => new Set(names.trim().split(/\s+/));

/** @type {Record<string, Set<string>>} */
const TAGS = {
  "http://www.w3.org/1999/xhtml": setOf(`a b blockquote br caption code details div em figcaption figure h1 h2 h3
    h4 h5 h6 hr i img li ol p pre s small span strong sub summary sup table tbody td tfoot th thead tr u ul`),
  "http://www.w3.org/2000/svg": setOf("circle ellipse g line path polygon polyline rect svg text title tspan"),
  "http://www.w3.org/1998/Math/MathML": setOf(`math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace
    msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover`),
};
const ATTRIBUTES = setOf(`alt colspan open role rowspan scope start style tabindex aria-hidden aria-label data-blank
  cx cy d dominant-baseline dx dy fill fill-opacity fill-rule font-family font-size font-style font-weight height
  opacity paint-order points r rx ry stroke stroke-dasharray stroke-linecap stroke-linejoin stroke-opacity
  stroke-width text-anchor transform viewBox width x x1 x2 y y1 y2
  accent alttext columnalign display displaystyle fence form linethickness lspace mathvariant maxsize minsize
  notation rspace scriptlevel separator stretchy`);
const FETCHES_OR_COVERS = /url\(|image-set\(|\\|position\s*:/i;

/** @param {Element} element @param {Attr} attribute */
function isHarmless({ localName }, { name, value }) {
  if (name === "src") return localName === "img" && value.startsWith("data:image/");
  if (name === "href") return localName === "a" && /^(https?:|#)/.test(value);
  if (name === "class") return /^(banana-(fold|score|note)|mathjax_ignore|tex2jax_ignore| )+$/.test(value);
  if (["style", "fill", "stroke"].includes(name)) return !FETCHES_OR_COVERS.test(value);
  return ATTRIBUTES.has(name);
}

/** @param {Node} node @returns {(Node | string)[]} */
function rebuilt(node) {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof Element) || !TAGS[node.namespaceURI ?? ""]?.has(node.localName)) return [];
  const made = document.createElementNS(node.namespaceURI, node.localName);
  for (const each of node.attributes) if (isHarmless(node, each)) made.setAttribute(each.name, each.value);
  if (made.getAttribute("href")?.startsWith("http")) Object.assign(made, { target: "_blank", rel: "noopener" });
  made.append(...[...node.childNodes].flatMap(rebuilt));
  return [made];
}

/** @param {unknown} html */
export function prose(html) {
  const inert = document.createElement("template");
  inert.innerHTML = String(html ?? "");
  const made = document.createDocumentFragment();
  made.append(...[...inert.content.childNodes].flatMap(rebuilt));
  return made;
}
