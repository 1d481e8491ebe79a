"""Each misconception names a wrong answer worked on paper, and a derived exercise is whole."""

import pickle
from copy import deepcopy
from fractions import Fraction as F
from pathlib import Path

import pytest

from banana import (
    Bet,
    Exercise,
    Game,
    Mistake,
    bag,
    cards,
    chance,
    check,
    coin,
    die,
    distribution,
    group,
    hint,
    solution,
    spinner,
    stages,
    sum_of,
    two_way,
    unordered,
    venn,
)
from banana.course import LESSONS
from banana.exercises import catalogue, dealing
from banana.exercises.described.lines import read_line
from banana.exercises.question import Question
from banana.situations.counting import arrangements, choices
from banana.situations.misconceptions import CATALOGUE, slips_on

D = die(6)
BUS = stages(
    spinner({"wet": F(1, 4), "dry": F(3, 4)}),
    {"wet": spinner({"late": 2, "on time": 3}), "dry": spinner({"late": 1, "on time": 9})},
)
PUPILS = group({("F", "S"): 4, ("F", "no S"): 11, ("no F", "S"): 7, ("no F", "no S"): 6})
ASKED = {
    "socks": ("chance", lambda: chance(("red", "red"), bag({"red": 3, "blue": 2}, draw=2))),
    "some two": ("chance", lambda: chance(lambda a, b: 2 in (a, b), D, die(4))),
    "ten": ("chance", lambda: chance(lambda a, b: a + b == 10, D, D)),
    "eleven": ("chance", lambda: chance(lambda a, b: a + b == 11, die(6), die(6))),
    "above": ("chance", lambda: chance(lambda a: a > 13, die(20))),
    "prime": ("chance", lambda: chance({2, 3, 5, 7}, die(10))),
    "late": ("chance", lambda: chance("late", BUS)),
    "wet": ("chance", lambda: chance("wet", BUS, given="late")),
    "both": ("chance", lambda: chance(("F", "S"), PUPILS)),
    "card": ("chance", lambda: chance(lambda c: c.rank == 13 or c.suit == "hearts", cards())),
    "heads": ("chance", lambda: chance(lambda *t: t.count("H") == 2, unordered(coin(0.3), 5))),
    "game": ("chance", lambda: Game(D, wins={"Ana": {1}, "Ben": {2, 3, 4}}).chances["Ben"]),
    "days": ("count", lambda: 200 * chance("late", BUS)),
    "stall": ("money", lambda: Bet(die(10), prize=lambda r: 5 if r >= 5 else -10).expected_gain),
    "fair": ("money", lambda: Bet(D, prize={6: 15, 5: 3, 4: 3}, cost=2).expected_gain),
    "score": ("number", lambda: distribution(max, D, D).mean),
    "team": ("count", lambda: choices(6, 4)),
    "hand": ("count", lambda: unordered(bag(range(6), draw=4)).total_ways),
    "word": ("count", lambda: arrangements("APPLE")),
    "all": ("count", lambda: venn({"F": "F", "S": "S"}, PUPILS).counts["total"]),
}
NAMED = [
    ("socks", "9/25", "put-back"),
    ("socks", "6/25", "half-changed"),
    ("socks", "3/5", "one-stage"),
    ("socks", "7/10", "opposite"),
    ("socks", "9/10", "and-or"),
    ("socks", "11/10", "adds"),
    ("socks", "5/9", "adds-tops-and-bottoms"),
    ("socks", "1/4", "results"),
    ("socks", "1/10", "other-event"),
    ("some two", "5/12", "overlap-twice"),
    ("some two", "11/36", "wrong-total"),
    ("ten", "1/18", "unordered"),
    ("ten", "12/1", "upside-down"),
    ("ten", "1/36", "one-outcome"),
    ("above", "8/20", "limit"),
    ("above", "14/20", "limit"),
    ("eleven", "11/36", "face-as-ways"),
    ("above", "1/2", "fifty-fifty"),
    ("prime", "3/10", "miscount"),
    ("prime", "4/6", "odds"),
    ("late", "3/40", "one-path"),
    ("late", "1/5", "rates-only"),
    ("late", "3/400", "multiplies"),
    ("wet", "1/10", "whole-group"),
    ("wet", "2/5", "reversed"),
    ("wet", "1/4", "ignores-clue"),
    ("wet", "7/40", "clue-only"),
    ("wet", "10/7", "outside-clue"),
    ("both", "165/784", "as-independent"),
    ("card", "17/52", "overlap-twice"),
    ("heads", "0.03087", "one-path"),
    ("game", "3/6", "whole-group"),
    ("days", "7/40", "chance-for-amount"),
    ("days", "200", "not-scaled"),
    ("stall", "£1", "sign"),
    ("stall", "-5", "plain-average"),
    ("fair", "3.50", "forgets-cost"),
    ("fair", "0.50", "part-left-out"),
    ("score", "161", "not-divided"),
    ("score", "6", "one-value"),
    ("team", "360", "unordered"),
    ("hand", "360", "unordered"),
    ("word", "120", "alike"),
    ("all", "22", "part-left-out"),
]


