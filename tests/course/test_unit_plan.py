"""Each route of the unit plan can be taught as it is printed."""

import re
import shlex
import shutil
from functools import cache
from pathlib import Path

import pytest
from hand_ins import Copy, banana, rows_of

from banana.classroom.assign.choosing import choose
from banana.classroom.assign.unit_plan import SETS
from banana.classroom.mark.teachers_copy import open_paper
from banana.course import LESSONS, docs_folder, notebooks_folder
from banana.exercises import catalogue

PLAN = (docs_folder() / "teachers" / "unit-plan.md").read_text(encoding="utf-8")
COMMAND = re.compile(r"`banana ([^`]+)`")


def table(first_heading):
    lines = PLAN[PLAN.index(f"| {first_heading} |") :].split("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if "---" not in line]


ROUTES = {name: steps for name, *steps in list(zip(*table("Period"), strict=True))[1:]}
SET = {name: shlex.split(COMMAND.search(how)[1]) for name, _, how in table("Name")[1:]}


def exercises(name):
    named = [word for word in SET[name][1:-2] if not word.startswith("--")]
    return choose(named, first_part="--first-part" in SET[name])


@cache
def sittings_of(number):
    """The text of each sitting. The first has the lesson's opening too."""
    lesson = next(lesson for lesson in LESSONS if lesson.number == number)
    text = (notebooks_folder() / lesson.file_name).read_text(encoding="utf-8")
    return re.split(r"## Sitting [2-9]", text)


def needs(number, sitting):
    """The sittings before it, and the start of each lesson that its own says to do first."""
    first = re.findall(r"\]\((\d\d)-", re.search(r"First do:.*", sittings_of(number)[0])[0])
    assert first and sitting <= len(sittings_of(number))
    recalled = re.findall(r"From lesson (\d\d)", sittings_of(number)[0])
    return {(each, 1) for each in first + recalled} | {(number, n) for n in range(1, sitting)}


def asked_in(exercise):
    """The sitting that asks it. One that is kept for practice needs the whole lesson."""
    texts = sittings_of(exercise.lesson)
    found = (n for n, text in enumerate(texts, 1) if f'check(\\"{exercise.id}\\"' in text)
    return exercise.lesson, next(found, len(texts))


def test_the_plan_counts_the_sittings():
    assert f"has {sum(len(sittings_of(each.number)) for each in LESSONS[1:])} sittings" in PLAN


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_teaches_everything_before_it_is_needed(route):
    before, *periods, after, untaught = ROUTES[route]
    assert len(list(filter(None, periods))) == int(route.split()[-1])
    sat, to_follow_up = {("00", 1)}, False
    for period in filter(None, periods):
        for step in period.split(", set "):
            if step == "Follow-up":
                assert to_follow_up, period
                to_follow_up = False
            elif step in SET:
                assert set(map(asked_in, exercises(step))) <= sat, period
                to_follow_up = True
            else:
                number, sitting = step.split(".")
                assert needs(number, int(sitting)) <= sat, period
                sat.add((number, int(sitting)))
    taught = {number for number, _ in sat}
    lessons = [catalogue.taught_in(question) for question in exercises(after)]
    assert lessons == [catalogue.taught_in(question) for question in exercises(before)]
    spans = re.findall(r"(\d+)(?:–(\d+))?", untaught)
    listed = [n for low, high in spans for n in range(int(low), int(high or low) + 1)]
    assert listed == [n for n, lesson in enumerate(lessons, 1) if lesson not in taught]


def test_every_command_works_and_nothing_is_left_to_mark_by_hand(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hand-ins").mkdir()
    for words in map(shlex.split, COMMAND.findall(PLAN)):
        out = Path(words[-1])
        if words[0] == "assign":
            out.unlink(missing_ok=True)  # a route sets the short test or the whole, never both
        if words[0] == "mark":
            words[2] = f"hand-ins/{Path(words[1]).stem}"
        assert banana(*words) == 0 and out.exists(), words
        if words[0] == "assign":
            hand_in_and_mark(out)
    assert "Ana Diaz" in Path("progress/progress.html").read_text(encoding="utf-8")


def hand_in_and_mark(homework):
    """With the first question left blank, so that there is something to follow up."""
    paper = open_paper(homework, ())
    inbox, marked = Path("hand-ins", homework.stem), Path(f"marked-{homework.stem}")
    inbox.mkdir(exist_ok=True)
    shutil.rmtree(marked, ignore_errors=True)
    blank = [paper.items[0]] if len(paper.items) > 1 else []
    copy = Copy(paper, homework.read_text(encoding="utf-8"), "Ana Diaz")
    (inbox / "ana.ipynb").write_bytes(copy.solved(*(item.id for item in blank)).bytes())
    assert banana("mark", homework, inbox, "--out", marked) == 0
    [row] = rows_of((marked / "marks.csv").read_bytes())
    assert float(row["out_of"]) - float(row["score"]) == sum(item.points for item in blank)


def test_the_teachers_page_offers_the_same_sets():
    named = {name: (about, " ".join(SET[name][1:-2])) for name, about, _ in table("Name")[1:]}
    assert {name: each for name, each in named.items() if len(name) == 1} == SETS
