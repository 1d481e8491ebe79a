"""Sorting work into a pile for each student, by the rules that marking has."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from banana.classroom.collect.names import Names, run_together, words
from banana.classroom.collect.owners import NOBODY, Owner, fits, how_to_name, named_by, owners
from banana.classroom.collect.senders import Clues, Person, Sender, copy_number, senders
from banana.classroom.follow.homes import Home, homes
from banana.classroom.follow.work import Work
from banana.text.english import listed, quoted

_UNSAID = "Nothing says whose this is."
_SUBMISSION = re.compile(r"[^/]*_assignsubmission_.*")


@dataclass(eq=False)
class Pile:
    name: str
    work: list[Work] = field(default_factory=list)  # the oldest first
    notes: dict[str, None] = field(default_factory=dict)
    asks: bool = False  # only the teacher can say whose it is
    is_named: bool = True


def piles(
    works: Sequence[Work],
    people: Sequence[Person] = (),
    platform: str = "",
    told: Mapping[str, str] | None = None,
) -> list[Pile]:
    """`told` gives the teacher's word on a file, by its path, or on a whole pile, by its name."""
    sorter = _Sorter(works, people, told or {})
    found: dict[Hashable, Pile] = {each: Pile(how_to_name(each, people)) for each in people}
    order = {}
    for batch in _batches(works):
        for work, owner, sent, tag in sorter.owned(batch, platform):
            order[work] = work.time // 2, sent.file_number, copy_number(work.path)
            for key, fresh in sorter.places(work, owner, tag):
                pile = found.setdefault(key, fresh)
                pile.work.append(work)
                pile.notes |= fresh.notes
    for pile in found.values():
        pile.work.sort(key=order.__getitem__)
    listed_first = [found.pop(person) for person in dict.fromkeys(people)]
    return listed_first + sorted(found.values(), key=lambda p: (not p.is_named, words(p.name)))


def _batches(works: Sequence[Work]) -> Iterator[list[Work]]:
    """The rules weigh one task at a time. Moodle gives a student a new id in each download."""
    batches = defaultdict(list)
    for work in works:
        download = _SUBMISSION.split(work.path)[0] if "_assignsubmission_" in work.path else ""
        batches[work.task, bool(work.title), download].append(work)
    yield from batches.values()


