"""Factorials, choices and orders, as in 9!/6!, 20C4 and perm(9, 3), turned into their values."""

import re
from math import comb, factorial, perm, prod

from banana.text.arithmetic import MOST_BITS, TOO_BIG, Unreadable, evaluate
from banana.text.english import code_span

MOST_TERMS = 12
MOST_THINGS = 1000
_LIKELY = range(3, 21)  # 2! is 2 on either reading, and nobody ends an answer with 504 factorial

_SURELY = "‼"  # a ! known to be a factorial. Plain text has none: it becomes two of !
_DIGITS = r"(?<![\d.,e])\d++(?:[.,]\d+)*+"
_OPERAND = rf"{_DIGITS}|\([-+*\d ]+\)"
_APART = r"(?<![a-wyz])"  # from any letter but the x that multiplies
_TIMES = r"x|times|over|divided? by|out of"
_CALL = re.compile(
    rf"{_APART}(?:math\.)?(c|ncr|comb|combin|choose|p|npr|perm|permut) ?\( ?(\d+) ?[,;] ?(\d+) ?\)"
)
_RAISED = re.compile(r"(?<![\d)])\^\((\d+)\)(?=[cp]\d)")  # ²⁰C₄
_INFIX = re.compile(
    rf"{_APART}({_DIGITS})( ?)(c|ncr|choose|p|npr)\2(\d++(?:[.,]\d+)*+)(?![a-wyz])!*"
)
_SPELT = re.compile(rf"{_APART}(?:math\.)?fact(?:orial)? ?(\([-+*\d ]+\))|({_OPERAND}) ?factorial")
_FACTORIALS = re.compile(rf"(?:{_OPERAND}){_SURELY}(?: ?(?:{_OPERAND}){_SURELY})*")
_SUM = re.compile(rf"[\d(](?:[-+*/÷^!{_SURELY}()\d ]|[.,](?=\d)|{_TIMES}|[cp](?=\d))*+=?")
_GOES_ON = re.compile(rf"[\d)]!(?:[\d(]| ?[*/÷^+=)]| ?(?:-|{_TIMES}) ?[\d(])|\d[cp]\d|{_SURELY}")
_LAST = re.compile(r"(?<![\d.,])(\d{1,2})! *$")


def with_counts(text: str, kind: str) -> str:
    """Plain, lower-case text with each count worked out. A `!` that only exclaims is left.

    >>> [with_counts(text, "count") for text in ("9!/6! = 504!", "1/20c4", "10!/3!7!")]
    ['362880/720 = 504!', '1/4845', '3628800/30240']
    """
    if kind == "money":  # where p and c are coins
        return text
    text = _CALL.sub(lambda call: _as_infix(call, kind), _RAISED.sub(r"\1", text))
    text = _INFIX.sub(lambda found: f"{found[1]}{_letter(found[3])}{found[4]}", text)
    text = _SPELT.sub(lambda found: f"{found[1] or found[2]}{_SURELY}", text)
    text = _SUM.sub(lambda found: _marked(found[0], kind), text)
    if text.count(_SURELY) + len(_INFIX.findall(text)) > MOST_TERMS:
        raise Unreadable("It has too many factorials and choices. Work some of them out first.")
    return _FACTORIALS.sub(_factorials, _INFIX.sub(_ways, text))


def doubt(text: str, kind: str) -> str:
    """What to tell someone whose lone `5!` is read as 5, or `1/5!` as 1/5."""
    lone = re.fullmatch(r"[^\d!]*(1/)?(\d{1,2})![^\d!]*", text)
    if lone and kind == ("chance" if lone[1] else "count") and int(lone[2]) in _LIKELY:
        return f"If the ! was a factorial, type `{lone[1] or ''}{lone[2]} factorial`."
    return ""


def _letter(name: str) -> str:
    return "p" if "p" in name else "c"


def _as_infix(call: re.Match[str], kind: str) -> str:
    before = call.string[: call.start()]
    if call[1] == "p" and kind == "chance" and not before.rstrip().endswith(("*", "/", "÷")):
        return call[0]  # P(6, 6) names the chance of two sixes
    spaces = " " * before[-1:].isdigit(), " " * call.string[call.end() :][:1].isdigit()
    return f"{call[2]}{_letter(call[1])}{call[3]}".join(spaces)


def _marked(total: str, kind: str) -> str:
    """If a sum goes on after a `!`, or counts in another way, each of its `!` is a factorial."""
    if _GOES_ON.search(total):
        return re.sub(r"(?<=[\d)])!(?!!+[^! ])", _SURELY, total)
    last = _LAST.search(total)
    is_working = re.search(r"[*x]|times" + "|[/÷]|over|divided" * (kind == "count"), total)
    if last and is_working and int(last[1]) in _LIKELY:
        raise Unreadable(
            f"Is the last ! a factorial? If so, type `({last[1]}!)`. If not, leave it off."
        )
    return total


def _whole(text: str) -> int:
    if re.search("[.,]", text) or (value := evaluate(text)) < 0:
        raise Unreadable(f"Only whole things can be put in order or chosen, not {code_span(text)}.")
    if value > MOST_THINGS:
        raise Unreadable(TOO_BIG)
    return int(value)


def _ways(found: re.Match[str]) -> str:
    things, taken = _whole(found[1]), _whole(found[4])
    if taken > things:
        raise Unreadable(f"You cannot take {taken} from {things}. Put the bigger number first.")
    return _in_place_of(found, (perm if found[3] == "p" else comb)(things, taken))


def _factorials(found: re.Match[str]) -> str:
    """Side by side they are one number, so 10!/3!7! divides by both."""
    value = prod(factorial(_whole(each)) for each in found[0].split(_SURELY)[:-1])
    return _in_place_of(found, value)


def _in_place_of(found: re.Match[str], value: int) -> str:
    if value.bit_length() > MOST_BITS:
        raise Unreadable(TOO_BIG)
    before, after = found.string[: found.start()], found.string[found.end() :]
    if re.search(r"\d[ .,']?$", before) or re.match(r"[ .,']?\d", after):  # or they would join
        raise Unreadable("A sign such as + or × is missing between two of its numbers.")
    return f"*{value}" if before.endswith(")") else str(value)
