"""What the teacher has changed in sheets of marks, as entries for the book.

A row that this book wrote says which state of the book it shows, so only what was changed in it
comes back, and only once. Any other row, from an earlier release or a lost book, is taken whole.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from banana.classroom.book import contents
from banana.classroom.collect.names import run_together, same_name
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.records import (
    BELONGS_TO,
    EXTRA,
    MARK,
    SCORE,
    Entry,
    Own,
    StudentRow,
    digest,
    figure,
)
from banana.classroom.mark.register import Homes, same_work, with_senders
from banana.classroom.mark.sheet import Line, Sheet, fingerprint, read_sheet
from banana.classroom.marking import Marking, with_marks_kept
from banana.data.files.cells import tidy
from banana.text.english import listed, quoted

_FOR_EVER = 2**62  # a row with no record is the teacher's own, and as new as anything


class Change(NamedTuple):
    entry: Entry
    since: int  # the last act that the teacher could see when typing it
    where: str


class Taken(NamedTuple):
    changes: list[str]
    clashes: list[str]  # changes that were not made, as the book has had another since
    notes: list[str]


def take_sheets(
    marking: Marking,
    files: Sequence[Upload],
    *,
    overrule: bool = False,
    last_page: Callable[[StudentRow], str] = lambda row: "",
) -> Taken:
    """With `overrule`, a sheet's value is taken even where the book has had another since."""
    sheets = [read_sheet(marking.assignment, file) for file in files]
    notes = [note for sheet in sheets for note in (*sheet.notes, *_check_columns(marking, sheet))]
    taken = Taken([], [], notes)
    ids = _hand_ins_of(marking, [line for sheet in sheets for line in sheet.lines], last_page)
    for about_owners in (True, False):  # whose a file is decides which row the rest are for
        changes = [
            change
            for sheet in sheets
            for change in _changes(marking, sheet, ids)
            if (change.entry.field == BELONGS_TO) == about_owners
        ]
        marking.enter(_settled(marking, changes, overrule, taken))
    return taken


def _check_columns(marking: Marking, sheet: Sheet) -> Iterator[str]:
    gone = [item.id for item in marking.assignment.items if MARK + item.id not in sheet.fields]
    known = {entry.field for entry in marking.entries}
    new = sorted(f.removeprefix(EXTRA) for f in sheet.fields - known if f.startswith(EXTRA))
    if gone and new:
        raise ValueError(
            f"{sheet.name} has no column {listed(gone)}, and has a new one: "
            f"{listed(map(quoted, new))}. Did you rename it? Give each question's column its "
            "heading again, and try once more. Nothing was changed."
        )
    if gone:
        yield f"{sheet.name} has no column {listed(gone)}, so the book's marks for that are kept."


def _hand_ins_of(
    marking: Marking, lines: Sequence[Line], last_page: Callable[[StudentRow], str]
) -> dict[StudentRow, str]:
    """For rows from elsewhere. One whose file is not in the book is kept in the file's place."""
    rows = [
        line.row
        for line in lines
        if line.row.path and line.row.keys[0] and not marking.book.act_stamped(line.origin.stamp)
    ]
    files = with_senders(marking.scripts.values(), marking.people) if rows else []
    ids = {}
    for row in rows:
        if not (file := same_work(row, files)):
            id = digest(row.path, row.keys[:2], size=12)
            file = replace(row, id=id, own=Own(), kept_page=last_page(row))
            files.append(file)
        elif file.keys[1] == row.keys[1]:
            file = with_marks_kept(file, row)
        contents.keep_script(marking.book, marking.code, file)
        ids[row] = file.id
    marking.refresh()
    return ids


def _changes(marking: Marking, sheet: Sheet, ids: dict[StudentRow, str]) -> Iterator[Change]:
    owners: dict[str, list[str]] = defaultdict(list)
    for line in sheet.lines:
        if since := marking.book.act_stamped(line.origin.stamp):
            yield from _changed_in(marking, sheet, line, since)
            continue
        row, id = line.row, ids.get(line.row, "")
        if id and row.own.belongs_to:
            owners[id] += map(str.strip, row.own.belongs_to.split(";"))
        if row.own.typed.keys() - {BELONGS_TO}:
            yield from _all_in(line, _row_of(marking, row, id))
    for id, names in owners.items():  # each member of a group had a row
        told = "; ".join(dict.fromkeys(names))
        yield Change(Entry(id, "", marking.scripts[id].path, BELONGS_TO, told), 0, sheet.name)


