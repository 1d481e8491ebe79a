"""The answer box: fields under a cell, whose contents become one argument of the call in it.

Only box.js makes the form, so no dead box can appear where the script does not run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import NamedTuple

from banana.page import cell

LABEL = "Your answer"
_SCRIPT = Path(__file__).with_suffix(".js")
_UNTRUSTED = f"<template><p>Press <b>Carry on</b> first.</p></template>{cell.CARRY_ON}"


class Fields(NamedTuple):
    """Form controls, already filled in, that stand for one piece of text.

    That text is the value of each control that is filled or ticked, in order, with `joiner`
    between them. A control's `data-before` attribute, if it has one, goes before its value.
    A `script` defines `cells.enliven(form)`, and has a style sheet of the same name beside it.
    """

    html: str
    joiner: str = ""
    script: Path | None = None


def folded(words: str, html: str) -> str:
    return f'<details class="banana-fold"><summary>{escape(words)}</summary>{html}</details>'


def line(text: str, example: str = "", *, asks: str = "", is_answer: bool = True) -> Fields:
    """`asks` is a label in place of "Your answer", such as "Your full name"."""
    name = f' aria-label="{LABEL}: {escape(asks.lower())}"' if asks and is_answer else ""
    return Fields(
        f'<label class="banana-line"><span class="banana-label">{escape(asks or LABEL)}</span>'
        f'<input type="text"{name} value="{escape(" ".join(text.splitlines()))}" '
        f'placeholder="{escape(example)}" autocomplete="off" autocapitalize="off" '
        'autocorrect="off" spellcheck="false" enterkeyhint="done"></label>'
    )


def lines(text: str, example: str = "") -> Fields:
    return Fields(  # HTML drops a line break that comes straight after the tag
        f'<label><span class="banana-label">{LABEL}</span><textarea rows="4" aria-label="{LABEL}" '
        f'placeholder="{escape(example)}">\n{escape(text)}</textarea></label>'
    )


def radios(options: Mapping[str, str], chosen: str | None) -> Fields:
    """`options` gives the HTML that labels each text."""
    rows = "".join(
        f'<label class="banana-choice"><input type="radio" name="choice" value="{escape(text)}"'
        f"{' checked' * (text == chosen)}><span>{label}</span></label>"
        for text, label in options.items()
    )
    return Fields(f'<fieldset role="radiogroup"><legend>{LABEL}</legend>{rows}</fieldset>')


class Slot(NamedTuple):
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
    writes: Mapping[str, object] = field(default_factory=dict)
    is_main: bool = False
    to_field: bool = False


CHECK = Press("Check", {"checked": True}, is_main=True, to_field=True)


@dataclass(frozen=True)
class Box:
    """With `fields`, the first press is Check: it writes them too, and Enter presses it."""

    slot: Slot
    fields: Fields | None
    presses: Sequence[Press] = (CHECK,)
    keeps_typing: bool = True  # write the cell at each key, so that unchecked text is not lost
    then: str = ""  # a pattern for the cells below that must run after Check
    key: str = ""  # what is being asked, if one call can ask different things

    def html(self, by_hand: str, reply: str = "", *, above: str = "", status: str = "") -> str:
        """`by_hand` is HTML that says what to do where there can be no box."""
        scripts = [_SCRIPT, *([self.fields.script] if self.fields and self.fields.script else [])]
        about = {
            "target": {"name": self.slot.function, "first": self.slot.first},
            "argument": {"name": self.slot.argument, "place": self.slot.place, "bare": True},
            "form": self._form(),
            "joiner": self.fields.joiner if self.fields else "",
            "presses": [
                {
                    "request": dict(press.request),
                    "writes": [cell.argument(name, None, v) for name, v in press.writes.items()],
                    "toField": press.to_field,
                }
                for press in self.presses
            ],
            "keepsTyping": self.keeps_typing,
            "then": self.then,
            "key": self.key,
            "style": "".join(cell.compact(file.with_suffix(".css")) for file in scripts),
        }
        return (
            f'<div class="banana-box mathjax_ignore tex2jax_ignore" data-status="{status}">{above}'
            f'<div class="banana-slot"></div><div class="banana-reply">{reply}</div>'
            f"{cell.by_hand(_UNTRUSTED + by_hand)}{cell.script('box', about, also=scripts)}"
            "</div>"
        )

    def _form(self) -> str:
        fields = f'<div class="banana-fields">{self.fields.html}</div>' if self.fields else ""
        buttons = "".join(
            f'<button type="button" class="banana-{"main" if press.is_main else "quiet"}">'
            f"{escape(press.label)}</button>"
            for press in self.presses
        )
        return (
            f'<form data-lm-suppress-shortcuts="true">{fields}'
            f'<div class="banana-presses">{buttons}</div><div role="alert"></div></form>'
        )
