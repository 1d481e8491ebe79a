"""Numbers spelt out in English."""

import re

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WHOLE = {word: i for i, word in enumerate(_UNITS.split())} | {"nought": 0}
_WHOLE |= {word: 10 * i for i, word in enumerate(_TENS.split(), 2)}
_PART = {word: i for i, word in enumerate(_PARTS.split(), 2)} | {"fourth": 4, "halve": 2}

_TEN, _DIGIT, _ANY_PART = "|".join(_TENS.split()), "|".join(_UNITS.split()[1:10]), "|".join(_PART)
_TOP = r"(?<![\d.,/])\b(\d+|an?)[- ]"


def in_digits(text: str) -> str:
    """A spelt fraction gets brackets, because it is one number whatever stands beside it.

    >>> in_digits("two thirds squared"), in_digits("one in two hundred and sixteen")
    ('(2/3) squared', '1 in 216')
    >>> in_digits("nought point four four"), in_digits("seven thirty-sixths")
    ('0.44', '(7/36)')
    """
    text = re.sub(rf"\b({_TEN})[- ]({_DIGIT})\b", lambda m: str(_WHOLE[m[1]] + _WHOLE[m[2]]), text)
    text = re.sub(r"[^\W\d_]+", lambda m: str(_WHOLE.get(m[0], m[0])), text)
    for word, size in (("hundred", 100), ("thousand", 1000), ("million", 10**6)):
        text = _scaled(text, word, size)
    text = re.sub(
        r"(?:\b(\d+) |^)point((?: \d\b)+| \d+\b)",
        lambda m: f"{m[1] or 0}.{m[2].replace(' ', '')}",
        text,
    )
    text = re.sub(rf"^(?=[2-9]0-(?:{_ANY_PART})\b)", "a ", text)
    return re.sub(rf"(?:{_TOP}(?:([2-9]0)[- ])?|\b)({_ANY_PART})s?\b", _fraction, text)


def _scaled(text: str, word: str, size: int) -> str:
    rest = rf"(?: (?:and )?(\d{{1,{len(str(size)) - 1}}})\b(?![.,/]\d))?"
    return re.sub(
        rf"{_TOP}{word}\b{rest}", lambda m: str(_many(m[1]) * size + int(m[2] or 0)), text
    )


def _many(word: str | None) -> int:
    return int(word) if word and word.isdigit() else 1


def _fraction(found: re.Match[str]) -> str:
    if found[0].endswith("s") and not found[1]:
        return found[0]  # "ninths" does not say how many
    return f"({_many(found[1])}/{int(found[2] or 0) + _PART[found[3]]})"
