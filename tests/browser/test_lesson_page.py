"""A lesson as a page, with JupyterLab's own settings for drawing cells."""

import re
import shutil

import boxes
import nbformat
import pytest
from journeys import FIRST_LESSON, move_the_win_grid, slip_and_get_tips
from jupyter_driver import SETTINGS, running_lab
from playwright.sync_api import expect

from banana.course import LESSONS, notebooks_folder
from banana.exercises import catalogue
from banana.exercises.question import Question

ASKED = sum(not each.bank for each in catalogue.of_lesson("01"))
WHERE = """() => {
    const focus = document.activeElement;
    return [focus.closest('.banana-box')?.dataset.call ?? '', focus.type, focus.textContent];
}"""


@pytest.fixture(scope="module")
def lab_server():
    settings = {name: values for name, values in SETTINGS.items() if "notebook" not in name}
    with running_lab(settings=settings) as lab:
        yield lab


@pytest.fixture
def lesson(lab):
    shutil.copy(notebooks_folder() / FIRST_LESSON, lab.folder)
    return lab.arrive(FIRST_LESSON)


def answer_by_keys(notebook, id, kind):
    keys, question = notebook.page.keyboard, Question(catalogue.find(id))
    if kind == "radio":
        for _ in range(question.choices.index(question.key)):
            keys.press("ArrowDown")
    elif kind == "checkbox":  # the square of four rows by four
        for row in range(4):
            for key in ["Shift+ArrowLeft" if row % 2 else "Shift+ArrowRight"] * 3 + ["ArrowDown"]:
                keys.press(key)
    elif kind == "textarea":
        keys.insert_text("The larger die is high in more ways than it is low.")
        keys.press("Tab")
    else:
        keys.type(question.key)
    keys.press("Enter")


def test_lesson_01_is_finished_by_keyboard_alone_and_is_live_the_next_day(lab, lesson):
    page, keys = lesson.page, lesson.page.keyboard
    onward = page.get_by_role("button", name="Continue")
    while onward.count():
        call, kind, label = page.evaluate(WHERE)
        if call.startswith("check"):  # the box took the focus, and hands it on when it is right
            answer_by_keys(lesson, call.split()[1], kind)
            expect(onward).to_be_focused()
        elif label == "Continue":
            keys.press("Enter")
            lesson.settle()
        else:
            keys.press("Escape" if page.locator(".cm-focused").count() else "Tab")
    expect(lesson.output("summary(")).to_contain_text(f"{ASKED} of {ASKED} done")
    lesson.save()
    assert (lab.folder / FIRST_LESSON).stat().st_size < 150_000

    # On another computer, where the notebook is not trusted and an answer has been changed.
    saved = nbformat.read(lab.folder / FIRST_LESSON, as_version=4)
    for cell in saved.cells:
        cell.source = cell.source.replace('"banana-ways", "16"', '"banana-ways", "15"')
    nbformat.write(saved, lab.folder / "brought.ipynb")
    lab.close_notebooks()
    again = lab.arrive("brought.ipynb")
    expect(boxes.reply(again, '"banana-ways"')).to_contain_text("Not yet")
    expect(again.output("summary(")).to_contain_text(f"{ASKED - 1} of {ASKED} done")
    move_the_win_grid(again)
    move_the_win_grid(again.restart_kernel())


def test_a_lesson_that_opens_behind_another_comes_forward_where_it_was_left(lab, lesson):
    page = lesson.page
    onward = page.get_by_role("button", name="Continue")
    for _ in range(4):
        onward.click()
        lesson.settle()
    lesson.save()
    other = lab.write_lesson("other.ipynb", "from banana import check")
    show = "path => void jupyterapp.commands.execute('docmanager:open', {path})"
    with page.expect_response(
        lambda r: (
            "api/workspaces" in r.url
            and f'"current":"notebook:{other}"' in (r.request.post_data or "")
        )
    ):
        page.evaluate(show, other)
    lesson.reload()
    page.wait_for_function(
        "[...jupyterapp.shell.widgets('main')].filter(w => w.sessionContext?.isReady).length == 2"
    )
    page.evaluate(show, FIRST_LESSON)
    expect(page.get_by_role("heading", name="Draw every way")).to_be_in_viewport()


