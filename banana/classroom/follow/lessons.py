"""Reading a lesson notebook from the text of its cells. None of its code is run."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from banana.classroom.collect.calls import LESSON_VERBS, Entry
from banana.classroom.collect.hand_in import HandIn
from banana.classroom.follow.work import LESSON, PRACTICE, Answer, Work, exercise_of, exercises
from banana.course.played import played_in
from banana.exercises import catalogue
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS
from banana.exercises.practice import RIGHT, SKIPPED, Turn, dealt, turns_in
from banana.exercises.question import Question
from banana.exercises.reading import is_blank
from banana.exercises.replies import STATES
from banana.text.source import parse

SAVED_REPLY = "Code was not run: this is the last reply saved in the notebook."
NO_REPLY = "Code was not run, and the notebook has saved no reply to it."
_STATUS_OF = {title: status for status, (_, title, _) in STATES.items()}
_PRACTISED = re.compile(r"(question|done) ?=")
_GIVEN_HINT = ("hint", "start-chance")  # a cell of the first release's lesson 00

_is_blank = lru_cache(maxsize=4096)(is_blank)
_played_in = lru_cache(maxsize=4096)(played_in)


def read_lesson(hand_in: HandIn) -> Work | None:
    """None if it holds nothing of the course."""
    calls = defaultdict(list)
    for call in hand_in.calls:
        if call.verb in LESSON_VERBS and "." not in call.id and exercise_of(call.id):
            calls[call.id].append(call)
    answers = [_answer(hand_in, id, found) for id, found in calls.items()]
    code = [cell.text for cell in hand_in.cells if cell.is_code]
    games = [game for source in code for game in _played_in(source)]
    practised: dict[str, list[bool]] = {}
    latest = {}
    for answer in (
        each for source in code if _PRACTISED.search(source) for each in _practice(source)
    ):
        practised.setdefault(answer.id, []).append(answer.status == "right")
        latest[answer.id] = answer
    if not (answers or games or latest):
        return None
    lessons = Counter(exercises()[id].lesson for id in calls if id in exercises())
    task = lessons.most_common(1)[0][0] if lessons else ""
    found = [*answers, *latest.values()]
    return Work(hand_in.path, hand_in.time, hand_in.name, task, found, games, practised)


@cache
def question(id: str) -> Question:
    return Question(exercises().get(id) or catalogue.find(id))


@lru_cache(maxsize=8192)  # a class gives few different answers
def _judged(id: str, text: str) -> Answer:
    result = judge(question(id), text)
    part = float(result.share) if result.status == "wrong" else None
    return Answer(id, result.status, LESSON, result.mistake or "", text, earned=part)


def _answer(hand_in: HandIn, id: str, calls: Sequence[Entry]) -> Answer:
    """The last that was filled in. `hint` and `solution` keep the answer that `check` had."""
    filled = [call for call in calls if not _is_blank(call.text)]
    filled.sort(key=lambda call: hand_in.cells[call.cell].is_code)
    if not filled:
        answer = Answer(id, "blank")
    elif question(id).exercise.kind in CODE_KINDS or filled[-1].computed:
        answer = _from_code(hand_in, filled[-1])
    else:
        answer = _judged(id, filled[-1].text)
    if filled and filled[-1].cell in hand_in.dates:
        answer = answer._replace(time=hand_in.dates[filled[-1].cell])
    asked = [
        call.verb
        for call in calls
        if call.verb != "check" and call[:2] != _GIVEN_HINT and hand_in.cells[call.cell].is_code
    ]
    if not asked:
        return answer
    return answer._replace(help="solution" if "solution" in asked else "hint")


def _from_code(hand_in: HandIn, call: Entry) -> Answer:
    """Only running it could judge it, so it goes by what the student was last told."""
    is_alone = sum(each.cell == call.cell and each.verb == "check" for each in hand_in.calls) == 1
    said = hand_in.said.get(call.cell, ()) if is_alone else ()
    replies = [_STATUS_OF[title] for text in said if (title := text.split(".")[0]) in _STATUS_OF]
    if _is_as_given(hand_in, call):
        return Answer(call.id, "blank")
    if replies and replies[-1] != "blank":
        return Answer(call.id, replies[-1], text=call.text, note=SAVED_REPLY)
    return Answer(call.id, "unreadable", text=call.text, note=NO_REPLY)


def _is_as_given(hand_in: HandIn, call: Entry) -> bool:
    """Is this the starter, or a designer's form, with nothing changed?"""
    asked = question(call.id)
    if not asked.name or call.text != asked.name:
        return False
    sources = (cell.text for cell in hand_in.cells if cell.is_code and asked.name in cell.text)
    made = [each for source in sources for each in _definitions(source, asked.name)]
    return bool(made) and set(made) <= {"", *_definitions(asked.starter, asked.name)}


@lru_cache(maxsize=4096)
def _definitions(source: str, name: str) -> list[str]:
    """How the cell defines `name`, without comments or layout. An empty form gives ""."""
    tree = parse(source)
    if tree is None:
        return [source] if re.search(rf"(?m)^(def {name}\b|{name} *=)", source) else []
    found = []
    for statement in tree.body:
        match statement:
            case ast.Assign(
                [ast.Name(target)], ast.Call(ast.Attribute(ast.Name("explore")), _, [])
            ) if target == name:
                found.append("")
            case ast.FunctionDef(target) | ast.Assign([ast.Name(target)]) if target == name:
                found.append(ast.dump(tree))  # the lines above it may be what was changed
    return found


def _practice(source: str) -> Iterator[Answer]:
    """Each first try, in order. Only the question that is still open has its answer kept."""
    tree = parse(source)
    for node in ast.walk(tree) if tree else ():
        if not isinstance(node, ast.Call) or ast.unparse(node.func).split(".")[-1] != "practice":
            continue
        given = {k.arg: k.value.value for k in node.keywords if isinstance(k.value, ast.Constant)}
        done = [turn for turn in turns_in(given.get("done", "")) if turn.mark not in ("", SKIPPED)]
        for turn in done:
            if turn.id in exercises():
                yield Answer(turn.id, "right" if turn.mark == RIGHT else "wrong", PRACTICE)
        for turn in turns_in(given.get("question", ""))[:1]:
            if not done or done[-1][:2] != turn[:2]:
                yield from _open_turn(turn, str(given.get("answer", "")))


def _open_turn(turn: Turn, text: str) -> Iterator[Answer]:
    exercise = exercises().get(turn.id)
    if exercise and exercise.kind not in CODE_KINDS and not is_blank(text):
        result = judge(dealt(exercise, turn.deal), text)
        if result.correct is not None:
            yield Answer(turn.id, result.status, PRACTICE, result.mistake or "", text)
