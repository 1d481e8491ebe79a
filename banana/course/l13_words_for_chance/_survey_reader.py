"""The shapes of a class's survey: a column for each phrase, or a row for each."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from banana.course.published import SURVEY
from banana.data.choosing import Picks, Reading, block, column_cells, is_numbering
from banana.data.files import Table, fold
from banana.data.sheet import TOP, Line, Sheet
from banana.data.words import PERSON, SUMMARY, number_in, says
from banana.text.english import listed, quoted, some

Answers = dict[str, list[float]]

ACROSS = "A column for each phrase"
DOWN = "A row for each phrase"

_PHRASES = {fold(phrase).replace(" ", ""): phrase for phrase in SURVEY}
_PHRASES["almostcertain"] = "Almost certainly"
_AROUND_A_PHRASE = re.compile(r"""["“”‘’'\[\]():?]| [-–] |^\d+[.)] """)
_QUESTION = re.compile(
    r"^what (do you mean by|(\w+ )?(is|does))( the (word|phrase))? | (mean|stand for)( to you)?$"
)
_NOT_A_PHRASE = rf"(?<!the )({PERSON})|{SUMMARY}|class|group|score|number|feedback"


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
    if heading.startswith(("Points - ", "Feedback - ")):  # beside each question of a Forms quiz
        return None
    pieces = _AROUND_A_PHRASE.split(heading)
    parts = (_QUESTION.sub("", fold(piece)).replace(" ", "") for piece in pieces)
    return next((_PHRASES[part] for part in parts if part in _PHRASES), None)


class Survey:
    def pool(self, values: Iterable[Answers]) -> Answers:
        """With the published phrases first, in their order."""
        answers: defaultdict[str, list[float]] = defaultdict(list)
        for sheet in values:
            for phrase, given in sheet.items():
                answers[phrase] += given
        return {name: answers[name] for name in [*SURVEY, *sorted(answers)] if name in answers}

    def sheet(self, table: Table) -> Sheet:
        return Sheet(table)

    def is_list(self, picks: Picks) -> bool:
        return picks.shape == DOWN

    def shapes(self, sheet: Sheet) -> list[Picks]:
        return [_across(sheet), _down(sheet)]

    def named(self, sheet: Sheet, read_as: str) -> Picks:
        picks = _across(sheet)
        top = sheet.lines[picks.label_row or 0]
        wanted = phrase_in if "published" in read_as else bool
        every = block(sheet, ACROSS, picks.label_row).columns
        return replace(picks, columns=frozenset(c for c in every if wanted(top.cell(c))))

    def read(self, sheet: Sheet, picks: Picks) -> Reading[Answers]:
        name, is_across = sheet.table.name, picks.shape == ACROSS
        rows = [
            (line, [_answer(sheet, picks, line, p) for p in at]) for line, at in picks.cells(sheet)
        ]
        if not rows:
            raise ValueError(f"{name} has no answers. Give each phrase some numbers from 0 to 100.")
        all_chances = _are_chances([answer for _, given in rows for answer in given])
        answers: defaultdict[str, list[float]] = defaultdict(list)
        scaled = []
        for line, given in rows:
            chances = all_chances or (is_across and len(given) > 2 and _are_chances(given))
            scaled += [line.number] * chances
            for phrase, percent, _ in given:
                answers[phrase] += [round(percent * 100, 10) if chances else percent] * line.times
        notes = []
        blank = [line.number for line, given in rows if len(given) < len(picks.columns)]
        if is_across and blank:
            notes.append(f"There are blank answers in row {listed(blank)}. The rest are counted.")
        if scaled:
            notes.append(
                f"No answer is above 1 in row {listed(scaled)}, so those were read as chances: "
                "0.7 as 70%. Write % after an answer to keep it as it is."
            )
        size = (
            f"{some(sum(map(len, answers.values())), 'answer')} for {some(len(answers), 'phrase')}"
        )
        return Reading(self.pool([answers]), size, notes=notes)


def _across(sheet: Sheet) -> Picks:
    above = sheet.lines[:TOP]
    row = max(range(len(above)), key=lambda r: _phrases_alone(sheet, above[r]))
    if not _phrases_alone(sheet, above[row]):
        row = max(sheet.start - 1, 0)
    picks, top = block(sheet, ACROSS, label_row=row), above[min(row, len(above) - 1)]
    own = {c for c in picks.columns if not says(top.cell(c), _NOT_A_PHRASE)}
    own -= {0} if is_numbering(column_cells(sheet, picks, 0)) else set()
    columns = frozenset(own | {c for c, cell in enumerate(top.cells) if phrase_in(cell)})
    picks = replace(picks, columns=columns, skipped=picks.skipped | set(range(sheet.start)))
    phrases = [phrase for column in columns if (phrase := phrase_in(top.cell(column)))]
    if sheet.values(top) or not phrases:
        return replace(picks, misfit="no column is headed with one of the survey's phrases")
    if len(set(phrases)) < len(phrases):
        return replace(picks, doubt="one phrase heads two columns")
    return picks


def _phrases_alone(sheet: Sheet, line: Line) -> int:
    return 0 if sheet.values(line) else len(set(map(phrase_in, line.cells[:200])) - {None})


def _down(sheet: Sheet) -> Picks:
    beside = [line for line in sheet.lines[:TOP] if sheet.values(line)]
    sides = [place for line in beside for place, cell in enumerate(line.cells) if phrase_in(cell)]
    side = min(sides, default=0)
    picks = block(sheet, DOWN, label_column=side)
    extra = f"{SUMMARY}|id|date"
    columns = (c for c in range(side + 1, sheet.width) if not says(sheet.heading(c), extra))
    picks = replace(picks, columns=frozenset(columns))
    if not sides:
        return replace(
            picks,
            doubt="it has none of the survey's phrases",
            misfit="it is headed" * bool(sheet.headings),
        )
    first = beside[0]
    numbers = [first.cells[place] for place in sheet.values(first)]
    if not phrase_in(first.cell(side)) and is_numbering(numbers):
        skipped = picks.skipped | {sheet.lines.index(first)}
        return replace(picks, skipped=skipped, doubt="its first row seems to number the pupils")
    return picks


def _answer(sheet: Sheet, picks: Picks, line: Line, place: int) -> _Answer:
    cell = line.cells[place]
    if picks.label_row is None:
        label = line.cell(picks.label_column or 0)
    else:
        label = sheet.lines[picks.label_row].cell(place)
    if not label or sheet.is_value(label):
        raise sheet.fault(line, f"{quoted(cell)} has no phrase. Give it one, such as Likely.")
    phrase, percent = phrase_in(label) or label.capitalize(), number_in(cell)
    if percent is None or not 0 <= percent <= 100:
        raise sheet.fault(
            line,
            f"{quoted(cell)} for {quoted(phrase)} is not a number from 0 to 100. "
            "Correct it, or leave it out.",
        )
    return _Answer(phrase, percent, percent <= 1 and "%" not in cell)


def _are_chances(answers: list[_Answer]) -> bool:
    """Nobody means 0.9% by "likely", but they may mean 0.5% by "almost no chance"."""
    return all(answer.could_be_chance for answer in answers) and any(
        phrase in SURVEY and SURVEY[phrase].median > 10 and percent > 0
        for phrase, percent, _ in answers
    )
