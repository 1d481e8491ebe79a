"""From a mark for each file to a row for each student, with the teacher's own marks kept."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from banana.classroom.collect.names import could_be_one_person, words
from banana.classroom.collect.owners import owners
from banana.classroom.collect.senders import Clues, Person, copy_number, senders
from banana.classroom.mark.pairing import (
    SAME_ANSWERS,
    SAME_FILE,
    SAME_NAME,
    SAME_ROW,
    SAME_SOURCE,
    Way,
    pair,
)
from banana.classroom.mark.records import Own, Script, figure
from banana.text.english import listed

MISSING = "Nothing was handed in."
_LEFT_OUT = "You left this file out."
_GONE = "No file was found this time, so this row is kept from the last marking."
_BY_FILE = (SAME_FILE, SAME_ANSWERS, SAME_SOURCE)
_SAME_WORDS = Way(lambda row: words(row.student), only_if_alone=True)


class Register(NamedTuple):
    rows: list[Script]
    set_aside: list[Script]  # files that gave way to another from the same student

    @property
    def missing(self) -> list[str]:
        """Who handed nothing in, and has no score from the teacher either."""
        return [row.label for row in self.rows if row.problem == MISSING and row.score is None]

    @property
    def marked(self) -> list[Script]:
        """The students who have a score."""
        return [row for row in self.rows if row.counts and row.has_name and row.score is not None]

    @property
    def to_save(self) -> list[Script]:
        """A file that was set aside gets a row too, once the teacher has said something of it."""
        return [*self.rows, *(script for script in self.set_aside if script.own)]


def needs_a_look(row: Script) -> bool:
    return bool(row.remarks) and row.remarks not in ([MISSING], [_LEFT_OUT])


def register(
    files: Sequence[Script],
    earlier: Sequence[Script],
    people: Sequence[Person] = (),
    platform: str = "",
    gone: Collection[str] = (),
) -> Register:
    """`earlier` is the last marks.csv. Its rows stay, unless their paths are among those `gone`."""
    sent = senders([Clues(each.path, each.typed) for each in (*files, *earlier)], people)

    def fresh(script: Script) -> Script:
        late = ["Handed in late."] * sent[script.path].late
        notes = [*late, *script.notes]
        return replace(script, sender=sent[script.path], notes=notes, own=deepcopy(script.own))

    scripts = sorted(map(fresh, files), key=_preference, reverse=True)
    carried, left = _without_files(list(map(fresh, earlier)), scripts, gone)
    scripts = _identified([*_as_told(scripts, left), *carried], people, platform)
    left = _hand_back_by_file(left, [script for script in scripts if not script.is_carried])
    rows, set_aside = _one_each(scripts)
    here = {script.person for script in rows}
    rows += [Script(problem=MISSING, person=person) for person in people if person not in here]
    rows += _hand_back_by_student([row for row in left if row.own], rows)
    _note_suspects(rows)
    _note_namesakes(rows)
    _note_borrowed_names(rows, set_aside)
    rows.sort(key=lambda row: (row.person.row if row.person else 10**9, words(row.student)))
    return Register(rows, set_aside)


def _preference(script: Script, numbered: bool = False) -> tuple[object, ...]:
    """The latest file that can be marked and has something in it."""
    answered = any(mark.status != "blank" for mark in script.marks.values())
    return answered, not script.problem, *_arrival(script, numbered)


def _arrival(script: Script, numbered: bool = False) -> tuple[float, ...]:
    """Canvas's numbers give the order exactly, but only if every file compared has one."""
    number = script.sender.file_number
    return number * numbered, script.time // 2, script.batch, number, copy_number(script.path)


