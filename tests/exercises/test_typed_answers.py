"""What pupils type round a value: it is read as they meant it, or they are asked."""

import re
from fractions import Fraction

import pytest

from banana import Exercise, Mistake, check, coin
from banana.exercises import authoring, catalogue
from banana.exercises.judging import judge
from banana.exercises.question import Question
from banana.exercises.reading import read, read_for
from banana.text.arithmetic import Unreadable, evaluate


def forms(text):
    return [form.strip() for form in text.replace("\n", "|").split("|") if form.strip()]


RIGHT = {
    "banana-chance": r"""
        4/9 (44.4%) | 16 of 36 (44.4%) | 16/36 (4/9) | 44% (4/9) | 4/9(44.4%) | 4/9(0.444)
        16/36 (4/9) (44%) | 4/9 [44%] | 4/9 (about 44%) | 4/9 (about 0.4444) | 16/36 (= 4/9)
        4/9 (or 44%) | 4/9 (16 out of 36) | 4/9 (2/3 x 2/3) | (2/3)^2 (4/9) | 4/9 (44.4%) i think
        (4/6)(4/6) | (4/6) (4/6) | 4/6(4/6) | 4(1/9) | (4/6)(4/6) (44.4%) | 2(1/9) + 2(1/9)
        2 (1/9) + 2 (1/9) | 1 - 5(1/9) | (1 - 1/3)(1 - 1/3) | 4 x (1/9) | 4 (1/9)
        16/(6x6)
        0.444 (3dp) | 0.44 to 2 d.p. | 0.444 3sf | 44.4% (3 s.f.) | 44% to the nearest percent
        0.44 correct to two decimal places | 0.44 (rounded) | 4/9 (simplified) | 0.444 (3 sig figs)
        4/9 or 0.444 | 4/9, 44% | 4/9; 0.44 | 4/9 44.4% | 4/9 which is 44% | 4/9 ~ 0.44
        16/36 simplifies to 4/9 | 16/36 -> 4/9 | 16/36 → 4/9 | 16/36 => 4/9 | 16/36 so 4/9
        4/9 i.e. 44% | 4/9 or about 44% | 4/9 - about 44% | 16/36 = 4/9 = 0.444 = 44.4%
        4/9 i think | I think it's 4/9 | maybe 4/9?? | 4/9, I guess | 4/9 - I think | um 4/9 :)
        4/9 😀 | 44%ish | my answer is 4/9 | Answer: 4/9 | Answer - 4/9 | ans=4/9 | Q5: 4/9
        a) 4/9 | **4/9** | %44.4 | % 44 | 16 out of the 36 ways | 16 ways out of a possible 36
        16 of the 36 outcomes | 4 times out of 9 | 4 in every 9 games | 4 wins out of 9
        4/9 of the time | 44% chance | a 44% chance of winning | 4/9 in its simplest form
        The chance that player 1 wins is 4/9 | player 1 has a 4/9 chance | player 1: 4/9
        4/9 for player 1 | P(player 1) = 4/9 | P(win) 4/9 | P(neither above 4) = 4/9
        Player 1 - 4/9 | 16/36 x 100 = 44.4% | 16 (out of 36) | 4 outta 9
        4/9 because 16 of the ways are low | 4/9 (because neither die is above 4)
        0.(4) | 0,(4) | 0.4̇ | 0.4r | 0.44 recurring | 44.4 recurring % | two thirds squared
        two thirds of two thirds | nought point four four | forty-four percent | 4\9
        sixteen thirty-sixths | \frac{4}{9} | $\frac{4}{9}$ | Fraction(4, 9) | 4.44 × 10^-1""",
    "banana-ways": """
        16 (4x4) | 16 (4 × 4) | 4x4 (16) | 16 ways (4x4) | 16 (4x4) ways | 4x4=16 | 4 by 4
        Answer - 16 | Answer-16 | answer: 16 | 16 different ways | there are 16 possible outcomes
        sixteen (16) | 4 lots of 4 | 36 take away 20 | 36 - 20 | 4(4) | 2 to the power of 4
        player 1 wins in 16 ways | 16 in total | 16, I think | 16 or so""",
    "worth-winnings": """
        £1.10 (110p) | 110p (£1.10) | £1.10(110p) | £1.10 or 110p | £1 10p | 1 pound 10 | £1.10p
        a pound ten | £1.10/go
        one pound ten | £10(0.05) + £3(0.2) | 10(5%) + 3(20%) | 0.05(10) + 0.2(3) | 50p + 60p
        £1.10 per spin | expected winnings = £1.10 | the expected winnings are £1.10 | GBP 1.10
        £1.10 for one spin | £1.10 on average | 1.1 | £1.1 | £1.10 (to the nearest penny)""",
    "worth-net-gain": """
        -£0.90 (a loss of 90p) | 90p (loss) | 90p, a loss | loss = 90p | loss: £0.90 | minus 90p
        the answer is - 0.90 | answer -0.90 | Answer: -90p | £1.10 - £2 = -£0.90 | down 90p
        the player loses 90p each spin | net gain = −£0.90 | E(X) = -0.9 | -90p because it is £2""",
    "safe-short-cut": """
        5 squares forward | 5 forwards | forward 5 | go forward 5 squares on average | +5
        6 - 1 | 5 (30/6) | five squares ahead""",
    "safe-long-run": "-£200 over 1,000 plays | lose £200 | a £200 loss",
    "list-doubles": "P(not a double) = 7/8 | the probability of not rolling a double is 7/8",
    "list-coins": "at least one head = 3/4 | three quarters | 3/4 (75%)",
    "match-stopped": "42 sweets | Asha gets 42 sweets | Asha: 42 | 42 for Asha | 7/8 of 48",
    "match-ends-on": "(5/6)^2 (1/6) | (5/6)(5/6)(1/6) | 25 in two hundred and sixteen",
    "words-both-likely": "(70%)(60%) | (70%) (60%) | 70% of 60% | 42 in a hundred",
}

