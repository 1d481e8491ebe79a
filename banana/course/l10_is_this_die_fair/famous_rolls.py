"""Were the dice and coins of the most patient throwers fair?"""

from banana.course import published
from banana.games import Game, coin, die
from banana.games.evidence import Evidence, evidence
from banana.last_banana import has_won
from banana.page.explorer import Explorer, choice
from banana.pictures.of_games.evidence import evidence_picture
from banana.pictures.picture import Picture, stack, words


def _records() -> dict[str, tuple[str, Evidence]]:
    wolf = "Rudolf Wolf threw a red die and a white die together, as reported by E. T. Jaynes."
    rule = {"Player 1": lambda red, white: has_won(red, white, 4)}
    banana = Game(die(6), die(6), wins=rule, otherwise="Player 2")
    high = published.WELDON_FIVES_AND_SIXES
    high_or_low = Game(die(6), wins={"5 or 6": {5, 6}}, otherwise="1 to 4")
    weldon = {"5 or 6": high, "1 to 4": published.WELDON_FACES - high}

    def tossed(tosses: int, heads: int) -> Evidence:
        return evidence({"H": heads, "T": tosses - heads}, coin())

    return {
        "Wolf's red die": (wolf, evidence(published.WOLF_RED, die(6))),
        "Wolf's white die": (wolf, evidence(published.WOLF_WHITE, die(6))),
        "The banana game with Wolf's dice": (wolf, evidence(published.WOLF_THROWS, banana)),
        "Weldon's dice": (
            "W. F. R. Weldon (1894): 26,306 throws of 12 dice, as reported by Karl Pearson.",
            Evidence(weldon, high_or_low.chances, "die"),
        ),
        "Kerrich's coin": (
            "Coin tosses, as reported by John Kerrich.",
            tossed(*published.KERRICH_COIN[-1]),
        ),
        "Bartoš's coins": (
            "Flips by 48 people, as reported by František Bartoš and colleagues (2023).",
            tossed(published.BARTOS_FLIPS, published.BARTOS_HEADS),
        ),
    }


def famous_rolls() -> Explorer:
    """Published records of real dice and coins, each with its verdict."""
    records = _records()
    record = choice("Record", list(records), room=56, width=280)

    def draw() -> Picture:
        credit, found = records[record.value]
        return stack(words(credit), evidence_picture(found))

    return Explorer(draw, record)
