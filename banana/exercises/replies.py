"""Replies as they are shown: a coloured panel in a notebook, plain text in a terminal."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from html import escape
from typing import Any, TypeVar

from banana.page.cell import Bundle, notebook_shell
from banana.pictures.picture import Picture
from banana.text.currency import unbroken
from banana.text.maths import mathml, maths_at

# The sign and the words carry the meaning. Text keeps the theme's own colour.
STATES = {
    "right": ("✓", "Right", "#009E73"),
    "wrong": ("✗", "Not yet", "#D55E00"),
    "blank": ("○", "Not tried", "#888888"),
    "unreadable": ("?", "Please check your answer", "#E69F00"),
    "written": ("✎", "Written", "#0072B2"),
}
_NOTE_COLOUR = "#56B4E9"


@cache
def _renderer() -> Any:
    from markdown_it import MarkdownIt

    renderer = MarkdownIt("commonmark", {"html": False}).enable("table")
    renderer.inline.ruler.before("escape", "maths", _maths)
    renderer.add_render_rule("text", _text)
    return renderer


def _text(renderer: Any, tokens: Any, at: int, *more: Any) -> str:
    return unbroken(type(renderer).text(renderer, tokens, at, *more))


def _maths(state: Any, silent: bool) -> bool:
    found = maths_at(state.src, state.pos)
    html = found and found.end <= state.posMax and mathml(found.tex, found.is_block)
    if found and html:
        if not silent:
            state.push("html_inline", "", 0).content = html
        state.pos = found.end
    return bool(html)


def to_html(markdown: str, *, inline: bool = False) -> str:
    """HTML in the Markdown stays text. Maths between dollar signs is typeset."""
    return str((_renderer().renderInline if inline else _renderer().render)(markdown))


class _Reply:
    message: str
    _shown_in: int | None = None

    def _heading(self) -> tuple[str, str, str]:
        raise NotImplementedError

    def __repr__(self) -> str:
        text = re.sub(r"^```\w*\n?|\*\*(?=\w)([^*`\n]+)\*\*", r"\1", self.message, flags=re.M)
        return f"{self._heading()[1]}. {text}".strip()

    def _repr_html_(self) -> str:
        sign, title, colour = self._heading()
        mark = f'<span aria-hidden="true">{sign} </span>' if sign else ""
        body = to_html(self.message).replace("<p>", '<p style="margin:4px 0">')
        body = body.replace("<pre>", '<pre style="margin:6px 0;padding:6px;white-space:pre-wrap">')
        body = body.replace("<table>", '<table style="margin:6px 0;font-size:inherit">')
        body = re.sub(r"<(t[hd])>", r'<\1 style="text-align:left">', body)
        return (
            f'<div role="status" class="banana-note mathjax_ignore tex2jax_ignore" style="'
            f"border-left:5px solid {colour};background-color:{colour}1a;padding:6px 12px;"
            'margin:4px 0;max-width:46em;line-height:1.45;overflow-wrap:anywhere">'
            f"<strong>{mark}{escape(title)}</strong>{body}</div>"
        )

    def _ipython_display_(self) -> None:
        shell = notebook_shell()
        if shell is None or self._shown_in != shell.execution_count:
            self.publish()

    def publish(self, bundle: Bundle | None = None) -> None:
        from IPython.display import display

        shown = bundle or {"text/html": self._repr_html_()}
        display(shown | {"text/plain": repr(self)}, raw=True)


@dataclass(frozen=True, repr=False)
class Note(_Reply):
    """A hint, a solution or a summary. `message` is Markdown."""

    title: str
    message: str

    def _heading(self) -> tuple[str, str, str]:
        return "", self.title, _NOTE_COLOUR


@dataclass(frozen=True, repr=False)
class Worked(Note):
    """A solution, above its grid, tree or table if it has one."""

    picture: Picture | None = None

    def _repr_html_(self) -> str:
        picture = self.picture._repr_html_() if self.picture else ""
        return f"{super()._repr_html_().removesuffix('</div>')}{picture}</div>"


@dataclass(frozen=True, repr=False)
class Result(_Reply):
    """The reply to an answer: `mistake` is the label of the wrong method that it matched.

    An answer in parts that is wrong may still have won a `share` of the marks.
    """

    status: str
    message: str
    mistake: str | None = field(default=None, kw_only=True)
    read: str = field(default="", kw_only=True)
    share: Fraction = field(default=Fraction(0), kw_only=True)
    parts: Mapping[str, str] = field(default_factory=dict, kw_only=True, compare=False)

    def points(self, out_of: int) -> float | None:
        """Part marks are rounded down to a half. None if a person must decide."""
        part = int(self.share * out_of * 2) / 2 or 0
        return {"right": out_of, "wrong": part, "blank": 0}.get(self.status)

    @property
    def correct(self) -> bool | None:
        """None if the answer was blank, unreadable, or for a teacher to mark."""
        return {"right": True, "wrong": False}.get(self.status)

    def __bool__(self) -> bool:
        return self.status == "right"

    def _heading(self) -> tuple[str, str, str]:
        return STATES[self.status]


Reply = TypeVar("Reply", bound=_Reply)


def show(reply: Reply, bundle: Callable[[], Bundle] | None = None) -> Reply:
    """In a notebook, show it now, and not again if it is also the last line of the cell.

    So a hint and a check in one cell both appear. `bundle` makes what stands for it there.
    """
    if shell := notebook_shell():
        reply.publish(bundle() if bundle else None)
        object.__setattr__(reply, "_shown_in", shell.execution_count)
    return reply
