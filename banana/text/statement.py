"""One statement of a number: a sum, perhaps with words round it."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from banana.text import vocabulary as words
from banana.text.accuracy import FIGURES, PLACES
from banana.text.arithmetic import NUMBER, Unreadable, evaluate
from banana.text.currency import without_currency
from banana.text.english import code_span
from banana.text.number_words import in_digits
from banana.text.numbers import exact
from banana.text.numerals import number_readings

_PRECISION = re.compile(
    rf"(?:(?:correct |rounded )?to |(?<![\d./]))\d\d? ?(?:{PLACES}|{FIGURES})\b\.?"
    r"|\b(?:to )?(?:the )?nearest (?:penny|cent|whole(?: number)?|per ?cent)|\brounded (?:up|down)"
)
_NOTATION = {
    r"\\d?frac\((\d+)\)\((\d+)\)|\bfraction\((\d+), ?(\d+)\)": r"\1\3/\2\4",
    r"(?<=\d) ?\\ ?(?=\d)": "/",
    r"\*\*": "^",
    r"\\(?=div|times)": " ",
    r"^(\D*)\ba (?=pound|quid|dollar|euro)": r"\g<1>1 ",
    r"/ ?(?=go|game|play|spin|roll|turn)": " per ",
    r"\b(rs|kr)\.(?=\d)": r"\1 ",
    r"^% ?([\d.,]+)": r"\1%",
    r"(?<![a-z])(?:per ?cents?|pc)\b": "%",
    r"(?<=\d)(?:st|nd|rd|th)s?\b": "",
    r"\bno (?:chance|ways?)\b|\bbreaks? even\b": "0",
}
_RUNNING_ON = {
    r"\.(\d) ?(?:recurring|repeating|rec|r)\b": r".\1\1\1\1...",
    r"\.(\d+) ?(?:recurring|repeating|rec)\b": r".\1...",
    r"^([^\d(]*\d\.\d+) ?[*x] ?10\^\(?(-?\d{1,3})\)?$": r"\1e\2",
}
_RECURRING = re.compile(
    r"(\d*)\.(?:(\d*?)(\d[\u0305\u0307](?:[\d\u0305]*\d[\u0305\u0307])?)|\((\d+)\))"
)
# Between two numbers these are signs.
_BETWEEN = {
    **dict.fromkeys(("out of", "outof", "outta", "out", "in", "over"), "|"),
    **dict.fromkeys(("x", "times", "by", "multiplied by", "lots of", "of"), "*"),
    **dict.fromkeys(("to the power of", "to the power"), "^"),
    **dict.fromkeys(("divided by", "divide by", "div"), "÷"),
    **{"plus": "+", "add": "+", "take away": "-", "to": ":", ":": ":"},
}
_ANYWHERE = {"minus": "-", "negative": "-", "squared": "^2", "cubed": "^3"}
_PHRASES = sorted([*(key for key in _BETWEEN if " " in key), "up to"], key=len, reverse=True)
_TOKEN = re.compile(
    rf"(?:\d+\.\d+(?=\.\.)|{NUMBER})(?: ?\.\.+)?|(?:{'|'.join(_PHRASES)})(?![a-z])"
    r"|[^\W\d_]+(?:'[a-z]+)?|\S"
)
_SIGNS = {*"+-*/÷^%()|", "^2", "^3"}
_ODDS = (
    "It could be odds (wins against losses) or a fraction (wins out of all the ways). "
    "Type the one number that you mean, as a fraction or a decimal."
)


@dataclass(frozen=True)
class Setting:
    """All that may sway a reading. The right answer is not part of it."""

    kind: str = "number"
    currency: str = "£"
    asked: list[str] = field(default_factory=list)  # the words of the sentence that asks
    story: frozenset[str] = frozenset()  # the words of the whole question

    @property
    def has_sign(self) -> bool:
        return self.kind in ("money", "number")


@dataclass(frozen=True)
class Stated:
    """`sum` is the statement in digits and signs alone.

    A lone number may have been rounded, so it has its `figures`, and its last place in `step`.
    """

    value: Fraction
    sum: str
    step: Fraction = Fraction(0)
    figures: int = 0

    @property
    def runs_on(self) -> bool:
        return ".." in self.sum

    def is_rounded(self, value: Fraction) -> bool:
        """Could this be that value, correctly rounded?"""
        if self.runs_on and self.is_cut_off(value):
            return True
        return bool(self.step) and abs(value - self.value) * 2 <= self.step

    def is_cut_off(self, value: Fraction) -> bool:
        return bool(self.step) and int(value / self.step) * self.step == self.value


def has_number(text: str) -> bool:
    text = _PRECISION.sub(" ", in_digits(text))
    return bool(re.search(r"\d|\b(?:none|nothing|nil|impossible|certain)\b", text))


def read_statement(text: str, setting: Setting) -> Stated:
    """Read plain, lower-case text, or raise `Unreadable` with the reason."""
    text = _in_figures(text, setting)
    bare = without_currency(text, setting.currency)
    if bare != text and not setting.has_sign:
        raise Unreadable("This question does not ask for an amount of money.")
    tokens = _TOKEN.findall(re.sub(r"\(([^\d()]*)\)", r" \1 ", bare))
    signs, direction = _sum_in(tokens, setting)
    total = re.sub(r"^\(([\d /]+)\)$", r"\1", " ".join(signs)).strip()
    if setting.kind == "money" and "|" in total and bare != text:
        raise Unreadable("It has two numbers. Type just the amount.")
    if direction < 0 and total.startswith(("-", "+")):
        raise Unreadable(
            "Is that a gain or a loss? For a loss, type just a minus sign and the sum."
        )
    if direction < 0:
        total = f"- {total}" if len(signs) == 1 else f"- ( {total} )"
    return _worked_out(total, setting)


def _in_figures(text: str, setting: Setting) -> str:
    """Write each number in one way: digits, with a full stop for the decimal mark."""
    text = _PRECISION.sub(" ", in_digits(text)).strip()
    for pattern, plain in _NOTATION.items():
        text = re.sub(pattern, plain, text)
    if "÷" not in text and "div" not in text and re.search(r"\d/\d", text):
        text = re.sub(r" / ?|/ ", " ÷ ", text)  # 1/10 / 7/40
    if re.search(r"\d/\d+/\d+/\d", text):
        raise Unreadable("Is that one fraction divided by another? If so, put ÷ between them.")
    if re.search(r"(?:÷| / |divided? by) ?[\d.,]++(?:[*x]\d|\()", text) and " " in text:
        raise Unreadable("Does it divide by one number, or by all that follows? Use brackets.")
    if re.search(r"\d(?:/\d+|/ \d+) (?:squared|cubed)", text):
        raise Unreadable("Is the power on the whole fraction, or its bottom? Use brackets.")
    if setting.kind in ("chance", "number") and re.fullmatch(r"\D*\d*[.,]\d+\(\d+\)%?", text):
        raise Unreadable("The bracket could multiply, or hold recurring digits. Give a fraction.")
    text = re.sub(
        r"(?<![\d.,])[1-9]\d{0,2}(?:[ '_]\d{3})+(?![\d/])", lambda m: re.sub(r"\D", "", m[0]), text
    )
    text = re.sub(r"(?<![\d.,])\d*(?:[.,]\d+)+", lambda m: _numeral(m, setting), text)
    text = _RECURRING.sub(_recurring, re.sub(r"(?<=\d),(?=\(\d+\))", ".", text))
    for pattern, plain in _RUNNING_ON.items():
        text = re.sub(pattern, plain, text)
    return re.sub(
        r"(?<![\d./^])(\d+) (?:and )?(?:(\d+) ?/ ?(\d+)(?![\d.])|(?<=and )\((\d+)/(\d+)\))",
        _mixed,
        text,
    )


def _numeral(found: re.Match[str], setting: Setting) -> str:
    """Of `1,250` as a decimal and as thousands, keep what this kind of answer can be."""
    digits, text, kind = found[0], found.string, setting.kind
    readings = number_readings(digits)
    if len(readings) < 2 and re.fullmatch(r"\d*[.,]\d+", digits):
        return digits.replace(",", ".")
    if not readings:
        raise Unreadable(f"{code_span(digits)} is not one number.")
    if len(readings) == 1:
        return str(readings[0])
    small, large = readings
    if text[found.end() :].lstrip().startswith("%"):
        return str(small)
    if "," in digits and _marks_thousands(found, setting):
        return str(large)
    is_euro_style = kind == "money" and setting.currency[-1:] not in "£$₹" and digits.endswith("0")
    if "." in digits and kind != "count" and not is_euro_style:
        return digits
    doubt, decimal = f"`{digits}` means different things in different countries.", small.normalize()
    if kind == "count" and not digits.endswith("0"):
        if not re.search(r"\d", text.replace(digits, "")):
            raise Unreadable(
                f"{doubt} A count is a whole number, so if you meant `{large}`, type that."
            )
        decimal = Decimal(f"{small}0")  # a fourth place, so that it is not asked about again
    raise Unreadable(f"{doubt} Type `{large}` or `{decimal:f}`, whichever you meant.")


def _marks_thousands(found: re.Match[str], setting: Setting) -> bool:
    """Whether a comma before three digits can hardly be a decimal mark."""
    digits, kind = found[0], setting.kind
    before, after = found.string[: found.start()], found.string[found.end() :]
    rest = f"{before} {after}"
    if kind == "money" or digits in setting.asked:
        return True
    if kind == "chance" and re.search(r"\d", rest) and not re.search(r"\.\d|[-+*]", rest):
        return True
    if re.search(r"\b0,\d|\d,(?:\d\d?|\d{4,})\b", rest):  # this writer has decimal commas
        return False
    if kind == "chance":
        return before.rstrip().endswith(("/", "÷")) or after.lstrip().startswith(("/", "÷"))
    if kind == "count" and not re.search(r"\*|\b(?:x|times|of)\b|\dx|x\d", rest):
        return True  # nothing could make the decimal whole
    return digits.endswith("0") and not {"decimal", "place", "figure"} & set(setting.asked)


def _recurring(found: re.Match[str]) -> str:
    fixed, cycle = found[2] or "", re.sub(r"\D", "", found[3] or found[4])
    start = (found[1] or "0") + fixed
    value = Fraction(int(start + cycle) - int(start), 10 ** len(fixed) * (10 ** len(cycle) - 1))
    return f"({value})"


def _mixed(found: re.Match[str]) -> str:
    whole, top, bottom = filter(None, found.groups())
    return f"({whole}+{top}/{bottom})" if int(top) < int(bottom) else found[0]


def _is_number(token: str) -> bool:
    return token.lstrip(".")[:1].isdigit()


def _sum_in(tokens: list[str], setting: Setting) -> tuple[list[str], int]:
    """The numbers and signs, and −1 if the words make it a loss. Every word is accounted for."""
    if not any(map(_is_number, tokens)):
        named = dict.fromkeys(words.ZEROS, "0")
        named |= {"impossible": "0", "certain": "1"} if setting.kind == "chance" else {}
        tokens = [named.get(token, token) for token in tokens]
    places = [at for at, token in enumerate(tokens) if _is_number(token)]
    if not places:
        parts = [token for token in tokens if re.fullmatch(r"\w{3,9}ths|thirds|quarters", token)]
        raise Unreadable(f"How many {parts[0]}?" if parts else "I found no number in it.")
    signs: list[str] = []
    directions = set()
    for at, token in enumerate(tokens):
        token, is_inside = _ANYWHERE.get(token, token), places[0] < at < places[-1]
        if tokens[at] == "-" and places[-1] < at < len(tokens) - 1:
            continue  # only a dash, as in "16 - I think"
        if _is_number(token) or token in _SIGNS:
            signs.append(token)
        elif is_inside and token in _BETWEEN and (signs[-1] in ")%^2^3" or _is_number(signs[-1])):
            if tokens[at + 1] not in _BETWEEN or token not in ("times", "out"):
                signs.append(_between(token, signs, tokens[at + 1 :], setting.kind))
        elif not is_inside and (direction := _direction(token, at < places[0], setting)):
            directions.add(direction)
        elif not _is_idle(token, at - 1 in places, tokens, setting):
            raise _refusal(token)
    if len(directions) > 1:
        raise Unreadable("Its words point both ways. For a loss, type a minus sign and the sum.")
    return signs, min(directions, default=1)


def _between(word: str, before: list[str], after: list[str], kind: str) -> str:
    rest = [token for token in after if _is_number(token) or token in _SIGNS]
    is_share = len(before) == len(rest) == 1 and before[0].isdigit() and rest[0].isdigit()
    if _BETWEEN[word] == ":":
        two_numbers = f"It has `{word}` between two numbers. Type the one number that you mean."
        raise Unreadable(_ODDS if is_share and kind == "chance" else two_numbers)
    return "|" if word == "of" and is_share else _BETWEEN[word]


def _direction(word: str, is_before: bool, setting: Setting) -> int:
    if setting.kind in ("count", "number") and word in words.FORWARDS | words.BACKWARDS:
        asks_back = words.BACKWARDS & set(setting.asked) and not words.FORWARDS & set(setting.asked)
        return -1 if (word in words.BACKWARDS) != bool(asks_back) else 1
    if not setting.has_sign or (word == "plus" and not is_before):
        return 0
    return -1 if word in words.LOSSES else int(word in words.GAINS)


def _is_idle(word: str, follows_number: bool, tokens: list[str], setting: Setting) -> bool:
    if word in words.ROUND_A_NUMBER or word in ".,:!?'\"°":
        return True
    is_share = setting.kind == "chance" and bool({"out of", "in", "of"} & set(tokens))
    counts_things = setting.kind in ("count", "number") or is_share
    return follows_number and counts_things and words.names_things(word, setting.story)


def _refusal(word: str) -> Unreadable:
    if word in words.CHANGERS | words.LOSSES | words.BACKWARDS | {"up to"}:
        return Unreadable(f"{code_span(word)} changes the meaning. Type just the number you mean.")
    return Unreadable(f"I do not know what {code_span(word, 20)} means here. Type just the number.")


def _worked_out(total: str, setting: Setting) -> Stated:
    lone = re.fullmatch(rf"[-+]? ?(\d+\.\d+(?=\.\.)|{NUMBER}) ?(\.\.+)? ?(%)?", total)
    if ".." in total and not lone:
        raise Unreadable("I cannot work with `...` inside a sum. Use a fraction there.")
    value = evaluate(re.sub(r"\.\.+", "", total))
    total = total.replace(" ", "")
    if not lone:
        return Stated(value, total)
    _, digits, place = Decimal(lone[1]).as_tuple()
    figures, step = len(digits) if value else 0, Fraction(0)
    if figures > 12 and place and abs(value) < 10**15:
        value = exact("It", float(value))  # the last digits of a float are noise
    elif place or lone[3] or (setting.has_sign and figures > 1):
        step = Fraction(10) ** min(0, int(place)) / (100 if lone[3] else 1)
    return Stated(value, total, step, figures)