ASKED = {
    ("banana-chance", "which differ"): """
        4/9 = 0.5 | 4/9 = 0.45 | 4/9 (50%) | 4/9(50%) | 4/9 or 5/9 | 0.5, 4/9 | 4/9 = 44% = 1/2
        16/36 (4/9) (50%) | (4/9) (50%) | 4/9 50% | 4/9 so 5/9""",
    ("banana-chance", "the opposite"): "P(not win) = 4/9 | P(lose) = 4/9 | P(no wins) is 4/9",
    ("banana-chance", "changes the meaning"): """
        not 4/9 | less than 4/9 | 4/9 or more | over 44% | under 0.444 | at least 4/9 | up to 4/9
        < 4/9 | >= 4/9 | ≠ 4/9 | it isn't 4/9 | 4/9 against | not = 4/9 | 4/9 (not) | never 4/9
        4/9 chance of losing | between 0.44 and 0.45 | twice 4/9 | 4/9 but not sure
        almost certain | nearly 1/2 | not P(win) = 4/9""",
    ("banana-chance", "do not know"): "4/9 bananas | root 4/9 | √4/9 | 4/9 upside down",
    ("banana-chance", "bracket"): "4/9 (1/2) | 2/3 (2/3) | 16/36(4/9) | 0.1(6) | 2/3 squared",
    ("banana-chance", "could not read"): "player 2 has 4/9 | P != 4/9 | 4/9 out of | 4/9 5",
    ("banana-chance", "said twice"): "4/9 - 44% | 4/9 / 44% | 44.4% / 0.444 | 0.444 - 4/9",
    ("banana-chance", "player 2"): "P(player 2 wins) = 4/9 | player two = 4/9",
    ("banana-chance", "trouble is in `4/9 ish x`"): "0.44 = 4/9 ish x",
    ("banana-chance", "How many ninths"): "for ninths | ninths",
    ("banana-ways", "I do not know"): "16 blorps | blorp = 16 | blorp: 16 | n(blorp) = 16",
    ("list-doubles", "the opposite"): """
        P(double) = 7/8 | P(rolling a double) = 7/8 | the probability of rolling a double is 7/8""",
    ("list-coins", "the opposite"): "P(no heads) = 3/4 | P(0 heads) = 3/4",
    ("many-choices", "Use brackets"): "10×9×8 ÷ 3×2×1 | 10x9x8 / 3x2x1 | 720 divided by 3(2)",
    ("worth-winnings", "gain or a loss"): "(1.10) | (£1.10) | £(1.10) | (110p)",
    ("banana-ways", "between two numbers"): "15 to 17 | 16:20",
    ("banana-chance", "no number"): "likely | idk | banana",
    ("banana-ways", "could not read"): """
        16 (4x5) | 16(4x4) | 16 plus | 16 hundreds | 16k | not 16 | 16 or 20 | 16 fewer | £16
        16 and 20 | 16 less | 1 20/5""",
    ("worth-winnings", "hundredth"): "1.10p | 0.9p | 1.10 pence | £110p | 1.10c",
    ("worth-net-gain", "dash or a minus"): "Answer - 0.90 | answer-90p | loss - 90p",
    ("worth-net-gain", "could not read"): """
        win or lose 90p | gain £1.10 - lose £2 | the organiser gains 90p | 90p back | -180/2p
        not a loss of 90p | lose £9 in 10 spins""",
}


