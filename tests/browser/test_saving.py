"""Saving under `banana lab`, with JupyterLab's default settings."""

import sys

import pytest
from jupyter_driver import running_lab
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
    notebook = lab.arrive(lab.write("slow.ipynb", ""))
    work_through_slow_saves(notebook)
    page = notebook.page
    page.locator(".jp-DirListing-item", has_text="slow.ipynb").click(button="right")
    notebook.set_text(0, "a moment ago")
    download = page.get_by_role("menuitem", name="Download", exact=True)
    assert first_cell_downloaded(page, download) == "a moment ago"


def test_a_real_change_on_disk_is_still_asked_about(lab):
    notebook = lab.open(lab.write("shared.ipynb", ""))
    wait_until_saved(notebook.page)
    lab.write("shared.ipynb", "from another window")
    notebook.set_text(0, "from this one")
    expect(notebook.page.get_by_role("dialog")).to_contain_text("File Changed")
    assert first_cell_stored(notebook.page) == "from another window"


def test_a_failed_save_offers_a_download_until_saving_works_again(lab):
    notebook = lab.open(lab.write("cut off.ipynb", ""))
    page = notebook.page
    wait_until_saved(page)
    page.route("**/api/contents/cut*", lambda route: route.abort())
    notebook.set_text(0, "with no network")
    page.get_by_role("dialog").get_by_role("button").last.click()
    warning = page.get_by_role("alert").filter(has_text="not saved")
    notebook.set_text(0, "still with no network")
    assert first_cell_downloaded(page) == "still with no network"
    download = warning.get_by_role("button", name="Download")
    assert first_cell_downloaded(page, download) == "still with no network"
    page.unroute("**/api/contents/cut*")
    notebook.save().set_text(0, "back again")
    wait_until_saved(page)
    assert first_cell_stored(page) == "back again"
    expect(warning).to_have_count(0)
