"""Every notebook in the static site, under a sub-path, with all outside requests blocked."""

import json
import sys
from pathlib import Path

import pytest
import transcript
from environments import run
from jupyter_driver import chromium, new_page
from notebook_runner import NOTEBOOKS, WATCH, WORK
from static_site import serving, visit

from banana.hosting.site.downloads import USUAL_ADDRESS


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("server")
    run(sys.executable, "-m", "banana", "site", "--out", "year 8/maths", cwd=root)
    with serving(root) as server, chromium() as browser:
        yield browser, f"{server.url}year%208/maths/"


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_runs_and_survives_every_control(site, name):
    browser, url = site
    refused = []
    with new_page(browser, refused=refused).context as context:
        notebook = visit(context.pages[0], url, name)
        assert notebook.execute(WATCH) == ""
        assert notebook.run_all().errors() == []
        assert notebook.cells.locator(".jp-InputPrompt", has_text="[ ]").count() == 0
        assert notebook.execute(WORK) == ""
    assert [address for address in refused if not address.startswith(USUAL_ADDRESS)] == []


def test_every_exercise_says_the_same_as_on_a_server(site):
    browser, url = site
    source = Path(transcript.__file__).read_text(encoding="utf-8")
    with new_page(browser).context as context:
        notebook = visit(context.pages[0], url, NOTEBOOKS[0])
        printed = notebook.execute(f"{source}\nimport json\nprint(json.dumps(transcript()))")
    assert printed.startswith("{"), printed
    in_browser = json.loads(printed)
    for id, said in json.loads(json.dumps(transcript.transcript())).items():
        assert in_browser[id] == said, id