@pytest.mark.parametrize("id", RIGHT)
def test_it_is_read_as_it_was_meant(id):
    results = {form: check(id, form) for form in forms(RIGHT[id])}
    assert {form: result.message for form, result in results.items() if not result} == {}


@pytest.mark.parametrize(("id", "reason"), ASKED)
def test_it_asks_and_gives_the_true_reason(id, reason):
    results = {form: check(id, form) for form in forms(ASKED[id, reason])}
    assert {
        form: result.message
        for form, result in results.items()
        if result.status != "unreadable" or reason not in result.message
    } == {}


def keyed(kind, key, question="?", **more):
    return Exercise("keyed", kind, question, answer=key, **more)


def test_a_division_of_fractions_is_not_their_product():
    assert check("given-wet", "1/10 ÷ 7/40").correct is True
    for typed in forms("2/5 ÷ 1/3 | 2/5 divide by 1/3 | 2/5 / 1/3 | 2/5/ 1/3"):
        assert check("tree-both", typed).correct is False
    assert check("tree-both", "2/5/1/3").correct is None


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        ("count", "120", "10 × 9 × 8 ÷ 3 × 2 × 1 | 10*9*8/3*2*1 | 5!"),
        ("number", "249/20", "12(9/20) | 12-9/20 | 12·45"),
        ("money", "7/2", "£3-50 | 3-50 | £3·50 | £3(1/2)"),
        ("number", "-9/10", "(0.90)"),
        ("chance", "1/4845", "1/4.845"),
        ("money", "1296", "£1.296"),
        ("chance", "25/36", "5/6^2 | 5/6²"),
        ("chance", "4/7", "1/10 ÷ 1/10 + 3/40"),
        ("count", "24", "twenty for"),
    ],
)
def test_an_answer_that_is_right_on_another_reading_is_asked_about(kind, key, typed):
    for form in forms(typed):
        result = check(keyed(kind, key), form)
        assert result.correct is None, form
        advised = re.search("If you meant `(.+?)`", result.message)[1]
        assert check(keyed(kind, key), advised).correct is True, form
        assert "If you meant `" not in check(keyed(kind, 1), form).message, form


