"""In Pig, when should you stop rolling and bank your points?"""

from collections import Counter
from random import Random

from banana.course.played import Played
from banana.games.estimates import Estimate
from banana.page.explorer import Explorer, button, row, steps
from banana.page.keeping import Keeper, kept_counts, set_control
from banana.pictures.picture import Picture, beside, stack, words
from banana.pictures.ranges import ranges
from banana.text.english import listed, some
from banana.text.numbers import count

TARGET = 100
BRUNO_HOLDS = 10
HOLDS = range(5, 51, 5)
_FIRST_GAMES = 100


def you_win(hold: int, random: Random) -> bool:
    """One game against Bruno. A coin says who starts, and nobody rolls on past the target."""
    holds, banked, player = (hold, BRUNO_HOLDS), [0, 0], random.randrange(2)
    chance = random.random  # several times as fast as randint
    while True:
        turn, enough = 0, min(holds[player], TARGET - banked[player])
        while turn < enough and (roll := int(6 * chance()) + 1) != 1:
            turn += roll
        if turn >= enough:
            banked[player] += turn
        if banked[player] >= TARGET:
            return player == 0
        player = 1 - player


def pig(
    *,
    seed: int | None = None,
    hold: int = 5,
    won: dict[int, int] | None = None,
    lost: dict[int, int] | None = None,
) -> Explorer:
    """Pig to 100 against Bruno, who holds at 10. Each plan that you try gets an estimate."""
    plan, random = steps("You hold at", HOLDS, HOLDS[0], room=90), Random(seed)
    set_control("hold", plan, hold)
    wins, losses = (
        Counter(kept_counts("won", won, HOLDS)),
        Counter(kept_counts("lost", lost, HOLDS)),
    )

    def play(games: int) -> None:
        for _ in range(games):
            (wins if you_win(plan.value, random) else losses)[plan.value] += 1

    def clear() -> None:
        wins.clear()
        losses.clear()

    def draw() -> Picture:
        if plan.value not in wins + losses:
            play(_FIRST_GAMES)
        tried = {at: Estimate(wins[at], games) for at, games in (wins + losses).items()}
        now = tried[plan.value]
        return beside(
            ranges({at: tried.get(at) for at in HOLDS}, "Hold", plan.value),
            words(
                f"Holding at {plan.value} won {count(now.hits)} of {some(now.out_of, 'game')}.",
                strong=True,
            ),
            words(f"Your true chance is probably {now.range_text()}."),
            words(_best(tried)),
        )

    buttons = row(button("Play 1,000 more", lambda: play(1000), main=True), button("Clear", clear))
    return Keeper(
        pig,
        lambda: {"hold": plan.value, "won": dict(wins), "lost": dict(losses)},
        draw,
        plan,
        buttons,
    )


def played(*, hold: int = 5, won: object = None, lost: object = None) -> Played:
    """Every plan that was tried counts, wherever the slider was left."""
    counts = {(at, True): games for at, games in kept_counts("won", won, HOLDS).items()}
    counts |= {(at, False): games for at, games in kept_counts("lost", lost, HOLDS).items()}
    return Played("Pig against Bruno", counts, {}, estimates=_estimates)


def _estimates(counts: dict[tuple[int, bool], int]) -> Picture:
    seen = Counter(counts)
    games = {at: seen[at, True] + seen[at, False] for at in HOLDS}
    found = {at: Estimate(seen[at, True], games[at]) if games[at] else None for at in HOLDS}
    heading = words(f"Estimates from {some(seen.total(), 'game')}", strong=True)
    return stack(heading, ranges(found, "Hold"))


def _best(tried: dict[int, Estimate]) -> str:
    if len(tried) == 1:
        return "Move the slider to try another plan."
    floor = max(found.low for found in tried.values())
    rivals = sorted(at for at, found in tried.items() if found.high >= floor)
    if len(rivals) == 1:
        return f"Of the plans that you have tried, holding at {rivals[0]} is clearly ahead."
    return f"Still in the running for best: {listed(rivals)}. Their bars overlap."
