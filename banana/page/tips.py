"""A plain tip beside the traceback, for the slips that beginners make most."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

import banana

_RUN_ABOVE = "Open the Run menu, choose Run All Above Selected Cell, then run this cell again."
_FORGOTTEN = "A restart makes it forget, too."
_THEIRS_TO_WRITE = ("has_won", "winning_outcomes", "odds", "winner")  # never say to import these
_EXAMPLE = 'Quote marks come in pairs, one on each side, like "1/2".'
_TAKES_TEXT = re.compile(r"\b(check|hint|solution|predict|student|answer|question)\s*\(")
_TEXT_OR_COMMENT = re.compile(r""""{3}.*?"{3}|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*""")
_CURLY = "“”„‟‘’‚‛«»‹›″′＂´`"
_SIGNS = {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "—": "-", "²": "**2", "³": "**3"}
_SIGNS |= {"≤": "<=", "≥": ">=", "≠": "!=", "（": "(", "）": ")", "，": ",", "：": ":"}
_BY_MESSAGE = {
    "unterminated": f"has a quote mark with no partner. {_EXAMPLE}",
    "never closed|incomplete input": "opens a bracket that is not closed. Add the closing bracket.",
    "unmatched|does not match": "has a closing bracket with no partner. Brackets come in pairs.",
    "expected ':'": "needs a colon (:) at its end.",
    "expected an indented": "belongs to the line above it, so start it with four more spaces.",
    "unexpected indent": "starts with spaces that it does not need. Delete them.",
    "unindent|tabs and spaces": "does not line up with the lines above it. Check its spaces.",
    "'=='|\"==\"": "uses = where it may need ==. One = names a value, and == compares two.",
    "non-printable": "holds an invisible character, which comes from pasting. Type it afresh.",
}


def _is_split(lines: list[str], number: int) -> bool:
    """Whether this line opens an answer that a later line closes."""
    odd = [place for place, line in enumerate(lines, 1) if line.count('"') % 2]
    if len(odd) != 2 or odd[0] != number:
        return False
    return bool(_TAKES_TEXT.search(lines[number - 1])) and not _TAKES_TEXT.search(lines[odd[1] - 1])


def _syntax_tip(error: SyntaxError, cell: str) -> str | None:
    lines, number = cell.lstrip("\n").splitlines(), error.lineno or 1
    line = error.text or (lines[number - 1] if number <= len(lines) else "")
    where = f"Line {number}" if len(cell.strip().splitlines()) > 1 else "This line"
    code = _TEXT_OR_COMMENT.sub("", line)
    if curly := next((mark for mark in code if mark in _CURLY), None):
        return f'{where} has a curly quote mark, {curly}. Change each one to a straight one: "'
    if _is_split(lines, number):
        return "Enter has split your answer in two. Join the lines, and run with Shift and Enter."
    if '"' in code or "'" in code:
        return f"{where} has a quote mark with no partner. {_EXAMPLE}"
    if backwards := re.search("=[<>!]", code):
        return f"{where} has {backwards[0]}. Python writes it the other way: {backwards[0][::-1]}"
    for pattern, advice in _BY_MESSAGE.items():
        if re.search(pattern, error.msg):
            return f"{where} {advice}"
    if "predict(" in code:
        return f'{where} could not be read. Keep your guess between quote marks, like "neither".'
    if _TAKES_TEXT.search(code):
        return (
            f"{where} could not be read. Keep your whole answer between quote marks, with a "
            'comma before it, like check("name-of-question", "1/2").'
        )
    if sign := next((mark for mark in code if mark in _SIGNS), None):
        return f"{where} has {sign}, which Python does not know. Type {_SIGNS[sign]} instead."
    if "forgot a comma" in error.msg:
        return f"{where} may be missing a comma."
    return None


def _name_tip(name: str, cell: str, known: Iterable[str]) -> str:
    if name in _THEIRS_TO_WRITE:
        return (
            f"Python does not know {name} yet. Run the cell that starts with def {name}. If that "
            "cell shows an error, mend it and run it again. Then come back to this one."
        )
    if name in banana.__all__ or name in ("banana", "me"):
        fetch = f" If no cell makes it, add the line: from banana import {name}"
        return (
            f"Python does not know {name} yet, because the cell that makes it has not been run. "
            f"{_FORGOTTEN} {_RUN_ABOVE}"
        ) + fetch * ("check" in known and name in banana.__all__)
    word = re.escape(name)
    call = rf"{_TAKES_TEXT.pattern}.*\b{word}\b"
    as_answer = re.search(call, _TEXT_OR_COMMENT.sub("", cell))
    if as_answer and not re.search(rf"""["']{word}["']""", cell.replace("-", "_")):
        return (
            f'If {name} is part of what you typed, put quote marks round all of it, like "{name}". '
            "If a cell above makes it, run that cell first."
        )
    if near := get_close_matches(name, [n for n in known if n[0] != "_"], n=1, cutoff=0.75):
        return f"Python does not know {name}. Did you mean {near[0]}? If not: {_RUN_ABOVE}"
    return (
        f"Python does not know {name}. Check its spelling. If a cell above makes it: {_RUN_ABOVE}"
    )


def tip(error: BaseException | None, cell: str, known: Iterable[str] = ()) -> str | None:
    """How to mend the cell that raised this error, given the names that the kernel knows."""
    if isinstance(error, SyntaxError):
        return _syntax_tip(error, cell)
    if type(error) is NameError and error.name:
        return _name_tip(error.name, cell, known)
    called = re.search(r"\bcheck\(.*, *(\w+)\(\) *\)", cell)
    if type(error) is TypeError and called and f"{called[1]}() missing" in str(error):
        return f"Give check the function itself: just {called[1]}, with no brackets after it."
    return None


def _shown(text: str) -> dict[str, str]:
    """Where the script can run, a button does the work of the Run menu."""
    from banana.page import cell
    from banana.pictures.picture import notice

    html = notice(text)._repr_html_()
    if _FORGOTTEN in text:
        html = html.replace(_RUN_ABOVE, cell.by_hand(_RUN_ABOVE))
        html = f"<div>{html}{cell.script('tip')}</div>"
    return {"text/html": html, "text/plain": text}


def watch(shell: Any) -> None:
    """Show a tip after each cell of this IPython shell that fails in a way we know."""

    def show_tip(result: Any) -> None:
        if result is None or result.success:
            return
        error = result.error_before_exec or result.error_in_exec
        if advice := tip(error, result.info.raw_cell, shell.user_ns):
            from IPython.display import display

            display(_shown(f"Tip: {advice}"), raw=True)

    if not getattr(shell, "gives_banana_tips", False):
        shell.gives_banana_tips = True
        shell.events.register("post_run_cell", show_tip)
