"""What does the whole class's score in the banana game look like?"""

from fractions import Fraction

from banana.data.files import Table
from banana.data.rolls import holds_data
from banana.data.scores import wins_of
from banana.games.evidence import MOST_TRIALS
from banana.games.surprise import luck_range
from banana.last_banana import winning_outcomes
from banana.page.data_box import DataBox
from banana.page.explorer import Explorer
from banana.pictures.banana_game import PLAYERS
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts
from banana.text.english import some


def class_games() -> Explorer:
    """Every pair's score, typed or uploaded, added up and set against the exact chance."""
    box = DataBox("Scores", "9 11\n12 8\nAna and Ben 7 13", holds_data)
    how = words(
        "Give each score a line: player 1's wins, a space, then player 2's wins. "
        "Or upload a CSV or Excel file with the columns Player 1 and Player 2."
    )
    return Explorer(lambda: box.show(_pooled, how), *box.controls)


def _pooled(table: Table) -> tuple[Picture, list[str]]:
    scores, notes = wins_of(table)
    first, second = (sum(wins) for wins in zip(*scores, strict=True))
    games = first + second
    if games > MOST_TRIALS:
        raise ValueError(f"That is more than the limit of {MOST_TRIALS:,} games. Check the scores.")
    ways = winning_outcomes(6, 4)
    chance = Fraction(ways[0], sum(ways))
    low, high = luck_range(games, chance)
    said = [
        f"With fair dice, player 1 would win about {round(games * chance):,}. Luck usually keeps "
        f"that between {low:,} and {high:,}."
    ]
    if not low <= first <= high:
        said.append("Yours is outside that range, which is rare. Check the rules and the scores.")
    elif 2 * high >= games:
        said.append("Luck could still hide player 2's advantage, so add more games if you can.")
    if len(scores) > 1:
        ahead = sum(one > two for one, two in scores)
        said.append(f"Player 1 was ahead in {ahead:,} of your {len(scores):,} scores.")
    heading = words(f"{some(games, 'game')}, pooled", strong=True)
    bars = counts(list(zip(PLAYERS, (first, second), strict=True)))
    return stack(heading, bars, *map(words, said)), notes
