"""Comparing people's names, and finding them in what a student typed or called a file."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

_CLOSE, _CLEAR_LEAD = 0.78, 0.08
_LONGEST_NAME = 8  # in words


@lru_cache(maxsize=8192)
def words(name: str) -> tuple[str, ...]:
    """A name without its capitals, accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub("[\u0300-\u036f'’`]", "", plain)
    kept = (" " if unicodedata.category(letter)[0] in "PZSC" else letter for letter in plain)
    return tuple("".join(kept).split())


def as_typed(name: str) -> str:
    """A gradebook's Diaz, Ana types Ana Diaz, and should get the same numbers on paper."""
    last, _, first = name.partition(",")
    return f"{first} {last}".strip()


def run_together(name: str) -> str:
    """
    >>> run_together("O'Neil, Zoë")
    'zoeoneil'
    """
    return "".join(words(as_typed(name)))


@lru_cache(maxsize=8192)
def _spellings(name: str) -> frozenset[str]:
    """The name run together, starting from each word: Canvas writes Ana Diaz as diazana."""
    parts = words(name)
    return frozenset("".join(parts[start:] + parts[:start]) for start in range(len(parts)))


def same_name(one: str, other: str) -> bool:
    return not _spellings(one).isdisjoint(_spellings(other))


def likeness(typed: str, listed: str) -> float:
    """1 for the same name, at least `_CLOSE` for a slip or a shortening, less for another."""
    if same_name(typed, listed):
        return 1
    short, full = sorted((words(typed), words(listed)), key=lambda parts: len("".join(parts)))
    if not short or re.findall(r"\d+", typed) != re.findall(r"\d+", listed):
        return 0  # Student 12 is not a slip for Student 13
    if set(short) & set(full) and all(any(w.startswith(part) for w in full) for part in short):
        return 0.9
    matcher = SequenceMatcher(b="".join(words(typed)), autojunk=False)
    best = 0.0
    for spelling in _spellings(listed):
        matcher.set_seq1(spelling)
        if matcher.quick_ratio() >= _CLOSE - _CLEAR_LEAD:
            best = max(best, matcher.ratio())
    return best


def without_numbers(name: str) -> str:
    """
    >>> without_numbers("Zoë Khan (8B)")
    'zoe khan'
    """
    return " ".join(word for word in words(as_typed(name)) if not re.search(r"\d", word))


def could_be_one_person(one: str, other: str) -> bool:
    if not one or not other or likeness(one, other) >= _CLOSE:
        return True
    return max(likeness(without_numbers(a), b) for a, b in [(one, other), (other, one)]) >= _CLOSE


class Names:
    """A class's names. Each search gives places in the list, since two students may share one."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._by_spelling: dict[str, set[int]] = defaultdict(set)
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for place, name in enumerate(names):
            for spelling in _spellings(name):
                self._by_spelling[spelling].add(place)
            for word in words(name):
                self._by_word[word].add(place)

    def spelt(self, text: str) -> set[int]:
        """Whose name this is, whichever part of it comes first."""
        return {place for each in _spellings(text) for place in self._by_spelling.get(each, ())}

    def within(self, text: str) -> set[int]:
        """Whose whole names are in this text. Ana Diaz is not found in Ana Diaz Lopez's name."""
        parts = re.findall(r"\d+|[^\d ]+", " ".join(words(text)))
        found: set[int] = set()
        covered = 0
        for start in range(len(parts)):
            for end in range(min(start + _LONGEST_NAME, len(parts)), max(start, covered), -1):
                if places := self._by_spelling.get("".join(parts[start:end])):
                    found, covered = found | places, end
                    break
        return found

    def partly(self, text: str) -> set[int]:
        """Whose names hold every word of this text, as Ben Okoro's holds Ben."""
        holders = [self._by_word.get(word, set()) for word in words(without_numbers(text))]
        return set.intersection(*holders) if holders else set()

    def nearest(self, text: str) -> set[int]:
        """Of whose name this could be a slip or a shortening: one, unless it is a close thing."""
        bare = without_numbers(text)
        scores = [max(likeness(each, name) for each in {text, bare}) for name in self._names]
        best = max(scores, default=0)
        return {
            n for n, score in enumerate(scores) if best >= _CLOSE and score > best - _CLEAR_LEAD
        }

    def sharing_a_word(self, text: str) -> set[int]:
        named = (word for word in words(without_numbers(text)) if len(word) > 1)
        return {place for word in named for place in self._by_word.get(word, ())}