def asked(name, **more):
    kind, answer = ASKED[name]
    return Exercise(
        name.replace(" ", "-"), kind, "A bag has 3 red socks. What is it?", answer=answer, **more
    )


@pytest.mark.parametrize(("name", "typed", "label"), NAMED)
def test_it_is_named(name, typed, label):
    assert check(asked(name), typed).mistake == label


def test_every_misconception_is_tried_above_and_has_a_lesson():
    assert {label for *_, label in NAMED} == set(CATALOGUE)
    assert {each.lesson for each in CATALOGUE.values()} <= {lesson.number for lesson in LESSONS}


def test_the_docs_list_the_catalogue():
    page = (Path(__file__).parents[2] / "docs" / "situations.md").read_text(encoding="utf-8")
    assert "\n".join(f"| `{m.label}` | {m.name} | {m.lesson} |" for m in CATALOGUE.values()) in page


def test_a_reply_uses_the_questions_own_words():
    assert (
        "9/25 is what you get if the first sock goes back" in check(asked("socks"), "9/25").message
    )


@pytest.mark.parametrize("name", ["socks", "stall", "score"])
def test_the_answer_alone_makes_a_whole_exercise(name):
    exercise = asked(name)
    assert Question(exercise).hints[0] in hint(exercise).message
    assert solution(exercise).picture.html and "1. " in solution(exercise).message
    assert (
        f"a step at a time. {Question(exercise).steps[0].ask}" in check(exercise, "17/97").message
    )


def test_repeats_are_worked_with_ncr_along_a_path():
    working = Question(asked("heads")).working
    assert "0.3² × 0.7³ = 0.03087" in working and "5C2 = 10 orders" in working
    assert "equally likely ways" not in working
    assert "5C2 × 0.3² × 0.7³ = 0.3087" in ASKED["heads"][1]().working
    assert "equally likely" not in ASKED["heads"][1]().working


def test_what_an_author_gives_comes_first():
    own = Mistake("mine", F(9, 25), "In my words.")
    exercise = asked("socks", mistakes=[own], hints=["Mine."], solution="My way.")
    assert check(exercise, "9/25").mistake == "mine" and check(exercise, "6/25").mistake
    assert Question(exercise).hints == ["Mine."] and Question(exercise).working == "My way."


def test_the_catalogue_takes_no_mark_from_a_rounded_answer_and_moves_no_deal():
    near = Exercise("near", "chance", "?", answer=lambda: chance(range(1, 151), die(301)))
    assert F(151, 301) in dict(map(reversed, Question(near).slips))
    assert check(near, "0.498").correct
    assert check(near, "0.50").status == "unreadable"  # it may well be meant as a half
    halves = Exercise(
        "halves",
        "chance",
        "?",
        numbers={"n": 3},
        deal={"n": [2, 3]},
        answer=lambda n: chance(1, die(n)),
    )
    assert dealing.deal(halves, "homework", "Ana").dealt == {"n": 2}


@pytest.mark.parametrize("kind", ["chance", "money"])
def test_a_chance_times_a_number_is_a_count_only_if_a_count_is_asked_for(kind):
    assert Question(Exercise("twice", kind, "?", answer=2 * chance(1, D))).situation is None


ODD_ONES = [
    lambda: chance(lambda a: a > 9, D),
    lambda: chance(lambda a, b: a + b > 0, D, D),
    lambda: chance(lambda a, b: 6 / (b - 1) > 2, D, D, given=lambda a, b: b > 1),
    lambda: chance(lambda t: t > 360, sum_of(D, 100)),
    lambda: chance("T", stages(coin(), {"H": None, "T": D})),
    lambda: chance(lambda a, b: b == 6, stages(coin(), {"H": None, "T": D})),
    lambda: chance(lambda a, b: a.rank == b.rank, cards(draw=2)),
    lambda: chance(lambda a, b: a.rank == b.rank == 1, unordered(cards(draw=2))),
    lambda: chance(lambda c, d: c.rank == d, cards(), D),
    lambda: chance(lambda *t: t.count("H") > 150, unordered(coin(0.7), 200)),
    lambda: chance(lambda *t: t.count("r") == 2, unordered(bag({"r": 4, "b": 3, "g": 1}, draw=3))),
    lambda: chance(lambda c, *t: c == "H" and sum(t) > 9, coin(), unordered(D, 3)),
    lambda: chance(("r", "b"), bag({"r": 1, "b": 1, "g": 0}, draw=2)),
    lambda: chance(lambda a, b: a[0] == b, spinner([(1, 2), (2, 1)]), die([0.5, 1, 2])),
    lambda: spinner({"a": 0.2, "b": 0.3, "c": 0.5}).chances["b"],
    lambda: distribution(max, D, D, given=lambda a, b: a != b)[6],
    lambda: distribution(lambda a, b: a / b, D, D, given=lambda a, b: a != b).mean,
    lambda: distribution(lambda a: a > 4, D).mean,
    lambda: Bet(D, prize={}, cost=0).expected_gain,
    lambda: Bet(D, coin(), prize=lambda a, c: a * 0.1, cost=0.35).expected_gain * 7,
    lambda: two_way(PUPILS).counts["F, S"],
]