@pytest.mark.parametrize(
    ("kind", "typed", "reason"),
    [
        ("chance", "65", "between 0 and 1. If that is a percentage"),
        ("chance", "4845", "between 0 and 1. If it is a number of ways"),
        ("count", "3.8", "one whole number"),
        ("money", "25%", "not a percentage"),
    ],
)
def test_a_number_that_was_read_is_told_why_it_cannot_be_the_answer(kind, typed, reason):
    result = check(keyed(kind, 1), typed)
    assert (result.correct, result.read) == (None, typed)
    assert result.message.startswith(f"Read as {typed}.") and reason in result.message


@pytest.mark.parametrize("typed", ["1.296", "1.000", "12.500", "1,125 x 8", "1.125 x 8"])
def test_the_advice_on_a_thousands_mark_ends_the_doubt(typed):
    doubted, *advised = re.findall("`(.+?)`", read("count", typed).message)[1:]
    assert advised
    for number in advised:
        assert read("count", typed.replace(doubted, number)).stated


def test_a_rounded_blank_that_also_fits_a_mistake_is_asked_about():
    near = [Mistake("near", {"H": Fraction(33, 100)}, "Nearly.")]
    tree = keyed("fill", lambda: coin(Fraction(1, 3)).tree().blank("H"), mistakes=near)
    assert [check(tree, typed).correct for typed in ("0.33", "0.333")] == [None, True]


def test_a_rounded_answer_that_also_fits_a_mistake_is_asked_about():
    [asked] = [exercise for exercise in catalogue.course() if exercise.id == "pre-test-22"]
    assert "more digits" in judge(Question(asked), "33%").message
    near = keyed("chance", "2/3", mistakes=[Mistake("near", "0.66661", "Nearly.")])
    assert [check(near, typed).correct for typed in ("0.67", "0.6666", "0.66667")] == [
        None,
        None,
        True,
    ]


@pytest.mark.parametrize(
    ("exercise", "right", "asked", "wrong"),
    [
        (keyed("chance", "0.1151"), "0.11507 | 0.12 | 11.507%", "0.1", "0.11504 | 0.1152"),
        (keyed("chance", "0.125"), "1/8 | 0.13", "0.1", "0.1251"),
        (keyed("chance", "1/800"), "0.00125", "0.001", "1/801"),
        (
            keyed("chance", "0.1151", "Find it, to 4 d.p."),
            "0.11507 | 11.51%",
            "0.12 | 0.115",
            "0.1150",
        ),
        (keyed("chance", "1/3", accuracy="1 dp"), "0.3 | 0.33 | 1/3 | 33%", "", "0.4 | 3/10"),
        (keyed("chance", "1/3", "What percentage, to one decimal place?"), "33.3%", "33%", "33.4%"),
        (keyed("number", "2469/2", accuracy="2 sf"), "1200 | 1230 | 1234.5", "", "1300"),
        (keyed("number", "12001/10000", accuracy="3 dp"), "1.200 | 1.2", "", "1.201"),
    ],
)
def test_it_is_judged_by_the_accuracy_that_was_asked_for(exercise, right, asked, wrong):
    for typed, correct in ((right, True), (asked, None), (wrong, False)):
        assert [form for form in forms(typed) if check(exercise, form).correct is not correct] == []


def test_an_accuracy_is_asked_for_once_and_must_be_one():
    assert Question(keyed("chance", 1, "Find it.", accuracy="3sf")).text == (
        "Find it. Give your answer to 3 significant figures."
    )
    assert Question(keyed("chance", 1, "Find it to 3 s.f.", accuracy="3sf")).text.count("3") == 1
    assert Question(keyed("chance", 1, "To 1 decimal place, it is 0.5. Why?")).accuracy is None
    with pytest.raises(ValueError, match="3 decimal places"):
        keyed("chance", 1, accuracy=3)


def test_a_bracket_in_a_sum_of_products_multiplies():
    assert read("number", "6(1/4) + 2(1/2)").value == Fraction(5, 2)


def test_backwards_is_the_opposite_of_what_was_asked():
    for typed in forms("5 squares backwards | 5 back | go back 5 squares | 5 backwards"):
        assert check("safe-short-cut", typed).mistake == "sign"
    back = Exercise("back", "number", "How many squares back do you go?", answer=2)
    assert [check(back, typed).correct for typed in ("2 back", "2 forward")] == [True, False]


