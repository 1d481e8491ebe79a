"""The situation behind a number that the package worked out."""

from contextlib import suppress
from typing import Any

from banana.games.chances import FITS, RULED_OUT, Listed
from banana.games.origins import Origin
from banana.games.space import Space
from banana.situations.chances import Likelihood, Ways
from banana.situations.counting import places_of
from banana.situations.diagrams import Entry
from banana.situations.events import REPLAYS, Told, words_for
from banana.situations.model import Situation, Words
from banana.situations.values import Average, FairPrize, Repeated

_Asked = tuple[Space, Told, Told | None]


def situation_of(number: object, words: Words = Words()) -> Situation | None:  # noqa: B008
    """None for a number that remembers nothing.

    >>> from banana import bag, chance
    >>> socks = chance(("red", "red"), bag({"red": 3, "blue": 2}, draw=2))
    >>> situation_of(socks).conclusion
    'So the chance is 3/5 × 2/4 = 6/20 = 3/10.'
    """
    origin = getattr(number, "origin", None)
    once = _once(origin, words) if isinstance(origin, Origin) else None
    if once and origin and origin.times != 1:
        once = Repeated(once, origin.times, words) if origin.times else None
    return once if once and once.value == number else None


def _once(origin: Origin, words: Words) -> Situation | None:
    what, source, about = origin[:3]
    if asked := _event(what, source, about):
        space, event, clue = asked
        if what == "out of":
            return Ways(space, clue, None, words) if clue else places_of(space.devices)
        if origin.opposite:
            event = Told([not fits for fits in event.mask], event.words and f"not {event.words}")
        return (Ways if "ways" in what else Likelihood)(space, event, clue, words)
    match what:
        case "winnings" | "gain":
            by_place, is_net = source.prize_by_place, what == "gain"
            return Average(source.space, source.ways, by_place, words, source, is_net)
        case "mean":
            space, rule, given = source
            return Average(space, about, space.apply("", rule) if given is None else [], words)
        case "fair prize":
            return FairPrize(source, about, words)
        case "entry":
            return Entry(source, about)
        case "all ways":
            return places_of(source)
        case "places":
            return source  # type: ignore[no-any-return]
    return None


def _event(what: str, source: Any, about: Any) -> _Asked | None:
    match what:
        case "chance" | "ways" | "out of" if isinstance(source, Listed):
            return _counted(source, *about)
        case "wins" | "wins a round" | "winning ways":
            winners = [source.owner_names[owner] for owner in source.owners]
            event = Told([winner == about for winner in winners], f"a win for {about}")
            decided = Told([winner is not None for winner in winners], REPLAYS)
            return source.space, event, decided if what == "wins" and None in winners else None
        case "face":
            space = Space([source])
            if len(space.slots) == 1:
                return space, Told([way == (about,) for way in space], str(about)), None
        case "value":
            space, rule, given = source
            clue = None if given is None else Told(space.event("", given), words_for(given))
            values = space.apply("", rule, clue and clue.mask)
            called = words_for(rule) and f"{words_for(rule)} is {about}"
            return space, Told([value == about for value in values], called), clue
    return None


def _counted(working: Listed, rule: Any, given: Any) -> _Asked:
    space, fits = working.space, bytearray(mark == FITS for mark in working.marks)
    if given is None:
        return space, Told(fits, words_for(rule), rule), None
    with suppress(ValueError, TypeError):  # a rule need not make sense where the clue is false
        fits = space.event("", rule)
    clue = Told([mark != RULED_OUT for mark in working.marks], words_for(given))
    return space, Told(fits, words_for(rule), rule), clue
