"""A class's banana games: how many each pair's player 1 and player 2 won."""

import re
from dataclasses import replace

from banana.data import vocabulary
from banana.data.counting import read_count
from banana.data.files import Row, Table, fold, quoted
from banana.data.layout import Layout
from banana.data.rolls import tally_of

_SCORE = re.compile(r"(?:.*[^\W\d].*?[ :]+|\d+[.):] )?(\d+)(?: ?[-–:] ?| to | )(\d+)")
_NAMED_SCORE = re.compile(r"[^\W\d]+:? (\d+),? [^\W\d]+:? (\d+)")
_PLAYER_SCORE = re.compile(r"\b(?:player|p) ?(1|one|2|two)(?: ?[:=-] ?| won | )(\d+)\b", re.I)
_PLAYERS = (r"(player|p) ?(1|one)", r"(player|p) ?(2|two)")


def wins_of(table: Table) -> tuple[list[tuple[int, int]], list[str]]:
    """A pair of wins for each row, and notes. A list of winners gives one pair for them all.

    >>> from banana.data.files import read_table
    >>> wins_of(read_table(b"9 11\\nAna and Ben: 7-13\\n10, 10"))
    ([(9, 11), (7, 13), (10, 10)], [])
    """
    if typed := _scores_by_player(table):
        return typed, []
    header = next((row for row in table.rows[:30] if _player_columns(row)), None)
    if header is None and _lists_winners(table):
        tally, notes = tally_of(_with_numbered_winners(table), faces=(1, 2))
        return [(tally.get(1, 0), tally.get(2, 0))], notes
    rows = [
        row for row in table.rows if not vocabulary.is_summary(row) and not vocabulary.is_units(row)
    ]
    if header:
        body = [row for row in rows if row.number > header.number and row.cells != header.cells]
        layout, notes = Layout(table, header, body), []
        first, second = _player_columns(header)
        wins = [(read_count(layout, row, first), read_count(layout, row, second)) for row in body]
    else:
        wins, notes = _unlabelled(table, rows)
    if not any(map(sum, wins)):
        raise ValueError(f"{table.name} has no games. Give each pair a line, such as 9 11.")
    *above, last = wins
    if len(above) > 1 and last == tuple(map(sum, zip(*above, strict=True))):
        note = f"{table.where(rows[-1])} is the sum of the scores above it, so it was not counted."
        return above, [*notes, note]
    return wins, notes


def _scores_by_player(table: Table) -> list[tuple[int, int]]:
    """Lines such as "Player 1: 9" and "P1 9, P2 11", where the 1 and the 2 are not scores."""
    if not any(_PLAYER_SCORE.search(cell) for row in table.rows[:30] for cell in row.cells[:200]):
        return []
    scores: tuple[list[int], list[int]] = ([], [])
    for row in table.rows:
        line = " ".join(row.cells)
        found = _PLAYER_SCORE.findall(line)
        if not found and any(scores) and not vocabulary.is_summary(row):
            raise ValueError(f"{table.where(row)}: write this like the others, as in Player 1: 9.")
        for player, won in found:
            scores[player.lower() in ("2", "two")].append(int(won))
    if len(scores[0]) != len(scores[1]):
        raise ValueError(f"{table.name} needs a score for player 2 with each one for player 1.")
    return list(zip(*scores, strict=True))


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


def _lists_winners(table: Table) -> bool:
    cells = [cell for row in table.rows[:30] for cell in row.cells[:200]]
    return any(vocabulary.says(cell, "winners?|who won") or _winner(cell) != cell for cell in cells)


def _with_numbered_winners(table: Table) -> Table:
    def cell(text: str) -> str:
        return "Winner" if vocabulary.says(text, "who won") else _winner(text)

    return replace(table, rows=[Row(n, tuple(map(cell, cells))) for n, cells in table.rows])


def _scores_in(row: Row, line: str) -> list[tuple[int, int]]:
    """A score in each cell, as in "9-11, 8-12", or else one in the whole line."""
    for texts in ([cell for cell in row.cells if cell], [line]):
        found = [_SCORE.fullmatch(t) or _NAMED_SCORE.fullmatch(t) for t in texts if len(t) < 200]
        if len(found) == len(texts) and all(found):
            return [(int(score[1]), int(score[2])) for score in found if score]
    return []


def _unlabelled(table: Table, rows: list[Row]) -> tuple[list[tuple[int, int]], list[str]]:
    """Each line has the two numbers, after any names."""
    layout = Layout(table, None, rows)
    wins: list[tuple[int, int]] = []
    about: set[int] = set()
    for row in rows:
        line = " ".join(cell for cell in row.cells if cell)
        places = [
            p for p, cell in enumerate(row.cells) if vocabulary.is_value(cell) and p not in about
        ]
        if len(places) == 2:
            wins.append((read_count(layout, row, places[0]), read_count(layout, row, places[1])))
        elif len(places) < 2 and (scores := _scores_in(row, line)):
            wins += scores
        elif wins or places:
            raise layout.fault(
                row,
                "this line needs two numbers: player 1's wins, then player 2's. In a bigger "
                "table, give those columns the headings Player 1 and Player 2.",
            )
        elif len(row.cells) > 2:
            about = {
                p
                for p, heading in enumerate(row.cells)
                if vocabulary.says(heading, vocabulary.ABOUT)
            }
        elif re.search(r"\d", line):
            layout.notes.append(f"{table.where(row)}: {quoted(line)} was taken as a title.")
    return wins, layout.notes
