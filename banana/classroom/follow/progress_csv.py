"""progress.csv: a row for each student and question."""

import csv
import io
from collections import defaultdict

from banana.classroom.collect.gradebook import as_text
from banana.classroom.follow.standing import Given, Standing, Student, in_order
from banana.classroom.follow.work import skill, taught_in
from banana.classroom.mark.records import figure

COLUMNS = (
    *("student", "question", "status", "mistake", "skill", "lesson", "share", "answer", "help"),
    *("practice_right", "practice_tried", "from", "file", "note"),
)


def progress_csv(standing: Standing) -> bytes:
    ids = in_order(id for each in standing.students for id in (*each.latest, *each.practice))
    skills = {id: g.answer.own_skill for each in standing.students for id, g in each.latest.items()}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for student in standing.students:
        writer.writerows(_rows(student, ids, skills))
    return text.getvalue().encode("utf-8-sig", "replace")


def _rows(student: Student, ids: list[str], skills: dict[str, str]) -> list[list[object]]:
    name = as_text(student.pile.name)
    tries: dict[str, list[bool]] = defaultdict(list)
    for (id, _), found in student.practised.items():
        tries[id] += found
    rows: list[list[object]] = []
    for id in ids:
        given = student.latest.get(id) or student.practice.get(id)
        status, mistake, share, text, help, *source = _cells(given)
        about = [as_text(skills.get(id) or skill(id)), taught_in(id)]
        practice = [sum(tries[id]), len(tries[id])] if id in tries else ["", ""]
        rows.append([name, id, status, mistake, *about, share, text, help, *practice, *source])
    return rows


def _cells(given: Given | None) -> list[str]:
    if given is None:
        return ["blank", *[""] * 7]
    answer, work = given
    share = figure(None if answer.share is None else round(answer.share, 2))
    texts = answer.text[:1000], answer.help, work.title or answer.origin, work.path, answer.note
    return [answer.status, as_text(answer.mistake), share, *map(as_text, texts)]
