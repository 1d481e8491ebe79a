"""The answer box for a list, a grid or a diagram. fields.js brings it to life."""

from collections.abc import Mapping
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from banana.exercises.parts.gaps import split_gaps
from banana.exercises.parts.outcomes import example, is_compact
from banana.exercises.parts.tiles import read_tiles
from banana.page import box
from banana.text.arithmetic import Unreadable

Layout = Mapping[str, Any]
Marks = Mapping[str, str]  # Verdict.parts

_SCRIPT = Path(__file__).with_suffix(".js")
_MOST_KEYS = 13  # for one device
_SAID = {"right": "right", "wrong": "not right", "follows": "follows from an earlier slip"}


def _fields(kind: str, html: str, joiner: str = "") -> box.Fields:
    return box.Fields(f'<div class="banana-{kind}">{html}</div>', joiner, _SCRIPT)


def _marked(name: str, mark: str | None) -> tuple[str, str]:
    """The attributes of a part, and of its control."""
    said = escape(f"{name}: {_SAID[mark]}" if mark else name)
    return f' data-mark="{mark}"' if mark else "", f'aria-label="{said}" data-name="{escape(name)}"'


def list_fields(layout: Layout, typed: str, _marks: Marks) -> box.Fields:
    faces = layout["faces"]
    html = (
        f'<label><span class="banana-label">{box.LABEL}</span><textarea rows="2" data-one-line '
        f'aria-label="{box.LABEL}" autocapitalize="off" autocorrect="off" spellcheck="false" '
        f'placeholder="Outcomes like {escape(example(faces))}, with commas between them">\n'
        f"{escape(typed)}</textarea></label>"
    )
    if max(map(len, faces)) <= _MOST_KEYS:
        rows = "".join(
            f'<div role="group" aria-label="{escape(title)}"><span>{escape(title)}</span>'
            + "".join(
                f'<button type="button" aria-pressed="false">{escape(f)}</button>' for f in side
            )
            + "</div>"
            for title, side in zip(layout["titles"], faces, strict=True)
        )
        how = "one face in each row" if len(faces) > 1 else "a face"
        html += (
            f'<div class="banana-keys" data-compact="{"yes" * is_compact(faces)}">'
            f"<p>Type, or press {how} to add an outcome.</p>{rows}"
            '<button type="button" class="banana-undo">Remove the last</button></div>'
        )
    return _fields("list", html)


def shade_fields(layout: Layout, typed: str, marks: Marks) -> box.Fields:
    (rows, columns), (down, across) = layout["faces"], layout["titles"]
    shaded = []
    with suppress(Unreadable):
        shaded = read_tiles(typed, layout["faces"])
    cells = ["<span></span>", *(f"<b>{escape(column)}</b>" for column in columns)]
    for row, labels in zip(rows, layout["labels"], strict=True):
        cells.append(f"<b>{escape(row)}</b>")
        for column, label in zip(columns, labels, strict=True):
            name = f"Row {row}, column {column}" + f", showing {label}" * bool(label)
            part, control = _marked(name, marks.get(f"{row} {column}"))
            state = " disabled" if label is None else " checked" * ((row, column) in shaded)
            cells.append(
                f'<label class="banana-tile"{part}><input type="checkbox" {control} '
                f'data-row="{escape(row)}" value="{escape(column)}"{state}>'
                f'<span aria-hidden="true">{"×" if label is None else escape(label)}</span></label>'
            )
    return _fields(
        "shade",
        f"<fieldset><legend>{box.LABEL}</legend><p>Press a tile to shade it, or drag across "
        "several. With keys, use the arrows and the space bar.</p>"
        f'<div class="banana-paper"><b class="banana-across">{escape(across)}</b>'
        f'<b class="banana-down">{escape(down)}</b>'
        f'<div class="banana-grid" style="--columns:{len(columns)}">{"".join(cells)}</div></div>'
        '<button type="button" class="banana-undo">Clear the grid</button></fieldset>',
    )


def fill_fields(layout: Layout, typed: str, marks: Marks) -> box.Fields:
    texts = {}
    with suppress(Unreadable):
        texts = split_gaps(typed, layout["kinds"])
    gaps = ""
    for letter, name in layout["names"].items():
        part, control = _marked(f"Blank {letter}, {name.replace('|', 'given')}", marks.get(letter))
        mode = ' inputmode="numeric"' * (layout["kinds"][letter] == "count")
        gaps += (
            f'<label class="banana-gap" data-letter="{letter}"{part}><input {control}{mode} '
            f'data-before="{letter} = " value="{escape(texts.get(letter, ""))}" '
            'autocomplete="off" autocapitalize="off" spellcheck="false"></label>'
        )
    return _fields(
        "fill",
        f"<fieldset><legend>{box.LABEL}</legend><p>Type in each box. Enter goes to the next empty "
        f"one.</p>{layout['picture']['html']}{gaps}</fieldset>",
        "; ",
    )


FIELDS = {"list": list_fields, "shade": shade_fields, "fill": fill_fields}
