"""Every notebook as a page in real JupyterLab, in a 1024-pixel window.

The lessons share one window, and are reached by their Next links, because a picture must be
painted whatever else is open.
"""

from collections import Counter
from io import BytesIO
from itertools import pairwise
from operator import lt

import pytest
from jupyter_driver import PANEL, new_page
from notebook_runner import NOTEBOOKS
from PIL import Image, ImageColor

from banana.course import LESSONS
from banana.pictures.palette import LOOKS

FILES = [lesson.file_name for lesson in LESSONS]
COLOURS = [ImageColor.getrgb(look.fill) for look in LOOKS]
# A window with every lesson open is slow to drive. The first two stay, as does the latest.
CLOSE_OLD_TABS = """[...jupyterapp.shell.widgets('main')]
    .filter(tab => tab.context).slice(2, -1).forEach(tab => {
        tab.sessionContext.shutdown().then(() => tab.dispose()) })"""

# Each visible control whose name is missing, or that the Tab key passes by.
UNLABELLED = """outputs => outputs.flatMap(output => [...output.querySelectorAll(
        'input, select, textarea, button, [role=slider]')])
    .filter(control => control.checkVisibility())
    .filter(control => {
        const names = [
            control.getAttribute('aria-label'),
            control.tagName === 'BUTTON' && control.textContent,
            ...[...(control.labels ?? [])].map(label => label.textContent),
            ...(control.ariaLabelledByElements ?? []).map(label => label.textContent),
        ];
        const isInAGrid =  // one stop for Tab, and then arrow keys
            control.closest('.banana-grid')?.querySelector('input[tabindex="0"]');
        return !names.some(name => name && name.trim()) || (control.tabIndex < 0 && !isInAGrid);
    })
    .map(control => control.outerHTML.slice(0, 200))"""
TOO_WIDE = """outputs => outputs
    .filter(output => [...output.querySelectorAll('.jp-OutputArea-output, .widget-box')]
        .some(part => part.scrollWidth > part.clientWidth + 2))
    .map(output => output.closest('.jp-Cell').querySelector('.cm-content').textContent)"""

# Each list that is too narrow for its longest choice, beside an arrow of 20 pixels.
CLIPPED = """outputs => outputs.flatMap(output => [...output.querySelectorAll('select')])
    .filter(list => list.checkVisibility())
    .flatMap(list => {
        const pen = document.createElement('canvas').getContext('2d');
        const style = getComputedStyle(list);
        pen.font = style.font;
        const room = list.clientWidth - parseFloat(style.paddingLeft)
            - parseFloat(style.paddingRight) - 20;
        return [...list.options].map(o => o.text).filter(t => pen.measureText(t).width > room);
    })"""


def faults(notebook, in_the_light=dict):
    """It changes the theme once, and leaves it so. `in_the_light` finds more faults."""
    page = notebook.page
    found = {
        "errors": notebook.errors(),
        "unlabelled": notebook.outputs.evaluate_all(UNLABELLED),
        "too wide": notebook.outputs.evaluate_all(TOO_WIDE),
        "clipped": notebook.outputs.evaluate_all(CLIPPED),
        "axe": notebook.axe(),
    }
    was_light = page.locator("body").get_attribute("data-jp-theme-light") == "true"
    found |= in_the_light() if was_light else {}
    page.emulate_media(color_scheme="dark" if was_light else "light")
    is_light = "false" if was_light else "true"
    page.wait_for_selector(f"body[data-jp-theme-light={is_light}]", state="attached")
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    found["axe in the other theme"] = notebook.axe("color-contrast", "link-in-text-block")
    found |= {} if was_light else in_the_light()
    return {kind: lines for kind, lines in found.items() if lines}


def shares(drawing):
    """How much of a drawing each player's colour covers."""
    image = Image.open(BytesIO(drawing.screenshot())).convert("RGB")
    area = image.width * image.height
    counts = Counter({colour: pixels for pixels, colour in image.getcolors(area)})
    return [counts[colour] / area for colour in COLOURS]


class Walk:
    def __init__(self, lab):
        self.lab, self.blank = lab, new_page(lab.browser)
        self.name, self.notebook, self.with_grids = "", None, set()

    def open(self, name):
        """By the Next link if that should lead there, and with all its code run."""
        last, self.name = self.name, ""
        if (last, name) in pairwise(FILES):
            self.notebook.page.evaluate(CLOSE_OLD_TABS)
            line = self.notebook.cells.locator("p", has_text="Next:").last
            self.notebook = self.notebook.follow(line.get_by_role("link").first)
        else:
            self.lab.close_notebooks()
            self.notebook = self.lab.arrive(name, width=1024)
        assert self.notebook.page.evaluate(f"{PANEL}.context.path") == name
        self.name = name
        runs = self.notebook.show_all().cells.locator(".banana-run button")
        runs.evaluate_all("buttons => buttons.forEach(button => button.click())")
        return self.notebook.wait_idle()

    def unpainted(self):
        """Live drawings that have less colour here than in a page that holds nothing else.

        The other pictures are images, which nothing else in the page can reach.
        """
        pale = []
        for drawing in self.notebook.outputs.locator(".jupyter-widgets svg[role=img]").all():
            drawing.evaluate("svg => svg.closest('details')?.setAttribute('open', '')")
            drawing.evaluate("svg => svg.scrollIntoView({block: 'center'})")
            if not drawing.is_visible():
                continue
            self.blank.set_content(drawing.evaluate("svg => svg.outerHTML"))
            text, alone = drawing.get_attribute("aria-label"), shares(self.blank.locator("svg"))
            if text.startswith("A grid") and sum(alone) > 0.04:
                self.with_grids.add(self.name)
            due = [share / 2 - 0.01 for share in alone]
            if max(due) > 0 and any(map(lt, shares(drawing), due)):
                pale.append(text)
        return {"unpainted": pale}


@pytest.fixture(scope="module")
def walk(lab_server):
    return Walk(lab_server)


@pytest.mark.parametrize("name", [*FILES, *(name for name in NOTEBOOKS if name not in FILES)])
def test_runs_fits_is_painted_and_is_accessible(walk, name):
    assert faults(walk.open(name), walk.unpainted) == {}
    if name == FILES[1]:
        assert name in walk.with_grids  # or the pixels were never looked at


def test_each_kind_of_fault_is_caught(lab):
    name = lab.write(
        "faulty.ipynb",
        "import ipywidgets as w\nw.Text()",
        "print('\\n' * 80)",
        """w.HTML('<p style="color:#222">Lost in the dark</p><p style="color:#eee">Pale</p>')""",
        """w.HTML('<p style="width:3000px">Wide</p>')""",
        "w.Dropdown(options=['Long ' * 20], description='List')",
        "1 / 0",
    )
    found = faults(lab.open(name, width=1024).run_all())
    kinds = ["errors", "unlabelled", "too wide", "clipped", "axe", "axe in the other theme"]
    assert list(found) == kinds
    assert "Lost in the dark" not in "".join(found["axe"])
    assert "Lost in the dark" in "".join(found["axe in the other theme"])
