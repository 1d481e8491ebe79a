"""Saving under `banana lab`, with JupyterLab's default settings."""

import json
import sys

import pytest
from jupyter_driver import running_lab
from kept_work import copy_of_a_lesson, saved
from page_journeys import (
    first_cell_downloaded,
    first_cell_stored,
    wait_until_saved,
    work_through_slow_saves,
)
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def lab_server(tmp_path_factory):
    command = [sys.executable, "-m", "banana", "lab"]
    with running_lab(tmp_path_factory.mktemp("home"), command=command, settings={}) as lab:
        yield lab


def test_slow_saves_never_overlap_and_both_downloads_give_the_latest_work(lab):
    notebook = lab.arrive(copy_of_a_lesson(lab, "slow.ipynb"), as_notebook=True)
    work_through_slow_saves(notebook)
    page = notebook.page
    page.locator(".jp-DirListing-item", has_text="slow.ipynb").click(button="right")
    notebook.set_text(0, "a moment ago")
    download = page.get_by_role("menuitem", name="Download", exact=True)
    assert first_cell_downloaded(page, download) == "a moment ago"


def test_a_failed_save_offers_a_file_until_saving_works_again(lab):
    notebook = lab.open(copy_of_a_lesson(lab, "cut off.ipynb"))
    page = notebook.page
    wait_until_saved(page)
    page.route("**/api/contents/cut*", lambda route: route.abort())
    notebook.set_text(0, "with no network")
    warning = page.get_by_role("alert").filter(has_text="not saved")
    file = saved(page, warning.get_by_role("button", name="Save my work"))
    (piece,) = json.loads(file["buffer"])["notebooks"]["00 cut off.ipynb"]["pieces"]
    assert piece["source"] == first_cell_downloaded(page) == "with no network"
    page.unroute("**/api/contents/cut*")
    expect(warning).to_have_count(0)
    assert first_cell_stored(page) == "with no network"
