from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from banana import Exercise, Mistake, check
from banana.exercises.reading import read


def split(text):
    return text.replace("\n", "|").strip("| ").split("|")


FOUR_NINTHS = split("""
4/9| 16 / 36 |8/18.|4 out of 9|16 OUT OF 36|4 in 9|4 over 9|16 of 36|４／９|4÷9|4⁄9
⁴⁄₉|“4/9”
'4/9'|4\u00a0/\u200b9|four ninths|Four out of nine.|4/9ths|(2/3)^2|(2/3)**2|(⅔)²
2/3 x 2/3
2/3×2/3|⅔ · ⅔|(2/3)(2/3)|1 − 5/9|1–20/36|4²/6²|4*4 out of 6*6|2/3 of 2/3
16/36 = 4/9|= 4/9|P = 4/9
P(player 1 wins) = 16/36 ≈ 0.44|The answer is 4/9!|0.44|.44|0,44|0,444|0·44
44%|44 %|44.4%|44,4 %|44％|44.44 per cent|44 percent|about 44%
~0.444|0.444...
0.44…|0.4 recurring|44 4/9%|400/9 %|16/36*100%
4 chances in 9
16 ways out of 36|a 4 in 9 chance|٤/٩|4.4e-1|0.4444444444444444|44.44444444444444%""")


@pytest.mark.parametrize("typed", FOUR_NINTHS)
def test_ways_to_type_four_ninths(typed):
    assert check("banana-chance", typed).correct is True


@pytest.mark.parametrize(
    "number",
    [
        4 / 9,
        1 - 5 / 9,
        0.44,
        Fraction(4, 9),
        Decimal("0.444"),
        np.float64(4 / 9),
        np.float32(4 / 9),
        np.float16(4 / 9),
        np.array(4 / 9),
        np.longdouble(4) / 9,
    ],
)
def test_python_and_numpy_numbers(number):
    assert check("banana-chance", number).correct is True


@pytest.mark.parametrize(
    "typed", [16, 16.0, np.int32(16), 15.999999999999998, "16 ways", "Sixteen.", "4x4", "32/2"]
)
def test_counts(typed):
    assert check("banana-ways", typed).correct is True


@pytest.mark.parametrize(
    ("kind", "forms", "value"),
    [
        (
            "money",
            "-0.90|−£0.90|£-0.9|-90p|– 90 pence|lose 0.90|Lose 90p.|a loss of £0.90|0.90 loss",
            "-9/10",
        ),
        (
            "money",
            "-0,90 €|$1.10 - $2|minus 90c|you lose 90p a go|loses 90p on average|-9/10",
            "-9/10",
        ),
        (
            "money",
            "£2.50|2.5|2,50€|250p|£2.50p|2 pounds 50|2½|2 1/2|+2.50|gain £2.50|a profit of 2.50",
            "5/2",
        ),
        ("money", "1,000.50|1.000,50|£1 000.50", "2001/2"),
        ("money", "nothing|£0|0p|zero", "0"),
        ("count", "1296|1 296|1_296|6^4|36 squared", "1296"),
        ("count", "1,000|1,000 ways", "1000"),
        ("count", "1,000,000|1.000.000|1 000 000|1e6", "1000000"),
        ("count", "thirty-six|36 ways.|36 times|6 times 6", "36"),
        ("chance", "1 in 6|one in six|a sixth|1 in every 6|⅙", "1/6"),
        (
            "chance",
            "half|a half|½|50-50|50/50|50:50|fifty fifty|evens|50%|25%/50%|100% - 50%",
            "1/2",
        ),
        ("chance", "1/10 ÷ 7/40|1/10÷7/40|1/10 divided by 7/40|1/10 / 7/40|⅒ ➗ 7/40", "4/7"),
        ("chance", "1 / 10 ÷ 7 / 40|10% ÷ 17.5%|1/4 × 2/5 ÷ 7/40|1 ÷ 7/4|0.1 ÷ 7/40|4÷7", "4/7"),
        ("count", "120 ÷ 3 × 8|160 ÷ 1/2|1280÷2÷2|480 ÷ 1 1/2", "320"),
        ("chance", "0.214 285 7|0,214 285 7|21.428 570%", "0.2142857"),
        ("chance", "0|impossible|0%", "0"),
        ("chance", "1|certain|100%", "1"),
        ("number", "-2^2|-(4)|2-3*2|-8/2", "-4"),
    ],
)
def test_values(kind, forms, value):
    assert {form: read(kind, form).value for form in split(forms)} == dict.fromkeys(
        split(forms), Fraction(value)
    )


