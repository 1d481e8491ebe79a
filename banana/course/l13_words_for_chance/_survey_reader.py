"""A class's answers to the survey of words for chance."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from banana.course.published import SURVEY
from banana.data import vocabulary
from banana.data.files import Row, Table, fold
from banana.data.layout import Layout
from banana.data.reading import Reading, RowList, account, row_name
from banana.text.english import quoted, some
from banana.text.numerals import number_readings

Answers = dict[str, list[float]]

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


def survey_of(table: Table, columns: str = "phrases") -> Reading[Answers]:
    """Each phrase's answers in percent, from a column for each phrase or a row for each.

    `columns` is "published" to leave out the class's own phrases, or "all" for any with numbers.
    """
    layout, side = _laid_out(table)
    places = _columns_across(layout, columns) if side is None else {}
    if side is None:
        unused = [p for p, cell in enumerate(_headings(layout)) if cell and p not in places]
    else:
        unused = _columns_about(layout, side)
    layout.passed_over[:0] = [layout.named(unused)] if unused else []

    def lines() -> Iterator[tuple[Row, list[_Answer], bool]]:
        for row in layout.body:
            if side is None:
                cells = [(phrase, row.cell(place)) for place, phrase in places.items()]
            else:
                cells = _along(layout, row, side, unused)
            given = [_answer(table, row, phrase, cell) for phrase, cell in cells if cell]
            yield row, given, len(given) < len(cells)

    all_chances = _are_chances(answer for _, given, _ in lines() for answer in given)
    answers: defaultdict[str, list[float]] = defaultdict(list)
    blank, scaled = RowList(), RowList()
    for row, given, has_blank in lines():
        chances = all_chances or (side is None and len(given) > 2 and _are_chances(given))
        if has_blank:
            blank.add(row)
        if chances:
            scaled.add(row)
        for phrase, percent, _ in given:
            answers[phrase].append(round(percent * 100, 10) if chances else percent)
    if not answers:
        raise ValueError(f"{table.name} has phrases but no answers. Put the answers under them.")
    notes = []
    if blank:
        notes.append(f"{table.name} has blank answers in {blank}. The rest are counted.")
    if scaled:
        notes.append(
            f"No answer is above 1 in {scaled} of {table.name}, so those were read as "
            "chances: 0.7 as 70%. Write % after an answer to keep it as it is."
        )
    size = some(sum(map(len, answers.values())), "answer")
    where = some(len(answers), "column") if side is None else some(len(layout.body), "row")
    few = (f"{phrase} {given[0]:g}%" for phrase, given in answers.items())
    said = account(table, size, where, few, layout.passed_over)
    return Reading(pooled_answers([answers]), said, notes)


def pooled_answers(sheets: Iterable[Answers]) -> Answers:
    """With the published phrases first, in their order."""
    answers: defaultdict[str, list[float]] = defaultdict(list)
    for sheet in sheets:
        for phrase, given in sheet.items():
            answers[phrase] += given
    return {phrase: answers[phrase] for phrase in [*SURVEY, *sorted(answers)] if phrase in answers}


def ways_to_read_survey(table: Table) -> dict[str, dict[str, Any]]:
    """For a list to choose from: each way's name, and the arguments that ask for it."""
    try:
        layout, side = _laid_out(table)
        usual = _columns_across(layout, "phrases") if side is None else None
    except ValueError:  # reading the table says what is wrong with it
        return {}
    ways = {"Only the published phrases": "published", "Every column of numbers": "all"}
    return {
        name: {"columns": columns}
        for name, columns in ways.items()
        if usual and _columns_across(layout, columns) != usual
    }


def _laid_out(table: Table) -> tuple[Layout, int | None]:
    """The rows of answers and, if the phrases run down the side, the place of their column."""
    if any(phrase_in(typed.cells[0]) for row in table.rows[:30] if (typed := _parted(row)) != row):
        table = replace(table, rows=table.rows.changed(lambda cells: _parted(Row(0, cells)).cells))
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
    above = [row for row in top if row.number < header.number]
    if down:
        wide = [row for row in above if len(row.cells) > side + 1]
        own = [row for row in wide[1:] if any(map(vocabulary.is_value, row.cells[side + 1 :]))]
        above = [row for row in above if row not in own]
        layout = Layout(table, next((r for r in wide[::-1] if r in above), None), table.rows)
    else:
        above += [row for row in top[len(above) + 1 :][:1] if vocabulary.is_units(row)]
        body = table.rows.changed(lambda cells: () if cells == header.cells else cells)
        layout = Layout(table, header, body)
    layout.body = layout.body.without(row.number for row in above)
    layout.passed_over += [row_name(row) for row in above if row != layout.header]
    layout.set_summaries_aside()
    return layout, side if down else None


def _headings(layout: Layout) -> tuple[str, ...]:
    return layout.header.cells if layout.header else ()


def _columns_across(layout: Layout, wanted: str) -> dict[int, str]:
    headings, sample = _headings(layout), list(islice(layout.body, 500))
    columns: dict[int, str] = {}
    for place, heading in enumerate(headings):
        cells = [row.cell(place) for row in sample if row.cell(place)]
        numbers = sum(_read(heading, cell) is not None for cell in cells)
        own = _is_own_phrase(heading) if wanted == "phrases" else wanted == "all" and bool(heading)
        if phrase := phrase_in(heading):
            if phrase in columns.values():
                raise ValueError(
                    f"{layout.table.name}: {quoted(phrase)} heads two columns. Keep one of them."
                )
            columns[place] = phrase
        elif own and numbers > len(cells) / 2:
            columns[place] = heading.capitalize()
    for row, _ in layout.body.grouped():
        if any(map(vocabulary.is_value, row.cells[len(headings) :])):
            raise layout.fault(
                row,
                "there are more answers than headings. Give every column a heading, and write "
                "decimals with a point.",
            )
    return columns


def _is_own_phrase(heading: str) -> bool:
    """A class may add phrases, such as "No way", but a form also adds columns, such as Age."""
    folded = fold(heading).replace("e mail", "email")
    about = all(word.isdigit() or _ABOUT_A_PERSON.fullmatch(word) for word in folded.split())
    return len(folded) > 2 and not about and not vocabulary.is_quiz_extra(heading)


def _columns_about(layout: Layout, side: int) -> list[int]:
    """Beside phrases that run down the side, the columns that are not somebody's answers."""
    return [
        place
        for place, heading in enumerate(_headings(layout))
        if place > side
        and vocabulary.says(heading, f"{vocabulary.ABOUT}|total|average|mean|median")
        if not vocabulary.says(heading, "student|pupil|person|respondent")
    ]


def _along(layout: Layout, row: Row, side: int, unused: list[int]) -> list[tuple[str, str]]:
    label = row.cell(side)
    if not label:
        raise layout.fault(row, "there is no phrase. Fill it in.")
    phrase = phrase_in(label) or label.capitalize()
    cells = [cell for place, cell in enumerate(row.cells) if place > side and place not in unused]
    return [(phrase, cell) for cell in cells or [""]]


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


def _are_chances(answers: Iterable[_Answer]) -> bool:
    """Nobody means 0.9% by "likely", but they may mean 0.5% by "almost no chance"."""
    telling = False
    for phrase, percent, could_be_chance in answers:
        if not could_be_chance:
            return False
        telling = telling or (phrase in SURVEY and SURVEY[phrase].median > 10 and percent > 0)
    return telling
