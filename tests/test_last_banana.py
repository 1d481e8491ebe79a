from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banana import has_won, odds, winner, winning_outcomes

sizes = st.integers(4, 60).flatmap(lambda n: st.tuples(st.just(n), st.integers(1, n)))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(sizes)
def test_the_formulas_agree_with_counting_every_pair(size):
    n, L = size
    pairs = list(product(range(1, n + 1), repeat=2))
    wins = [a <= L and b <= L for a, b in pairs]
    assert [has_won(a, b, L) for a, b in pairs] == wins
    first, second = wins.count(True), wins.count(False)
    assert winning_outcomes(n, L) == (first, second)
    assert odds(n, L) == (first / n**2 * 100, second / n**2 * 100)
    assert winner(n, L) == (1 if first > second else 2)


def test_winner_is_exact_where_floats_see_a_tie():
    n, L = 7, 5
    for step in range(600):
        assert winner(n, L) == (2 if step % 2 else 1)
        n, L = n + 2 * L, n + L
    assert odds(n, L) == (50, 50)


def test_numpy_integers_give_plain_values_and_do_not_overflow():
    ways = winning_outcomes(np.int8(100), np.uint8(70))
    assert ways == (4900, 5100)
    assert [type(ways), *map(type, ways)] == [tuple, int, int]
    assert has_won(np.int64(1), np.int64(2), np.int64(4)) is True


@pytest.mark.parametrize("bad", [True, np.True_, 6.0, "6", None, np.float64(6)])
def test_other_types_are_refused(bad):
    for function in (winning_outcomes, odds, winner):
        for args in ((bad, 1), (6, bad)):
            with pytest.raises(TypeError, match="whole number"):
                function(*args)
    for args in ((bad, 1, 1), (1, bad, 1), (1, 1, bad)):
        with pytest.raises(TypeError, match="whole number"):
            has_won(*args)


@pytest.mark.parametrize(
    ("function", "args", "says"),
    [
        (odds, (3, 2), "4 or more, not 3"),
        (winner, (6, 7), "from 1 to 6, not 7"),
        (winning_outcomes, (6, 0), "from 1 to 6, not 0"),
        (has_won, (0, 1, 4), "roll1 must be 1 or more"),
        (has_won, (1, 1, 0), "L must be 1 or more"),
    ],
)
def test_values_out_of_range_are_refused(function, args, says):
    with pytest.raises(ValueError, match=says):
        function(*args)