class _Sorter:
    def __init__(
        self, works: Sequence[Work], people: Sequence[Person], told: Mapping[str, str]
    ) -> None:
        self.people, self.told = people, told
        typed = {run_together(work.typed): work.typed for work in reversed(works) if work.typed}
        self.known = [person.name for person in people] or sorted(typed.values())
        self.homes = homes([work for work in works if not work.title], self.known)
        if not people:  # a folder called Ben Ode can raise a doubt, though he never typed his name
            called = {home.name for home in self.homes.values() if _is_full_name(home.name)}
            self.known += sorted(name for name in called if run_together(name) not in typed)
        self.names = Names(self.known)
        self.spelling: dict[str, str] = {}

    def owned(self, batch: list[Work], platform: str) -> Iterator[tuple[Work, Owner, Sender, str]]:
        """Each with its owner, its sender, and what tells it from a namesake's."""
        if batch[0].title:
            yield from ((work, self._as_marked(work), Sender(), work.tag) for work in batch)
            return
        sent = senders([Clues(work.path, work.typed) for work in batch], self.people)
        clues = [Clues(work.path, self._name(work, sent[work.path])) for work in batch]
        here = {clue.typed for clue in clues}
        others = [] if self.people else [Clues("", name) for name in self.known if name not in here]
        found = owners([*clues, *others], self.people, platform)
        tags = {work: sent[work.path].id or self._folder(work) for work in batch}
        tags_of = defaultdict(set)
        for work, owner in zip(batch, found, strict=False):
            tags_of[owner.people or words(owner.name)].add(tags[work])
        for work, clue, owner in zip(batch, clues, found, strict=False):
            rivals = sorted(tags_of[owner.people or words(owner.name)] - {""})
            notes = [owner.note, self._how_named(work, clue.typed)]
            if len(rivals) > 1 and (owner.people or owner.name):
                notes.append(f"This name is in the work of {listed(rivals)}. Are they one student?")
                if tags[work] and not owner.people:
                    owner = owner._replace(asks=True)
            owner = owner._replace(note=" ".join(filter(None, notes)))
            yield work, owner, sent[work.path], tags[work] if len(rivals) > 1 else ""

    def _folder(self, work: Work) -> str:
        """The name of its student's folder, where that is not just the student's name."""
        home = self.homes[work]
        return home.name if home.typed and not self.names.spelt(home.name) else ""

    def _as_marked(self, work: Work) -> Owner:
        places = self.names.spelt(work.typed) if self.people else set()
        found = [self.people[place] for place in sorted(places)]
        found = [p for p in found if run_together(p.name) == run_together(work.typed)] or found
        if len(found) > 1:
            found = [each for each in found if work.tag in (each.id, f"row {each.row}")]
        if len(found) == 1 or not self.people:
            return Owner(tuple(found), work.typed)
        return owners([Clues("", work.typed)], self.people)[0]

    def _name(self, work: Work, sent: Sender) -> str:
        """The name typed in it or beside it. With no class list, its home's will do."""
        home = self.homes[work]
        if sent.name:
            return work.typed
        is_another = _is_full_name(home.name) and not fits(home.name, home.typed)
        if home.typed and not is_another:
            return work.typed if work.typed and self.people else home.typed
        if work.typed and _is_full_name(home.name) and fits(home.name, work.typed):
            return work.typed if self.people or len(words(work.typed)) > 1 else home.name
        return work.typed or ("" if self.people else home.name)

    def _how_named(self, work: Work, name: str) -> str:
        home = self.homes[work]
        if work.typed or not home.typed or name != home.typed or fits(home.name, name):
            return ""
        return f"Notebooks with no name in the folder {home.name} were taken to be theirs."

    def places(self, work: Work, owner: Owner, tag: str) -> Iterator[tuple[Hashable, Pile]]:
        """The piles that it goes in: more than one for a group's work, none if it is left out."""
        notes = dict.fromkeys(filter(None, [owner.note]))
        name = owner.name
        if not (name or owner.people or owner.suspects or work.typed):
            name = self.homes.get(work, Home()).name  # a stranger's files stay together
        name = name and self._spelt(name) + f" ({tag})" * bool(tag)
        label = name or f"({'whose?' if work.typed else 'no name'}) {work.path[-100:]}"
        if told := self.told.get(work.path) or (not owner.people and self.told.get(label)):
            yield from self._as_told(told)
        elif owner.people:
            yield from ((person, Pile("", notes=notes)) for person in owner.people)
        else:
            notes = notes or dict.fromkeys([_UNSAID] * (not name))
            yield label, Pile(label, [], notes, owner.asks or not name, bool(name))

    def _as_told(self, told: str) -> Iterator[tuple[Hashable, Pile]]:
        if words(told) == (NOBODY,):
            return
        if not self.people:
            yield self._spelt(told), Pile(self._spelt(told))
        elif len(found := named_by(told, self.people)) == 1:
            yield found[0], Pile("")
        else:
            raise ValueError(f"{quoted(told)} is not the name of one student on the class list.")

    def _spelt(self, name: str) -> str:
        """One spelling for each name, whatever its capitals, accents and spaces."""
        key = run_together(name) or name
        if key not in self.spelling:
            same = [self.known[place] for place in sorted(self.names.spelt(name))]
            same = [each for each in same if run_together(each) == key] or same
            self.spelling[key] = same[0] if same and not self.people else name
        return self.spelling[key]


def _is_full_name(text: str) -> bool:
    parts = text.replace(",", " ").split()
    return len(parts) > 1 and all(part[0].isupper() for part in parts)