@pytest.mark.parametrize(
    ("kind", "forms", "asks"),
    [
        ("chance", "4:5|4 : 9|4 to 5|60:40", "odds"),
        ("chance", "44|44.4|16|16/36*100", "% sign"),
        ("count", "1.000|12.500|1,125*8|1,250*0,8", "different countries"),
        ("number", "1,125|3,375", "different countries"),
        ("count", "2.5|16 out of 36|16/36|50%", "whole number"),
        ("money", "lose -0.90", "gain or a loss"),
        ("money", "25%", "not a percentage"),
        ("chance", "4/0|0^-1", "zero"),
        ("chance", "1/2 = 1/3", "differ"),
        ("count", "9^9^9|10**10**10|2^99999|1e999^99", "too big"),
        ("chance", "(4/9", "bracket"),
        ("chance", "banana|4 9|4//9|nan|inf|1,2,3|4/9 or 5/9|£0.44|0.4.4", "could not read"),
        ("count", "1" * 1001, "1,000 characters"),
    ],
)
def test_it_asks_instead_of_guessing(kind, forms, asks):
    for form in split(forms):
        reading = read(kind, form)
        assert reading.status == "unreadable" and asks in reading.message, (form, reading)


@pytest.mark.parametrize("blank", ["", "  \n", None, ..., "...", "…", "?", "___", "“”", "\u200b"])
def test_blank_is_not_tried(blank):
    for id in ("banana-chance", "banana-who-eats", "banana-explain", "has_won"):
        result = check(id, blank)
        assert (result.status, result.correct) == ("blank", None)


@pytest.mark.parametrize(
    "odd",
    [
        True,
        [4, 9],
        {},
        b"4/9",
        1j,
        len,
        float("nan"),
        np.arange(3),
        Decimal("sNaN"),
        [10**5000],
        Fraction(10**5000),
    ],
    ids=lambda odd: type(odd).__name__,
)
def test_other_objects_are_unreadable(odd):
    assert check("banana-chance", odd).status == "unreadable"


def test_a_decimal_comma_without_quotes_asks_for_them():
    assert "quotes" in check("banana-chance", 0, 44).message


@pytest.mark.parametrize(
    ("typed", "correct", "mistake"),
    [
        ("0.45", False, None),
        ("0.445", False, None),
        ("44/100", False, None),
        ("0.4", None, None),
        ("0.40", False, "no-doubles"),
        ("0.5", False, "fifty-fifty"),
        ("67%", False, "results"),
        ("0.66", False, "results"),
        ("0.48", False, "unordered"),
        ("0.44%", False, "units"),
        ("9/4", False, "upside-down"),
        ("97/4", False, "not-a-chance"),
        ("-4/9", False, "not-a-chance"),
    ],
)
def test_rounding_in_the_banana_game(typed, correct, mistake):
    result = check("banana-chance", typed)
    assert (result.correct, result.mistake) == (correct, mistake)
    assert "4/9" not in result.message.replace(result.read, "")


def test_a_decimal_that_fits_a_wrong_method_too_needs_more_digits():
    near = Mistake("near", Fraction(67, 100), "Near.")
    close = Exercise("close", "chance", "?", answer=Fraction(2, 3), mistakes=[near])
    assert "more digits" in check(close, "0.67").message
    forms = ["0.67", "67%", "0.667", "0.670", "0.666", "0.666...", "67/100"]
    assert [check(close, form).correct for form in forms] == [
        None,
        None,
        True,
        False,
        False,
        True,
        False,
    ]


