"""Build a game or a bet by form, have it judged, repair it, play it, and hand it in."""

from contextlib import suppress
from functools import partial
from html import escape
from random import Random
from typing import Any

from banana.course.l12_design_your_own_game._design import Design
from banana.course.l12_design_your_own_game._design_form import KINDS, Form
from banana.games import Bet, Game
from banana.games.evaluation import Evaluation
from banana.page.explorer import button, row, set_shown, tick
from banana.page.keeping import Keeper
from banana.page.luck import Luck
from banana.pictures.picture import Picture, notice, stack, table, words
from banana.text.english import listed
from banana.text.numbers import money

MOST_PLAYS = 10_000
TRIAL = 1000
_ACROSS = 12
_GAME_REPAIRS = {
    "share": "Repair: share out",
    "again": "Repair: play again",
    "points": "Repair: new points",
}
_BET_REPAIRS = {"cost": "Repair: new cost", "prize": "Repair: new prize"}


def game_designer(
    kind: str = "game", *, seed: int | None = None, design: dict[str, int | str] | None = None
) -> "Designer":
    """A form that needs no code. It opens on a "game" between players, or on a "bet"."""
    if not isinstance(kind, str) or kind.strip().lower() not in KINDS:
        raise ValueError(f'The designer makes a "game" or a "bet", not {kind!r}.')
    return Designer(kind.strip().lower(), seed, design)


class Designer(Keeper):
    """The form. It stands for its design: `check` judges it, and `made` is the Game or Bet."""

    def __init__(self, kind: str, seed: int | None, kept: object) -> None:
        self._form, self._luck = Form(kind, kept), Luck(seed)
        self._python, self._played = "", 0
        self._before: dict[Any, str] = {}
        self._news: list[Picture] = []
        self._steps = tick("Show all seven steps")
        self._repairs = {
            how: button(name, partial(self._repair, how))
            for how, name in (_GAME_REPAIRS | _BET_REPAIRS).items()
        }
        self._undo = button("Undo the repair", self._restore)
        playing = row(
            button("Play once", partial(self._play, 1), main=True),
            button("Play 100", partial(self._play, 100)),
            button("Clear the score", self._clear),
            self._steps,
        )
        repairing = row(*self._repairs.values(), self._undo)
        self._form.device.observe(lambda _: self._fill(self._form.new_examples()), "value")
        super().__init__(
            game_designer,
            lambda: {"design": self._form.holds()},
            self._judge,
            [*self._form.controls, repairing, playing],
            otherwise="This page cannot save the form. Before you go, open “Keep your design as "
            "Python”, copy the line, and paste it into a cell.",
        )

    @property
    def made(self) -> Game | Bet:
        """What the form shows now. A ValueError says which box needs putting right."""
        return self._form.design().made

    def evaluate(self, games: int = TRIAL, seed: int | None = None) -> Evaluation:
        """The seven steps for what the form shows now."""
        return self.made.evaluate(games, seed)

    def handed_in(self) -> Game | Bet | str:
        """For `check`: the design, or else what is wrong with it, or "" before any change."""
        try:
            return "" if self._form.is_untouched else self.made
        except ValueError as problem:
            return str(problem)

    def _judge(self) -> Picture:
        self._form.show_what_applies()
        for how, control in self._repairs.items():
            set_shown(control, (how in _BET_REPAIRS) == self._form.is_bet)
        news, self._news = self._news, []
        try:
            design = self._form.design()
        except ValueError as problem:
            self._changed_to("")
            return stack(notice(str(problem)), *self._results())
        self._changed_to(design.python)
        made, seed = design.made, self._luck.seed
        if self._played:
            news.append(_last_play(design, self._played, seed))
        verdict = words(f"Verdict: {made.verdict.partition(':')[0].lower()}", strong=True)
        if self._steps.value:
            parts = [verdict, made.evaluate(self._played or TRIAL, seed).picture()]
        else:
            score = [made.play(self._played, seed).picture()] if self._played else []
            parts = [*score, verdict, made.picture()]
        read_as = map(words, self._form.read_as(design))
        return stack(*news, *parts, *read_as, *self._results(), _to_copy(design.python))

    def _changed_to(self, python: str) -> None:
        """A different design starts a new score, and has no repair to undo."""
        if python != self._python:
            self._python, self._before = python, {}
            self._clear()
        self._undo.disabled = not self._before

    def _results(self) -> list[Picture]:
        """The ways for each result, where they are not plain to see."""
        with suppress(ValueError):  # the spinner itself may be what needs putting right
            kit = self._form.equipment()
            pairs = list(kit.ways.items()) if kit.formula else []
            rows = (pairs[at : at + _ACROSS] for at in range(0, len(pairs), _ACROSS))
            return [
                table(
                    [kit.noun.capitalize(), *(str(result) for result, _ in some)],
                    [["Ways", *(ways for _, ways in some)]],
                )
                for some in rows
            ]
        return []

    def _play(self, times: int) -> None:
        if self._played + times > MOST_PLAYS:
            self._news = [notice(f"The score stops at {MOST_PLAYS:,}. Clear it to play on.")]
        self._played = min(MOST_PLAYS, self._played + times)

    def _clear(self) -> None:
        self._played = 0
        self._luck.renew()

    def _repair(self, how: str) -> None:
        try:
            old = self._form.design()
            new = old.repaired(how)
        except ValueError as problem:
            self._news = [notice(str(problem))]
            return
        changes = self._form.changes_for(old, new)
        before = {box: box.value for box in changes}
        self._fill(changes)
        self._changed_to(new.python)
        self._before = before
        said = [f"{box.description}: {box.value}" for box in changes if box.value != before[box]]
        if how == "cost" and new.rules != old.rules:
            said.append("The fair cost needed part of a penny, so the prizes were rounded up too.")
        self._news = [words("Repaired", strong=True), *map(words, said)]

    def _restore(self) -> None:
        self._fill(self._before)

    def _fill(self, changes: dict[Any, str]) -> None:
        with self.held():
            for box, text in changes.items():
                box.value = text


def _last_play(design: Design, played: int, seed: int) -> Picture:
    """A run keeps only who won, so pick one of the equally likely ways that give that ending."""
    made, kit = design.made, design.equipment
    ending = made.play(played, seed).order[-1]
    if isinstance(made, Bet):
        ways = [faces for faces in kit.rolls() if made.prize_for(*faces) - made.cost == ending]
        said = f"The prize is {money(ending + made.cost)}."
    else:
        ways = [faces for faces in kit.rolls() if made.winner_of(*faces) == ending]
        said = f"{ending} wins."
    faces = Random(seed + played).choice(ways)
    read = f" The {kit.noun} is {kit.result(*faces)}." if kit.formula else ""
    return words(f"Last play: {listed(faces)}.{read} {said}")


def _to_copy(python: str) -> Picture:
    style = (
        "width:100%;box-sizing:border-box;padding:8px;font:13px/1.5 monospace;resize:vertical;"
        "color:inherit;background:#8882;border:1px solid #888;border-radius:6px"
    )
    box = (
        f'<textarea readonly aria-label="Your design in Python" rows="{2 + len(python) // 70}" '
        f'onfocus="this.select()" onclick="this.select()" style="{style}">{escape(python)}'
        "</textarea>"
    )
    title = '<summary style="font-size:15px;margin:10px 0">Keep your design as Python</summary>'
    how = words("To use it in code of your own, click the line, copy it, and paste it into a cell.")
    return Picture(f"<details>{title}{how.html}{box}</details>", python)
