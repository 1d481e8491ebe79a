"""What a learner makes is written as arguments of the call, and that call brings it back."""

from datetime import UTC, datetime
from fractions import Fraction

import pytest
from controls import Panel
from workbooks import workbook

from banana import check, explore
from banana.course.played import played_in
from banana.page.cell import Memory


class Cell(Panel):
    """An explorer, with the source that the page's script would have left in its cell."""

    def __init__(self, monkeypatch, name):
        self.name, self.arguments = name, {}
        monkeypatch.setattr(Memory, "write", lambda _, **new: self.arguments.update(new))
        super().__init__(getattr(explore, name)())

    @property
    def source(self):
        return f"explore.{self.name}({', '.join(f'{k}={v!r}' for k, v in self.arguments.items())})"

    def reopened(self):
        return Panel(eval(self.source))

    def upload(self, name, data):
        file = {"name": name, "type": "", "size": len(data), "content": memoryview(data)}
        return self.set("Upload", (file | {"last_modified": datetime.now(UTC)},))


@pytest.fixture
def cell(monkeypatch):
    return lambda name: Cell(monkeypatch, name)


@pytest.mark.parametrize(
    ("name", "boxes"),
    [
        ("class_games", {"Scores": "9 11\n12 8"}),
        ("class_rolls", {"We used": "A coin (H or T)", "Rolls": "H T T"}),
        ("class_rolls", {"3": 12, "6": 4}),
        ("class_survey", {"Answers": "Likely, 70, 65"}),
        ("game_designer", {"Play with": "One die", "Sides": 8, "Player 1": 'A "b"'}),
        ("game_designer", {"Make": "bet", "Cost": "0,125", "Prize B": "", "B is paid": ""}),
        ("spinner_designer", {"Start from": "One sector each", "Size of D": 3}),
        ("prizes", {"Spinner": "Four equal parts", "Prize C": 9, "Cost": 350}),
    ],
)
def test_a_form_comes_back_as_it_was(cell, name, boxes):
    form = cell(name)
    opening = form.text
    assert form.arguments == {}
    for label, value in boxes.items():
        form.set(label, value)
    assert form.reopened().text == form.text != opening


def test_shares_and_repairs_come_back(cell):
    totals = cell("totals").press("Odd against even").press("7: ")
    assert totals.reopened().text == totals.text
    repairs = cell("repairs").set("Raj's points", 2).press("Start again").press("4: ")
    assert "Repairs found: 2" in repairs.text and repairs.reopened().text == repairs.text


def test_placed_phrases_come_back_at_the_next_one(cell):
    form = cell("place_phrases").set("Chance", 45).press("Next").set("Chance", 95).press("Next")
    assert form.arguments == {"numbers": {"About even": 45, "Almost certainly": 95}}
    assert form.reopened().text == form.text


@pytest.mark.parametrize(
    ("name", "rows", "read", "shown"),
    [
        ("class_rolls", [["Name", "Roll"], ["Zed", 6], ["Yan", 6]], "2 rolls", "6: seen 4"),
        ("class_games", [["Name", "P1", "P2"], ["Zed", 9, 11]], "1 score", "40 games"),
        (
            "class_survey",
            [["Name", "Likely"], ["Zed", 70], ["Yan", 60]],
            "2 answers",
            "class median 65",
        ),
    ],
)
def test_pooled_sheets_are_kept_without_the_pupils_names(cell, name, rows, read, shown):
    form = cell(name).upload("us.xlsx", workbook({"7A": rows, "7B": rows}))
    assert f"Read {read}" in form.text
    form.press("Yes, count").press("Look at the sheet").set("Sheet", "7B (us.xlsx)")
    assert shown in form.press("Add these").text
    form.upload("wrong.pdf", b"%PDF-1.7")
    again = form.reopened().text
    assert shown in again and "us.xlsx" in again
    assert "Zed" not in form.source


@pytest.mark.parametrize(
    ("name", "box", "text", "shown"),
    [
        ("class_rolls", "Rolls", "Name\t1\t2\t3\t4\t5\t6\nZed\t9\t\t8\t1\t1\t1", "1: seen 9"),
        ("class_rolls", "Rolls", "Face,Zed,Yan\n1,9,8\n2,0,7\n3,1,1", "1: seen 17"),
        ("class_games", "Scores", "9 11\nZed and Yan 12 8", "40 games"),
        ("class_survey", "Answers", "Phrase,Zed,Yan\nLikely,70,60", "class median 65"),
    ],
)
def test_a_pasted_table_is_kept_without_names_and_still_waits(cell, name, box, text, shown):
    form = cell(name).set(box, text)
    assert "Zed" not in form.source and played_in(form.source) == []
    waiting = form.reopened()
    assert shown not in waiting.text and shown in waiting.press("Yes, count").text
    assert shown in form.press("Yes, count").reopened().text and "Zed" not in form.source


@pytest.mark.parametrize(
    ("name", "press", "game", "games"),
    [
        ("castaways", "Roll 20", "The last banana", 20),
        ("win_grid", "Roll 20", "The last banana", 20),
        ("two_coins", "Toss 20", "Two coins", 20),
        ("first_to_six", "Play 100", "First to roll 6, with 2 players", 100),
        ("coin_race", "Play 100", "Coin race, HHT against TTH", 100),
        ("shoot_out", "Play 100", "Shoot-out, 75% against 75%, first goal wins", 100),
    ],
)
def test_games_carry_on_and_can_be_read_without_running_the_cell(cell, name, press, game, games):
    form = cell(name).press(press)
    [played] = played_in(form.source)
    assert (played.game, sum(played.counts.values()), played.is_pooled) == (game, games, False)
    assert played.counts.keys() == played.chances.keys() and sum(played.chances.values()) == 1
    again = form.reopened()
    assert f"in {games} games" in again.text
    assert f"in {2 * games} games" in again.press(press).text
    again.press("Clear")
    assert played_in(form.source) == []


