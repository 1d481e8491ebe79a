// Reading and writing the calls in a cell's source. Nothing here touches the page or runs anything.

/**
 * @typedef {RegExpExecArray} Token
 * @typedef {{name: string, first?: string, nth?: number}} Target the nth call of `name` whose first argument is `first`
 * @typedef {{name: string, place?: number | null, bare?: boolean}} Argument a `bare` one is written without its name
 * @typedef {Argument & {text?: string, code?: string}} Value
 * @typedef {{name: string, args: any[], named: Record<string, any>}} Call
 * @typedef {{call: Call | null, imports: boolean, uses: string[]}} CourseCell `uses` has the variables that it passes
 */

const TEXT = String.raw`"""(?:\\[^]|[^\\])*?"""|"(?:\\[^]|[^"\\\n])*"`;
const STRING = `[a-zA-Z]{0,2}(?:${TEXT}|${TEXT.replaceAll('"', "'")})`;
const NUMBER = String.raw`(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const TOKEN = new RegExp(String.raw`#[^\n]*|${STRING}|${NUMBER}|[\p{L}\p{N}_]+|==|\S`, "gu");
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
const IS_NAME = /^[A-Za-z]\w*$/;

/** @param {string} source */
const tokensIn = (source) => [...source.matchAll(TOKEN)].filter(([text]) => text[0] !== "#");
/** @param {Token} token */
const end = (token) => token.index + token[0].length;

// ---- Any call, among any code

/** The arguments after the bracket at `open`, or null if it never closes. @param {Token[]} tokens @param {number} open */
function argumentsAt(tokens, open) {
  /** @type {Token[][]} */
  const found = [[]];
  let depth = 0;
  let inLambda = false;
  for (const token of tokens.slice(open + 1)) {
    const [text] = token;
    if ("([{".includes(text)) depth++;
    if (")]}".includes(text) && !depth--) return found.filter((each) => each.length);
    if (!depth && (text === "lambda" || text === ":")) inLambda = text === "lambda";
    if (text === "," && !depth && !inLambda) found.push([]);
    else found[found.length - 1].push(token);
  }
  return null;
}

