from fractions import Fraction

import nbformat
import pytest
from controls import Panel

from banana import Bet, bag, check, die, explore, solution
from banana.course import LESSONS, notebooks_folder
from banana.course.l12_design_your_own_game._design_words import read_amount
from banana.exercises.code.designs import run_source
from banana.exercises.described.results import read_results, write_results

TOTALS = range(2, 13)


class Designer(Panel):
    def __init__(self, kind="game"):
        super().__init__(explore.game_designer(kind, seed=1))

    def fill(self, boxes):
        for label, value in boxes.items():
            self.set(label, value)
        return self

    @property
    def pasted(self):
        """What the line of Python makes."""
        line = self.text.splitlines()[-1]
        return run_source(line, line.split()[0])


def test_the_worked_example_is_fair_in_seven_steps():
    lucky_one = Bet(die(6), prize={1: 12, 2: 3, 3: 3}, cost=3)
    assert (lucky_one.expected_winnings, lucky_one.expected_gain) == (3, 0)
    steps = lucky_one.evaluate(seed=1).steps
    assert len(steps) == 7 and steps[-1].lines[0].startswith("Fair")


def test_the_review_names_the_whole_first_part_and_leads_to_the_second():
    cells = nbformat.read(notebooks_folder() / "12-design-your-own-game.ipynb", 4).cells
    review = "\n".join(cell.source for cell in cells).partition("## Sitting 2: Review")[2]
    named = [each for each in LESSONS if each.part == 1 and each.number not in ("00", "12")]
    for lesson in [*named, next(each for each in LESSONS if each.part == 2)]:
        assert f"[{lesson.number} {lesson.title}]({lesson.file_name})" in review
    assert "\npractice()\n" in review


def test_the_bag_bet_starts_unfair_and_a_second_prize_can_mend_it():
    counters, gold, grey = bag({"gold": 2, "grey": 3}, draw=2), ("gold",) * 2, ("grey",) * 2
    assert Bet(counters, prize={gold: 8}, cost=2).expected_gain == Fraction("-1.20")
    assert Bet(counters, prize={gold: 8, grey: 4}, cost=2).is_fair


@pytest.mark.parametrize(
    ("id", "right", "wrong", "mistake"),
    [
        ("design-outcomes", "HHH HHT HTH HTT THH THT TTH TTT", "HHH HHT HTT TTT", "unordered"),
        ("review-shade", "14 15 16 25 26 36 41 51 61 52 62 63", "14 25 36 41 52 63", "limit"),
        ("review-estimate", "120", "280", "opposite"),
        ("review-prize", "14", "19", "part-left-out"),
        ("review-tree", "3/4, 3/5, 3/5, 1/10, 9/20", "3/4, 3/5, 3/5, 1/10, 9/10", "only-two-ends"),
        (
            "review-tree",
            "3/4, 3/5, 3/5, 1/10, 9/20",
            "3/4, 3/5, 3/5, 3/9, 6/9",
            "adds-tops-and-bottoms",
        ),
        ("design-compare", "-1", "0", "results"),
        ("review-two-dice", "23/48", "11/36", "both-small"),
        ("review-two-dice", "23/48", "25/48", "opposite"),
        ("review-bag", "36", "45", "put-back"),
        ("review-stall", "200", "800", "forgets-cost"),
        ("review-points", "10", "12", "all-ways"),
        ("review-evidence", "B", "C", "small-sample"),
        ("review-turns", "3/8", "1/3", "ignores-turns"),
    ],
)
def test_the_lessons_own_answers(id, right, wrong, mistake):
    assert check(id, right).correct is True
    assert check(id, wrong).mistake == mistake


def test_a_game_made_by_form_passes_its_question_once_repaired():
    form = Designer()
    assert check("design-game", form.pasted).mistake == "players"
    form.fill(
        {"1 wins on": "2-5", "2 wins on": "6 to 8", "Player 3": "Cy", "3 wins on": "the rest"}
    )
    assert form.pasted.ways == {"Ana": 10, "Ben": 16, "Cy": 10}
    assert check("design-game", form.pasted).mistake == "unfair"
    assert check("design-game", form.press("new points").pasted).correct is True


def test_a_bet_made_by_form_passes_its_question_once_repaired():
    form = Designer("bet").set("Cost", "£5")
    assert check("design-bet", form.pasted).mistake == "too-mean"
    assert check("design-bet", form.press("new prize").pasted).correct is True
    assert form["Prize A"].value == "81"


