"""A class's banana games: how many each pair's player 1 and player 2 won."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, permutations
from typing import Any

from banana.data import vocabulary
from banana.data.choosing import Choice
from banana.data.column import columns_of
from banana.data.counting import read_count
from banana.data.files import Row, Table, fold
from banana.data.layout import Layout
from banana.data.reading import Reading, account, row_name
from banana.data.rolls import tally_of, ways_to_read
from banana.text.english import quoted, some

Score = tuple[int, int]

_SCORE = re.compile(r"(?:.*[^\W\d].*?[ :]+|\d+[.):] )?(\d+)(?: ?[-–:] ?| to | )(\d+)")
_NAMED_SCORE = re.compile(r"[^\W\d]+:? (\d+),? [^\W\d]+:? (\d+)")
_PLAYER_SCORE = re.compile(r"\b(?:player|p) ?(1|one|2|two)(?: ?[:=-] ?| won | )(\d+)\b", re.I)
_PLAYERS = (r"(player|p) ?(1|one)", r"(player|p) ?(2|two)")


def wins_of(
    table: Table,
    players: Sequence[int] = (),
    column: Choice | Sequence[Choice] | None = None,
    counts: Choice | None = None,
) -> Reading[list[Score]]:
    """A pair of wins for each row. A list of winners gives one pair for them all.

    `players` are the places of the two columns of wins. `column` and `counts` are for winners.

    >>> from banana.data.files import read_table
    >>> wins_of(read_table(b"9 11\\nAna and Ben: 7-13\\n10, 10")).said
    'Read 3 scores from the file: 9–11, 7–13, 10–10.'
    """
    if _is_list_of_winners(table):
        found = tally_of(_with_numbered_winners(table), column, counts, (1, 2), "game")
        return Reading([(found.value.get(1, 0), found.value.get(2, 0))], found.said, found.notes)
    layout = _laid_out(table)
    players = players or (_player_columns(layout.header) if layout.header else ())
    where = layout.named(players) if players else ""
    if players and not _names_players(table):
        first, second = players
        scores: Iterable[Score] = (
            (read_count(layout, row, first), read_count(layout, row, second)) for row in layout.body
        )
        if unused := [c.place for c in columns_of(layout) if c.place not in players]:
            layout.passed_over.insert(0, layout.named(unused))
    else:
        scores = _scores_by_player(layout) if _names_players(table) else _unlabelled(layout)
    shared: dict[Score, Score] = {}  # a long list repeats itself, so keep one copy of each score
    wins = [shared.setdefault(score, score) for score in scores]
    if not any(map(sum, shared)):
        raise ValueError(f"{table.name} has no games. Give each pair a line, such as 9 11.")
    if len(wins) > 2 and all(2 * wins[-1][p] == sum(score[p] for score in wins) for p in (0, 1)):
        wins.pop()
        layout.notes.append(
            f"{table.where(layout.body[-1])} is the sum of the scores above it, "
            "so it was not counted."
        )
    few = (f"{one}–{two}" for one, two in wins)
    said = account(table, some(len(wins), "score"), where, few, layout.passed_over)
    return Reading(wins, said, layout.notes)


def pooled_scores(sheets: Iterable[list[Score]]) -> list[Score]:
    return list(chain.from_iterable(sheets))


def ways_to_read_scores(table: Table) -> dict[str, dict[str, Any]]:
    """For a list to choose from: each way's name, and the arguments that ask for it."""
    if _is_list_of_winners(table):
        ways = ways_to_read(_with_numbered_winners(table))
        return {name.replace("Rolls", "Winners", 1): how for name, how in ways.items()}
    layout = _laid_out(table)
    numbers = [column.place for column in columns_of(layout) if column.holds_numbers][:6]
    return {
        f"Player 1 in {layout.named([one])}, player 2 in {layout.named([two])}": {
            "players": (one, two)
        }
        for one, two in permutations(numbers, 2)
    }


def _laid_out(table: Table) -> Layout:
    """The header names the players, or else is the last row of several words above the scores."""
    top = table.rows[:30]
    header = next((row for row in top if _player_columns(row)), None)
    for row in () if header else top:
        if any(map(vocabulary.is_value, row.cells)) or _scores_in(row):
            break
        header = row if len(row.cells) > 1 else header
    if _names_players(table):
        header = None
    above = [row for row in top if header and row.number < header.number]
    body = table.rows.without(row.number for row in above).changed(
        lambda cells: (
            ()
            if (header and cells == header.cells) or vocabulary.is_units(Row(0, cells))
            else cells
        )
    )
    layout = Layout(table, header, body, passed_over=list(map(row_name, above)))
    layout.notes += layout.set_summaries_aside()
    return layout


