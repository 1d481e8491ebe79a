"""Lesson 04: sample spaces, events and probability, with coins, dice and cards."""

from fractions import Fraction
from itertools import combinations

from banana import Exercise, Game, Mistake, chance, coin, die
from banana.course import skills
from banana.course.l04_list_every_way._bank import BANK
from banana.course.l04_list_every_way._games import (
    FAIR,
    FIRST,
    IN_WORDS,
    RANKS,
    SECOND,
    SUITS,
    TESTS,
    TOTALS,
    TWO_DICE,
    card_chance,
    coin_chance,
    coin_game,
    coin_grid,
    goes_by_total,
    heads_first,
    toss_and_roll,
    total_chance,
    verdict,
)
from banana.course.wording import called
from banana.text.english import listed, plural, some

EXERCISES = [
    Exercise(
        "list-two-coins",
        "list",
        "Tess tosses a big coin and a small coin. List every way that they can land. Write H for "
        "heads and T for tails, with the big coin first.",
        devices=[coin(), coin()],
        answer=True,
        mistakes=[
            Mistake(
                "only-matching",
                "HH, TT",
                "Those are the ways where the coins match. What if they differ?",
            ),
            Mistake(
                "only-different",
                "HT, TH",
                "Those are the ways where the coins differ. What if they match?",
            ),
        ],
        hints=[
            "Say that the big coin shows heads. What can the small coin show?",
            "Now say that the big coin shows tails, and ask again.",
        ],
        reason="Each side of the big coin goes with each side of the small one.",
        solution="With heads on the big coin, the small one can show heads or tails. The same is "
        "true "
        "with tails on the big coin.",
        solution_picture=lambda: Game(
            coin(), coin(), wins={"Mei": {("H", "H")}, "Omar": {("T", "T")}}, otherwise="Tess"
        ),
        skill=skills.LISTING,
        level="first step",
    ),
    Exercise(
        "list-sample-space",
        "count",
        "Omar tosses {tossed} and rolls a die with {n} sides. How many outcomes are in the sample "
        "space?",
        numbers={
            "coins": 1,
            "n": 6,
            "tossed": lambda coins: "a coin" if coins == 1 else "a 10p coin and a 2p coin,",
            "tosses": lambda coins: 2**coins,
            "listed": lambda coins: "H or T" if coins == 1 else "HH, HT, TH or TT",
        },
        deal={"coins": [1, 2], "n": range(4, 21)},
        answer=lambda coins, n: (
            Game(*[coin()] * coins, die(n), wins={1: lambda *_: True}).total_ways
        ),
        mistakes=[
            Mistake(
                "adds",
                lambda tosses, n: tosses + n,
                "You added. But an outcome gives both the toss and the roll, and any toss can go "
                "with any roll.",
            ),
            Mistake(
                "die-only",
                lambda n: n,
                "That is the sample space for the die alone. An outcome also says what was tossed.",
            ),
            Mistake(
                "unordered",
                lambda coins, n: 3 * n if coins == 2 else None,
                "Heads on the 10p with tails on the 2p is not the same as the other way round.",
            ),
            Mistake(
                "toss-only",
                lambda tosses: tosses,
                "That counts the toss alone. An outcome also says what the die shows.",
            ),
            Mistake(
                "two-dice",
                lambda n: n * n,
                "That is the count for two dice. A coin can land in only two ways.",
            ),
        ],
        hints=[
            "Start a list. Write down every outcome in which the die shows 1.",
            "The toss gives {listed}. Each of those goes with every face of the die.",
        ],
        solution="The toss gives {listed}. Each goes with {n} faces: {tosses} × {n} = {answer}.",
        reason="Any toss can go with any roll, so multiply: {tosses} × {n}.",
        skill=skills.LISTING,
        solution_picture=toss_and_roll,
    ),
    Exercise(
        "list-three-coins",
        "list",
        "Mei tosses three coins, one after another. List the sample space.",
        devices=[coin()] * 3,
        answer=True,
        mistakes=[
            Mistake(
                "unordered",
                lambda outcome: heads_first(outcome),
                "You have one outcome for each number of heads. But the odd coin out could be the "
                "first, "
                "the second or the third.",
            ),
            Mistake(
                "only-heads",
                lambda outcome: outcome[0] == "H",
                "Those all start with heads. The first coin can show tails too.",
            ),
            Mistake(
                "only-matching",
                "HHH, TTT",
                "Those are the ways where all the coins match. They can differ too.",
            ),
            Mistake(
                "none-matching",
                lambda outcome: len(set(outcome)) > 1,
                "Every outcome in your list is mixed. Could all three coins match?",
            ),
        ],
        hints=[
            "Start with every outcome in which the first coin is heads.",
            "Write H in front of each outcome for two coins. Then do the same with T.",
        ],
        reason="Each extra coin doubles the list: 2 × 2 × 2 = 8 outcomes.",
        solution="Put H in front of each outcome for two coins, then T. That makes 2 × 4 = 8 "
        "outcomes.",
        solution_picture=lambda: coin_grid(coin_game(3, "at least", 0, "head"), named=False),
        skill=skills.LISTING,
        points=2,
    ),
    Exercise(
        "list-event",
        "chance",
        "Omar rolls a fair die with faces numbered 1 to {n}. What is P(more than {k})?",
        numbers={
            "n": 8,
            "k": 5,
            "size": lambda n, k: n - k,
        },
        deal={"n": [6, 8, 10, 12, 16, 20], "k": range(2, 19)},
        where=lambda n, k: 2 <= n - k <= 12,
        answer=lambda n, k: chance(called(f"more than {k}", lambda face: face > k), die(n)),
        mistakes=[
            Mistake(
                "ordinary-die",
                lambda size: Fraction(size, 6) if size < 6 else None,
                "You divided by 6, but this die has {n} faces.",
            ),
            Mistake(
                "less-than",
                lambda n, k: Fraction(k - 1, n),
                "That is the probability of *less* than {k}.",
            ),
            Mistake(
                "one-in-six",
                Fraction(1, 6),
                "That is one face of an ordinary die. List this die's faces that are more than "
                "{k}.",
            ),
        ],
        skill=skills.ONE_EVENT,
    ),
    Exercise(
        "list-coins",
        "chance",
        "Tess tosses {many} fair coins. What is the probability of {event}?",
        numbers={
            "coins": 2,
            "test": "at least",
            "number": 1,
            "side": "head",
            "many": lambda coins: IN_WORDS[coins],
            "event": lambda test, number, side: f"{test} {IN_WORDS[number]} {plural(side, number)}",
            "game": coin_game,
            "results": lambda coins, test, number: sum(
                TESTS[test](k, number) for k in range(coins + 1)
            ),
        },
        deal={"coins": [2, 3, 4], "test": [*TESTS], "number": [1, 2, 3], "side": ["head", "tail"]},
        where=lambda coins, number: number < coins,
        answer=coin_chance,
        mistakes=[
            Mistake(
                "results",
                lambda results, coins, answer: (
                    None if answer * (coins + 1) == results else Fraction(results, coins + 1)
                ),
                "You took each number of {side}s to be equally likely. Tell the coins apart, and "
                "list what each one shows.",
            ),
            Mistake(
                "exactly",
                lambda coins, test, number, side: coin_game(coins, "exactly", number, side).chances[
                    "yes"
                ],
                lambda test, number, side: (
                    f"You found the probability of *exactly* {IN_WORDS[number]} "
                    f"{plural(side, number)}. “{test.capitalize()}” allows "
                    f"{'more' if test == 'at least' else 'fewer'} as well."
                ),
            ),
            Mistake(
                "one-coin",
                Fraction(1, 2),
                "You gave the probability of a {side} on one coin. Here there are {many}.",
            ),
            Mistake(
                "one-result",
                lambda coins: Fraction(1, coins + 1),
                "You counted results, such as “one {side}”, and they are not equally likely. List "
                "what each coin shows.",
            ),
        ],
        solution_picture=lambda game: coin_grid(game),
        skill=skills.GRIDS,
    ),
    Exercise(
        "list-cards",
        "chance",
        "A pack has 52 cards in four suits: hearts and diamonds are red, clubs and spades are "
        "black. Each suit has an ace, the numbers 2 to 10, and three picture cards (jack, queen, "
        "king).\n\nMei takes one card from a shuffled pack. What is the probability that it is "
        "both {suits} and {ranks}?",
        numbers={
            "suits": "red",
            "ranks": "a picture card",
            "rows": lambda suits: len(SUITS[suits]),
            "each": lambda ranks: len(RANKS[ranks]),
            "size": lambda rows, each: rows * each,
        },
        deal={"suits": [*SUITS], "ranks": [*RANKS]},
        answer=card_chance,
        mistakes=[
            Mistake(
                "any-suit",
                lambda each: Fraction(each, 13),
                "That is the probability that it is {ranks}, in any suit. It must be {suits} too, "
                "and it is taken from all 52.",
            ),
            Mistake(
                "any-rank",
                lambda rows: Fraction(rows, 4),
                "That is the probability that it is {suits}. Only some of those cards are "
                "favourable.",
            ),
            Mistake(
                "one-suit",
                lambda rows, each: Fraction(each, 52) if rows > 1 else None,
                "You counted only one suit. Two suits are {suits}.",
            ),
            Mistake(
                "adds",
                lambda rows, each: (
                    Fraction(13 * rows + 4 * each, 52) if 13 * rows + 4 * each <= 52 else None
                ),
                "You added two groups of cards. Count only the cards that are in both groups.",
            ),
            Mistake(
                "either",
                lambda rows, each, size: Fraction(13 * rows + 4 * each - size, 52),
                "You counted the cards that are one thing *or* the other. They must be both.",
            ),
            Mistake(
                "counts-aces",
                lambda ranks, rows, each: (
                    Fraction(rows * (each + 1), 52) if ranks == "a picture card" else None
                ),
                "Did you count the aces? An ace is not a picture card.",
            ),
            Mistake(
                "one-rank",
                lambda rows: Fraction(rows, 52),
                "You counted one card in each suit. How many in a suit are favourable?",
            ),
            Mistake(
                "one-short",
                lambda rows, each: Fraction(rows * (each - 1), 52) or None,
                "You are one card short in each suit. Name the favourable ones aloud.",
            ),
            Mistake(
                "whole-suit",
                Fraction(1, 4),
                "That is the probability of one whole suit. Count just the favourable cards.",
            ),
        ],
        hints=[
            "Which suits will do? Which cards in each of those suits?",
            "Count the favourable cards, and divide by the number of cards in the pack.",
        ],
        solution=lambda rows, each, size: (
            f"There {'are' if each > 1 else 'is'} {some(each, 'favourable card')} in a suit, and "
            f"{some(rows, 'suit')} will do. That makes {size} of the 52 cards."
        ),
        skill=skills.ONE_EVENT,
        reason="{size} of the 52 equally likely cards fit both descriptions.",
    ),
    Exercise(
        "list-scale",
        "choice",
        "Mei works out four probabilities. Which of her answers **must** be wrong?",
        numbers={
            "bottom": 6,
            "turn": 0,
            "too_big": lambda bottom: f"{bottom + 1}/{bottom}",
            "tiny": lambda bottom: f"1/{bottom * 100}",
            "shown": lambda too_big, tiny, turn: (["0", tiny, too_big, "1"] * 2)[turn:],
        },
        deal={"bottom": range(3, 13), "turn": range(4)},
        choices=[lambda shown, at=at: shown[at] for at in range(4)],
        answer=lambda too_big: too_big,
        mistakes=[
            Mistake(
                "zero",
                "0",
                "A probability can be 0. Think of rolling a 7 on an ordinary die.",
            ),
            Mistake(
                "one",
                "1",
                "A probability can be 1. Think of rolling less than 7 on an ordinary die.",
            ),
            Mistake(
                "tiny",
                lambda tiny: tiny,
                "That is very unlikely, but it can happen. Think of one ticket in a big raffle.",
            ),
        ],
        hints=[
            "What are the smallest and the largest that a probability can be?",
            "Can an event have more ways than there are in the whole sample space?",
        ],
        solution="{too_big} is more than 1. No event has more ways than the whole sample space.",
        reason="Nothing is more likely than certain, so no probability is above 1.",
        skill=skills.ONE_EVENT,
    ),
    Exercise(
        "list-honest-die",
        "choice",
        "Asha and Tom roll one fair six-sided die. Asha wins on {asha:or}. Tom wins on {tom:or}. "
        "Is the game fair?",
        numbers={
            "asha": (1, 2, 3, 4),
            "tom": lambda asha: [face for face in range(1, 7) if face not in asha],
            "game": lambda asha: Game(die(6), wins={"Asha": set(asha)}, otherwise="Tom"),
        },
        deal={"asha": [faces for size in (2, 3, 4) for faces in combinations(range(1, 7), size)]},
        choices=[FAIR, FIRST, SECOND],
        answer=lambda game: verdict(game),
        mistakes=[
            Mistake(
                "honest-die",
                lambda game: None if game.is_fair else FAIR,
                "The die is fair, but are the rules? Count each player's faces.",
            ),
            Mistake(
                "miscounts-asha",
                lambda game: None if verdict(game) == FIRST else FIRST,
                "Does Asha have more faces than Tom? Every face is equally likely, whatever "
                "number is on it.",
            ),
            Mistake(
                "miscounts-tom",
                lambda game: None if verdict(game) == SECOND else SECOND,
                "Does Tom have more faces than Asha? Every face is equally likely, whatever "
                "number is on it.",
            ),
        ],
        hints=[
            "The sample space is the six faces, and they are equally likely.",
            "Count Asha's faces, count Tom's, and compare.",
        ],
        solution=lambda game: (
            f"Asha has {game.ways['Asha']} of the 6 ways and Tom has {game.ways['Tom']}. "
            f"Their probabilities are {game.chances['Asha']} and {game.chances['Tom']}."
        ),
        reason="The die is fair, so only the number of faces that each player has can matter.",
        solution_picture=lambda game: game,
        skill=skills.VERDICTS,
        level="first step",
    ),
    Exercise(
        "list-total",
        "count",
        "Mei rolls two dice with {n} sides each. In how many ways can their total be {total}?",
        numbers={"n": 6, "total": 9},
        deal={"n": [6, 8, 10, 12], "total": range(4, 23)},
        where=lambda n, total: total <= 2 * n - 2,
        answer=lambda n, total: total_chance(n, total).ways,
        mistakes=[
            Mistake(
                "missing-faces",
                lambda n, total: total - 1 if total > n + 1 else None,
                "Some of your pairs use a number above {n}, which these dice do not have.",
            ),
            Mistake(
                "results",
                1,
                "It is one total, but different rolls can make it. List them.",
            ),
            Mistake(
                "one-short",
                lambda answer: answer - 1,
                "You are one way short. Check that you have each pair both ways round.",
            ),
            Mistake(
                "one-extra",
                lambda answer: answer + 1,
                "You have one way too many. Check that each is different, and uses only 1 to {n}.",
            ),
            Mistake(
                "uses-zero",
                lambda total: total + 1,
                "You counted every sum from 0 + {total} to {total} + 0. The faces run from 1 to "
                "{n}.",
            ),
        ],
        hints=[
            "Go through the faces of the first die in order. What must the second die show?",
            "Keep only the pairs in which both numbers are from 1 to {n}.",
        ],
        reason="Each face of the first die gives at most one way, and order matters.",
        skill=skills.GRIDS,
    ),
    Exercise(
        "list-shade",
        "shade",
        "Omar rolls two dice with {n} sides each, and wins if their total is **{wanted}**. Shade "
        "every tile where he wins.",
        numbers={"n": 6, "wanted": "odd", "totals": lambda wanted: TOTALS[wanted]},
        deal={"n": [4, 5, 6], "wanted": [*TOTALS]},
        devices=lambda n: [die(n), die(n)],
        answer=lambda outcome, totals: sum(outcome) in totals,
        mistakes=[
            Mistake(
                "both-dice",
                lambda outcome, totals: all(face in totals for face in outcome),
                "You shaded the tiles where each die is {wanted}. Add the dice first, then test "
                "the total.",
            ),
            Mistake(
                "either-die",
                lambda outcome, totals: any(face in totals for face in outcome),
                "You shaded the tiles where either die is {wanted}. It is their total that counts.",
            ),
            Mistake(
                "unordered",
                lambda outcome, totals: sum(outcome) in totals and outcome[0] <= outcome[1],
                "You have each pair of numbers only once. The other order has a tile of its own.",
            ),
            Mistake(
                "first-die",
                lambda outcome, totals: outcome[0] in totals,
                "You shaded the rows where the first die is {wanted}. Add the second die before "
                "you test.",
            ),
        ],
        hints=[
            "A tile's total is its row number plus its column number.",
            "Do the first row, then the second. How does the pattern move?",
        ],
        reason="Tiles with the same total lie on a sloping line.",
        solution="Add each tile's row and column. One step right and one step up keeps the total "
        "the "
        "same, so the tiles make sloping lines.",
        skill=skills.GRIDS,
        points=2,
    ),
    Exercise(
        "list-explain",
        "written",
        "Two fair six-sided dice are rolled and added. Tess says: “There are six even totals but "
        "only five odd totals, so even is more likely.” Explain why she is wrong.",
        answer="The totals are not equally likely, so we must count ways. The even totals have "
        "1 + 3 + 5 + 5 + 3 + 1 = 18 ways, and the odd totals have 2 + 4 + 6 + 4 + 2 = 18. "
        "So even and odd are equally likely.",
        hints=[
            "Is a total of 2 as likely as a total of 7?",
            "Count the ways for the even totals, then for the odd totals.",
        ],
        solution="A good answer says that the totals are not equally likely, and shows that even "
        "and odd have 18 ways each.",
        points=2,
        checklist=[
            "The totals are not equally likely, so counting totals is no use.",
            "Even and odd each have 18 of the 36 ways.",
        ],
        reasons=[
            "The totals are not equally likely, and odd has as many ways as even",
            Mistake(
                "fifty-fifty",
                "A total is either odd or even, and two results always have a half each",
                "Two results need not have a half each: think of “a six” and “not a six”.",
            ),
            Mistake(
                "likeliest-total",
                "The likeliest total is 7, so odd is more likely",
                "7 does have the most ways. But add up the ways for *all* the odd totals.",
            ),
            Mistake(
                "total-of-one",
                "They forgot the total 1, which makes six of each",
                "Can two dice add up to 1? And are the totals equally likely?",
            ),
        ],
        reason="Count ways, not totals: even and odd have 18 each.",
        solution_picture=lambda: Game(
            die(6), die(6), wins={"Odd": lambda a, b: (a + b) % 2 == 1}, otherwise="Even"
        ),
        skill=skills.VERDICTS,
    ),
    Exercise(
        "list-replay",
        "chance",
        "Two fair six-sided dice are added. Kofi wins on a total of {kofi} and Lena on a total of "
        "{lena}. On any other total they roll again, until someone wins. What is the probability "
        "that Kofi wins in the end?",
        numbers={
            "kofi": 5,
            "lena": 10,
            "game": lambda kofi, lena: Game(
                die(6),
                die(6),
                wins={"Kofi": lambda a, b: a + b == kofi, "Lena": lambda a, b: a + b == lena},
            ),
            "his": lambda game: game.ways["Kofi"],
            "hers": lambda game: game.ways["Lena"],
        },
        deal={"kofi": range(2, 13), "lena": range(2, 13)},
        where=lambda kofi, lena: TWO_DICE.ways[kofi] != TWO_DICE.ways[lena],
        answer=lambda game: game.chances["Kofi"],
        mistakes=[
            Mistake(
                "one-round",
                lambda game: game.round_chances["Kofi"],
                "That is Kofi's probability on one roll. They keep rolling, so leave out the ways "
                "that decide nothing.",
            ),
            Mistake(
                "results",
                Fraction(1, 2),
                "They have one total each, but the totals are not equally likely. Count the ways.",
            ),
            Mistake(
                "keeps-the-rest",
                lambda game: 1 - game.round_chances["Lena"],
                "You gave Kofi every way that is not Lena's. Most of those are rolled again.",
            ),
            Mistake(
                "anyone-wins",
                lambda his, hers: Fraction(his + hers, 36),
                "That is the probability that *someone* wins on one roll. What share of that is "
                "Kofi's?",
            ),
            Mistake(
                "one-total",
                Fraction(1, 11),
                "You took the eleven totals to be equally likely. Count the ways for each player.",
            ),
            Mistake(
                "totals-as-ways",
                lambda kofi, lena: Fraction(kofi, kofi + lena),
                "You used the totals themselves. Count the ways to make each.",
            ),
        ],
        hints=[
            "Count the ways to make {kofi} and the ways to make {lena}.",
            "Only those ways can end the game. What share of them is Kofi's?",
        ],
        solution=lambda his, hers: (
            f"Kofi has {some(his, 'way')} and Lena has {some(hers, 'way')}. The game ends on one "
            f"of those {his + hers} equally likely ways, so Kofi has {his} out of {his + hers}."
        ),
        reason="Only the ways that end the game count, and those are equally likely.",
        skill=skills.VERDICTS,
        level="stretch",
    ),
    Exercise(
        "list-design",
        "design",
        "Share the totals of two six-sided dice among three players so that the game is fair. "
        "Every total must have a winner, and every win scores the same.",
        starter="""
        shared = Game(
            sum_of(die(6), 2),
            wins={"Mei": {2, 3, 4, 5}, "Omar": {6, 7, 8}, "Tess": {9, 10, 11, 12}},
        )
        """,
        key="""
        shared = Game(
            sum_of(die(6), 2),
            wins={"Mei": {2, 3, 5, 6}, "Omar": {4, 7, 10}, "Tess": {8, 9, 11, 12}},
        )
        """,
        answer=lambda design: design.has_equal_chances and design.is_fair,
        mistakes=[
            Mistake(
                "other-dice",
                lambda design: not goes_by_total(design),
                "Keep the two six-sided dice, and let their total alone decide who wins.",
                example='shared = Game(die(6), wins={"A": {1, 2}, "B": {3, 4}, "C": {5, 6}})',
            ),
            Mistake(
                "not-three",
                lambda design: len(design.players) != 3,
                "The game needs exactly three players.",
                example='shared = Game(sum_of(die(6), 2), wins={"A": 6, "B": 8})',
            ),
            Mistake(
                "totals-left-over",
                lambda design: design.replayed_ways > 0,
                "Some totals have no winner. Give away every total from 2 to 12.",
                example='shared = Game(sum_of(die(6), 2), wins={"A": 7, "B": 6, "C": 8})',
            ),
            Mistake(
                "results",
                lambda design: not design.has_equal_chances,
                lambda design: (
                    f"The players have {listed(design.ways.values())} ways. Even out "
                    "the ways, not the number of totals."
                ),
                example='shared = Game(sum_of(die(6), 2), wins={"A": 6, "B": 7}, otherwise="C")',
            ),
        ],
        hints=[
            "There are 36 ways to share among three players. How many does each need?",
            "Totals 2 to 12 have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. Make three groups of 12.",
        ],
        solution="Each player needs 12 ways. Here Mei has 1 + 2 + 4 + 5, Omar has 3 + 6 + 3 and "
        "Tess has 5 + 4 + 2 + 1. Many other answers work too.",
        points=2,
        reason="Each player has 12 of the 36 ways.",
        skill=skills.VERDICTS,
    ),
    *BANK,
]
