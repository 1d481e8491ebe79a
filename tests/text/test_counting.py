from fractions import Fraction as F
from math import perm

import pytest

from banana import check
from banana.exercises.reading import read


@pytest.mark.parametrize(
    ("kind", "forms", "value"),
    [
        (
            "count",
            "9!/6!|9! ÷ 6!|9!/(9-3)!|9! divided by 6!|9!/6! = 504|9!/6!=504!|504 (9!/6!)",
            504,
        ),
        ("count", "9P3|9 p 3|9 nPr 3|P(9,3)|perm(9, 3)|math.perm(9,3)|⁹P₃|9C3 x 3!|9!/6!!", 504),
        ("count", "10C3|10C3!|10 choose 3|¹⁰C₃|C(10,3)|nCr(10;3)|comb(10, 3) = 120|10P3/3!", 120),
        ("count", "10!/(3!7!)|10!/3!7!|10!/(3! × 7!)|10!/(3!(10-3)!)|10*9*8/(3!)|10!/7!/3!", 120),
        ("count", "(5!)|5 factorial|factorial(5)|5! = 120|5!=120|5!/0!|120! because 5!/1", 120),
        ("chance", "1/20C4|1 in 20C4|1/comb(20, 4)|4!/20P4|4!/P(20,4)|4!16!/20!", F(1, 4845)),
        ("chance", "1/20C4 = 1/4,845|1/(20C4)|P(win) = 1/20C4|4C4/20C4", F(1, 4845)),
        ("chance", "5C2 x (1/4)^2 x (3/4)^3|5C2(1/4)²(3/4)³|5C2 (1/4)^2 (3/4)^3", F(135, 512)),
        ("chance", "1 - 12P5/12^5|1 - 12!/(7! × 12^5)|1 - 95,040/248,832", F(89, 144)),
        ("chance", "13C1x4C2x12C2x4^2/52C4|82,368/270,725", F(82368, 270725)),
        ("chance", "1 - 365!/(342! * 365^23)|1-365P23/365^23", 1 - F(perm(365, 23), 365**23)),
        ("count", "1,250|2,500/2|1,296 - 46|1,250 x 1", 1250),
        ("number", "1,250|1,250 points|1 250|1,000 + 250", 1250),
    ],
)
def test_counting_is_read_as_it_is_written(kind, forms, value):
    forms = forms.split("|")
    assert {form: read(kind, form).value for form in forms} == dict.fromkeys(forms, value)


@pytest.mark.parametrize(
    ("kind", "forms", "value"),
    [
        ("count", "16!|16!!|OK! 16|16! I think|16! - I think|16! (4x4)|4x4 = 16!|16! :)", 16),
        ("chance", "1/36!|1 in 36!|P(6,6) = 1/36|(1/36)!|1/6 x 1/6 = 1/36!", F(1, 36)),
        ("money", "90p|90p!|3 x 30p!", F(9, 10)),
    ],
)
def test_exclamations_names_and_pence_are_not_counting(kind, forms, value):
    forms = forms.split("|")
    assert {form: read(kind, form).value for form in forms} == dict.fromkeys(forms, value)


@pytest.mark.parametrize(
    ("forms", "asks"),
    [
        ("10*9*8/3!|720/3!|4 x 3!", "Is the last ! a factorial?"),
        ("4C20|P(3, 9)", "bigger number first"),
        ("2.5!/2|(3-5)!/2|4.5C2", "whole things"),
        ("2 10C3|10C3 1/4|2C(10,3)|C(10,3)2|5 5!/1", "is missing"),
        ("999!/998!|1001C2|99999999999!/2|400!400!/2|400!*400!", "too big"),
        ("+".join(["3C2"] * 13), "too many"),
        ("1e3!/2", "I do not know"),
        ("9!/6! = 500", "differ"),
    ],
)
def test_it_asks_instead_of_guessing(forms, asks):
    for form in forms.split("|"):
        reading = read("count", form)
        assert reading.status == "unreadable" and asks in reading.message, (form, reading)


def test_a_lone_mark_exclaims_and_the_reply_says_how_to_type_a_factorial():
    assert read("count", "9!").message.endswith("type `9 factorial`.")
    assert "`9 factorial`" in check("many-orders", "9!").message
    assert read("chance", "1/4!").message.endswith("type `1/4 factorial`.")
    assert read("chance", "1/4 factorial").value == F(1, 24)
    assert check("many-orders", "9 factorial").mistake == "whole-list"
    assert "factorial" not in check("many-orders", "504!").message


def test_a_last_zero_may_be_a_decimals_if_places_are_asked_for():
    assert read("number", "1,250", question="What is it, to 3 decimal places?").value is None
