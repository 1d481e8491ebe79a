"""Whose each file is. It needs no assignment, and a student may have any number of files.

The teacher's word settles it, and so does an account on Canvas or Moodle. Otherwise the typed
name, the file's name and its folders' names each point at some students, and the owner is the one
at whom they all point. If there is no such student, the file is nobody's until the teacher says.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from banana.classroom.collect.names import (
    Names,
    as_typed,
    could_be_one_person,
    run_together,
    same_name,
    without_numbers,
    words,
)
from banana.classroom.collect.senders import Clues, Person, Sender, senders
from banana.text.english import listed

NOBODY = "nobody"  # what the teacher says of a file that is not to count

# How an owner was found, from the weakest way to the strongest.
_UNKNOWN, _SIMILAR, _NAMED, _ACCOUNT, _ID, _GIVEN = range(6)
_MOST_SUSPECTS = 4


class Owner(NamedTuple):
    people: tuple[Person, ...] = ()  # from the class list: one, or the members of a group
    name: str = ""  # what to call the owner if there are no `people`; empty if nothing is safe
    note: str = ""  # for the teacher
    asks: bool = False  # only the teacher can say whose it is
    suspects: tuple[Person, ...] = ()  # whose it may be


class _Pointer(NamedTuple):
    says: str
    at: set[int]  # places in the class list
    strength: int


def owners(
    files: Sequence[Clues], people: Sequence[Person] = (), platform: str = ""
) -> list[Owner]:
    """An owner for each file. `platform` is the one whose ids `people` have, if any."""
    sent = senders(files, people)
    if not people:
        return _unlisted(files, sent)
    scales = _Scales(files, people, platform)
    found = [scales.weigh(file, sent[file.path]) for file in files]
    return _without_rivals(files, sent, found)


def named_by(text: str, people: Sequence[Person]) -> list[Person]:
    """Who the teacher means: a name, the platform's id, or a name with its row of the roster."""
    if row := re.fullmatch(r"(.*?)\(?\brow (\d{1,7})\)?", text, re.IGNORECASE):
        there = (person for person in people if person.row == int(row[2]))
        return [each for each in there if not words(row[1]) or same_name(row[1], each.name)]
    found = [person for person in people if text == person.id or same_name(text, person.name)]
    return [person for person in found if run_together(person.name) == run_together(text)] or found


def how_to_name(person: Person, people: Sequence[Person]) -> str:
    """What `named_by` takes for this student and no other."""
    alone = named_by(person.name, people) == [person]
    return person.name if alone else f"{person.name} (row {person.row})"


