"""How is a problem from your own textbook worked out?"""

from banana.exercises.judging import judge
from banana.exercises.question import Question
from banana.exercises.sheet.form import LineForm, line_entry, tried
from banana.page.keeping import NOT_KEPT, Keeper
from banana.pictures.picture import Picture, stack


def my_problem(situation: str = "", ask: str = "", answer: str = "") -> Keeper:
    """Describe a problem, and see its picture, its working and the mistakes to watch for."""
    if not all(isinstance(each, str) for each in (situation, ask, answer)):
        raise TypeError('Put each between quotes, as in my_problem("coins: 3", "P(no heads)").')
    form = LineForm(tuple, situation, ask)
    mine = line_entry("Your answer", answer, "Optional: see how yours compares, in the last part")

    def draw() -> Picture:
        parts, picture = tried({"id": "my-problem", **form.row()})
        if not parts or not mine.value.strip():
            return picture
        verdict = judge(Question(parts[-1]), mine.value)
        return stack(Picture(verdict._repr_html_(), repr(verdict)), picture)

    def holds() -> dict[str, str]:
        return form.row() | {"answer": mine.value}

    return Keeper(my_problem, holds, draw, [form.box, mine], otherwise=NOT_KEPT)
