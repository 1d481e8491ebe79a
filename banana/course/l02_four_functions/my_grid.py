"""What does my own `has_won` do? A bug shows up as the wrong pattern."""

from collections.abc import Callable
from reprlib import repr as short
from time import monotonic
from typing import Any

from banana import last_banana
from banana.exercises.code import guard
from banana.page.explorer import Explorer, sides_and_limit
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, notice, words
from banana.pictures.scores import counts

MOST_SIDES = 20
SECONDS = 2.0

Calls = dict[tuple[int, int], guard.Call]


def my_grid(has_won: Callable[[int, int, int], Any] = last_banana.has_won) -> Explorer:
    """The win grid, coloured by your own function, with a cross wherever it is wrong."""
    if not callable(has_won):
        raise TypeError("Give the function itself, with no brackets: explore.my_grid(has_won).")
    sides, limit = sides_and_limit(most=MOST_SIDES)
    stuck: Picture | None = None

    def draw() -> Picture:
        nonlocal stuck
        if stuck:  # or every step of a slider would wait for the same endless loop
            return stuck
        n, L = sides.value, limit.value
        calls: Calls = {}
        deadline = monotonic() + SECONDS
        for rolls in ((a, b) for a in range(1, n + 1) for b in range(1, n + 1)):
            call = calls[rolls] = guard.call(has_won, *rolls, L, seconds=deadline - monotonic())
            if call.stopped in guard.STOPS:
                stuck = notice(f"{_story(rolls, L, call)} Mend it, then press Run again.")
                return stuck
        return _picture(n, L, calls)

    return Explorer(draw, [sides, limit])


def _owner(call: guard.Call) -> int | None:
    """Player 1 for True and player 2 for False, NumPy's included; nobody for anything else."""
    if call.stopped or type(call.value).__name__ not in ("bool", "bool_"):
        return None
    return 0 if call.value else 1


def _story(rolls: tuple[int, int], L: int, call: guard.Call) -> str:
    called = f"With rolls of {rolls[0]} and {rolls[1]} and L = {L}, your function"
    if call.stopped:
        line = f" It was at line {call.line}: “{call.source}”." if call.source else ""
        return f"{called} {guard.STOPS.get(call.stopped, f'stopped with {call.error}.')}{line}"
    tip = " It must return True or False." if _owner(call) is None else ""
    return f"{called} gave {short(call.value)}.{tip}"


def _picture(n: int, L: int, calls: Calls) -> Picture:
    owners = {rolls: _owner(call) for rolls, call in calls.items()}
    wrong = {r for r, owner in owners.items() if owner != (0 if last_banana.has_won(*r, L) else 1)}
    faces = range(1, n + 1)
    labels = [str(face) for face in faces]
    is_empty = all(call.value is None and not call.stopped for call in calls.values())
    first = min(wrong, default=None)
    picture = grid(
        labels,
        labels,
        [[owners[a, b] for b in faces] for a in faces],
        ["True: player 1", "False: player 2"],
        titles=("roll1", "roll2"),
        cell=lambda a, b: "✗" if (a + 1, b + 1) in wrong and not is_empty else "",
        lit=(first[0] - 1, first[1] - 1) if first and not is_empty else None,
        nobody="Neither",
        pips=True,
    )
    if is_empty:
        advice = "Your function returns nothing yet. Finish it, then press Run again."
        return beside(picture, words("No colours yet", strong=True), words(advice))
    found = list(owners.values())
    tally = counts([("Player 1", found.count(0)), ("Player 2", found.count(1))], n * n)
    if first is None:
        return beside(picture, words(f"✓ All {n * n} tiles are right", strong=True), tally)
    heading = f"✗ {len(wrong)} of {n * n} tiles {'is' if len(wrong) == 1 else 'are'} wrong"
    ringed = words(f"Look at the ringed tile. {_story(first, L, calls[first])}")
    return beside(picture, words(heading, strong=True), ringed, tally)
