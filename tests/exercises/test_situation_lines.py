"""A teacher's one line. Each answer here was worked out apart from the package."""

import csv
import io
from fractions import Fraction
from hashlib import sha256
from itertools import permutations, product
from math import comb
from random import Random

import pytest
from controls import Panel

from banana import Exercise, explore
from banana.exercises import dealing, linked
from banana.exercises.authoring import read_with_cautions
from banana.exercises.judging import judge
from banana.exercises.question import Question

BUS = "tree: wet 1/4, dry; if wet: late 2/5, on time; if dry: late 1/10, on time"
LANGUAGES = "venn: 40 people; 24 French; 18 Spanish; 6 neither"
TRAVEL = "table: girl, boy by walk, bus; 60 pupils; 32 girl; 12 girl and walk; 20 boy and bus"
SOCKS = "bag: 3 red, 2 blue socks; take 2"
STALL = "dice: 6, 6; cost £2; win £10 if double; win 50p if total 7"


def sheet(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({heading: 0 for row in rows for heading in row}))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def read(*rows):
    return read_with_cautions(sheet(*rows), "q.csv")[0]


def asked(situation, ask, **more):
    return [Question(each) for each in read({"id": "q", "situation": situation, "ask": ask} | more)]


@pytest.mark.parametrize(
    ("situation", "ask", "answer"),
    [
        (SOCKS, "P(both blue)", "1/10"),
        (SOCKS, "P(first red given second blue)", "3/4"),
        (SOCKS + "; put back", "P(same colour)", "13/25"),
        (SOCKS, "P(one red and one blue)", "3/5"),
        ("BAG: 3 Red and 2 Blue;  Take 2.", "p(red then blue)", "3/10"),
        ("bag: 3 red, 2 blue; bag: 1 red, 4 blue", "P(both red)", "3/25"),
        ("bag: 1 to 10", "P(multiple of 3 or even)", "7/10"),
        ("dice: 6, 4", "P(total at least 8)", "1/4"),
        ("dice: 6, 4", "P(at least one 3)", "3/8"),
        ("dice: 6,6", "P(total 7 or 11 or double)", "14/36"),
        ("dice: 6, 6", "P((double or total 7) and first even)", "1/6"),
        ("dice: 6, 6", "P(total 13)", "0"),
        ("dice: 6, 6", "P(difference ≥ 4)", "1/6"),
        ("dice: 6, 6, 6", "P(no more than 2 sixes)", "215/216"),
        ("dice: 6, 6", "ways(larger 5)", "9"),
        ("die: 6", "P(even and over 3)", "1/3"),
        ("die: 1, 1, 2, 5; roll 2", "mean total", "9/2"),
        ("coins: 3", "P(exactly 2 heads)", "3/8"),
        ("coins: 3", "P(HHT)", "1/8"),
        (
            "coins: 20; heads 0.3",
            "P(exactly 6 heads)",
            Fraction(comb(20, 6) * 3**6 * 7**14, 10**20),
        ),
        ("coins: 1; dice: 6", "P(heads or 6)", "7/12"),
        ("spinner: red 1/2, blue 30%, green; spin 2", "P(red then green)", "1/10"),
        ("spinner: red 120°, blue", "expect red in 60", "20"),
        ("spinner: red, red, blue", "P(not red)", "1/3"),
        ("cards", "P(king or heart)", "4/13"),
        ("cards: take 2", "P(at least one heart)", "15/34"),
        ("cards: take 2", "P(same suit)", "4/17"),
        (BUS, "P(late)", "7/40"),
        (BUS, "P(wet given late)", "4/7"),
        ("tree: hit 0.3, miss; 3 times", "P(at least one hit)", "0.657"),
        ("tree: pass 0.6, fail; if pass: stop; if fail: pass 0.7, fail", "P(no pass)", "0.12"),
        (
            "tree: up 1/2, down; then: in 1/3, out; if in: hot 1/4, cold; if out: stop",
            "P(hot)",
            "1/12",
        ),
        (LANGUAGES, "P(French and Spanish)", "1/5"),
        (LANGUAGES, "P(French | Spanish′)", "8/11"),
        (LANGUAGES, "ways(French only)", "16"),
        ("venn: 50 homes; 19 cat; 22 dog; 7 both", "P(neither)", "8/25"),
        ("venn: P(A) = 0.3; P(A ∪ B) = 0.65; independent", "P(B)", "1/2"),
        ("venn: P(A) = 0.3; P(B) = 0.5; mutually exclusive", "P(neither)", "1/5"),
        ("venn: P(A) = 1/2; P(B given A) = 1/3; P(B) = 1/4", "P(A given B)", "2/3"),
        (TRAVEL, "P(walk given boy)", "2/7"),
        (
            "table: girl, boy by walk, bus, car; girl: 1, 2, 3; boy: 4, 5, 6",
            "P(girl or bus)",
            "11/21",
        ),
        (STALL, "expected prize", "7/4"),
        (STALL, "expected gain in 100", "-25"),
        ("coins: 3; win £2 for each head", "fair cost", "3"),
        ("die: 6; win £6 if 6; lose £1 otherwise", "expected gain", "1/6"),
        ("letters: BANANA", "orders", "60"),
        ("group: 5 girls, 4 boys; take 3", "choices", "84"),
        ("group: 9 runners; take 3", "orders", "504"),
        ("group: 5 girls, 4 boys; take 3", "P(exactly 2 girls)", "10/21"),
        ("bag: 6 orange, (n - 6) yellow; take 2", "find n if P(both orange) = 1/3", "10"),
        ("die: 6; cost £2; win x if 6", "find x if fair", "12"),
        (BUS.replace("1/4", "p"), "find p if P(late) = 1/5", "1/3"),
    ],
)
def test_a_line_gives_its_answer_with_working_and_hints(situation, ask, answer):
    (question,) = asked(situation, ask)
    assert question.answer == Fraction(answer)
    assert judge(question, question.key).correct
    assert question.hints and not question.solution.startswith("**Answer")


