"""From a mark for each hand-in to a row for each student, with the teacher's entries on it."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from banana.classroom.collect.names import could_be_one_person, run_together, words
from banana.classroom.collect.owners import owners
from banana.classroom.collect.senders import Clues, Person, copy_number, senders
from banana.classroom.mark.records import (
    BELONGS_TO,
    MARK,
    Entry,
    Own,
    StudentRow,
    figure,
    seen,
    student_key,
)

MISSING = "Nothing was handed in."
_LEFT_OUT = "You left this file out."
_NO_ROW = "No one student has this name, so what you typed has a row of its own."


class Register(NamedTuple):
    rows: list[StudentRow]
    set_aside: list[StudentRow]  # files that gave way to another from the same student

    @property
    def missing(self) -> list[str]:
        """Who handed nothing in, and has no score from the teacher either."""
        return [row.label for row in self.rows if row.problem == MISSING and row.score is None]

    @property
    def marked(self) -> list[StudentRow]:
        """The students who have a score."""
        return [row for row in self.rows if row.counts and row.has_name and row.score is not None]

    @property
    def waiting(self) -> int:
        """How many answers are left for the teacher to mark."""
        return sum(len(row.waiting) for row in self.rows)

    @property
    def to_save(self) -> list[StudentRow]:
        """A file that was set aside gets a row too, once the teacher has said something of it."""
        return [*self.rows, *(script for script in self.set_aside if script.own)]


def needs_a_look(row: StudentRow) -> bool:
    return bool(row.remarks) and row.remarks not in ([MISSING], [_LEFT_OUT])


def register(
    files: Iterable[StudentRow],
    entries: Sequence[Entry],
    people: Sequence[Person] = (),
    platform: str = "",
) -> Register:
    scripts, in_place_of = _without_stand_ins(with_senders(files, people))
    entries = [
        each._replace(hand_in=in_place_of.get(each.hand_in, each.hand_in)) for each in entries
    ]
    told = {each.hand_in: each.value for each in entries if each.field == BELONGS_TO}
    scripts.sort(key=_preference, reverse=True)
    rows, set_aside = _one_each(_identified(scripts, told, people, platform))
    for old, new in in_place_of.items():
        for row in (row for row in rows if new in row.pile):
            row.pile.add(old)
    here = {script.person for script in rows}
    rows += [StudentRow(problem=MISSING, person=person) for person in people if person not in here]
    _note_namesakes(rows, people)
    rows += _hand_out([each for each in entries if each.field != BELONGS_TO], rows)
    _note_suspects(rows)
    _note_borrowed_names(rows, set_aside)
    rows.sort(key=lambda row: (row.person.row if row.person else 10**9, words(row.student)))
    return Register(rows, set_aside)


def with_senders(files: Iterable[StudentRow], people: Sequence[Person]) -> list[StudentRow]:
    files = list(files)
    sent = senders([Clues(each.path, each.typed) for each in files], people)
    return [replace(each, sender=sent[each.path]) for each in files]


def _without_stand_ins(scripts: Sequence[StudentRow]) -> tuple[list[StudentRow], dict[str, str]]:
    """A hand-in that was known only from marks.csv gives way to its file, when that comes."""
    real = [script for script in scripts if not script.is_carried]
    found = {each.id: same_work(each, real) for each in scripts if each.is_carried}
    in_place_of = {id: file.id for id, file in found.items() if file}
    return [script for script in scripts if script.id not in in_place_of], in_place_of


def same_work(row: StudentRow, files: Sequence[StudentRow]) -> StudentRow | None:
    """The hand-in that a row of marks.csv was written for, going by the row's record."""
    source, answers, _ = row.keys
    keys = {file: file.keys[:2] for file in files}
    same = [file for file in files if keys[file] == (source, answers)]
    for fitting in (
        [file for file in same if file.path == row.path],
        same,
        [file for file in files if answers and keys[file][1] == answers],
        [file for file in files if keys[file][0] == source and file.path == row.path],
    ):
        if len(fitting) == 1:
            return fitting[0]
    return None


def _preference(script: StudentRow, numbered: bool = False) -> tuple[object, ...]:
    """The latest file that can be marked and has something in it."""
    answered = any(mark.status != "blank" for mark in script.marks.values())
    return answered, not script.problem, *_arrival(script, numbered)


