"""A learner's and a teacher's whole path through the static site."""

import json
import shutil
from types import SimpleNamespace

import boxes
import pytest
from hand_ins import Class
from journeys import FIRST_LESSON, move_the_win_grid, slip_and_get_tips
from jupyter_driver import PANEL, PHONE, Notebook, chromium, new_page
from page_journeys import answer_in_the_box, read_on_a_phone, work_through_slow_saves
from playwright.sync_api import expect
from static_site import distribution_with_numpy, serving, visit
from workbooks import workbook

from banana import course
from banana.cli import main
from banana.course import course_files
from banana.hosting.site import downloads

# More games than plain Python will play, so it shows that NumPy came, and that 32 bits are enough.
LONG_RUN = """from banana import Game, die
print(Game(die(6), wins={"A": {1, 2}}, otherwise="B").play(3_000_000, seed=1).tally["A"])"""


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A site built with no npm, while a second server stands in for Pyodide's usual address."""
    root = tmp_path_factory.mktemp("school")
    homework = Class(root / "class", "01", "odds")
    pyodide, out = distribution_with_numpy(root / "pyodide"), root / "www" / "maths"
    with serving(pyodide) as usual, serving(out.parent) as server:
        with pytest.MonkeyPatch.context() as patch:
            if (downloads.CACHE / "wheels").is_dir():
                shutil.copytree(downloads.CACHE / "wheels", root / "cache" / "wheels")
            patch.setattr(downloads, "CACHE", root / "cache")
            patch.setattr(downloads, "USUAL_ADDRESS", usual.url)
            patch.setattr(downloads, "_from_npm", lambda: None)
            assert main(["site", "--out", str(out), "--assignment", str(homework.homework)]) == 0
        with chromium() as browser:
            parts = {"homework": homework, "pyodide": pyodide, "out": out, "usual": usual}
            yield SimpleNamespace(browser=browser, url=f"{server.url}maths/", **parts)


@pytest.fixture
def page(school):
    school.usual.asked.clear()
    with new_page(school.browser).context as context:
        yield context.pages[0]


def stored(page, name):
    read = "name => jupyterapp.serviceManager.contents.get(name, {content: true})"
    return json.dumps(page.evaluate(read, name))


def wait_until(page, is_so):
    for _ in range(400):  # less than JupyterLab's own two minutes between saves
        if is_so():
            return
        page.wait_for_timeout(200)
    pytest.fail("The browser's storage did not change")


def wait_for_autosave(page, name, text):
    unsaved = f"{PANEL}.context.model.dirty"
    wait_until(page, lambda: text in stored(page, name) and not page.evaluate(unsaved))


def in_file_list(page, name):
    return page.locator(".jp-DirListing-item", has_text=name)


def test_a_lesson_from_the_front_page_to_a_reload(school, page):
    page.goto(school.url)
    page.locator(f'.jp-MarkdownCell a[href*="{FIRST_LESSON}"]').first.click()
    page.wait_for_function(f"{PANEL}.context.path === '{FIRST_LESSON}'")
    notebook = Notebook(page)
    cell = slip_and_get_tips(notebook)
    move_the_win_grid(notebook.run_all())
    answer_in_the_box(notebook)
    wait_for_autosave(page, FIRST_LESSON, "16/36")
    notebook = visit(page, school.url, FIRST_LESSON)
    assert notebook.sources()[cell] == 'check("banana-chance", "16/36")'
    expect(notebook.output(cell)).to_contain_text("Right")
    expect(notebook.output("explore.win_grid(")).to_contain_text("No picture?")
    move_the_win_grid(boxes.carry_on(notebook))
    assert school.usual.asked == []


def test_a_slow_phone_reads_the_front_page_and_loses_nothing(school):
    with new_page(school.browser, **PHONE).context as context:
        page = context.pages[0]
        page.goto(school.url)
        notebook = Notebook(page)
        read_on_a_phone(notebook)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
        work_through_slow_saves(notebook)