def _names_players(table: Table) -> bool:
    return any(_PLAYER_SCORE.search(cell) for row in table.rows[:30] for cell in row.cells[:200])


def _scores_by_player(layout: Layout) -> Iterator[Score]:
    """Lines such as "Player 1: 9" and "P1 9, P2 11", where the 1 and the 2 are not scores."""
    scores: tuple[list[int], list[int]] = ([], [])
    for row in layout.body:
        found = _PLAYER_SCORE.findall(" ".join(row.cells))
        if not found and any(scores):
            raise layout.fault(row, "write this like the others, as in Player 1: 9.")
        if not found:
            layout.passed_over.append(row_name(row))
        for player, won in found:
            scores[player.lower() in ("2", "two")].append(int(won))
    if len(scores[0]) != len(scores[1]):
        raise ValueError(
            f"{layout.table.name} needs a score for player 2 with each one for player 1."
        )
    return zip(*scores, strict=True)


def _player_columns(row: Row) -> list[int]:
    found = [
        [place for place, cell in enumerate(row.cells[:200]) if vocabulary.says(cell, player)]
        for player in _PLAYERS
    ]
    # A form may ask for each player's name as well as their wins.
    found = [[p for p in places if not vocabulary.says(row.cells[p], "names?")] for places in found]
    found = [
        [p for p in places if vocabulary.says(row.cells[p], "wins?|won")] or places
        for places in found
    ]
    columns = [places[0] for places in found if len(places) == 1]
    return columns if len(set(columns)) == 2 else []


def _winner(cell: str) -> str:
    for number, player in enumerate(_PLAYERS, 1):
        if len(cell) < 20 and re.fullmatch(player, fold(cell)):
            return str(number)
    return cell


def _is_list_of_winners(table: Table) -> bool:
    top = table.rows[:30]
    if _names_players(table) or any(map(_player_columns, top)):
        return False
    cells = [cell for row in top for cell in row.cells[:200]]
    return any(vocabulary.says(cell, "winners?|who won") or _winner(cell) != cell for cell in cells)


def _with_numbered_winners(table: Table) -> Table:
    def cell(text: str) -> str:
        return "Winner" if vocabulary.says(text, "who won") else _winner(text)

    return replace(table, rows=table.rows.changed(lambda cells: tuple(map(cell, cells))))


def _scores_in(row: Row) -> list[Score]:
    """A score in each cell, as in "9-11, 8-12", or else one in the whole line."""
    cells = [cell for cell in row.cells if cell]
    for texts in (cells, [" ".join(cells)]):
        found = [_SCORE.fullmatch(t) or _NAMED_SCORE.fullmatch(t) for t in texts if len(t) < 200]
        if len(found) == len(texts) and all(found):
            return [(int(score[1]), int(score[2])) for score in found if score]
    return []


def _unlabelled(layout: Layout) -> Iterator[Score]:
    """Each line has the two numbers, after any names."""
    headings = layout.header.cells if layout.header and len(layout.header.cells) > 2 else ()
    about = [p for p, heading in enumerate(headings) if vocabulary.says(heading, vocabulary.ABOUT)]
    layout.passed_over += [layout.named(about)] if about else []
    started = False
    for row in layout.body:
        values = (p for p, cell in enumerate(row.cells) if vocabulary.is_value(cell))
        places = list(islice((p for p in values if p not in about), 3))
        if len(places) == 2:
            yield read_count(layout, row, places[0]), read_count(layout, row, places[1])
        elif len(places) < 2 and (scores := _scores_in(row)):
            yield from scores
        elif started or places:
            raise layout.fault(
                row,
                "this line needs two numbers: player 1's wins, then player 2's. In a bigger "
                "table, give those columns the headings Player 1 and Player 2.",
            )
        else:
            line = " ".join(cell for cell in row.cells if cell)
            if re.search(r"\d", line):
                layout.notes.append(
                    f"{layout.table.where(row)}: {quoted(line)} was taken as a title."
                )
            layout.passed_over.append(row_name(row))
            continue
        started = True
