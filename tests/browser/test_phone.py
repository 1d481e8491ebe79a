"""The course on a touch screen 390 pixels wide."""

import boxes
from journeys import FIRST_LESSON
from jupyter_driver import PHONE
from page_journeys import read_on_a_phone
from playwright.sync_api import expect

from banana import explore

# A tick box is pressed by its label. A slider's handle is helped by the buttons beside it.
AWKWARD = """outputs => outputs.flatMap(output => [...output.querySelectorAll(
        'button, select, textarea, input')])
    .filter(control => control.checkVisibility() && !control.closest('.banana-grid'))
    .map(control => control.closest('label') ?? control)
    .filter(control => {
        const {width, height, right} = control.getBoundingClientRect();
        const isCut = control.tagName === 'BUTTON' && control.scrollWidth > control.clientWidth;
        return Math.min(width, height) < 40 || right > innerWidth || isCut;
    })
    .map(control => control.outerHTML.slice(0, 200))"""
TOO_WIDE = """outputs => outputs
    .filter(output => [...output.querySelectorAll('.jp-OutputArea-output, .widget-box')]
        .some(part => part.scrollWidth > part.clientWidth + 2))
    .map(output => output.closest('.jp-Cell').querySelector('.cm-content').textContent)"""


def test_a_lesson_is_done_by_finger_in_the_dark(lab):
    notebook = lab.arrive(FIRST_LESSON, dark=True, **PHONE)
    read_on_a_phone(notebook)
    while not notebook.cell('"banana-who-eats"').is_visible():
        notebook.panel.get_by_role("button", name="Continue").tap()
    choice = notebook.output('"banana-who-eats"')
    choice.get_by_role("radio", name="Player 2").tap()
    choice.get_by_role("button", name="Check").tap()
    expect(boxes.reply(notebook, '"banana-who-eats"')).to_contain_text("Right")

    notebook.panel.get_by_role("button", name="Show all").tap()
    notebook.wait_idle().cell("import product").get_by_role("button", name="Run").tap()
    expect(notebook.output("import product")).to_contain_text("of 36")
    assert notebook.panel.locator(".jp-Notebook").evaluate_all(AWKWARD) == []
    assert notebook.outputs.evaluate_all(TOO_WIDE) == notebook.axe() == []


def test_every_explorer_fits_and_can_be_worked_by_finger(lab):
    calls = ['repairs("banana")', *(f"{name}()" for name in explore.__all__)]
    cells = ["from banana import explore", *(f"explore.{call}" for call in calls)]
    notebook = lab.arrive(lab.write_lesson("all.ipynb", *cells), **PHONE)
    assert notebook.errors() == []

    grid = notebook.output("win_grid(")
    grid.get_by_role("button", name="Increase n (sides)").tap()
    expect(grid).to_contain_text("16 of 49")
    grid.get_by_role("button", name="Decrease L (limit)").tap()
    expect(grid).to_contain_text("9 of 49")
    spins = notebook.output("lopsided_spins(")
    for score in ("32 to 18", "65 to 35", "130 to 70"):
        spins.get_by_role("button", name="Increase Spins").tap()
        expect(spins).to_contain_text(f"ended {score}")
    for name in ("6,6: Raj", "6,6: again", "6,6: Isla"):
        notebook.output('repairs("banana"').get_by_role("button", name=name).tap()

    assert notebook.outputs.evaluate_all(AWKWARD) == []
    assert notebook.outputs.evaluate_all(TOO_WIDE) == []
