"""The cell that deals a question's numbers: `red = 2 to 9; total = red + 5; red < 8`."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from banana.exercises.sheet.formulas import Formula, Method, key, read_formula
from banana.text.english import quoted
from banana.text.numbers import percent, plain, short, to_places

MOST_VALUES = 10_000

_NAME = r"[^\W\d_]\w*"
_BETWEEN = re.compile(rf"[;\n]|(?:,| and ) *(?={_NAME} *(?:=|[<>≤≥≠]|!=))")
_DEFINITION = re.compile(rf"\{{?({_NAME})\}}? *[=:] *(.+)")
_RANGE = re.compile(
    r"(?:from )?(.+?)(?: to |\.\.+|…)(.+?)(?:,? (?:step|by|in steps of) (.+))?", re.IGNORECASE
)
_COMPARISONS = {
    **{"<=": operator.le, "≤": operator.le, ">=": operator.ge, "≥": operator.ge},
    **{"<>": operator.ne, "!=": operator.ne, "≠": operator.ne, "<": operator.lt, ">": operator.gt},
}
_COMPARISON = re.compile(f"({'|'.join(_COMPARISONS)})")


class _Decimal(Fraction):
    def __str__(self) -> str:
        return short(self, 6)


class _TwoPlaces(Fraction):
    def __str__(self) -> str:
        return to_places(self, 2) if (self * 100).denominator == 1 else short(self, 6)


class _Percent(Fraction):
    def __str__(self) -> str:
        return percent(self, 4)


def _style(typed: str) -> Callable[[Fraction], Any]:
    """Numbers are shown as they were typed: 0.50, 0.5, 50% or 1/2."""
    if "%" in typed:
        return _Percent
    if re.search(r"\d[.,]\d0\b", typed):
        return _TwoPlaces
    return _Decimal if re.search(r"\d[.,]\d", typed) else plain


class Numbers:
    """What is dealt, what is worked out from that, and what the numbers must satisfy."""

    def __init__(self, text: str, decimal_commas: bool, inherited: Sequence[str] = ()) -> None:
        """`inherited` are the `entries` of an earlier part, which this cell may repeat."""
        self._decimal_commas = decimal_commas
        self.names: list[str] = []  # those that a formula may use
        self.spellings = {"answer"}  # of every name, as it was typed
        self.dealt: dict[str, list[Any]] = {}
        self.worked_out: dict[str, Method] = {}
        self._conditions: list[Callable[[Mapping[str, Any]], bool]] = []
        entries = [entry.strip() for entry in _BETWEEN.split(text) if entry.strip()]
        said = {"".join(entry.split()) for entry in inherited}
        self.entries = [*inherited, *(e for e in entries if "".join(e.split()) not in said)]
        for entry in sorted(self.entries, key=lambda entry: bool(_COMPARISON.search(entry))):
            if _COMPARISON.search(entry):
                self._require(entry)
            elif found := _DEFINITION.fullmatch(entry):
                self._define(found[1], found[2].removesuffix("."))
            else:
                raise ValueError(
                    f"{quoted(entry)} needs a name and its values, like red = 2 to 9, or "
                    "sides = 4, 6, 8. Put ; between one name's values and the next name."
                )

    def __contains__(self, name: str) -> bool:
        return key(name) in self.dealt or key(name) in self.worked_out

    def formula(self, text: str, *also: str) -> Formula:
        return read_formula(text, [*self.names, *also], self._decimal_commas)

    def work_out(self, text: str, name: str = "") -> str:
        """Add a number that follows from the others, and return its key."""
        formula = self.formula(text)

        def work(values: Mapping[str, Any]) -> Any:
            used = {type(values[each]) for each in formula.keys}
            value = formula.value(values)
            if used == {_Percent}:
                return _Percent(value)
            is_decimal = "." in formula.text or used & {_Decimal, _TwoPlaces, _Percent}
            if not is_decimal or 10**6 % value.denominator:
                return plain(value)
            return _TwoPlaces(value) if _TwoPlaces in used else _Decimal(value)

        name = key(name) if name else f"worked_{len(self.worked_out)}"
        self.worked_out[name] = Method(formula.keys, work)
        return name

    def add(self, name: str, method: Method) -> None:
        """A number from outside the cell: the answer to an earlier part."""
        self.worked_out[key(name)] = method
        self.names.append(name)

    def allow(self, dealt: Mapping[str, Any]) -> bool:
        """Whether these values meet the conditions, and everything can be worked out from them."""
        values = dict(dealt)
        try:
            for name, method in self.worked_out.items():
                values[name] = method.work(values)
            return all(condition(values) for condition in self._conditions)
        except ValueError:
            return False

    def _define(self, name: str, text: str) -> None:
        if key(name) == "answer" or name in self or not key(name).isidentifier():
            raise ValueError(f"the name {quoted(name)} is taken. Give each number its own.")
        if re.fullmatch(r"\d+ ?[-–] ?\d+", text):
            advice = re.sub(" ?[-–] ?", " to ", text)
            raise ValueError(f"{quoted(text)} could be a subtraction. For a range, write {advice}.")
        self.spellings.add(name)
        items = _items(text)
        if len(items) > 1 and all(re.fullmatch(r"[^\W\d]\D*", item) for item in items):
            self.dealt[key(name)] = items
            return
        if len(items) == 1 and not _RANGE.fullmatch(text) and self.formula(text).names:
            self.work_out(text, name)
        else:
            values = (value for item in items for value in self._values(item))
            self.dealt[key(name)] = list(map(_style(text), dict.fromkeys(values)))
        self.names.append(name)

    def _values(self, item: str) -> Iterable[Fraction]:
        def fixed(text: str) -> Fraction:
            formula = self.formula(text)
            if formula.names:
                raise ValueError(
                    f"{quoted(item)} cannot depend on another number. Give it fixed values, and "
                    "add a condition, like blue < red."
                )
            return formula.value({})

        if not (found := _RANGE.fullmatch(item)):
            return [fixed(item)]
        low, high = fixed(found[1]), fixed(found[2])
        unit = Fraction(1, 100) if "%" in item else Fraction(1)
        if not found[3] and ((low / unit).denominator > 1 or (high / unit).denominator > 1):
            raise ValueError(f"{quoted(item)} needs a step, like 0.1 to 0.9 step 0.1.")
        step = fixed(found[3]) if found[3] else unit
        if step <= 0 or high < low or 0 < high - low < step:
            raise ValueError(f"{quoted(item)} must go up, in steps that fit, like 2 to 10 step 2.")
        if (count := (high - low) // step + 1) > MOST_VALUES:
            raise ValueError(f"{quoted(item)} is over the limit of {MOST_VALUES:,} values.")
        return [low + step * n for n in range(count)]

    def _require(self, entry: str) -> None:
        parts = _COMPARISON.split(re.sub(r"^(?i:where|if) ", "", entry))
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            self._conditions.append(self._comparison(left.strip(), sign, right.strip()))

    def _comparison(self, left: str, sign: str, right: str) -> Callable[[Mapping[str, Any]], bool]:
        compare = _COMPARISONS[sign]
        if left in self and right in self and compare is operator.ne:  # these may be words
            return lambda values: values[key(left)] != values[key(right)]
        one, other = self.formula(left), self.formula(right)
        return lambda values: compare(one.value(values), other.value(values))


def _items(text: str) -> list[str]:
    """
    >>> _items("4,6,8"), _items("0,5 to 2,5, step 0,5"), _items("1 to 3, 10 or 20")
    (['4', '6', '8'], ['0,5 to 2,5, step 0,5'], ['1 to 3', '10', '20'])
    """
    is_tight = " " not in text and text.count(",") > 1
    between = "," if is_tight else r",? or |,(?!\d| (?:step|by|in steps) )"
    items = [item.strip() for item in re.split(between, text) if item.strip()]
    for item in items:
        if re.fullmatch(r"[1-9]\d*(,\d+)+", item):
            raise ValueError(
                f"{quoted(item)} could be one number or more. For more, put a space after each "
                "comma. For one, use a point, or no comma."
            )
    return items
