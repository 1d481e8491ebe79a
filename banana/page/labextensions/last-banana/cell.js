// Writes an argument of a call into a cell, runs cells, and wakes a notebook whose kernel is new.
// Every output that needs this carries it, so that a saved output works alone. `app` is JupyterLab.
// Nothing here runs a cell until the learner has pressed something.
function bananaCells(app) {
  const state = (window.bananaState ??= { watched: new WeakSet(), lost: new WeakSet(), busy: new WeakMap() });

  // ---- The call in a cell's source

  const TEXT = String.raw`"""(?:\\[^]|[^\\])*?"""|"(?:\\[^]|[^"\\\n])*"`;
  const STRING = `[a-zA-Z]{0,2}(?:${TEXT}|${TEXT.replaceAll('"', "'")})`;
  const TOKEN = new RegExp(String.raw`#[^\n]*|${STRING}|[\p{L}\p{N}_]+|==|\S`, "gu");
  const end = (token) => token.index + token[0].length;

  // The arguments, each a list of tokens, after the bracket at `open`. Null if it never closes.
  function argumentsAt(tokens, open) {
    const found = [[]];
    let depth = 0, inLambda = false;
    for (const token of tokens.slice(open + 1)) {
      const [text] = token;
      if ("([{".includes(text)) depth++;
      if (")]}".includes(text) && !depth--) return found.filter((each) => each.length);
      if (!depth && (text === "lambda" || text === ":")) inLambda = text === "lambda";
      if (text === "," && !depth && !inLambda) found.push([]);
      else found.at(-1).push(token);
    }
    return null;
  }

  // The nth call of the function `name` whose first argument, if one is named, is the text `first`.
  function findCall(source, { name, first, nth = 0 }) {
    const tokens = [...source.matchAll(TOKEN)].filter(([text]) => text[0] !== "#");
    for (const [at, [text]] of tokens.entries()) {
      if (text !== name || tokens[at + 1]?.[0] !== "(" || tokens[at - 1]?.[0] === "def") continue;
      const all = argumentsAt(tokens, at + 1);
      if (!all || (first && all[0]?.at(-1)[0].replace(/["'\s]/g, "") !== first) || nth--) continue;
      const named = (each) => each[1]?.[0] === "=";
      return {
        tail: end(all.at(-1)?.at(-1) ?? tokens[at + 1]),
        count: all.length,
        byPlace: all.filter((each) => !named(each)),
        byName: new Map(all.filter(named).map((each) => [each[0][0], each.slice(2)])),
      };
    }
  }

  // A `bare` argument is written without its name, and stands for all that was typed from its place.
  function tokensOf(call, { name, place, bare }) {
    const placed = place === null ? [] : call.byPlace.slice(place, bare ? undefined : place + 1);
    return call.byName.get(name) ?? placed.flat();
  }

  // JSON's escapes are Python's too. Lines stay lines, unless IPython would take one for a prompt.
  function literal(text) {
    const code = JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replace(
      /[\x7f-\x9f\u2028\u2029]/g,
      (mark) => "\\u" + mark.charCodeAt(0).toString(16).padStart(4, "0"),
    );
    const lines = code.replace(/\\(?:(n)(?! *(?:>>>|\.\.\.|In \[|\[))|.)/g, (all, n) => (n ? "\n" : all));
    return lines === code ? code : `""${lines}""`;
  }

  // The source with these arguments written into the call, or null if it has no such call.
  function written(source, target, values) {
    for (const value of values) {
      const call = findCall(source, target);
      if (!call) return null;
      const old = tokensOf(call, value);
      let code = value.code ?? literal(value.text);
      if (!old.length) {
        const isNext = value.bare && call.count === value.place && !call.byName.size;
        code = (call.count ? ", " : "") + (isNext ? "" : `${value.name}=`) + code;
      }
      const [from, to] = old.length ? [old[0].index, end(old.at(-1))] : [call.tail, call.tail];
      source = source.slice(0, from) + code + source.slice(to);
    }
    return source;
  }

  const sourceOf = (cell) => cell.model.sharedModel.getSource();

  function write(cell, target, values) {
    const source = written(sourceOf(cell), target, values);
    if (source !== null && source !== sourceOf(cell)) cell.model.sharedModel.setSource(source);
    return source !== null;
  }

  // ---- Running

  const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code");
  const hasRun = (cell) => cell.model.executionCount !== null;
  const isLive = ({ outputArea: { future } }) => !!future && !state.lost.has(future);
  const outputsOf = ({ model: { outputs } }) =>
    Array.from({ length: outputs?.length ?? 0 }, (_, at) => outputs.get(at).data);
  const errorOf = (cell) => outputsOf(cell).map((data) => data["application/vnd.jupyter.error"]).find(Boolean);
  // A cell that was interrupted, or that failed for a reason of its own, is left alone.
  const isAsleep = (cell) =>
    hasRun(cell) && !isLive(cell) && (errorOf(cell)?.ename ?? "NameError") === "NameError";
  const isSetUp = (cell) => /^(from|import) banana\b/m.test(sourceOf(cell));
  const isSummary = (cell) => /^summary\(/m.test(sourceOf(cell));

  const described = (cell) => ({
    kind: cell.model.type,
    source: sourceOf(cell),
    said: outputsOf(cell).map((data) => String(data["text/plain"] ?? "").slice(0, 40)),
  });

  // Running clears a cell's output. Its box stays meanwhile, with the focus, and the page holds still.
  function hold(cell) {
    const area = cell.outputArea.node, focus = document.activeElement;
    const box = [...area.querySelectorAll(".banana-box")].find((each) => each.contains(focus));
    area.style.minHeight = box ? "" : `${area.offsetHeight}px`;
    if (!box) return;
    box.style.marginLeft = `${box.getBoundingClientRect().left - area.getBoundingClientRect().left}px`;
    box.style.width = `${box.offsetWidth}px`;
    box.classList.add("jp-RenderedHTMLCommon");
    box.setAttribute("aria-busy", "true");
    area.append(box);
    focus.focus({ preventScroll: true });
  }

  // Python reads `request` with banana.page.cell.request(). The tag keeps an error to its own cell.
  async function run(panel, cell, request = {}) {
    if (isSummary(cell)) request = { ...request, cells: panel.content.widgets.map(described) };
    hold(cell);
    const metadata = { banana: request, tags: ["raises-exception"] };
    const done = cell.constructor.execute(cell, panel.sessionContext, metadata);
    const { future, node } = cell.outputArea;
    await done.catch(() => {}); // a restart, or a newer run of this cell
    if (cell.isDisposed || cell.outputArea.future !== future) return;
    const held = node.querySelector(":scope > .banana-box");
    if (held?.contains(document.activeElement)) cell.node.focus({ preventScroll: true });
    held?.remove();
    setTimeout(() => (node.style.minHeight = ""), 500);
  }

  // Run `cell`, if one is given, and in their order all that ran in an earlier kernel or are `wanted`.
  async function carryOn(panel, cell, request, wanted = () => false) {
    const session = panel.sessionContext, cells = codeCells(panel), place = cells.indexOf(cell);
    state.busy.set(panel, (state.busy.get(panel) ?? 0) + 1);
    try {
      await session.ready;
      if (!session.session?.kernel) await session.startKernel();
      for (const [at, each] of cells.entries()) {
        if (each.isDisposed) continue;
        const isNeeded = at < place && isSetUp(each) && !isLive(each);
        const follows = isSummary(each) && hasRun(each);
        if (each === cell) await run(panel, cell, request);
        else if (isAsleep(each) || isNeeded || follows || wanted(each, at - place)) await run(panel, each);
      }
    } finally {
      const left = state.busy.get(panel) - 1;
      if (left) state.busy.set(panel, left);
      else state.busy.delete(panel);
    }
  }

  // ---- The next day

  function addStyle(css) {
    if ((state.styles ??= new Set()).has(css)) return;
    state.styles.add(css);
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  }

  addStyle(`.banana-on .banana-by-hand, .banana-watched .banana-carry-on { display: none }
    button.banana-main.banana-main { font: 600 16px var(--jp-ui-font-family); min-height: 44px; padding: 0 20px; flex: none;
      color: #000; background: #F7D046; border: 1px solid #9a7b00; border-radius: 8px; cursor: pointer }
    button.banana-main:focus-visible { outline: 3px solid var(--jp-ui-font-color1); outline-offset: 1px }
    .banana-asleep-bar { position: absolute; z-index: 10; inset: auto 12px 12px; margin: auto; gap: 16px;
      width: fit-content; display: flex; align-items: center; padding: 10px 10px 10px 16px; font-size: 15px;
      color: var(--jp-ui-font-color1); background: var(--jp-layout-color1); border: 2px solid #F7D046;
      border-radius: 12px; box-shadow: var(--jp-elevation-z6) }`);

  function button(textContent, onclick) {
    const made = Object.assign(document.createElement("button"), { className: "banana-main" });
    return Object.assign(made, { type: "button", textContent, onclick });
  }

  const focusOn = (cell) => (cell.node.querySelector(".banana-box :is(input, textarea)") ?? cell.node).focus();

  // What the bar at the foot of a notebook should offer: its words, and its button's.
  function offer(panel) {
    const cells = codeCells(panel);
    const isRunning = (cell) => isLive(cell) && cell.model.executionState === "running";
    if (state.busy.has(panel) || cells.some(isRunning) || !cells.some(isSetUp)) return;
    if (cells.some(isAsleep)) {
      const wake = () => (panel.content.activate(), carryOn(panel));
      return ["Your work is here, but its cells need to run again.", "Carry on", wake];
    }
    const name = !cells.some(hasRun) && cells.find((cell) => findCall(sourceOf(cell), { name: "student" }));
    if (name) return ["Ready to begin?", "Start", () => carryOn(panel, name).then(() => focusOn(name))];
  }

  function watch(panel) {
    if (state.watched.has(panel) || panel.isDisposed) return;
    state.watched.add(panel);
    panel.addClass("banana-watched");
    const bar = Object.assign(document.createElement("div"), { className: "banana-asleep-bar" });
    bar.setAttribute("role", "status");
    const refresh = (_, status) => {
      if (panel.isDisposed || status === "busy") return;
      if (["starting", "restarting", "autorestarting", "dead"].includes(status))
        for (const cell of codeCells(panel).filter(hasRun).filter(isLive))
          state.lost.add(cell.outputArea.future);
      const [words, label, press] = offer(panel) ?? [];
      if (!words) return bar.remove();
      if (bar.parentNode && bar.firstChild.data === words) return;
      bar.replaceChildren(words, button(label, () => (press(), bar.remove())));
      panel.node.append(bar);
    };
    panel.sessionContext.statusChanged.connect((_, status) => setTimeout(refresh, 0, _, status));
    panel.sessionContext.kernelChanged.connect(() => refresh(null, "starting"));
    panel.context.ready.then(refresh);
  }

  // ---- What outputs ask for

  // The notebook, the cell and the output that hold this node.
  function locate(node) {
    for (const panel of app.shell.widgets("main")) {
      if (!panel.sessionContext || !panel.content?.widgets || !panel.node.contains(node)) continue;
      const cell = codeCells(panel).find((each) => each.node.contains(node));
      const output = cell?.outputArea.widgets.find((each) => each.node.contains(node))?.node;
      if (output) return watch(panel), { panel, cell, output, root: node.parentElement };
    }
  }

  const roles = {
    picture() {},

    fold({ cell }) {
      if (isLive(cell)) cell.inputHidden = true;
    },

    form({ panel, cell, output }, { target, comm }) {
      output.classList.toggle("banana-on", !!findCall(sourceOf(cell), target));
      const hear = (_, { content }) => {
        if (content.comm_id !== comm || !content.data?.content?.values || cell.isDisposed) return;
        const isWritten = write(cell, target, content.data.content.values);
        output.classList.toggle("banana-on", isWritten);
        if (isWritten && content.data.content.run) carryOn(panel, cell);
      };
      const heard = (state.forms ??= new Map());
      if (heard.has(comm)) panel.sessionContext.iopubMessage.disconnect(heard.get(comm));
      heard.set(comm, hear);
      panel.sessionContext.iopubMessage.connect(hear);
    },

    // After a NameError: run what is above, and then this cell again.
    tip({ panel, cell, output, root }) {
      const missed = (each, distance) => distance < 0 && !isLive(each) && !hasRun(each);
      output.classList.add("banana-on");
      root.append(button("Carry on", () => (cell.node.focus(), carryOn(panel, cell, {}, missed))));
    },

    // Its links go to the questions with these ids. If it was run by hand, it has not seen the cells.
    summary({ panel, cell, root }, { ids, isInformed }) {
      root.querySelectorAll("a").forEach((link, at) => {
        const asks = (each) => findCall(sourceOf(each), { name: "check", first: ids[at] });
        const go = async (event) => {
          const found = codeCells(panel).find(asks), notebook = panel.content;
          if (!found) return;
          event.preventDefault();
          event.stopImmediatePropagation();
          notebook.activeCellIndex = notebook.widgets.indexOf(found);
          await notebook.scrollToItem(notebook.activeCellIndex, "center");
          focusOn(found);
        };
        link.addEventListener("click", go, true);
      });
      const { future } = cell.outputArea;
      if (isInformed || !isLive(cell) || future.isDisposed || !isSummary(cell)) return;
      const isUnseen = (each) => /\bcheck\(/.test(sourceOf(each)) && (!isLive(each) || each.model.isDirty);
      if (codeCells(panel).some(isUnseen)) future.done.then(() => run(panel, cell), () => {});
    },
  };

  return { addStyle, carryOn, findCall, locate, roles, sourceOf, tokensOf, watch, write, written };
}