class _Scales:
    """Weighs the clues to one file against the class list."""

    def __init__(self, files: Sequence[Clues], people: Sequence[Person], platform: str) -> None:
        self.people, self.platform = people, platform
        self.names = Names([person.name for person in people])
        self.known_as: dict[str, set[int]] = defaultdict(set)  # typed names that the teacher placed
        self.typed_under: dict[str, set[str]] = defaultdict(set)
        for file in files:
            if file.told and file.typed:
                meant = named_by(file.told, people)
                self.known_as[run_together(file.typed)].update(map(people.index, meant))
            for _, piece in pieces(file.path) if file.typed else ():
                self.typed_under[piece].add(file.typed)

    def weigh(self, file: Clues, sent: Sender) -> tuple[Owner, int]:
        if file.told:
            return self._as_told(file), _GIVEN
        group = words(sent.name)
        if members := tuple(each for each in self.people if group and words(each.group) == group):
            return Owner(members, note=f"Handed in by the group {members[0].group}."), _GIVEN
        account = self._account(sent)
        if len(account.at) == 1:
            (person,) = self._those(account.at)
            return Owner((person,), note=self._other_name(file.typed, person)), account.strength
        pointers = [account, self._typed(file.typed), *self._in_path(file.path)]
        pointers = [pointer for pointer in pointers if pointer.at]
        if not pointers:
            return self._stranger(file, sent), _UNKNOWN
        # An id under another name may be a group's. It can raise a doubt, but it proves nothing.
        holder = _Pointer(f"the id beside {sent.name}", self._with_id(sent), _UNKNOWN)
        doubts = [holder] if holder.at and not account.at else []
        sent_as = "" if account.at else _sent_as(sent)
        shared = set.intersection(*(pointer.at for pointer in pointers))
        if not shared or any(shared.isdisjoint(pointer.at) for pointer in doubts):
            return self._conflict([*pointers, *doubts], sent_as), _UNKNOWN
        if len(shared) > 1:
            return self._several(file, shared), _UNKNOWN
        (person,) = self._those(shared)
        strength = min(max(pointer.strength for pointer in pointers), _NAMED)
        if strength == _SIMILAR and not self._typed(file.typed).at and file.typed:
            return self._stranger(file, sent)._replace(suspects=(person,)), _UNKNOWN
        notes = [self._how_matched(file, person, strength), sent_as]
        return Owner((person,), note=" ".join(filter(None, notes))), strength

    def _those(self, places: Collection[int]) -> tuple[Person, ...]:
        return tuple(self.people[place] for place in sorted(places))

    def _either(self, places: Collection[int]) -> str:
        return listed(
            (as_typed(person.name) for person in self._those(places)), "or", _MOST_SUSPECTS
        )

    def _as_told(self, file: Clues) -> Owner:
        found = tuple(named_by(file.told, self.people))
        if len(found) == 1 or words(file.told) == (NOBODY,):
            return Owner(found)
        note = f"belongs_to must name one student on the class list: {file.told}."
        return Owner((), file.told, note, True, found)

    def _with_id(self, sent: Sender) -> set[int]:
        is_hidden = sent.platform == "Canvas" and not sent.name  # and its id is a made-up one
        if not sent.id or sent.platform != self.platform or is_hidden:
            return set()
        return {place for place, person in enumerate(self.people) if person.id == sent.id}

    def _account(self, sent: Sender) -> _Pointer:
        """An id counts only beside its own student's name, so a group's is never a student's."""
        named = self._named_in(sent.name)
        by_id = {place for place in named if self.people[place].id == sent.id}
        if not named:
            holders = self._with_id(sent)
            by_id = {place for place in holders if fits(sent.name, self.people[place].name)}
        if sent.platform == "Canvas":  # it puts the surname first
            named = named - self._in_order(named, sent.name) or named
        else:
            named = self._in_order(named, sent.name) or named
        return _Pointer(f"the account {sent.name}", by_id or named, _ID if by_id else _ACCOUNT)

    def _in_order(self, places: set[int], name: str) -> set[int]:
        """James Thomas, and not Thomas James."""
        return {n for n in places if run_together(self.people[n].name) == run_together(name)}

    def _typed(self, typed: str) -> _Pointer:
        says = "the name typed in it"
        for name in (typed, without_numbers(typed)):
            if found := self.names.spelt(name):
                return _Pointer(says, self._in_order(found, name) or found, _NAMED)
        if found := self.known_as.get(run_together(typed), set()):
            return _Pointer(says, found, _NAMED)
        return _Pointer(says, self.names.nearest(typed) if typed else set(), _SIMILAR)

    def _named_in(self, text: str) -> set[int]:
        """One word among others is no name: the folder `to mark` is not Mark's."""
        found = self.names.within(text)
        return {n for n in found if len(words(self.people[n].name)) > 1} or self.names.spelt(text)

    def _in_path(self, path: str) -> Iterator[_Pointer]:
        for kind, piece in pieces(path):
            whole = self.names.within(piece) if kind == "file" else self._named_in(piece)
            part = self.names.partly(piece) if len(without_numbers(piece)) > 1 else set()
            if (named := whole or part) and not self._is_common(piece, named):
                yield _Pointer(f"the {kind}'s name", named, _NAMED if whole else _SIMILAR)

    def _is_common(self, piece: str, named: set[int]) -> bool:
        """What two other students' files are also called, or kept in, is not one student's."""
        typed = (self.names.spelt(name) for name in self.typed_under[piece])
        return len({min(places) for places in typed if places and places.isdisjoint(named)}) > 1

    def _stranger(self, file: Clues, sent: Sender) -> Owner:
        name = file.typed or sent.name
        note = "This name is not on the class list." if name else "Nothing says whose this is."
        near = self.names.sharing_a_word(file.typed) | self._with_id(sent)
        return Owner((), name, note, True, self._those(near) if len(near) <= _MOST_SUSPECTS else ())

    def _conflict(self, pointers: Sequence[_Pointer], sent_as: str) -> Owner:
        said = dict.fromkeys(f"{each.says} points to {self._either(each.at)}" for each in pointers)
        suspects = self._those(set.union(*(pointer.at for pointer in pointers)))
        note = f"Whose is this? Nobody has its mark, as {listed(said)}. {sent_as}"
        return Owner((), "", note.strip(), True, suspects)

    def _several(self, file: Clues, places: set[int]) -> Owner:
        suspects = self._those(places)
        note = f"This could be {self._either(places)}."
        if len({run_together(person.name) for person in suspects}) == 1:
            note = f"The class list has {len(suspects)} students with this name."
        return Owner((), file.typed, note, True, suspects)

    def _other_name(self, typed: str, person: Person) -> str:
        found = self._typed(typed)
        if found.strength == _NAMED and person not in self._those(found.at):
            return f"The name typed in it is another student's: {typed}."
        is_hidden = bool(person.id) and person.name.endswith(person.id)  # Participant 7
        if is_hidden or could_be_one_person(typed, person.name):
            return ""
        return f"The name typed in it is {typed}."

    def _how_matched(self, file: Clues, person: Person, strength: int) -> str:
        if strength == _SIMILAR:
            return f"Matched by a similar name: {file.typed or file.path}."
        mirrored = {n for n in self.names.spelt(file.typed) if self.people[n] != person}
        if mirrored - self._in_order(mirrored, person.name):
            return f"Told from {self._either(mirrored)} only by the order of the names."
        return self._other_name(file.typed, person)