def test_several_asks_are_parts_with_one_story_and_one_set_of_numbers():
    parts = read(
        {
            "id": "socks",
            "situation": "bag: {r} red, {b} blue socks; take 2",
            "numbers": "r = 3 to 7; b = 3 to 6",
            "ask": "tree; P(both blue); P(first red given second blue)",
        }
    )
    assert [(each.id, each.kind) for each in parts] == [
        ("socks-a", "fill"),
        ("socks-b", "chance"),
        ("socks-c", "chance"),
    ]
    for name in ("Ana", "Ben", "Cy"):
        tree, both, first = (linked.deal(part, "", name) for part in parts)
        red, blue = (int(word) for word in tree.text.split() if word.isdigit())
        assert tree.text.startswith(f"A bag holds {red} red and {blue} blue socks. Two are taken")
        assert both.text == "**(b)** Find the probability that both socks are blue."
        assert both.answer == Fraction(blue * (blue - 1), (red + blue) * (red + blue - 1))
        assert first.answer == Fraction(red, red + blue - 1)
        assert "first sock goes back" in judge(both, f"({blue}/{red + blue})^2").message


def test_random_events_agree_with_counting_by_hand():
    luck = Random(1)
    bounds = {"at least": int.__ge__, "at most": int.__le__, "exactly": int.__eq__}
    for _ in range(40):
        sizes = {colour: luck.randint(1, 3) for colour in ("red", "blue", "green")}
        take, back, (word, holds) = (
            luck.randint(2, 3),
            luck.random() < 0.5,
            luck.choice([*bounds.items()]),
        )
        count, colour, first = luck.randint(1, take), *luck.choices([*sizes], k=2)
        things = [colour for colour, size in sizes.items() for _ in range(size)]
        ways = [*(product(things, repeat=take) if back else permutations(things, take))]
        ways = [way for way in ways if way[0] == first]
        held = ", ".join(f"{size} {colour}" for colour, size in sizes.items())
        line = f"bag: {held}; take {take}{'; put back' * back}"
        (question,) = asked(line, f"P({word} {count} {colour} given first {first})")
        assert question.answer == Fraction(
            sum(holds(w.count(colour), count) for w in ways), len(ways)
        )


