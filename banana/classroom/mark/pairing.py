"""Knowing a row of an earlier marks.csv again, and joining two such files."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from banana.classroom.mark.records import Script
from banana.text.english import listed, quoted


class Way(NamedTuple):
    """One way to know a row. A key that is false matches nothing."""

    key: Callable[[Script], Hashable]
    only_if_alone: bool = False


SAME_ROW = Way(lambda row: row.keys[0] and row.keys)
SAME_FILE = Way(lambda row: row.keys[0] and row.keys[:2])
SAME_ANSWERS = Way(lambda row: row.keys[1], only_if_alone=True)
SAME_SOURCE = Way(lambda row: row.keys[0])
SAME_NAME = Way(lambda row: row.keys[2], only_if_alone=True)


def pair(earlier: Iterable[Script], now: Iterable[Script], *ways: Way) -> dict[Script, Script]:
    """The earlier row of each of `now` that has one. The ways are tried in turn on what is left."""
    left, waiting = dict.fromkeys(earlier), dict.fromkeys(now)
    found: dict[Script, Script] = {}
    for way in ways if left else ():
        rows: dict[Hashable, list[Script]] = defaultdict(list)
        takers: dict[Hashable, list[Script]] = defaultdict(list)
        for side, scripts in ((rows, left), (takers, waiting)):
            for script in scripts:
                side[way.key(script)].append(script)
        for key in filter(None, rows):
            if not way.only_if_alone or len(rows[key]) == len(takers[key]) == 1:
                for row, script in zip(rows[key], takers[key], strict=False):
                    found[script] = row
                    del left[row], waiting[script]
    return found


class Joined(NamedTuple):
    rows: list[Script]
    notes: list[str]  # what the upload added
    clashes: list[str]


def joined(saved: Sequence[Script], upload: Sequence[Script], upload_wins: bool = False) -> Joined:
    """Every row and entry of both. Nothing says which file is the newer, so clashes are named."""
    found = pair(upload, saved, SAME_ROW, SAME_FILE)
    rest = [row for row in upload if row not in found.values()]
    no_file = [row for row in rest if not (row.path and row.keys[0])]
    found |= pair(no_file, (row for row in saved if row not in found), SAME_NAME)
    result = Joined([], [], [])
    for row in saved:
        if other := found.get(row):
            here, there = row.own.entries, other.own.entries
            if added := [name for name in there if name not in here]:
                result.notes.append(f"{row.student}: {listed(added)} came from the uploaded marks.")
            result.clashes.extend(
                f"{row.student}, {name}: {quoted(here[name])} is saved here, "
                f"and the uploaded marks say {quoted(there[name])}."
                for name in row.own.clashes(other.own)
            )
            row = replace(
                row, own=other.own.over(row.own) if upload_wins else row.own.over(other.own)
            )
        result.rows.append(row)
    result.rows.extend(row for row in upload if row not in found.values())
    return result
