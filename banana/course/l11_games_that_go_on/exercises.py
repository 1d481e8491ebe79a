"""Lesson 11: games with turns and memory."""

from fractions import Fraction
from itertools import combinations, product
from math import lcm
from typing import Any

from banana import Exercise, Game, Match, Mistake, Win, chance, die, spinner, stages
from banana.course import skills
from banana.course.classics import first_to_roll, higher_roll, pattern_race, penalties, unfinished
from banana.course.l01_the_last_banana.exercises import empty_grid
from banana.pictures.grid import grid
from banana.pictures.picture import Picture
from banana.pictures.svg import Part
from banana.pictures.trail import trail

PLAYERS = ("Asha", "Bruno", "Cleo")
BENDS = [Fraction(text) for text in ("1/2", "1/3", "2/3", "1/4", "3/4", "2/5", "3/5")]
SKILLS = [
    Fraction(text) for text in ("1/2", "2/3", "3/4", "2/5", "3/5", "4/5", "5/6", "7/10", "9/10")
]
THREE_FACES = [faces for faces in combinations(range(1, 10), 3) if 13 <= sum(faces) <= 17]

DEUCE = """
def step(lead, point):
    # lead is Asha's points minus Bruno's, and point says who has just scored.
    {body}


rally = spinner({"Asha": {asha}, "Bruno": {bruno}})
tennis = Match(rally, players=["Asha", "Bruno"], start=0, step=step)
"""


def ends_on(n: int, roll: int) -> Fraction:
    path = ("miss",) * (roll - 1) + ("hit",)
    return chance(path, *[spinner({"hit": 1, "miss": n - 1})] * roll)


def one_round(n: int, lowest: int) -> Game:
    """Both roll, but Asha's die is looked at first. If both miss, they start again."""
    rules = {"Asha": lambda a, b: a >= lowest, "Bruno": lambda a, b: a < lowest <= b}
    return Game(stages(die(n), die(n), names=["Asha's die", "Bruno's die"]), wins=rules)


def kicks(p: Fraction, q: Fraction) -> Any:
    each = (spinner({"goal": scores, "miss": 1 - scores}) for scores in (p, q))
    return stages(*each, names=PLAYERS[:2])


def sudden_death(p: Fraction, q: Fraction) -> Game:
    return Game(kicks(p, q), wins={"Asha": {("goal", "miss")}, "Bruno": {("miss", "goal")}})


def turn_chances(n: int, lowest: int, players: int) -> list[Fraction]:
    return list(first_to_roll(n, lowest, PLAYERS[:players]).chances.values())


def round_grid(n: int, lowest: int) -> Picture:
    faces = range(1, n + 1)
    owners = [[0 if a >= lowest else 1 if b >= lowest else None for b in faces] for a in faces]
    labels, titles = [*map(str, faces)], ("Asha's die", "Bruno's die")
    return grid(labels, labels, owners, PLAYERS[:2], titles=titles, nobody="Start again")


def endings(needs: tuple[int, int], rounds: int) -> Picture:
    """Every way that the games could go, in a row for whoever then wins the match."""
    rows: tuple[list[Part], list[Part]] = ([], [])
    for way in map("".join, product("AB", repeat=rounds)):
        winner = int(way.count("A") < needs[0])
        rows[winner].append(Part(way, 1, winner))
    return trail(list(zip(PLAYERS, rows, strict=False)))


def deuce(*body: str) -> str:
    return DEUCE.replace("{body}", "\n    ".join(body))


def win_by(lead: int) -> str:
    return deuce(
        'if point == "Asha":',
        "    lead += 1",
        "else:",
        "    lead -= 1",
        f"if lead == {lead} or lead == -{lead}:",
        "    return Win(point)",
        "return lead",
    )


def tennis(asha: int, bruno: int) -> Match:
    def step(lead: int, point: str) -> int | Win:
        lead += 1 if point == "Asha" else -1
        return Win(point) if abs(lead) == 2 else lead

    return Match(spinner({"Asha": asha, "Bruno": bruno}), players=PLAYERS[:2], start=0, step=step)


def plays_like(design: Match, match: Match) -> bool:
    return (design.chances, design.expected_rounds) == (match.chances, match.expected_rounds)


