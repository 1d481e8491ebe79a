"""Students who take art (A) or biology (B), as a Venn diagram and a two-way table at once."""

from collections.abc import Callable, Mapping
from itertools import product

from banana import group, venn
from banana.games.events import Inside, Venn
from banana.pictures.of_games.diagrams import bare_two_way
from banana.pictures.picture import Picture, stack
from banana.pictures.svg import Figure
from banana.pictures.venn import venn as venn_drawing

Event = Callable[[bool, bool], bool]

TOTAL = 40
REGIONS = list(product((True, False), repeat=2))
EVENTS: dict[str, tuple[str, Event]] = {
    "A": ("art", lambda a, b: a),
    "B": ("biology", lambda a, b: b),
    "A′": ("not art", lambda a, b: not a),
    "B′": ("not biology", lambda a, b: not b),
    "A ∩ B": ("art and biology", lambda a, b: a and b),
    "A ∪ B": ("art or biology", lambda a, b: a or b),
    "A ∩ B′": ("art but not biology", lambda a, b: a and not b),
    "A′ ∩ B": ("biology but not art", lambda a, b: b and not a),
    "A′ ∩ B′": ("not art and not biology", lambda a, b: not a and not b),
    "(A ∪ B)′": ("neither", lambda a, b: not (a or b)),
    "(A ∩ B)′": ("not both", lambda a, b: not (a and b)),
    "A ∪ B′": ("art, or not biology", lambda a, b: a or not b),
    "A′ ∪ B": ("biology, or not art", lambda a, b: b or not a),
}


def options(signs: list[str]) -> list[tuple[str, str]]:
    return [(f"{sign}: {EVENTS[sign][0]}", sign) for sign in signs]


def regions(total: int, a: int, b: int, both: int) -> dict[Inside, int]:
    return dict(zip(REGIONS, (both, a - both, b - both, total - a - b + both), strict=True))


def how_many(counts: Mapping[Inside, int], *signs: str) -> int:
    """Those who are in all of these events."""
    return sum(n for at, n in counts.items() if all(EVENTS[sign][1](*at) for sign in signs))


def diagram(counts: Mapping[Inside, int], names: tuple[str, str] = ("A", "B")) -> Venn:
    people = group({(str(a), str(b)): n for (a, b), n in counts.items() if n})
    rules = (lambda a, b: a == "True", lambda a, b: b == "True")
    return venn(dict(zip(names, rules, strict=True)), people)


def _side_by_side(counts: Mapping[Inside, int], owners: Mapping[Inside, int | None]) -> Picture:
    """Each region has the same colour in both."""
    whole = diagram(counts)
    said = "; ".join(f"{name}: {whole.shown(name)}" for name in whole.regions.values())
    circles = venn_drawing(
        [(sign, Figure(whole.shown(sign))) for sign in "AB"],
        {at: Figure(str(n)) for at, n in counts.items()},
        Figure(str(whole.total)),
        f"A Venn diagram. {said}.",
        owners,
    )
    cells = [[owners[a, b] for b in (True, False)] for a in (True, False)]
    table = whole.table()
    table.rows, table.columns = ["A", "A′"], ["B", "B′"]
    both = stack(circles, bare_two_way(table, cells))
    style = "display:flex;flex-wrap:wrap;gap:4px 18px;align-items:center"
    return Picture(f'<div style="{style}">{both.html}</div>', both.text)


def shaded(counts: Mapping[Inside, int], event: str, given: str | None = None) -> Picture:
    """The event in yellow. With a clue, the rest of the clue is blue. All else is grey."""
    happens, fits = EVENTS[event][1], EVENTS[given or event][1]
    return _side_by_side(
        counts, {at: (0 if happens(*at) else 3) if fits(*at) else None for at in REGIONS}
    )


def written_table(
    counts: Mapping[Inside, int],
    rows: tuple[str, str] = ("A", "A′"),
    columns: tuple[str, str] = ("B", "B′"),
) -> str:
    """A two-way table in Markdown, for a question."""
    cells = [[counts[a, b] for b in (True, False)] for a in (True, False)]
    cells.append([sum(column) for column in zip(*cells, strict=True)])
    lines: list[list[object]] = [["", *columns, "Total"], ["---", *["--:"] * 3]]
    for name, line in zip([*rows, "Total"], cells, strict=True):
        lines.append([f"**{name}**", *line, sum(line)])
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
