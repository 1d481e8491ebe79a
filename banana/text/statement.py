"""From numbers as people type them to the plain sums that `arithmetic` works out."""

import re

from banana.text.arithmetic import NUMBER, Unreadable

_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WHOLE = {word: i for i, word in enumerate(_UNITS.split())}
_WHOLE |= {word: 10 * i for i, word in enumerate(_TENS.split(), 2)}
_PART = {word: i for i, word in enumerate(_PARTS.split(), 2)} | {"fourth": 4, "halve": 2}
_TWO_WORDS = re.compile(rf"\b({'|'.join(_TENS.split())})[- ]({'|'.join(_UNITS.split()[1:10])})\b")

_OPENING = re.compile(
    r"^(?:(?:i think|it'?s|it|is|there are|the|a(?! ?=)|an|answer|chance|probability|of|about|"
    r"around|roughly|approximately|approx\.?|exactly)\b[ :]*|[~≈=] ?)+"
)
_NOUNS = re.compile(
    r"(?<![a-z])(?:ways?|outcomes?|cells?|pairs?|games?|plays?|rounds?|rolls?|toss(?:es)?|spins?|"
    r"throws?|goes|wins|points?|faces?|sides?|heads|tails|sixes|people|tickets?|chances?|"
    r"tiles?|squares?|parts?|lines?|on average|each$|times(?= ?$| out| in)|"
    r"(?:an?|per|each) (?:go|play|game|round|turn|spin|roll|toss|throw|ticket|player))\b"
)
# Any plural may follow a count, unless it changes the number.
_SCALES = r"(?:\w*(?:een|ie|d|ion)th|ten|dozen|hundred|thousand|\w*illion|les|plu|minu)s$"
_THINGS = rf"(?<=[\d)]) (?!{_SCALES})(?:[a-z]{{2,}}s|dice)$"
_SYMBOLS = {
    r"\.(\d) ?(?:recurring|repeating)\b": r".\1\1\1\1...",
    r"\.(\d*) ?(?:recurring|repeating)\b": r".\1...",
    r"\.(\d*)(\d)\u0307": r".\1\2\2\2\2\2\2\2\2\2...",
    r"\*\*": "^",
    r"(?<![a-z])(?:per ?cent|pc)\b": "%",
    r"(?<![a-z])(?:out ?of|in every|in|over)(?![a-z])": "|",
    r"^(\d+) ?of ?(?:the )?(\d+)$": r"\1|\2",
    r"\bdivided by\b": "/",
    r"(?<![a-z])(?:x|times|of)(?![a-z])": "*",
    r"\b(?:minus|negative)\b": "-",
    r"\bplus\b": "+",
    r"\bsquared\b": "^2",
    r"(?<=\d)(?:st|nd|rd|th)s?\b": "",
    r"(?<![\d./^])(\d+) (?:and )?(\d+ ?/ ?\d+)(?![\d.])": r"(\1+\2)",
}
_CURRENCY = r"[£$€¥₹]|(?<![a-z])(?:pounds?|quid|dollars?|euros?|gbp|usd|eur)(?![a-z])"
_PENCE = r" ?(?:p|pence|penny|c|¢|cents?)\b|¢"
_LOSS = r"\b(?:lose|loses|losing|lost|loss|down)\b"
_MONEY_WORDS = r"\b(?:gains?|profit|wins?|up|net|you|i|they|the player|an?)\b"


def in_digits(text: str) -> str:
    """
    >>> in_digits("four ninths"), in_digits("one in thirty-six")
    ('4/9', '1 in 36')
    """
    text = _TWO_WORDS.sub(lambda m: str(_WHOLE[m[1]] + _WHOLE[m[2]]), text)
    text = re.sub(r"[a-z]+", lambda m: str(_WHOLE.get(m[0], m[0])), text)
    return re.sub(
        rf"\b(?:(?:(\d+)|an?)[- ])?({'|'.join(_PART)})s?\b",
        lambda m: f"{m[1] or 1}/{_PART[m[2]]}",
        text,
    )


