"""Every figure in a notebook's prose is in its list under figures/, and agrees with its working."""

import json
from pathlib import Path

import pytest
from workings import problems

from banana.course import notebooks_folder
from tools.sync.figures import FIGURE, listed, sentences

FOLDER = Path(__file__).with_name("figures")
NAMES = sorted(file.stem for file in notebooks_folder().glob("*.ipynb"))


def texts(name):
    files = (notebooks_folder() / f"{name}.ipynb", FOLDER / f"{name}.txt")
    return [file.read_text(encoding="utf-8") for file in files]


def notebook_of(prose, code=""):
    kinds = {"markdown": prose, "code": code}
    return json.dumps({"cells": [{"cell_type": k, "source": text} for k, text in kinds.items()]})


@pytest.mark.parametrize("name", NAMES)
def test_the_figures_are_right(name):
    found = problems(*texts(name))
    assert not found, f"In {FOLDER / name}.txt:\n" + "\n".join(found)


def test_a_changed_result_fails_even_after_a_sync_and_a_careless_look():
    notebook, stored = texts("01-the-last-banana")
    wrong = notebook.replace("4/9 against 5/9", "1/9 against 8/9")
    assert wrong != notebook
    waved_through = listed(wrong, stored).replace("\n? ", "\n")
    assert any("says 1/9, but" in problem for problem in problems(wrong, waved_through))


def test_changing_any_one_figure_or_adding_one_is_noticed():
    notebook, stored = texts("01-the-last-banana")
    prose = "\n".join(sentences(notebook))
    ends = [
        found.start() + len(found[0].rstrip("%p"))
        for found in FIGURE.finditer(prose)
        if found["figure"]
    ]
    assert len(ends) > 50 and "\n? " not in listed(notebook_of(prose), stored)
    for changed in [f"{prose}\nThat is 7 ways.", *(f"{prose[:at]}1{prose[at:]}" for at in ends)]:
        assert "\n? " in listed(notebook_of(changed), stored)


def test_rewording_and_moving_a_sentence_keeps_its_working():
    stored = "\n---\nAna has 16<<4 * 4>> ways.\nIt takes 9 days.\n"
    now = notebook_of("It takes 9 days.\n\nSo **Ana** has 16 ways. Player 2 reads question 7.")
    assert listed(now, stored) == "\n---\nIt takes 9 days.\nSo Ana has 16<<4 * 4>> ways.\n"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("Ana has 16 against 20<<winning_outcomes(6, 4)>>.", None),
        ("Ana has 20 against 16<<winning_outcomes(6, 4)>>.", "says 16"),
        ("That is 16/36, 44% or 0.444<<[F(4, 9)] * 3>>.", None),
        ("That is 44.5%<<F(4, 9)>>.", "says 44.5%"),
        ("That is 3<<2.6>> ways.", "says 3"),
        ("You lose 50p<<0.5>>, or −£0.50<<-0.5>>.", None),
        ("You gain £0.50<<-0.5>>.", "says £0.50"),
        ("It takes over 3,000<<2999 > 3000>> years.", "says 3,000"),
        ("It has 6<<1, 6>> sides.", "2 values for 1"),
        ("The chance is 4/9.", "Follow 4/9"),
        ("It rains with chance 0.6<<given>>.", None),
        ("So £150 × 0.6 + (−£50) × 0.4 = £70, and L × 2 = 8.", None),
        ("So 3/4 × 1/5 = 4/9.", "is not true"),
        ("The cell gives 1/6<<shown('die').chances[1]>>.", "gives 1/8"),
    ],
)
def test_what_a_working_proves(line, says):
    prose = "".join(part.rpartition(">>")[2] for part in line.split("<<"))
    found = problems(notebook_of(prose, code="sides = 8\ndie(sides)"), f"\n---\n{line}\n")
    assert says in found[0] if says else not found
