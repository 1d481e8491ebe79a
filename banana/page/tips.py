"""A plain tip beside the traceback, for the slips that beginners make most in their own code."""

import builtins
import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from banana.pictures.picture import notice

_TEXT_OR_COMMENT = re.compile(r""""{3}.*?"{3}|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*""")
_CURLY = "“”„‟‘’‚‛«»‹›″′＂´`"
_SIGNS = {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "—": "-", "²": "**2", "³": "**3"}
_SIGNS |= {"≤": "<=", "≥": ">=", "≠": "!=", "（": "(", "）": ")", "，": ",", "：": ":"}
_BY_MESSAGE = {
    "unterminated": "has a quote mark with no partner. Quote marks come in pairs.",
    "never closed|incomplete input": "opens a bracket that is not closed. Add the closing bracket.",
    "unmatched|does not match": "has a closing bracket with no partner. Brackets come in pairs.",
    "expected ':'": "needs a colon (:) at its end.",
    "expected an indented": "belongs to the line above it, so start it with four more spaces.",
    "unexpected indent": "starts with spaces that it does not need. Delete them.",
    "unindent|tabs and spaces": "does not line up with the lines above it. Check its spaces.",
    "'=='|\"==\"": "uses = where it may need ==. One = names a value, and == compares two.",
    "non-printable": "holds an invisible character, which comes from pasting. Type it afresh.",
}


def _syntax_tip(error: SyntaxError, cell: str) -> str | None:
    lines, number = cell.lstrip("\n").splitlines(), error.lineno or 1
    line = error.text or (lines[number - 1] if number <= len(lines) else "")
    where = f"Line {number}" if len(cell.strip().splitlines()) > 1 else "This line"
    code = _TEXT_OR_COMMENT.sub("", line)
    if curly := next((mark for mark in code if mark in _CURLY), None):
        return f'{where} has a curly quote mark, {curly}. Change each one to a straight one: "'
    if '"' in code or "'" in code:
        return f"{where} {_BY_MESSAGE['unterminated']}"
    if backwards := re.search("=[<>!]", code):
        return f"{where} has {backwards[0]}. Python writes it the other way: {backwards[0][::-1]}"
    for pattern, advice in _BY_MESSAGE.items():
        if re.search(pattern, error.msg):
            return f"{where} {advice}"
    if sign := next((mark for mark in code if mark in _SIGNS), None):
        return f"{where} has {sign}, which Python does not know. Type {_SIGNS[sign]} instead."
    if "forgot a comma" in error.msg:
        return f"{where} may be missing a comma."
    return None


def _name_tip(name: str, known: Iterable[str]) -> str:
    names = [each for each in (*known, *dir(builtins)) if each[0] != "_"]
    if near := get_close_matches(name, names, n=1, cutoff=0.75):
        return f"Python does not know {name}. Did you mean {near[0]}?"
    return f"Python does not know {name}. Check its spelling, and run the code that makes it first."


def tip(error: BaseException | None, cell: str, known: Iterable[str] = ()) -> str | None:
    """How to mend the cell that raised this error, given the names that the kernel knows."""
    if isinstance(error, SyntaxError):
        return _syntax_tip(error, cell)
    if type(error) is NameError and error.name:
        return _name_tip(error.name, known)
    return None


def watch(shell: Any) -> None:
    """Show a tip after each cell of this IPython shell that fails in a way we know."""

    def show_tip(result: Any) -> None:
        if result is None or result.success:
            return
        error = result.error_before_exec or result.error_in_exec
        if advice := tip(error, result.info.raw_cell, shell.user_ns):
            from IPython.display import display

            display(notice(f"Tip: {advice}"))

    if not getattr(shell, "gives_banana_tips", False):
        shell.gives_banana_tips = True
        shell.events.register("post_run_cell", show_tip)
