"""A page for one student. It says nothing of any other student."""

import re
from collections.abc import Iterable
from html import escape

from banana.classroom.assignment import Item
from banana.classroom.images import with_images
from banana.classroom.mark.records import StudentRow, figure
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages.html import asked, markdown, page, said, working
from banana.exercises.model import CODE_KINDS

_SECTION = re.compile(r"</span>Question (\d+)</h2>(.*?)</section>", re.DOTALL)


def tone(script: StudentRow, item: Item) -> str:
    """How a question went: right, wrong, blank, or still with the teacher."""
    points, mark = script.points(item.id), script.marks.get(item.id)
    if points is None:
        return "teacher"
    if points == item.points:
        return "right"
    return "blank" if mark and mark.status == "blank" and not points else "wrong"


def all_feedback(paper: Paper, pages: Iterable[str]) -> str:
    """These pages as one, to print. Each student's starts on a new sheet."""
    bodies = (each.partition("<main>")[2].rpartition("</main>")[0] for each in pages)
    sheets = "".join(f'<section class="sheet">{body}</section>' for body in bodies)
    return page(f"{paper.assignment.title}: feedback", sheets)


def feedback(paper: Paper, script: StudentRow) -> str:
    kept = {int(number): body for number, body in _SECTION.findall(script.kept_page)}
    title = paper.assignment.title
    score = "Not marked yet"
    if script.score is not None:
        score = f"{figure(script.score)} out of {paper.assignment.out_of}"
        score += f" so far, with {len(script.waiting)} still to be marked" * bool(script.waiting)
    body = (
        f"<header><h1>{escape(title)}</h1>"
        f"<p>Feedback for <b>{escape(script.student)}</b>: {score}.</p></header>"
    )
    if script.own.comment:
        body += (
            f'<div class="card teacher"><b>From your teacher:</b> {said(script.own.comment)}</div>'
        )
    body += "".join(
        _question(paper, script, item, kept.get(paper.number[item.id], "")) for item in paper.items
    )
    return page(f"{title}: {script.student}", with_images(body, paper.assignment.images))


def _question(paper: Paper, script: StudentRow, item: Item, kept: str) -> str:
    mark, points = script.marks.get(item.id), script.points(item.id)
    if mark is None and points is None:
        return ""
    how = tone(script, item)
    verdict = {
        "right": "✓ Right",
        "wrong": "Partly right" if points else "✗ Not right",
        "blank": "Not answered",
        "teacher": "Your teacher will mark this",
    }[how]
    verdict += "" if points is None else f": {figure(points)} out of {item.points}"
    heading = (
        f'<h2 style="margin:0;font-size:1.1rem"><span class="aside">{verdict}</span>'
        f"Question {paper.number[item.id]}</h2>"
    )
    parts = []
    if mark and mark.answer:
        parts.append(f"<div><b>Your answer:</b> {said(mark.answer, item.kind in CODE_KINDS)}</div>")
    if mark and mark.reply and how != "right":
        parts.append(markdown(mark.reply))
    if mark and item.id in script.own.marks and mark.automatic not in (None, points):
        parts.append('<p class="quiet">Your teacher gave this mark.</p>')
    if mark and mark.question:
        solution = working(mark.question)
        parts.append(f'<div class="working"><h3>Worked solution</h3>{solution}</div>')
    body = asked(mark.question, "".join(parts)) if mark and mark.question else "".join(parts)
    return f'<section class="card {how}">{heading}{kept or body}</section>'