def test_any_facts_that_fix_a_venn_diagram_give_the_same_one():
    facts = {
        "40 people": (1, 1, 1, 1), "24 A": (1, 1, 0, 0), "18 B": (0, 1, 1, 0),
        "6 neither": (0, 0, 0, 1), "8 both": (0, 1, 0, 0), "16 A only": (1, 0, 0, 0),
        "34 A or B": (1, 1, 1, 0), "26 exactly one": (1, 0, 1, 0), "22 not B": (1, 0, 0, 1),
    }  # fmt: skip
    luck, seen = Random(2), set()
    for _ in range(40):
        chosen = ["34 A or B", *luck.sample([fact for fact in facts if fact != "34 A or B"], 3)]
        is_fixed = bool(determinant([facts[fact] for fact in chosen]))
        seen.add(is_fixed)
        if is_fixed:
            assert asked(f"venn: {'; '.join(chosen)}", "P(B only)")[0].answer == Fraction(1, 4)
        else:
            with pytest.raises(ValueError, match="too few facts"):
                asked(f"venn: {'; '.join(chosen)}", "P(B only)")
    assert seen == {True, False}


def determinant(rows):
    minors = ([row[:at] + row[at + 1 :] for row in rows[1:]] for at in range(len(rows)))
    return (
        sum((-1) ** at * rows[0][at] * determinant(m) for at, m in enumerate(minors)) if rows else 1
    )


@pytest.mark.parametrize(
    ("situation", "ask", "key"),
    [
        ("coins: 2", "list", "HH, HT, TH, TT"),
        ("dice: 4, 4", "grid; P(total 3)", "row 1: column 2; row 2: column 1"),
        (LANGUAGES, "venn", "a = 16; b = 8; c = 10; d = 6"),
        (TRAVEL, "table", "a = 20; b = 8; c = 28; d = 20; e = 40"),
        (BUS, "tree for 200", "a = 50; b = 150; c = 20; d = 30; e = 15; f = 135"),
        (
            "dice: 6, 6",
            "tree; P(no 6)",
            "a = 1/6; b = 5/6; c = 1/6; d = 5/6; e = 1/6; f = 5/6; g = 1/36",
        ),
    ],
)
def test_things_to_fill_in_come_from_the_same_line(situation, ask, key):
    assert asked(situation, ask)[0].key.startswith(key)


@pytest.mark.parametrize(
    ("situation", "ask", "said"),
    [
        ("bag: 3 red; tke 2", "P(red)", r'\(situation\): I do not know "tke 2".* is "take 2"'),
        ("bag: 3 red, 2 blue, take 2", "P(red)", 'Put ; before "take 2"'),
        ("bag: r red, 2 blue", "P(blue)", "write {r} red"),
        ("A bag has 4 red balls.", "P(red)", 'whole sentences. Say what is used, as in "bag:'),
        (SOCKS, "How likely is Mina to be lucky?", r'in a few words, as in "P\(both red\)"'),
        ("bga: 3 red", "P(red)", 'nearest that I know is "bag:"'),
        (SOCKS, "P(both bleu)", r'\(ask\): I do not know "both bleu".* is "both blue"'),
        ("dice: 6, 6", "P(totl at least 8)", '"total at least 8"'),
        ("dice: 6, 6", "tre", 'is "tree"'),
        (SOCKS, "P(red)", "does not say which one"),
        (SOCKS, "P(red and blue)", "if the order matters"),
        (SOCKS, "P(both red or blue)", "two meanings"),
        ("dice: 6, 6", "P(double or total 7 and first 3)", "Add brackets"),
        ("dice: 2", "P(2)", "sides of each die"),
        ("dice: 6, 6", "P(double given total 13)", "cannot happen"),
        ("tree: wet 1/4, dry; if wet: late 2/5, on time", "P(late)", 'what follows "dry"'),
        ("spinner: red 0.5, blue 0.4", "P(red)", "add up to 9/10"),
        ("venn: 40 people; 24 French; 18 Spanish", "venn", "too few facts.*Give 1 more"),
        (LANGUAGES + "; 15 French only; 3 both", "venn", "clash"),
        (
            LANGUAGES + "; 20 not French",
            "venn",
            'clash: "40 people", "24 French" and "20 not French"',
        ),
        (LANGUAGES.replace("18", "8"), "venn", '"French and Spanish" come to -2'),
        (LANGUAGES.replace("neither", "Frnch only"), "venn", 'Is "Frnch" meant to be "French"'),
        ("die: 6; win £1 if even; win £2 if 6", "expected gain", "two prizes"),
        ("bag: n red, 4 blue; take 2", "find n if P(one of each) = 4/7", "could be 3 or 4"),
        ("dice: 100, 100, 100", "P(first 1)", "too many ways"),
        ("bag: 3 <b>red</b>", "P(red)", "cannot be a name"),
        ("coins: 3", "", r"\(ask\): this is empty"),
    ],
)
def test_what_cannot_be_read_is_named(situation, ask, said):
    with pytest.raises(ValueError, match=said):
        asked(situation, ask)


