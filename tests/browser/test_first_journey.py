"""A beginner's slips under `banana lab`."""

import sys

from journeys import FIRST_LESSON, slip_and_get_tips
from jupyter_driver import running_lab
from playwright.sync_api import expect


def test_each_slip_gets_a_tip_even_after_a_restart(tmp_path):
    with running_lab(tmp_path, command=[sys.executable, "-m", "banana", "lab"]) as lab:
        notebook = lab.open(FIRST_LESSON)
        cell = slip_and_get_tips(notebook)
        notebook.restart_kernel()
        expect(notebook.run(cell)).to_contain_text("Run All Above Selected Cell")