def _without_files(
    earlier: Sequence[Script], scripts: Sequence[Script], gone: Collection[str]
) -> tuple[list[Script], list[Script]]:
    """The earlier rows that must stand for files which are not here, and then the other rows."""
    found = pair(earlier, scripts, *_BY_FILE)
    here = {row.keys[:2] for row in found.values()}  # a group's rows all come from one file
    absent = [row for row in earlier if row.path and row.keys[0] and row.keys[:2] not in here]
    withdrawn = [row for row in absent if row.path in gone]
    renamed = pair(withdrawn, (each for each in scripts if each not in found), SAME_NAME).values()
    for row in withdrawn:
        row.notes.append(_GONE)
    carried = [row for row in absent if row not in withdrawn or (row.own and row not in renamed)]
    return carried, [row for row in earlier if row not in carried]


def _as_told(scripts: Sequence[Script], earlier: Sequence[Script]) -> list[Script]:
    """Each file with the owner that the teacher gave it: a copy for each, if there are several."""
    found = pair(earlier, scripts, *_BY_FILE)
    files = Counter(script.keys[:2] for script in scripts)
    told = []
    for script in scripts:
        rows = [found[script]] if script in found else []
        if rows and files[script.keys[:2]] == 1:
            others = (row for row in earlier if row not in found.values())
            rows += [row for row in others if row.keys[:2] == rows[0].keys[:2]]
        names = (name.strip() for row in rows for name in row.own.belongs_to.split(";"))
        for name in dict.fromkeys(filter(None, names)) or [""]:
            told.append(replace(script, own=Own(belongs_to=name)))
    return told


def _identified(scripts: Sequence[Script], people: Sequence[Person], platform: str) -> list[Script]:
    """A copy of each file for each of its owners."""

    def clues(script: Script) -> Clues:
        if script.is_carried and not script.has_name:  # what was in doubt is not settled by time
            return Clues("", "", script.own.belongs_to)
        return Clues(script.path, script.typed, script.own.belongs_to)

    rows = []
    found = owners([clues(script) for script in scripts], people, platform)
    for script, owner in zip(scripts, found, strict=True):
        row = replace(script, name=owner.name, asks=owner.asks, suspects=owner.suspects)
        if not owner.people and not owner.name and not owner.asks:
            row.name, row.problem, row.counts = f"(left out) {row.path[-100:]}", _LEFT_OUT, False
        elif not owner.people and not owner.name and row.typed and row.has_name:
            row.name = f"(whose?) {row.path[-100:]}"
        # A carried row of a group is already one member's.
        member = [each for each in owner.people if row.is_carried and each.name == row.typed]
        for person in member[:1] or owner.people or (None,):
            notes = [*row.notes, *filter(None, [owner.note])]
            rows.append(replace(row, person=person, notes=notes, own=deepcopy(row.own)))
    return rows


def _hand_back_by_file(earlier: Sequence[Script], scripts: Sequence[Script]) -> list[Script]:
    """Give each file what the teacher typed in its row. Returns the rows that are left."""
    found = pair(earlier, scripts, SAME_ROW)
    # When a file is given to someone else, its last owner keeps what was typed for them.
    moved = [row for row in earlier if row.own.belongs_to and row not in found.values()]
    others = [each for each in scripts if each not in found and not each.own.belongs_to]
    by_name = pair(moved, others, SAME_NAME)
    found |= {script: row for script, row in by_name.items() if script.path != row.path}
    rest = (row for row in earlier if row not in found.values())
    found |= pair(rest, (script for script in scripts if script not in found), *_BY_FILE)
    for script, row in found.items():
        script.own = replace(row.own, belongs_to=script.own.belongs_to)
    used = set(found.values())
    return [row for row in earlier if row not in used]


