"""How many people does it take before two of them probably share a birthday?"""

from collections import Counter
from fractions import Fraction
from random import Random

from banana.course.l16_too_many_to_list._sharing import DAYS, shared
from banana.course.played import Played
from banana.page.explorer import Explorer, button, row, slider, tick
from banana.page.keeping import Keeper, kept_counts, set_control
from banana.pictures.palette import FAINT, look
from banana.pictures.picture import Picture, beside, words
from banana.pictures.scores import Score, scores
from banana.pictures.svg import label, svg
from banana.text.english import listed, some
from banana.text.numbers import count, percent

RESULTS = ("shared", "all different")
_PEOPLE = range(2, 61)
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_LENGTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_DATES = [(month, day) for month, length in enumerate(_LENGTHS) for day in range(1, length + 1)]


def birthdays(
    *, seed: int | None = None, people: int = 10, tally: dict[str, int] | None = None
) -> Explorer:
    """Rooms of people with random birthdays, marked on a calendar."""
    size, reveal = (
        slider("People", _PEOPLE[0], _PEOPLE[-1], 10, room=60),
        tick("Show the exact chance"),
    )
    set_control("people", size, people)
    random, rooms = Random(seed), Counter(kept_counts("tally", tally, RESULTS))
    last: list[int] = []

    def fill(times: int) -> None:
        for _ in range(times):
            last[:] = random.choices(range(DAYS), k=size.value)
            rooms[RESULTS[len(set(last)) == len(last)]] += 1

    def clear(_change: object = None) -> None:
        rooms.clear()
        last.clear()

    def draw() -> Picture:
        notes = [words(f"Press Fill a room to give {size.value} people a birthday each.")]
        if last:
            notes = [words(_matches(last), strong=True)]
        bars = []
        if filled := rooms.total():
            share = Fraction(rooms["shared"], filled)
            seen = f"{count(rooms['shared'])} of {some(filled, 'room')} ({percent(share)})"
            bars.append(Score("A match", seen, share, 0))
        if reveal.value:
            exact = shared(size.value)
            bars.append(Score("Exact chance", percent(exact, 2), exact, 1))
        return beside(_calendar(last), *notes, scores(bars))

    size.observe(clear, "value")
    buttons = row(
        button("Fill a room", lambda: fill(1), main=True),
        button("Fill 100", lambda: fill(100)),
        button("Clear", clear),
    )
    return Keeper(
        birthdays,
        lambda: {"people": size.value, "tally": dict(rooms)},
        draw,
        size,
        [buttons, reveal],
    )


def played(*, people: int = 10, tally: object = None) -> Played:
    if people not in _PEOPLE:
        raise ValueError(f"people= must be from {_PEOPLE[0]} to {_PEOPLE[-1]}.")
    chances = dict(zip(RESULTS, (shared(people), 1 - shared(people)), strict=True))
    counts = dict.fromkeys(RESULTS, 0) | kept_counts("tally", tally, RESULTS)
    return Played(f"Birthdays of {people} people", counts, chances)


def _matches(room: list[int]) -> str:
    dates = [_DATES[day] for day, born in sorted(Counter(room).items()) if born > 1]
    if not dates:
        return f"This room's {len(room)} birthdays are all different."
    return f"This room has a match on {listed(f'{day} {_MONTHS[month]}' for month, day in dates)}."


def _calendar(room: list[int]) -> Picture:
    """A dot for each birthday, and a numbered square where several fall together."""

    def place(day: int) -> tuple[int, int]:
        month, date = _DATES[day]
        return 38 + 11 * date, 38 + 20 * month

    body = "".join(label(38 + 11 * date, 16, str(date), 13) for date in (1, 10, 20, 30))
    body += "".join(label(24, 38 + 20 * at, month, 13) for at, month in enumerate(_MONTHS))
    days = "".join("M{} {}h0".format(*place(day)) for day in range(DAYS))
    body += f'<path d="{days}" stroke="{FAINT}" stroke-width="6" stroke-linecap="round"/>'
    for day, born in reversed(Counter(room).most_common()):
        x, y = place(day)
        if born == 1:
            body += f'<circle cx="{x}" cy="{y}" r="5" fill="{look(1).fill}"/>'
        else:
            body += f'<rect x="{x - 9}" y="{y - 9}" width="18" height="18" rx="4" '
            body += f'fill="{look(0).fill}" stroke="#000"/>'
            body += label(x, y, str(born), 13, 'font-weight="700"')
    return svg(394, 274, body, f"A calendar with {some(len(room), 'birthday')} marked.")