def test_the_reading_does_not_depend_on_the_right_answer():
    typed = [form for text in (*RIGHT.values(), *ASKED.values()) for form in forms(text)]
    for kind, keys in [("chance", ("4/9", "1/2")), ("money", ("1.1", "-0.9")), ("count", (16, 4))]:
        one, other = (Exercise("e", kind, "What is it?", answer=key) for key in keys)
        assert [check(one, form).read for form in typed] == [check(other, f).read for f in typed]


def test_a_calculators_cut_off_decimal_is_right_from_four_figures():
    key = Exercise("key", "chance", "?", answer=Fraction(2, 3))
    assert all(check(key, "0." + "6" * figures) for figures in range(4, 25))
    assert check(key, "66.66%") and check(key, "2/3 = 0.66")
    assert [check(key, typed).mistake for typed in ("0.666", "0.6665")] == ["rounding", None]


CHOSEN = {
    (
        "tie-halving",
        0,
    ): "The number of ways is odd | it can't be shared equally | a | A because odd",
    ("tie-halving", 1): "Player 1 needs an even number | b) player 1 needs an even number",
    ("tie-halving", None): "odd | odd number | it can be shared equally | something goes wrong",
    ("list-honest-die", 0): "it is fair | fair | yes | Yes it's fair | yeah | A - it is fair",
    ("list-honest-die", 1): """
        Asha is favoured | asha is favored | no, Asha | B because she has more faces | I choose B
        B, I think | Answer - B | **B.** No, Asha is favoured | Asha (B) | b, as Tom has fewer
        no because Asha is favoured""",
    ("list-honest-die", None): """
        not fair | Asha is not favoured | no it is fair | A or B | not B | B Tom | yes, Asha
        A because no, Tom is favoured | B but maybe C | Asha loses | A, no B | 2""",
    ("tree-fair-spinner", 2): "it is fair | neither | it's fair because both have half",
    ("banana-who-eats", 1): "player 2 eats | 2 | I think player two",
    ("bias-lopsided", 2): "she can't tell | luck often does that | cannot tell yet",
    ("bias-lopsided", None): "not biased | she can tell | the counts are equal | it is not fair",
    ("bias-no-evidence", 0): "the die is fair | die is fair",
    ("bias-no-evidence", 1): "it may be fair",
    ("fix-sense", None): "Isla can now expect more points than Raj | Isla",
    ("tie-looks-fair", None): "2 | no",
    ("code-condition", None): "L > roll1 and L > roll2",
}


@pytest.mark.parametrize(("id", "place"), CHOSEN)
def test_choices(id, place):
    sheet = Question(catalogue.find(id)).sheet()
    wanted = None if place is None else sheet["choices"][place]
    found = {form: read_for(sheet, form).value for form in forms(CHOSEN[id, place])}
    assert {form: choice for form, choice in found.items() if choice != wanted} == {}


def test_yes_or_no_may_turn_the_question_round():
    fair = Exercise("fair", "choice", "Is the game fair?", choices=["Yes", "No"], answer=True)
    typed = ["yes it is fair", "no, it isn't fair", "no it is fair", "yes it is not fair"]
    assert [check(fair, form).correct for form in typed] == [True, False, None, None]


def test_nonsense_is_not_an_explanation_but_its_text_is_kept():
    question = Question(catalogue.find("luck-explain")).text
    nonsense = """asdf | idk | Because | heads | asdf asdf | jkl; sdfg hjkl | I don't know | no idea
        dunno sorry | it just is | blah blah blah | aaaa bbbb | word word word | 123 | ??!!"""
    for typed in [*forms(nonsense), question, f"{question} idk", question[:60].rpartition(" ")[0]]:
        result = check("luck-explain", typed)
        assert (result.status, result.read) == ("unreadable", typed)


