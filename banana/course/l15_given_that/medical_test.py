"""Of all the people whom a test flags, how many are really ill?"""

from fractions import Fraction

from banana.page.explorer import Explorer, slider, tick
from banana.pictures.palette import INK, look
from banana.pictures.picture import Picture, beside, words
from banana.pictures.scores import Score, scores
from banana.pictures.svg import svg
from banana.text.english import chance_text

PEOPLE = 1000
_ACROSS, _STEP, _EDGE = 40, 11, 8
_GROUPS = {
    "Ill and positive": 0,
    "Well but positive": 1,
    "Ill but negative": 2,
    "Well and negative": None,
}


def medical_test() -> Explorer:
    """A thousand people, sorted by their health and their result."""
    # These steps keep every group a whole number of people.
    ill = slider("% who are ill", 2, 50, 30, 2, room=160)
    found = slider("% of ill, positive", 50, 100, 90, 5, room=160)
    flagged = slider("% of well, positive", 0, 30, 10, 5, room=160)
    only_positive = tick("Given a positive test")

    def draw() -> Picture:
        sick = PEOPLE * ill.value // 100
        true, false = sick * found.value // 100, (PEOPLE - sick) * flagged.value // 100
        sizes = [true, false, sick - true, PEOPLE - sick - false][: 2 if only_positive.value else 4]
        rows = [
            Score(name, f"{size:,}", Fraction(size, sum(sizes)), owner)
            for (name, owner), size in zip(_GROUPS.items(), sizes, strict=False)
        ]
        forwards, backwards = (chance_text(Fraction(true, n)) for n in (sick, true + false))
        return beside(
            _crowd(sizes),
            scores(rows),
            words("P(positive | ill)", strong=True),
            words(f"{true} of the {sick} who are ill: {forwards}"),
            words("P(ill | positive)", strong=True),
            words(f"{true} of the {true + false} who are positive: {backwards}"),
        )

    return Explorer(draw, [ill, found, flagged], only_positive)


def _crowd(sizes: list[int]) -> Picture:
    """One shape for each person, group after group."""
    body, start = "", 0
    for owner, size in zip(_GROUPS.values(), sizes, strict=False):
        fill, _, _, shape = look(owner)
        shape = shape or "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0"
        places = (divmod(person, _ACROSS) for person in range(start, start + size))
        path = "".join(f"M{_middle(x)} {_middle(y)}{shape}" for y, x in places)
        body += f'<path d="{path}" fill="{fill}" stroke="{INK}" stroke-width=".5"/>'
        start += size
    width, height = (2 * _EDGE + _STEP * n for n in (_ACROSS, PEOPLE // _ACROSS))
    return svg(width, height, body, f"A crowd of {start:,} people, with one shape for each.")


def _middle(place: int) -> float:
    return _EDGE + _STEP * (place + 0.5)
