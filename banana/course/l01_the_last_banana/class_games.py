"""What does the whole class's score in the banana game look like?"""

from fractions import Fraction

from banana.course.l01_the_last_banana._banana_table import banana_games
from banana.course.played import Played
from banana.data.scores import Score, Scores
from banana.games.evidence import MOST_TRIALS
from banana.games.surprise import luck_range
from banana.last_banana import winning_outcomes
from banana.page.data_box import DataBox, Kept, read_kept
from banana.page.explorer import Explorer
from banana.pictures.banana_game import PLAYERS
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import counts
from banana.text.english import some


def class_games(
    typed: str = "",
    *,
    read_as: str = "",
    uploaded: list[Score] | None = None,
    source: str = "",
) -> Explorer:
    """Every pair's score, typed or uploaded, added up and set against the exact chance."""
    example = "9 11\n12 8\nAna and Ben 7 13"
    box = DataBox(
        "Scores", example, Scores(), typed, read_as, Kept(_checked(uploaded), str(source))
    )
    how = words(
        "Give each score a line: player 1's wins, a space, then player 2's wins. "
        "Or upload a CSV or Excel file with the columns Player 1 and Player 2."
    )
    return box.form(class_games, lambda: box.show(_pooled, how))


def played(
    typed: str = "", *, read_as: str = "", uploaded: object = None, source: str = ""
) -> Played:
    scores = _checked(uploaded) or read_kept(Scores(), typed, read_as)
    tally = dict(zip(PLAYERS, _totals(scores), strict=True))
    return banana_games(6, 4, tally)._replace(is_pooled=True)


def _checked(uploaded: object) -> list[Score]:
    def score(pair: object) -> Score:
        match pair:
            case [int(one), int(two)] if min(one, two) >= 0:
                return one, two
        raise ValueError("uploaded= needs a list of scores, such as [(9, 11), (12, 8)].")

    return list(map(score, uploaded if isinstance(uploaded, list) else [uploaded] * bool(uploaded)))


def _totals(scores: list[Score]) -> Score:
    return sum(one for one, _ in scores), sum(two for _, two in scores)


def _pooled(scores: list[Score]) -> Picture:
    first, second = _totals(scores)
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
    return stack(heading, bars, *map(words, said))