def test_there_is_no_editor_until_it_is_asked_for(lab, lesson):
    page, sources = lesson.page, lesson.sources()
    editor = page.locator("#jp-MainMenu, #filebrowser, .jp-InputPrompt, .cm-content, .lm-TabBar")
    expect(editor.filter(visible=True)).to_have_count(0)
    lesson.cell(0).locator("p").last.dblclick()
    for key in ("Enter", "x", "d", "d", "a", "2", "y", "Shift+M", "Shift+Enter", "Control+Shift+-"):
        page.keyboard.press(key)
    expect(editor.filter(visible=True)).to_have_count(0)
    assert lesson.settle().sources() == sources
    slip_and_get_tips(lesson)

    lesson.save().press("Show as notebook")
    lesson = lesson.reload()
    expect(page.locator("#jp-MainMenu")).to_be_visible()
    expect(lesson.cell("from banana import").locator(".cm-content")).to_be_visible()
    lesson.press("Show as lesson")
    expect(page.locator("#jp-MainMenu")).to_be_hidden()
    move_the_win_grid(lesson)


def test_an_explanation_waits_for_an_answer_or_a_skip(lab):
    text, code = nbformat.v4.new_markdown_cell, nbformat.v4.new_code_cell
    name = lab.write_lesson("steps.ipynb", "from banana import check")
    made = nbformat.read(lab.folder / name, as_version=4)
    for number, id in enumerate(["banana-ways", "banana-chance"], 1):
        made.cells += [text(f"### Question {number}"), code(f'check("{id}", "")')]
        made.cells += [text(f"<details><summary>See why</summary>\n\nReason {number}\n</details>")]
    made.cells += [text("## Code it"), code("6 * 6"), text("### More code"), text("## The end")]
    nbformat.write(made, lab.folder / name)
    notebook = lab.arrive(name)

    def shown():
        notebook.page.wait_for_timeout(200)
        words = "\n".join(notebook.cells.filter(visible=True).all_inner_texts())
        return re.findall(r"(?i)Question \d|Reason \d|Code it|More code|The end", words)[-2:]

    boxes.answer(notebook, '"banana-ways"', "15")
    assert shown() == ["QUESTION 1"]
    boxes.answer(notebook, '"banana-ways"', "16")
    assert shown() == ["QUESTION 1", "Reason 1"]
    notebook.press("Continue")
    expect(boxes.field(notebook, '"banana-chance"')).to_be_focused()
    assert shown() == ["Reason 1", "QUESTION 2"]
    notebook.press("Continue")
    assert shown() == ["Reason 2", "The end"]
    notebook.page.get_by_label("Your route").select_option("Coding route")
    assert shown() == ["More code", "The end"]


def test_the_map_leads_to_code_that_waits_for_a_press(lab, lesson):
    page = lesson.press("Course map").page
    numbers = page.get_by_role("dialog", name="Course map").locator(".banana-number")
    expect(numbers).to_have_text([each.number for each in LESSONS])
    notebook = lesson.follow(
        page.get_by_role("button", name="Four functions"), LESSONS[2].file_name
    )
    expect(page.locator("#jp-MainMenu")).to_be_hidden()

    code, verdict = notebook.index("def has_won"), notebook.continue_to('check("has_won"')
    expect(verdict).to_be_hidden()
    right = "def has_won(roll1, roll2, L):\n    return max(roll1, roll2) <= L"
    expect(notebook.write_and_run(code, right.replace(":", ""))).to_contain_text("needs a colon")
    expect(verdict).to_be_hidden()
    notebook.write_and_run(code, right)
    expect(verdict).to_contain_text("Right")
    notebook.cell(code).locator(".cm-content").press("Backspace")
    expect(verdict).to_be_hidden()
    notebook.page.keyboard.type("L")

    # In a new kernel, a press first runs the cells that its code needs.
    notebook.restart_kernel()
    later = notebook.index("sevens = 0")
    notebook.continue_to(later)
    expect(notebook.write_and_run(later, "has_won(1, 2, 4)")).to_contain_text("True")
    expect(verdict).to_contain_text("Right")

    buggy = "import ipywidgets as w\ns = w.IntSlider(description='n')\n"
    output = notebook.write_and_run(later, buggy + "s.observe(lambda _: oods, 'value')\ns")
    output.get_by_role("slider", name="n").press("ArrowRight")
    expect(output.get_by_role("alert")).to_contain_text("NameError: name 'oods'")
