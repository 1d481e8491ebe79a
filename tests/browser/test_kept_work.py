"""Work is kept in the browser, comes back from files, and carries into a newer edition."""

import json
import sys

import boxes
import pytest
from axe_playwright_python.sync_playwright import Axe
from jupyter_driver import PANEL, PHONE, new_page, running_lab
from kept_work import (
    CHANCE,
    LESSON,
    PINNED,
    as_file,
    bring_back,
    choose,
    give,
    go,
    in_my_work,
    opened,
    saved,
    settled_text,
    text_of,
)
from page_journeys import wait_until_saved
from playwright.sync_api import expect

from banana.course import course_files
from banana.hosting.lab import copy_course

CODING = "02-four-functions.ipynb"
ANAS = [
    'my_name("Ana Diaz")',
    'predict("Player 1")',
    'check("banana-ways", "16")\nMy note: 4 rows of 4.\n4 * 4\n',
    "explore.castaways(tally={'Player 1': 9, 'Player 2': 12})",
    "banana-chance#12 ✗",
    "limit = 5",
]
HAS_WON = "return roll1 <= L and roll2 <= L"


@pytest.fixture(scope="module")
def lab_server(tmp_path_factory):
    command = [sys.executable, "-m", "banana", "lab"]
    with running_lab(tmp_path_factory.mktemp("home"), command=command, settings={}) as lab:
        yield lab


@pytest.fixture
def page(lab):
    """A browser with no storage, at a folder of blank lessons."""
    for file in lab.folder.glob("*.ipynb"):
        file.unlink()
    copy_course(lab.folder)
    with new_page(lab.browser).context as context:
        context.route("**/api/workspaces/*", lambda route: route.fulfill(json={"data": {}}))
        yield context.pages[0]


def pinned(name):
    return (PINNED / name).read_bytes()


def axe_on(page, selector):
    return Axe().run(page, context={"include": [selector]}).response["violations"]


def lacks(text, wanted):
    return [each for each in wanted if each not in text]


def test_a_copy_from_the_last_release_takes_on_todays_edition(lab, page):
    (lab.folder / LESSON).write_bytes(pinned("01-of-53ab711.json"))
    notebook = opened(go(page, lab))
    today = json.loads(course_files()[LESSON].read_bytes())["cells"]
    prose = ["".join(cell["source"]) for cell in today if cell["cell_type"] == "markdown"]
    assert lacks(text_of(notebook), [*ANAS, *prose]) == []
    assert len(notebook.sources()) <= len(today) + 4  # her two cells, and one under a heading
    expect(boxes.reply(notebook, 'check("banana-ways"')).to_contain_text("Right")
    assert notebook.errors() == []

    (lab.folder / CODING).write_bytes(pinned("02-of-8b82eb1.json"))  # it is never opened
    file = saved(page, in_my_work(notebook, "Save my work"))
    work = json.loads(file["buffer"])["notebooks"]
    assert [piece["key"] for piece in work["02"]["pieces"]] == ["def has_won", "check code-loops"]
    assert work["01"]["name"] == "Ana Diaz"


def test_an_upload_over_the_open_lesson_is_joined_to_it(lab, page):
    notebook = opened(go(page, lab))
    notebook.set_text(CHANCE, f'{CHANCE}, "4/9")')
    notebook.set_text('practice("01"', 'practice("01", done="banana-band#3 ✓")')
    notebook.press("Show as notebook")
    yesterday = as_file(LESSON, pinned("01-of-53ab711.json"))
    give(page, page.get_by_role("button", name="Upload Files"), yesterday)
    expect(page.get_by_text("both versions are kept")).to_be_visible()
    wait_until_saved(page)
    both = [*ANAS, f'{CHANCE}, "4/9")', 'done="banana-chance#12 ✗, banana-band#3 ✓"']
    assert lacks(text_of(notebook), both) == []

    notebook.press("Show as lesson")
    before = notebook.sources()
    expect(bring_back(notebook, yesterday)).to_contain_text("Your work is back: Lesson 01.")
    assert notebook.sources() == before
    in_my_work(notebook, "Swap them").click()
    expect(boxes.field(notebook, CHANCE)).to_have_value("5/9")
    expect(boxes.reply(notebook, CHANCE)).to_contain_text("Not yet")
    expect(in_my_work(notebook, "Swap them").locator("..")).to_contain_text("Also kept: 4/9")


