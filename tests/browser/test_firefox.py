"""Lesson 01 under `banana lab` in an ordinary Firefox, driven by Marionette."""

import os
import shutil
import sys
from contextlib import contextmanager
from functools import partial
from io import BytesIO

import pytest
from journeys import FIRST_LESSON
from jupyter_driver import PANEL, PATIENCE, running_lab
from PIL import Image, ImageColor

from banana.pictures.palette import LOOKS

NAMES = (os.environ.get("FIREFOX", ""), "firefox-esr", "firefox")
FIREFOX = next(filter(None, map(shutil.which, NAMES)), None)
pytestmark = pytest.mark.skipif(
    not FIREFOX and not os.environ.get("CI"),
    reason="Firefox was not found: put it on PATH, or name it in FIREFOX",
)


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    browser = Marionette(
        bin=FIREFOX,
        port=0,
        headless=True,
        gecko_log=str(folder / "firefox.log"),
        startup_timeout=PATIENCE,
    )
    try:
        browser.start_session()
        browser.set_window_rect(width=1280, height=900)
        yield browser
    finally:
        browser.cleanup()


class Lesson:
    """A cell is named by text in it."""

    def __init__(self, browser):
        self.browser = browser
        self.until(f"""window.jupyterapp && {PANEL}?.context?.isReady
            && {PANEL}.sessionContext.session?.kernel?.status === 'idle'
            && !document.querySelector('#jupyterlab-splash')""")

    def value(self, expression):
        cell = f"""const cell = text => {PANEL}.content.widgets.find(
            c => c.model.type === 'code' && c.model.sharedModel.source.includes(text))"""
        return self.browser.execute_script(f"{cell}; return {expression}", sandbox=None)

    def wait(self, is_so, what):
        from marionette_driver import Wait

        return Wait(self.browser, timeout=PATIENCE).until(lambda _: is_so(), message=what)

    def until(self, expression):
        return self.wait(lambda: self.value(expression), expression)

    def press(self, label):
        self.browser.find_element("xpath", f"//button[.='{label}']").click()

    def find(self, cell, selector):
        return self.until(f"""[...cell({cell!r}).outputArea.node.querySelectorAll({selector!r})]
            .find(each => each.isConnected && each.offsetWidth !== 0)""")

    def shows(self, cell, text):
        self.until(f"""cell({cell!r}).outputArea.node.textContent.includes({text!r})
            && !{PANEL}.node.hasAttribute('data-banana-busy')""")

    def has_focus(self, cell, selector):
        return self.value(f"""cell({cell!r}).node.contains(document.activeElement)
            && document.activeElement.matches({selector!r})""")


def test_lesson_01_is_answered_explored_and_still_live_after_a_restart(tmp_path):
    from marionette_driver.keys import Keys

    command = [sys.executable, "-m", "banana", "lab"]
    launch, chance, grid = partial(firefox, tmp_path), '"banana-chance"', "explore.win_grid("
    command.append("--LabApp.expose_app_in_browser=True")  # only for this test's own scripts
    with running_lab(tmp_path, command=command, settings={}, launch=launch) as lab:
        browser = lab.browser
        browser.navigate(f"{lab.url}lab/tree/{FIRST_LESSON}?token={lab.token}")
        lesson = Lesson(browser)
        lesson.press("Continue")
        lesson.until("cell('predict(').node.querySelector('input') === document.activeElement")
        lesson.press("Show all")
        lesson.shows("summary(", "0 of")

        lesson.find(chance, "input").send_keys("2/3", Keys.ENTER)
        lesson.shows(chance, "Not yet")
        assert lesson.has_focus(chance, "input")
        buttons = lesson.find(chance, "form").find_elements("xpath", "..//button[.='Hint']")
        buttons[0].click()
        lesson.shows(chance, "Hint 1 of")
        lesson.find(chance, "input").clear()
        lesson.find(chance, "input").send_keys("16/36", Keys.ENTER)
        lesson.shows("summary(", "1 of")

        lesson.find(grid, ".noUi-handle").send_keys(Keys.ARROW_RIGHT)
        lesson.shows(grid, "67.3%")
        drawing = browser.screenshot(lesson.find(grid, "svg[role=img]"), format="binary")
        pixels = Image.open(BytesIO(drawing)).convert("RGB")
        area = pixels.width * pixels.height
        shares = {colour: count / area for count, colour in pixels.getcolors(area)}
        assert all(shares.get(ImageColor.getrgb(look.fill), 0) > 0.1 for look in LOOKS[:2])

        lesson.value(f"void {PANEL}.sessionContext.restartKernel()")
        lesson.shows(grid, "55.6%")