def test_other_columns_add_to_or_replace_what_is_worked_out():
    own = {
        "mistake 1": "1/7",
        "reply 1": "Mine.",
        "hint 1": "Look.",
        "marks": "3",
        "accuracy": "2 sf",
    }
    (question,) = asked(SOCKS, "P(both blue)", question="Mia has 3 red and 2 blue socks.", **own)
    assert question.text.startswith("Mia has 3 red and 2 blue socks.\n\nFind the probability")
    assert "2 significant figures" in question.text
    assert (question.hints, question.exercise.points) == (["Look."], 3)
    assert "Mine." in judge(question, "1/7").message and judge(question, "4/25").mistake
    assert asked(SOCKS, "P(both blue)", question="Two blue?")[0].text == "Two blue?"
    assert asked(SOCKS, "P(both blue)", answer="1/9")[0].answer == Fraction(1, 9)


def test_a_dealt_number_can_be_hidden_behind_its_chance():
    (question,) = asked("bag: {r} red, 4 blue", "find r from P(red)", numbers="r = 2 to 5")
    for each in dealing.variants(question.exercise).values():
        assert "r red" in each.text and f"is {each.answer / (each.answer + 4)}." in each.text


@pytest.mark.parametrize(
    ("situation", "ask", "earlier", "follows"),
    [
        (BUS, "P(late); P(wet given late)", ["1/4"], "2/5"),
        (BUS, "P(late); P(on time)", ["1/4"], "3/4"),
        (BUS, "P(late); expect late in 200", ["1/4"], "50"),
        (BUS, "P(wet and late); P(late)", ["1/5"], "11/40"),
        (BUS, "tree; P(late)", ["g = 1/5; i = 3/40"], "11/40"),
        (SOCKS, "tree; P(both blue)", ["b = 2/5; f = 2/5"], "4/25"),
        ("dice: 6, 6", "tree; P(no 6)", ["j = 24/36"], "2/3"),
        (LANGUAGES, "venn; P(French and Spanish)", ["a = 14; b = 10; c = 8; d = 6"], "1/4"),
        (TRAVEL, "table; P(walk given boy)", ["b = 10; c = 30"], "1/3"),
        ("coins: 3", "list; P(exactly 2 heads)", ["HHH HHT HTH HTT TTH THT TTT"], "2/7"),
        ("dice: 4, 4", "grid; P(total 3)", ["row 1: column 2"], "1/16"),
        (STALL, "expected prize; expected gain", ["£3"], "£1"),
        ("bag: n red, 4 blue; take 2", "find n if P(both red) = 1/3; P(both blue)", ["5"], "1/6"),
    ],
)
def test_a_slip_is_followed_into_the_next_part(situation, ask, earlier, follows):
    *before, last = asked(situation, ask)
    assert judge(last, follows).status == "wrong"
    assert linked.follow_through(last, follows, [*zip(before, earlier, strict=True)])
    assert not linked.follow_through(last, "0.987", [*zip(before, earlier, strict=True)])
    assert not linked.follow_through(last, follows, [(each, each.key) for each in before])


FIRST = {
    "id": "bag-a",
    "kind": "chance",
    "question": "{r} red and {b} blue. P(red)?",
    "answer": "r/(r+b)",
    "numbers": "r = 2 to 9; b = 2 to 9",
}


@pytest.mark.parametrize(
    ("numbers", "formula", "follows"),
    [
        ("", "a * a", "1/49"),
        ("", "(r/(r+b))^2", "1/49"),
        (FIRST["numbers"], "b/(r+b)", "6/7"),
        ("n = 70", "n * r/(r+b) / 100", "1/10"),
    ],
)
def test_rows_with_formulas_are_parts_too(numbers, formula, follows):
    second = FIRST | {"id": "bag-b", "question": "And now?", "answer": formula, "numbers": numbers}
    a, b = (linked.deal(part, "", "Ana") for part in read(FIRST, second))
    assert a.dealt == b.dealt
    assert linked.follow_through(b, follows, [(a, "1/7")])
    assert not linked.follow_through(b, follows, [(a, "1/11")])