def _changed_in(marking: Marking, sheet: Sheet, line: Line, since: int) -> Iterator[Change]:
    row, origin = line.row, line.origin
    written = {each.partition("-")[0]: each for each in origin.typed.split(".")}
    extras = {entry.field for entry in marking.entries if entry.field.startswith(EXTRA)}
    typed = row.own.typed
    for field in sorted(sheet.fields | extras):
        now = fingerprint(field, value := typed.get(field, ""))
        was = written.get(now.partition("-")[0])
        if now == (was or fingerprint(field, "")):
            continue
        hand_in = "" if origin.shared and field != BELONGS_TO else origin.hand_in
        if hand_in or field != BELONGS_TO:
            entry = Entry(hand_in, origin.student, row.student, field, value)
            if not was:  # the record still has the answer that was shown
                entry = entry._replace(seen=_seen_in(row, field))
            yield Change(entry, since, line.where)


def _all_in(line: Line, home: StudentRow) -> Iterator[Change]:
    row = line.row
    for field, value in row.own.typed.items():
        entry = home.entry(field, value)
        if row.keys[0] and field != BELONGS_TO:
            yield Change(entry._replace(seen=_seen_in(row, field)), 0, line.where)
        elif not row.keys[0] and value != _shown(home, field) and (home.id or field != BELONGS_TO):
            yield Change(entry, _FOR_EVER, line.where)


def _seen_in(row: StudentRow, field: str) -> str:
    return row.own.scored if field == SCORE else row.own.marked.get(field.removeprefix(MARK), "")


def _shown(row: StudentRow, field: str) -> str:
    if field.startswith(MARK):
        return figure(row.points(field.removeprefix(MARK)))
    return figure(row.score) if field == SCORE else row.own.typed.get(field, "")


def _row_of(marking: Marking, row: StudentRow, id: str) -> StudentRow:
    """The book's row for one from elsewhere. If that is not certain, a row of its own."""
    rows = marking.register.rows
    near = [each for each in rows if id in each.pile] if id else [r for r in rows if r.counts]
    for fitting in (
        near if id else [],
        [each for each in near if each.person and StudentRow(person=each.person).keys == row.keys],
        [each for each in near if run_together(each.student) == run_together(row.student)],
        [each for each in near if same_name(each.student, row.student)],
        [each for each in near if each.keys[2] == row.keys[2]],
    ):
        if len(fitting) == 1:
            return replace(fitting[0], id=id or fitting[0].id)
    return StudentRow(name=row.student)


def _settled(
    marking: Marking, changes: Sequence[Change], overrule: bool, taken: Taken
) -> list[Entry]:
    homes = Homes(marking.register.rows)
    agreed: dict[object, Change] = {}
    for change in changes:
        entry = change.entry
        row = next(iter(homes.of(entry)), None)
        if row and not entry.seen:
            entry = entry._replace(seen=row.entry(entry.field, "").seen)
        later = [each for each in _history(marking, row, entry) if each.act > change.since]
        if any(tidy(each.value) == tidy(entry.value) for each in later):
            continue  # it has been taken before
        name = entry.field.rpartition(":")[2]
        about = f"{row.label if row else entry.name}, {name}"
        if later and not overrule:
            taken.clashes.append(
                f"{about}: {_said(later[-1])} is saved in the class book, and {change.where} says "
                f"{_said(entry)}. The book's was kept."
            )
            continue
        whose = entry.hand_in if entry.field == BELONGS_TO else row or entry[:2]
        other = agreed.get((whose, entry.field))
        if other and other.entry.value != entry.value:
            raise ValueError(
                f"{about}: {other.where} says {_said(other.entry)}, but {change.where} says "
                f"{_said(entry)}. Which is right? Make them agree, and try again. "
                "Nothing was changed."
            )
        if not other:
            taken.changes.append(f"{about}: {_said(entry)}")
        agreed[whose, entry.field] = change._replace(entry=entry)
    return [change.entry for change in agreed.values()]


def _history(marking: Marking, row: StudentRow | None, entry: Entry) -> list[Entry]:
    if row and entry.field != BELONGS_TO:
        return [each for each in row.history if each.field == entry.field]
    same = (each for each in marking.entries if each.field == entry.field)
    return [e for e in same if (e.hand_in or e.student) == (entry.hand_in or entry.student)]


def _said(entry: Entry) -> str:
    return quoted(entry.value) if entry.value else "nothing"
