"""Should you switch doors, and does it matter whether the host knows where the car is?"""

from collections import Counter
from fractions import Fraction
from functools import partial
from random import Random

from banana.course.l15_given_that._doors import DOORS, Round, stage, tree
from banana.course.played import Played
from banana.page.explorer import Explorer, button, row, tick
from banana.page.keeping import Keeper, kept_counts
from banana.pictures.picture import Picture, beside, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import some
from banana.text.numbers import percent

RESULTS = STICK, SWITCH, SPOILT = ("Sticking wins", "Switching wins", "Car shown")


def three_doors(
    *, host_knows: bool = True, seed: int | None = None, tally: dict[str, int] | None = None
) -> Explorer:
    """Pick a door, then stick or switch. Each round counts for the choice that would have won."""
    random, results = Random(seed), Counter(played(host_knows=host_knows, tally=tally).counts)
    now: Round | None = None

    def count(finished: Round) -> None:
        results[{finished.pick: STICK, finished.other: SWITCH}.get(finished.car, SPOILT)] += 1

    def pick(door: int) -> None:
        nonlocal now
        if not (now and now.is_waiting):
            now = Round(door, host_knows, random)
            if now.is_spoilt:
                count(now)

    def decide(*, switch: bool) -> None:
        if now and now.is_waiting:
            now.final = now.other if switch else now.pick
            count(now)

    def play_many() -> None:
        for _ in range(100):
            count(Round(random.choice(DOORS), host_knows, random))

    def clear() -> None:
        nonlocal now
        now = None
        results.clear()

    doors = [button(f"Door {door}", partial(pick, door), main=True) for door in DOORS]
    decisions = [
        button("Stick", partial(decide, switch=False)),
        button("Switch", partial(decide, switch=True)),
    ]
    with_tree = tick("Show the tree")

    def draw() -> Picture:
        is_waiting = bool(now and now.is_waiting)
        for control in (*doors, *decisions):
            control.disabled = is_waiting == (control in doors)
        host = "knows where the car is" if host_knows else "does not know, and opens at random"
        game = beside(stage(now), words(_news(now), strong=True), *_scores(results))
        working = [words("If you pick door 1", strong=True), tree(host_knows).picture()]
        return stack(words(f"This host {host}."), game, *(working if with_tree.value else []))

    return Keeper(
        three_doors,
        lambda: {"tally": dict(+results)},
        draw,
        row(*doors),
        row(*decisions),
        row(button("Play 100", play_many), button("Clear", clear)),
        with_tree,
    )


def played(*, host_knows: bool = True, tally: dict[str, int] | None = None) -> Played:
    if not isinstance(host_knows, bool):
        raise TypeError("host_knows= must be True or False, with no quote marks.")
    thirds = (1, 2) if host_knows else (1, 1, 1)
    chances = {result: Fraction(n, 3) for result, n in zip(RESULTS, thirds, strict=False)}
    counts = dict.fromkeys(chances, 0) | kept_counts("tally", tally, chances)
    return Played(f"Three doors, host {'knows' if host_knows else 'guesses'}", counts, chances)


def _news(now: Round | None) -> str:
    if now is None:
        return "Pick a door."
    if now.is_spoilt:
        return "The host showed the car, so this round does not count. Pick again."
    if now.is_waiting:
        return f"Door {now.opened} has a goat. Stick with {now.pick}, or switch to {now.other}?"
    did = "stuck" if now.final == now.pick else "switched"
    return f"You {did}, and won {'the car' if now.final == now.car else 'a goat'}. Pick again."


def _scores(results: Counter[str]) -> list[Picture]:
    parts = []
    if rounds := results[STICK] + results[SWITCH]:
        shares = {name: Fraction(results[name], rounds) for name in (STICK, SWITCH)}
        rows = [
            Score(name, f"{results[name]:,} ({percent(share)})", share, owner)
            for owner, (name, share) in enumerate(shares.items())
        ]
        parts += [words(f"What would have won, in {some(rounds, 'round')}:"), scores(rows)]
    if results[SPOILT]:
        parts.append(words(f"Left out, as the car was shown: {some(results[SPOILT], 'round')}."))
    return parts
