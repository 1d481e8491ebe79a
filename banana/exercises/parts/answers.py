"""Reading an answer to a "list", "shade" or "fill" question, from its layout alone."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from banana.exercises.parts.gaps import how_to_fill, read_gaps, write_gaps
from banana.exercises.parts.outcomes import example, read_outcomes, write_outcomes
from banana.exercises.parts.tiles import read_tiles, tiles_example, write_tiles
from banana.text.arithmetic import Unreadable

Layout = Mapping[str, Any]


def how_to_type(kind: str, layout: Layout) -> str:
    """In Markdown."""
    if kind == "list":
        return f"Write each outcome like `{example(layout['faces'])}`, with commas between them."
    if kind == "shade":
        return f"Give each row with its shaded columns, like `{tiles_example(layout['faces'])}`."
    return how_to_fill(layout["kinds"])


def spelt_out(given: object) -> object:
    """A Python collection of outcomes, or a dictionary of blanks, as it would be typed."""
    try:
        if isinstance(given, Mapping):
            return write_gaps(given)
        if isinstance(given, list | tuple | set | frozenset | range):
            return "; ".join(map(str, islice(given, 1000)))
    except ValueError:  # a number with thousands of digits
        pass
    return given


def read_parts(kind: str, typed: str, layout: Layout) -> tuple[Any, str]:
    """The parts, and how to say what was read. It raises `Unreadable`."""
    if kind == "fill":
        stated = read_gaps(typed, layout["kinds"])
        sums = {letter: each.sum.replace("|", "/") for letter, each in stated.items()}
        return stated, write_gaps({k: text.replace("*", " × ") for k, text in sums.items()})
    if kind == "list":
        outcomes = read_outcomes(typed, layout["faces"])
        return outcomes, write_outcomes(outcomes, layout["faces"])
    if not (tiles := read_tiles(typed, layout["faces"])):
        raise Unreadable(how_to_type(kind, layout))
    return tiles, write_tiles(set(tiles), layout["faces"])