@pytest.mark.parametrize("answer", ODD_ONES)
def test_an_odd_situation_still_gives_a_whole_exercise(answer):
    kind = "chance" if answer().origin.what in ("chance", "face", "value") else "number"
    question = Question(Exercise("odd", kind, "?", answer=answer))
    assert question.working and len(question.hints) >= 2
    assert all(value != question.answer for _, value in question.slips)
    assert question.solution_picture is None or question.solution_picture.html


def test_braces_in_a_face_stay_as_they_are():
    odd = Exercise("odd", "chance", "?", answer=lambda: chance("{x}", bag({"{x}": 2, "y": 5})))
    assert "“{x}”" in check(odd, "5/7").message


def test_blanks_and_tiles_get_the_catalogue_too():
    socks = bag({"red": 3, "blue": 2}, draw=2)
    tree = Exercise("tree", "fill", "?", answer=lambda: socks.tree().blank("red | red", "red, red"))
    assert check(tree, "a = 3/5; b = 9/25").mistake == "put-back"
    assert "3/5 × 2/4 = 6/20" in solution(tree).message
    low = Exercise(
        "low", "shade", "?", devices=[die(4), die(4)], answer=lambda outcome: sum(outcome) <= 3
    )
    assert check(low, "(1, 1)").mistake == "limit" and len(Question(low).hints) == 2


def test_one_slip_has_one_name_under_any_label():
    assert len({*map(catalogue.mistake_name, ("opposite", "swapped", "complement"))}) == 1
    labels = [label for each in CATALOGUE.values() for label in (each.label, *each.also.split())]
    assert len(labels) == len(set(labels))


@pytest.mark.parametrize("name", ASKED)
def test_a_number_that_remembers_is_still_a_number(name):
    number = ASKED[name][1]()
    assert pickle.loads(pickle.dumps(number)) == deepcopy(number) == F(number) == number + 0


def test_numbers_get_the_article_that_they_are_spoken_with():
    text = "A {n} wins, with a {p}% chance."
    exercise = Exercise("article", "count", text, numbers={"n": 8, "p": 80}, answer=1)
    assert Question(exercise).text == "An 8 wins, with an 80% chance."


def from_a_line(situation, asked):
    [ask] = read_line(situation, asked).asks
    return Exercise("line", ask.kind, ask.words, answer=ask.work)


DUEL = "tree: sunk 4/9, afloat; if sunk: stop; if afloat: hit 2/7, miss"
LANGUAGES = "venn: 40 people; 24 French; 18 Spanish; 6 neither"


@pytest.mark.parametrize(
    ("situation", "asked", "given", "said"),
    [
        (DUEL, "P(sunk and hit)", "8/63", "if “hit” can follow “sunk”"),
        ("dice: 6, 6", "P(at least one 5)", "1/18", "one way for each die"),
        ("die: 20", "P(at least 17)", "17/20", "is 17 or less"),
        ("die: 10; win £8 if at least 2; lose £10 otherwise", "expected gain", "-6.40", "of 2 win"),
    ],
)
def test_a_teachers_line_names_the_slip(situation, asked, given, said):
    assert said in check(from_a_line(situation, asked), given).message


def test_a_venn_diagram_is_worked_from_what_its_question_tells():
    working = solution(from_a_line(LANGUAGES, "venn")).message
    assert working.startswith("1. “neither” is 6.\n2. “French only” is 40 − 18 − 6 = 16.")


def test_a_replay_is_not_called_a_clue():
    game = Game(die(6), die(6), wins={"A": lambda a, b: a > b + 1, "B": lambda a, b: b > a})
    question = Question(Exercise("replay", "chance", "?", answer=lambda: game.chances["A"]))
    said = [*question.hints, *question.situation.lines]
    said += [slip.how for slip in slips_on(question.situation)]
    assert "Replaying leaves 25 of the 36" in " ".join(said)
    assert [each for each in said if "clue" in each] == []
