"""The answer box: fields under a cell, whose contents become one argument of the call in it.

This is only its data. The extension's box.js draws it, and other editors get words.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from html import escape
from typing import Any

from banana.page import tips
from banana.page.cell import MIME, Bundle, notebook_shell

LABEL, NAME_LABEL = "Your answer", "Your name"

Fields = dict[str, Any]  # a `type` that fields.js knows, the `text` they stand for, and a `label`


def folded(words: str, html: str) -> str:
    return f'<details class="banana-fold"><summary>{escape(words)}</summary>{html}</details>'


def fields(type: str, text: str, **more: object) -> Fields:
    return {"type": type, "text": text, "label": LABEL, **more}


def line(text: str, example: str = "", label: str = LABEL) -> Fields:
    return fields("line", " ".join(text.splitlines()), example=example, label=label)


@dataclass(frozen=True)
class Slot:
    """Where the text goes: in the call of `function` whose first argument is `first`, if given."""

    function: str
    argument: str
    place: int | None
    first: str = ""


@dataclass(frozen=True)
class Press:
    """A button. It writes these keyword arguments, and runs the cell with this `cell.request()`."""

    label: str
    request: Mapping[str, object] = field(default_factory=dict)
    writes: Mapping[str, str] = field(default_factory=dict)
    is_main: bool = False
    to_field: bool = False


CHECK = Press("Check", {"checked": True}, is_main=True, to_field=True)


@dataclass(frozen=True)
class Step:
    """A small field for one step of the working. `label` and `reply` are HTML.

    What is typed never reaches the cell. Every press sends it, as `cell.request()["steps"][key]`.
    """

    key: str
    label: str
    text: str = ""
    mark: str = ""  # "right", "wrong" or "follows"
    reply: str = ""


@dataclass(frozen=True)
class Box:
    """With `fields`, the first press is Check: it writes them too, and Enter presses it.

    `above`, `reply` and `help` are HTML. The reply goes as soon as the answer is changed.
    """

    slot: Slot
    fields: Fields | None
    presses: Sequence[Press] = (CHECK,)
    status: str = ""  # a Result's, or "noted" for an answer that is not judged
    above: str = ""
    reply: str = ""
    help: str = ""
    steps: Sequence[Step] = ()
    step_request: Mapping[str, object] = field(default_factory=dict)  # "step" is added: its key
    keeps_typing: bool = True  # write the cell at each key, so that unchecked text is not lost
    key: str = ""  # what is being asked, if one call can ask different things
    fold: str = ""  # words to open before the fields can be seen

    def bundle(self, by_hand: str = "") -> Bundle:
        """`by_hand` is HTML that says what to do where there can be no box."""
        if shell := notebook_shell():
            tips.watch(shell)  # every lesson and homework has a box before any code
        words = f"{self.above}{self.reply}{self.help}{by_hand}"
        return {
            MIME: {"kind": "box", **asdict(self)},
            "text/html": f'<div class="mathjax_ignore tex2jax_ignore">{words}</div>',
        }
