"""Lesson 15: P(A | B) from tables, Venn diagrams and trees, a medical test and the three doors."""

from fractions import Fraction
from itertools import product
from typing import Any

from banana import Exercise, Mistake, bag, chance
from banana.course.l14_or_and_not._students import regions, shaded, written_table
from banana.course.l14_or_and_not.exercises import GROUPS, PARTS, TENTHS, has_every_region
from banana.course.l15_given_that import _doors
from banana.course.l15_given_that._rates import BUS, SCREENING
from banana.games import Device
from banana.games.trees import Tree

GIVEN, REVERSE = "Find a conditional probability", "Reverse a conditional probability"
RATES, NOT_REPLACED = "Use a tree from given rates", "Draw without putting back"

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
    "{if_dry} of dry days. "
)
BUS_NUMBERS = {
    "wet": Fraction(1, 4),
    "if_wet": Fraction(2, 5),
    "if_dry": Fraction(1, 10),
    "dry": lambda wet: 1 - wet,
    "wet_late": lambda wet, if_wet: wet * if_wet,
    "dry_late": lambda dry, if_dry: dry * if_dry,
    "late": lambda wet_late, dry_late: wet_late + dry_late,
}
BUS_DEAL = {
    "wet": [Fraction(1, 3), Fraction(1, 4), Fraction(1, 5), Fraction(2, 5), Fraction(3, 10)],
    "if_wet": [Fraction(1, 2), Fraction(2, 5), Fraction(3, 5), Fraction(3, 4), Fraction(2, 3)],
    "if_dry": [Fraction(1, 5), Fraction(1, 6), Fraction(1, 8), Fraction(1, 10)],
}

