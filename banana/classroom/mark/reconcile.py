"""From a mark for each file to a row for each student, with the teacher's own marks kept."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from copy import copy, deepcopy
from typing import NamedTuple

from banana.classroom.collect.gradebook import Roster
from banana.classroom.collect.senders import (
    Person,
    copy_number,
    could_be_one_person,
    find,
    same_name,
    sender,
    words,
)
from banana.classroom.mark.marks_csv import Earlier
from banana.classroom.mark.records import Own, Script, figure

MISSING = "Nothing was handed in."


class Register(NamedTuple):
    rows: list[Script]
    set_aside: list[Script]  # files that gave way to another from the same student

    @property
    def missing(self) -> list[str]:
        """Who handed nothing in, and has no score from the teacher either."""
        return [row.label for row in self.rows if row.problem == MISSING and row.score is None]


def needs_a_look(row: Script) -> bool:
    return bool(row.remarks) and row.problem != MISSING


def register(
    files: Sequence[Script], roster: Roster | None, earlier: Sequence[Earlier]
) -> Register:
    scripts = [copy(script) for script in sorted(files, key=_preference, reverse=True)]
    for script in scripts:
        script.notes, script.own = list(script.notes), deepcopy(script.own)
    left = list(earlier)
    _hand_back(left, scripts, lambda keys: keys[:2], only_if_alone=False)
    _hand_back(left, scripts, lambda keys: keys[1], only_if_alone=True)
    _hand_back(left, scripts, lambda keys: keys[0], only_if_alone=False)
    if roster:
        _identify(scripts, roster)
    rows, set_aside = _one_each(scripts)
    here = {script.person for script in rows}
    people = roster.people if roster else []
    rows += [Script(problem=MISSING, person=person) for person in people if person not in here]
    _hand_back(left, [row for row in rows if not row.path], lambda keys: keys[0], False)
    _hand_back(left, rows, lambda keys: keys[2], only_if_alone=True)
    rows += [row.as_script() for row in left if row.own]
    _note_namesakes(rows)
    rows.sort(key=lambda row: (row.person.row if row.person else 10**9, words(row.student)))
    return Register(rows, set_aside)


def _preference(script: Script) -> tuple[object, ...]:
    """The latest file that can be marked and has something in it."""
    answered = any(mark.answer for mark in script.marks.values())
    return answered, not script.problem, *_arrival(script)


def _arrival(script: Script) -> tuple[float, ...]:
    return sender(script.path).file_number, script.time // 2, copy_number(script.path)


def _hand_back(
    left: list[Earlier],
    scripts: Sequence[Script],
    key: Callable[[tuple[str, ...]], Hashable],
    only_if_alone: bool,
) -> None:
    """Give each script what the teacher typed in its earlier row, and take that row from `left`."""
    rows, takers = defaultdict(list), defaultdict(list)
    for row in left:
        rows[key(row.keys)].append(row)
    for script in scripts:
        if not script.known:
            takers[key(script.keys)].append(script)
    for shared in rows.keys() & takers.keys() - {""}:
        if only_if_alone and len(rows[shared] + takers[shared]) > 2:
            continue
        for row, script in zip(rows[shared], takers[shared], strict=False):
            script.own, script.known = deepcopy(row.own), True
            if not row.keys[0]:  # with no record, only what differs can be the teacher's
                _drop_automatic(script)
            if row.own and row.path and not script.path:
                kept = row.as_script()
                script.path, script.marks, script.notes = kept.path, kept.marks, kept.notes
                script.problem, script.kept_keys = "", kept.kept_keys
            left.remove(row)


def _drop_automatic(script: Script) -> None:
    own, script.own = script.own, Own()
    own.score = None if own.score == script.total else own.score
    own.marks = {id: points for id, points in own.marks.items() if points != script.points(id)}
    script.own = own


def named_by(text: str, people: Sequence[Person]) -> list[Person]:
    """Who the teacher means: a name, the platform's id, or a name with its row of the roster."""
    row = re.search(r"\brow (\d{1,7})\)?$", text, re.IGNORECASE)
    if row:
        return [person for person in people if person.row == int(row[1])]
    return [person for person in people if text == person.id or same_name(text, person.name)]


def _identify(scripts: Sequence[Script], roster: Roster) -> None:
    claims: dict[Person, list[tuple[int, Script]]] = defaultdict(list)
    for script in scripts:
        if told := script.own.belongs_to:
            found = named_by(told, roster.people)
            script.person = found[0] if len(found) == 1 else None
            if not script.person:
                script.notes.append(f"belongs_to must name one student on the class list: {told}.")
            continue
        script.person, note = find(roster.people, roster.platform, script.path, script.typed)
        script.notes += filter(None, [note])
        if script.person:
            by_id = bool(script.person.id) and script.person.id == sender(script.path).id
            claims[script.person].append((2 if by_id else -("similar" in note), script))
    for person, claimed in claims.items():
        # One name on the list cannot take the work of two accounts, or of a mere near-namesake.
        strongest = max(strength for strength, _ in claimed)
        strong = [script for strength, script in claimed if strength == strongest]
        accounts = {sender(script.path).id for script in strong} - {""}
        guesses = {words(script.typed) for script in strong} if strongest < 0 else set()
        for strength, script in claimed:
            other_account = sender(script.path).id not in ("", *accounts)
            if len(accounts) > 1 or len(guesses) > 1 or other_account or strength < 0 <= strongest:
                script.person = None
                script.notes = [note for note in script.notes if "similar" not in note]
                script.notes.append(f"Another file may also be from {person.name}.")


def _one_each(scripts: Sequence[Script]) -> tuple[list[Script], list[Script]]:
    """Files are one student's only if the class list, the platform or the teacher says so."""
    rows: list[Script] = []
    set_aside: list[Script] = []
    chosen: dict[Hashable, Script] = {}
    told = {words(script.own.belongs_to) for script in scripts if script.own.belongs_to}
    for script in scripts:
        sent = sender(script.path)
        owner: Hashable = script.person or (sent[:3] if sent.id else script)
        if not script.person and words(script.student) in told:
            owner = words(script.student)
        first = chosen.setdefault(owner, script)
        strangers = owner == sent[:3] and not could_be_one_person(first.typed, script.typed)
        if first is script or strangers:
            rows.append(script)
            continue
        scored = "" if script.score is None else f" It scores {figure(script.score)}."
        if script.problem and _arrival(script) > _arrival(first):
            first.notes.append(f"A later file could not be marked: {script.path}.")
        else:
            first.notes.append(f"Also handed in, but not counted: {script.path}.{scored}")
        script.problem = f"{script.problem} {first.path} was used instead.".strip()
        first.known |= script.known
        if script.own.belongs_to or (script.own and first.own):  # its row holds the teacher's words
            script.marks, script.person = {}, None
            rows.append(script)
        else:
            first.own = first.own or script.own
            set_aside.append(script)
    return rows, set_aside


def _note_namesakes(rows: Sequence[Script]) -> None:
    by_name = defaultdict(list)
    for row in rows:
        by_name["".join(words(row.student))].append(row)
    for same in by_name.values():
        for row in same if len(same) > 1 else []:
            listed = row.person and (row.person.id or f"row {row.person.row}")
            row.tag = listed or sender(row.path).id or row.path[-40:]
        unsettled = [row for row in same if row.marks and not row.person]
        for row in unsettled if len(unsettled) > 1 else []:
            row.notes.append(
                f"{len(unsettled)} hand-ins have this name: namesakes, or the same student again."
            )
