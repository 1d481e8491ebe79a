"""The answer box, on a page and in anyone's own notebook."""

import ast
import re
import shutil

import boxes
from hand_ins import Class
from journeys import FIRST_LESSON
from playwright.sync_api import expect

from banana.exercises import catalogue
from banana.exercises.practice import dealt, turns_in

AWKWARD = 'He said "no", and it\'s C:\\new\n>>> 50% </script> <b>$x$</b> """ é🍌'


def arguments(notebook, cell):
    call = ast.parse(notebook.sources()[notebook.index(cell)]).body[-1].value
    return [each.value for each in call.args], {k.arg: k.value.value for k in call.keywords}


def test_a_reply_is_always_to_the_answer_that_stands(lab):
    notebook = lab.arrive(FIRST_LESSON).show_all()
    page, chance = notebook.page, notebook.index('"banana-chance"')
    summary = notebook.output("summary(")

    # Typing goes on while the cell is running.
    boxes.field(notebook, chance).click()
    page.keyboard.type("2/3\nddxa")
    expect(boxes.field(notebook.settle(), chance)).to_be_focused()
    expect(boxes.field(notebook, chance)).to_have_value("2/3ddxa")
    expect(boxes.answer(notebook, chance, "2/3")).to_contain_text("Not yet")
    expect(boxes.press(notebook, chance, "Hint")).to_contain_text("Hint 1 of")
    expect(boxes.press(notebook, chance, "Hint")).to_contain_text("Hint 2 of")
    expect(boxes.press(notebook, chance, "Show the working")).to_contain_text("The working")
    expect(boxes.answer(notebook, chance, "4/9")).to_have_text(re.compile(r"Right\s*Read as 4/9"))
    expect(summary).to_contain_text(re.compile(r"\b1 of \d+ done"))

    boxes.field(notebook, chance).fill("5/9")  # and not checked
    expect(boxes.reply(notebook, chance).get_by_text("Right")).to_be_hidden()
    expect(summary).to_contain_text(re.compile(r"\b0 of \d+ done"))
    expect(page.get_by_role("progressbar", name="Your progress")).to_have_js_property("value", 0)

    listed = notebook.cell(notebook.index('"banana-who-eats"') - 1).locator("li")
    expect(listed.last).to_have_text(re.compile("Player 2"))
    expect(listed.last).to_be_hidden()  # the radio buttons say the same
    boxes.answer(notebook, '"banana-explain"', AWKWARD)
    assert arguments(notebook, '"banana-explain"')[0][1] == AWKWARD
    expect(boxes.field(notebook, '"banana-explain"')).to_have_value(AWKWARD)

    summary.locator("p", has_text="not yet").get_by_role("link").click()
    expect(boxes.field(notebook, chance)).to_be_focused()
    expect(boxes.field(notebook, chance)).to_be_in_viewport()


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
    boxes.field(notebook, 3).last.press("Enter")
    expect(notebook.output(3)).to_contain_text("You predicted: second")
    notebook.run(5)
    expect(boxes.field(notebook, 5)).to_have_count(0)

    notebook.restart_kernel()
    expect(boxes.press(notebook, 5, "Hint")).to_contain_text("Hint 1")
    assert ["ZeroDivisionError" in error for error in notebook.errors()] == [True]

    notebook.set_text(1, "# gone")
    boxes.press(notebook, 1, "Check")
    expect(notebook.output(1).get_by_role("alert")).to_contain_text("has been changed")


def test_homework_opens_on_the_name_and_shows_only_what_was_allowed(lab, tmp_path):
    group = Class(tmp_path, "banana-chance", "list-scale", "banana-explain", "--hints")
    shutil.copy(group.homework, lab.folder)
    notebook = lab.arrive("homework.ipynb")
    expect(notebook.page.get_by_role("textbox", name="Your name")).to_be_in_viewport()
    expect(notebook.cells.locator(".cm-content").filter(visible=True)).to_have_count(0)
    name = 'Zoë "Z" O\'Neil'
    expect(boxes.answer(notebook, 2, name)).to_contain_text(f"Hello, {name}")
    for id in ("banana-chance", "list-scale"):
        cell, key = f'me.answer("{id}"', group.copy(name).question(id).key
        notebook.continue_to(cell)
        expect(boxes.answer(notebook, cell, key)).to_contain_text("Answer noted")
    expect(boxes.press(notebook, cell, "Hint")).to_contain_text("Hint 1")
    expect(notebook.outputs.get_by_role("button", name="Show the working")).to_have_count(0)
    assert notebook.show_all().axe() == []
    boxes.field(notebook, 'me.answer("banana-explain"').fill(AWKWARD)  # and never checked
    notebook.save()
    shutil.copy(lab.folder / "homework.ipynb", group.inbox)
    assert group.scores() == [(name, "2")]
    assert arguments(notebook, 'me.answer("banana-explain"')[0][1] == AWKWARD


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
    for run in (1, 2, 3):
        boxes.press(notebook, 1, "Another")
        question = asked()
        expect(boxes.answer(notebook, 1, question.key)).to_contain_text("Right")
        expect(notebook.output(1)).to_contain_text(f"{run} right in a row")
        if run == 1:
            notebook.restart_kernel()
    assert question.exercise is missed.exercise and question.dealt != missed.dealt
    assert notebook.errors() == notebook.axe() == []
