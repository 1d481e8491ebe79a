"""Lesson 15: P(A | B) from tables, Venn diagrams and trees, a medical test and the three doors."""

from fractions import Fraction
from itertools import product
from typing import Any

from banana import Exercise, Mistake, bag, chance
from banana.course import skills
from banana.course.classics import second_red_given_first, two_events
from banana.course.l14_or_and_not._students import regions, shaded, written_table
from banana.course.l14_or_and_not.exercises import GROUPS, PARTS, TENTHS, has_every_region
from banana.course.l15_given_that import _doors
from banana.course.l15_given_that._rates import BUS, SCREENING
from banana.course.wording import called
from banana.games import Device
from banana.games.trees import Tree

IN_THE_PACK = {
    "aces": 4,
    "kings": 4,
    "red queens": 2,
    "spades": 13,
    "picture cards (J, Q, K)": 12,
    "aces or kings": 8,
    "red picture cards": 6,
    "number cards (2 to 10)": 36,
    "cards numbered 2 to 5": 16,
    "cards numbered 2 to 6": 20,
    "hearts numbered 2 to 10": 9,
}

BUS_STORY = (
    "It is wet on {wet} of school days. Zara's bus is late on {if_wet} of wet days, and on "
    "{if_dry} of dry days.\n\n"
)
BUS_NUMBERS = {
    "wet": Fraction(1, 4),
    "if_wet": Fraction(2, 5),
    "if_dry": Fraction(1, 10),
    "wet_late": lambda wet, if_wet: wet * if_wet,
}
BUS_DEAL = {
    "wet": [Fraction(1, 3), Fraction(1, 4), Fraction(1, 5), Fraction(2, 5), Fraction(3, 10)],
    "if_wet": [Fraction(1, 2), Fraction(2, 5), Fraction(3, 5), Fraction(3, 4), Fraction(2, 3)],
    "if_dry": [Fraction(1, 5), Fraction(1, 6), Fraction(1, 8), Fraction(1, 10)],
}

TEST_STORY = (
    "In Zara's town, {ill}% of people have an illness. A test is positive for {found}% of those "
    "who are ill, and for {flagged}% of those who are well.\n\n"
)
TEST_NUMBERS = {
    "ill": 2,
    "found": 90,
    "flagged": 10,
    "sick": lambda ill: 10 * ill,
    "well": lambda sick: 1000 - sick,
    "true": lambda sick, found: sick * found // 100,
    "false": lambda well, flagged: well * flagged // 100,
    "positive": lambda true, false: true + false,
}
TEST_DEAL = {"ill": [2, 4, 6, 8, 10], "found": [70, 75, 80, 85, 90, 95], "flagged": [5, 10, 15, 20]}

DOORS_DEAL = [{"doors": n, "opened": k} for n in range(4, 11) for k in range(1, n - 1)]
DOORS_NUMBERS = {
    "doors": 3,
    "opened": 1,
    "others": lambda doors: doors - 1,
    "shut": lambda doors, opened: doors - opened,
    "offered": lambda shut: shut - 1,
    "goats": lambda opened: "one other door" if opened == 1 else f"{opened} other doors",
    "switch": lambda offered: (
        "the other shut door" if offered == 1 else f"one of the {offered} other shut doors"
    ),
}


def screening(ill: int, found: int, flagged: int) -> Device:
    return SCREENING.device(*(Fraction(rate, 100) for rate in (ill, found, flagged)))


def people_tree(ill: int, found: int, flagged: int) -> Tree:
    return SCREENING.tree(screening(ill, found, flagged), 1000)


def ill_given_positive(ill: float, found: float, flagged: float) -> float:
    return ill * found / (ill * found + (1 - ill) * flagged)


def _late_paths(earlier: dict[str, Any]) -> list[tuple[Fraction, Fraction]]:
    """The wet and the dry path to "late" in a learner's tree: as written, and multiplied anew."""
    tree = earlier["given-fill-tree"]
    return [
        (tree["wet, late"], tree["dry, late"]),
        (tree["wet"] * tree["late | wet"], tree["dry"] * tree["late | dry"]),
    ]


def _ill_share(earlier: dict[str, Any]) -> Fraction:
    tree: dict[str, Fraction] = earlier["given-fill-people"]
    return tree["ill, positive"] / (tree["ill, positive"] + tree["well, positive"])


