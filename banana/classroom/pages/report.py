"""The class report: what needs the teacher, how each question went, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from html import escape
from statistics import mean
from urllib.parse import quote

from banana.classroom.assignment import Item
from banana.classroom.images import with_images
from banana.classroom.mark.records import StudentRow, figure, mistake_title, without_reading
from banana.classroom.mark.register import Register, needs_a_look
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages.feedback import tone
from banana.classroom.pages.html import markdown, page, said, table
from banana.course import LESSONS
from banana.exercises import catalogue
from banana.exercises.model import CODE_KINDS
from banana.exercises.question import Question
from banana.text.english import some
from banana.text.numbers import percent

_TONES = {
    "right": ("✓", "full marks"),
    "wrong": ("✗", "lost marks"),
    "blank": ("–", "not answered"),
    "teacher": ("?", "for you to mark"),
}
_MISTAKES_IN_FULL = 5
_HOW_TO_SAY_WHOSE = """
To say whose a file is, choose the student in the teacher's notebook, or type their name under
`belongs_to` in `marks.csv` and mark again.
"""
_HOW_TO_MARK = """
To add or change a mark, type it in `marks.csv`, in the student's row and the question's column,
save the file and mark again. A number in `score` overrides the total, `comment` goes on the
student's page, and `belongs_to` says whose a file is. The teacher's notebook has boxes for these.
"""


def report(
    paper: Paper,
    register: Register,
    pages: Mapping[StudentRow, str],
    notes: Sequence[str],
    warnings: Sequence[str],
    class_name: str,
) -> str:
    title = f"Class report: {paper.assignment.title}" + f", {class_name}" * bool(class_name)
    marked = [row for row in register.rows if row.marks and row.counts]
    parts = [
        f"<header><h1>{escape(title)}</h1></header>",
        *(f'<p class="card wrong">{escape(warning)}</p>' for warning in warnings),
        _tiles(paper, register),
        _attention(register),
        *(f"<p>{escape(note)}</p>" for note in notes),
        _questions(paper, marked),
        _mistakes(paper, marked),
        *(_side_by_side(paper, item, marked) for item in paper.items),
        _marks(paper, register.rows, pages),
    ]
    return page(title, with_images("\n".join(parts), paper.assignment.images))


def _tiles(paper: Paper, register: Register) -> str:
    rows = [row for row in register.rows if row.counts]
    scores = [row.score for row in register.marked if row.score is not None]
    average = f"{figure(round(mean(scores), 1))} / {paper.assignment.out_of}" if scores else "–"
    tiles = {
        "students marked": len(scores),
        "mean so far" if any(row.waiting for row in rows) else "mean": average,
        "answers for you to mark": register.waiting,
        "missing or not marked": sum(row.score is None for row in rows),
    }
    shown = "".join(f"<div><b>{value}</b>{label}</div>" for label, value in tiles.items())
    return f'<div class="tiles">{shown}</div>'


def _attention(register: Register) -> str:
    missing = register.missing
    flagged = [row for row in register.rows if needs_a_look(row)]
    flagged.sort(key=lambda row: (not row.asks, row.score is not None))
    rows = [
        [escape(row.label), figure(row.score) or "none", _why(row, row.remarks)] for row in flagged
    ]
    rows += [
        [escape(row.label), "set aside", _why(row, [row.problem])] for row in register.set_aside
    ]
    if not rows and not missing:
        return ""
    return (
        "<h2>Needs a look</h2>"
        + (f"<p><b>Nothing handed in:</b> {escape('; '.join(missing))}.</p>" if missing else "")
        + (table(["Student", "Score", "Why"], rows) if rows else "")
        + (markdown(_HOW_TO_SAY_WHOSE) if any(row.asks for row in flagged) else "")
    )


def _why(row: StudentRow, remarks: Sequence[str]) -> str:
    return f'{said(" ".join(remarks))}<br><small class="quiet">{said(row.path)}</small>'


def _name(paper: Paper, item: Item) -> str:
    return f"Question {paper.number[item.id]} ({item.id})"


def _lesson(paper: Paper, item: Item) -> str:
    number = catalogue.taught_in(paper.exercises[item.id])
    titles = [f"Lesson {number}, {lesson.title}" for lesson in LESSONS if lesson.number == number]
    return escape(titles[0] if titles else number or "Your own exercise")


def _questions(paper: Paper, marked: Sequence[StudentRow]) -> str:
    rows = []
    for item in paper.items:
        counts = Counter(tone(row, item) for row in marked)
        bar = "".join(
            f'<span class="{name}" style="flex:{counts[name]}">{sign} {counts[name]}</span>'
            for name, (sign, _) in _TONES.items()
            if counts[name]
        )
        given = [points for row in marked if (points := row.points(item.id)) is not None]
        too_soon = not given or (item.kind == "written" and counts["teacher"])
        share = "" if too_soon else percent(Fraction(mean(given)) / item.points, places=0)
        label = f'Q{paper.number[item.id]} <span class="quiet">{item.id}</span>'
        rows.append([label, f'<div class="bar">{bar}</div>', share, _lesson(paper, item)])
    legend = " ".join(
        f'<span class="chip {name}">{sign}</span> {meaning} &nbsp;'
        for name, (sign, meaning) in _TONES.items()
    )
    head = ["Question", "Students", "Marks won", "Taught in"]
    return f"<h2>How each question went</h2><p>{legend}</p>{table(head, rows)}"


def _mistakes(paper: Paper, marked: Sequence[StudentRow]) -> str:
    made: dict[tuple[int, str], list[StudentRow]] = defaultdict(list)
    for row in marked:
        for place, item in enumerate(paper.items):
            mark = row.marks.get(item.id)
            if mark and mark.mistake and tone(row, item) == "wrong":
                made[place, mark.mistake].append(row)
    cards: list[str] = []
    rare = []
    for (place, label), who in sorted(made.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        item = paper.items[place]
        example = who[0].marks[item.id]
        names = escape("; ".join(row.label for row in who))
        told = markdown(without_reading(example.reply))
        if len(cards) >= _MISTAKES_IN_FULL:
            rare.append([f"Q{paper.number[item.id]}", names, told, _lesson(paper, item)])
            continue
        asked = markdown(example.question.text) if example.question else ""
        title = mistake_title(label, example.reply, item.exercise)
        wrote = said(example.answer, item.kind in CODE_KINDS)
        cards.append(
            f'<div class="card wrong"><h3>{some(len(who), "student")}: '
            f'{_name(paper, item)}, “{escape(title)}”</h3><div class="quiet">{asked}</div>'
            f"<div><b>{escape(who[0].label)} answered:</b> {wrote}</div>{told}"
            f"<p><b>Go back to:</b> {_lesson(paper, item)}</p>"
            f'<p class="quiet">Who: {names}</p></div>'
        )
    if rare:
        listed = table(["Question", "Who", "What they were told", "Go back to"], rare)
        cards.append(f"<details><summary>{len(rare)} less common</summary>{listed}</details>")
    found = "".join(cards) or "<p>No answer matched a known mistake.</p>"
    return f"<h2>Common mistakes</h2>{found}"


def for_teacher(item: Item, script: StudentRow) -> bool:
    """Is this an answer that only the teacher can mark, whether or not they have yet?"""
    return script.counts and item.id in script.marks and script.marks[item.id].automatic is None


def _side_by_side(paper: Paper, item: Item, marked: Sequence[StudentRow]) -> str:
    rows = [row for row in marked if for_teacher(item, row)]
    if not rows:
        return ""
    shared = paper.question(item, 0) if item.variants == 1 else None
    cards = []
    for row in rows:
        points = row.points(item.id)
        given = "?" if points is None else figure(points)
        cards.append(
            f'<div class="card {tone(row, item)}"><b><span class="aside">{given} / {item.points}'
            f"</span>{escape(row.label)}</b>"
            f"<div>{answer_of(item, row)}</div>"
            f"{grounds(paper, item, row)}</div>"
        )
    heading = "For you to mark" if any(item.id in row.waiting for row in rows) else "Marked by you"
    return (
        f"<h2>{heading}: {_name(paper, item)}</h2>{worked(shared) if shared else ''}"
        f'<div class="side" style="margin-top:.6rem">{"".join(cards)}</div>'
    )


def answer_of(item: Item, script: StudentRow) -> str:
    mark = script.marks.get(item.id)
    if mark and mark.answer:
        return said(mark.answer, item.kind in CODE_KINDS or mark.is_code)
    is_elsewhere = mark and mark.status != "blank"
    return "To see this answer, give their file again." if is_elsewhere else "No answer"


def grounds(paper: Paper, item: Item, script: StudentRow) -> str:
    """What the teacher needs beside an answer: why it is theirs to mark, and what was asked."""
    mark = script.marks.get(item.id)
    text = f'<div class="quiet">{markdown(mark.reply)}</div>' if mark and mark.reply else ""
    if own := paper.to_judge_by(item, script):
        text += f"<details><summary>{escape(own[0])}</summary>{worked(own[1])}</details>"
    return text


def worked(question: Question) -> str:
    return f'{markdown(question.text)}<div class="working">{markdown(question.solution)}</div>'


def _marks(paper: Paper, rows: Sequence[StudentRow], pages: Mapping[StudentRow, str]) -> str:
    def cell(row: StudentRow, item: Item) -> str:
        shown = "?" if item.id in row.waiting else figure(row.points(item.id))
        return shown + "*" * (item.id in row.own.marks)

    def linked(row: StudentRow) -> str:
        name = escape(row.label)
        return f'<a href="{quote(pages[row])}">{name}</a>' if row in pages else name

    head = ["Student", "Score", *(f"Q{paper.number[item.id]}" for item in paper.items)]
    body = [
        [
            linked(row),
            f"<b>{figure(row.score)}{'*' * (row.own.score is not None)}</b>",
            *(cell(row, item) for item in paper.items),
        ]
        for row in rows
    ]
    return (
        f'<h2>Marks</h2>{markdown(_HOW_TO_MARK)}<p class="quiet">* is a mark that you gave.</p>'
        f'<div class="scroll" tabindex="0">{table(head, body, "figures")}</div>'
    )
