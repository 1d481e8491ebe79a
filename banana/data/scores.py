"""The shapes of a class's banana games: two scores on each line, or a list of winners."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from banana.data.arguments import columns_named, find
from banana.data.choosing import Picks, Reading, block, choose, without_extras, without_total
from banana.data.counts import read_count
from banana.data.files import Rows, Table, fold
from banana.data.rolls import Rolls
from banana.data.sheet import NAMED, TOP, Line, Sheet
from banana.data.words import says
from banana.text.english import some

Score = tuple[int, int]

PAIRS = "Player 1's wins, then player 2's"
REVERSED = "Player 2's wins, then player 1's"

_PLAYERS = (r"(player|p) ?(1|one)", r"(player|p) ?(2|two)")
_SCORE = re.compile(r"(?<![\d:-])(\d+)(?: ?[-–:] ?| to )(\d+)$")
_WINNERS = Rolls((1, 2), "game")


class Scores:
    def pool(self, values: Iterable[list[Score]]) -> list[Score]:
        return list(chain.from_iterable(values))

    def sheet(self, table: Table) -> Sheet:
        if _lists_winners(table):
            rows = (
                (n, [str(_player(cell, True) or cell) for cell in row]) for n, row in table.rows
            )
            return _WINNERS.sheet(replace(table, rows=Rows(rows)))
        return Sheet(replace(table, rows=Rows(_parted(table))))

    def is_list(self, picks: Picks) -> bool:
        return picks.shape == PAIRS

    def shapes(self, sheet: Sheet) -> list[Picks]:
        if _has_winners(sheet):
            return _WINNERS.shapes(sheet)
        picks = block(sheet, PAIRS)
        headed = {c for c in picks.columns if _player(sheet.heading(c))}
        if sorted(_player(sheet.heading(c)) for c in headed) == [1, 2]:
            picks = replace(picks, columns=frozenset(headed))
        elif sheet.headings and len(picks.columns) > 2:
            picks = without_extras(sheet, picks)
        if not sheet.headings or len(sheet.headings) == 1:  # names may come between the scores
            names = (
                (row, place)
                for row, line in enumerate(sheet.lines)
                if len(sheet.values(line)) == 2
                for place, cell in enumerate(line.cells)
                if cell and not sheet.is_value(cell) and picks.has(row, place)
            )
            picks = replace(picks, flipped=frozenset(names))
        picks = without_total(sheet, picks)
        is_reversed = [_player(sheet.heading(c)) for c in sorted(picks.columns)] == [2, 1]
        other, usual = (PAIRS, REVERSED) if is_reversed else (REVERSED, PAIRS)
        misfit = "the players come the other way round"
        return [replace(picks, shape=other, misfit=misfit), replace(picks, shape=usual)]

    def named(self, sheet: Sheet, read_as: str) -> Picks:
        if not read_as.startswith("Player"):
            asked = next((h for h in sheet.headings if says(h, "who won")), "Winner")
            return _WINNERS.named(sheet, read_as.replace('"Winner"', f'"{asked}"'))
        first, _, second = read_as.removeprefix("Player 1").partition(", player 2")
        one, two = (find(sheet, next(columns_named(text), "")) for text in (first, second))
        picks = replace(choose(self, sheet)[0], columns=frozenset([one, two]))
        return replace(without_total(sheet, picks), shape=PAIRS if one < two else REVERSED)

    def read(self, sheet: Sheet, picks: Picks) -> Reading[list[Score]]:
        if picks.shape not in (PAIRS, REVERSED):
            found = _WINNERS.read(sheet, picks)
            return Reading([(found.value.get(1, 0), found.value.get(2, 0))], found.amount)
        wins: tuple[list[int], list[int]] = ([], [])
        for line, places in picks.cells(sheet):
            for player, place in zip(_whose(sheet, picks, line, places), places, strict=True):
                wins[player - 1].extend([read_count(sheet, picks, line, place)] * line.times)
        name = sheet.table.name
        if len(wins[0]) != len(wins[1]):
            raise ValueError(f"{name} needs a score for player 2 with each one for player 1.")
        scores = list(zip(*wins, strict=True))
        if not any(map(sum, scores)):
            raise ValueError(f"{name} has no games. Give each pair a line, such as 9 11.")
        few = [f"{one}–{two}" for one, two in scores[:7]]
        return Reading(scores, some(len(scores), "score"), few)


def _whose(sheet: Sheet, picks: Picks, line: Line, places: list[int]) -> list[int]:
    """Each score's player: as named just before it, or else by their order."""
    before = [_player(line.cell(place - 1), True) if place else 0 for place in places]
    if all(before):
        return before
    if len(places) != 2:
        raise sheet.fault(line, "this line needs two numbers: player 1's wins, then player 2's.")
    return [2, 1] if picks.shape == REVERSED else [1, 2]


def _player(cell: str, alone: bool = False) -> int:
    """Which player the words name, or 0."""
    for number, player in enumerate(_PLAYERS, 1):
        if says(cell, player) and (not alone or re.fullmatch(player, fold(cell))):
            return number
    return 0


def _lists_winners(table: Table) -> bool:
    """It says so, or it names players and gives no scores beside them."""
    cells = [cell for row in table.rows[:TOP] for cell in row.cells[:200]]
    named = [cell for cell in cells if _player(cell, True)]
    if any(sum(bool(_player(cell)) for cell in row.cells[:200]) > 1 for row in table.rows[:1]):
        return False
    return any(says(cell, "winners?|who won") for cell in cells) or len(named) == len(cells)


def _has_winners(sheet: Sheet) -> bool:
    values = {line.cells[p] for line in sheet.lines[:TOP] for p in sheet.values(line)}
    is_headed = says(" ".join(sheet.headings), "winners?|who won")
    is_headed = is_headed and not any(map(_player, sheet.headings))
    return is_headed or (sheet.width == 1 and len(sheet.lines) > 1 and values <= {"1", "2"})


def _parted(table: Table) -> Iterable[tuple[int, list[str]]]:
    """With 9-11 as two cells, and a line for each of several such scores."""
    for number, cells in table.rows:
        if all(map(_SCORE.fullmatch, cells)):
            yield from ((number, re.findall(r"\d+", cell)) for cell in cells)
        elif found := _SCORE.search(cells[-1]):
            name = cells[-1][: found.start()].strip(" :")
            is_label = bool(re.search(rf"\b({NAMED}|p)$", name, re.I))  # as in "Table 1: 9"
            parts = [*cells[:-1], *[name] * bool(name), *found.groups()]
            yield number, list(cells) if is_label else parts
        else:
            yield number, list(cells)
