"""The working behind a chance, and the picture of a distribution."""

from fractions import Fraction

from banana.games.chances import CLUE_ONLY, FITS, RULED_OUT, Chance, Distribution, Listed, Working
from banana.games.devices import is_decimal
from banana.games.trees import Colouring, Tree
from banana.pictures.of_games.charts import chart_of
from banana.pictures.of_games.diagrams import noted
from banana.pictures.of_games.ways import Painted, drawing_of, drawn
from banana.pictures.picture import Picture, beside, stack, table, words
from banana.text.english import chance_text
from banana.text.numbers import amount, count, exact, fraction, is_number, short

_MOST_VALUES = 21
_MOST_TERMS = 8


def chance_picture(chance: Chance) -> Picture:
    if not chance.counted:
        return words(chance.working)
    working = chance.counted
    *counting, answer = working.lines()
    listed = isinstance(working, Listed) and painted_working(working)
    drawing = drawing_of(listed, any_size=True) if listed else None
    if isinstance(drawing, Tree):
        counting += _along_the_paths(drawing, working.has_clue)
    notes = [*map(words, counting), words(answer, strong=True), *noted(working.notes())]
    return beside(drawn(drawing) or _counts(working), *notes)


def _along_the_paths(tree: Tree, has_clue: bool) -> list[str]:
    """The same answer by adding paths, where there are few enough to write out."""
    ends = [(path[-1].owner, tree.shown(path[-1].end or "")) for path in tree.paths()]
    fit = [end for owner, end in ends if owner == 0]
    clue = [end for owner, end in ends if owner is not None]
    if not fit or not 1 < len(clue) <= _MOST_TERMS:
        return []
    if not has_clue:
        return [f"Or add the paths that fit: {' + '.join(fit)}."]
    top = f"({' + '.join(fit)})" if len(fit) > 1 else fit[0]
    return [f"Or use the paths: {top} ÷ ({' + '.join(clue)})."]


def painted_working(working: Listed) -> Painted:
    if not working.has_clue:
        owners = {FITS: 0, CLUE_ONLY: None}
        return Painted(
            working.space, working.marks, owners, Colouring(["Fits"], {}, "Does not fit")
        )
    legend = Colouring(["Fits the clue and the event", "Fits only the clue"], {}, "Ruled out")
    return Painted(working.space, working.marks, {FITS: 0, CLUE_ONLY: 1, RULED_OUT: None}, legend)


def _counts(working: Working) -> Picture:
    """For too many ways to draw."""
    fit, rest, total = working.ways, working.out_of - working.ways, working.total
    rows = {"Fit": fit, "Do not fit": rest}
    if working.has_clue:
        rows = {"Fit the clue and the event": fit, "Fit only the clue": rest}
        rows["Ruled out"] = total - working.out_of
    rows["All"] = total
    return table(("Ways", "How many"), [(name, count(ways)) for name, ways in rows.items()])


def distribution_picture(found: Distribution) -> Picture:
    parts = [chart_of(found)]
    if found.has_clue:
        parts.append(words(f"Only the {count(found.total_ways)} ways that fit the clue count."))
    if len(found) <= _MOST_VALUES:
        rows = [
            (
                _written(value),
                f"{count(ways)} of {count(found.total_ways)}",
                chance_text(found[value]),
            )
            for value, ways in found.ways.items()
        ]
        parts.append(table(("Value", "Ways", "Chance"), rows))
    if found.has_mean:
        terms = ""
        if len(found) <= _MOST_TERMS and found.total_ways < 10**6:
            terms = " + ".join(_term(value, chance) for value, chance in found.items()) + " = "
        parts.append(words(f"The mean is {terms}{amount(found.mean)}."))
    return stack(*parts, *noted(found.notes))


def _written(value: object) -> str:
    """A float that came from a division, such as 0.3333333333333333, shows as its fraction."""
    if isinstance(value, float) and not is_decimal(number := exact("A value", value)):
        value = number if number.denominator < 1000 else short(number)
    return str(value).replace("-", "−") if is_number(value) else str(value)


def _term(value: float, chance: Fraction) -> str:
    written = _written(+value)
    return f"{f'({written})' if value < 0 else written} × {fraction(chance)}"
