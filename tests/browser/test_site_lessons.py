"""Every notebook in the static site, under a sub-path, with all outside requests blocked."""

import json
from pathlib import Path

import pytest
import transcript
from jupyter_driver import new_page
from notebook_runner import NOTEBOOKS, WATCH, WORK
from static_site import visit

from banana.hosting.site.downloads import USUAL_ADDRESS


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_runs_and_survives_every_control(site, name):
    refused = []
    with new_page(site.browser, refused=refused, as_notebook=True).context as context:
        notebook = visit(context.pages[0], site.url, name)
        assert notebook.execute(WATCH) == ""
        assert notebook.run_all().errors() == []
        assert notebook.cells.locator(".jp-InputPrompt", has_text="[ ]").count() == 0
        assert notebook.execute(WORK) == ""
    assert [address for address in refused if not address.startswith(USUAL_ADDRESS)] == []


def test_every_exercise_says_the_same_as_on_a_server(site):
    source = Path(transcript.__file__).read_text(encoding="utf-8")
    with new_page(site.browser, as_notebook=True).context as context:
        notebook = visit(context.pages[0], site.url, NOTEBOOKS[0])
        printed = notebook.execute(f"{source}\nimport json\nprint(json.dumps(transcript()))")
    assert printed.startswith("{"), printed
    in_browser = json.loads(printed)
    for id, said in json.loads(json.dumps(transcript.transcript())).items():
        assert in_browser[id] == said, id
