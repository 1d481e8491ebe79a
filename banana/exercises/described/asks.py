"""What is asked about a situation: a chance, a count, a mean, money, or something to fill in."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from banana.exercises.described.events import IN_ORDER, Event
from banana.exercises.described.facts import split_clue
from banana.exercises.described.phrases import Unknown, spelt, unknown, whole
from banana.exercises.described.situations import Situation
from banana.exercises.parts.chosen import MOST_LISTED
from banana.games import chance, distribution
from banana.games.events import Venn
from banana.games.merging import merged
from banana.games.space import Space
from banana.games.trees import Colouring, Tree
from banana.situations import counting
from banana.text.english import listed, plural, quoted

MOST_PATHS = 9
MOST_TRIALS = 10**9
EXAMPLES = (
    *("P(...)", "P(... given ...)", "tree", "list", "grid", "venn", "table", "tree for 1000"),
    *("ways", "ways(...)", "orders", "choices", "expect ... in 200", "mean total"),
    *("expected gain", "expected gain in 50", "expected prize", "fair cost"),
    "find n if P(...) = 1/3",
)
_CHANCE_OF = r"(?i)^(?:what is |find )?(?:the )?(?:probability|chance) (?:of |that )?(?:getting )?"


@dataclass(frozen=True)
class Ask:
    """`what` is the word that asked it. A number is `times` what was asked of the `event`."""

    what: str
    kind: str
    words: str
    work: Callable[[], Any]
    event: Event | None = None
    clue: Event | None = None
    times: Fraction | int = 1
    hints: Sequence[str] = ()  # these two only where the answer cannot give them itself
    solution: str = ""

    @cached_property
    def answer(self) -> Any:
        return self.work()


def read_ask(text: str, situation: Situation, later: Sequence[Ask] = ()) -> Ask:
    """A grid, or a large tree, is about the event of one of the `later` asks."""
    event = next((ask.event for ask in later if ask.what == "chance"), None)
    inside = r"(?: ?\((.+)\)|:? (.+))?"
    readers: dict[str, Callable[[re.Match[str]], Ask]] = {
        r"P ?\((.+)\)": lambda found: _chance(situation, found[1]),
        r"tree(?: for (\S+))?": lambda found: _tree(situation, found[1], event),
        r"venn|table": lambda found: _sorted(situation, found[0].lower()),
        rf"list{inside}": lambda found: _list(situation, found[1] or found[2]),
        rf"grid{inside}": lambda found: _grid(situation, found[1] or found[2], event),
        rf"(?:ways|how many|n(?= ?\()){inside}": lambda found: _ways(
            situation, found[1] or found[2]
        ),
        r"orders|choices": lambda found: _counted(situation, found[0].lower()),
        r"(expected (?:gain|prize)|fair cost)(?: in (\S+))?": lambda found: _money(
            situation, found[1].lower(), found[2]
        ),
        r"expect(?:ed)? (.+) in (\S+)": lambda found: _expected(situation, found[1], found[2]),
        r"(?:mean|expected) (.+)": lambda found: _mean(situation, found[1]),
    }
    for pattern, read in readers.items():
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            return read(found)
    with suppress(Unknown):  # an event by itself asks for its chance
        return _chance(situation, re.sub(_CHANCE_OF, "", text).rstrip("? "))
    about = re.search(r"\(([^)].*?)\)?$", text)
    if not about and len(text.split()) > 4 and (events := situation.reader.examples()):
        shown = listed([quoted(f"P({event})") for event in events[:2]], "or")
        raise Unknown(f"I do not know {quoted(text)}. Ask in a few words, as in {shown}.")
    raise unknown(text, [each.replace("...", about[1] if about else "...", 1) for each in EXAMPLES])


def suggestions(situation: Situation) -> list[str]:
    """Things that could be asked about it, for a form to offer."""
    events = situation.reader.examples()
    asks = [*(f"P({event})" for event in events), "tree", "list", "venn", "table"]
    asks += [f"{word}({event})" for word in ("grid", "ways") for event in events[:1]]
    asks += [f"expect {event} in 100" for event in events[:1]]
    asks += ["orders", "choices", "mean total", "mean score", "mean heads"]
    asks += ["expected prize", "expected gain", "fair cost"]
    return [ask for ask in dict.fromkeys(asks) if can_be_asked(ask, situation)]


def can_be_asked(text: str, situation: Situation) -> bool:
    """Without working out any chance, which would slow a form down."""
    try:
        ask = read_ask(text, situation)
        if ask.kind == "shade":
            return [device.kind in ("die", "coin", "spinner") for device in situation.devices] == [
                True,
                True,
            ]
        if ask.kind == "list":
            return Space(situation.devices).size <= MOST_LISTED
        return ask.kind not in ("fill", "money") or ask.answer is not None
    except ValueError:
        return False


def _when(situation: Situation, event: Event) -> str:
    return f"in which {event.clause}" if situation.reader.is_spoken else f"that fit “{event.typed}”"


def chance_said(situation: Situation, event: Event, clue: Event | None) -> str:
    if not situation.reader.is_spoken:
        return f"P({event.typed}{f' | {clue.typed}' if clue else ''})"
    return f"the probability that {event.clause}{f', given that {clue.clause}' if clue else ''}"


def _chance(situation: Situation, text: str) -> Ask:
    typed, given = split_clue(text)
    event, clue = situation.reader.event(typed), situation.reader.event(given) if given else None
    devices = situation.devices_for(event, *filter(None, [clue]))

    def work() -> Fraction:
        if clue and not chance(clue.rule, *devices):
            raise ValueError(f'"{clue.typed}" cannot happen, so it cannot be what is given.')
        return chance(event.rule, *devices, given=clue and clue.rule)

    return Ask(
        "chance", "chance", f"Find {chance_said(situation, event, clue)}.", work, event, clue
    )


def _expected(situation: Situation, text: str, trials: str) -> Ask:
    one, times = _chance(situation, text), whole(trials, {}, 1, MOST_TRIALS)
    if one.event is None or one.clue:
        raise ValueError('An expected count cannot have a "given".')
    words = f"The whole experiment is done {times:,} times. Find the expected number of times " + (
        f"that {one.event.clause}." if situation.reader.is_spoken else f"for “{text}”."
    )
    return Ask("expect", "number", words, lambda: one.answer * times, one.event, times=times)


def _ways(situation: Situation, text: str | None) -> Ask:
    """Of a group, it counts the members."""
    devices = situation.devices
    if any(device.decimal or device.kind == "stages" for device in devices):
        raise ValueError("This has no equally likely ways to count. Ask for a chance instead.")
    event = situation.reader.event(text) if text else Event("any way", "", lambda way: True)
    ordered = " Count each thing as different, and each order too." * (devices[0].draws > 1)
    if situation.diagrams:
        words = f"How many are in “{text}”?" if text else "How many are in the group?"
    elif text:
        words = f"How many equally likely ways are there {_when(situation, event)}?{ordered}"
    else:
        words = f"How many equally likely ways are there in all?{ordered}"
    counted = situation.devices_for(event._replace(is_ordered=devices[0].draws > 1))
    found = chance(event.rule, *counted)
    work: Callable[[], Any] = (lambda: found.ways) if text else (lambda: found.out_of)
    for diagram, regions in situation.diagrams.values():  # which can show its working
        fitting = frozenset(way for ways in regions.values() for way in ways if event.test(way))
        if name := next((name for name in regions if regions[name] == fitting), None):
            work = partial(diagram.blank(*set(regions) - diagram.told).counts.get, name)
            break
    return Ask("ways", "count", words, work, event, times=found.out_of)


def _counted(situation: Situation, what: str) -> Ask:
    first, taken = situation.devices[0], len(situation.reader.slots)
    is_put_back = len(situation.devices) > 1
    if first.kind not in ("bag", "pack") or any(each is not first for each in situation.devices):
        raise ValueError(f'"{what}" needs one bag, group, word or pack, as in "group: 9 people".')
    things, is_word = first.total_ways, situation.reader.slots[0].noun == "letter"
    if what == "orders" and taken == 1:
        if is_word:
            word = "".join(face * count for face, count in first.parts)
            words = "How many different arrangements of all the letters are there?"
            return Ask("all orders", "count", words, lambda: counting.arrangements(word))
        words = "In how many orders can they all be put in a line?"
        return Ask("all orders", "count", words, lambda: counting.orders(things, things))
    if is_word and max(first.ways.values()) > 1:
        raise ValueError('With a repeated letter, leave out "take", and ask for "orders".')
    if what == "choices" and is_put_back:
        raise ValueError('For "choices", leave out "put back".')
    count = (
        counting.choices
        if what == "choices"
        else counting.codes
        if is_put_back
        else counting.orders
    )
    matters = "does not matter" if what == "choices" else "matters"
    words = f"In how many ways can the {spelt(taken)} be picked, if their order {matters}?"
    return Ask(what, "count", words, lambda: count(things, taken))


def _mean(situation: Situation, text: str) -> Ask:
    value = situation.reader.value(text)
    devices = situation.devices_for(value)
    words = f"Find the expected value of {value.clause}.".replace(
        "value of the number of", "number of"
    )
    return Ask("mean", "number", words, lambda: distribution(value.rule, *devices).mean)


def _money(situation: Situation, what: str, plays: str | None) -> Ask:
    times = whole(plays or "1", {}, 1, MOST_TRIALS)
    of_plays = f"{spelt(times)} {plural('play', times)}"
    words, name = {
        "expected gain": (
            f"Find your expected net gain from {of_plays}. Give a loss as a negative amount.",
            "expected_gain",
        ),
        "expected prize": (f"Find your expected winnings from {of_plays}.", "expected_winnings"),
        "fair cost": (f"What cost for {of_plays} would make the game fair?", "fair_cost"),
    }[what]
    return Ask(what, "money", words, lambda: getattr(situation.bet, name) * times, times=times)


def _fitting(situation: Situation, event: Event | None) -> list[Any]:
    every = situation.chances(IN_ORDER)
    if not (found := [way for way in every if event is None or event.test(way)]):
        raise ValueError("No outcome fits that, so there is nothing to list or shade.")
    return found


def _list(situation: Situation, text: str | None) -> Ask:
    if situation.diagrams:
        raise ValueError('For a Venn diagram or a table, ask for "venn" or "table".')
    event = situation.reader.event(text) if text else None
    words = f"List the outcomes {_when(situation, event)}." if event else "List all the outcomes."
    return Ask("list", "list", words, lambda: _fitting(situation, event), event)


def _grid(situation: Situation, text: str | None, later: Event | None) -> Ask:
    event = situation.reader.event(text) if text else later
    if event is None:
        raise ValueError('Say what to shade, as in "grid(total 7)".')
    words = f"Shade the outcomes {_when(situation, event)}."
    return Ask("grid", "shade", words, lambda: _fitting(situation, event), event)


def simplified(situation: Situation, event: Event) -> tuple[Space, list[bool]] | None:
    """With the faces merged that this event treats alike, and whether each way then fits it."""
    space = Space(situation.devices_for(IN_ORDER))
    return merged(space, [bool(event.test(way)) for way in space], MOST_PATHS)


def _tree(situation: Situation, typed: str | None, later: Event | None) -> Ask:
    trials = whole(typed, {}, 1, MOST_TRIALS) if typed else None

    def work() -> Tree:
        space = Space(situation.devices_for(IN_ORDER))
        if space.size > MOST_PATHS:
            if not (smaller := later and simplified(situation, later)):
                raise ValueError(
                    f"A tree to fill in can have up to {MOST_PATHS} paths. This has more."
                )
            space = smaller[0]
        tree = Tree(space, Colouring(), trials)
        return tree.blank(*(name for name in tree.entries if name != tree.root))

    words = (
        f"Complete the frequency tree for {trials:,} trials." if trials else "Complete the tree."
    )
    return Ask("tree", "fill", words, work, later, times=trials or 1)


def _sorted(situation: Situation, what: str) -> Ask:
    if what not in situation.diagrams:
        needs = '"venn:"' if what == "venn" else '"table:", or "venn:" with two sets'
        raise ValueError(f'To ask for "{what}", start the situation with {needs}.')
    diagram, regions = situation.diagrams[what]
    inner = {name for name in regions if len(regions[name]) == 1}
    blanks = set(regions) - diagram.told | (inner if isinstance(diagram, Venn) else set())
    name = "Venn diagram" if what == "venn" else "two-way table"
    words = f"Complete the {name}{f' for {diagram.trials:,} trials' if diagram.trials else ''}."
    return Ask(what, "fill", words, lambda: diagram.blank(*blanks or inner), times=diagram.total)
