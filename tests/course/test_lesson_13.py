import pytest
from controls import Panel

from banana import check, explore
from banana.course.published import SURVEY


def test_each_phrases_five_marks_are_in_order():
    assert all(list(spread) == sorted(spread) for spread in SURVEY.values())


def test_phrases_are_placed_before_the_survey_is_seen():
    panel = Panel(explore.place_phrases()).press("Next").set("Chance", 80).press("Next")
    assert "About even: you 50. Almost certainly: you 80." in panel.text
    assert "“almost no chance”" in panel.text
    assert "median" not in panel.view.value
    assert panel.set("Phrase", "Almost certainly")["Chance"].value == 80
    panel.set("Show the survey", True)
    assert "Almost certainly: you 80, survey median 95, middle half 90 to 97.75." in panel.text
    assert "middle half for 1 of 2" in panel.text


def test_the_last_phrase_points_to_the_survey():
    panel = Panel(explore.place_phrases())
    for _ in SURVEY:
        assert "All placed" not in panel.text
        panel.press("Next")
    assert "All placed" in panel.text


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("how-often", "12"),
        ("forecasts", "24, 6, 7, 63"),
        ("median", "70"),
        ("median-even", "22"),
        ("quartile", "58"),
        ("middle-half", "12"),
        ("agreement", "Better than even"),
        ("one-slip", "4"),
        ("for-a-game", "B"),
        ("both-likely", "42%"),
    ],
)
def test_answers(id, answer):
    assert check(f"words-{id}", answer).correct


@pytest.mark.parametrize(("id", "mean"), [("median", "69"), ("one-slip", "23")])
def test_giving_the_mean_is_named(id, mean):
    assert "That is the mean" in repr(check(f"words-{id}", mean))


def test_what_the_best_reason_says_of_the_survey():
    said = check("words-explain-best", "different chances to different people")
    spread = SURVEY["Probably"]
    assert said.correct and f"from {spread.lowest}% to {spread.highest}%" in said.message


def test_the_class_chart_keeps_the_survey_back_until_the_class_has_answered():
    panel = Panel(explore.class_survey())
    assert "survey median" not in panel.text
    assert "class median 65, survey median 70" in panel.set("Answers", "Likely, 60, 70").text


@pytest.mark.parametrize(
    ("id", "wrong", "mistake"),
    [
        ("forecasts", "15, 15, 35, 35", "fifty-fifty"),
        ("middle-half", "25", "percent-for-count"),
        ("both-likely", "10%", "subtracts"),
        ("both-likely", "4.2%", "tenfold"),
    ],
)
def test_likely_slips_are_named(id, wrong, mistake):
    assert check(f"words-{id}", wrong).mistake == mistake
