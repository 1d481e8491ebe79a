"""What beginners type, and what they are told."""

from fractions import Fraction

import pytest

from banana import check, hint, solution
from banana.exercises.reading import read


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("count", "50 each", 50),
        ("count", "16 tiles", 16),
        ("count", "4 squared", 16),
        ("count", "42 sweets", 42),
        ("count", "about 35 days", 35),
        ("count", "six months", 6),
        ("count", "15 dice", 15),
        ("chance", "11,852/20,000", Fraction(11852, 20000)),
        ("chance", "3 in 1,000", Fraction(3, 1000)),
        ("number", "5 squares", 5),
        ("money", "£1,200", 1200),
        ("money", "-2,000", -2000),
        ("money", "0,125", Fraction(1, 8)),
        ("money", "£2 per spin", 2),
        ("money", "-20p each", Fraction(-1, 5)),
    ],
)
def test_everyday_forms_are_read(kind, typed, value):
    assert read(kind, typed).value == value


@pytest.mark.parametrize("word", ["dozens", "millions", "hundredths", "twentieths", "less", "plus"])
def test_a_word_that_changes_the_number_is_not_dropped(word):
    assert read("number", f"3 {word}").status == "unreadable"


def test_a_choice_is_known_without_its_bracket():
    choices = ["Very unlikely (5%)", "Unlikely (20%)", "Likely (70%)"]
    assert read("choice", "unlikely", choices).value == "Unlikely (20%)"


def test_a_count_with_a_percent_sign_is_told_to_drop_it():
    assert "no % sign" in read("count", "70%").message


def test_a_fraction_is_shown_as_typed_before_it_is_cancelled():
    assert check("tie-more-dice", "15 out of 18").message.startswith("Read as 15/18, which is 5/6.")
    assert check("banana-chance", "4/9").message.splitlines()[0] == "Read as 4/9."


def test_a_no_that_fits_two_choices_asks_for_the_letter():
    result = check("list-honest-die", "no")
    assert result.correct is None and "More than one choice" in result.message


def test_an_answer_in_the_first_quotes_is_sent_to_the_second():
    with pytest.raises(ValueError, match="your answer goes in the second"):
        check("1/4", "")


@pytest.mark.parametrize("ask", [hint, solution])
def test_only_a_cell_that_was_a_check_is_told_to_change_back(ask):
    assert "back to `check`" in ask("start-chance", "").message
    assert "back to `check`" not in ask("start-chance").message


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return true", "capital letters"),
        ("wins += 1", "starting value"),
        ("first, second = (lambda: None)()", "Finish that one"),
        ("wins =+ 1; return wins, int(n > L)", "not `=+ 1`"),
        ("return L * L, 36 - min(L, 6) ** 2", "on paper"),
        ("return min(L, 6) ** 2, 36 - min(L, 6) ** 2", "always use dice with 6 sides"),
    ],
)
def test_a_usual_bug_gets_advice(body, told):
    made = {}
    exec(f"def mine(n, L): {body}", made)
    assert told in check("winning_outcomes", made["mine"]).message