@pytest.mark.parametrize(
    ("device", "first", "ways"),
    [
        ("One die", "1-4", (4, 2)),
        ("Two dice: total", "7", (6, 30)),
        ("Two dice: larger number", "4 or less", (16, 20)),
        ("Two dice: smaller number", "1", (11, 25)),
        ("Two dice: difference", "0, 1, 2", (24, 12)),
        ("Coins: number of heads", "2 heads", (3, 5)),
        ("A spinner", "RED and green", (3, 1)),
    ],
)
def test_the_python_makes_what_the_form_shows(device, first, ways):
    game = Designer().fill({"Play with": device, "1 wins on": first, "2 wins on": "the rest"})
    assert tuple(game.pasted.ways.values()) == ways
    assert game.pasted.picture().text in game.text
    bet = Designer("bet").fill({"Play with": device, "A is paid": first, "B is paid": "rest"})
    bet.set("Prize B", "40p")
    assert bet.pasted.ways == {18: ways[0], Fraction(2, 5): ways[1]}
    assert bet.pasted.picture().text in bet.text


@pytest.mark.parametrize(
    ("kind", "repair", "equal_chances"),
    [
        ("game", "share out", True),
        ("game", "play again", True),
        ("game", "new points", False),
        ("bet", "new cost", None),
        ("bet", "new prize", None),
    ],
)
def test_each_repair_makes_it_fair_and_can_be_undone(kind, repair, equal_chances):
    form = Designer(kind).set("2 wins on", "the rest")
    before = form.text
    assert not form.pasted.is_fair and form["Undo"].disabled
    assert form.press(repair).pasted.is_fair
    assert getattr(form.pasted, "has_equal_chances", None) is equal_chances
    assert "already fair" in form.press(repair).text
    assert form.press("Undo").text == before
    assert form["2 wins on"].value == "the rest"


def test_a_repair_that_cannot_be_made_says_so_and_changes_nothing():
    form = Designer().fill(
        {"Play with": "One die", "Sides": 5, "1 wins on": "1", "2 wins on": "2+"}
    )
    assert "Try another repair" in form.press("share out").text
    assert form.pasted.ways == {"Ana": 1, "Ben": 4}
    bet = Designer("bet").set("Cost", "0")
    assert "No one prize can be changed" in bet.press("new prize").text
    assert list(bet.pasted.prizes) == [0, 3, 18]


@pytest.mark.parametrize("kind", ["game", "bet"])
def test_the_example_rules_follow_what_is_played_with(kind):
    form = Designer(kind)
    opening = form.text
    for device in form["Play with"].options:
        assert form.set("Play with", device).text.startswith("Verdict"), device
    assert form.set("Play with", "Two dice: total").text == opening


def test_a_learners_own_rules_are_kept_when_the_dice_change():
    form = Designer().set("1 wins on", "2-6").set("Play with", "A spinner")
    assert (form["1 wins on"].value, form["2 wins on"].value) == ("2-6", "8-12")


def test_the_design_solution_shows_each_players_ways():
    assert "| Cy | 4, 7, 10 | 12 | 1 |" in str(solution("design-game"))


def test_a_fair_cost_is_never_part_of_a_penny():
    form = Designer("bet").set("Prize A", "1").press("new cost")
    assert form.pasted.is_fair and "rounded up" in form.text
    assert [form[box].value for box in ("Cost", "Prize A", "Prize B")] == ["0.56", "1.08", "3"]


def test_plays_follow_the_rules_and_are_the_trial_of_step_six():
    form = Designer()
    for _ in range(20):
        said = form.press("Play once").text.splitlines()[0].replace(".", "").split()
        a, b, total = int(said[2]), int(said[4]), int(said[-3])
        assert (total, said[-2]) == (a + b, "Ana" if a + b <= 7 else "Ben")
    assert "After 120 games" in form.press("Play 100").text
    wins = form.text.split("Ana: ")[1].split()[0]
    assert f"Ana won {wins} of 120 games" in form.set("seven steps", True).text
    assert "7. Verdict" in form.text
    assert "Last play" not in form.set("1 wins on", "2-6").text