/** @param {string} source @param {(name: string) => boolean} isWanted */
function* callsIn(source, isWanted) {
  const tokens = tokensIn(source);
  /** @param {Token[]} argument */
  const isNamed = (argument) => argument[1]?.[0] === "=";
  for (const [at, [name]] of tokens.entries()) {
    if (!isWanted(name) || tokens[at + 1]?.[0] !== "(" || tokens[at - 1]?.[0] === "def") continue;
    const all = argumentsAt(tokens, at + 1);
    if (!all) continue;
    yield {
      name,
      owner: tokens[at - 1]?.[0] === "." ? tokens[at - 2]?.[0] : "",
      first: all[0]?.at(-1)?.[0].replace(/["'\s]/g, "") ?? "",
      tail: end(all.at(-1)?.at(-1) ?? tokens[at + 1]),
      count: all.length,
      byPlace: all.filter((each) => !isNamed(each)),
      byName: new Map(all.filter(isNamed).map((each) => [each[0][0], each.slice(2)])),
    };
  }
}

/** @param {string} source @param {Target} target */
export function findCall(source, { name, first, nth = 0 }) {
  return [...callsIn(source, (each) => each === name)].filter((call) => !first || call.first === first)[nth];
}

/** @param {NonNullable<ReturnType<typeof findCall>>} call @param {Argument} argument */
function tokensOf(call, { name, place = null, bare }) {
  const placed = place === null ? [] : call.byPlace.slice(place, bare ? undefined : place + 1);
  return call.byName.get(name) ?? placed.flat();
}

/**
 * The text that a call has for this argument, or null if only Python can work it out.
 * @param {string} source @param {Target} target @param {Argument} argument
 */
export function textOf(source, target, argument) {
  const call = findCall(source, target);
  const tokens = call ? tokensOf(call, argument) : [];
  if (!tokens.length) return "";
  return tokens.length === 1 ? unquoted(tokens[0][0]) : null;
}

/** JSON's escapes are Python's too. Lines stay lines, unless IPython would take one for a prompt. @param {string} text */
function quoted(text) {
  const code = JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replace(
    /[\x7f-\x9f\u2028\u2029]/g,
    (mark) => "\\u" + mark.charCodeAt(0).toString(16).padStart(4, "0"),
  );
  const lines = code.replace(/\\(?:(n)(?! *(?:>>>|\.\.\.|In \[|\[))|.)/g, (all, n) => (n ? "\n" : all));
  return lines === code ? code : `""${lines}""`;
}

/** @type {Record<string, string>} */
const ESCAPES = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", "\n": "", "\\": "\\", '"': '"', "'": "'" };

/** The text of a string, or null for any other token. An f-string is code. @param {string} token */
function unquoted(token) {
  const [, raw, , text] = /^(r?)("""|'''|"|')([^]*)\2$/.exec(token) ?? [];
  if (text === undefined) return null;
  if (raw) return text;
  return text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|[^])/g, (all, code) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? all),
  );
}

/**
 * The source with these arguments written into the call, or null if it has no such call.
 * @param {string} source @param {Target} target @param {Value[]} values
 */
export function written(source, target, values) {
  for (const value of values) {
    const call = findCall(source, target);
    if (!call || !IS_NAME.test(value.name)) return null;
    const old = tokensOf(call, value);
    let code = value.code ?? quoted(value.text ?? "");
    if (!old.length) {
      const isNext = value.bare && call.count === value.place && !call.byName.size;
      code = (call.count ? ", " : "") + (isNext ? "" : `${value.name}=`) + code;
    }
    const [from, to] = old.length ? [old[0].index, end(old[old.length - 1])] : [call.tail, call.tail];
    source = source.slice(0, from) + code + source.slice(to);
  }
  return source;
}

/** Remember what a function gave for each source, as the whole notebook is read at each change.
 * @template T @param {(source: string) => T} read @returns {(source: string) => T} */
function remembered(read) {
  const known = new Map();
  return (source) => {
    if (known.size > 2000) known.clear();
    if (!known.has(source)) known.set(source, read(source));
    return known.get(source);
  };
}

/** What a cell's work is filed under, such as "check banana-chance", "explore.castaways" or "predict". */
export const keyOf = remembered((source) => {
  const calls = [...callsIn(source, (name) => IS_NAME.test(name))];
  const question = calls.find(({ name, owner }) => name === "check" || (name === "answer" && owner));
  if (question) return `${question.name} ${question.first}`;
  const explorer = calls.find(({ owner }) => owner === "explore");
  if (explorer) return `explore.${explorer.name}`;
  return calls.find(({ name }) => ["predict", "my_name", "student", "practice"].includes(name))?.name ?? null;
});

// ---- Which cell makes a name

/** Every name that a cell mentions, with those between the braces of an f-string. */
export const namesIn = remembered((source) => {
  const inBraces = (/** @type {string} */ text) => text.match(/\{[^{}]*\}/g)?.join().match(/\w+/g) ?? [];
  return new Set(tokensIn(source).flatMap(([text]) => (/^r?fr?["']/i.test(text) ? inBraces(text) : text)));
});

/** The names that a cell defines, assigns or imports, outside any block. */
export const namesMadeBy = remembered((source) => {
  const made = source.matchAll(/^(?:(?:def|class) +(\w+)|([\w, ]+?) *=(?!=)|(?:from [\w.]+ )?import (.+))/gm);
  return new Set([...made].flatMap((found) => (found[1] ?? found[2] ?? found[3]).match(/\w+/g) ?? []));
});

// ---- The cells that may run without a press

const COURSE_CALL =
  /^(check|predict|my_name|summary|practice|student(\.start)?|me\.(question|answer)|(explore|teacher)\.[a-z]\w*)$/;
// Python or IPython ends a line at most of these, so a comment could hide code behind one.
const ODD_CHARACTER = /[^\P{Cc}\n\t]|[\u2028\u2029]/u;
/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}" };
const CONSTANTS = new Map(Object.entries({ True: true, False: false, None: null }));

/** Reads tokens that must be the course's own calls with plain values, and throws at anything else. */
class Reader {
  /** @param {string} source */
  constructor(source) {
    this.tokens = tokensIn(source).map(([text]) => text);
    this.at = 0;
    /** @type {string[]} */
    this.uses = [];
  }

  peek(ahead = 0) {
    return this.tokens[this.at + ahead] ?? "";
  }

  /** Take the next token if it is this one. @param {string} text */
  has(text) {
    return this.peek() === text && ++this.at > 0;
  }

  /** @param {RegExp | string} wanted */
  take(wanted) {
    const text = this.tokens[this.at++] ?? "";
    if (typeof wanted === "string" ? text !== wanted : !wanted.test(text)) throw new SyntaxError(text);
    return text;
  }

  /** Items with commas between, up to a closing bracket. @template T @param {string} closer @param {() => T} item */
  items(closer, item) {
    const found = [];
    while (!this.has(closer)) {
      found.push(item());
      if (this.peek() !== closer) this.take(",");
    }
    return found;
  }

  /** @returns {any} */
  value() {
    const token = this.peek();
    if (Object.hasOwn(CLOSERS, token)) {
      this.at++;
      const items = this.items(CLOSERS[token], () => (token === "{" ? this.entry() : this.value()));
      return token === "{" ? Object.fromEntries(items) : items;
    }
    if (CONSTANTS.has(token)) return CONSTANTS.get(this.tokens[this.at++]);
    if (unquoted(token) !== null) return unquoted(this.tokens[this.at++]);
    const number = () => Number(this.take(IS_NUMBER).replaceAll("_", ""));
    const top = this.has("-") ? -number() : number();
    return this.has("/") ? top / number() : top;
  }

  entry() {
    const key = this.value();
    return [key, this.has(":") ? this.value() : true];
  }

  /** @returns {Call} */
  call() {
    let name = this.take(IS_NAME);
    if (this.has(".")) name += `.${this.take(IS_NAME)}`;
    if (!COURSE_CALL.test(name)) throw new SyntaxError(name);
    this.take("(");
    /** @type {Call} */
    const call = { name, args: [], named: {} };
    this.items(")", () => {
      const keyword = this.peek(1) === "=" ? this.take(IS_NAME) : "";
      if (keyword) this.take("=");
      const isVariable = IS_NAME.test(this.peek()) && !CONSTANTS.has(this.peek());
      const value = isVariable ? void this.uses.push(this.take(IS_NAME)) : this.value();
      if (keyword) call.named[keyword] = value;
      else call.args.push(value);
    });
    return call;
  }

  /** Imports from banana, and then at most one call, which may be given a name and shown. @returns {CourseCell} */
  cell() {
    const imports = this.peek() === "from";
    while (this.has("from")) {
      this.take("banana");
      this.take("import");
      if (this.has("(")) this.items(")", () => this.take(IS_NAME));
      else do this.take(IS_NAME); while (this.has(","));
    }
    const variable = this.peek(1) === "=" ? this.take(IS_NAME) : "";
    if (variable) this.take("=");
    const call = variable || this.peek() || !imports ? this.call() : null;
    if (variable) this.has(variable);
    this.take("");
    return { call, imports, uses: this.uses };
  }
}

/** What a cell holds, if that is nothing but the course's own imports and one call. Otherwise null. */
export const courseCell = remembered((source) => {
  try {
    return ODD_CHARACTER.test(source) ? null : new Reader(source).cell();
  } catch {
    return null; // other code, or brackets nested too deeply to read
  }
});

/** A cell's call, if it is one of the course's and all its values are plain. @param {string} source */
export function plainCall(source) {
  const read = courseCell(source);
  return read && !read.uses.length ? read.call : null;
}
