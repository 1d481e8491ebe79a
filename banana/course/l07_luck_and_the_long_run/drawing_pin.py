"""With no equally likely ways to count, can dropping a pin tell you its chance?"""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from banana.games import coin
from banana.page.explorer import Explorer, row, steps, tick
from banana.page.luck import Luck
from banana.pictures.palette import INK, look
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts
from banana.pictures.svg import svg
from banana.text.numbers import short

POINT_UP = Fraction(62, 100)  # made up, and never shown: real pins differ
DROPS = (10, 20, 50, 100, 200, 500, 1000, 2000)
MORE = 1000
SHOWN, ACROSS, ROOM = 20, 10, 36


def _pins(landed: Sequence[bool]) -> Picture:
    body = ""
    for at, is_up in enumerate(landed):
        x, y = 26 + at % ACROSS * ROOM, 36 + at // ACROSS * ROOM
        place = f"translate({x} {y})" if is_up else f"translate({x - 7} {y - 7}) rotate(118)"
        body += (
            f'<g transform="{place}" stroke="{INK}" stroke-linecap="round">'
            f'<path d="M0-3V-22" stroke-width="2"/>'
            f'<path d="M-12-3q12 12 24 0z" fill="{look(0 if is_up else 1).fill}"/></g>'
        )
    text = f"Of the first {len(landed)} drops, {sum(landed)} landed point up."
    return svg(16 + ACROSS * ROOM, 16 + ceil(len(landed) / ACROSS) * ROOM, body, text)


def drawing_pin(*, seed: int | None = None) -> Explorer:
    """Estimate a pin's chance of landing point up, then test a prediction on new drops."""
    drops = steps("Drops", DROPS, 10, room=56)
    test = tick(f"Test it on {MORE:,} new drops")
    luck = Luck(seed)

    def drop_all() -> list[bool]:
        order = coin(POINT_UP).play(DROPS[-1] + MORE, luck.seed).order
        return [face == "H" for face in order]

    def draw() -> Picture:
        everything = luck.keep("drops", drop_all)
        landed = everything[: drops.value]
        ups, tried = sum(landed), len(landed)
        share = Fraction(ups, tried)
        parts = [
            words(f"The first {SHOWN} of {tried:,} drops:" if tried > SHOWN else f"{tried} drops:"),
            _pins(landed[:SHOWN]),
            counts([("Point up", ups), ("On its side", tried - ups)]),
            words(
                f"Relative frequency of point up: {ups:,} ÷ {tried:,} = {short(share)}", strong=True
            ),
        ]
        if test.value:
            predicted, seen = round(share * MORE), sum(everything[-MORE:])
            miss = f"out by {abs(seen - predicted)}" if seen != predicted else "exactly right"
            parts += [
                words(f"Prediction: {ups:,}/{tried:,} × {MORE:,} is about {predicted:,} point up."),
                words(f"The new drops gave {seen:,}, so it was {miss}.", strong=True),
            ]
        return stack(*parts)

    return Explorer(draw, [drops, row(luck.button(), test)])
