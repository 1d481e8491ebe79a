"""The blanks of a diagram as text: a = 3/4; b = 0.4. `kinds` gives each letter's kind of number."""

import re
from collections.abc import Mapping

from banana.text.arithmetic import Unreadable
from banana.text.english import listed, some
from banana.text.statement import Setting, Stated
from banana.text.typed import read_typed

_LABEL = re.compile(r"(?:^|(?<=[\s,;]))\(?([a-z]{1,2})(?: *[=:)]| is\b)", re.IGNORECASE)
_BARE_LABEL = re.compile(r"(?:^|(?<=[\s,;]))([a-z]) +(?=[\d.])", re.IGNORECASE)


def write_gaps(texts: Mapping[str, str]) -> str:
    return "; ".join(f"{letter} = {text}" for letter, text in texts.items())


def how_to_fill(kinds: Mapping[str, str]) -> str:
    like = write_gaps(dict.fromkeys([*kinds][:2], "…"))
    return f"Give each number after its letter, like `{like}`."


def split_gaps(typed: str, kinds: Mapping[str, str]) -> dict[str, str]:
    """What was typed for each letter. With no letters, there must be a number for every blank.

    >>> split_gaps("B: 0,4, a = 3/4", {"a": "chance", "b": "chance"})
    {'a': '3/4', 'b': '0,4'}
    """
    before, *rest = max(_LABEL.split(typed), _BARE_LABEL.split(typed), key=len)
    how = how_to_fill(kinds)
    if not rest:
        for between in (r"[;\n]|, ", ",", " "):
            texts = [text.strip() for text in re.split(between, typed) if text.strip()]
            if len(texts) == len(kinds):
                return dict(zip(kinds, texts, strict=True))
        raise Unreadable(f"The diagram has {some(len(kinds), 'blank')}. {how}")
    if re.search(r"\d", before):
        raise Unreadable(how)
    given = {}
    for letter, text in zip(map(str.lower, rest[::2]), rest[1::2], strict=True):
        if letter not in kinds:
            raise Unreadable(f"There is no blank {letter}. The blanks are {listed(kinds)}.")
        if letter in given:
            raise Unreadable(f"Blank {letter} is given twice. Keep one.")
        given[letter] = text.strip(" ,;\n").removesuffix(" and")
    return {letter: given[letter] for letter in kinds if given.get(letter, "").strip("?_.… ")}


def _kind_for(text: str, kind: str) -> str:
    """A chance such as 1.2 comes from adding two branches, and is a slip to name, not to query."""
    return "number" if kind == "chance" and re.fullmatch(r"1[.,]\d\d?", text.strip()) else kind


def read_gaps(typed: str, kinds: Mapping[str, str]) -> dict[str, Stated]:
    stated = {}
    for letter, text in split_gaps(typed, kinds).items():
        try:
            stated[letter] = read_typed(text, Setting(_kind_for(text, kinds[letter])))
        except Unreadable as error:
            raise Unreadable(f"Look at blank {letter}. {str(error) or 'Type a number.'}") from None
    return stated
