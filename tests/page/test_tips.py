from types import SimpleNamespace

import pytest

from banana.page.tips import tip


def tip_for(cell, **known):
    with pytest.raises(Exception) as caught:
        exec(cell, known)
    return tip(caught.value, cell, known)


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ('check("a", “4/9”)', "curly quote mark, “"),
        ('check("a", "4/9”)', "curly quote mark, ”"),
        ("me = student(‘Ana’)", "curly quote mark, ‘"),
        ('check("a", 4/9)\ncheck("a", "4/9)', "Line 2 has a quote mark with no partner"),
        ('check("a", "it’s 4/9"', "not closed"),
        ('check("a", """)', "no partner"),
        ('check("a", "4/9"))', "closing bracket with no partner"),
        (' check("a", "")', "spaces that it does not need"),
        ("def odds(n, L)\n    return 1", "Line 1 needs a colon"),
        ("def odds(n, L):\nreturn 1", "Line 2 belongs to the line above"),
        ("if n = 6: pass", "may need =="),
        ('check("a", "4/9)\ncheck("b", "1)', "Line 1 has a quote mark with no partner"),
        ("fair = 3 =< 4", "the other way: <="),
        ("6 × 6", "Type * instead"),
        ('chek("a", "")', "Did you mean check?"),
    ],
)
def test_names_the_fix(cell, advice):
    assert advice in tip_for(cell, check=print)


@pytest.mark.parametrize("cell", ['check("banana-chance", "4/9")', 'me.answer("q-1", "2nd")'])
def test_any_deleted_quote_mark(cell):
    for place in (place for place, mark in enumerate(cell) if mark == '"'):
        assert "quote mark with no partner" in tip_for(cell[:place] + cell[place + 1 :])


@pytest.mark.parametrize(
    "cell", ['check("odds", odds)', "explore.my_grid(has_won)", "winner(6, 4)"]
)
def test_a_function_that_is_the_learners_to_write_is_never_to_be_imported(cell):
    advice = tip_for(cell, check=print, explore=SimpleNamespace(my_grid=print))
    assert "run the code that makes it" in advice and "import" not in advice


@pytest.mark.parametrize("cell", ["1 / 0", "raise ValueError('plain')", "def f(): n += 1\nf()"])
def test_no_guess_at_other_errors(cell):
    assert tip_for(cell) is None
