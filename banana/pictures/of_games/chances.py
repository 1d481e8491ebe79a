"""The working behind a chance, and the picture of a distribution."""

from collections import Counter
from fractions import Fraction

from banana.games.chances import CLUE_ONLY, FITS, RULED_OUT, Chance, Distribution, Working
from banana.games.trees import Colouring
from banana.pictures.of_games.charts import chart_of
from banana.pictures.of_games.ways import Painted, drawing_of
from banana.pictures.picture import Picture, beside, notice, stack, table, words
from banana.text.english import chance_text
from banana.text.numbers import amount, count, fraction

_MOST_VALUES = 21
_MOST_TERMS = 8


def chance_picture(chance: Chance) -> Picture:
    if not chance.counted:
        return words(chance.working)
    working = chance.counted
    *counting, answer = working.lines()
    notes = [*map(words, counting), words(answer, strong=True), *map(notice, working.notes())]
    drawing = drawing_of(painted_working(working), any_size=True)
    return beside(drawing or _counts(working), *notes)


def painted_working(working: Working) -> Painted:
    if not working.has_clue:
        owners = {FITS: 0, CLUE_ONLY: None}
        return Painted(
            working.space, working.marks, owners, Colouring(["Fits"], {}, "Does not fit")
        )
    legend = Colouring(["Fits the clue and the event", "Fits only the clue"], {}, "Ruled out")
    return Painted(working.space, working.marks, {FITS: 0, CLUE_ONLY: 1, RULED_OUT: None}, legend)


def _counts(working: Working) -> Picture:
    """For too many ways to draw."""
    rows = Counter({"Fit": working.ways, "Do not fit": working.out_of - working.ways})
    if working.has_clue:
        rows = Counter(
            {
                "Fit the clue and the event": rows["Fit"],
                "Fit only the clue": rows["Do not fit"],
                "Ruled out": working.space.total - working.out_of,
            }
        )
    return table(
        ("Ways", "How many"), [(k, count(n)) for k, n in [*rows.items(), ("All", rows.total())]]
    )


def distribution_picture(found: Distribution) -> Picture:
    parts = [chart_of(found)]
    if found.has_clue:
        parts.append(words(f"Only the {count(found.total_ways)} ways that fit the clue count."))
    if len(found) <= _MOST_VALUES:
        rows = [
            (value, f"{count(ways)} of {count(found.total_ways)}", chance_text(found[value]))
            for value, ways in found.ways.items()
        ]
        parts.append(table(("Value", "Ways", "Chance"), rows))
    if found.has_mean:
        terms = ""
        if len(found) <= _MOST_TERMS and found.total_ways < 10**6:
            terms = " + ".join(_term(value, chance) for value, chance in found.items()) + " = "
        parts.append(words(f"The mean is {terms}{amount(found.mean)}."))
    return stack(*parts, *map(notice, found.notes))


def _term(value: float, chance: Fraction) -> str:
    written = str(+value).replace("-", "−")
    return f"{f'({written})' if value < 0 else written} × {fraction(chance)}"
