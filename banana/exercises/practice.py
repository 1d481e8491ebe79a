"""Fresh questions, one after another. Which were asked, and how they went, is text in the cell."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from banana.exercises import catalogue, dealing, linked, steps
from banana.exercises.asking import WORKING, Asking, worked
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS, LEVELS, Definition
from banana.exercises.question import Question
from banana.exercises.replies import Note, Result, show, to_html
from banana.page import box, cell
from banana.pictures.picture import Picture

RIGHT, WRONG, SKIPPED = "✓", "✗", "○"
_GAP = 2  # other questions, before one that was got wrong comes back
_SHARED = 1000  # from this deal on, the parts of a question have the same numbers
_TURN = re.compile(rf"([A-Za-z][\w-]*)#(\d{{1,9}}) ?([{RIGHT}{WRONG}{SKIPPED}]?)")
_SEVERAL = re.compile(r"(\d\d?) *(?:-|–|to) *(\d\d?)")
_BY_HAND = (
    'To answer, add `answer=""` inside the brackets, as in `{call}`. Type between its quote marks '
    "and run the cell. For another question, take it out again."
)


class Turn(NamedTuple):
    """One question: its exercise, the number of its deal, and how the first try went."""

    id: str
    deal: int
    mark: str = ""

    def __str__(self) -> str:
        return f"{self.id}#{self.deal} {self.mark}".strip()


def turns_in(text: object) -> list[Turn]:
    """
    >>> turns_in("list-total#12 ✗, list-coins#7")
    [Turn(id='list-total', deal=12, mark='✗'), Turn(id='list-coins', deal=7, mark='')]
    """
    return [Turn(id, int(deal), mark) for id, deal, mark in _TURN.findall(str(text))]


def dealt(exercise: Definition, deal: int) -> Question:
    if deal < _SHARED:
        return dealing.deal(exercise, "practice", str(deal))
    question = linked.deal(exercise, "practice", str(deal))
    return question if catalogue.is_in_course(exercise) else linked.retold(question)


_last_dealt: dict[object, Turn] = {}  # for an answer typed in a cell that names no question


def practice(
    lesson: str | int | None = None, *, question: str = "", answer: object = "", done: str = ""
) -> Note:
    """Practise one lesson with `practice("04")`, several with "04-06", or all with `practice()`.

    The answer box writes the other arguments.
    """
    pool = _pool(lesson)
    history = [turn for turn in turns_in(done) if turn.mark]
    turn = next((each for each in turns_in(question) if each.id in pool), None)
    if turn is None and question:  # the lesson has been changed, so this answer is to another
        answer = ""
    if turn is None and answer != "" and not history:
        turn = _last_dealt.get(lesson)
        answer = answer if turn else ""
    turn = _last_dealt[lesson] = turn or _next(pool, history)

    asked = dealt(pool[turn.id], turn.deal)
    result = judge(asked, answer)
    if result.correct is not None and not _is_unfinished(asked, result):
        history = _with(history, turn, RIGHT if result.correct else WRONG)
    drawn = (asked.layout.get("picture") or {}).get("text", "")
    reply = repr(steps.in_words(asked, result))
    parts = [asked.text, drawn, reply * (result.status != "blank"), _score(history)]
    note = Note("Practice", "\n\n".join(filter(None, parts)))
    return show(note, lambda: _bundle(lesson, turn, asked, answer, result, history))


def _is_unfinished(asked: Question, result: Result) -> bool:
    """A diagram with empty boxes and no wrong one has not had its first try yet."""
    is_diagram = asked.exercise.kind == "fill"
    return is_diagram and not result and set(result.parts.values()) <= {"right"}


def can_practise(exercise: Definition) -> bool:
    return exercise.kind not in ("written", *CODE_KINDS)


def _several(lesson: object) -> range | None:
    """The numbers of the lessons, unless just one is named."""
    if lesson is None:
        return range(100)
    ends = _SEVERAL.fullmatch(str(lesson).strip())
    if ends is None:
        return None
    first, last = sorted(map(int, ends.groups()))
    return range(first, last + 1)


def _pool(lesson: str | int | None) -> dict[str, Definition]:
    if numbers := _several(lesson):
        found = [e for e in catalogue.course() if e.lesson != "00" and not catalogue.is_coding(e)]
        found = [e for e in found if not catalogue.is_in_a_test(e) and int(e.lesson) in numbers]
    else:
        found = list(catalogue.all_of(lesson))
    marked = list(filter(can_practise, found))
    if not marked:
        raise ValueError(f"Lesson {lesson} has no questions to practise. Try another lesson.")
    return {exercise.id: exercise for exercise in [e for e in marked if e.deal] or marked}


def _with(history: list[Turn], turn: Turn, mark: str) -> list[Turn]:
    """Only the first try at a question counts."""
    is_noted = history and history[-1][:2] == turn[:2]
    return history if is_noted else [*history, turn._replace(mark=mark)]


def _next(pool: dict[str, Definition], history: Sequence[Turn]) -> Turn:
    """The next part; or one that was got wrong, if its time has come; or one asked least."""
    if history and (last := history[-1]).deal >= _SHARED and last.id in pool:
        parts = [part.id for part in pool[last.id].siblings if part.id in pool]
        if later := parts[parts.index(last.id) + 1 :] if last.id in parts else []:
            return Turn(later[0], last.deal)
    luck = Random(_written(history) or None)  # so that running the cell again changes nothing
    recent = {turn.id for turn in history[-min(_GAP, len(pool) - 1) :]} if len(pool) > 1 else set()
    ready = [id for id in pool if id not in recent]
    tried = {turn.id: turn.mark for turn in history if turn.mark != SKIPPED}
    owed = [id for id in ready if tried.get(id) == WRONG]
    skipped = {turn.id for turn in history[-3 * _GAP :] if turn.mark == SKIPPED}
    times = Counter(turn.id for turn in history)
    luck.shuffle(ready)
    if len({exercise.lesson for exercise in pool.values()}) == 1:
        ready.sort(key=lambda id: LEVELS.index(pool[id].level))
    fresh = pool[min(ready, key=lambda id: times[id])]
    first_part = next(part.id for part in linked.with_earlier(fresh) if part.id in pool)
    id = next((id for id in owed if id not in skipped), first_part)

    earlier = [turn.deal for turn in history if turn.id == id]
    seen = [dealt(pool[id], deal).dealt for deal in earlier[-5:]]
    numbers = range(_SHARED, 2 * _SHARED) if pool[id].siblings else range(1, _SHARED)
    deals = [deal for deal in luck.sample(numbers, 30) if deal not in earlier] or [numbers[0]]
    return Turn(id, next((n for n in deals if dealt(pool[id], n).dealt not in seen), deals[0]))


def _written(history: Sequence[Turn]) -> str:
    return ", ".join(map(str, history))


def _score(history: Sequence[Turn]) -> str:
    marks = "".join(turn.mark for turn in history).replace(SKIPPED, "")
    if not marks:
        return "How many can you get right in a row?"
    runs = [len(run) for run in marks.split(WRONG)]
    return (
        f"{' '.join(marks[-10:])} **{runs[-1]} right in a row.** Best run: {max(runs)}. "
        f"Right first time: {marks.count(RIGHT)} of {len(marks)}."
    )


def _bundle(
    lesson: object, turn: Turn, asked: Question, answer: object, result: Result, history: list[Turn]
) -> cell.Bundle:
    def kept(turns: list[Turn]) -> dict[str, str]:
        return {"question": str(turn)} | ({"done": _written(turns)} if turns else {})

    onward = {"question": "", "done": _written(_with(history, turn, SKIPPED)), "answer": ""}
    sheet = asked.sheet(picture=True)
    result, fields = steps.in_a_box(asked, result)
    asking = Asking(
        box.Slot("practice", "answer", None),
        sheet,
        asked.hints,
        lambda: worked(asked),
        writes={"Check": kept(history), "Hint": kept(history)}
        | {WORKING: kept(_with(history, turn, WRONG))},
        more=[box.Press("Another", writes=onward, is_main=bool(result), to_field=True)],
        keeps_typing=False,  # half an answer must not count as the first try
        key=str(turn),
        steps=fields,
    )
    earlier = [each.mark for each in history if each.id == turn.id and each[:2] != turn[:2]]
    title = f"From lesson {asked.exercise.lesson}" if _several(lesson) else "Practice"
    title += ": another go, with new numbers" * (earlier[-1:] == [WRONG] and bool(asked.dealt))
    words = asked.words
    above = Note(title, words)._repr_html_()
    above += Picture(**sheet["picture"])._repr_html_() if sheet["picture"] else ""
    if result.status == "wrong" and history[-1:] == [turn._replace(mark=WRONG)]:
        result = replace(result, message=f"{result.message}\n\nOne like this will come back.")
    call = "practice(" + (f'"{lesson}", ' if lesson is not None else "") + 'answer="")'
    score = f'<div class="banana-score">{to_html(_score(history))}</div>'
    by_hand = f"{asked.text.removeprefix(words)}\n\n{_BY_HAND.format(call=call)}"
    return asking.bundle(answer, result, by_hand, score + above)