def test_money_is_right_to_the_nearest_penny():
    gain = Exercise("gain", "money", "?", answer=Fraction(-17, 216))
    forms = ["-0.08", "lose 8p", "-0.079", "-17/216", "-0.1", "-0.09", "0", "17/216"]
    assert [check(gain, form).correct for form in forms] == [True] * 4 + [None] + [False] * 3
    assert check(gain, "17/216").mistake == "sign"
    assert check(Exercise("pence", "money", "?", answer=0.9), "90").mistake == "units"


def test_an_exact_chance_too_long_to_type_is_still_read():
    long = Fraction(35, 36) ** 2000
    exercise = Exercise("long", "chance", "?", answer=long)
    assert check(exercise, long).correct is True
    assert check(exercise, long * 2).correct is False


PLAYERS = ["Player 1", "Player 2", "Neither"]
FAIR = ["It is fair", "It is not fair"]


@pytest.mark.parametrize(
    ("choices", "forms", "chosen"),
    [
        (
            PLAYERS,
            "b|B.|(b)|b)|option B|B. Player 2|player 2|PLAYER2|2|player two|Player 2 wins.",
            "Player 2",
        ),
        (PLAYERS, "player|d|3|a or b|not player 1|A. Player 2|it", None),
        (FAIR, "fair|It's fair.|a", FAIR[0]),
        (FAIR, "not fair|it is NOT fair", FAIR[1]),
        (["Yes, always", "No, never"], "yes|Y|true", "Yes, always"),
        (["Die B", "Die A"], "a|die A", "Die A"),
        (["+£1", "−£1"], "-£1|b", "−£1"),
        (["`a + b`", "`a * b`", "`a - b`"], "a * b|B", "`a * b`"),
    ],
)
def test_choices(choices, forms, chosen):
    found = {form: read("choice", form, choices).value for form in split(forms)}
    assert found == dict.fromkeys(split(forms), chosen)


def test_an_answer_is_never_run(tmp_path):
    made = tmp_path / "made"
    assert check("banana-chance", f"open({str(made)!r}, 'w')").status == "unreadable"
    assert not made.exists()


PIECES = [
    *"0123456789()+-*/^%.,:= e£p½²⁻…",
    "**",
    "999",
    " out of ",
    "lose ",
    " in ",
    "half",
    "1e999",
]
TEXTS = st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
EVERY_KIND = [
    Exercise(kind, kind, "?", answer=1)
    for kind in ("chance", "count", "money", "number", "written")
]


@settings(max_examples=600, derandomize=True, deadline=None)
@given(
    TEXTS | st.floats() | st.integers() | st.fractions() | st.decimals(),
    st.sampled_from([1, 1, 1, 70]),
)
def test_no_answer_raises(typed, repeats):
    for exercise in [*EVERY_KIND, "banana-who-eats"]:
        result = check(exercise, typed * repeats if isinstance(typed, str) else typed)
        assert result.message and result._repr_html_()


@pytest.mark.parametrize(
    "piece", [*PIECES, "9^", "(9", "9*", "1 ", "1,", "1/7+", "it is ", "ﷺ", "9^999*"]
)
@pytest.mark.sweep
def test_the_longest_answers_stay_within_the_limits(piece):
    for exercise in EVERY_KIND[:4]:
        assert len(check(exercise, (piece * 1000)[:999] + "1").message) < 400


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.fractions(0, 1, max_denominator=5000), st.integers(2, 9))
def test_any_correct_rounding_is_right(chance, figures):
    typed = f"{Decimal(chance.numerator) / chance.denominator:.{figures - 1}e}"
    assert check(Exercise("any", "chance", "?", answer=chance), f"{Decimal(typed):f}").correct
