"""Choices, orders and factorials in a formula: nCr(n, k), 10C3, nPk and n!."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from math import comb, factorial, perm

from banana.text.arithmetic import TOO_BIG, Unreadable, evaluate

MOST_THINGS = 1000
CHOOSE, ORDER = "@", "#"  # as they stand in a formula that has been read

_SIGNS = {
    **dict.fromkeys(("c", "ncr", "comb", "combin", "choose"), CHOOSE),
    **dict.fromkeys(("p", "npr", "perm", "permut"), ORDER),
    **dict.fromkeys(("fact", "factorial"), "!"),
}
_INSIDE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"  # with brackets two deep
_CALL = re.compile(rf"(?<![\w)])({'|'.join(_SIGNS)}) ?\(({_INSIDE})\)", re.IGNORECASE)
_COUNT = re.compile(rf"([\w.]+) ?!|([\w.]+) ?([{CHOOSE}{ORDER}]) ?([\w.]+)")


def with_signs(text: str, names: Collection[str]) -> str:
    """Each way of writing a count, as a sign between its numbers.

    >>> with_signs("nCr(n, 2) + 10C3 + nPk + FACT(k)", ["n", "k"])
    '((n)@(2)) + 10@3 + n#k + ((k)!)'
    """
    taken = {name.casefold() for name in names}

    def call(found: re.Match[str]) -> str:
        sign, inside = _SIGNS[found[1].lower()], with_signs(found[2], names)
        numbers = re.split(" ?; ?" if ";" in inside else " ?, ?", inside)
        if len(numbers) != 1 + (sign != "!") or (found[1].casefold() in taken and sign == "!"):
            return found[0]
        return f"(({numbers[0]}){sign}{''.join(f'({each})' for each in numbers[1:])})"

    def between(found: re.Match[str]) -> str:
        if found[0].casefold() in taken or (found[2].casefold() in taken and " " in found[0]):
            return found[0]
        return f"{found[1]}{_SIGNS[found[2].lower()]}{found[3]}"

    number = "|".join([r"\d+", *map(re.escape, sorted(taken, key=len, reverse=True))])
    infix = rf"(\)|(?<![\w.])(?:{number})) ?(c|p|choose) ?(\(|(?:{number})(?!\w))"
    return re.sub(infix, between, _CALL.sub(call, text), flags=re.IGNORECASE)


def work_out(text: str, names: Mapping[str, Fraction | int]) -> Fraction:
    """As `evaluate`, for a formula that may hold those signs."""
    if not re.search(f"[!{CHOOSE}{ORDER}]", text):
        return evaluate(text, names)
    values = dict(names)

    def kept(value: Fraction | int) -> str:
        values[name := f"_{len(values)}"] = value
        return name

    def count(found: re.Match[str]) -> str:
        numbers = [evaluate(each, values) for each in found.group(1, 2, 4) if each]
        if any(number.denominator > 1 or number < 0 for number in numbers):
            raise Unreadable("Only whole numbers of things can be chosen or put in order.")
        if max(numbers) > MOST_THINGS:
            raise Unreadable(TOO_BIG)
        counter = {CHOOSE: comb, ORDER: perm}.get(found[3], factorial)
        return kept(counter(*map(int, numbers)))

    def bracket(found: re.Match[str]) -> str:
        side_by_side = f"{found[1]}*" if found[1] else ""
        return side_by_side + kept(evaluate(_COUNT.sub(count, found[2]), values)) + " "

    while (simpler := re.sub(r"([\w!%] ?)?\(([^()]*)\)", bracket, text, count=1)) != text:
        text = simpler
    return evaluate(_COUNT.sub(count, re.sub(" +", " ", text)), values)
