"""Questions on paper, with pictures and room for working, and their key."""

from collections.abc import Sequence
from html import escape
from math import ceil

from banana.classroom.assignment import Item
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages.html import asked, markdown, page, said, table, working
from banana.exercises.choices import has_letters
from banana.exercises.model import CODE_KINDS
from banana.exercises.parts.answers import how_to_type
from banana.exercises.question import Question
from banana.text.english import some

BLANK = '<span class="blank-line"></span>'
_LINES = {"written": 4, "function": 6, "design": 5, "list": 2, "choice": 0, "shade": 0, "fill": 0}
_LINES_FOR_WORKING = 3


def worksheets(paper: Paper, names: Sequence[str] = ()) -> str:
    """A sheet for each name, with the numbers that it is dealt in the notebook; or one for all."""
    return page(paper.assignment.title, "".join(_sheet(paper, name) for name in names or [""]))


def _sheet(paper: Paper, name: str) -> str:
    assignment = paper.assignment
    return (
        f'<section class="sheet"><header><h1>{escape(assignment.title)}</h1>'
        f'<p><span class="aside">{some(assignment.out_of, "mark")}</span>'
        f"Name: <b>{escape(name) or BLANK}</b></p></header>"
        + "".join(_on_sheet(paper, item, name) for item in paper.items)
        + "</section>"
    )


def _heading(paper: Paper, item: Item, more: str = "") -> str:
    worth = f'<span class="aside quiet">{more}{some(item.points, "mark")}</span>'
    return f"<h2>{worth}Question {paper.number[item.id]}</h2>"


def _on_sheet(paper: Paper, item: Item, name: str) -> str:
    question = paper.question_for(item, name)
    heading = _heading(paper, item, name and f"{escape(name)}, ")  # pages get separated
    body = to_answer(question, question.text, question.starter)
    return f'<div class="question">{heading}{body}</div>'


def to_answer(question: Question, text: str, code: str) -> str:
    """The question's `text`, `code` and pictures, with room to work and to answer."""
    kind = question.exercise.kind
    starter = said(code, is_code=True) if code else ""
    room = '<div class="line"></div>' * _LINES.get(kind, _LINES_FOR_WORKING)
    if kind == "list":
        room = markdown(how_to_type(kind, question.layout)) + room
    elif kind == "fill":
        line = '<span class="blank-line" style="width:5rem;margin:1.4rem 1rem 0 0"></span>'
        room = " ".join(
            f'<span style="white-space:nowrap"><i>{letter}</i> = {line}</span>'
            for letter in question.layout["kinds"]
        )
    elif kind == "shade":
        room = "<p>Shade the tiles in the grid.</p>"
    elif kind not in ("written", *CODE_KINDS):
        room += f'<p class="reply">Answer: {BLANK}</p>'
    return asked(question, starter + room, text)


def _shown(question: Question, answer: str) -> str:
    """A choice's words may hold maths."""
    return markdown(_lettered(question, answer)) if question.choices else escape(answer)


def _lettered(question: Question, answer: str) -> str:
    """A choice with its letter, which is all that a learner writes on paper."""
    if answer in question.choices and has_letters(question.choices):
        return f"{chr(ord('A') + question.choices.index(answer))}. {answer}"
    return answer


def short_key(question: Question) -> str:
    return _shown(question, question.key)


def key(paper: Paper, names: Sequence[str] = ()) -> str:
    """Everyone's answers in a table, then each question worked for the first sheet."""
    body = ""
    dealt = [item for item in paper.items if item.variants > 1]
    short = [item for item in dealt if item.kind not in (*CODE_KINDS, "written")]
    if names and short:
        body += "<h2>Each student's answers</h2>"
        width = ceil(len(short) / ceil(len(short) / 7))
        for start in range(0, len(short), width):
            part = short[start : start + width]
            rows = [
                [escape(name), *(short_key(paper.question_for(i, name)) for i in part)]
                for name in names
            ]
            body += table(["Student", *(f"Q{paper.number[item.id]}" for item in part)], rows)
    example = names[0] if names else ""
    if dealt:
        whose = f"on the sheet for {escape(example)}" if example else "on the worksheet"
        body += f"<h2>Worked solutions</h2><p>These use the numbers {whose}.</p>"
    for item in paper.items:
        body += answered(paper.question_for(item, example), _heading(paper, item, f"{item.id}, "))
    return key_page(paper.assignment.title, body)


def answered(question: Question, heading: str) -> str:
    """The question with its working, and what to say to each likely wrong answer."""
    wrong = [
        [_shown(question, question.typed(value)), markdown(question.say(mistake.reply))]
        for mistake, value in question.wrong
    ]
    worked = working(question)
    if question.choices:
        label = "<strong>Answer:</strong> "
        letter = _lettered(question, question.key).removesuffix(question.key)
        worked = worked.replace(label, label + letter)
    return (
        f'<div class="question key">{heading}'
        f'{markdown(question.text)}<div class="working">{worked}</div>'
        f"{table(['If they wrote', 'Tell them'], wrong) if wrong else ''}</div>"
    )


def key_page(title: str, body: str) -> str:
    header = f"<header><h1>Key: {escape(title)}</h1><p>For the teacher only.</p></header>"
    return page(f"Key: {title}", header + body)