def pieces(path: str) -> Iterator[tuple[str, str]]:
    """The name of a file and of each folder above it, without `.ipynb` or a copy's `(2)`.

    The Littlest JupyterHub puts `jupyter-` in front of each account's name.
    """
    *folders, name = path.split("/")
    for kind, piece in [("file", name), *(("folder", folder) for folder in folders)]:
        is_file = re.fullmatch(r"\.(ipynb|[a-z]{2,4})", PurePosixPath(piece).suffix)
        stem = piece.rpartition(".")[0] if is_file else piece
        yield kind, re.sub(r"^jupyter-| ?\(\d+\)$", "", stem)


def fits(account: str, name: str) -> bool:
    """Could an account be this student's, under a nickname, initials or no name at all?"""
    short, full, whole = words(account), words(name), "".join(words(account))
    return (
        could_be_one_person(account, name)
        or any(whole.startswith(word) or whole.endswith(word) for word in full if len(word) > 3)
        or (len(short) > 1 and all(any(w.startswith(part) for w in full) for part in short))
    )


def _sent_as(sent: Sender) -> str:
    note = f"Handed in as {sent.name}. If that is a group, say who shares the mark."
    return note if sent.name else ""


def _without_rivals(
    files: Sequence[Clues], sent: dict[str, Sender], found: Sequence[tuple[Owner, int]]
) -> list[Owner]:
    """One student cannot take the work of two accounts, or of a mere near-namesake."""
    claims: dict[Person, list[int]] = defaultdict(list)
    for place, (owner, strength) in enumerate(found):
        if _UNKNOWN < strength < _GIVEN:
            claims[owner.people[0]].append(place)
    settled = [owner for owner, _ in found]
    for person, places in claims.items():
        strongest = max(found[place][1] for place in places)
        strong = [files[place] for place in places if found[place][1] == strongest]
        accounts = {sent[file.path].id for file in strong} - {""}
        guesses = {words(file.typed) for file in strong} if strongest == _SIMILAR else set()
        for place in places:
            file, strength = files[place], found[place][1]
            account = sent[file.path]
            is_another = account.id and accounts and accounts != {account.id}
            if is_another or len(guesses) > 1 or strength == _SIMILAR < strongest:
                note = f"Another file may also be from {person.name}."
                settled[place] = Owner((), file.typed or account.name, note, True, (person,))
    return settled


def _unlisted(files: Sequence[Clues], sent: dict[str, Sender]) -> list[Owner]:
    """With no class list, the full names typed in the files stand in for one, to show conflicts."""
    full = {run_together(file.typed): file.typed for file in files if len(words(file.typed)) > 1}
    scales = _Scales(files, [Person(name) for name in full.values()], "")
    accounts = Names([each.name for each in sent.values()])

    def owner(file: Clues, account: str) -> Owner:
        if file.told:
            return Owner(name="" if words(file.told) == (NOBODY,) else file.told)
        if account and file.typed and not fits(account, file.typed):
            if accounts.spelt(file.typed):
                note = f"The name typed in it is another student's: {file.typed}."
                return Owner(name=account, note=note)
            return Owner(name=file.typed, note=f"Handed in as {account}.")
        if account or not file.typed:
            return Owner(name=file.typed or account, asks=not account)
        weighed, _ = scales.weigh(file, Sender())
        is_conflict = weighed.asks and not weighed.name
        return weighed._replace(suspects=()) if is_conflict else Owner(name=file.typed)

    return [owner(file, sent[file.path].name) for file in files]
