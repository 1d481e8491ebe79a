"""Describing a learner's game as plain facts."""

from typing import Any

import banana

MOST_OUTCOMES = 400

_SHARED = ("players", "chances", "has_equal_chances", "is_fair")
_FACTS = {
    "Game": (*_SHARED, "ways", "total_ways", "replayed_ways", "points", "expected_points"),
    "Match": (*_SHARED, "expected_rounds"),
    "Bet": (
        *("ways", "total_ways", "cost", "prizes", "gains"),
        *("expected_winnings", "expected_gain", "favours", "is_fair"),
    ),
}


def describe(game: Any) -> dict[str, Any] | None:
    """The facts about a Game, Bet or Match, and None for anything else.

    A form stands for the one that it shows, or gives words that say why there is none.
    """
    if hasattr(type(game), "handed_in") and isinstance(game := game.handed_in(), str):
        return {"type": "form", "problem": game}
    kind = next((kind for kind in _FACTS if isinstance(game, getattr(banana, kind))), None)
    if kind is None:
        return None
    facts = {"type": kind, **{name: getattr(game, name) for name in _FACTS[kind]}, "outcomes": {}}
    if kind == "Match":  # enough of a Game's facts for it to stand in for one
        facts |= {"points": dict.fromkeys(game.players, 1), "expected_points": game.chances}
        facts |= {"ways": {}, "total_ways": 0, "replayed_ways": 0}
    facts["devices"] = [
        {"kind": d.kind, "draws": d.draws, "total_ways": d.total_ways, "ways": d.ways}
        for d in game.devices
    ]
    if kind != "Match" and game.space.size <= MOST_OUTCOMES:
        result_of = game.winner_of if kind == "Game" else game.prize_for
        facts["outcomes"] = {tuple(faces): result_of(*faces) for faces in game.space}
    return facts