def test_rows_that_only_look_like_parts_stay_apart():
    other = FIRST | {"id": "bag-b", "numbers": "r = 10 to 19; b = 2 to 9"}
    assert [each.part_of for each in read(FIRST, other)] == ["", ""]


def test_a_question_that_hides_a_number_is_refused_but_can_still_be_marked(tmp_path):
    rows = [FIRST | {"id": "first"}, FIRST | {"id": "second", "question": "With {r} red?"}]
    (tmp_path / "q.csv").write_bytes(sheet(*rows))
    with pytest.raises(ValueError, match='"second" depends on "b", which the student is never'):
        Exercise.load(tmp_path / "q.csv")
    assert len(read(*rows)) == 2


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("nCr(n, k)", 120),
        ("10C3", 120),
        ("COMBIN(10,3)", 120),
        ("{n}C{k} + nCk", 240),
        ("nPr(n; k - 1)", 90),
        ("n!/(k!(n-k)!)", 120),
        ("2*FACT(k) + (k+1)!", 36),
        ("nCr(n, k) * (1/2)^n * 2^10", 120),
    ],
)
def test_a_formula_can_count_choices_and_orders(formula, value):
    row = {"kind": "count", "question": "{n}, {k}: {nCr(n, 2)}", "numbers": "n = 10; k = 3"}
    question = Question(read({"id": "q", "answer": formula} | row)[0])
    assert (question.answer, question.text) == (value, "10, 3: 45")


def test_a_key_can_be_read():
    loss = {"id": "loss", "kind": "money", "question": "Gain?", "answer": "-5/19"}
    long = loss | {"id": "long", "kind": "chance", "solution": "It is {answer}."}
    money, chance = map(Question, read(loss, long | {"answer": "20C6 * 0.3^6 * 0.7^14"}))
    assert money.key == "−£0.26 (exactly −5/19)" and judge(money, money.key).correct
    assert chance.solution.startswith("It is 0.1916.")


def test_the_explorer_writes_the_line_from_what_is_chosen_and_shows_everything():
    panel = Panel(explore.my_problem())
    for shown in ("A bag holds 3 red and 2 blue", "Answer:** 1/10", "4/25", "Hints"):
        assert shown in panel.text
    assert "4/25" in panel.set("Put back", True).text.partition("Answer:**")[2][:6]
    for kind in panel["Start from"].options[:-1]:
        assert "Answer and working" in panel.set("Start from", kind).text
        line = panel["Ask"].value
        for ask in panel["Also ask"].options[1::7]:
            assert "**(b)**" in panel.set("Also ask", ask).text, (kind, ask)
            panel.set("Ask", line)
    panel.set("Situation", "coins: 2").set("Ask", "P(no heads)")
    assert panel.set("Your answer", "0.25").text.startswith("Right")
    assert panel.set("Ask", "P(no heds)").text.startswith('Ask: I do not know "no heds"')


@pytest.mark.parametrize(
    ("ask", "key"),
    [
        ("one of each", "3/5"),
        ("at least 1 blue", "7/10"),
        ("red then blue", "3/10"),
        ("What is the probability of getting 2 blue?", "1/10"),
    ],
)
def test_an_event_by_itself_asks_for_its_chance(ask, key):
    assert Fraction(asked(SOCKS, ask)[0].key) == Fraction(key)


def test_the_example_ask_follows_a_new_bag_but_a_typed_one_stays():
    panel = Panel(explore.my_problem())
    assert "Answer:** 5/14" in panel.set("In the bag", "5 green and 3 yellow sweets").text
    panel.set("Ask", "P(no green)").set("In the bag", "2 red, 2 white")
    assert panel["Ask"].value == "P(no green)"


def test_rows_that_became_parts_keep_the_numbers_that_they_were_set_with():
    """The figures are those of the last release that dealt each row apart."""
    numbers = "r = 2 to 40; b = 2 to 40; g = 1 to 9"
    row = {"kind": "chance", "question": "{r}, {b}, {g}", "numbers": numbers}
    a, b = read(
        row | {"id": "x-a", "answer": "r/(r+b+g)"}, row | {"id": "x-b", "answer": "b/(r+b+g)"}
    )
    tags = [sha256(" ".join(dealing.pool(each)).encode()).hexdigest()[:8] for each in (a, b)]
    assert tags == ["c541d9ae", "f3ef26db"]
    assert Question(b, b.numbers[linked.ALONE]).key == "31/76"
    assert Question(a).text == Question(b).text
