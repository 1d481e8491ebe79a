"""After a streak of heads, is a tail any more likely?"""

from itertools import islice
from re import finditer

from banana.games import coin
from banana.page.explorer import Explorer, slider
from banana.page.luck import Luck
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts
from banana.pictures.svg import Part
from banana.pictures.trail import trail

TOSSES = 200_000
SHOWN = 5


def streaks(in_a_row: int = 5, *, seed: int | None = None) -> Explorer:
    """Find every streak of heads in a long run, and tally the toss that came next."""
    length = slider("Heads in a row", 1, 8, in_a_row)
    luck = Luck(seed)

    def draw() -> Picture:
        heads = length.value
        run = luck.keep("run", lambda: coin().play(TOSSES, luck.seed))
        tosses = luck.keep("tosses", lambda: "".join(run.order))
        after = luck.keep(heads, lambda: run.after_streak("H", heads))
        rows = [
            (f"Toss {at.end():,}", [*[Part("H")] * heads, Part(at[1], 1, "HT".index(at[1]))])
            for at in islice(finditer(f"H{{{heads}}}(.)", tosses), SHOWN)  # no two overlap
        ]
        streak = f"{heads} heads in a row" if heads > 1 else "a head"
        return stack(
            words(
                f"In {TOSSES:,} tosses, {sum(after.values()):,} came straight after {streak}. "
                f"Here are {SHOWN} of them, in colour."
            ),
            trail(rows),
            words(f"What came after {streak}", strong=True),
            counts([("Another head", after["H"]), ("A tail", after["T"])]),
        )

    return Explorer(draw, length, luck.button())