def test_a_short_explanation_is_one():
    question = Question(catalogue.find("luck-explain")).text
    real = """No memory | Coins don't remember | still 1/2 | It's still 50/50 | independent events
        0.8 × 0.2 = 0.2 × 0.8 | 16 < 20 | HT and TH | 硬币没有记忆 | La pièce n'a pas de mémoire
        I don't know but I think tosses are separate | a tail is not more likely | can't tell yet"""
    for typed in [*forms(real), f"{question} It has no memory.", "It has no memory at all. " * 80]:
        assert check("luck-explain", typed).status == "written", typed


def test_two_mistakes_with_one_answer_are_both_named():
    source = """Exercise("e", "count", "Two dice with 2 sides: how many doubles?", answer=2,
        mistakes=[Mistake("adds", 4, "You added."), Mistake("all", 4, "That is every way.")])"""
    result = check(authoring.read_source(source.encode(), "mine.py")[0], "4")
    assert result.mistake == "adds"
    assert "You added." in result.message and "That is every way." in result.message
    near = [Mistake("a", "0.251", "First."), Mistake("b", "0.252", "Second.")]
    message = check(Exercise("e", "chance", "?", answer=1, mistakes=near), "0.25").message
    assert "First." in message and "Second." in message


@pytest.mark.parametrize(
    ("question", "currency", "typed", "shown"),
    [
        ("A go costs $3. What is it worth?", "", "$2.50|2.5|250c|2 dollars 50", "$2.50"),
        ("A go costs 3 €. What is it worth?", "", "2,50 €|€2.50|2€50|2.5 euros", "€2.50"),
        ("A go costs ₹3. What is it worth?", "", "₹2.50|Rs. 2.50|Rs.2.50|250 paise", "₹2.50"),
        ("A go costs 3 kr. What is it worth?", "", "2,50 kr|kr 2.50|2.50kr.", "2.50 kr"),
        ("A go costs {cost:money}. What is it worth?", "KSh", "KSh 2.50|2.5 ksh", "KSh 2.50"),
        ("If $2x = 5$, what is it worth?", "", "2.5|£2.50", "£2.50"),
    ],
)
def test_a_question_keeps_its_own_currency(question, currency, typed, shown):
    own = Exercise("own", "money", question, numbers={"cost": 3}, answer=2.5, currency=currency)
    assert Question(own).key == shown
    for form in forms(typed):
        assert check(own, form).message == f"Read as {shown}."
        assert read_for(Question(own).sheet(), form).shown == shown
    assert ("£" in check(own, "250").message + Question(own).solution) == ("£" in shown)


@pytest.mark.parametrize(("key", "meant"), [('"0.333"', "1/3"), (0.67, "2/3"), (0.1666, "1/6")])
def test_a_key_that_looks_rounded_is_warned_of(tmp_path, monkeypatch, key, meant):
    monkeypatch.setattr(catalogue, "_loaded", {})
    (tmp_path / "mine.py").write_text(f'Exercise("mine", "chance", "What?", answer={key})')
    with pytest.warns(UserWarning, match=f'"mine".*looks rounded.*{meant}'):
        Exercise.load(tmp_path / "mine.py")


def test_an_exact_key_is_not_warned_of():
    keys = [0.5, 0.35, 0.125, 0.375, 0.42, 0.216, 0.0625, 0.36, 0.09, "1/3", 1 / 3, 0.001, 0.999]
    made = [Exercise(f"e{n}", "chance", "?", answer=key) for n, key in enumerate(keys)]
    assert authoring.cautions([*made, *catalogue.course()]) == []


def test_a_formula_with_names():
    assert evaluate("red(red − 1) ÷ N²", {"red": 3, "N": 4, "n": 9}) == Fraction(3, 8)
    with pytest.raises(
        Unreadable, match=r"`bleu` does not stand for a number. Did you mean 'blue'"
    ):
        evaluate("red/bleu", {"red": 3, "blue": 5})
