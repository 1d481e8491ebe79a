"""Two coins have three results. Are they equally likely?"""

from fractions import Fraction
from itertools import product
from random import Random

from banana.course.played import Played
from banana.games import Game, coin
from banana.page.explorer import Explorer, button, row, tick
from banana.page.keeping import Keeper, kept_counts
from banana.pictures.palette import INK
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.pictures.svg import label, svg
from banana.text.english import some

RESULTS = {"Mei": "two heads", "Omar": "two tails", "Tess": "one of each"}
_SIDES = {"H": "heads", "T": "tails"}


def two_coins(*, seed: int | None = None, tally: dict[str, int] | None = None) -> Explorer:
    """A game for three to play and tally, first by result and then by what each coin shows."""
    game = Game(coin(), coin(), wins={"Mei": {("H", "H")}, "Omar": {("T", "T")}}, otherwise="Tess")
    random, apart = Random(seed), tick("Tell the coins apart")
    ways = list(product("HT", "HT"))
    tossed = {tuple(way): times for way, times in played(tally=tally).counts.items()}
    last = None

    def toss(times: int) -> None:
        nonlocal last
        for last in random.choices(ways, k=times):
            tossed[last] += 1

    def clear() -> None:
        nonlocal last
        last = None
        tossed.update(dict.fromkeys(ways, 0))

    def draw() -> Picture:
        games, rows = sum(tossed.values()), []
        for owner, (player, result) in enumerate(RESULTS.items()):
            own = {_told_apart(way): tossed[way] for way in ways if game.winner_of(*way) == player}
            for how, wins in (own if apart.value else {result: sum(own.values())}).items():
                rows.append(Score(player, f"{how}: {wins:,}", wins / max(games, 1), owner))
        latest = words("Press Toss the coins to play.")
        if last:
            latest = stack(_coins(last, apart.value), words(f"{game.winner_of(*last)} wins."))
        return stack(latest, words(f"Wins in {some(games, 'game')}", strong=True), scores(rows))

    buttons = row(
        button("Toss the coins", lambda: toss(1), main=True),
        button("Toss 20", lambda: toss(20)),
        button("Clear", clear),
    )

    def holds() -> dict[str, object]:
        return {"tally": {"".join(way): times for way, times in tossed.items() if times}}

    return Keeper(two_coins, holds, draw, buttons, apart)


def played(*, tally: dict[str, int] | None = None) -> Played:
    chances = dict.fromkeys(("HH", "HT", "TH", "TT"), Fraction(1, 4))
    counts = dict.fromkeys(chances, 0) | kept_counts("tally", tally, chances)
    return Played("Two coins", counts, chances)


def _told_apart(way: tuple[str, ...]) -> str:
    return f"big coin {_SIDES[way[0]]}, small coin {_SIDES[way[1]]}"


def _coins(way: tuple[str, ...], apart: bool) -> Picture:
    looks = [(30, "#E0A878"), (21, "#D5D9DE")] if apart else [(26, "#D5D9DE")] * 2
    body = "".join(
        f'<circle cx="{x}" cy="38" r="{radius}" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>'
        + label(x, 38, face, 22, 'font-weight="700"')
        for x, face, (radius, fill) in zip((40, 104), way, looks, strict=True)
    )
    return svg(144, 76, body, f"The coins show {_SIDES[way[0]]} and {_SIDES[way[1]]}.")