@pytest.mark.parametrize(
    ("kind", "boxes", "says"),
    [
        ("game", {"1 wins on": "2-8"}, "Ana and Ben both win on 8"),
        ("game", {"1 wins on": "13"}, "“13”, but no result fits that. Choose from 2-12"),
        ("game", {"1 wins on": "2, doubles"}, "“doubles”"),
        ("game", {"1 wins on": "2.5"}, "“2.5”"),
        ("game", {"1 wins on": ""}, "Type the results that Ana wins on"),
        ("game", {"1 wins on": "2" * 401}, "up to 400 characters"),
        ("game", {"3 wins on": "the rest"}, "no results are left over"),
        ("game", {"Player 2": "ana"}, "same name"),
        ("game", {"Player 2": "", "2 wins on": ""}, "at least two players"),
        ("game", {"1 scores": "0"}, "more than 0"),
        ("game", {"Play with": "A spinner", "Equal parts": "red"}, "2 to 24 equal parts"),
        ("bet", {"Cost": "-1"}, "The cost needs an amount of 0 or more"),
        ("bet", {"Prize A": "9" * 20}, "Prize A can be at most"),
        ("bet", {"B is paid": "even"}, "Prize A and Prize B are both paid on 2"),
    ],
)
def test_a_slip_is_named_and_gives_no_python(kind, boxes, says):
    form = Designer(kind).fill(boxes).press("Play once").press("new points")
    assert says in form.text.splitlines()[0]
    assert "my_" not in form.text


def test_names_stay_text_in_the_picture_and_the_python():
    name = 'Zoë "</textarea><b>\\'
    form = Designer().set("Player 1", name)
    assert form.pasted.players == [name, "Ben"]
    assert form.view.value.count("</textarea>") == 1 and "<b>\\" not in form.view.value


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("2 3;4", {2, 3, 4}),
        ("5–7, 9.", {5, 6, 7, 9}),
        ("7 - 5", {5, 6, 7}),
        ("2 or 12", {2, 12}),
        ("10 or more", {10, 11, 12}),
        ("Above 10 and under 3", {2, 11, 12}),
        ("at most 3", {2, 3}),
        ("odd numbers", {3, 5, 7, 9, 11}),
        ("evens & 7", {2, 4, 6, 7, 8, 10, 12}),
    ],
)
def test_rules_are_read_as_people_type_them(typed, totals):
    assert read_results(typed, TOTALS, "") == totals
    assert read_results(write_results(totals, TOTALS), TOTALS, "") == totals


@pytest.mark.parametrize("typed", ["2.5", "£2.50", " 2,50 ", "250p", "2.50 pounds"])
def test_amounts_are_read_as_people_type_them(typed):
    assert read_amount(typed, "") == Fraction(5, 2)


def test_an_unknown_kind_is_refused():
    with pytest.raises(ValueError, match='a "game" or a "bet"'):
        explore.game_designer("match")


@pytest.mark.parametrize(
    ("typed", "results"),
    [
        ("odd numbers under 7", {3, 5}),
        ("even 4-9", {4, 6, 8}),
        ("7 or more even", {8, 10, 12}),
        ("over 3 and under 7", {4, 5, 6}),
        ("at least 9 but odd", {9, 11}),
        ("odd under 7, 12", {3, 5, 12}),
        ("odd or under 5", {2, 3, 4, 5, 7, 9, 11}),
        ("under 4 and over 10", {2, 3, 11, 12}),
        ("4 or over 10", {4, 11, 12}),
        ("2 3 11+", {2, 3, 11, 12}),
    ],
)
def test_conditions_together(typed, results):
    assert read_results(typed, TOTALS, "Ana wins on") == results


@pytest.mark.parametrize(
    ("typed", "reply"), [("odd and under 7", "two meanings"), ("odd over 11", "no result fits")]
)
def test_conditions_that_are_asked_about(typed, reply):
    with pytest.raises(ValueError, match=reply):
        read_results(typed, TOTALS, "Ana wins on")


def test_the_form_says_what_it_made_of_words_and_reads_amounts_as_check_does():
    assert "Ana: “odd under 7” is 3, 5." in Designer().set("1 wins on", "odd under 7").text
    for typed, cost in {"0,125": Fraction(1, 8), "1/3": Fraction(1, 3), "1,000": 1000}.items():
        form = Designer("bet").set("Cost", typed)
        assert form.explorer.made.cost == form.pasted.cost == cost
