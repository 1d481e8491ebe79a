"""Compare figures with their workings. tools/sync/figures.py describes the list that holds them."""

import ast
import json
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

import banana
from tools.sync.figures import DIVIDER, FIGURE, NUMBER, UNSEEN, WORKING, figures_in, listed

_TERM = rf"\(?{NUMBER}\)?"
_SUM = re.compile(rf"(?<![\w.,/£(−])(?<![×÷+−] )(?>{_TERM}(?: [×÷+−=] {_TERM})+)(?!\w| [×÷+−])")


def problems(notebook, stored):
    """What is wrong with the figures in this notebook's text, given the stored list."""
    python, _, body = listed(notebook, stored).partition(DIVIDER)
    names = _names(notebook)
    exec(python, names)
    return [f"{why}: {line}" for line in body.splitlines() for why in _faults(line, names)]


def _names(notebook):
    cells = [
        "".join(c["source"]) for c in json.loads(notebook)["cells"] if c["cell_type"] == "code"
    ]

    def shown(text):
        """What the notebook's first code cell with this text in it shows."""
        *before, last = ast.parse(next(cell for cell in cells if text in cell)).body
        exec(ast.unparse(before), names)
        return eval(ast.unparse(last), names)

    def ways(rule, *devices):
        """How many ways fit the rule, and how many do not."""
        return tuple(banana.Game(*devices, wins={"yes": rule}, otherwise="no").ways.values())

    def P(rule, *devices):
        return banana.Game(*devices, wins={"yes": rule}, otherwise="no").chances["yes"]

    names = {name: getattr(banana, name) for name in banana.__all__ if name != "teacher"}
    names |= {"F": Fraction, "shown": shown, "ways": ways, "P": P}
    return names


def _faults(line, names):
    if line.startswith(UNSEEN):
        yield "New or changed. Run make sync, add workings for its results and delete the ?"
    sentence = WORKING.sub("", line)
    figures = [found for found in FIGURE.finditer(sentence) if found["figure"]]
    unproved = {found.start(): found[0] for found in figures if re.search("[./%]", found[0])}
    for written in _SUM.finditer(sentence):
        if "=" in written[0]:
            if len({_worked_out(side) for side in written[0].split("=")}) > 1:
                yield f"{written[0]} is not true"
            unproved = {at: f for at, f in unproved.items() if at not in range(*written.span())}
    for working in WORKING.finditer(line):
        before = figures[: len(figures_in(WORKING.sub("", line[: working.start()])))]
        values = [True] * len(before) if working[1] == "given" else _flat(eval(working[1], names))
        if not 0 < len(values) <= len(before):
            yield f"{working[0]} gives {len(values)} values for {len(before)} figures"
        for found, value in zip(before[::-1], values[::-1], strict=False):
            unproved.pop(found.start(), None)
            if not _agrees(found[0], value):
                yield f"The text says {found[0]}, but {working[0]} gives {value}"
    for figure in unproved.values():
        yield f"Follow {figure} with its <<working>>, or with <<given>> if the story sets it"


def _flat(value):
    if not isinstance(value, Iterable) or isinstance(value, str):
        return [value]
    return [
        one
        for part in (value.values() if isinstance(value, Mapping) else value)
        for one in _flat(part)
    ]


def _read(figure):
    """Its value, and what one in its last place is worth if it may have been rounded."""
    digits = re.sub("[£,%p]", "", figure).replace("−", "-")
    unit = Fraction(1, 100 if figure[-1] in "%p" else 1)
    may_be_rounded = "." in figure or "%" in figure
    return Fraction(digits) * unit, may_be_rounded * unit / 10 ** len(digits.partition(".")[2])


def _agrees(figure, value):
    if isinstance(value, bool):
        return value
    stated, last_place = _read(figure)
    return abs(stated - Fraction(value)) <= max(last_place / 2, abs(stated) / 10**12)


def _worked_out(side):
    if side.count("(") != side.count(")"):  # the whole sum is an aside, in brackets
        side = side.strip(" ()")
    python = re.sub(NUMBER, lambda figure: repr(_read(figure[0])[0]), side)
    return eval(python.translate(str.maketrans("×÷−", "*/-")).strip(), {"Fraction": Fraction})
