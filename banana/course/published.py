"""Published figures, with credit. All come from secondary copies, not from the original papers."""

from typing import NamedTuple

# Rudolf Wolf's 20,000 throws of two dice, as reported by E. T. Jaynes. The red die's face picks
# the row and the white die's the column.
_WOLF_GRID = (
    (547, 587, 500, 462, 621, 690),
    (609, 655, 497, 535, 651, 684),
    (514, 540, 468, 438, 587, 629),
    (462, 507, 414, 413, 509, 611),
    (551, 562, 499, 506, 658, 672),
    (563, 598, 519, 487, 609, 646),
)
WOLF_THROWS = {
    (red, white): times
    for red, row in enumerate(_WOLF_GRID, 1)
    for white, times in enumerate(row, 1)
}
WOLF_RED = {face: sum(row) for face, row in enumerate(_WOLF_GRID, 1)}
WOLF_WHITE = {face: sum(row[face - 1] for row in _WOLF_GRID) for face in range(1, 7)}

# W. F. R. Weldon (1894), as reported by Karl Pearson: 26,306 throws of 12 dice.
WELDON_FACES = 315_672
WELDON_FIVES_AND_SIXES = 106_602

# John Kerrich's coin, as (tosses so far, heads so far).
KERRICH_COIN = (
    (10, 4),
    (20, 10),
    (50, 25),
    (100, 44),
    (200, 98),
    (500, 255),
    (1000, 502),
    (2000, 1013),
    (3000, 1510),
    (4000, 2029),
    (5000, 2533),
    (6000, 3009),
    (7000, 3516),
    (8000, 4034),
    (9000, 4538),
    (10_000, 5067),
)

# František Bartoš and colleagues (2023): coins flipped by 48 people.
BARTOS_FLIPS = 350_757
BARTOS_HEADS = 175_420


class Spread(NamedTuple):
    """Five marks that sum up many answers, in percent."""

    lowest: float
    lower_quartile: float
    median: float
    upper_quartile: float
    highest: float


# Zoni Nation's survey "Perceptions of Probability" (github.com/zonination/perceptions, MIT).
SURVEY_PEOPLE = 46
SURVEY = {
    "Almost certainly": Spread(60, 90, 95, 97.75, 99),
    "Highly likely": Spread(15, 84.25, 90, 95, 99),
    "Very good chance": Spread(65, 75, 80, 85, 91),
    "Probably": Spread(45, 65, 75, 80, 90),
    "Probable": Spread(50, 65, 70, 78.75, 90),
    "Likely": Spread(40, 65, 70, 75, 90),
    "We believe": Spread(5, 60, 70, 80, 100),
    "Better than even": Spread(5, 55, 60, 60, 98),
    "About even": Spread(40, 50, 50, 50, 52),
    "Probably not": Spread(10, 20, 26.5, 38.75, 100),
    "We doubt": Spread(1, 15, 25, 33, 100),
    "Unlikely": Spread(2, 10, 20, 28.75, 36),
    "Improbable": Spread(0, 7, 15, 28, 50),
    "Little chance": Spread(2, 10, 15, 20, 100),
    "Chances are slight": Spread(5, 10, 10, 15, 40),
    "Highly unlikely": Spread(2, 5, 5, 10, 90),
    "Almost no chance": Spread(0.05, 1, 2, 5, 95),
}
