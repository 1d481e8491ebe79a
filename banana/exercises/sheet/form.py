"""A form that writes a question's line as its parts are chosen, and shows all that comes of it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import ipywidgets as widgets

from banana.exercises.described.asks import can_be_asked, suggestions
from banana.exercises.described.phrases import statements
from banana.exercises.described.situations import read_situation
from banana.exercises.model import Definition, Mistake
from banana.exercises.question import Question
from banana.exercises.replies import to_html
from banana.exercises.sheet import read_row
from banana.page.explorer import choice, entry, row, set_shown, tick
from banana.pictures.picture import Picture, notice, stack, words

_ROOM = 104
_WIDE = 560
_CHOOSE = "Choose…"
_TYPED = "As typed below"


class _Field(NamedTuple):
    """A control, and what its value adds to the line. An empty one adds nothing."""

    label: str
    opening: str | bool | Sequence[str]
    writes: str


def _count(label: str, opening: int, most: int, writes: str) -> _Field:
    """The first option is the one that it opens on."""
    return _Field(label, [str(opening), *(str(n) for n in range(1, most + 1))], writes)


_TAKING = (_count("Take", 2, 5, "; take {}"), _Field("Put back", False, "; put back"))
_KINDS: Mapping[str, tuple[str, Sequence[_Field]]] = {
    "A bag": ("P(both blue)", [_Field("In the bag", "3 red, 2 blue", "bag: {}"), *_TAKING]),
    "Dice": ("P(total at least 8)", [_Field("Sides of each", "6, 6", "dice: {}")]),
    "Coins": (
        "P(exactly 2 heads)",
        [_count("Coins", 3, 10, "coins: {}"), _Field("Chance of heads", "", "; heads {}")],
    ),
    "A spinner": (
        "P(at least one red)",
        [_Field("Sectors", "red 1/4, blue", "spinner: {}"), _count("Spins", 2, 5, "; spin {}")],
    ),
    "Cards": ("P(both hearts)", [_count("Cards", 2, 3, "cards: take {}"), _TAKING[1]]),
    "A tree": (
        "P(late)",
        [
            _Field("First", "wet 1/4, dry", "tree: {}"),
            _Field("Next", "if wet: late 2/5, on time; if dry: late 1/10, on time", "; {}"),
        ],
    ),
    "A Venn diagram": (
        "venn; P(French and Spanish)",
        [_Field("Facts", "40 people; 24 French; 18 Spanish; 6 neither", "venn: {}")],
    ),
    "A two-way table": (
        "table; P(walk given boy)",
        [
            _Field("Rows", "girl, boy", "table: {}"),
            _Field("Columns", "walk, bus", " by {}"),
            _Field("Known", "60 pupils; 32 girl; 12 girl and walk; 20 boy and bus", "; {}"),
        ],
    ),
    "A game with prizes": (
        "expected gain",
        [
            _Field("Played with", "dice: 6, 6", "{}"),
            _Field("Cost", "£2", "; cost {}"),
            _Field("Prizes", "win £9 if double", "; {}"),
        ],
    ),
    "Orders and choices": (
        "choices",
        [_Field("Choose from", "5 girls, 4 boys", "group: {}"), _count("Pick", 3, 9, "; take {}")],
    ),
    "A number to find": (
        "find n if P(both red) = 1/3",
        [_Field("With n in it", "bag: n red, 4 blue; take 2", "{}")],
    ),
}


def line_entry(label: str, value: str = "", hint: str = "") -> Any:
    control = entry(label, value, room=_ROOM, width=_WIDE)
    control.placeholder = hint
    return control


def _control(field: _Field) -> Any:
    if isinstance(field.opening, bool):
        return tick(field.label, field.opening)
    if isinstance(field.opening, str):
        width = _WIDE if len(field.opening) > 20 else 200
        return entry(field.label, field.opening, room=_ROOM, width=width)
    return choice(field.label, field.opening[1:], field.opening[0], room=_ROOM, width=64)


class LineForm:
    """`situation` and `ask` hold the line. The other controls only write in them."""

    def __init__(self, changed: Callable[[], object], situation: str = "", ask: str = "") -> None:
        self._changed, self._is_writing, self._example = changed, False, ""
        every = dict.fromkeys(f.label for _, fields in _KINDS.values() for f in fields)
        fields = {f.label: f for _, fields in _KINDS.values() for f in fields}
        self._fields = {label: _control(fields[label]) for label in every}
        self.kind = choice("Start from", [*_KINDS, _TYPED], room=_ROOM)
        self.situation, self.ask = line_entry("Situation"), line_entry("Ask")
        self.more = choice("Also ask", [_CHOOSE], room=_ROOM, width=260)
        self._start()
        if situation or ask:
            self.kind.value, self.situation.value, self.ask.value = _TYPED, situation, ask
            self._refresh()
        self.kind.observe(lambda _: self._writing(self._start), "value")
        self.more.observe(lambda _: self._writing(self._add_ask), "value")
        self.situation.observe(lambda _: self._writing(self._typed), "value")
        self.ask.observe(lambda _: self._writing(tuple), "value")
        for control in self._fields.values():
            control.observe(lambda _: self._writing(self._compose), "value")
        chosen = row(*self._fields.values())
        self.box = widgets.VBox([self.kind, chosen, self.situation, self.ask, self.more])
        self.box.layout.width = "100%"

    def _writing(self, write: Callable[[], object]) -> None:
        """However many controls one change moves, it is drawn once."""
        if self._is_writing:
            return
        self._is_writing = True
        try:
            write()
            self._refresh()
        finally:
            self._is_writing = False
        self._changed()

    @property
    def _in_use(self) -> Sequence[_Field]:
        return _KINDS[self.kind.value][1] if self.kind.value in _KINDS else ()

    def _start(self) -> None:
        if self.kind.value in _KINDS:
            self._example = self.ask.value = _KINDS[self.kind.value][0]
            self._compose()
        self._refresh()

    def _compose(self) -> None:
        values = ((field, self._fields[field.label].value) for field in self._in_use)
        if line := "".join(field.writes.format(value) for field, value in values if value):
            self.situation.value = line
            self._follow_the_situation()

    def _follow_the_situation(self) -> None:
        """An ask that the form wrote gives way when it no longer fits, as after new colours."""
        if self.ask.value != self._example:
            return
        with suppress(ValueError):  # which the picture below explains
            situation = read_situation(self.situation.value)
            if self._example.startswith("P(") and not can_be_asked(self._example, situation):
                self._example = self.ask.value = next(iter(suggestions(situation)), self._example)

    def _typed(self) -> None:
        self.kind.value = _TYPED

    def _add_ask(self) -> None:
        if self.more.value != _CHOOSE:
            self.ask.value = "; ".join(filter(None, [self.ask.value.strip("; "), self.more.value]))

    def _refresh(self) -> None:
        in_use = {field.label for field in self._in_use}
        for label, control in self._fields.items():
            set_shown(control, label in in_use)
        offered: list[str] = []
        with suppress(ValueError):  # which the picture below explains
            asked = statements(self.ask.value)
            offered = [
                s for s in suggestions(read_situation(self.situation.value)) if s not in asked
            ]
        self.more.options = [_CHOOSE, *offered]
        self.more.value = _CHOOSE

    def row(self) -> dict[str, str]:
        return {"situation": self.situation.value, "ask": self.ask.value}


def _markdown(text: str) -> Picture:
    return Picture(f'<div style="font-size:15px;line-height:1.45">{to_html(text)}</div>', text)


def _folded(title: str, inside: Picture, *, is_open: bool) -> Picture:
    summary = f'<summary style="font-size:15px;font-weight:600;cursor:pointer">{title}</summary>'
    html = f'<details{" open" * is_open} style="margin:6px 0">{summary}{inside.html}</details>'
    return Picture(html, f"{title}\n{inside.text}")


def _expected(question: Question, mistake: Mistake, value: Any) -> str:
    """One line of a list. Many replies open with the wrong answer themselves."""
    typed, reply = question.typed(value), " ".join(question.say(mistake.reply).split())
    rest = reply.removeprefix(typed) if reply.startswith(f"{typed} ") else f": {reply}"
    return f"- **{typed}**{rest}"


def worked_through(question: Question) -> Picture:
    """The question, and then its answer, working, picture, expected mistakes and hints."""
    drawn = question.sheet(picture=True)["picture"] or question.layout.get("picture")
    working = [_markdown(question.solution), *filter(None, [question.solution_picture])]
    mistakes = "\n".join(_expected(question, *slip) for slip in question.wrong)
    hints = "\n".join(f"1. {' '.join(hint.split())}" for hint in question.hints)
    parts = [
        _markdown(question.text),
        *([Picture(**drawn)] if drawn else []),
        _folded("Answer and working", stack(*working), is_open=True),
        *[_folded("Mistakes to expect", _markdown(mistakes), is_open=True)] * bool(mistakes),
        *[_folded("Hints", _markdown(hints), is_open=False)] * bool(hints),
    ]
    card = stack(*parts)
    style = "border:1px solid #8888;border-radius:6px;padding:4px 12px;margin:8px 0;min-width:0"
    return Picture(f'<div style="{style}">{card.html}</div>', card.text)


def tried(cells: Mapping[str, str]) -> tuple[list[Definition], Picture]:
    """The parts that a row makes, if it can be read, and a picture of them or of why not."""
    try:
        parts, notes = read_row(cells)
        cards = [worked_through(Question(part)) for part in parts]
    except ValueError as problem:
        return [], stack(*map(notice, str(problem).splitlines()))
    return parts, stack(*map(words, notes), *cards)