def _arrival(script: StudentRow, numbered: bool = False) -> tuple[float, ...]:
    """Canvas's numbers give the order exactly, but only if every file compared has one."""
    number = script.sender.file_number
    return number * numbered, script.time // 2, script.batch, number, copy_number(script.path)


def _identified(
    scripts: Sequence[StudentRow], told: dict[str, str], people: Sequence[Person], platform: str
) -> list[StudentRow]:
    """A copy of each hand-in for each of its owners."""

    def clues(script: StudentRow, name: str) -> Clues:
        if script.is_carried and not script.has_name:  # what was in doubt is not settled by time
            return Clues("", "", name)
        return Clues(script.path, script.typed, name)

    def names(script: StudentRow) -> Iterable[str]:
        return dict.fromkeys(filter(None, map(str.strip, told.get(script.id, "").split(";")))) or [
            ""
        ]

    claims = [(script, name) for script in scripts for name in names(script)]
    found = owners([clues(*claim) for claim in claims], people, platform)
    rows = []
    for (script, _), owner in zip(claims, found, strict=True):
        row = replace(script, name=owner.name, asks=owner.asks, suspects=owner.suspects)
        if not owner.people and not owner.name and not owner.asks:
            row.name, row.problem, row.counts = f"(left out) {row.path[-100:]}", _LEFT_OUT, False
        elif not owner.people and not owner.name and row.typed and row.has_name:
            row.name = f"(whose?) {row.path[-100:]}"
        for person in owner.people or (None,):
            notes = [
                *["Handed in late."] * row.sender.late,
                *row.notes,
                *filter(None, [owner.note]),
            ]
            own = Own(belongs_to=told.get(row.id, ""))
            rows.append(replace(row, person=person, notes=notes, own=own, pile={row.id}))
    copies = Counter(row.id for row in rows)
    for row in rows:
        row.is_shared = copies[row.id] > 1
    return rows


class Homes:
    """The rows that an entry is for.

    A question's mark is for an answer, so it goes wherever its hand-in does. A total, a comment
    or an added column is for a student, and stays with them if the hand-in was another's.
    """

    def __init__(self, rows: Iterable[StudentRow]) -> None:
        self._with_file: dict[str, list[StudentRow]] = defaultdict(list)
        self._of_student: dict[str, list[StudentRow]] = defaultdict(list)
        for row in rows:
            self._of_student[row.key].append(row)
            for id in row.pile:
                self._with_file[id].append(row)

    def of(self, entry: Entry) -> list[StudentRow]:
        with_file = self._with_file[entry.hand_in]
        if entry.hand_in and entry.field.startswith((MARK, BELONGS_TO)):
            return with_file
        theirs = self._of_student[entry.student]
        return theirs if len(theirs) == 1 else with_file


def _hand_out(entries: Sequence[Entry], rows: Sequence[StudentRow]) -> list[StudentRow]:
    """Give each row its entries. Returns rows for those that fit no student."""
    homes = Homes(rows)
    history: dict[StudentRow, list[Entry]] = defaultdict(list)
    added: dict[str, StudentRow] = {}
    for entry in entries:
        found = homes.of(entry)
        if not found and not entry.hand_in:  # otherwise its upload was undone, and may come again
            found = [
                added.setdefault(entry.student, StudentRow(name=entry.name, known_as=entry.student))
            ]
        for row in found:
            history[row].append(entry)
    for row, typed in history.items():
        row.history = typed
        for entry in _holding(row):
            row.own.take(entry)
    names = {words(row.student) for row in rows}
    for row in added.values():
        row.notes += [_NO_ROW] * (words(row.student) in names)
    return [row for row in added.values() if row.own]


def _holding(row: StudentRow) -> list[Entry]:
    """The latest in each field. A mark for the answer that counts comes before any other."""

    def is_for_this_answer(entry: Entry) -> bool:
        mark = row.marks.get(entry.field.removeprefix(MARK))
        return entry.field.startswith(MARK) and entry.seen == seen(mark)

    latest = {entry.field: entry for entry in sorted(row.history, key=is_for_this_answer)}
    return [entry for entry in latest.values() if entry.value]