TEST_STORY = (
    "In a town, {ill}% of people have an illness. A test is positive for {found}% of those who "
    "are ill, and for {flagged}% of those who are well. "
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


def bus_tree(wet: Fraction, if_wet: Fraction, if_dry: Fraction) -> Tree:
    return BUS.tree(BUS.device(wet, if_wet, if_dry))


def screening(ill: int, found: int, flagged: int) -> Device:
    return SCREENING.device(*(Fraction(rate, 100) for rate in (ill, found, flagged)))


def people_tree(ill: int, found: int, flagged: int) -> Tree:
    return SCREENING.tree(screening(ill, found, flagged), 1000)


def two_draws(name: str, wanted: int, others: int) -> Tree:
    tree: Tree = chance((name, name), bag({name: wanted, "other": others}, draw=2)).tree()
    return tree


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
            "The table shows how {total} students get to school.\n\n"
            + written_table(regions(total, a, b, both), ("Walks", "Rides"), ("Year 10", "Year 11"))
            + "\n\nOne is picked at random. Find P(walks | Year 10)."
        ),
        skill=GIVEN,
        level="first step",
        numbers={"total": 60, "a": 27, "b": 25, "both": 10, **PARTS},
        deal=GROUPS,
        where=has_every_region,
        answer=lambda both, b: Fraction(both, b),
        mistakes=[
            Mistake(
                "whole-group",
                lambda both, total: Fraction(both, total),
                "That is P(walks and Year 10). You know that the student is in Year 10, so not "
                "all {total} are still possible.",
            ),
            Mistake(
                "reversed",
                lambda both, a: Fraction(both, a),
                "That is P(Year 10 | walks). What you are given comes *after* the bar.",
            ),
            Mistake(
                "ignores-clue",
                lambda a, total: Fraction(a, total),
                "That is P(walks), with no clue. Look only at Year 10.",
            ),
            Mistake(
                "clue-only",
                lambda b, total: Fraction(b, total),
                "That is P(Year 10), which you know has happened. How many of them walk?",
            ),
            Mistake(
                "divides-totals",
                lambda a, b: Fraction(a, b),
                "You counted the walkers in both years. Only those in Year 10 are left.",
            ),
            Mistake(
                "odds",
                lambda both, b_only: Fraction(both, b_only),
                "You compared walkers with riders. Compare them with all of Year 10.",
            ),
            Mistake(
                "complement",
                lambda answer: 1 - answer,
                "That is P(rides | Year 10). You have the right column, but the wrong row.",
            ),
            Mistake(
                "other-column",
                lambda a_only, total, b: Fraction(a_only, total - b),
                "That is P(walks | Year 11). Use the other column.",
                added=True,
            ),
        ],
        hints=[
            "Cover up everyone who is not in Year 10.",
            "That leaves {b} students. How many of them walk?",
        ],
        reason="The clue leaves the {b} in Year 10, and {both} of them walk.",
        solution="Let A be “walks” and B be “Year 10”. Given B, only {b} students are left. Of "
        "those, {both} walk.",
        solution_picture=lambda total, a, b, both: shaded(regions(total, a, b, both), "A", "B"),
    ),
    Exercise(
        "given-venn",
        "chance",
        "Of {total} homes, {a} have a cat (event A), {b} have a dog (event B), and {both} of these "
        "have both. One is picked at random. Sketch a Venn diagram, and find P(A | B′).",
        skill=GIVEN,
        numbers={
            **{"total": 50, "a": 19, "b": 22, "both": 7},
            **PARTS,
            "left": lambda total, b: total - b,
        },
        deal=GROUPS,
        where=has_every_region,
        answer=lambda a_only, left: Fraction(a_only, left),
        mistakes=[
            Mistake(
                "dash-ignored",
                lambda both, b: Fraction(both, b),
                "That is P(A | B). The clue B′ says that the home has **no** dog.",
            ),
            Mistake(
                "whole-group",
                lambda a_only, total: Fraction(a_only, total),
                "That is P(A ∩ B′). Divide by the homes that the clue leaves, not by all {total}.",
            ),
            Mistake(
                "reversed",
                lambda a_only, a: Fraction(a_only, a),
                "That is P(B′ | A). What you are given comes *after* the bar.",
            ),
            Mistake(
                "whole-circle",
                lambda a, left: Fraction(a, left),
                "You counted every home with a cat. The clue rules out those with a dog as well.",
            ),
            Mistake(
                "ignores-clue",
                lambda a, total: Fraction(a, total),
                "That is P(A), with no clue. First rule out the homes with a dog.",
            ),
            Mistake(
                "odds",
                lambda a_only, neither: Fraction(a_only, neither),
                "You divided by the homes with neither pet. Those with only a cat have no dog too.",
            ),
            Mistake(
                "dash-on-all",
                lambda b_only, b: Fraction(b_only, b),
                "That is 1 − P(A | B), which is P(A′ | B). Here the dash is on the clue.",
            ),
            Mistake(
                "clue-only",
                lambda left, total: Fraction(left, total),
                "That is P(B′), which you know has happened. How many of those have a cat?",
                added=True,
            ),
            Mistake(
                "overlap",
                lambda both, total: Fraction(both, total),
                "That is P(A ∩ B). The clue leaves only the homes with **no** dog.",
                added=True,
            ),
            Mistake(
                "wrong-bottom",
                lambda a_only, b: Fraction(a_only, b),
                "Your top is right, but you divided by the homes that **have** a dog.",
                added=True,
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
        "Two cards are dealt from a shuffled pack of 52, without replacement. Find the probability "
        "that both are {kind}. Give a fraction.",
        skill=NOT_REPLACED,
        numbers={"kind": "aces", "n": lambda kind: IN_THE_PACK[kind], "left": lambda n: n - 1},
        deal={"kind": list(IN_THE_PACK)},
        answer=lambda n, left: Fraction(n, 52) * Fraction(left, 51),
        mistakes=[
            Mistake(
                "put-back",
                lambda n: Fraction(n, 52) ** 2,
                "That is the answer *with* replacement. Given the first card, what is left?",
            ),
            Mistake(
                "same-total",
                lambda n, left: Fraction(n * left, 52 * 52),
                "You took one from the {kind}. The whole pack has one card fewer, too.",
            ),
            Mistake(
                "same-top",
                lambda n: Fraction(n * n, 52 * 51),
                "You took one from the pack. That card was one of the {kind}.",
            ),
            Mistake(
                "second-only",
                lambda left: Fraction(left, 51),
                "That is the second card, given the first. Multiply by the chance of getting "
                "that far.",
            ),
            Mistake(
                "first-only",
                lambda n: Fraction(n, 52),
                "That is the first card alone. The second must fit as well.",
            ),
            Mistake(
                "adds",
                lambda n, left: Fraction(n, 52) + Fraction(left, 51),
                "You added along the path. Both cards must fit, so multiply.",
            ),
            Mistake(
                "adds-tops-and-bottoms",
                lambda n, left: Fraction(n + left, 103),
                "You added the tops and the bottoms. Multiply them.",
            ),
            Mistake(
                "two-orders",
                lambda answer: 2 * answer,
                "You doubled it for the two orders, but only one path has two {kind}.",
            ),
            Mistake(
                "adds-put-back",
                lambda n: Fraction(2 * n, 52),
                "You added the first card's chance twice. Both cards must fit, so multiply "
                "along the path.",
                added=True,
            ),
            Mistake(
                "named-cards",
                Fraction(1, 52 * 51),
                "That is for two named cards, in one order. Any of the {n} will do for the first.",
                added=True,
            ),
        ],
        hints=[
            "Suppose that the first card fits. What is left in the pack?",
            "The first branch is {n}/52. On the second, both numbers are one less.",
        ],
        reason="P(first) × P(second | first) = {n}/52 × {left}/51.",
        solution="The first fits with probability {n}/52. Given that, {left} of the 51 cards left "
        "will fit. So {n}/52 × {left}/51 = {answer}.",
        solution_picture=lambda n: two_draws("fits", n, 52 - n),
    ),
    Exercise(
        "given-fill-tree",
        "fill",
        BUS_STORY + "Complete the tree.",
        skill="Fill in a probability tree",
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
                "path-on-branch",
                lambda wet_late, dry_late: {"late | wet": wet_late, "late | dry": dry_late},
                "That is a whole path. A second branch shows the chance *given* the first.",
            ),
            Mistake(
                "rates-swapped",
                lambda if_wet, if_dry: {"late | wet": if_dry, "late | dry": if_wet},
                "That rate is for the other kind of day. Follow the branch back to its weather.",
            ),
            Mistake(
                "equal-branches",
                {"dry": Fraction(1, 2)},
                "Wet and dry are not equally likely. Their branches add up to 1.",
            ),
            Mistake(
                "other-fork",
                lambda if_dry: {"on time | wet": if_dry},
                "That rate is for dry days. On a wet day the bus is late or on time, and those "
                "two add up to 1.",
                added=True,
            ),
            Mistake(
                "across-forks",
                lambda if_wet: {"late | dry": 1 - if_wet} if 2 * if_wet != 1 else None,
                "The two “late” branches are on different forks, so they need not add up to 1. "
                "The question gives both.",
                added=True,
            ),
        ],
        hints=[
            "The two branches of every fork add up to 1.",
            "“Late on {if_wet} of wet days” goes on the branch from wet to late. For the end of a "
            "path, multiply along it.",
        ],
        reason="Each fork adds up to 1, and each path is its branches multiplied.",
        solution="Dry is 1 − {wet} = {dry}. The two rates go on the second branches. Then "
        "{wet} × {if_wet} = {wet_late}, and {dry} × {if_dry} = {dry_late}.",
    ),
    Exercise(
        "given-late",
        "chance",
        BUS_STORY + "Find P(late).",
        skill=RATES,
        numbers=BUS_NUMBERS,
        deal=BUS_DEAL,
        part_of="given-bus",
        carries=[lambda earlier: [wet + dry for wet, dry in _late_paths(earlier)]],
        answer=lambda late: late,
        mistakes=[
            Mistake(
                "adds-rates",
                lambda if_wet, if_dry: if_wet + if_dry,
                "You added two branches from different forks. Multiply along each path first.",
            ),
            Mistake(
                "one-path",
                lambda wet_late: wet_late,
                "That is one path: wet and late. The bus can be late on a dry day too.",
            ),
            Mistake(
                "other-path",
                lambda dry_late: dry_late,
                "That is one path: dry and late. The bus can be late on a wet day too.",
            ),
            Mistake(
                "averages-rates",
                lambda if_wet, if_dry: (if_wet + if_dry) / 2,
                "You averaged the two rates, but wet and dry days are not equally common.",
            ),
            Mistake(
                "all-dry",
                lambda wet_late, if_dry: wet_late + if_dry,
                "You took {if_dry} of all days. Take it of the dry days only.",
            ),
            Mistake(
                "adds-tops-and-bottoms",
                lambda wet_late, dry_late: Fraction(
                    wet_late.numerator + dry_late.numerator,
                    wet_late.denominator + dry_late.denominator,
                ),
                "You have the right paths, but added their tops and their bottoms. Give them the "
                "same bottom first.",
            ),
            Mistake(
                "multiplies-paths",
                lambda wet_late, dry_late: wet_late * dry_late,
                "You multiplied the two paths. They are mutually exclusive, so add them.",
            ),
            Mistake(
                "complement", lambda late: 1 - late, "That is P(on time). Use the other paths."
            ),
            Mistake(
                "adds",
                lambda wet, if_wet: wet + if_wet,
                "You added along a path. Multiply along it, then add the paths.",
                added=True,
            ),
            Mistake(
                "multiplies-rates",
                lambda if_wet, if_dry: if_wet * if_dry,
                "You multiplied two branches from different forks. No day is both wet and dry.",
                added=True,
            ),
        ],
        hints=[
            "Which paths of the tree end in “late”?",
            "One is {wet} × {if_wet}. Find the other, and add them.",
        ],
        reason="Two paths end in “late”, and paths may be added: {wet_late} + {dry_late}.",
        solution="Wet and late is {wet} × {if_wet} = {wet_late}. Dry and late is {dry} × {if_dry} "
        "= {dry_late}. Adding the paths gives {answer}.",
        solution_picture=bus_tree,
    ),
    Exercise(
        "given-wet",
        "chance",
        BUS_STORY + "Today the bus is late. Find P(wet | late).",
        skill=REVERSE,
        numbers=BUS_NUMBERS,
        deal=BUS_DEAL,
        part_of="given-bus",
        carries=[
            lambda earlier: [wet / (wet + dry) for wet, dry in _late_paths(earlier)],
            lambda earlier: [wet / earlier["given-late"] for wet, _ in _late_paths(earlier)],
            lambda earlier, wet_late: wet_late / earlier["given-late"],
        ],
        answer=lambda wet_late, late: wet_late / late,
        mistakes=[
            Mistake(
                "reversed",
                lambda if_wet: if_wet,
                "That is P(late | wet). Here you are given “late”, so start from the late paths.",
            ),
            Mistake(
                "whole-group",
                lambda wet_late: wet_late,
                "That is P(wet and late). What share is it of all the late days?",
            ),
            Mistake(
                "ignores-clue",
                lambda wet: wet,
                "That is P(wet), with no clue. A late bus is evidence about the weather.",
            ),
            Mistake(
                "clue-only",
                lambda late: late,
                "That is P(late), the bottom of your fraction. What goes on top?",
            ),
            Mistake(
                "rates-only",
                lambda if_wet, if_dry: if_wet / (if_wet + if_dry),
                "You compared two branches, as if wet and dry days were equally common. Compare "
                "whole paths.",
            ),
            Mistake(
                "upside-down",
                lambda answer: 1 / answer,
                "Your fraction is upside down. The clue's probability goes on the bottom.",
            ),
            Mistake(
                "divides-totals",
                lambda wet, late: wet / late,
                "You put all the wet days on top. Only those that are also late are left.",
            ),
            Mistake("complement", lambda answer: 1 - answer, "That is P(dry | late)."),
            Mistake(
                "equal-paths",
                Fraction(1, 2),
                "Two paths end in “late”, but they are not equally likely.",
                added=True,
            ),
            Mistake(
                "other-rate",
                lambda if_dry: if_dry,
                "That is P(late | dry), a single branch. Start from both of the late paths.",
                added=True,
            ),
            Mistake(
                "odds",
                lambda wet_late, dry_late: wet_late / dry_late,
                "You divided by the dry path alone. Both late paths belong on the bottom.",
                added=True,
            ),
            Mistake(
                "multiplies",
                lambda wet_late, late: wet_late * late,
                "You multiplied by P(late). Divide by it.",
                added=True,
            ),
        ],
        hints=[
            "The clue rules out two of the four paths. Which two are left?",
            "Divide the path “wet and late” by the total of both late paths.",
        ],
        reason="The late paths add up to {late}, and the wet one is {wet_late} of that total.",
        solution="P(wet ∩ late) = {wet} × {if_wet} = {wet_late}. P(late) = {wet_late} + {dry_late} "
        "= {late}. So P(wet | late) = {wet_late} ÷ {late} = {answer}.",
        solution_picture=bus_tree,
    ),
    Exercise(
        "given-fill-people",
        "fill",
        TEST_STORY + "Complete the frequency tree for 1,000 people.",
        skill=RATES,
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
                "of-everyone",
                lambda found, flagged: {
                    "ill, positive": 10 * found,
                    "well, positive": 10 * flagged,
                },
                "You took a percentage of all 1,000. Take it of just the people on that branch.",
            ),
            Mistake(
                "positive-as-right",
                lambda well, false: {"well, positive": well - false, "well, negative": false},
                "Positive means that the test says “ill”. Most well people test negative.",
            ),
            Mistake(
                "per-thousand",
                lambda ill: {"ill": 100 * ill} if ill < 10 else None,
                "That is ten times too many. {ill}% means {ill} in every 100 people.",
                added=True,
            ),
        ],
        hints=[
            "Start with {ill}% of 1,000 people.",
            "Take {found}% of the {sick} who are ill, and {flagged}% of those who are well.",
        ],
        reason="Each percentage is taken of the people who reach that fork.",
        solution="{ill}% of 1,000 is {sick}, leaving {well}. Then {found}% of {sick} is {true}, "
        "and {flagged}% of {well} is {false}. The rest test negative.",
    ),
    Exercise(
        "given-ill",
        "chance",
        TEST_STORY + "Someone picked at random tests positive. Find P(ill | positive).",
        skill=REVERSE,
        numbers=TEST_NUMBERS,
        deal=TEST_DEAL,
        part_of="given-test",
        carries=[_ill_share],
        answer=lambda true, positive: Fraction(true, positive),
        mistakes=[
            Mistake(
                "reversed",
                lambda found: Fraction(found, 100),
                "That is P(positive | ill). You are given the result, so start from everyone who "
                "tests positive.",
            ),
            Mistake(
                "whole-group",
                lambda true: Fraction(true, 1000),
                "That is P(ill and positive). Divide by those who test positive, not by everyone.",
            ),
            Mistake(
                "ignores-clue",
                lambda ill: Fraction(ill, 100),
                "That is P(ill) before the test. The result rules out most of the town.",
            ),
            Mistake(
                "clue-only",
                lambda positive: Fraction(positive, 1000),
                "That is P(positive). How many of those people are ill?",
            ),
            Mistake(
                "odds",
                lambda true, false: Fraction(true, false),
                "You divided by the false alarms alone. The ill who test positive belong on the "
                "bottom too.",
            ),
            Mistake(
                "all-well",
                lambda true, flagged: Fraction(true, true + 10 * flagged),
                "You took {flagged}% of everyone. Take it of the well people only.",
            ),
            Mistake(
                "divides-totals",
                lambda sick, positive: Fraction(sick, positive),
                "You put all the ill people on top. Some of them test negative.",
            ),
            Mistake(
                "subtracts-rates",
                lambda found, flagged: Fraction(found - flagged, 100),
                "You subtracted two percentages of different groups. Turn them into people first.",
            ),
            Mistake("complement", lambda answer: 1 - answer, "That is P(well | positive)."),
            Mistake(
                "false-alarm-rate",
                lambda flagged: Fraction(flagged, 100),
                "That is P(positive | well). Start from everyone who tests positive.",
                added=True,
            ),
            Mistake(
                "equal-paths",
                Fraction(1, 2),
                "Two paths end in “positive”, but they are not equally likely.",
                added=True,
            ),
            Mistake(
                "subtracts-illness",
                lambda found, ill: Fraction(found - ill, 100),
                "{found}% is a share of the ill, and {ill}% of everyone. Count people instead.",
                added=True,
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
        "“About {most}% of professional basketball players are tall. My cousin is tall, so there "
        "is a {most}% chance that she plays professionally.” Explain the mistake.",
        skill=REVERSE,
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
        skill=GIVEN,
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
        skill=GIVEN,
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
        skill=REVERSE,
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
        skill=GIVEN,
        bank=True,
        numbers={"p": Fraction(1, 2), "q": Fraction(2, 5), "both": Fraction(3, 10)},
        deal={"p": TENTHS, "q": TENTHS, "both": [Fraction(n, 20) for n in range(1, 10)]},
        where=lambda p, q, both: p + q - 1 < both < min(p, q),
        answer=lambda both, q: both / q,
        mistakes=[
            Mistake(
                "reversed",
                lambda both, p: both / p,
                "That is P(B | A). Divide by the event after the bar.",
            ),
            Mistake(
                "divides-totals",
                lambda p, q: p / q,
                "The bar is not a division sign. Only the part of A inside B goes on top.",
            ),
            Mistake("whole-group", lambda both: both, "That is P(A ∩ B). What share of B is it?"),
            Mistake(
                "ignores-clue",
                lambda p: p,
                "That is P(A). The clue would leave it unchanged only for independent events.",
            ),
            Mistake("multiplies", lambda both, q: both * q, "You multiplied by P(B). Divide."),
            Mistake("upside-down", lambda both, q: q / both, "Your fraction is upside down."),
            Mistake(
                "as-independent",
                lambda p, q: p * q,
                "That is P(A) × P(B). You are given the overlap: what share of B is it?",
                added=True,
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
        skill=NOT_REPLACED,
        level="first step",
        bank=True,
        numbers={
            "red": 5,
            "blue": 3,
            "reds_left": lambda red: red - 1,
            "left": lambda red, blue: red + blue - 1,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=lambda reds_left, left: Fraction(reds_left, left),
        mistakes=[
            Mistake(
                "put-back",
                lambda red, left: Fraction(red, left + 1),
                "That is the answer *with* replacement. One red has gone.",
            ),
            Mistake(
                "same-total",
                lambda reds_left, left: Fraction(reds_left, left + 1),
                "The whole bag has one counter fewer, too.",
            ),
            Mistake(
                "same-top",
                lambda red, left: Fraction(red, left),
                "The counter that has gone was one of the reds.",
            ),
            Mistake(
                "whole-path",
                lambda red, left, answer: Fraction(red, left + 1) * answer,
                "That is P(both red). You are told the first, so you need only the second branch.",
            ),
            Mistake(
                "complement",
                lambda answer: 1 - answer,
                "That is the chance that the second is blue.",
                added=True,
            ),
        ],
        hints=["You are holding a red. What is in the bag?", "There are {left} counters left."],
        reason="With one red gone, {reds_left} of the {left} counters left are red.",
        solution="Given that the first is red, the bag holds {reds_left} red and {blue} blue.",
        solution_picture=lambda red, blue: two_draws("red", red, blue),
    ),
    Exercise(
        "given-at-least-one",
        "chance",
        "A bag holds {red} red and {blue} blue counters. Two are taken without replacement. Given "
        "that at least one is red, find the probability that both are.",
        skill=NOT_REPLACED,
        level="stretch",
        bank=True,
        numbers={
            "red": 4,
            "blue": 5,
            "ways": lambda red, blue: (red + blue) * (red + blue - 1),
            "reds": lambda red: red * (red - 1),
            "left": lambda red, blue, reds: reds + 2 * red * blue,
        },
        deal={"red": range(3, 10), "blue": range(2, 10)},
        answer=lambda reds, left: Fraction(reds, left),
        mistakes=[
            Mistake(
                "first-is-red",
                lambda red, blue: Fraction(red - 1, red + blue - 1),
                "That is for the clue “the *first* is red”. Blue then red fits this clue too.",
            ),
            Mistake(
                "whole-group",
                lambda reds, ways: Fraction(reds, ways),
                "That is P(both red), with no clue. The clue rules out two blues.",
            ),
            Mistake(
                "clue-only",
                lambda left, ways: Fraction(left, ways),
                "That is the probability of the clue, the bottom of your fraction.",
            ),
            Mistake(
                "equal-paths",
                Fraction(1, 3),
                "Three paths are left, but they are not equally likely.",
            ),
            Mistake(
                "put-back",
                lambda red, blue: Fraction(red, red + 2 * blue),
                "That is the answer *with* replacement. The first counter stays out.",
            ),
            Mistake(
                "two-colours",
                Fraction(1, 2),
                "The other counter is red or blue, but those are not equally likely. Draw the "
                "tree.",
                added=True,
            ),
            Mistake(
                "odds",
                lambda reds, left: Fraction(reds, left - reds),
                "You divided by the paths with exactly one red. Two reds fit the clue too.",
                added=True,
            ),
        ],
        hints=[
            "Draw the tree. Which path does the clue rule out?",
            "Divide the path with two reds by the total of the three paths that are left.",
        ],
        reason="Of the {left} ways with a red in them, {reds} have two.",
        solution="The three paths with a red add up to {left}/{ways}. The path with two reds is "
        "{reds}/{ways}. Dividing gives {reds}/{left}.",
        solution_picture=lambda red, blue: two_draws("red", red, blue),
    ),
]
