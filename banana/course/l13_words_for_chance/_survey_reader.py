"""A class's answers to the survey of words for chance."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from banana.course.published import SURVEY
from banana.data import vocabulary
from banana.data.counting import row_list
from banana.data.files import Row, Table, fold, number_readings, quoted

_PHRASES = {fold(phrase).replace(" ", ""): phrase for phrase in SURVEY}
_PHRASES["almostcertain"] = "Almost certainly"
_AROUND_A_PHRASE = re.compile(r"""["“”‘’'\[\]():?]| [-–] |^\d+[.)] """)
_QUESTION = re.compile(
    r"^what (do you mean by|(\w+ )?(is|does))( the (word|phrase))? | (mean|stand for)( to you)?$"
)
_TYPED = re.compile(r"([^\W\d]\D*?)(?: ?[:=] ?| [-–] | )([\d.][\d.% ]*)")
_ABOUT_A_PERSON = re.compile(
    f"{vocabulary.ABOUT}|total|score|points|average|mean|median|number|start|completion|modified|last"
    "|first|what|which|how|old|is|are|s|in|of|you|your|years|form|set|candidate"
)
_PERCENT = re.compile(r"\s*(%|％|per ?cent)$|^%", re.I)


class Survey(NamedTuple):
    """Each phrase's answers in percent, and notes on anything left out or converted."""

    answers: dict[str, list[float]]
    notes: list[str]


class _Answer(NamedTuple):
    phrase: str
    percent: float
    could_be_chance: bool


@lru_cache(maxsize=4096)
def phrase_in(heading: str) -> str | None:
    """The published phrase that a heading asks about.

    >>> phrase_in("ALMOST CERTAIN"), phrase_in('What is "likely"? (%)'), phrase_in("Not likely")
    ('Almost certainly', 'Likely', None)
    """
    if vocabulary.is_quiz_extra(heading):
        return None
    pieces = _AROUND_A_PHRASE.split(heading)
    parts = (_QUESTION.sub("", fold(piece)).replace(" ", "") for piece in pieces)
    return next((_PHRASES[part] for part in parts if part in _PHRASES), None)


def holds_survey(table: Table) -> bool:
    return any(phrase_in(cell) for row in table.rows[:30] for cell in _parted(row).cells[:200])


def _parted(row: Row) -> Row:
    """Give a typed line, such as "Likely: 70 80, 65", a cell for the phrase and each answer."""
    typed = _TYPED.fullmatch(row.cells[0])
    if not typed or any(map(phrase_in, row.cells[1:])):
        return row
    return Row(row.number, (typed[1], *re.findall(r"[\d.]+ ?%|[\d.]+", typed[2]), *row.cells[1:]))


def survey_of(table: Table) -> Survey:
    """Read a column for each phrase and a row for each person, or a row for each phrase."""
    if any(phrase_in(typed.cells[0]) for row in table.rows[:30] if (typed := _parted(row)) != row):
        table = replace(table, rows=[_parted(row) for row in table.rows])
    top = table.rows[:30]
    header = max(top, key=lambda row: len({phrase_in(cell) for cell in row.cells[:200]} - {None}))
    across = {phrase_in(cell) for cell in header.cells} - {None}
    if not across:
        raise ValueError(
            f"{table.name} has none of the survey's phrases. Give each phrase a column, with a "
            "heading such as Likely, and each person a row."
        )
    side = next(place for place, cell in enumerate(header.cells) if phrase_in(cell))
    down = len(across) == 1 and (
        any(map(vocabulary.is_value, header.cells[side + 1 :]))
        or any(phrase_in(row.cell(side)) not in (None, *across) for row in top)
    )
    lines = _phrases_down(table, header, side) if down else _phrases_across(table, header)

    blank = [row for row, cells in lines if not all(cell for _, cell in cells)]
    people = [
        (row, [_answer(table, row, phrase, cell) for phrase, cell in cells if cell])
        for row, cells in lines
    ]
    all_chances = _are_chances([answer for _, given in people for answer in given])
    answers: defaultdict[str, list[float]] = defaultdict(list)
    scaled = []
    for row, given in people:
        chances = all_chances or (not down and len(given) > 2 and _are_chances(given))
        if chances:
            scaled.append(row)
        for phrase, percent, _ in given:
            answers[phrase].append(round(percent * 100, 10) if chances else percent)
    if not answers:
        raise ValueError(f"{table.name} has phrases but no answers. Put the answers under them.")
    notes = []
    if blank:
        notes.append(f"{table.name} has blank answers in {row_list(blank)}. The rest are counted.")
    if scaled:
        notes.append(
            f"No answer is above 1 in {row_list(scaled)} of {table.name}, so those were read as "
            "chances: 0.7 as 70%. Write % after an answer to keep it as it is."
        )
    order = [*SURVEY, *sorted(answers)]
    return Survey({phrase: answers[phrase] for phrase in order if phrase in answers}, notes)


