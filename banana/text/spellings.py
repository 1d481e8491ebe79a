"""Ways of typing that have a usual reading, but by which people sometimes mean another.

The usual reading is the one that is judged. If it is wrong and another would be right, the learner
is asked which they meant.
"""

import re
from collections.abc import Iterator

from banana.text.characters import plain_characters

_FACTOR = r"(?:[\d.,]++|\([^()]*\))!?+(?:/\d++)?+(?:\^\(?\d+\)?)?+"
_PRODUCT = rf"{_FACTOR}(?:(?: ?[*x] ?| times | of |(?=\()){_FACTOR})+"
_DIVIDED = r"(?: ?÷ ?| divided by | / )"
_SOUND_ALIKE = {"won": "one", "to": "two", "too": "two", "for": "four"}

_OTHERWISE = [
    (r"(\d) ?\((\d+/\d+)\)", r"\1 \2"),  # 12(9/20), a mixed number
    (r"(\d)-(\d+/\d+)", r"\1 \2"),  # 12-9/20, as in America
    (r"^\(([\d.,]+)\)$", r"-\1"),  # (0.90), as in accounts
    (r"(?<=\d)[-*](?=\d+(?:%|p)?$)", "."),  # £3-50, and 3·5 with a raised point
    (r"\b([1-9]\d*)\.(?=\d{3}(?!\d))", r"\1"),  # 1/4.845, with a point between the thousands
    (r"(?<=\d),(?=\d{3}(?!\d))", "."),  # £1,125, with a decimal comma
    (r"(\d+/\d+)(?=\^)", r"(\1)"),  # 5/6^2
    (rf"({_DIVIDED})({_PRODUCT})", r"\1(\2)"),  # 720 ÷ 3 × 2 × 1
    (r"/(\d+(?:[*x]\d+)+)", r"/(\1)"),  # 4x4/6x6
    (rf"^([^=÷]+){_DIVIDED}([^=÷]+)$", r"(\1) ÷ (\2)"),  # 3 + 4 ÷ 6 + 6, as if stacked
    (r"\b50/50\b", "50 out of 50"),
    (r"^50% ?[-/] ?50%$", "50%"),
    (r"(?<=\d)!$", " factorial"),
]


def other_spellings(typed: str) -> Iterator[str]:
    """
    >>> list(other_spellings("£3-50")), list(other_spellings("twenty for"))
    (['£3.50'], ['twenty four'])
    """
    text = plain_characters(typed).casefold()
    spellings = [re.sub(usual, other, text) for usual, other in _OTHERWISE]
    spellings.append(re.sub("[a-z]+", lambda word: _SOUND_ALIKE.get(word[0], word[0]), text))
    return (spelling.replace("*", "×") for spelling in spellings if spelling != text)