def _hand_back_by_student(earlier: Sequence[Script], rows: Sequence[Script]) -> list[Script]:
    """The same for rows that had no file, or have lost their record. Returns those with no home."""
    for row in earlier:
        row.own.belongs_to = "" if row.keys[0] else row.own.belongs_to
    as_if_missing = Way(
        lambda row: Script(person=row.person).keys[0] if row.person else row.keys[0]
    )
    counted = [row for row in rows if row.counts]
    homeless = [row for row in earlier if row.own]
    for script, row in pair(homeless, counted, as_if_missing, _SAME_WORDS, SAME_NAME).items():
        own = row.own if row.keys[0] else _not_automatic(row.own, script)
        if clashes := script.own.clashes(own):
            row.problem, row.counts = _not_counted(clashes), False
        else:
            script.own = script.own.over(own)
            homeless.remove(row)
    return homeless


def _not_automatic(own: Own, script: Script) -> Own:
    """With no record, only what differs can be the teacher's."""
    marks = {id: points for id, points in own.marks.items() if points != script.points(id)}
    score = None if own.score == script.total else own.score
    return replace(own, marks=marks, score=score, scored=own.scored or script.work)


def _not_counted(clashes: Sequence[str]) -> str:
    return (
        f"What you typed here for {listed(clashes)} is not counted, "
        "because it differs from this student's other row. Clear one of the two."
    )


def _one_each(scripts: Sequence[Script]) -> tuple[list[Script], list[Script]]:
    """Files are one student's only if the class list, the platform or the teacher says so,
    or if one has taken the place of another with the same path and name."""
    told = {words(script.student) for script in scripts if script.own.belongs_to}
    piles: dict[Hashable, list[Script]] = defaultdict(list)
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
            owner = script.path, words(script.typed)
        piles[owner].append(script)
    rows: list[Script] = []
    set_aside: list[Script] = []
    for pile in filter(None, piles.values()):
        numbered = all(script.sender.file_number for script in pile)
        first, *others = sorted(pile, key=lambda each: _preference(each, numbered), reverse=True)
        rows.append(first)
        for script in others:
            _give_way(script, first, _arrival(script, numbered) > _arrival(first, numbered))
            (rows if script.own else set_aside).append(script)
    return rows, set_aside


def _give_way(script: Script, first: Script, is_later: bool) -> None:
    """What the teacher typed passes to the file that counts, unless that has something else."""
    scored = "" if script.total is None else f" It scores {figure(script.total)}."
    if script.problem and is_later:
        first.notes.append(f"A later file could not be marked: {script.path}.")
    else:
        first.notes.append(f"Also handed in, but not counted: {script.path}.{scored}")
    script.problem = f"{script.problem} {first.path} was used instead.".strip()
    script.name, script.person, script.counts, script.asks = script.student, None, False, False
    own = replace(script.own, belongs_to="")
    if clashes := first.own.clashes(own):
        script.problem += f" {_not_counted(clashes)}"
    else:
        first.own, script.own = first.own.over(own), Own(belongs_to=script.own.belongs_to)


def _note_suspects(rows: Sequence[Script]) -> None:
    """A student's own row says when a file with no owner may be theirs."""
    row_of = {row.person: row for row in rows}
    for script in rows:
        for person in script.suspects if script.asks else ():
            row = row_of[person]
            is_newer = row.path and _arrival(script)[:3] >= _arrival(row)[:3]
            which = "A newer file" if is_newer else "Another file" if row.path else "This one"
            row.notes.append(f"{which} may be theirs: {script.path}.")
            row.problem = "No file is certainly theirs." if row.problem == MISSING else row.problem


def _note_namesakes(rows: Sequence[Script]) -> None:
    by_name = defaultdict(list)
    for row in rows:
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


def _note_borrowed_names(rows: Sequence[Script], set_aside: Sequence[Script]) -> None:
    """With no class list, a name may clash only with a file that no longer has a row."""
    for row in (row for row in rows if row.sender.id and row.typed and not row.person):
        others = (each for each in set_aside if each.sender.id not in ("", row.sender.id))
        if same := [each.path for each in others if words(each.typed) == words(row.typed)]:
            row.notes.append(f"This name is also typed in another account's file: {same[0]}.")
