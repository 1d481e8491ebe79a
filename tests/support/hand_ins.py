"""Set homework, fill it in as students do, and mark it."""

import csv
import io
import json
import zipfile
from pathlib import Path

from banana.classroom.mark.teachers_copy import open_paper
from banana.cli import main
from banana.exercises.authoring import read_file

OWN = """
from fractions import Fraction
from banana import Exercise, Mistake
from banana.pictures.banana_game import banana_grid

Exercise(
    "raffle", "chance", "You hold {mine} of {sold} raffle tickets. What is your chance?",
    numbers={"mine": 3, "sold": 977}, deal={"mine": range(2, 9), "sold": [811, 907, 953]},
    answer=lambda mine, sold: Fraction(mine, sold),
    mistakes=[Mistake("others", lambda mine, sold: Fraction(mine, sold - mine), "Count all.")],
    hints=["Every ticket is as likely."], solution="SECRET-WORKING",
    picture=lambda mine: banana_grid(9, mine),
)
Exercise(
    "double", "function", "Write `double(x)`.", starter="def double(x):\\n    ...",
    inputs=range(5), answer=lambda x: 2 * x, key="def double(x):\\n    return x + x  # SECRET-KEY",
)
for id, count in [("for-two", 2), ("for-three", 3)]:
    Exercise(
        id, "design", "Make a fair game for {count}.", numbers={"count": count},
        starter='game = Game(die(6), wins={"A": {1}}, otherwise="B")',
        key='game = Game(die(6), wins={str(n): {n + 1} for n in range({count})})',
        answer=lambda design, count: design.is_fair and len(design.players) == count,
    )
"""


def banana(*words):
    return main([str(word) for word in words])


class Copy:
    """One student's notebook."""

    def __init__(self, paper, text, name):
        self.paper, self.name, self.json = paper, name, json.loads(text)
        self.cells = self.json["cells"]
        for cell in self.cells:
            cell["source"] = "".join(cell["source"])
        self.replace('student("")', f"student({json.dumps(name, ensure_ascii=False)})")

    def question(self, id):
        item = next(item for item in self.paper.items if item.id == id)
        return self.paper.question_for(item, self.name)

    def place(self, text):
        return next(n for n, cell in enumerate(self.cells) if text in cell["source"])

    def replace(self, old, new):
        cell = self.cells[self.place(old)]
        cell["source"] = cell["source"].replace(old, new)
        return self

    def insert(self, place, source, kind="code"):
        unrun = {"outputs": [], "execution_count": None} if kind == "code" else {}
        self.cells.insert(place, {"cell_type": kind, "metadata": {}, "source": source, **unrun})
        return self

    def answer(self, id, text=None):
        """Give this answer, or the right one."""
        question = self.question(id)
        text = question.key if text is None else text
        if not question.starter:
            return self.replace(f'"{id}", "")', f'"{id}", {json.dumps(text, ensure_ascii=False)})')
        call = f'me.answer("{id}", {question.name})'
        self.cells[self.place(call)]["source"] = f"{text}\n\n{call}"
        return self

    def slip(self, id, label):
        question = self.question(id)
        value = next(value for mistake, value in question.wrong if mistake.label == label)
        return self.answer(id, question.typed(value))

    def solved(self, *but):
        for item in self.paper.items:
            if item.id not in but:
                self.answer(item.id)
        return self

    def bytes(self):
        return json.dumps(self.json, indent=1, ensure_ascii=False).encode()

    def run(self):
        """Run every code cell, and return what the last line of each gives."""
        names, shown = {}, []
        for cell in self.cells:
            if cell["cell_type"] == "code":
                *body, last = [line for line in cell["source"].split("\n") if line[:1] != "#"]
                is_call = last.startswith("me.")
                exec("\n".join(body if is_call else [*body, last]), names)
                shown += [eval(last, names)] if is_call else []
        return shown


class Class:
    """A folder with homework.ipynb, the hand-ins in in/ and the results in out/."""

    def __init__(self, folder, *chosen, own=None):
        self.folder, self.homework = Path(folder), Path(folder, "homework.ipynb")
        self.inbox, self.out = self.folder / "in", self.folder / "out"
        self.inbox.mkdir(parents=True)
        self.options = ["--exercises", self.write("own.py", own)] if own else []
        assert banana("assign", *chosen, "--out", self.homework, *self.options) == 0
        self.paper = open_paper(self.homework, read_file(self.options[1]) if own else ())

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content.bytes() if isinstance(content, Copy) else content
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def copy(self, name):
        return Copy(self.paper, self.homework.read_text(encoding="utf-8"), name)

    def hand_in(self, content, name=None):
        return self.write(f"in/{name or content.name + '.ipynb'}", content)

    def try_marking(self, *more, source=None):
        where = [self.homework, source or self.inbox, "--out", self.out]
        return banana("mark", *where, *self.options, *more)

    def mark(self, *more, source=None):
        assert self.try_marking(*more, source=source) == 0
        return self.rows()

    def scores(self, *more, source=None):
        return [(row["student"], row["score"]) for row in self.mark(*more, source=source)]

    def rows(self):
        return rows_of((self.out / "marks.csv").read_bytes())

    def edit(self, student, changes):
        """Type in marks.csv."""
        rows = [row | changes if row["student"] == student else row for row in self.rows()]
        self.write("out/marks.csv", csv_of(rows))

    def lose_the_book(self):
        """Leave the folder as the first release did, with only marks.csv and the pages."""
        for name in ("class-book.sqlite", "marks.xlsx"):
            (self.out / name).unlink()

    def read(self, name):
        return (self.out / name).read_text(encoding="utf-8")


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def csv_of(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({key: 0 for row in rows for key in row}), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            info = zipfile.ZipInfo(name, (2025, 3, 4, 5, 6, 0))
            body = content.bytes() if isinstance(content, Copy) else content
            archive.writestr(info, body, zipfile.ZIP_DEFLATED)
    return data.getvalue()
