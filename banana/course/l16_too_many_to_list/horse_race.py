"""Horse 7 moves on one roll in six. Does it win one race in six?"""

from collections import Counter
from itertools import product
from random import Random

from banana.course.played import Played
from banana.games.estimates import Estimate
from banana.page.explorer import Explorer, button, row, slider
from banana.page.keeping import Keeper, kept_counts, set_control
from banana.pictures.palette import FAINT, INK, look
from banana.pictures.picture import Picture, beside, stack, words
from banana.pictures.ranges import ranges
from banana.pictures.svg import label, svg
from banana.text.english import some

HORSES = range(2, 13)
_LENGTHS = range(1, 21)
_ENOUGH = 10  # races, before an estimate is worth showing
_TOTALS = [a + b for a, b in product(range(1, 7), repeat=2)]


def race(length: int, random: Random) -> dict[int, int]:
    """How far each horse has got when the first reaches the line."""
    moved = dict.fromkeys(HORSES, 0)
    while True:
        for horse in random.choices(_TOTALS, k=length):
            moved[horse] += 1
            if moved[horse] == length:
                return moved


def horse_race(
    *, seed: int | None = None, length: int = 10, tally: dict[int, int] | None = None
) -> Explorer:
    """The total of two dice says which horse moves. Each horse's chance is estimated by racing."""
    steps = slider("Steps to win", _LENGTHS[0], _LENGTHS[-1], 10)
    set_control("length", steps, length)
    random, wins = Random(seed), Counter(kept_counts("tally", tally, HORSES))
    last: dict[int, int] = {}

    def run(races: int) -> None:
        for _ in range(races):
            last.update(race(steps.value, random))
            wins[max(last, key=last.__getitem__)] += 1

    def clear(_change: object = None) -> None:
        wins.clear()
        last.clear()

    def draw() -> Picture:
        track, races = _track(last, steps.value), wins.total()
        track = stack(words(track.text, strong=True), track)
        if races < _ENOUGH:
            return beside(track, words("Watch a few races. Then press Race 100 for estimates."))
        return beside(track, *_estimates(wins))

    steps.observe(clear, "value")
    buttons = row(
        button("Race once", lambda: run(1), main=True),
        button("Race 100", lambda: run(100)),
        button("Race 1,000", lambda: run(1000)),
        button("Clear", clear),
    )
    return Keeper(
        horse_race, lambda: {"length": steps.value, "tally": dict(wins)}, draw, steps, buttons
    )


def played(*, length: int = 10, tally: object = None) -> Played:
    if length not in _LENGTHS:
        raise ValueError(f"length= must be from {_LENGTHS[0]} to {_LENGTHS[-1]}.")
    game, wins = f"Horse race of {some(length, 'step')}", kept_counts("tally", tally, HORSES)
    return Played(game, wins, {}, estimates=lambda counts: stack(*_estimates(counts)))


def _estimates(wins: dict[int, int]) -> tuple[Picture, Picture]:
    races = sum(wins.values())
    found = ranges({horse: Estimate(wins.get(horse, 0), races) for horse in HORSES}, "Horse")
    return words(f"Estimates from {some(races, 'race')}", strong=True), found


def _track(moved: dict[int, int], length: int) -> Picture:
    body = label(24, 24, "Start", 13) + label(254, 24, "Finish", 13)
    body += f'<path d="M254 38V288" stroke="{INK}" stroke-width="3" stroke-dasharray="4 4"/>'
    said = "Horses 2 to 12 wait at the start."
    for lane, horse in enumerate(HORSES):
        steps = moved.get(horse, 0)
        x, y = 24 + 230 * steps / length, 55 + 22 * lane
        fill, ink, _, _ = look(0 if steps == length else 1)
        body += f'<path d="M24 {y}H254" stroke="{FAINT}"/>'
        body += f'<path d="M24 {y}H{x:.1f}" stroke="{fill}" stroke-width="4"/>'
        body += f'<rect x="{x - 13:.1f}" y="{y - 9}" width="26" height="18" rx="9" fill="{fill}"/>'
        body += label(x, y, str(horse), 13, f'font-weight="700" fill="{ink}"')
        if steps == length:
            said = f"Horse {horse} won the last race."
    return svg(282, 294, body, said)
