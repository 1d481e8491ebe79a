"""How far a learner has got with a lesson, going by the cells of their notebook."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten

from banana.exercises import catalogue, session
from banana.exercises.best_reason import ASKS
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS, Definition
from banana.exercises.question import Question
from banana.exercises.replies import STATES, Note, show
from banana.page import cell
from banana.page.cell import Cell
from banana.text.english import some

_AGAIN = "Run this cell again when you have done more."
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|(?<=[.?!]”)\s+|\n\n")


@dataclass(frozen=True, repr=False)
class Summary(Note):
    def __repr__(self) -> str:
        return re.sub(r"\[(Question \d+)\]\(<#[^>]*>\)", r"\1", super().__repr__())

    def _repr_html_(self) -> str:
        link = '<a style="color:inherit;text-decoration:underline" '
        return super()._repr_html_().replace("<a ", link)


def summary(lesson: str | int) -> Note:
    """See which exercises of a lesson are done, and which are left.

    Optional ones count once you have tried them, and the coding route once you have begun it.
    """
    on_page = [Cell(**each) for each in cell.request().get("cells", ())]
    cells = on_page or (cell.saved_cells() if cell.notebook_shell() else [])
    numbers = _numbered(catalogue.all_of(lesson), cells)
    exercises = sorted(numbers, key=numbers.__getitem__)
    states = _states(exercises, cells, are_current=bool(on_page))

    coding = [exercise for exercise in exercises if catalogue.is_coding(exercise)]
    is_coder = len(coding) == len(exercises) or any(states[e.id] != "blank" for e in coding)
    on_route = [exercise for exercise in exercises if is_coder or exercise not in coding]
    counted = [e for e in on_route if not e.optional or states[e.id] != "blank"]
    rows = [_row(e, numbers[e], states[e.id], cells) for e in counted]
    done = sum(states[exercise.id] in ("right", "written") for exercise in counted)

    left = len(counted) - done
    parts = [f"{left} left. {_AGAIN}" if left else "That is all of them. Well done!"]
    parts += rows
    if extras := len(on_route) - len(counted):
        parts.append(f"Not counted until you try: {some(extras, 'optional question')}.")
    if not is_coder and coding:
        parts.append(
            f"The coding route has {some(len(coding), 'more question')}, not counted here."
        )
    note = Summary(f"{done} of {len(counted)} done", "\n\n".join(parts))
    script = cell.script("summary", {"ids": [e.id for e in counted], "isInformed": bool(on_page)})
    return show(note, lambda: f"<div>{note._repr_html_()}{script}</div>")


def _numbered(exercises: Sequence[Definition], cells: Sequence[Cell]) -> dict[Definition, int]:
    """The lesson's questions. An older copy, known by its numbering, has only its own."""
    today = {each: n for n, each in enumerate((e for e in exercises if not e.bank), 1)}
    held: dict[Definition, int] = {}
    number = 0
    for each in cells:
        if each.kind == "markdown" and (
            heading := re.match(r"#+ Question (\d{1,3})\b", each.source)
        ):
            number = int(heading[1])
        for exercise in exercises if each.kind == "code" else ():
            if exercise not in held and re.search(f"[\"']{exercise.id}[\"']", each.source):
                held[exercise], number = number or today.get(exercise, 0), 0
    held = {exercise: number for exercise, number in held.items() if number}
    return today if held.items() <= today.items() else held


def _states(
    exercises: Sequence[Definition], cells: Sequence[Cell], are_current: bool
) -> dict[str, str]:
    """An answer that stands in a cell is judged afresh. Code goes by the last reply that it got."""
    by_id = {exercise.id: exercise for exercise in exercises}
    states: dict[str, str] = {}
    for each in cells:
        for id, answer in _checks(each):
            if id not in by_id:
                continue
            if isinstance(answer, ast.Constant) and by_id[id].kind not in CODE_KINDS:
                state = judge(Question(by_id[id]), answer.value).status
            else:
                state = session.latest(id) or _replied(each)
            if state != "blank" or id not in states:
                states[id] = state
    if are_current:
        return {id: states.get(id) or session.latest(id) or "blank" for id in by_id}
    return {id: session.latest(id) or states.get(id, "blank") for id in by_id}


def _checks(each: Cell) -> Iterator[tuple[str, ast.expr]]:
    if each.kind != "code" or "check" not in each.source:
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(each.source)
    except (SyntaxError, ValueError, RecursionError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("check", "banana.check"):
            match [*node.args, *(keyword.value for keyword in node.keywords)]:
                case [ast.Constant(str(id)), answer]:
                    yield id.strip(), answer


def _replied(each: Cell) -> str:
    titles = {title: state for state, (_, title, _) in STATES.items()}
    found = [titles[title] for text in each.said if (title := text.split(".")[0]) in titles]
    return found[-1] if found else "blank"


def _row(exercise: Definition, number: int, state: str, cells: Sequence[Cell]) -> str:
    headings = (re.search(rf"^#+ (Question {number}\b[\w ()]*)", c.source, re.M) for c in cells)
    heading = next((found[1].strip() for found in headings if found), f"Question {number}")
    sign, title, _ = STATES[state]
    link = f"[Question {number}](<#{heading.replace(' ', '-')}>)"
    link += f" ({exercise.level})" * bool(exercise.level)
    return f"{sign} {link}, **{title.lower()}**: {in_words(exercise)}"


def in_words(exercise: Definition) -> str:
    """The part of a question that does the asking, as one short line of Markdown.

    >>> in_words(catalogue.find("banana-chance")), in_words(catalogue.find("banana-who-eats"))
    ('What is the chance that player 1 wins?', 'The dice show 2 and 5. Who eats?')
    """
    if exercise.follows:
        return ASKS
    text = Question(exercise).say(exercise.question)
    text = re.sub(r"```.*?```|^\|[^\n]*|!?\[[^\]]*\]\([^)]*\)|\*\*", "", text, flags=re.S | re.M)
    sentences = [" ".join(part.split()) for part in _SENTENCE_END.split(text) if part.strip()]
    asking = r"(?!.*”$).*\?$|(Write|Design|Explain|Share|Make|Repair|List|Shade|Fill)\b"
    last = len(sentences) - 1
    place = next((at for at, words in enumerate(sentences) if re.match(asking, words)), last)
    words = " ".join(sentences[place : place + 1])
    while place > 0 and len(words) < 30 and exercise.kind not in CODE_KINDS:
        place -= 1
        words = f"{sentences[place]} {words}"
    return shorten(words, 150, placeholder=" …")
