"""What a class book says of each student's marked homework."""

from collections.abc import Iterator

from banana.classroom.assignment import Item
from banana.classroom.follow.work import END_TEST, HOMEWORK, PRE_TEST, Answer, Work, exercise_of
from banana.classroom.mark.records import StudentRow
from banana.classroom.marking import Marking

_BY_TEACHER = "Marked by the teacher."


def marked_work(marking: Marking, title: str, place: str = "") -> Iterator[Work]:
    """`place` is the folder that it was in, with its slash."""
    assignment = marking.assignment
    for row in marking.register.rows:
        if row.counts and row.has_name and (row.path or row.person or row.own.marks):
            asked = (item for item in assignment.items if item.id in row.marks | row.own.marks)
            answers = [_answer(item, row, is_test=not assignment.follows) for item in asked]
            about = place + row.path, row.time, row.student, assignment.code
            yield Work(*about, answers, title=title, tag=row.tag)


def doubts(marking: Marking, title: str) -> Iterator[str]:
    rows = [row for row in marking.register.rows if row.counts]
    if unowned := sum(bool(row.marks) and not row.has_name for row in rows):
        yield f"{title}: files that marking gave to nobody are left out ({unowned})."
    if any(row.is_carried for row in rows):
        yield f"{title} has marks with no hand-ins, whose mistakes are unknown. Give those again."


def _answer(item: Item, row: StudentRow, *, is_test: bool) -> Answer:
    mark, given, points = row.marks.get(item.id), row.own.marks.get(item.id), row.points(item.id)
    status = mark.status if mark else "unreadable"
    if given is not None and status != "written" and (status != "blank" or given):
        status = "right" if given >= item.points else "wrong"
    own = item.sheets[0] if item.sheets else {"text": "", "skill": ""}
    known = exercise_of(item.id)
    return Answer(
        item.id,
        status,
        HOMEWORK,
        mistake=(mark and status == "wrong" and mark.mistake) or "",
        note="" if given is None else _BY_TEACHER,
        earned=None if points is None else min(points / item.points, 1),
        test=known.lesson if is_test and known and known.lesson in (PRE_TEST, END_TEST) else "",
        asked=own["text"],
        own_skill=own["skill"],
        reply=mark.reply if mark and item.sheets else "",
        time=max(row.time, 1),  # marks that are all that is left have no date
    )
