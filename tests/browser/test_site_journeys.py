"""A learner's whole path through the static site."""

import json

import pytest
from hand_ins import Class
from journeys import FIRST_LESSON, move_the_win_grid, slip_and_get_tips
from jupyter_driver import PANEL, PHONE, Notebook, new_page
from kept_work import CHANCE, PINNED, as_file, give, press_in_my_work, settled_text, stored
from page_journeys import answer_in_the_box, read_on_a_phone, wait_until_saved
from playwright.sync_api import expect
from static_site import HOMEWORK, visit
from workbooks import workbook

from banana.course import course_files
from banana.hosting.site.build import page_of
from banana.hosting.site.downloads import USUAL_ADDRESS

# More games than plain Python will play, so it shows that NumPy came, and that 32 bits are enough.
LONG_RUN = """from banana import Game, die
print(Game(die(6), wins={"A": {1, 2}}, otherwise="B").play(3_000_000, seed=1).tally["A"])"""


@pytest.fixture
def fetched():
    """The requests that went to Pyodide's usual address."""
    return []


@pytest.fixture
def page(site, fetched):
    def stand_in(route):
        name = route.request.url.rpartition("/")[2]
        fetched.append(f"{route.request.method} {name.partition('-')[0]}")
        if (site.pyodide / name).is_file():
            route.fulfill(path=site.pyodide / name, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    with new_page(site.browser).context as context:
        context.route(f"{USUAL_ADDRESS}/**", stand_in)
        yield context.pages[0]


def test_a_lesson_from_the_front_page_to_a_reload(site, page, fetched):
    page.goto(site.url)
    page.get_by_role("button", name="Course map").click()
    page.get_by_role("button", name="01 The last banana").click()
    page.wait_for_function(f"{PANEL}.context.path === '{FIRST_LESSON}'")
    notebook = Notebook(page)
    answer_in_the_box(notebook)
    expect(notebook.panel.get_by_role("progressbar")).to_have_attribute("value", "2")
    move_the_win_grid(notebook)
    slip_and_get_tips(notebook)
    notebook = visit(page, site.url, FIRST_LESSON)
    expect(notebook.output(CHANCE)).to_contain_text("Right")
    move_the_win_grid(notebook)
    assert [request for request in fetched if "matplotlib" not in request] == []


def test_a_phone_reads_the_front_page(site):
    with new_page(site.browser, **PHONE).context as context:
        context.pages[0].goto(site.url)
        read_on_a_phone(Notebook(context.pages[0]))


def test_an_assignment_is_dealt_done_downloaded_and_marked(site, page, tmp_path):
    homework, name = Class(tmp_path, *HOMEWORK), "Zoë O'Neill"
    mine = homework.copy(name).solved("banana-ways").answer("banana-ways", "999")
    notebook = visit(page, site.url, "homework.ipynb").press("Show as notebook")
    for place, cell in enumerate(mine.cells):
        notebook.set_text(place, cell["source"])
    assert notebook.run_all().errors() == []
    question = mine.question("banana-other-dice")
    shown = notebook.output('question("banana-other-dice")')
    expect(shown).to_contain_text(question.text.replace("*", ""))
    wait_until_saved(page)
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="File").click()
        page.get_by_role("menuitem", name="Download").click()
    download.value.save_as(homework.inbox / download.value.suggested_filename)
    unmarked = sum(item.points for item in homework.paper.items if item.kind == "written")
    score = homework.paper.assignment.out_of - unmarked - 1
    assert homework.scores() == [(name, str(score))]

    page = new_tab(page, site, "homework.ipynb")
    page.get_by_role("button", name="Start fresh").click()
    blank = homework.copy("").cells
    assert settled_text(page) == "\n".join(cell["source"] for cell in blank)


