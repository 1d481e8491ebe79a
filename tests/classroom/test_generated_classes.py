"""Classes with known owners and marks, in every layout: no wrong mark goes unflagged."""

import os
import re
from html import unescape
from random import Random
from typing import NamedTuple

import pytest
from hand_ins import Class

from banana.classroom.collect.names import as_typed

QUESTIONS = ["banana-all-ways", "banana-band", "banana-ways", "banana-chance"]
NAMES = [
    *("James Thomas", "Thomas James", "Katherine Lee", "Kit Lee", "Zoë Khan", "Mark Price"),
    *("Ana Diaz", "Anna Dias", "Sean O'Neil", "Inés Ñandú", "Ben Ode", "May Varga-Pym"),
]
SEEDS = int(os.environ.get("BANANA_SEEDS", 2))


class Pupil(NamedTuple):
    name: str
    id: int
    group: int  # with an id that is also another pupil's

    @property
    def last_first(self):
        return ", ".join(reversed(self.name.split()))

    @property
    def account(self):
        return re.sub(r"\W", "", self.last_first).lower()


def canvas(pupils):
    rows = (f'"{pupil.last_first}",{pupil.id},8B,' for pupil in pupils)
    return "\n".join(["Student,ID,Section,Homework (9)", "Points Possible,,,4", *rows])


def moodle(pupils, groups=False):
    rows = (f"Participant {p.id},{p.name},{f'Team {p.group},' * groups},4" for p in pupils)
    return "\n".join([f"Identifier,Full name,{'Group,' * groups}Grade,Maximum grade", *rows])


def plain(pupils):
    return "\n".join(["Name", *(pupil.name for pupil in pupils)])


# How file number n from a pupil is named, and the gradebook that goes with it.
LAYOUTS = {
    "downloads": (lambda p, n: f"homework ({n}).ipynb", plain),
    "dated": (lambda p, n: f"maths_12_11_2026 ({n}).ipynb", canvas),
    "named": (lambda p, n: f"to mark/{p.name.replace(' ', '_')}_28_{n}_2026.ipynb", plain),
    "folders": (lambda p, n: f"8B/{p.name}/try {n}.ipynb", plain),
    "drive": (lambda p, n: f"Homework/hw - {p.name}({n}).ipynb", plain),
    "canvas": (lambda p, n: f"{p.account}_{p.id}_{500 + n}_hw.ipynb", canvas),
    "canvas zip, moodle list": (lambda p, n: f"{p.account}_{p.group}_{500 + n}_hw.ipynb", moodle),
    "canvas hidden": (lambda p, n: f"anon_{p.group}_{500 + n}_hw.ipynb", canvas),
    "canvas groups": (lambda p, n: f"team{p.group}_{p.id}_{500 + n}_hw.ipynb", canvas),
    "moodle": (lambda p, n: f"{p.name}_{p.id}_assignsubmission_file/{n}.ipynb", moodle),
    "moodle hidden": (lambda p, n: f"Participant_{p.id}_assignsubmission_file_{n}.ipynb", moodle),
    "moodle groups": (
        lambda p, n: f"Team {p.group}_{p.group}_assignsubmission_file/{n}.ipynb",
        lambda pupils: moodle(pupils, groups=True),
    ),
    "moodle groups, unlisted": (
        lambda p, n: f"Team {p.group}_{p.group}_assignsubmission_file/{n}.ipynb",
        moodle,
    ),
}
HABITS = [
    lambda name: name,
    lambda name: f"{name.lower()} 8B",
    lambda name: name.split()[0],
    lambda name: f"{name[:3]} {name.split()[1]}",
    lambda name: name[:-1],
    lambda name: "",
]


def a_class(group, random, layout, is_careless):
    """The pupils, their files in the order that they came, and what each pupil should get."""
    names = random.sample(NAMES if is_careless else NAMES[2:], 7)
    pupils = [Pupil(name, 10_000 + n, 10_000 + (n + 1) % 7) for n, name in enumerate(names)]
    turns = [(pupil, pupil.name) for pupil in pupils[:-1]]
    if is_careless:
        turns += [(pupil, pupil.name) for pupil in random.sample(pupils[:-1], 2)]
        turns = [(pupil, random.choice([HABITS[0], *HABITS])(name)) for pupil, name in turns]
        copier, copied = random.sample(range(6), 2)
        turns[copied] = pupils[copied], names[copied]
        turns[copier] = pupils[copier], names[copied]
    files, deserved = [], {}
    for number, (pupil, typed) in enumerate(turns, 1):
        copy, right = group.copy(typed), random.randint(1, 4)
        copy.owner = pupil.name
        for id in QUESTIONS[:right]:
            copy.answer(id)
        files.append((LAYOUTS[layout][0](pupil, number), copy, 10**9 + 60 * number))
        deserved[pupil.name] = str(right), files[-1][0]
    return pupils, files, deserved


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(SEEDS + 1))
@pytest.mark.sweep
def test_every_mark_is_right_or_flagged_at_the_top(tmp_path, layout, seed):
    """Seed 0 is a careful class. The others mistype and copy names, and hand in twice."""
    random, group = Random(f"{layout} {seed}"), Class(tmp_path, *QUESTIONS)
    pupils, files, deserved = a_class(group, random, layout, is_careless=seed > 0)
    roster = group.write("grades.csv", LAYOUTS[layout][1](pupils))
    late = random.randint(0, 2)
    for place, (path, copy, time) in enumerate(files):
        where = "late" if place >= len(files) - late else "in"
        os.utime(group.write(f"{where}/{path}", copy), (time, time))
    rows = group.mark("--roster", roster)
    rows = group.mark(source=tmp_path / "late") if late else rows
    top = unescape(group.read("report.html").partition("How each question went")[0])
    flagged = {as_typed(name) for name in re.findall(r'<th scope="row">(.*?)(?: \(.*?)?</th>', top)}
    for pupil, row in zip(pupils, rows, strict=False):
        score, path = deserved.get(pupil.name, ("", ""))
        assert as_typed(row["student"]) == pupil.name
        if seed == 0 and layout != "moodle groups, unlisted":
            assert row["score"] == score
            assert "groups" in layout or pupil.name not in flagged
        if row["score"] != score:
            has_no_owner = any(each["file"] == path for each in rows[len(pupils) :])
            assert pupil.name in flagged or (path in top and (has_no_owner or not row["score"]))


@pytest.mark.parametrize("layout", ["downloads", "dated", "named", "canvas", "moodle hidden"])
@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.sweep
def test_with_no_class_list_no_name_is_put_to_anothers_work_in_silence(tmp_path, layout, seed):
    group = Class(tmp_path, *QUESTIONS)
    pupils, files, _ = a_class(group, Random(f"{layout} {seed}"), layout, is_careless=True)
    for path, copy, time in files:
        os.utime(group.hand_in(copy, path), (time, time))
    rows = {row["file"]: row for row in group.mark()}
    top = unescape(group.read("report.html").partition("How each question went")[0])
    for path, copy, _ in files:
        others = {pupil.name for pupil in pupils} - {copy.owner}
        assert path in top or rows[path]["student"] not in others
