"""Bags, dice, coins, spinners and cards: each read from its statements, with its story."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from banana.exercises.described import phrases
from banana.exercises.described.events import Slot
from banana.exercises.described.phrases import Known, article, sentence, spelt, times, whole
from banana.games import Device, bag, cards, coin, die, spinner
from banana.games.pack import PACK, RANK_WORDS, SUITS
from banana.text.english import listed, quoted

MOST_FACES = 100
MOST_THINGS = 10**6
MOST_REPEATS = 100

_COIN = {"heads": {"H"}, "head": {"H"}, "tails": {"T"}, "tail": {"T"}}
_CARDS = {
    **{word: {c for c in PACK if c.rank == rank} for rank, word in enumerate(RANK_WORDS, 1)},
    **{suit[:-1]: {c for c in PACK if c.suit == suit} for suit in SUITS},
    **{colour: {c for c in PACK if c.colour == colour} for colour in ("red", "black")},
    "picture card": {card for card in PACK if card.rank > 10},
    **{f"{RANK_WORDS[card.rank - 1]} of {card.suit}": {card} for card in PACK},
}


class Equipment(NamedTuple):
    story: str
    devices: list[Device]
    slots: list[Slot]


class Said:
    """What follows a heading such as "bag:", and the statements after it, such as "take 2"."""

    def __init__(self, text: str, more: list[str], known: Known) -> None:
        self.text, self.more, self.known = text, more, known

    def option(self, pattern: str) -> re.Match[str] | None:
        """The statement that fits, which is then used up."""
        found = [m for each in self.more if (m := re.fullmatch(pattern, each, re.IGNORECASE))]
        if len(found) > 1:
            raise ValueError(f"Keep just one of {quoted(found[0][0])} and {quoted(found[1][0])}.")
        self.more = [each for each in self.more if not found or each != found[0][0]]
        return next(iter(found), None)

    def repeats(self, verb: str) -> tuple[int, str]:
        """How many goes there are, and how to say it."""
        found = self.option(rf"{verb} (\w+)(?: times)?|(\w+) times|(?:{verb} )?(twice)")
        typed = (found[1] or found[2] or "2") if found else "1"
        count = whole(typed, self.known, 1, MOST_REPEATS)
        return count, f"{typed} times" if typed in self.known else times(count)


class Sized(NamedTuple):
    face: Any
    size: Fraction | None
    typed: str  # the size


def items(text: str) -> list[str]:
    between = "," if re.fullmatch(r"[\d,]+", text) else r",(?!\d)(?: and\b)?| and "
    found = [item.strip() for item in re.split(between, text) if item.strip()]
    if not 1 <= len(found) <= MOST_FACES:
        raise ValueError(f"List from 1 to {MOST_FACES} things after the colon, with commas.")
    return found


def sized(text: str, known: Known) -> list[Sized]:
    """Faces as "3 red", "red 1/4", "red 90°", plain "red" or "1 to 5"."""
    size = rf"(?P<size>(?:{phrases.number_pattern(known)})(?: ?°| degrees)?)"
    found = []
    for item in items(text):
        if re.fullmatch(r"(?i)(take|draw|pick|choose|spin|roll|cost) \S+|put back|\d+ times", item):
            raise ValueError(f"Put ; before {quoted(item)}, in place of the comma.")
        if ends := re.fullmatch(r"(\d{1,6}) to (\w{1,6})", item):
            low = int(ends[1])
            faces = range(low, whole(ends[2], known, low, low + MOST_FACES - 1) + 1)
            found += [Sized(face, None, "") for face in faces]
            continue
        given = re.fullmatch(rf"{size} (?P<face>\D.*)", item)
        given = given or re.fullmatch(rf"(?P<face>.+?) (?:= )?{size}", item)
        if not given and re.match(r"[^\W\d] [^\W\d]", item):
            raise ValueError(
                f"{quoted(item)} needs a number. To deal one, write {{{item[0]}}}{item[1:]}. "
                f'To have it found, ask "find {item[0]} if ...".'
            )
        face, typed = (given["face"], given["size"]) if given else (item, "")
        value = phrases.number(re.sub(" ?°| degrees", "", typed), known) if typed else None
        found.append(Sized(int(face) if face.isdecimal() else phrases.name(face), value, typed))
    spellings: dict[str, Any] = {}
    return [e._replace(face=spellings.setdefault(str(e.face).casefold(), e.face)) for e in found]


def by_chances(parts: list[Sized], whole: int = 1) -> Device:
    """A spinner from chances or angles, one of which may be left to make up the rest."""
    if len({part.face for part in parts}) < len(parts):
        raise ValueError(
            f"{quoted(str(Counter(p.face for p in parts).most_common()[0][0]))} is there twice."
        )
    rest = whole - sum(part.size or 0 for part in parts)
    unsized = [quoted(str(part.face)) for part in parts if part.size is None]
    if len(unsized) > 1:
        raise ValueError(f"Give a chance for {listed(unsized)}. Only one can be left out.")
    if rest < 0 or (rest and not unsized):
        faces = listed(quoted(str(part.face)) for part in parts)
        raise ValueError(f"The sizes of {faces} add up to {whole - rest}, but must make {whole}.")
    made = spinner({part.face: rest if part.size is None else part.size for part in parts})
    made.decimal = whole == 1 and not any("/" in part.typed for part in parts)
    return made


def chances_said(parts: list[Sized], form: str = "{}") -> str:
    """As in "red with probability 1/4, and otherwise blue"."""
    given = [f"{form.format(p.face)} with probability {p.typed}" for p in parts if p.typed]
    rest = [form.format(part.face) for part in parts if not part.typed]
    if not given:
        return f"always {rest[0]}"
    return listed(given, most=MOST_FACES) + "".join(f", and otherwise {face}" for face in rest)


def _counted(parts: list[Sized]) -> dict[Any, int]:
    counts: Counter[Any] = Counter()
    for face, size, typed in parts:
        if size is not None and (size.denominator > 1 or not 0 <= size <= MOST_THINGS):
            raise ValueError(f"{quoted(typed)} must be a whole number from 0 to {MOST_THINGS:,}.")
        counts[face] += 1 if size is None else int(size)
    return counts


def _faces_said(parts: list[Sized]) -> str:
    faces = [part.face for part in parts]
    if (
        type(faces[0]) is int
        and len(faces) > 3
        and faces == [*range(faces[0], faces[0] + len(faces))]
    ):
        return f"{faces[0]} to {faces[-1]}"
    return listed(faces, most=len(faces))


def _taken(said: Said, make: Callable[[int], Device], slot: Slot, holds: str) -> Equipment:
    """Things that are taken at random, and perhaps put back."""
    found = said.option(r"(?:take|draw|pick|choose) (\w+)")
    count = whole(found[1], {}, 1, MOST_REPEATS) if found else 1
    back = said.option(r"put back|with replacement")
    said.option(r"(?:do )?not put back|without replacement" if not back else "")
    if count == 1:
        taking = "One is taken at random."
    elif back:
        taking = f"One is taken at random and put back. This is done {times(count)} in all."
    else:
        taking = sentence(f"{spelt(count)} are taken at random, one by one, and not put back")
    if not slot.noun:
        taking = taking.replace("taken", "picked").replace(", one by one, and not put back", "")
    devices = [make(1)] * count if back else [make(count)]
    return Equipment(f"{holds} {taking}", devices, [slot] * count)


def _bag(said: Said) -> Equipment:
    parts, things = sized(said.text, said.known), "counters"
    *_, last = str(parts[-1].face).split()
    if " " in str(parts[-1].face) and last.endswith("s"):  # "3 red, 2 blue socks"
        things, ending = last, rf" {re.escape(last[:-1])}s?$"
        parts = [part._replace(face=re.sub(ending, "", str(part.face))) for part in parts]
    counts = _counted(parts)
    noun = re.sub(r"(?:(?<=[sc]h)|(?<=x))es$|s$", "", things)
    if all(type(face) is int for face in counts) and not any(part.typed for part in parts):
        noun, holds = "number", f"{len(parts)} {things}, numbered {_faces_said(parts)}"
    else:
        amounts = [f"{part.typed or 1} {part.face}" for part in parts]
        is_one = parts[-1].typed in ("1", "")
        holds = f"{listed(amounts, most=MOST_FACES)} {noun if is_one else things}"
    slot = Slot(tuple(counts), noun)
    return _taken(said, lambda draw: bag(counts, draw), slot, f"A bag holds {holds}.")


def _group(said: Said) -> Equipment:
    parts = sized(said.text, said.known)
    counts = _counted(parts)
    singulars = {str(face).casefold().removesuffix("s"): {face} for face in counts}
    holds = listed((f"{part.typed} {part.face}".strip() for part in parts), most=MOST_FACES)
    slot = Slot(tuple(counts), names={str(face).casefold(): {face} for face in counts} | singulars)
    return _taken(said, lambda draw: bag(counts, draw), slot, f"A group is made up of {holds}.")


def _letters(said: Said) -> Equipment:
    if not (said.text.isalpha() and len(said.text) <= 30):
        raise ValueError('Give one word of up to 30 letters, as in "letters: BANANA".')
    word = said.text.upper()
    vowels = set(word) & set("AEIOU")
    slot = Slot(
        tuple(Counter(word)), "letter", names={"vowel": vowels, "consonant": {*word} - vowels}
    )
    holds = f"Each letter of {word} is written on a tile of its own."
    return _taken(said, lambda draw: bag(Counter(word), draw), slot, holds)


def _cards(said: Said) -> Equipment:
    if said.text not in ("", "52"):
        said.more.append(f"take {said.text.removeprefix('take ')}")
    slot = Slot(PACK, "card", names=_CARDS)
    return _taken(said, cards, slot, "An ordinary pack of 52 cards is shuffled.")


def _dice(said: Said) -> Equipment:
    typed = items(said.text or "6")
    if typed in (["2"], ["3"]):
        raise ValueError(
            'After "dice:", give the sides of each die, as in "dice: 6, 6". For one die with '
            f'{typed[0]} sides, write "die: {typed[0]}".'
        )
    sides = [whole(each, said.known, 2, MOST_FACES) for each in typed]
    if len(sides) == 1:
        return _die(said)
    if len(set(typed)) == 1:
        story = f"{spelt(len(sides))} fair {typed[0]}-sided dice are rolled"
    else:
        story = f"{listed(f'a fair {each}-sided die' for each in typed)} are rolled"
    slots = [Slot(tuple(range(1, n + 1)), "score") for n in sides]
    return Equipment(sentence(story), [die(n) for n in sides], slots)


def _die(said: Said) -> Equipment:
    count, how_often = said.repeats("roll")
    parts = sized(said.text or "6", said.known)
    if re.fullmatch(r"\w*", said.text):
        made = die(whole(said.text or "6", said.known, 2, MOST_FACES))
        story = f"A fair {said.text or 6}-sided die is rolled {how_often}."
    elif any(part.typed for part in parts):
        made = by_chances(parts)
        story = f"A biased die shows {chances_said(parts)}. It is rolled {how_often}."
    else:
        made = die([part.face for part in parts])
        story = f"A fair die has faces marked {_faces_said(parts)}. It is rolled {how_often}."
    return Equipment(story, [made] * count, [Slot(tuple(made.faces), "score")] * count)


def _coins(said: Said) -> Equipment:
    typed = said.text or "1"
    count = whole(typed, said.known, 1, MOST_REPEATS)
    bias = said.option(rf"heads (?:= )?({phrases.number_pattern(said.known)})")
    made = coin(phrases.number(bias[1], said.known)) if bias else coin()
    made.decimal = bool(bias and "/" not in bias[1])
    how_many = typed if typed in said.known else spelt(count)
    coins = f"{'biased' if bias else 'fair'} {'coin is' if how_many == 'one' else 'coins are'}"
    story = sentence(f"{article(coins) if how_many == 'one' else f'{how_many} {coins}'} tossed")
    if bias:
        story += f" {'It' if how_many == 'one' else 'Each'} lands heads with probability {bias[1]}."
    slot = Slot(("H", "T"), "coin", ("lands", "land"), _COIN)
    return Equipment(story, [made] * count, [slot] * count)


def _spinner(said: Said) -> Equipment:
    parts = sized(said.text, said.known)
    count, how_often = said.repeats("spin")
    if any(re.search("°|degrees", part.typed) for part in parts):
        made = by_chances(parts, 360)
        angles = [f"{part.typed} for {part.face}" for part in parts if part.typed]
        rest = "".join(f", and the rest is {part.face}" for part in parts if not part.typed)
        story = (
            f"A spinner has {'sectors' if angles[1:] else 'a sector'} of {listed(angles)}{rest}."
        )
    elif any(part.size and part.size < 1 for part in parts):
        made, story = by_chances(parts), f"A spinner lands on {chances_said(parts)}."
    else:
        made = spinner(_counted(parts))
        amounts = listed((f"{part.typed or 1} {part.face}" for part in parts), most=MOST_FACES)
        faces = f": {amounts}" if any(p.typed for p in parts) else f", marked {_faces_said(parts)}"
        total = "" if said.known else f"{made.total_ways} "
        story = f"A fair spinner has {total}equal sectors{faces}."
    slot = Slot(tuple(made.faces), "spin")
    return Equipment(f"{story} It is spun {how_often}.", [made] * count, [slot] * count)


READERS: Mapping[str, tuple[Callable[[Said], Equipment], tuple[str, ...]]] = {
    "bag": (_bag, ("take 2", "put back")),
    "dice": (_dice, ()),
    "die": (_die, ("roll 2",)),
    "coins": (_coins, ("heads 0.6",)),
    "coin": (_coins, ("heads 0.6",)),
    "spinner": (_spinner, ("spin 2",)),
    "cards": (_cards, ("take 2", "put back")),
    "letters": (_letters, ("take 2", "put back")),
    "group": (_group, ("take 2", "put back")),
}
"""For each heading, its reader and the statements that may follow it."""
