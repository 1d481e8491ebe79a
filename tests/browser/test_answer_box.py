"""The answer box, as learners arrive at it."""

import ast
import os
import re
import shutil
from pathlib import Path

import boxes
import nbformat
import pytest
from hand_ins import Class
from jupyter_driver import PHONE, SETTINGS, running_lab
from playwright.sync_api import expect

from banana.exercises import catalogue
from banana.exercises.practice import dealt, turns_in

RELEASED = Path(__file__).parents[1] / "released"
LESSON = "01-the-last-banana.ipynb"
IN_LESSON = [each.id for each in catalogue.of_lesson("01") if not each.bank]
ASKED = len(IN_LESSON)
AWKWARD = 'He said "no", and it\'s C:\\new\n>>> 50% </script> <b>$x$</b> """ é🍌'


@pytest.fixture(scope="module")
def lab_server():
    """With cells drawn only as they come into view."""
    settings = {name: values for name, values in SETTINGS.items() if "notebook" not in name}
    with running_lab(settings=settings) as lab:
        yield lab


def shot(notebook, cell, name):
    """Keep a screenshot, if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        notebook.cell(cell).scroll_into_view_if_needed()
        notebook.page.screenshot(path=f"{folder}/{name}.png")


def arguments(notebook, cell):
    call = ast.parse(notebook.sources()[notebook.index(cell)]).body[-1].value
    return [each.value for each in call.args], {k.arg: k.value.value for k in call.keywords}


def test_a_lesson_is_answered_in_boxes_and_carried_on_next_day(lab):
    first = lab.open("00-start-here.ipynb").run_all()
    notebook = first.follow(first.cells.get_by_role("link", name="01 The last banana").last)
    notebook.run_all()
    page, chance = notebook.page, notebook.index('"banana-chance"')
    notebook.run(chance, '# it\'s mine\ncheck("banana-chance", "")  # (4 by 4)')
    expect(notebook.output(chance).get_by_text("quote marks")).to_be_hidden()

    # Keys that are JupyterLab's shortcuts go into the box, even while the cell is running.
    cells = len(notebook.sources())
    boxes.field(notebook, chance).click()
    page.keyboard.type("2/3\n")
    page.keyboard.type("ddxa")
    expect(boxes.reply(boxes.settled(notebook), chance)).to_contain_text("Not yet")
    expect(boxes.field(notebook, chance)).to_be_focused()
    expect(boxes.field(notebook, chance)).to_have_value("2/3ddxa")
    assert len(notebook.sources()) == cells
    boxes.answer(notebook, chance, "2/3")
    expect(boxes.press(notebook, chance, "Hint")).to_contain_text("Hint 1 of 3")
    expect(boxes.press(notebook, chance, "Hint")).to_contain_text("Hint 2 of 3")
    expect(boxes.press(notebook, chance, "Show the working")).to_contain_text("16 out of 36")
    shot(notebook, chance, "wrong")
    expect(boxes.answer(notebook, chance, "4/9")).to_have_text(re.compile(r"Right\s*Read as 4/9"))
    assert notebook.sources()[chance] == '# it\'s mine\ncheck("banana-chance", "4/9")  # (4 by 4)'

    expect(boxes.answer(notebook, "predict(", "neither")).to_contain_text("You predicted: neither")
    expect(boxes.answer(notebook, '"banana-who-eats"', "Player 2")).to_contain_text("Right")
    expect(notebook.output('"banana-who-eats"').get_by_role("radio").last).to_be_focused()
    listed = notebook.cell(notebook.index('"banana-who-eats"') - 1).locator("li")
    expect(listed.last).to_have_text(re.compile("Player 2"))
    expect(listed.last).to_be_hidden()  # the radio buttons say the same
    shot(notebook, '"banana-who-eats"', "choice")
    boxes.answer(notebook, '"banana-explain"', AWKWARD)
    assert arguments(notebook, '"banana-explain"')[0][1] == AWKWARD
    expect(boxes.field(notebook, '"banana-explain"')).to_have_value(AWKWARD)
    shot(notebook, '"banana-explain"', "written")
    boxes.answer(notebook, '"banana-explain"', "Five and six come up in more ways than the rest.")
    summary = notebook.output("summary(")
    expect(summary).to_contain_text(f"3 of {ASKED} done")
    assert notebook.axe() == []

    # After a restart, an answer wakes the page.
    notebook.restart_kernel()
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    shot(notebook, chance, "asleep")
    expect(boxes.answer(notebook, '"banana-ways"', "16")).to_contain_text("Right")
    expect(boxes.field(notebook, '"banana-ways"')).to_be_focused()
    expect(boxes.field(notebook, '"banana-ways"')).to_be_in_viewport()
    expect(summary).to_contain_text(f"4 of {ASKED} done")
    expect(page.get_by_role("button", name="Carry on")).to_have_count(0)
    assert_awake(notebook)

    # The summary reads the cells, so it is true in a kernel that has checked nothing.
    notebook.restart_kernel()
    notebook.run("from banana import")
    expect(notebook.run("summary(")).to_contain_text(f"4 of {ASKED} done")
    shot(notebook, "summary(", "summary")
    summary.get_by_role(
        "link", name=f"Question {IN_LESSON.index('banana-smallest-limit') + 1}"
    ).click()
    expect(boxes.field(notebook, '"banana-smallest-limit"')).to_be_focused()

    # Opening runs nothing, whether the notebook is trusted or, as after an upload, is not.
    boxes.carry_on(notebook).save()
    uploaded = nbformat.read(lab.folder / LESSON, as_version=4)
    uploaded.metadata["from"] = "another computer"
    nbformat.write(uploaded, lab.folder / "uploaded.ipynb")
    lab.close_notebooks()

    notebook = lab.open(LESSON)
    assert notebook.execute("print(len(In), 'check' in dir())") == "2 False\n"
    expect(boxes.answer(notebook, '"banana-all-ways"', "36")).to_contain_text("Right")
    assert_awake(notebook)

    notebook = lab.arrive("uploaded.ipynb", dark=True, **PHONE)
    assert notebook.execute("print(len(In), 'check' in dir())") == "2 False\n"
    expect(notebook.outputs.locator("input, textarea")).to_have_count(0)
    shot(notebook, chance, "uploaded")
    assert_awake(boxes.carry_on(notebook))
    expect(boxes.field(notebook, chance)).to_have_value("4/9")
    expect(boxes.answer(notebook, '"banana-twenty-games"', "is fair")).to_contain_text("Not yet")
    shot(notebook, '"banana-twenty-games"', "phone-choice")
    shot(notebook, chance, "phone")
    assert notebook.axe() == []


def assert_awake(notebook):
    grid = notebook.wait_idle().output("explore.win_grid(")
    notebook.slider("n (sides)", grid).press("ArrowRight")
    expect(grid).to_contain_text("67.3%")
    assert notebook.errors() == []


def test_cells_that_a_learner_has_made_their_own(lab):
    name = lab.write(
        "own.ipynb",
        "from banana import check, predict",
        'ways = 4 * 4\ncheck("banana-ways", ways)',
        'for id in ["banana-ways"]:\n    check(id, "")',
        'display(predict(""))\npredict("")',
        "1 / 0",
        'check("has_won", lambda a, b, L: True)',
    )
    notebook = lab.open(name).run_all()
    expect(boxes.press(notebook, 1, "Check")).to_contain_text("Right")
    assert notebook.sources()[1].endswith(", ways)")
    boxes.answer(notebook, 1, "15")
    assert notebook.sources()[1] == 'ways = 4 * 4\ncheck("banana-ways", "15")'
    expect(notebook.output(2).locator("form")).to_have_count(0)
    expect(notebook.output(2).get_by_text("between the empty quote marks")).to_be_visible()
    boxes.field(notebook, 3).last.fill("second")
    assert notebook.sources()[3] == 'display(predict(""))\npredict("second")'
    boxes.field(notebook, 3).last.press("Shift+Enter")
    expect(notebook.output(3)).to_contain_text("You predicted: second")
    expect(boxes.settled(notebook).cell(4)).to_be_focused()
    notebook.run(5)
    expect(boxes.field(notebook, 5)).to_have_count(0)

    notebook.restart_kernel()
    expect(boxes.press(notebook, 5, "Hint")).to_contain_text("Hint 1")
    assert ["ZeroDivisionError" in error for error in notebook.errors()] == [True]

    notebook.set_text(1, "# gone")
    boxes.press(notebook, 1, "Check")
    expect(notebook.output(1).get_by_role("alert")).to_contain_text("has been changed")

    # Without the setting there is no box, and the words say what to do.
    notebook.page.evaluate("""() => { const app = jupyterapp;
        const get = () => document.currentScript ? null : app;
        Object.defineProperty(window, 'jupyterapp', {get}) }""")
    output = notebook.run(1, 'check("banana-ways", "")')
    expect(output.get_by_text("between the empty quote marks")).to_be_visible()
    expect(output.locator("input, button")).to_have_count(0)


def test_homework_opens_on_the_name_and_shows_only_what_was_allowed(lab, tmp_path):
    group = Class(tmp_path, "banana-chance", "list-scale", "banana-explain", "--hints")
    shutil.copy(group.homework, lab.folder)
    notebook = lab.open("homework.ipynb", height=640)
    expect(notebook.cell('student("")')).to_be_in_viewport()
    shot(notebook, 0, "homework-opened")
    boxes.carry_on(notebook, "Start")
    expect(boxes.field(notebook, 2)).to_be_focused()
    name = 'Zoë "Z" O\'Neil'
    expect(boxes.answer(notebook, 2, name)).to_contain_text(f"Hello, {name}")
    shot(notebook, 2, "homework-named")
    for id in ("banana-chance", "list-scale"):
        cell, key = f'me.answer("{id}"', group.copy(name).question(id).key
        expect(boxes.answer(notebook, cell, key)).to_contain_text("Answer noted")
    expect(boxes.press(notebook, cell, "Hint")).to_contain_text("Hint 1")
    shot(notebook, cell, "homework")
    expect(notebook.outputs.get_by_role("button", name="Show the working")).to_have_count(0)
    boxes.field(notebook, 'me.answer("banana-explain"').fill(AWKWARD)  # and never checked
    notebook.save()
    shutil.copy(lab.folder / "homework.ipynb", group.inbox)
    assert group.scores() == [(name, "2")]
    assert arguments(notebook, 'me.answer("banana-explain"')[0][1] == AWKWARD

    # Released homework, with its first cell skipped.
    shutil.copy(RELEASED / "class" / "homework.json", lab.folder / "old.ipynb")
    notebook = lab.open("old.ipynb")
    notebook.run(2).get_by_role("button", name="Carry on").click()
    boxes.answer(notebook, 2, "Ana Diaz")
    expect(notebook.cell(1).locator(".cm-content")).to_be_hidden()
    told = boxes.answer(notebook, 'me.answer("banana-chance"', "1/2")
    expect(told).to_contain_text("Read as 1/2")
    assert notebook.errors() == []


def test_practice_comes_back_to_a_mistake_and_survives_a_restart(lab):
    notebook = lab.open(lab.write("p.ipynb", "from banana import practice", 'practice("04")'))
    notebook.run_all()

    def asked():
        boxes.press(notebook, 1, "Hint")
        [turn] = turns_in(arguments(notebook, 1)[1]["question"])
        return dealt(catalogue.find(turn.id), turn.deal)

    missed = asked()
    mistake, value = missed.wrong[0]
    told = boxes.answer(notebook, 1, missed.typed(value))
    expect(told).to_contain_text(re.split("[`*]", missed.say(mistake.reply))[0])
    shot(notebook, 1, "practice-wrong")
    for run in (1, 2, 3):
        boxes.press(notebook, 1, "Another")
        question = asked()
        expect(boxes.answer(notebook, 1, question.key)).to_contain_text("Right")
        expect(notebook.output(1)).to_contain_text(f"{run} right in a row")
        if run == 1:
            notebook.restart_kernel()
    assert question.exercise is missed.exercise and question.dealt != missed.dealt
    shot(notebook, 1, "practice")
    assert notebook.errors() == notebook.axe() == []