def test_python_in_the_browser_stops_loops_and_fetches_numpy_only_when_needed(site, page, fetched):
    notebook = visit(page, site.url, FIRST_LESSON).press("Show as notebook")
    for body in ("while True: pass", "while n:\n        try: n += 1\n        except: pass"):
        endless = f"from banana import check\ndef odds(n, L):\n    {body}\ncheck('odds', odds)"
        expect(notebook.run("from banana import", endless)).to_contain_text("so I stopped it")
    table = workbook({"Rolls": [["face", "count"], [1, 4], [2, 3_000_000_000]]})
    read = f"import banana\nopen('a.xlsx', 'wb').write({table!r})\n"
    assert "3000000000" in notebook.execute(read + "print(banana.read_tally('a.xlsx')[2])")
    assert fetched == []
    assert abs(int(notebook.execute(LONG_RUN)) - 1_000_000) < 10_000  # 12 standard deviations
    assert fetched == ["HEAD numpy", "GET numpy"]
    assert "SciPy could not be loaded" in notebook.execute("import scipy")


def new_tab(page, site, name):
    """As the next person at this computer would open it."""
    tab = page.context.new_page()
    page.close()
    tab.goto(site.url + page_of(name))
    return tab


def test_two_children_share_a_browser_that_holds_an_old_copy(site, page):
    page.goto(site.url)
    settled_text(page)
    save = """([name, content]) => jupyterapp.serviceManager.contents
        .save(name, {type: 'notebook', format: 'json', content})"""
    page.evaluate(save, [FIRST_LESSON, json.loads((PINNED / "01-of-53ab711.json").read_bytes())])

    page = new_tab(page, site, FIRST_LESSON)
    page.get_by_role("button", name="Carry on as Ana Diaz").wait_for()
    expect(page.get_by_text("My note").filter(visible=True)).to_have_count(0)
    page.get_by_role("button", name="Start fresh").click()
    today = json.loads(course_files()[FIRST_LESSON].read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in today]
    assert settled_text(page) == "\n".join(sources)
    place = sources.index(f'{CHANCE}, "")')
    bens = f'{CHANCE}, "1/2")'
    page.evaluate(f"text => {PANEL}.model.sharedModel.cells[{place}].setSource(text)", bens)
    wait_until_saved(page)

    page = new_tab(page, site, FIRST_LESSON)
    page.get_by_role("button", name="Carry on as Ana Diaz").click()
    anas = settled_text(page)
    assert f'{CHANCE}, "5/9")' in anas and "My note" in anas and bens not in anas
    assert sources[0] in anas and sources[place - 1] in anas
    wait_until_saved(page)
    press_in_my_work(page, "Remove my work")
    page.get_by_role("button", name="Remove it").click()
    expect(page.get_by_text("Your work has been removed")).to_be_visible()
    left = [settled_text(page), stored(page, FIRST_LESSON), page.evaluate("({...localStorage})")]
    assert "Ana Diaz" not in str(left)

    page = new_tab(page, site, FIRST_LESSON)
    page.get_by_label("Only I use this computer").check()
    page.get_by_role("button", name="Carry on", exact=True).click()
    assert bens in settled_text(page)
    assert bens in settled_text(new_tab(page, site, FIRST_LESSON))


def test_an_uploaded_notebook_cannot_say_that_it_is_trusted(site, page):
    html = "<b>Its output</b><script>window.hasRun = true</script>"
    output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}
    cell = {"cell_type": "code", "id": "a", "source": "1", "execution_count": 1}
    cell |= {"metadata": {"trusted": True}, "outputs": [output]}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [cell]}
    page.goto(site.url)
    page.get_by_role("button", name="Show as notebook").click()
    upload = page.get_by_role("button", name="Upload Files")
    give(page, upload, as_file("a-stranger.ipynb", json.dumps(notebook).encode()))
    page.locator(".jp-DirListing-item", has_text="a-stranger").wait_for()
    page.evaluate("void jupyterapp.commands.execute('docmanager:open', {path: 'a-stranger.ipynb'})")
    expect(page.get_by_text("Its output", exact=True)).to_be_visible()
    assert not page.evaluate("window.hasRun")


def test_the_site_carries_the_notices_of_all_that_is_in_it(site):
    notices = (site.folder / "licences.txt").read_text(encoding="utf-8")
    wheels = [file.name for file in site.folder.rglob("*.whl") if "last_banana" not in file.name]
    wanted = ["MIT License", "Pyodide is under", "PSF License", "third-party-licenses.json"]
    assert [each for each in wanted + wheels if each not in notices] == [] and wheels