def _separators(number: re.Match[str], kind: str) -> str:
    """Tell decimal commas from the marks that group thousands."""
    digits = number[0]
    is_percent = number.string[number.end() :].lstrip().startswith("%")
    either = r"[1-9]\d{0,2}[.,]\d{3}" if kind == "count" else r"[1-9]\d{0,2},\d{3}"
    is_share = kind == "chance" and re.fullmatch(r"[\d,]+ ?(?:/|out of|in) ?[\d,]+", number.string)
    # Neither a price nor a number of ways has three decimals.
    if re.fullmatch(either, digits) and (kind == "money" or is_share):
        return digits.replace(",", "")
    if re.fullmatch(either, digits) and not is_percent:
        whole, rest = re.split("[.,]", digits)
        small = f"{whole}.{rest}".rstrip("0").rstrip(".")
        raise Unreadable(
            f"`{digits}` means different things in different countries. "
            f"Type `{whole}{rest}` or `{small}`, whichever you meant."
        )
    if re.fullmatch(r"\d*[.,]\d+", digits):
        return digits.replace(",", ".")
    for group, point in (",.", ".,"):
        if re.fullmatch(rf"\d{{1,3}}(?:[{group}]\d{{3}})+(?:[{point}]\d+)?", digits):
            return digits.replace(group, "").replace(",", ".")
    raise Unreadable


def _amount(text: str) -> str:
    """Take out currency signs, turn pence to pounds, and make a loss negative."""
    text = re.sub(rf"^(\d+) ?(?:{_CURRENCY}) ?(?:and )?(\d\d)(?:{_PENCE})?$", r"\1.\2", text)
    text = re.sub(rf"((?:{_CURRENCY}) ?\d*\.\d\d)p\b", r"\1", text)
    text = re.sub(rf"(?<![\d.])({NUMBER})(?:{_PENCE})", lambda m: f"{m[1]}e-2", text)
    text = re.sub(rf"{_CURRENCY}|{_MONEY_WORDS}", " ", text)
    text, losses = re.subn(_LOSS, " ", text)
    text = re.sub(r"^ *of\b", "", text).strip()
    if losses and (losses > 1 or text.startswith(("-", "+"))):
        raise Unreadable(
            "Is that a gain or a loss? For a loss, type just a minus sign and the sum."
        )
    if losses:
        return f"-{text}" if re.fullmatch(NUMBER, text) else f"-({text})"
    return text


def as_sum(text: str, kind: str) -> str:
    """Rewrite plain text with only numbers and signs, as far as it is understood."""
    text = _NOUNS.sub(" ", _OPENING.sub("", in_digits(text)))
    text = " ".join(text.split())
    if re.search(r"\d ?(?::|to) ?\d|^50 ?[-/ ] ?50$|^evens?$", text):
        raise Unreadable(
            "That could be odds (wins against losses) or a fraction (wins out of all the ways). "
            "Type the one number that you mean, as a fraction or a decimal."
        )
    text = re.sub(
        r"(?<![\d.,])[1-9]\d{0,2}(?:[ '_]\d{3})+(?![\d/])", lambda m: re.sub(r"\D", "", m[0]), text
    )
    text = re.sub(r"(?<![\d.,])\d*(?:[.,]\d+)+", lambda m: _separators(m, kind), text)
    if kind in ("money", "number"):
        text = _amount(text)
    if kind == "chance":
        text = {"impossible": "0", "certain": "1"}.get(text, text)
    if text in ("none", "nothing", "nil", "nought"):
        return "0"
    for pattern, symbol in _SYMBOLS.items():
        text = re.sub(pattern, symbol, text)
    return re.sub(_THINGS, "", text.strip()) if kind in ("count", "number") else text.strip()
