"""The fields for a list, a grid or a diagram, as data for the extension's parts.js."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from banana.exercises.parts.gaps import split_gaps
from banana.exercises.parts.outcomes import example, is_compact
from banana.exercises.parts.tiles import read_tiles
from banana.page import box
from banana.text.arithmetic import Unreadable

Layout = Mapping[str, Any]

_MOST_KEYS = 13  # for one device


def list_fields(layout: Layout, typed: str) -> box.Fields:
    faces = layout["faces"]
    has_keys = max(map(len, faces)) <= _MOST_KEYS
    return box.fields(
        "list",
        typed,
        example=f"Outcomes like {example(faces)}, with commas between them",
        keys=list(zip(layout["titles"], faces, strict=True)) if has_keys else [],
        is_compact=is_compact(faces),
    )


def shade_fields(layout: Layout, typed: str) -> box.Fields:
    shaded = []
    with suppress(Unreadable):
        shaded = [f"{row} {column}" for row, column in read_tiles(typed, layout["faces"])]
    grid = {name: layout[name] for name in ("faces", "titles", "labels")}
    return box.fields("shade", typed, shaded=shaded, **grid)


def fill_fields(layout: Layout, typed: str) -> box.Fields:
    texts = {}
    with suppress(Unreadable):
        texts = split_gaps(typed, layout["kinds"])
    blanks = [
        {
            "letter": letter,
            "name": name.replace("|", "given"),
            "text": texts.get(letter, ""),
            "is_count": layout["kinds"][letter] == "count",
        }
        for letter, name in layout["names"].items()
    ]
    return box.fields("fill", typed, picture=layout["picture"]["html"], blanks=blanks)


FIELDS = {"list": list_fields, "shade": shade_fields, "fill": fill_fields}
