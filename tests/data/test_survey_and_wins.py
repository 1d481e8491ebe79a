import re
from functools import partial

import pytest
from workbooks import workbook

from banana.course.l13_words_for_chance._survey_reader import Survey
from banana.data.choosing import choose
from banana.data.files import read_table
from banana.data.scores import Scores

ANSWERS = {"Likely": [70, 62.5], "Almost no chance": [0.5, 2]}


def found(reading):
    return reading.value, list(reading.notes)


def first_shown(kind, table):
    sheet = kind.sheet(table)
    return kind.read(sheet, choose(kind, sheet)[0])


survey_of, wins_of = partial(first_shown, Survey()), partial(first_shown, Scores())


def table(text):
    return read_table(text.replace(" / ", "\n").encode())


@pytest.mark.parametrize(
    "text",
    [
        "Likely,Almost No Chance / 70,0.5 / 62.5,2",
        "ALMOST NO CHANCE;likely (%) / 0,5;70 % / 2%;62,5",
        "Our survey /  / Timestamp,Age,Likely,Almost no chance / 45717,12,70,.5 / 45718,13,62.5,2",
        "Name,What is 'likely'?,Give a number [Almost no chance] / A,70,0.5 / B,62.5,2 / Mean,66,1",
        "Likely,Almost no chance / %,% / 70,0.5 / 62.5,2",
        "Phrase,Ana,Ben,Median / Likely,70,62.5,66 / Almost no chance,0.5,2,1",
        "Phrase,Answer / Likely,70 / Almost no chance,.5 / Likely,62.5 / Almost no chance,2",
        "likely 70 62.5 / almost no chance .5 2",
        "Likely: 70, 62.5 / Almost no chance - 0.5%, 2%",
        "How old are you?,What does likely mean to you?,Almost no chance / 12,70,.5 / 13,62.5,2",
        "Student ref,Likely,Points - Likely,Almost no chance / 4711,70,0,.5 / 4712,62.5,0,2",
        "Likely,Almost no chance / 70,.5 / 62.5,2 / Lower quartile,64,1",
    ],
)
def test_survey_shapes(text):
    assert found(survey_of(table(text))) == (ANSWERS, [])


def test_cells_formatted_as_percentages_in_a_workbook_with_notes():
    rows = [["Likely", "Almost no chance"], [(0.7, "0%"), (0.005, "0.0%")], [62.5, 2]]
    data = workbook({"Read me": [["Asked in March"]], "Answers": rows})
    assert survey_of(read_table(data, sheet="Answers")).value == ANSWERS


def test_a_phrase_of_the_class_is_kept_apart_from_a_published_one():
    answers = survey_of(table("Very likely,Likely,No way / 90,70,1")).value
    assert answers == {"Likely": [70], "No way": [1], "Very likely": [90]}


def test_blanks_and_answers_on_the_0_to_1_scale_are_owned_up_to():
    answers, notes = found(survey_of(table("Likely,Probable,Unlikely / 70,,20 / 0.7,0.8,0.1")))
    assert answers == {"Probable": [80], "Likely": [70, 70], "Unlikely": [20, 10]}
    assert "blank answers in row 2" in notes[0]
    assert "row 3" in notes[1] and "0.7 as 70%" in notes[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Likely,Unlikely / 70,20 / 700,20", 'row 3: "700" for "Likely"'),
        ("Likely,Unlikely / 70,dunno", 'row 2: "dunno" for "Unlikely"'),
        ("Likely,Unlikely / 70,5,20", 'row 2: "20" has no phrase'),
        ("70,20 / 60,10", "has no phrase"),
        ("Likely,Unlikely", "no answers"),
    ],
)
def test_survey_faults(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        survey_of(table(text))


@pytest.mark.parametrize(
    "text",
    [
        "9 11 / 12 8",
        "9,11 / 12,8 / Total,21,19",
        "9-11 / 12 : 8",
        "Ana and Ben 9 11 / Cy, Di: 12, 8",
        "Table 1: 9 11 / Table 2: 12 to 8",
        "Pair,Player 2,Player 1,Games / 1,11,9,20 / 2,8,12,20",
        "Player 1,Player 2,Player 1 wins,Player 2 wins / A,B,9,11 / C,D,12,8",
        "Pair,First,Second / 1,9,11 / 2,12,8",
        "9-11, 12-8",
        "Ana 9 Ben 11 / Cy 12, Di 8",
        "Player 1: 9 / Player 2: 11 / Player 1: 12 / Player 2: 8",
        "player 1 9 player 2 11 / P2 8, P1 12",
    ],
)
def test_pooled_games(text):
    assert found(wins_of(table(text))) == ([(9, 11), (12, 8)], [])


@pytest.mark.parametrize(
    "text",
    [
        "Game,Who won? / 1,Player 2 / 2,player 1 / 3,P2",
        "Winner / 2 / 1 / 2",
        "Winner,Count / Player 1,1 / Player 2,2",
    ],
)
def test_a_list_of_winners(text):
    assert found(wins_of(table(text))) == ([(1, 2)], [])


def test_a_last_row_that_may_be_a_total_is_asked_about():
    picks, reading, _ = choose(Scores(), Scores().sheet(table("9 11 / 12 8 / 21 19")))
    assert (reading, picks.doubt) == (None, "row 3 may be a total")


def test_a_first_line_with_the_classs_own_phrase_is_kept():
    answers = survey_of(table("Very likely, 90, 85, 95 / Likely, 70, 65, 80")).value
    assert answers == {"Likely": [70, 65, 80], "Very likely": [90, 85, 95]}


def test_a_phrase_of_the_class_may_hold_a_word_such_as_time():
    answers = survey_of(table("Likely,Most of the time,Start time / 70,80,9")).value
    assert answers == {"Likely": [70], "Most of the time": [80]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9 11 / 12", "row 2: this line needs two numbers"),
        ("9 11 / 3 12 8", "row 2: this line needs two numbers"),
        ("Player 1,Player 2 / 9,-1", 'row 2: "-1" is not a count'),
        ("Player 1,Player 2", "no games"),
        ("Player 1: 9", "needs a score for player 2"),
    ],
)
def test_faults_in_pooled_games(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        wins_of(table(text))
