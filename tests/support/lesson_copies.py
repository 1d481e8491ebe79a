"""Lesson notebooks as students leave them, and a whole class of them."""

import json
from functools import cache
from random import Random

from banana.course import LESSONS, notebooks_folder
from banana.exercises import catalogue
from banana.exercises.question import Question

LESSON = {lesson.number: lesson for lesson in LESSONS}


@cache
def question(id):
    return Question(catalogue.find(id))


class LessonCopy:
    def __init__(self, number, name="", text=None):
        self.file_name = LESSON[number].file_name
        text = text or (notebooks_folder() / self.file_name).read_text(encoding="utf-8")
        self.json = json.loads(text)
        self.cells = self.json["cells"]
        for cell in self.cells:
            cell["source"] = "".join(cell["source"])
        if name:
            self.put("my_name(", f"my_name({json.dumps(name, ensure_ascii=False)})")

    def cell(self, text):
        return next(c for c in self.cells if c["cell_type"] == "code" and text in c["source"])

    def put(self, old, source):
        """Type over the first code cell that holds `old`."""
        self.cell(old)["source"] = source
        return self

    def add(self, source):
        unrun = {"outputs": [], "execution_count": None, "metadata": {}}
        self.cells.append({"cell_type": "code", "source": source, **unrun})
        return self

    def answer(self, id, text=None, verb="check"):
        """Give this answer, or the right one."""
        text = question(id).key if text is None else text
        return self.put(f'check("{id}"', f'{verb}("{id}", {json.dumps(text, ensure_ascii=False)})')

    def slip(self, id, label):
        value = next(value for mistake, value in question(id).wrong if mistake.label == label)
        return self.answer(id, question(id).typed(value))

    def shows(self, text, *plain):
        """Give a cell these saved outputs."""
        outputs = [{"output_type": "display_data", "data": {"text/plain": [p]}} for p in plain]
        self.cell(text)["outputs"] = [each | {"metadata": {}} for each in outputs]
        return self

    def bytes(self):
        return json.dumps(self.json, indent=1, ensure_ascii=False).encode()

    def save(self, folder, name=None):
        path = folder / (name or self.file_name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.bytes())
        return path


def names(count):
    first = "Ana Ben Chloé Dev Ewa Femi Grace Hugo Isla Jun Kofi Lena Mei Noor Omar Priya Raj Sofia"
    last = (
        "Diaz Okoro Nowak Khan Evans Sato Rossi Byrne Haddad Meyer Silva Park Osei Lund Tan Roy Ali"
    )
    first, last = first.split(), last.split()
    assert count <= len(first) * len(last)
    return [f"{first[n % len(first)]} {last[n % len(last)]}" for n in range(count)]


def attempt(asked, name, skill):
    """What a made-up student types: each has a strength and a pet slip, each skill a difficulty."""
    luck = Random(f"{name} {asked.exercise.id} {asked.dealt}")
    chance = skill + Random(name).uniform(-0.25, 0.25)
    chance -= 0.5 * Random(catalogue.skill_of(asked.exercise)).random() ** 3
    if luck.random() < chance or not asked.wrong:
        return asked.key
    pet = Random(name).choice(["swapped", "results", "odds", "adds", "fifty-fifty"])
    slips = [each for each in asked.wrong if each[0].label == pet] or asked.wrong[:2]
    return luck.choice([asked.typed(luck.choice(slips)[1])] * 5 + [""])


def worked(number, name, text=None):
    """A lesson on the maths route, with some games played and some practice done."""
    copy, luck = LessonCopy(number, name, text), Random(f"{name} {number}")
    present = " ".join(cell["source"] for cell in copy.cells)
    typed = [e for e in catalogue.of_lesson(number) if f'check("{e.id}", "")' in present]
    for exercise in typed:
        verb = "hint" if luck.random() < 0.02 else "check"
        copy.answer(exercise.id, attempt(question(exercise.id), name, 0.9), verb)
    if number == "01":
        wins = sum(luck.random() < 4 / 9 for _ in range(40))
        copy.add(f"explore.castaways(tally={ {'Player 1': wins, 'Player 2': 40 - wins} })")
    if number == "10":
        rolls = " ".join(str(luck.randint(1, 6)) for _ in range(30))
        copy.add(f'explore.class_rolls(typed="{rolls}")')
    if (dealt := [e.id for e in typed if e.deal]) and luck.random() < 0.3:
        turns = (f"{luck.choice(dealt)}#{n} {luck.choice('✓✓✓✗')}" for n in range(4))
        copy.add(f'practice("{number}", done="{", ".join(turns)}")')
    return copy
