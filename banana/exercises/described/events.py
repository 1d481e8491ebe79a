"""An event in words, such as "at least one red" or "total 7 or double", and how to say it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import prod
from types import MappingProxyType
from typing import Any, NamedTuple

from banana.exercises.described.phrases import ORDINALS, Unknown, article, spelt, tidy, unknown
from banana.exercises.described.results import Names, Piece, Result, read_pieces
from banana.games.devices import Way
from banana.text.english import plural, quoted

MOST_JOINTS = 12

_READINGS: dict[str, Callable[[Sequence[int]], int]] = {
    **{"total": sum, "sum": sum, "product": prod, "difference": lambda n: max(n) - min(n)},
    **dict.fromkeys(("larger", "largest", "higher", "highest"), max),
    **dict.fromkeys(("smaller", "smallest", "lower", "lowest"), min),
}
_READING = rf"(?:the )?({'|'.join(_READINGS)})(?: (?:number|score))?"
_JOINT = re.compile(r" (and|or|but) ", re.IGNORECASE)
_CARD = "(?:red |black )?(?:ace|king|queen|jack|picture card|club|diamond|heart|spade)"
# What needs "a" before it, or "s" after.
_NOUN = re.compile(rf"\b(?<!of )(?:an? )?({_CARD}|vowel|consonant|multiple|factor)s?\b")


class Slot(NamedTuple):
    """One roll, draw or stage. A teacher's own labels have no `noun`, so are quoted, not spoken.

    The faces of a set in a Venn diagram are its inside, and then its outside.
    """

    faces: tuple[Result, ...]
    noun: str = ""
    verbs: tuple[str, str] = ("is", "are")
    names: Names = MappingProxyType({})
    is_set: bool = False


class Event(NamedTuple):
    """`clause` is English, such as "both coins land heads", where the slots can be spoken of."""

    typed: str
    clause: str
    test: Callable[[Way], Any]
    is_ordered: bool = False  # whether it matters which came first
    joint: str = ""  # the "and" or "or" that holds it together, outside any brackets

    @property
    def rule(self) -> Callable[..., Any]:
        """As `chance` takes it, carrying its words for the working."""

        def rule(*faces: Any) -> Any:
            return self.test(faces)

        rule.words = self.typed  # type: ignore[attr-defined]
        return rule


IN_ORDER = Event("", "", bool, is_ordered=True)
"""Stands for any event, when what is wanted is every way in its own order."""


class _Property(NamedTuple):
    """What one face may be, such as "red" or "even", for each slot that it can be said of."""

    words: str
    fits: dict[int, set[Result]]
    is_either: bool

    def count(self, way: Way) -> int:
        return sum(way[place] in faces for place, faces in self.fits.items())

    def said(self, verbs: tuple[str, str], *, many: bool) -> str:
        words = _NOUN.sub(lambda noun: f"{noun[1]}s" if many else article(noun[1]), self.words)
        return f"{verbs[many]} {re.sub(r'an? (?=[a-z]+ of [cdhs])', 'the ', words)}"


class Reader:
    def __init__(self, slots: Sequence[Slot]) -> None:
        self.slots = slots
        self.is_spoken = all(slot.noun for slot in slots)
        self._numeric = [
            place for place, slot in enumerate(slots) if all(type(f) is int for f in slot.faces)
        ]
        self._read: dict[str, Event | ValueError] = {}

    def event(self, typed: str) -> Event:
        text = tidy(typed.replace("∩", " and ").replace("∪", " or "))
        if len(_JOINT.findall(text)) > MOST_JOINTS:
            raise ValueError(f'An event can have up to {MOST_JOINTS} of "and" and "or".')
        event = self._event(text)
        return event._replace(typed=tidy(typed), clause=event.clause.removesuffix(","))

    def value(self, typed: str) -> Event:
        """A number that each way has, such as the "total", or how many are "heads"."""
        text = tidy(typed)
        if (found := re.fullmatch(_READING, text, re.IGNORECASE)) and len(self._numeric) > 1:
            return self._reading(found[1].lower())
        if re.fullmatch("(the )?(score|number)", text.lower()) and len(self._numeric) == 1:
            return Event("the score", "the score", lambda way: way[self._numeric[0]])
        if counted := self._property(re.sub("(?i)^(the )?number of ", "", text)):
            slot = self.slots[min(counted.fits)]
            words = f"{plural(slot.noun)} that {counted.said(slot.verbs, many=True)}"
            words = f"the number of {words if slot.noun else quoted(counted.words)}"
            return Event(words, words, counted.count)
        known = ["score"] if len(self._numeric) == 1 else [*_READINGS] if self._numeric else []
        raise unknown(text, [*known, *self._face_words()])

    def _event(self, text: str) -> Event:
        if text not in self._read:
            try:
                self._read[text] = self._whole_or_split(text)
            except ValueError as problem:
                self._read[text] = problem
        if isinstance(found := self._read[text], ValueError):
            raise found
        return found

    def _whole_or_split(self, text: str) -> Event:
        """In "total 7 or 11 or double", only the last "or" joins two events."""
        if event := next(self._simple(text), None):
            return event
        if text.startswith("(") and text.endswith(")") and _is_balanced(text[1:-1]):
            inner = self._event(text[1:-1].strip())
            return inner._replace(clause=inner.clause + "," * bool(inner.joint), joint="")
        problems = []
        for joint in reversed([*_JOINT.finditer(text)]):
            if _is_balanced(left := text[: joint.start()]):
                try:
                    return _joined(text, self._event(left), joint, self._event(text[joint.end() :]))
                except ValueError as problem:
                    problems.append(problem)
        pair = text.split(" and ")
        if len(pair) == 2 and all((p := self._property(each)) and len(p.fits) > 1 for each in pair):
            raise ValueError(
                f'{quoted(text)} does not say if the order matters. Write "{" then ".join(pair)}", '
                f'or "one {" and one ".join(pair)}".'
            )
        if problems:
            raise next((each for each in problems if not isinstance(each, Unknown)), problems[0])
        if found := re.fullmatch(r"not (.+)|(.+)['’′]", text, re.IGNORECASE):
            inner = self._event(found[1] or found[2])
            clause = f"it is not true that {inner.clause}"
            return Event(text, clause, lambda way: not inner.test(way), inner.is_ordered)
        if vague := self._property(text):
            raise ValueError(
                f'{quoted(text)} does not say which one. Write "first {vague.words}", '
                f'"at least one {vague.words}" or "exactly one {vague.words}".'
            )
        raise unknown(text, self._near(text))

    def _simple(self, text: str) -> Iterator[Event]:
        if (one := self._property(text)) and len(one.fits) == 1:
            yield self._at(text, min(one.fits), one)
        if len(self.slots) > 1:
            lower = text.casefold()
            for read in (self._of_sets, self._of_numbers, self._of_order, self._of_likeness):
                yield from (event._replace(typed=text) for event in read(lower))
            yield from self._of_how_many(text)

    def _property(self, text: str) -> _Property | None:
        if re.match(r"(?i)(and|or|but)\b|\W*$", text):
            return None
        fits, words, is_either = {}, "", False
        for place, slot in enumerate(self.slots):
            pieces = read_pieces(text, slot.faces, slot.names)
            is_empty_pair = any(" and " in piece.text and not piece.results for piece in pieces)
            if pieces and all(piece.kind for piece in pieces) and not is_empty_pair:
                fits[place] = {face for piece in pieces for face in piece.results}
                named = [_named(piece, slot) for piece in pieces]
                words, is_either = " or ".join(named), len(pieces) > 1 and not self._numeric
        return _Property(words, fits, is_either) if fits else None

    def _at(self, text: str, place: int, one: _Property) -> Event:
        slot, faces = self.slots[place], one.fits[place]
        alike = [at for at, other in enumerate(self.slots) if other.noun == slot.noun]
        which = f"{_ordinal(alike.index(place))} " * (len(alike) > 1)
        clause = f"the {which}{slot.noun} {one.said(slot.verbs, many=False)}"
        return Event(text, clause, lambda way: way[place] in faces, is_ordered=True)

    def _of_sets(self, text: str) -> Iterator[Event]:
        """Regions of a Venn diagram: "both", "neither", "exactly one" and "French only"."""
        if not self.slots[0].is_set:
            return
        sets = [slot.faces[0] for slot in self.slots]
        if found := re.fullmatch(r"(?:only|just) (.+)|(.+) only", text):
            wanted = set(re.split(",? and |, ", found[1] or found[2]))
            inside = [name.casefold() in wanted for name in sets]
            if sum(inside) == len(wanted):
                yield Event(text, "", lambda way: [*map(str.__eq__, way, sets)] == inside)
        if found := re.fullmatch(r"neither (.+) nor (.+)", text):
            one, other = self._event(found[1]), self._event(found[2])
            yield Event(text, "", lambda way: not (one.test(way) or other.test(way)))
        words = {"neither": "0", "none": "0", "either": "at least 1", "all": str(len(sets))}
        words |= {"both": "2"} if len(sets) == 2 else {"all three": "3"}
        if counts := _counts(words.get(text, text.replace("only ", "")), len(sets)):
            yield Event(text, "", lambda way: sum(map(str.__eq__, way, sets)) in counts)

    def _reading(self, word: str) -> Event:
        if word == "difference" and len(self._numeric) > 2:
            raise ValueError("A difference needs just two numbers.")
        read, places = _READINGS[word], self._numeric
        words = f"the {word}{' number' * (read in (min, max))}"
        return Event(words, words, lambda way: read([way[place] or 0 for place in places]))

    def _of_numbers(self, text: str) -> Iterator[Event]:
        found = re.fullmatch(rf"{_READING}(?: is| of)? ?(.+)", text)
        if not found or len(self._numeric) < 2:
            return
        value, possible = self._reading(found[1]), self._values(found[1])
        pieces = read_pieces(found[2], possible)
        if pieces and all(p.kind and (p.results or " and " not in p.text) for p in pieces):
            fits = {number for piece in pieces for number in piece.results}
            words = " or ".join(piece.text.lstrip("= ") for piece in pieces)
            said = _Property(words, {}, False).said(("is", "are"), many=False)
            yield Event(text, f"{value.clause} {said}", lambda way: value.test(way) in fits)

    def _values(self, word: str) -> list[int]:
        first, *later = (self.slots[place].faces for place in self._numeric)
        found = set(first)
        for faces in later:
            found = {_READINGS[word]((so_far, face)) for so_far in found for face in faces}
        return sorted(found)

    def _of_order(self, text: str) -> Iterator[Event]:
        noun = rf"(?: (?:{self.slots[0].noun or 'one'}|die|coin|roll|toss|spin))?"
        found = re.fullmatch(rf"(?:the )?({'|'.join(ORDINALS)}|last){noun}(?: is)? (.+)", text)
        if found and (one := self._property(found[2])):
            places = list(one.fits if self.is_spoken else range(len(self.slots)))
            at = len(places) - 1 if found[1] == "last" else ORDINALS.index(found[1])
            if at < len(places) and places[at] in one.fits:
                yield self._at(text, places[at], one)
        turns = list(text) if re.fullmatch("[ht]+", text) else re.split(",? then ", text)
        each = [self._property(turn) for turn in turns] if len(turns) == len(self.slots) else []
        events = [self._at(text, at, one) for at, one in enumerate(each) if one and at in one.fits]
        if len(events) == len(self.slots):
            clause = f"{', '.join(event.clause for event in events[:-1])} and {events[-1].clause}"
            yield Event(text, clause, lambda way: all(e.test(way) for e in events), True)

    def _of_likeness(self, text: str) -> Iterator[Event]:
        nouns, is_pair = plural(self.slots[0].noun), len(self.slots) == 2
        found = re.fullmatch(
            r"(?:both |all |a )?(?:the )?(same|double|match|different)(?: (\w+?)s?)?", text
        )
        if found and found[2] in (None, "colour", "color", "number", "score", "suit", "rank"):
            sort = (found[2] or "").replace("color", "colour")
            is_card = self.slots[0].noun == "card"
            if is_card and sort not in ("colour", "suit", "rank"):
                raise ValueError(
                    f'Say "{found[1]} suit", "{found[1]} rank" or "{found[1]} colour".'
                )
            wanted = len(self.slots) if found[1] == "different" else 1
            words = f"different {plural(sort) * bool(sort)}" if wanted > 1 else f"the same {sort}"
            verb = "have" if is_card else "are"
            yield Event(
                text,
                f"the {nouns} {verb} {'all ' * (not is_pair)}{words.strip()}",
                lambda way: len({getattr(f, sort) if is_card else f for f in way}) == wanted,
            )
        faces = set(self.slots[0].faces)
        if re.fullmatch("one of each( colou?r)?", text) and len(faces) == len(self.slots):
            yield Event(text, "there is one of each", lambda way: set(way) == faces)
        if found := re.fullmatch("more (.+) than (.+)", text):
            more, fewer = self._property(found[1]), self._property(found[2])
            if more and fewer:
                verbs = self.slots[0].verbs
                clause = f"more {nouns} {more.said(verbs, many=True)} than {fewer.words}"
                yield Event(text, clause, lambda way: more.count(way) > fewer.count(way))

    def _of_how_many(self, text: str) -> Iterator[Event]:
        """A count and then a property, which are told apart by trying each gap between words."""
        words = text.casefold().split()
        for gap in reversed(range(1, len(words))):
            how_many = " ".join(words[:gap])
            if not (one := self._property(re.sub("^are ", "", " ".join(words[gap:])))):
                continue
            size = len(one.fits)
            named = {"no": "0", "none": "0", "neither": "0", "all": str(size)}
            named |= {"both": "2"} if size == 2 else {f"all {spelt(size)}": str(size)}
            if counts := _counts(named.get(how_many, how_many), size):
                if one.is_either and counts == {size}:
                    raise ValueError(
                        f"{quoted(text)} has two meanings. Write each case out, as in "
                        '"both red or both blue", or say what does not happen, as in "no green".'
                    )
                clause = self._how_many_said(counts, one)
                is_ordered = size < len(self.slots)
                yield Event(text, clause, _counting(one, counts), is_ordered)

    def _how_many_said(self, counts: set[int], one: _Property) -> str:
        slot, size = self.slots[min(one.fits)], len(one.fits)
        low, high, many = min(counts), max(counts), max(counts) > 1
        if counts == {0}:
            how_many = "neither" if size == 2 else "no"
        elif counts == {size}:
            how_many = {1: "the", 2: "both"}.get(size, f"all {spelt(size)}")
        elif len(counts) == 1 or len(counts) <= high - low or (low > 0 and high < size):
            how_many = f"exactly {' or '.join(map(spelt, sorted(counts)))}"
        elif low > 0:
            how_many, many = f"at least {spelt(low)}", low > 1
        else:
            how_many = f"at most {spelt(high)}"
        return f"{how_many} {plural(slot.noun, 1 + many)} {one.said(slot.verbs, many=many)}"

    def _face_words(self) -> list[str]:
        named = (
            slot.names or [face for face in slot.faces if isinstance(face, str)]
            for slot in self.slots
        )
        return list(dict.fromkeys(word for words in named for word in words))

    def examples(self) -> list[str]:
        """A few ordinary events to choose from, with any that has a clue last."""
        faces = self._face_words()
        words = ["king", "heart"] if "king" in faces else faces
        words = [word for word in words if not word.startswith("not ") and f"{word}s" not in words]
        highest = [str(max(self.slots[place].faces)) for place in self._numeric[:1]]
        words = [*words[:4], *highest, *["even"] * bool(highest)]
        one, other, is_pair = words[0], words[-1], len(self.slots) == 2
        if (
            len(self.slots) > 1
            and self.slots[0].noun == self.slots[-1].noun
            and not self._is_known(one)
        ):
            how = ("both" if is_pair else "all", "no", "at least one", "exactly one", "first")
            found = [f"{each} {word}" for word in words[:2] for each in how]
            found += ["total 7", "total at least 8", "same", *["different"] * is_pair]
            found += [f"first {one} given at least one {one}"]
        else:
            found = [*words, "neither", "exactly one", *(f"{word} only" for word in words)]
            found += [f"{one} {joint} {other}" for joint in ("and", "or", "given")]
        known = (re.split(" and | or | given ", text) for text in found)
        return [t for t, parts in zip(found, known, strict=True) if all(map(self._is_known, parts))]

    def _near(self, text: str) -> list[str]:
        """Phrases that would be understood here, with the number that was typed."""
        number = next(iter(re.findall(r"\d+", text)), "2")
        words = self._face_words() + ["even", "odd", "prime", number] * bool(self._numeric)
        bounds = [f"{bound} {number}" for bound in ("at least", "at most", "over", "under")]
        found = [*words, *[*bounds, f"multiple of {number}"] * bool(self._numeric)]
        if len(self.slots) > 1:
            ways = ["both", "all", "no", "at least one", f"exactly {number}", *bounds[:2]]
            found += [f"{way} {word}" for way in (*ways, *ORDINALS[:2]) for word in words]
            found += [f"{name} {each}" for name in _READINGS for each in (number, *bounds, "even")]
            found += [f"{word} only" for word in words]
            found += ["same", "double", "different", "one of each", "both", "neither"]
        return [example for example in found if self._is_known(example)]

    def _is_known(self, text: str) -> bool:
        with suppress(ValueError):
            return next(self._simple(text), None) is not None
        return False


def _counting(one: _Property, counts: set[int]) -> Callable[[Way], bool]:
    return lambda way: one.count(way) in counts


def _counts(text: str, most: int) -> set[int]:
    """Nothing, unless all of the words say how many."""
    pieces = read_pieces(text, range(most + 1))
    is_whole = all(piece.results for piece in pieces) and not re.search(r"\b(and|or|but)$", text)
    return {count for piece in pieces for count in piece.results} if is_whole else set()


def _named(piece: Piece, slot: Slot) -> str:
    """One face is said by its own name, however it was typed."""
    if piece.kind != "one" or not piece.results:
        return piece.text
    return next((n for n in slot.names if slot.names[n] == piece.results), str(*piece.results))


def _ordinal(place: int) -> str:
    return ORDINALS[place] if place < len(ORDINALS) else "last"


def _is_balanced(text: str) -> bool:
    depth = 0
    for sign in text:
        if (depth := depth + (sign == "(") - (sign == ")")) < 0:
            return False
    return depth == 0


def _joined(text: str, left: Event, joint: re.Match[str], right: Event) -> Event:
    word = "or" if joint[1].lower() == "or" else "and"
    if {left.joint, right.joint} - {"", word}:
        raise ValueError(
            f'{quoted(text)} mixes "and" with "or", so it has two meanings. Add brackets.'
        )
    combine = any if word == "or" else all
    comma = "," * (right.clause.endswith(",") and not left.clause.endswith(","))
    return Event(
        text,
        f"{left.clause}{comma} {word} {right.clause.removesuffix(',')}",
        lambda way: combine((left.test(way), right.test(way))),
        left.is_ordered or right.is_ordered,
        word,
    )