def test_other_rules_are_another_game(cell):
    form = cell("win_grid").set("n (sides)", 10)
    assert form.arguments == {}
    [played] = played_in(form.press("Roll 20").source)
    assert played.game == "The last banana (n = 10, L = 4)"
    assert played.chances["Player 1"] == Fraction(16, 100)
    assert played_in(form.set("L (limit)", 5).source) == []


def test_a_classs_data_can_be_read_without_running_the_cell(cell):
    [rolls] = played_in(cell("class_rolls").set("Rolls", "6 6 1").source)
    assert rolls[:2] == ("A die with 6 sides", {1: 1, 2: 0, 3: 0, 4: 0, 5: 0, 6: 2})
    [games] = played_in(
        cell("class_games").upload("a.csv", b"9,11\n12,8").press("Yes, count").source
    )
    assert games.counts == {"Player 1": 21, "Player 2": 19} and games.is_pooled


@pytest.mark.parametrize(
    "source",
    [
        "explore.castaways(tally={'Player 3': 1})",
        "explore.castaways(tally={'Player 1': -1})",
        "explore.two_coins(tally=[1])",
        "explore.first_to_six(rules=(10000000, 2), tally={'Asha': 1})",
        "explore.class_rolls(used='A pig', typed='1')",
        "explore.class_games(uploaded=[(1, 'x')])",
        "explore.class_survey(uploaded={'Likely': [700]})",
        "explore.place_phrases({'Likely': 101})",
        "explore.game_designer(design={'Sides': 99})",
        "explore.totals({'Kofi': [13]})",
    ],
)
def test_a_cell_that_was_typed_over_gets_a_message_and_is_not_pooled(source):
    with pytest.raises(
        (ValueError, TypeError), match=r"(tally|rules|used|uploaded|numbers|design|wins)="
    ):
        eval(source)
    assert played_in(source) == []


def test_the_check_judges_what_the_designer_shows_now(cell):
    form = cell("game_designer")
    my_game = form.explorer
    assert check("design-game", my_game).status == "blank"
    form.set("2 wins on", "8, 9").set("3 wins on", "9+")
    assert "Put the form right" in check("design-game", my_game).message
    form.set("3 wins on", "the rest")
    assert check("design-game", my_game).mistake == "unfair"
    form.press("new points")
    assert check("design-game", my_game).correct
    assert check("design-game", form.reopened().explorer).correct
    assert my_game.evaluate(seed=1).steps[-1].lines[0].startswith("Fair")


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("win_grid(n=5, L=2, tally={'Player 1': 3, 'Player 2': 4})", "in 7 games"),
        ("two_coins(tally={'HH': 1, 'TH': 2})", "in 3 games"),
        ("shoot_out(rules=(70, 80, 5), tally={'Asha': 2, 'Bruno': 1})", "in 3 games"),
        ("class_games(typed='9,11', read_as='Player 1 in column 2, player 2 in column 1')", "11–9"),
        ("class_rolls(used='A coin (H or T)', uploaded={'H': 3}, source='Read 3.')", "H: seen 3"),
        ("class_rolls(typed='A,B\\n1,6\\n3,2', read_as='Rolls in column \"B\"')", ": 6, 2."),
        (
            "class_rolls(typed='Name,1,2,3,4,5,6\\nAna,3,4,2,5,3,3\\nBen,2,2,6,4,3,3', "
            "read_as='Counts in line \"Ben\", faces in line 1')",
            "3: seen 6",
        ),
        ("class_rolls(typed='Face,Count\\n1,10\\n2,12')", "2: seen 12"),
        ("class_rolls(uploaded={3: 2}, typed='… 3, 6', read_as='not counted yet')", "still kept"),
        ("class_games(typed='9 11\\nAna and Ben 12-8')", "Player 1: 21 of 40"),
        (
            "class_survey(typed='Likely,No way\\n70,1', read_as='Only the published phrases')",
            "1 answer for 1 phrase",
        ),
        ("class_survey(uploaded={'Likely': [70.0, 60.0]})", "class median 65"),
        ("totals(wins={'Kofi': [7], 'Lena': [2, 3, 4]})", "Fair"),
        ("repairs(scoring={\"Raj's points\": 2}, done=['Play again'])", "Repairs found: 2"),
        ("prizes(design={'Spinner': 'Long shot', 'Prize A': 20, 'Cost': 140})", "Fair"),
        ("spinner_designer(design={'Size of F': 0, 'Owner of A': 'Spin again'})", "Fair"),
        ("game_designer('bet', design={'Cost (£)': '1.50', 'Prize A (£)': '18'})", "Verdict: fair"),
        (
            "game_designer(design={'Play with': 'One die', 'Sides': 4, 'Player 1': 'Al', "
            "'Player 1 wins on': '1', 'Player 1 scores': '3', 'Player 2 wins on': '2-4'})",
            "Verdict: fair on points",
        ),
    ],
)
def test_cells_that_learners_have_saved_still_open(call, shown):
    """The labels and choices in these calls are stored in notebooks. Never change them here."""
    assert shown in Panel(eval(f"explore.{call}")).text