EXERCISES = [
    Exercise(
        "given-table",
        "chance",
        lambda total, a, b, both: (
            "The table shows how {total} students get to Zara's school.\n\n"
            + written_table(regions(total, a, b, both), ("Walks", "Rides"), ("Year 10", "Year 11"))
            + "\n\nOne is picked at random. Find P(walks | Year 10)."
        ),
        skill=skills.GIVEN,
        level="first step",
        numbers={"total": 60, "a": 27, "b": 25, "both": 10, **PARTS},
        deal=GROUPS,
        where=has_every_region,
        answer=lambda total, a, b, both: chance(
            "walks",
            two_events(total, a, b, both, ("walks", "rides"), ("Year 10", "Year 11")),
            given="Year 10",
        ),
        solution_picture=lambda total, a, b, both: shaded(regions(total, a, b, both), "A", "B"),
    ),
    Exercise(
        "given-venn",
        "chance",
        "Of {total} homes, {a} have a cat (event A), {b} have a dog (event B), and {both} of these "
        "have both. One is picked at random. Sketch a Venn diagram, and find P(A | B′).",
        skill=skills.GIVEN,
        numbers={
            **{"total": 50, "a": 19, "b": 22, "both": 7},
            **PARTS,
            "left": lambda total, b: total - b,
        },
        deal=GROUPS,
        where=has_every_region,
        answer=lambda total, a, b, both: chance("A", two_events(total, a, b, both), given="B′"),
        mistakes=[
            Mistake(
                "dash-ignored",
                lambda both, b: Fraction(both, b),
                "That is P(A | B). The clue B′ says that the home has **no** dog.",
            ),
            Mistake(
                "dash-on-all",
                lambda b_only, b: Fraction(b_only, b),
                "That is 1 − P(A | B), which is P(A′ | B). Here the dash is on the clue.",
            ),
            Mistake(
                "overlap",
                lambda both, total: Fraction(both, total),
                "That is P(A ∩ B). The clue leaves only the homes with **no** dog.",
            ),
            Mistake(
                "wrong-bottom",
                lambda a_only, b: Fraction(a_only, b),
                "Your top is right, but you divided by the homes that **have** a dog.",
            ),
        ],
        hints=[
            "B′ is everything outside the dog circle. How many homes is that?",
            "The clue leaves {left} homes. How many of *those* have a cat?",
        ],
        reason="{left} homes have no dog, and {a_only} of those have a cat.",
        solution="{total} − {b} = {left} homes have no dog. Of those, {a} − {both} = {a_only} have "
        "a cat.",
        solution_picture=lambda total, a, b, both: shaded(regions(total, a, b, both), "A", "B′"),
    ),
    Exercise(
        "given-two-aces",
        "chance",
        "Ravi deals two cards from a shuffled pack of 52, without replacement. Find the "
        "probability that both are {kind}. Give a fraction.",
        skill=skills.DRAWS,
        numbers={
            "kind": "aces",
            "n": lambda kind: IN_THE_PACK[kind],
        },
        deal={"kind": list(IN_THE_PACK)},
        answer=lambda kind, n: chance((kind, kind), bag({kind: n, "others": 52 - n}, draw=2)),
        mistakes=[
            Mistake(
                "two-orders",
                lambda answer: 2 * answer,
                "You doubled it for the two orders, but only one path has two {kind}.",
            ),
            Mistake(
                "named-cards",
                Fraction(1, 52 * 51),
                "That is for two named cards, in one order. Any of the {n} will do for the first.",
            ),
        ],
    ),
    Exercise(
        "given-fill-tree",
        "fill",
        BUS_STORY + "Complete the tree.",
        reason="Each fork adds up to 1, and each path is its branches multiplied.",
        skill=skills.TREES,
        level="first step",
        points=3,
        numbers=BUS_NUMBERS,
        deal=BUS_DEAL,
        part_of="given-bus",
        answer=lambda wet, if_wet, if_dry: (
            BUS.device(wet, if_wet, if_dry)
            .tree()
            .blank("dry", "late | wet", "on time | wet", "late | dry", "wet, late", "dry, late")
        ),
        mistakes=[
            Mistake(
                "other-fork",
                lambda if_dry: {"on time | wet": if_dry},
                "That rate is for dry days. On a wet day the bus is late or on time, and those "
                "two add up to 1.",
            ),
            Mistake(
                "across-forks",
                lambda if_wet: {"late | dry": 1 - if_wet} if 2 * if_wet != 1 else None,
                "The two “late” branches are on different forks, so they need not add up to 1. "
                "The question gives both.",
            ),
        ],
    ),
    Exercise(
        "given-late",
        "chance",
        BUS_STORY + "Find P(late).",
        skill=skills.TREES,
        numbers=BUS_NUMBERS,
        deal=BUS_DEAL,
        part_of="given-bus",
        carries=[lambda earlier: [wet + dry for wet, dry in _late_paths(earlier)]],
        answer=lambda wet, if_wet, if_dry: chance("late", BUS.device(wet, if_wet, if_dry)),
    ),
    Exercise(
        "given-wet",
        "chance",
        BUS_STORY + "Today her bus is late. Find P(wet | late).",
        skill=skills.GIVEN,
        numbers=BUS_NUMBERS,
        deal=BUS_DEAL,
        part_of="given-bus",
        carries=[
            lambda earlier: [wet / (wet + dry) for wet, dry in _late_paths(earlier)],
            lambda earlier: [wet / earlier["given-late"] for wet, _ in _late_paths(earlier)],
            lambda earlier, wet_late: wet_late / earlier["given-late"],
        ],
        answer=lambda wet, if_wet, if_dry: chance(
            "wet", BUS.device(wet, if_wet, if_dry), given="late"
        ),
    ),
    Exercise(
        "given-fill-people",
        "fill",
        TEST_STORY + "Complete the frequency tree for 1,000 people.",
        reason="Each percentage is taken of the people who reach that fork.",
        skill=skills.TREES,
        points=3,
        numbers=TEST_NUMBERS,
        deal=TEST_DEAL,
        part_of="given-test",
        answer=lambda ill, found, flagged: (
            screening(ill, found, flagged)
            .tree(1000)
            .blank("ill", "well", *map(", ".join, product(SCREENING.causes, SCREENING.effects)))
        ),
        mistakes=[
            Mistake(
                "percent-as-people",
                lambda ill, found, flagged: {
                    "ill": ill,
                    "ill, positive": found,
                    "well, positive": flagged,
                },
                "That is the percentage. Take that percentage of the people before the fork.",
            ),
            Mistake(
                "per-thousand",
                lambda ill: {"ill": 100 * ill} if ill < 10 else None,
                "That is ten times too many. {ill}% means {ill} in every 100 people.",
            ),
        ],
    ),
    Exercise(
        "given-ill",
        "chance",
        TEST_STORY + "Zara is picked at random, and tests positive. Find P(ill | positive).",
        skill=skills.GIVEN,
        numbers=TEST_NUMBERS,
        deal=TEST_DEAL,
        part_of="given-test",
        carries=[_ill_share],
        answer=lambda ill, found, flagged: chance(
            "ill", screening(ill, found, flagged), given="positive"
        ),
        mistakes=[
            Mistake(
                "subtracts-rates",
                lambda found, flagged: Fraction(found - flagged, 100),
                "You subtracted two percentages of different groups. Turn them into people first.",
            ),
            Mistake(
                "false-alarm-rate",
                lambda flagged: Fraction(flagged, 100),
                "That is P(positive | well). Start from everyone who tests positive.",
            ),
            Mistake(
                "subtracts-illness",
                lambda found, ill: Fraction(found - ill, 100),
                "{found}% is a share of the ill, and {ill}% of everyone. Count people instead.",
            ),
        ],
        hints=[
            "Imagine 1,000 people. How many test positive, ill and well together?",
            "{true} ill people and {false} well people test positive. What share are ill?",
        ],
        reason="Of every {positive} people who test positive, {true} are ill and {false} are well.",
        solution="Of 1,000 people, {sick} are ill, and {true} of them test positive. So do {false} "
        "of the {well} who are well. That is {true} ill out of {positive} positives, or "
        "{answer:percent}.",
        solution_picture=people_tree,
    ),
    Exercise(
        "given-explain",
        "written",
        "Ravi says: “About {most}% of professional basketball players are tall. My cousin is tall, "
        "so there is a {most}% chance that she plays professionally.” Explain his mistake.",
        skill=skills.GIVEN,
        numbers={"most": 95},
        deal={"most": range(88, 99)},
        answer="The {most}% is P(tall | player), but the claim is about P(player | tall). Both "
        "count the tall players, but the second divides by all tall people. There are far more of "
        "those than there are players, so it is tiny.",
        hints=[
            "Write both statements in the form P(... | ...).",
            "Sketch a Venn diagram. How big is each circle?",
        ],
        checklist=[
            "P(tall | player) has been swapped for P(player | tall).",
            "There are far more tall people than professional players.",
            "So the real chance is tiny.",
        ],
        reasons=[
            "Tall people far outnumber professional players",
            Mistake(
                "blames-the-exceptions",
                "Some professional players are not tall",
                "Suppose that every single player were tall. Would most tall people be players?",
            ),
            Mistake(
                "story-not-numbers",
                "Being tall has nothing to do with playing basketball",
                "It does make it likelier, so the events are not independent. But which two "
                "groups must you compare?",
            ),
            Mistake(
                "blames-the-numbers",
                "There are too few players to work out a percentage",
                "You could measure every player, and the percentage would be exact. What is it a "
                "percentage *of*?",
            ),
        ],
        reason="P(player | tall) divides the few tall players by all the tall people.",
        solution="A good answer names the two conditional probabilities, and says why they differ.",
    ),
    Exercise(
        "given-doors",
        "chance",
        "A car is behind one of {doors} doors, and goats are behind the rest. You pick a door. The "
        "host **knows** where the car is, and always opens {goats}, but never the car's. You "
        "switch to {switch}. What is the probability that you win the car?",
        skill=skills.GIVEN,
        numbers=DOORS_NUMBERS,
        deal=DOORS_DEAL,
        answer=lambda doors, others, offered: Fraction(others, doors * offered),
        mistakes=[
            Mistake(
                "equal-doors",
                lambda shut: Fraction(1, shut),
                "There are {shut} doors left, but they are not equally likely. The host had to "
                "avoid the car, and was never allowed to open yours.",
            ),
            Mistake(
                "sticks",
                lambda doors: Fraction(1, doors),
                "That is the chance that your first pick was right. What if it was wrong?",
            ),
            Mistake(
                "all-the-others",
                lambda doors, others, offered: Fraction(others, doors) if offered > 1 else None,
                "That is the chance that your first pick was wrong. You must still choose among "
                "{offered} doors.",
            ),
        ],
        hints=[
            "How often is your first pick wrong?",
            "Suppose that it is wrong. Once the host has finished, where can the car be?",
        ],
        reason="Your first pick is usually wrong, and the host then steers you towards the car.",
        solution=lambda offered: (
            "Your first pick is wrong with probability {others}/{doors}. Given that, the car is "
            + (
                "behind the only other shut door, so switching wins."
                if offered == 1
                else "behind one of the {offered} other shut doors: {others}/{doors} × 1/{offered}."
            )
        ),
        solution_picture=lambda doors: _doors.tree(knows=True) if doors == 3 else None,
    ),
    Exercise(
        "given-doors-guess",
        "chance",
        "A car is behind one of {doors} doors. You pick a door. The host does **not** know where "
        "the car is, and opens {goats} at random. Given that no car is shown, what is the "
        "probability that switching to {switch} wins?",
        skill=skills.GIVEN,
        level="stretch",
        numbers=DOORS_NUMBERS,
        deal=DOORS_DEAL,
        answer=lambda shut: Fraction(1, shut),
        mistakes=[
            Mistake(
                "host-knows",
                lambda doors, others, offered: Fraction(others, doors * offered),
                lambda doors: (
                    f"That is for a host who knows{', and is also P(no car shown)' * (doors == 3)}"
                    ". This host sometimes shows the car: rule out those paths, and compare what "
                    "is left."
                ),
            ),
            Mistake(
                "clue-only",
                lambda doors, shut: Fraction(shut, doors) if doors > 3 else None,
                "That is P(no car shown), the bottom of your fraction. What goes on top?",
            ),
            Mistake(
                "whole-group",
                lambda doors: Fraction(1, doors),
                "That counts every round, even those where the car is shown. Divide by the "
                "probability of the clue.",
            ),
        ],
        hints=[
            "Sketch the tree: where the car is, then what the host opens. Cross out the paths "
            "that show the car.",
            "No car is shown with probability {shut}/{doors}. In what share of *all* rounds is "
            "the car behind the door that you switch to?",
        ],
        reason="A host who guesses favours no door, so the {shut} shut ones stay equally likely.",
        solution="The car is behind the door that you switch to in 1/{doors} of all rounds. No car "
        "is shown in {shut}/{doors} of them. So the probability is 1/{doors} ÷ {shut}/{doors}.",
        solution_picture=lambda doors: _doors.tree(knows=False) if doors == 3 else None,
    ),
    Exercise(
        "given-code-test",
        "function",
        "Write `ill_given_positive(ill, found, flagged)`. Its arguments are P(ill), "
        "P(positive | ill) and P(positive | well). It returns P(ill | positive). So "
        "`ill_given_positive(0.5, 0.6, 0.2)` is `0.75`.",
        skill=skills.GIVEN,
        starter="""
        def ill_given_positive(ill, found, flagged):
            # Replace the dots with your code.
            ...
        """,
        key="""
        def ill_given_positive(ill, found, flagged):
            true_alarm = ill * found
            false_alarm = (1 - ill) * flagged
            return true_alarm / (true_alarm + false_alarm)
        """,
        inputs=list(product([0.2, 0.5, 0.02, 0.001], [0.6, 0.9, 1.0], [0.2, 0.05, 0.0])),
        answer=ill_given_positive,
        mistakes=[
            Mistake(
                "whole-group",
                lambda ill, found, flagged: ill * found,
                "That is P(ill and positive). Divide it by P(positive).",
            ),
            Mistake(
                "rates-only",
                lambda ill, found, flagged: found / (found + flagged),
                "Your function never uses `ill`. Multiply along each path first.",
            ),
            Mistake(
                "all-well",
                lambda ill, found, flagged: ill * found / (ill * found + flagged),
                "Only well people can be wrongly flagged, and their share is `1 - ill`.",
            ),
            Mistake(
                "clue-only",
                lambda ill, found, flagged: ill * found + (1 - ill) * flagged,
                "That is P(positive), the bottom of the fraction.",
            ),
        ],
        hints=[
            "Two paths end in a positive test. Work out each one.",
            "One is `ill * found`. Divide it by the total of the two.",
        ],
        reason="It is the ill path's share of the two paths that end in a positive test.",
        solution="Multiply along both positive paths, then take the ill path's share.",
    ),
    Exercise(
        "given-formula",
        "chance",
        "P(A) = {p:decimal}, P(B) = {q:decimal} and P(A ∩ B) = {both:decimal}. Find P(A | B).",
        skill=skills.GIVEN,
        bank=True,
        numbers={"p": Fraction(1, 2), "q": Fraction(2, 5), "both": Fraction(3, 10)},
        deal={"p": TENTHS, "q": TENTHS, "both": [Fraction(n, 20) for n in range(1, 10)]},
        where=lambda p, q, both: p + q - 1 < both < min(p, q),
        answer=lambda p, q, both: chance("A", two_events(1, p, q, both), given="B"),
        mistakes=[
            Mistake(
                "as-independent",
                lambda p, q: p * q,
                "That is P(A) × P(B). You are given the overlap: what share of B is it?",
            ),
        ],
        hints=["Given B, only B is left. What share of it is in A?", "Divide P(A ∩ B) by P(B)."],
        reason="It is the overlap's share of B.",
        solution="P(A | B) = P(A ∩ B) ÷ P(B) = {both:decimal} ÷ {q:decimal} = {answer}.",
    ),
    Exercise(
        "given-second-draw",
        "chance",
        "A bag holds {red} red and {blue} blue counters. Two are taken without replacement. Find "
        "P(second is red | first is red).",
        skill=skills.DRAWS,
        level="first step",
        bank=True,
        numbers={
            "red": 5,
            "blue": 3,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=second_red_given_first,
    ),
    Exercise(
        "given-at-least-one",
        "chance",
        "A bag holds {red} red and {blue} blue counters. Two are taken without replacement. Given "
        "that at least one is red, find the probability that both are.",
        skill=skills.DRAWS,
        level="stretch",
        bank=True,
        numbers={
            "red": 4,
            "blue": 5,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=lambda red, blue: chance(
            ("red", "red"),
            bag({"red": red, "blue": blue}, draw=2),
            given=called("at least one red", lambda a, b: "red" in (a, b)),
        ),
    ),
]