def _one_each(scripts: Sequence[StudentRow]) -> tuple[list[StudentRow], list[StudentRow]]:
    """Files are one student's only if the class list, the platform or the teacher says so,
    or if one has taken the place of another with the same path and name.
    Of a hand-in code's path, the digits for the browser that made it are enough."""
    told = {words(script.student) for script in scripts if script.own.belongs_to}
    piles: dict[Hashable, list[StudentRow]] = defaultdict(list)
    for script in scripts:
        owner: Hashable = script
        if script.person:
            owner = script.person
        elif not script.counts:
            pass
        elif words(script.student) in told:
            owner = words(script.student)
        elif script.sender.id:
            account = script.sender[:3]
            if all(could_be_one_person(each.typed, script.typed) for each in piles[account]):
                owner = account
        elif script.typed:
            owner = re.sub(r".*/(?=#\d+$)", "", script.path), words(script.typed)
        piles[owner].append(script)
    rows: list[StudentRow] = []
    set_aside: list[StudentRow] = []
    for pile in filter(None, piles.values()):
        numbered = all(script.sender.file_number for script in pile)
        first, *others = sorted(pile, key=lambda each: _preference(each, numbered), reverse=True)
        rows.append(first)
        for script in others:
            _give_way(script, first, _arrival(script, numbered) > _arrival(first, numbered))
            set_aside.append(script)
    return rows, set_aside


def _give_way(script: StudentRow, first: StudentRow, is_later: bool) -> None:
    scored = "" if script.total is None else f" It scores {figure(script.total)}."
    is_elsewhere = script.path != first.path  # two codes from one browser have one path
    if script.problem and is_later:
        later = f"A later file could not be marked: {script.path}."
        first.notes.append(later if is_elsewhere else "A later hand-in could not be marked.")
    else:
        first.notes.append(f"Also handed in, but not counted: {script.path}.{scored}")
    used = first.path if is_elsewhere else "Their other hand-in"
    script.problem = f"{script.problem} {used} was used instead.".strip()
    script.name, script.person, script.counts, script.asks = script.student, None, False, False
    first.pile.add(script.id)


def _note_suspects(rows: Sequence[StudentRow]) -> None:
    """A student's own row says when a file with no owner may be theirs."""
    row_of = {row.person: row for row in rows}
    for script in rows:
        for person in script.suspects if script.asks else ():
            row = row_of[person]
            is_newer = row.path and _arrival(script)[:3] >= _arrival(row)[:3]
            which = "A newer file" if is_newer else "Another file" if row.path else "This one"
            row.notes.append(f"{which} may be theirs: {script.path}.")
            row.problem = "No file is certainly theirs." if row.problem == MISSING else row.problem


def _note_namesakes(rows: Sequence[StudentRow], people: Sequence[Person]) -> None:
    listed: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        listed[run_together(person.name)].append(person)
    by_name = defaultdict(list)
    for row in rows:
        if row.person and len(alike := listed[run_together(row.student)]) > 1:
            row.known_as = student_key(row.student, row.person.id or str(alike.index(row.person)))
        by_name["".join(words(row.student))].append(row)
    for same in by_name.values():
        for row in same if len(same) > 1 else []:
            listed_as = row.person and (row.person.id or f"row {row.person.row}")
            row.tag = listed_as or row.sender.id or row.path[-40:]
        unsettled = [row for row in same if row.marks and row.counts and not row.person]
        for row in unsettled if len(unsettled) > 1 else []:
            row.notes.append(
                f"{len(unsettled)} hand-ins have this name: namesakes, or the same student again."
            )
            row.asks |= not row.sender.id


def _note_borrowed_names(rows: Sequence[StudentRow], set_aside: Sequence[StudentRow]) -> None:
    """With no class list, a name may clash only with a file that no longer has a row."""
    for row in (row for row in rows if row.sender.id and row.typed and not row.person):
        others = (each for each in set_aside if each.sender.id not in ("", row.sender.id))
        if same := [each.path for each in others if words(each.typed) == words(row.typed)]:
            row.notes.append(f"This name is also typed in another account's file: {same[0]}.")