EXERCISES = [
    Exercise(
        "match-ends-on",
        "chance",
        "Asha rolls a fair die with {n} sides until it shows {n}. What is the chance that this "
        "takes exactly {roll} rolls?",
        numbers={"n": 6, "roll": 3, "miss": lambda n: Fraction(n - 1, n)},
        deal={"n": range(4, 21), "roll": [2, 3]},
        answer=ends_on,
        mistakes=[
            Mistake(
                "last-roll-only",
                lambda n: Fraction(1, n),
                "That is the chance for one roll. Every roll before it must miss, too.",
            ),
            Mistake(
                "all-hit",
                lambda n, roll: Fraction(1, n) ** roll,
                "That is the chance of hitting every time. The game stops at the first hit.",
            ),
            Mistake(
                "extra-miss",
                lambda answer, miss: answer * miss,
                "You have one miss too many. The last of the {roll} rolls is the hit.",
            ),
            Mistake(
                "all-miss",
                lambda miss, roll: miss**roll,
                "That is the chance of missing every time. Roll {roll} must be a hit.",
            ),
            Mistake(
                "or-fewer",
                lambda miss, roll: 1 - miss**roll,
                "That is the chance of {roll} rolls or fewer. Leave out the games that end sooner.",
            ),
            Mistake(
                "adds",
                lambda n, roll: Fraction(roll, n),
                "You added the chances. This is one path of a tree, so multiply along it.",
            ),
            Mistake(
                "any-place",
                lambda answer, roll: answer * roll,
                "That lets the hit come on any of the {roll} rolls. It must be the last.",
            ),
            Mistake(
                "one-miss",
                lambda n, miss, roll: miss / n if roll > 2 else None,
                "That game ends on the second roll. You need another miss before the hit.",
            ),
        ],
        hints=[
            "Write down what each of the {roll} rolls must do: hit or miss.",
            "A miss has chance {miss}. Multiply along the path.",
        ],
        solution=lambda n, roll, miss, answer: (
            f"The path is {'miss, ' * (roll - 1)}hit. Multiply along it: "
            f"{f'{miss} × ' * (roll - 1)}1/{n} = {answer}."
        ),
        reason="Every roll before the last must miss, and the last must hit.",
        skill=skills.TREES,
        bank=True,
        optional=True,
    ),
    Exercise(
        "match-shade-round",
        "shade",
        "Asha and Bruno take turns to roll a die, and Asha starts. The first to roll {target} "
        "wins. The grid shows one roll each. Shade the ways in which **Bruno** wins in this "
        "round.",
        numbers={
            "n": 6,
            "lowest": 6,
            "target": lambda n, lowest: f"{lowest} or more" if lowest < n else str(n),
        },
        deal={"n": [4, 6, 8], "lowest": range(3, 9)},
        where=lambda n, lowest: n - 2 <= lowest <= n,
        devices=lambda n: stages(die(n), die(n), names=["Asha's die", "Bruno's die"]),
        answer=lambda outcome, lowest: outcome[0] < lowest <= outcome[1],
        mistakes=[
            Mistake(
                "both-hit",
                lambda outcome, lowest: outcome[1] >= lowest,
                "Whose die is looked at first? Think again about where they both roll {target}.",
            ),
            Mistake(
                "starter",
                lambda outcome, lowest: outcome[0] >= lowest,
                "Those are Asha's ways. Her die picks the row, and Bruno's picks the column.",
            ),
            Mistake(
                "anyone",
                lambda outcome, lowest: max(outcome) >= lowest,
                "Those are all the ways that end the game. Shade only Bruno's.",
            ),
            Mistake(
                "not-hers",
                lambda outcome, lowest: outcome[0] < lowest,
                "A miss by Asha is not enough. Bruno must then roll {target}.",
            ),
            Mistake(
                "doubles-only",
                lambda outcome, lowest: min(outcome) >= lowest,
                "There they both roll {target}, so Asha has won first. Bruno needs her to miss.",
            ),
        ],
        hints=[
            "Two things must happen for Bruno to win. What must Asha's die do?",
            "Find the tiles where Bruno rolls {target}. Leave out any where Asha has already won.",
        ],
        solution="Bruno needs to roll {target}, and he needs Asha not to.",
        reason="Where they both roll {target}, Asha has won before Bruno's die is looked at.",
        skill=skills.MATCHES,
        level="first step",
        points=2,
    ),
    Exercise(
        "match-starter",
        "chance",
        "Asha and Bruno take turns to roll a fair die with {n} sides. The first to roll {lowest} "
        "or more wins. Asha starts. What is the chance that she wins?",
        numbers={
            "n": 6,
            "lowest": 5,
            "hits": lambda n, lowest: n - lowest + 1,
            "misses": lambda lowest: lowest - 1,
            "hers": lambda n, hits: hits * n,
            "his": lambda hits, misses: misses * hits,
        },
        deal={"n": [4, 6, 8, 10, 12, 20], "lowest": range(3, 20)},
        where=lambda n, lowest: lowest < n,
        answer=lambda n, lowest: one_round(n, lowest).chances["Asha"],
        mistakes=[
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "They use the same die, but Bruno only gets a turn if Asha has missed.",
            ),
            Mistake(
                "first-roll",
                lambda hits, n: Fraction(hits, n),
                "That is her chance on the first roll. If they both miss, she gets another go.",
            ),
            Mistake(
                "strict",
                lambda n, lowest: turn_chances(n, lowest + 1, 2)[0],
                "You left out the roll of {lowest}. It wins too.",
            ),
            Mistake(
                "two-turns",
                lambda n, hits, misses: Fraction(hits, n) * (1 + Fraction(misses, n) ** 2),
                "That counts her first two turns only. The game could go on for longer.",
            ),
            Mistake(
                "his-round",
                lambda n, his: Fraction(his, n * n),
                "That is Bruno's share of the whole grid. Find Asha's share of the ways that end "
                "the game.",
            ),
            Mistake(
                "round-ends",
                lambda n, hers, his: Fraction(hers + his, n * n),
                "That is the chance that somebody wins in a round. What share of it is Asha's?",
            ),
            Mistake(
                "example",
                Fraction(6, 11),
                "That is the answer for first to a six. Draw a new grid for this rule.",
            ),
            Mistake(
                "misses",
                lambda misses, n: Fraction(misses, n),
                "That is the chance of a miss. Draw the grid for one roll each.",
            ),
            Mistake(
                "one-face",
                lambda n: Fraction(1, n),
                "That is the chance of one face on one roll. More faces win, and she may get more "
                "rolls.",
            ),
        ],
        hints=[
            "Imagine that both roll at once, but Asha's die is looked at first. Draw the grid.",
            "Asha has {hers} tiles. Count Bruno's, and leave out the tiles where both miss.",
        ],
        solution="In one turn each, Asha wins in {hits} × {n} = {hers} ways. Bruno needs her to "
        "miss, so he has {misses} × {hits} = {his}. The other ways start the game again. Her "
        "chance is {hers} out of {hers} + {his}.",
        picture=empty_grid,
        solution_picture=round_grid,
        reason="Asha has {hers} of the ways that end a round, and Bruno only {his}.",
        skill=skills.MATCHES,
    ),
    Exercise(
        "match-round-tree",
        "fill",
        "Asha scores a penalty with chance {p}, and Bruno with chance {q}, whatever she does. "
        "They take one each. Fill in the tree.",
        numbers={"p": Fraction(3, 4), "q": Fraction(2, 3)},
        deal={"p": SKILLS[1:6], "q": SKILLS[1:6]},
        where=lambda p, q: p != q,
        answer=lambda p, q: (
            kicks(p, q)
            .tree()
            .blank("miss", "miss | goal", "goal | miss", "miss | miss", "goal, miss", "miss, goal")
        ),
        mistakes=[
            Mistake(
                "turned",
                lambda q: {"miss | goal": q, "goal | miss": 1 - q, "miss | miss": q},
                "Bruno's goal and miss have changed places.",
            ),
        ],
        reason="The paths with one goal and one miss are the two that end the shoot-out.",
        skill=skills.TREES,
        level="first step",
        points=2,
    ),
    Exercise(
        "match-sudden-death",
        "chance",
        "Asha scores a penalty with chance {p}, and Bruno with chance {q}. They take one each, "
        "again and again, until one scores and the other misses. What is the chance that Asha is "
        "the one who scores, and so wins?",
        numbers={
            "p": Fraction(4, 5),
            "q": Fraction(3, 5),
            "hers": lambda p, q: p * (1 - q),
            "his": lambda p, q: (1 - p) * q,
            "rounds": lambda hers, his: lcm(hers.denominator, his.denominator),
        },
        deal={"p": SKILLS, "q": SKILLS},
        answer=lambda p, q: sudden_death(p, q).chances["Asha"],
        mistakes=[
            Mistake(
                "first-round",
                lambda hers: hers,
                "That is her chance of winning in the first round. Level rounds are played again, "
                "so compare it with Bruno's.",
            ),
            Mistake(
                "one-kick",
                lambda p: p,
                "That is her chance of scoring. To win a round she also needs Bruno to miss.",
            ),
            Mistake(
                "by-skill",
                lambda p, q: p / (p + q),
                "You compared their chances of scoring. Compare their chances of winning a round: "
                "one scores and the other misses.",
            ),
            Mistake(
                "first-goal",
                lambda p, q: penalties((p, q), 0, PLAYERS[:2]).chances["Asha"],
                "That would be right if the first goal won. Here Bruno always gets his kick.",
            ),
            Mistake(
                "both-score",
                lambda p, q: p * q,
                "That is the chance that both score. Asha needs to score while Bruno misses.",
            ),
            Mistake(
                "round-ends",
                lambda hers, his: hers + his,
                "That is the chance that somebody wins a round. What share of it is Asha's?",
            ),
            Mistake(
                "fifty-fifty",
                Fraction(1, 2),
                "They have the same number of kicks, but not the same chance of scoring.",
            ),
            Mistake(
                "difference",
                lambda p, q: abs(p - q),
                "That is the gap between their chances of scoring. Find each one's chance of "
                "winning a round.",
            ),
        ],
        hints=[
            "Draw the tree for one kick each. Which two paths end the shoot-out?",
            "Asha's path has chance {hers}. Find Bruno's, then her share of the two together.",
        ],
        solution=lambda p, q, hers, his, rounds: (
            f"Asha wins a round with chance {p} × {1 - q} = {hers}, and Bruno with {1 - p} × {q} = "
            f"{his}. So in {rounds} rounds, expect her to win {hers * rounds} and him "
            f"{his * rounds}. The rest are played again. Her chance is {hers * rounds} out of "
            f"{hers * rounds} + {his * rounds}."
        ),
        solution_picture=lambda p, q: kicks(p, q).tree(),
        reason="Only two paths end it: Asha's, with {hers}, and Bruno's, with {his}.",
        skill=skills.MATCHES,
    ),
    Exercise(
        "match-explain",
        "written",
        "Asha and Bruno have a bent coin, which lands heads {heads}% of the time. They toss it "
        "twice. Asha wins on HT, Bruno wins on TH, and otherwise they start again. Explain why "
        "this is fair.",
        numbers={
            "heads": 80,
            "h": lambda heads: Fraction(heads, 100),
            "t": lambda h: 1 - h,
            "path": lambda h, t: h * t,
        },
        deal={"heads": [n for n in range(30, 91) if n != 50]},
        answer="The tosses are independent. HT has chance {h:g} × {t:g} and TH has chance "
        "{t:g} × {h:g}, and both come to {path:g}. HH and TT help neither player, since they only "
        "start the game again. So the chances of winning are equal.",
        hints=["Work out the chance of HT, then of TH.", "Does anyone gain from HH or TT?"],
        solution="A good answer shows that HT and TH have the same chance, and says why HH and TT "
        "do not matter.",
        checklist=[
            "It works out the chances of HT and TH, or says why they are equal.",
            "It says that HH and TT help neither player.",
        ],
        reasons=[
            "HT and TH are both {h:g} times {t:g}, and nothing else wins.",
            Mistake(
                "equally-likely",
                "HT and TH are both 0.5 times 0.5, like HH and TT.",
                "With this coin they are not. Work out the chances of HH and TT.",
            ),
            Mistake(
                "evens-out",
                "Over many tosses, heads and tails even out to 50% each.",
                "This coin goes on landing heads {heads}% of the time, however long you toss it.",
            ),
            Mistake(
                "same-coin",
                "Both players use the same coin, so its bend affects them equally.",
                "They would also share the coin if it were HH against TT. Would that be fair?",
            ),
        ],
        reason="{h:g} × {t:g} is the same as {t:g} × {h:g}, and the other pairs decide nothing.",
        skill=skills.MATCHES,
    ),
    Exercise(
        "match-three-players",
        "chance",
        "Asha, Bruno and Cleo take turns, in that order, to roll a fair die with {n} sides. The "
        "first to roll {n} wins. What is the chance that **{who}** wins?",
        numbers={
            "n": 4,
            "who": "Cleo",
            "place": lambda who: PLAYERS.index(who),
            "ways": lambda n: [n * n, (n - 1) * n, (n - 1) ** 2],
        },
        deal={"n": range(4, 21), "who": PLAYERS[1:]},
        answer=lambda n, place: turn_chances(n, n, 3)[place],
        mistakes=[
            Mistake(
                "equal-shares",
                Fraction(1, 3),
                "The players do not have equal chances. A later player may never get a turn.",
            ),
            Mistake(
                "first-round",
                lambda ways, place, n: Fraction(ways[place], n**3),
                "That is the chance of winning in the first round. Leave out the ways where all "
                "three miss, since those start the game again.",
            ),
            Mistake(
                "one-roll",
                lambda n: Fraction(1, n),
                "That is the chance for one roll. Think about a whole round of three rolls.",
            ),
            Mistake(
                "starter",
                lambda n: turn_chances(n, n, 3)[0],
                "That is Asha's chance. {who} has to wait for a turn.",
            ),
            Mistake(
                "other-player",
                lambda n, place: turn_chances(n, n, 3)[3 - place],
                "That is another player's chance. How many must miss before {who} has a turn?",
            ),
            Mistake(
                "gets-a-turn",
                lambda n, place: Fraction(n - 1, n) ** place,
                "That is the chance that {who} gets a first turn, not of winning.",
            ),
            Mistake(
                "all-hit",
                lambda n, place: Fraction(1, n) ** (place + 1),
                "You made the earlier players roll {n} too. For {who} to get a turn, they must "
                "miss.",
            ),
            Mistake(
                "adds",
                lambda n, place: Fraction(place + 1, n),
                "You added a chance for each player's roll. {who} needs the earlier rolls to miss.",
            ),
        ],
        hints=[
            "Imagine all three rolling at once. In how many ways does each of them win that round?",
            "Asha wins in 1 × {n} × {n} ways. Bruno needs her to miss. Cleo needs both to miss.",
        ],
        solution=lambda n, ways, who, place: (
            f"In one round Asha has 1 × {n} × {n} = {ways[0]} ways, Bruno has {n - 1} × 1 × {n} = "
            f"{ways[1]} and Cleo has {n - 1} × {n - 1} × 1 = {ways[2]}. The rest start the game "
            f"again. So {who} has {ways[place]} of the {sum(ways)} ways that end it."
        ),
        reason="A later player wins a round only if everyone before has missed.",
        skill=skills.MATCHES,
        level="stretch",
        bank=True,
        optional=True,
    ),
    Exercise(
        "match-stopped",
        "count",
        "Asha and Bruno play a match of fair games. The first to win {target} games gets {sweets} "
        "sweets. They have to stop when Asha has won {hers} and Bruno {his}. If they share the "
        "sweets by their chances of winning the match, how many does Asha get?",
        optional=True,
        numbers={
            "target": 5,
            "hers": 4,
            "his": 2,
            "sweets": 48,
            "needs": lambda target, hers, his: (target - hers, target - his),
            "rounds": lambda needs: sum(needs) - 1,
            "chance": lambda needs: unfinished(needs, PLAYERS[:2]).chances["Asha"],
        },
        deal={
            "target": range(4, 8),
            "hers": range(2, 7),
            "his": range(1, 6),
            "sweets": [48, 80, 96],
        },
        where=lambda needs, rounds: 0 < needs[0] < needs[1] and rounds <= 4,
        answer=lambda sweets, chance: sweets * chance,
        mistakes=[
            Mistake(
                "by-score",
                lambda sweets, hers, his: Fraction(sweets * hers, hers + his),
                "You shared by the score so far. Look ahead instead: how could the match end?",
            ),
            Mistake(
                "by-needs",
                lambda sweets, needs: Fraction(sweets * needs[1], sum(needs)),
                "Did you share by the wins that each needs? Or count a short ending the same as a "
                "long one? List every way that {rounds} more games could go, playing them all.",
            ),
            Mistake(
                "half-each",
                lambda sweets: sweets // 2,
                "Each game is fair, but Asha is closer to winning the match.",
            ),
            Mistake(
                "leader-takes-all",
                lambda sweets: sweets,
                "Asha is ahead, but Bruno could still have won. He should get something.",
            ),
            Mistake(
                "swapped",
                lambda sweets, answer: sweets - answer,
                "That is Bruno's share. Asha is ahead, so she should get more than half.",
            ),
            Mistake(
                "example",
                lambda sweets, needs: sweets * Fraction(11, 16) if needs != (2, 3) else None,
                "11/16 is for when Asha needs 2 more and Bruno 3. What do they need here?",
            ),
            Mistake(
                "chance-only",
                lambda chance: chance,
                "That is her chance of winning. How many of the {sweets} sweets is that?",
            ),
            Mistake(
                "by-target",
                lambda sweets, hers, target: Fraction(sweets * hers, target),
                "You shared by how far Asha has got towards {target}. Bruno's score matters too: "
                "how could the match end?",
            ),
        ],
        hints=[
            "How many more wins does each player need?",
            "At most {rounds} more games would settle it. List all the ways that those could go.",
        ],
        solution=lambda needs, rounds, chance, sweets, answer: (
            f"Asha needs {needs[0]} more and Bruno {needs[1]}, so {rounds} games would settle it. "
            f"They can go {2**rounds} ways, and Asha wins the match in {chance * 2**rounds} of "
            f"them. Her share is {chance} × {sweets} = {answer}."
        ),
        solution_picture=endings,
        reason="Asha would win the match with chance {chance}, so she gets that share.",
        skill=skills.MATCHES,
    ),
    Exercise(
        "match-race",
        "chance",
        "A coin lands heads with chance {heads}. It is tossed until Bruno's pattern, "
        "**{streak}**, or Asha's pattern, **{spoiler}**, appears in tosses next to each other. "
        "What is the chance that {streak} appears first?",
        optional=True,
        numbers={
            "heads": Fraction(1, 2),
            "streak": "HHH",
            "face": lambda streak: streak[0],
            "other": lambda face: "tail" if face == "H" else "head",
            "spoiler": lambda streak, other: other[0].upper() + streak[1:],
            "p": lambda heads, face: heads if face == "H" else 1 - heads,
        },
        deal={"heads": BENDS, "streak": ["HH", "TT", "HHH", "TTT", "HHHH", "TTTT"]},
        answer=lambda streak, spoiler, heads: pattern_race(streak, spoiler, heads).chances[streak],
        mistakes=[
            Mistake(
                "one-go",
                lambda p: p,
                "That would be right if they started afresh after each try. But the tosses run on. "
                "Once a {other} has appeared, which pattern must be finished first?",
            ),
            Mistake(
                "fifty-fifty",
                lambda p: Fraction(1, 2) if p != Fraction(1, 2) else None,
                "Two patterns need not have the same chance. What happens after the first {other}?",
            ),
            Mistake(
                "swapped",
                lambda answer: 1 - answer,
                "That is the chance that {spoiler} appears first.",
            ),
            Mistake(
                "one-short",
                lambda p, streak: p ** (len(streak) - 1) if len(streak) > 2 else None,
                "You are one toss short. How many tosses must go right at the start?",
            ),
            Mistake(
                "example",
                lambda p, streak: (
                    Fraction(3, 4) if (p, len(streak)) == (Fraction(1, 2), 3) else None
                ),
                "That is for THH against HHT. How must the game open for {streak} to win?",
            ),
            Mistake(
                "one-in-length",
                lambda streak: Fraction(1, len(streak)) if len(streak) > 2 else None,
                "Did you count the tosses in {streak}? Multiply their chances instead.",
            ),
            Mistake(
                "adds-ways",
                lambda streak, heads: Fraction(1, 2 * len(streak)) if 2 * heads == 1 else None,
                "You added 2 ways for each toss. Multiply instead: each toss doubles the ways.",
            ),
        ],
        hints=[
            "Suppose that a {other} appears. Try to reach {streak} without making {spoiler} first.",
            "It cannot be done. So what must the very first tosses be, for {streak} to win?",
        ],
        solution=lambda streak, spoiler, other, p, answer: (
            f"After any {other}, the way to {streak} goes through {spoiler}. So {streak} wins only "
            f"if the game opens with it: {' × '.join([str(p)] * len(streak))} = {answer}."
        ),
        reason="After any {other}, {spoiler} must come first. So the game must open {streak}.",
        skill=skills.MATCHES,
    ),
    Exercise(
        "match-dice",
        "chance",
        "Asha's die shows {first}, each on two faces. Bruno's die shows {second}, each on two "
        "faces. They both roll. What is the chance that Asha's number is higher?",
        optional=True,
        numbers={
            "first": (2, 4, 9),
            "second": (1, 6, 8),
            "beaten": lambda first, second: [sum(a > b for b in second) for a in first],
        },
        deal={"first": THREE_FACES, "second": THREE_FACES},
        where=lambda first, second: not set(first) & set(second),
        answer=lambda first, second: higher_roll(first, second, PLAYERS).chances["Asha"],
        mistakes=[
            Mistake(
                "in-order",
                lambda first, second: Fraction(sum(map(int.__gt__, first, second)), 3),
                "Did you compare low with low, middle with middle and high with high? Each of "
                "Asha's numbers can meet each of Bruno's.",
            ),
            Mistake(
                "one-face-each",
                lambda answer: answer / 4,
                "You counted pairs of numbers, but divided by the 36 pairs of faces. Each number "
                "is on two faces.",
            ),
            Mistake(
                "top-number-only",
                lambda beaten: Fraction(beaten[-1], 9),
                "That counts only the wins with Asha's highest number. Try her other numbers too.",
            ),
            Mistake(
                "one-pair",
                Fraction(1, 9),
                "That is the chance of one pair of numbers. In how many pairs is Asha's higher?",
            ),
        ],
        reason="Each of Asha's numbers meets each of Bruno's, in 9 equally likely pairs.",
        skill=skills.GRIDS,
    ),
    Exercise(
        "match-code-tennis",
        "design",
        "In tennis, play goes on from deuce (a level score) until one player is **two points "
        "ahead**. Asha wins each point with chance {chance}. This `step` ends the game after one "
        "point. Mend it, so that `tennis` plays on from deuce by the real rule.",
        numbers={
            "asha": 3,
            "bruno": 2,
            "chance": lambda asha, bruno: Fraction(asha, asha + bruno),
            "real": tennis,
        },
        deal={"asha": range(1, 9), "bruno": range(1, 9)},
        where=lambda asha, bruno: asha != bruno,
        starter=deuce("return Win(point)"),
        key=win_by(2),
        answer=lambda design, real: plays_like(design, real),
        mistakes=[
            Mistake(
                "swapped",
                lambda design, asha, bruno: plays_like(design, tennis(bruno, asha)),
                "The wrong player wins. A lead above 0 means that Asha is ahead.",
                example=deuce(
                    'lead += 1 if point == "Asha" else -1',
                    'return {2: Win("Bruno"), -2: Win("Asha")}.get(lead, lead)',
                ),
            ),
            Mistake(
                "too-short",
                lambda design, real: design.expected_rounds < real.expected_rounds,
                "Your game ends too soon. A lead of one is not enough, and a point to the player "
                "who is behind should bring the lead back to 0.",
                example=deuce(
                    'side = 1 if point == "Asha" else -1',
                    "return Win(point) if lead == side else side",
                ),
            ),
            Mistake(
                "too-long",
                lambda design, real: design.expected_rounds > real.expected_rounds,
                "Your game goes on too long. Change the lead first, and then see if it is 2 or −2.",
                example=win_by(3),
            ),
        ],
        hints=[
            "First work out the new lead: 1 more if Asha scored, and 1 less if Bruno did.",
            "If the new lead is 2 or −2, return `Win(point)`. Otherwise return the new lead.",
        ],
        solution="The lead is all that the game needs to remember. Whoever takes it to 2 or −2 has "
        "just won.",
        reason="The lead is all that the game needs to remember.",
        skill=skills.MATCHES,
    ),
]