_Lines = list[tuple[Row, list[tuple[str, str]]]]


def _phrases_across(table: Table, header: Row) -> _Lines:
    body = [row for row in table.rows if row.number > header.number and row.cells != header.cells]
    body = [row for row in body if not vocabulary.is_summary(row)]
    if body and vocabulary.is_units(body[0]):
        del body[0]
    columns: dict[int, str] = {}
    for place, heading in enumerate(header.cells):
        cells = [row.cell(place) for row in body[:500] if row.cell(place)]
        numbers = sum(_read(heading, cell) is not None for cell in cells)
        if phrase := phrase_in(heading):
            if phrase in columns.values():
                raise ValueError(
                    f"{table.where(header)}: {quoted(phrase)} heads two columns. Keep one of them."
                )
            columns[place] = phrase
        elif _is_own_phrase(heading) and numbers > len(cells) / 2:
            columns[place] = heading.capitalize()
    for row in body:
        if any(map(vocabulary.is_value, row.cells[len(header.cells) :])):
            raise ValueError(
                f"{table.where(row)}: there are more answers than headings. Give every column a "
                "heading, and write decimals with a point."
            )
    return [(row, [(name, row.cell(place)) for place, name in columns.items()]) for row in body]


def _is_own_phrase(heading: str) -> bool:
    """A class may add phrases, such as "No way", but a form also adds columns, such as Age."""
    folded = fold(heading).replace("e mail", "email")
    about = all(word.isdigit() or _ABOUT_A_PERSON.fullmatch(word) for word in folded.split())
    return len(folded) > 2 and not about and not vocabulary.is_quiz_extra(heading)


def _phrases_down(table: Table, first: Row, side: int) -> _Lines:
    above = [
        row for row in table.rows[:30] if row.number < first.number and len(row.cells) > side + 1
    ]
    skipped = {
        place
        for place, heading in enumerate(above[-1].cells if above else ())
        if vocabulary.says(heading, f"{vocabulary.ABOUT}|total|average|mean|median")
        and not vocabulary.says(heading, "student|pupil|person|respondent")
    }
    lines = []
    for row in table.rows:
        label = row.cell(side)
        cells = [
            cell for place, cell in enumerate(row.cells) if place > side and place not in skipped
        ]
        if row.number < first.number and not (
            row in above[1:] and any(map(vocabulary.is_value, cells))
        ):
            continue
        if vocabulary.is_summary(row):
            continue
        if not label:
            raise ValueError(f"{table.where(row)}: there is no phrase. Fill it in.")
        phrase = phrase_in(label) or label.capitalize()
        lines.append((row, [(phrase, cell) for cell in cells or [""]]))
    return lines


def _answer(table: Table, row: Row, phrase: str, cell: str) -> _Answer:
    answer = _read(phrase, cell)
    if answer is None:
        raise ValueError(
            f"{table.where(row)}: {quoted(cell)} for {quoted(phrase)} is not a number from 0 to "
            "100. Correct it, or leave the cell empty."
        )
    return answer


@lru_cache(maxsize=4096)
def _read(phrase: str, cell: str) -> _Answer | None:
    bare = _PERCENT.sub("", cell)
    readings = [float(number) for number in number_readings(bare) if 0 <= number <= 100]
    return _Answer(phrase, readings[0], bare == cell and readings[0] <= 1) if readings else None


def _are_chances(answers: list[_Answer]) -> bool:
    """Nobody means 0.9% by "likely", but they may mean 0.5% by "almost no chance"."""
    return all(answer.could_be_chance for answer in answers) and any(
        phrase in SURVEY and SURVEY[phrase].median > 10 and percent
        for phrase, percent, _ in answers
    )
