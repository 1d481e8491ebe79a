"""The last banana: two fair n-sided dice, and player 1 wins if neither is above L."""

from operator import index


def whole_number(name: str, value: int, least: int, most: int | None = None) -> int:
    """Return value as a plain int, or say why it will not do."""
    if type(value).__name__ in ("bool", "bool_") or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number such as 4, not {value!r}.")
    number = int(index(value))
    if number < least or (most is not None and number > most):
        allowed = f"{least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be {allowed}, not {number}.")
    return number


def has_won(roll1: int, roll2: int, L: int) -> bool:
    """Did player 1 win?

    >>> has_won(3, 2, 4), has_won(1, 5, 4)
    (True, False)
    """
    higher = max(whole_number("roll1", roll1, 1), whole_number("roll2", roll2, 1))
    return higher <= whole_number("L", L, 1)


def winning_outcomes(n: int, L: int) -> tuple[int, int]:
    """How many of the n × n ways each player wins.

    >>> winning_outcomes(6, 4)
    (16, 20)
    """
    n = whole_number("n, the number of sides,", n, 4)
    L = whole_number("L, the limit,", L, 1, n)
    return L * L, n * n - L * L


def odds(n: int, L: int) -> tuple[float, float]:
    """Each player's chance as a percentage (not a bookmaker's odds).

    >>> odds(6, 4)
    (44.44444444444444, 55.55555555555556)
    """
    first, second = winning_outcomes(n, L)
    total = first + second
    return first / total * 100, second / total * 100


def winner(n: int, L: int) -> int:
    """The player with more ways: 1, 2, or 0 for a tie.

    >>> winner(6, 4)
    2
    """
    first, second = winning_outcomes(n, L)
    return 1 if first > second else 2 if second > first else 0