def test_a_file_that_changes_on_disk_is_joined_and_not_asked_about(lab, page):
    notebook = opened(go(page, lab))
    wait_until_saved(page)
    (lab.folder / LESSON).write_bytes(pinned("01-of-53ab711.json"))
    notebook.set_text('check("banana-band"', 'check("banana-band", "7")')
    expect(page.get_by_text("Hello, Ana Diaz")).to_be_visible()
    wait_until_saved(page)
    assert lacks(text_of(notebook), [*ANAS, 'check("banana-band", "7")']) == []
    assert 'banana-band\\", \\"7' in (lab.folder / LESSON).read_text(encoding="utf-8")


def test_the_pinned_file_reaches_every_lesson_and_bad_files_change_nothing(lab, page):
    page.set_viewport_size({"width": PHONE["width"], "height": PHONE["height"]})
    notebook = opened(go(page, lab))
    blank, file = notebook.sources(), pinned("my-work.json")
    bad = {
        file[:200]: "could not find your work",
        b'{"cells": [], "nbformat": 4}': "could not find your work",
        file.replace(b'"source":"4 * 4"', b'"source":4'): "could not find your work",
        file.replace(b'"last_banana_work":1', b'"last_banana_work":2'): "a newer course",
    }
    for content, why in bad.items():
        expect(bring_back(notebook, as_file("<b>.json", content))).to_contain_text(why)
    assert notebook.sources() == blank

    dropped = page.evaluate_handle(
        "text => { const held = new DataTransfer(); "
        "held.items.add(new File([text], 'my-work.json')); return held }",
        file.decode(),
    )
    notebook.cell(0).dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_text("Your work is back: Lessons 01, 02 and 1 homework.")).to_be_visible()
    assert lacks(text_of(notebook), ANAS) == []
    assert HAS_WON in (lab.folder / CODING).read_text(encoding="utf-8")
    expect(in_my_work(notebook, "Remove my work")).to_be_in_viewport()
    assert axe_on(page, ".banana-popover.banana-keep, .banana-keep-notice") == []

    page.keyboard.press("Escape")
    give(
        page,
        in_my_work(notebook, "Bring back my work"),
        as_file("b.json", file.replace(b"Ana Diaz", b"Ben")),
    )
    expect(page.get_by_role("heading", name="This is the work of Ben")).to_be_visible()
    assert axe_on(page, ".banana-ask") == []
    assert "Ben" not in choose(page, "Cancel").sources()[notebook.index("my_name(")]

    (lab.folder / "homework.ipynb").write_bytes(
        (PINNED.parent / "format_2" / "homework.json").read_bytes()
    )
    notebook.command("docmanager:open", path="homework.ipynb")
    page.wait_for_function(f"{PANEL}.context.model.toString().includes('256/361')")


def test_the_pinned_storage_and_stamp_still_open(lab, page):
    (lab.folder / CODING).write_bytes(pinned("02-stamped.json"))
    page.add_init_script(f"Object.assign(localStorage, {pinned('storage.json').decode()})")
    notebook = choose(go(page, lab), "Carry on as Ana Diaz")
    assert lacks(text_of(notebook), ANAS) == []
    in_my_work(notebook, "Remove my work").click()
    choose(page, "Remove it").set_text(CHANCE, f'{CHANCE}, "1/2")')
    wait_until_saved(page)
    assert "Ana" not in page.evaluate("JSON.stringify(localStorage)")
    assert "Ana Diaz" in (lab.folder / LESSON).read_text(encoding="utf-8")

    notebook.command("docmanager:open", path=CODING)
    page.wait_for_function(f"{PANEL}.context.path === '{CODING}'")
    assert HAS_WON in settled_text(page)


def test_an_old_copy_of_the_teachers_notebook_hides_nothing(lab, page):
    name = "teachers/homework.ipynb"
    (lab.folder / name).write_bytes(pinned("teachers-of-8b82eb1.json"))
    today = json.loads(course_files()[name].read_bytes())["cells"]
    assert settled_text(go(page, lab, name)) == "\n".join("".join(c["source"]) for c in today)
