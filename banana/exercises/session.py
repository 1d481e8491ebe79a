"""What a learner calls in a lesson, and how far they have got since the kernel started."""

from collections import Counter
from dataclasses import replace

from banana.exercises import catalogue
from banana.exercises.judging import judge
from banana.exercises.model import Definition
from banana.exercises.question import Question
from banana.exercises.replies import STATES, Note, Result, show

_latest: dict[str, str] = {}
_last_wrong_code: dict[str, object] = {}
_hints_seen: Counter[str] = Counter()


def _question(id: str | Definition) -> Question:
    try:
        return Question(id if isinstance(id, Definition) else catalogue.find(id))
    except ValueError as error:
        raise ValueError(
            f"{error} The first pair of quotes names the question, and your answer goes in the "
            "second. If you typed in the first, choose Undo in the Edit menu."
        ) from None


def check(id: str | Definition, answer: object = None, *_unquoted: object) -> Result:
    """Check your answer to an exercise.

    >>> check("banana-chance", "16 out of 36")
    Right. Read as 16/36, which is 4/9.
    """
    question = _question(id)
    id = question.exercise.id
    if _unquoted:
        result = Result("unreadable", "Put your whole answer between one pair of quotes.")
    else:
        result = judge(question, answer)
    _latest[id] = result.status
    tip = ""
    if result.status == "written":
        tip = "To compare yours with a model answer, change `check` to `solution` and run it."
    elif result.status in ("wrong", "blank") and question.exercise.hints:
        tip = "For a hint, change the word `check` to `hint` and run the cell."
    if result.status == "wrong" and question.name:
        if _last_wrong_code.get(id) is answer:
            tip = f"If you have changed `{question.name}`, run its cell again first. {tip}"
        _last_wrong_code[id] = answer
    gap = "\n\n" if result.status == "wrong" else " "
    return show(replace(result, message=f"{result.message}{gap}{tip}".strip()))


def hint(id: str | Definition, *_answer: object) -> Note:
    """Get a hint. Run it again for the next one."""
    question = _question(id)
    id, hints = question.exercise.id, question.hints
    last = "Still stuck? Change `hint` to `solution` to see the working."
    back = " To answer, change it back to `check`." if _answer else ""
    if not hints:
        return show(Note("No hints", last + back))
    seen = _hints_seen[id] = min(_hints_seen[id] + 1, len(hints))
    so_far = [f"**{number}.** {text}" for number, text in enumerate(hints[:seen], 1)]
    onward = last if seen == len(hints) else "Run this again for another hint."
    return show(Note(f"Hint {seen} of {len(hints)}", "\n\n".join([*so_far, onward + back])))


def solution(id: str | Definition, *_answer: object) -> Note:
    """See an exercise worked out."""
    back = "\n\nNow change `solution` back to `check`, so that your answer counts as done."
    return show(Note("Solution", _question(id).solution + (back if _answer else "")))


def summary(lesson: str | int) -> Note:
    """See which exercises of a lesson are done, and which are left."""
    number = str(lesson).strip()
    exercises = catalogue.of_lesson(number.zfill(2)) + catalogue.loaded_for(number)
    if not exercises:
        raise ValueError(f'Lesson {number[:20]!r} has no exercises. Give its number, like "01".')
    states = {exercise.id: _latest.get(exercise.id, "blank") for exercise in exercises}
    done = sum(state in ("right", "written") for state in states.values())
    rows = [
        f"{STATES[state][0]} Question {place} (`{id}`): **{STATES[state][1].lower()}**"
        for place, (id, state) in enumerate(states.items(), 1)
    ]
    if done == len(states):
        closing = "That is all of them. Well done!"
    else:
        closing = f"{len(states) - done} left. Run this cell again when you have done more."
    return show(Note(f"{done} of {len(states)} done", "\n\n".join([closing, "  \n".join(rows)])))
