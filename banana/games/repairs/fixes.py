"""The three repairs of an unfair game: share the ways out, play again, or change the points."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from banana.games.display_hook import Shown
from banana.games.repairs.board import Board, Handover, Repair
from banana.games.repairs.subsets import Sums
from banana.games.verdicts import points_text
from banana.text.english import listed, some
from banana.text.numbers import count

if TYPE_CHECKING:
    from banana.games.game import Game

TITLES = {"share": "Share the ways out", "again": "Play again", "points": "Change the points"}
_GAVE_UP = "This game has too many combinations to try them all, and no simple way works."


class Fixes(Shown, list["Game"]):
    """A list of fair games. `impossible` says why each missing repair is missing."""

    def __init__(self) -> None:
        self.impossible: dict[str, str] = {}

    def __repr__(self) -> str:
        if not self and not self.impossible:
            return "This game is already fair, so there is nothing to fix."
        missing = (f"{TITLES[repair]}? {why}" for repair, why in self.impossible.items())
        return "\n".join([*(str(fix.reason) for fix in self), *missing])


class _Missing(Exception):
    """Why a repair cannot be offered."""


def fixes(game: Game) -> Fixes:
    found = Fixes()
    if game.is_fair:
        return found
    board = Board(game.space, [game.owner_names[owner] for owner in game.owners])
    makers: dict[str, Callable[[], tuple[Game, str]]] = {
        "share": lambda: _evened(game, _share(game, board)),
        "again": lambda: _evened(game, _again(game, board)),
        "points": lambda: _repoint(game),
    }
    for repair, make in makers.items():
        try:
            if repair != "points" and game.has_equal_chances:
                raise _Missing("Every player already has the same number of ways.")
            if repair != "share" and 0 in game.ways.values():
                hopeless = listed(player for player, ways in game.ways.items() if not ways)
                raise _Missing(f"That cannot help {hopeless}, who can never win.")
            fixed, words = make()
        except _Missing as why:
            found.impossible[repair] = str(why)
            continue
        if not fixed.is_fair:
            raise AssertionError(f"The repair is not fair: {words}")
        fixed.repair, fixed.reason = repair, f"{TITLES[repair]}: {words}"
        found.append(fixed)
    return found


def _share(game: Game, board: Board) -> Repair:
    players, owned = game.players, game.total_ways - game.replayed_ways
    pools = [pool for pool in dict.fromkeys((owned, game.total_ways)) if pool % len(players) == 0]
    if not pools:
        also = f", nor can the {count(owned)} that have a winner" if game.replayed_ways else ""
        raise _Missing(
            f"{some(game.total_ways, 'way')} cannot be shared equally among "
            f"{len(players)} players{also}."
        )
    plans = [_handovers(game, pool) for pool in pools]
    options = [repair for plan in plans if (repair := board.hand_over(plan))]
    if game.total_ways in pools and (fresh := board.start_afresh(players)):
        options.append(fresh)
    if options:
        return min(options, key=lambda repair: repair.effort)
    certain = True
    for pool in pools:
        dealt, complete = board.deal(players, everything=pool > owned)
        if dealt:
            return dealt
        certain = certain and complete
    if split := board.split(plans[0]):
        return split
    raise _Missing(
        "Some faces stand for several ways at once, and they cannot be dealt into equal shares."
        if certain and not board.splits
        else _GAVE_UP
    )


def _handovers(game: Game, pool: int) -> list[Handover]:
    share = pool // len(game.players)
    spare = {None: pool - sum(game.ways.values())}
    spare |= {player: ways - share for player, ways in game.ways.items()}
    givers = [giver for giver, ways in spare.items() if ways > 0]
    plan = []
    for taker in game.players:
        while spare[taker] < 0:
            ways = min(spare[givers[0]], -spare[taker])
            plan.append(Handover(givers[0], taker, ways))
            spare[taker] += ways
            spare[givers[0]] -= ways
            if not spare[givers[0]]:
                givers.pop(0)
    return plan


def _again(game: Game, board: Board) -> Repair:
    def keeping(ways: int) -> list[Handover]:
        return [Handover(p, None, has - ways) for p, has in game.ways.items() if has > ways]

    fewest = min(game.ways.values())
    if repair := board.hand_over(keeping(fewest)):
        return repair
    if len(board.space.slots) == 1 and (repair := board.split(keeping(fewest))):
        return repair
    # Whole faces cannot be cut down to the poorest player's ways, so everyone gives some up.
    places = board.places()
    sums = {p: Sums([board.weights[place] for place in places[p]], fewest) for p in game.players}
    if common := max(set.intersection(*(set(found.reached) for found in sums.values()))):
        kept = {p: [places[p][item] for item in found.items(common)] for p, found in sums.items()}
        return board.only(kept, " Every other round is played again.")
    if repair := board.split(keeping(fewest)):
        return repair
    raise _Missing(
        "Some faces stand for several ways at once, and whichever are played again, the players "
        "are left with different numbers of ways."
        if all(found.complete for found in sums.values()) and not board.splits
        else _GAVE_UP
    )


def _repoint(game: Game) -> tuple[Game, str]:
    points = game.fair_points()
    fixed = game.rearranged(game.space, game.owner_names, game.owners, points)
    if game.has_equal_chances:
        return fixed, "the chances are equal, so every win should score the same."
    scores = listed(f"{player} scores {points_text(n)}" for player, n in points.items())
    return fixed, f"{scores}. This evens out the points, not the chances."


def _evened(game: Game, repair: Repair) -> tuple[Game, str]:
    names = [None, *game.players]
    numbers = map({name: number for number, name in enumerate(names)}.__getitem__, repair.winners)
    owners = bytearray(numbers) if len(names) <= 256 else list(numbers)
    same = len(set(game.points.values())) == 1
    fixed = game.rearranged(
        repair.space, names, owners, game.points if same else dict.fromkeys(names[1:], 1)
    )
    each = f"Now each player has {some(fixed.ways[names[1]], 'way')}"
    return fixed, f"{repair.words} {each}{'' if same else ', and every win scores 1 point'}."
