"""A value that is given more than once, as in 16/36 = 4/9 (44.4%). The statements must agree."""

import re
from collections.abc import Iterator

from banana.text import vocabulary as words
from banana.text.arithmetic import Unreadable
from banana.text.english import code_span
from banana.text.numbers import percent
from banana.text.statement import Setting, Stated, has_number, read_statement

MOST_STATEMENTS = 8

_AGAIN = re.compile(
    r"(?<![<>!])=+>?|[≈≃≅→⇒;]|-+>|, |(?<=\d)\. (?=[a-z])"
    r"|\b(?:or|so|therefore|i\.?e\b\.?|aka|equals?|is equal to|(?:which|that) is|which"
    r"|gives|makes|is|(?:the )?same as"
    r"|(?:simplifie[sd]|cancel(?:s|led)|reduce[sd]|rounds)(?: down)? to)(?![a-z'])"
    rf"|(?<=[\d%)])(?: -)? ?(?=(?:{'|'.join(sorted(words.ROUGHLY))}) ?\W?\d)"
    r"|(?:(?<=/\d)|(?<=/\d\d)|(?<=%)) (?=\d*\.\d|\d+ ?%|\d+/)"
)
_BARE_SUM = re.compile(r"[-+*/÷^x\d., ()]+")
_FACTORS = re.compile(r"[\d)] ?\([^()]*\) ?[-+*]|(?:^|[-+*/÷]) ?\(.*\)\S* ?$")
_MULTIPLE = re.compile(r"[^\d]*\d+ \(1/\d+\)\D*")  # 3 (1/8) cannot be one value twice
_UNFINISHED = re.compile(
    r"(?:[-+*/÷^|]|(?<![a-z])(?:x|of|in|over|by|plus|minus|times)|frac\(\d+\)) ?$"
)
_BRACKET = (
    "Is the bracket multiplied in, or is it your answer again? "
    "Put × in front of it, or type just your final answer."
)


def read_restated(text: str, setting: Setting) -> Stated:
    """The most exact of the statements in plain, lower-case text."""
    return _agreed(_statements(text, setting))


def _statements(text: str, setting: Setting) -> list[Stated]:
    pieces: list[str] = []
    for piece in _pieces(text):
        if pieces and not (has_number(piece) and has_number(pieces[-1])):
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
    if len(pieces) > MOST_STATEMENTS:
        raise Unreadable("It has too many steps. Type just your final answer.")
    found = []
    for piece in pieces:
        try:
            found += _with_bracket(piece.strip(), setting)
        except Unreadable as error:
            place = f"The trouble is in {code_span(piece, 30)}. " if len(pieces) > 1 else ""
            raise Unreadable(f"{place}{error}") from None
    return found


def _pieces(text: str) -> Iterator[str]:
    start = 0
    for link in _AGAIN.finditer(text):
        if text.count("(", 0, link.start()) <= text.count(")", 0, link.start()):
            yield text[start : link.start()]
            start = link.end()
    yield text[start:]


def _last_bracket(text: str) -> tuple[str, str, str]:
    """What stands before, inside and after the last bracket that holds a number."""
    depth = end = 0
    for at in reversed(range(len(text))):
        if text[at] == ")":
            end, depth = end if depth else at, depth + 1
        elif text[at] == "(" and depth:
            depth -= 1
            if not depth and has_number(text[at + 1 : end]):
                return text[:at], text[at + 1 : end], text[end + 1 :]
    return "", "", ""


def _with_bracket(text: str, setting: Setting) -> list[Stated]:
    """A closing bracket may restate the value, as in 4/9 (44.4%), or multiply, as in 6(1/4)."""
    before, inside, after = _last_bracket(text)
    if not _may_restate(before, inside, after):
        if _may_be_said_twice(text, setting):
            raise Unreadable("Is that a sum, or one value said twice? Type just your final answer.")
        return [read_statement(text, setting)]
    is_tight, is_bare = not before.endswith(" "), bool(_BARE_SUM.fullmatch(inside))
    is_repeat = inside.strip() == before.strip("()- ")
    among_factors = bool(_FACTORS.search(before)) and (is_bare or is_tight or "%" in before)
    if (is_tight and is_repeat) or (among_factors and is_bare and (is_tight or is_repeat)):
        return [read_statement(text, setting)]
    try:
        first = _with_bracket(f"{before} {after}".strip(), setting)
        if inside == percent(first[0].value):  # which may be "over 99.9%"
            return first
        both = first + _statements(inside.lstrip("=≈ "), setting)
        best = _agreed(both)
    except Unreadable:
        is_share_of = setting.kind != "chance" and inside.endswith("%")
        is_multiple = setting.kind in ("chance", "money") and _MULTIPLE.fullmatch(text)
        if among_factors or is_multiple or (is_tight and (is_bare or is_share_of)):
            return [read_statement(text, setting)]
        if is_bare and _BARE_SUM.fullmatch(before.strip("£$€ ")):
            raise Unreadable(_BRACKET) from None
        raise
    is_exact = all(stated.value == best.value for stated in both)
    looks_like_a_product = is_tight or is_repeat or re.fullmatch(r"\([^()]*\) ", before)
    if is_bare and is_exact and looks_like_a_product and best.value not in (0, 1):
        raise Unreadable(_BRACKET)
    return both


def _may_be_said_twice(text: str, setting: Setting) -> bool:
    """As in "4/9 - 44%", where the sign may be only a dash."""
    sides = re.split(r" (?:-+|/) ", text)
    if len(sides) != 2 or len({("/" in side, "%" in side) for side in sides}) == 1:
        return False
    try:
        return bool(_agreed([read_statement(side, setting) for side in sides]).value)
    except Unreadable:
        return False


def _may_restate(before: str, inside: str, after: str) -> bool:
    is_last = not has_number(after) and not re.search(r"[%^]|squared|cubed", after)
    may_recur = re.search(r"\d[.,]\d*$", before) and inside.isdigit()
    return is_last and has_number(before) and not may_recur and not _UNFINISHED.search(before)


def _agreed(statements: list[Stated]) -> Stated:
    best = min(statements, key=lambda stated: stated.step)
    for other in statements:
        is_same = abs(other.value - best.value) * 10**12 <= abs(best.value)
        if not (is_same or other.is_rounded(best.value) or other.is_cut_off(best.value)):
            one, two = (
                code_span(stated.sum.replace("|", "/").replace("e-2", "/100"), 20)
                for stated in sorted((best, other), key=statements.index)
            )
            raise Unreadable(
                f"It gives {one} and {two}, which differ. Type just your final answer."
            )
    return best