def test_an_assignment_is_dealt_done_downloaded_and_marked(school, page):
    homework, name = school.homework, "Zoë O'Neill"
    mine = homework.copy(name).solved("banana-ways").answer("banana-ways", "999")
    notebook = visit(page, school.url, "homework.ipynb")
    for place, cell in enumerate(mine.cells):
        notebook.set_text(place, cell["source"])
    assert notebook.run_all().errors() == []
    question = mine.question("banana-other-dice")
    shown = notebook.output('question("banana-other-dice")').text_content()
    assert question.text.replace("*", "") in shown
    wait_for_autosave(page, "homework.ipynb", "999")
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="File").click()
        page.get_by_role("menuitem", name="Download").click()
    download.value.save_as(homework.inbox / download.value.suggested_filename)
    unmarked = sum(item.points for item in homework.paper.items if item.kind == "written")
    score = homework.paper.assignment.out_of - unmarked - 1
    assert homework.scores() == [(name, str(score))]


def test_python_in_the_browser_stops_loops_and_fetches_numpy_only_when_needed(school, page):
    notebook = visit(page, school.url, FIRST_LESSON)
    for body in ("while True: pass", "while n:\n        try: n += 1\n        except: pass"):
        endless = f"from banana import check\ndef odds(n, L):\n    {body}\ncheck('odds', odds)"
        expect(notebook.run("from banana import", endless)).to_contain_text("so I stopped it")
    table = workbook({"Rolls": [["face", "count"], [1, 4], [2, 3_000_000_000]]})
    read = f"import banana\nopen('a.xlsx', 'wb').write({table!r})\n"
    assert "3000000000" in notebook.execute(read + "print(banana.read_tally('a.xlsx')[2])")
    assert school.usual.asked == []
    assert abs(int(notebook.execute(LONG_RUN)) - 1_000_000) < 10_000  # 12 standard deviations
    assert [line.partition("-")[0] for line in school.usual.asked] == ["HEAD /numpy", "GET /numpy"]
    assert "SciPy could not be loaded" in notebook.execute("import scipy")


def test_a_newer_site_with_its_own_numpy_keeps_saved_work(school, page, tmp_path, monkeypatch):
    out = shutil.copytree(school.out, school.out.with_name("renewed"))
    url = school.url.replace("/maths/", "/renewed/")
    notebook = visit(page, url, FIRST_LESSON)
    notebook.set_text(0, "My own notes")
    wait_for_autosave(page, FIRST_LESSON, "My own notes")

    newer = json.loads(course_files()[FIRST_LESSON].read_bytes())
    newer["cells"][0]["source"] = "The newer lesson"
    (tmp_path / FIRST_LESSON).write_text(json.dumps(newer), encoding="utf-8")
    monkeypatch.setattr(course, "notebooks_folder", lambda: tmp_path)
    assert main(["site", "--out", str(out), "--pyodide", str(school.pyodide)]) == 0
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")  # days go by

    notebook = visit(page, url, FIRST_LESSON)
    assert notebook.sources()[0] == "My own notes"
    notebook.set_text(0, "My own notes, continued")
    wait_for_autosave(page, FIRST_LESSON, "notes, continued")
    assert abs(int(notebook.execute(LONG_RUN)) - 1_000_000) < 10_000
    assert school.usual.asked == []

    notebook.command("application:close")
    in_file_list(page, FIRST_LESSON).click(button="right")
    page.get_by_role("menuitem", name="Rename").click()
    page.locator(".jp-DirListing-editor").fill("mine.ipynb")
    page.keyboard.press("Enter")
    expect(in_file_list(page, "mine.ipynb")).to_be_visible()
    in_file_list(page, FIRST_LESSON).dblclick()
    expect(page.get_by_text("The newer lesson").last).to_be_visible()
    assert "My own notes" in stored(page, "mine.ipynb")

    notebook = Notebook(page)
    notebook.set_text(0, "Spoilt")
    wait_for_autosave(page, FIRST_LESSON, "Spoilt")
    notebook.command("application:close")
    in_file_list(page, FIRST_LESSON).click(button="right")
    page.get_by_role("menuitem", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    wait_until(page, lambda: "The newer lesson" in stored(page, FIRST_LESSON))
    expect(in_file_list(page, FIRST_LESSON)).to_be_visible()
