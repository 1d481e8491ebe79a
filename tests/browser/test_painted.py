"""Walk the course by its Next links in one window, and look at the pixels of every live picture.

The others are images, which nothing else in the page can reach.
"""

from collections import Counter
from io import BytesIO

from jupyter_driver import PANEL, new_page, running_lab
from PIL import Image, ImageColor

from banana.course import LESSONS
from banana.pictures.palette import LOOKS

COLOURS = [ImageColor.getrgb(look.fill) for look in LOOKS]
# A window with every lesson open is slow to drive. The first two stay, as do the latest.
CLOSE_AN_OLD_TAB = """[...jupyterapp.shell.widgets('main')]
    .filter(tab => tab.context).slice(2, -2).forEach(tab => tab.dispose())"""


def shares(drawing):
    """How much of a drawing each player's colour covers."""
    image = Image.open(BytesIO(drawing.screenshot())).convert("RGB")
    area = image.width * image.height
    counts = Counter({colour: pixels for pixels, colour in image.getcolors(area)})
    return [counts[colour] / area for colour in COLOURS]


def live_drawings(notebook):
    return notebook.outputs.locator(".jupyter-widgets svg[role=img]").all()


def in_the_page_and_alone(notebook, blank):
    """The shares of each drawing where it stands, and in a page that holds nothing else."""
    for drawing in live_drawings(notebook):
        drawing.evaluate("svg => svg.closest('details')?.setAttribute('open', '')")
        drawing.evaluate("svg => svg.scrollIntoView({block: 'center'})")
        if drawing.is_visible():
            blank.set_content(drawing.evaluate("svg => svg.outerHTML"))
            yield drawing.get_attribute("aria-label"), shares(drawing), shares(blank.locator("svg"))


def test_every_picture_is_painted_whatever_else_is_open():
    pale, visited, with_grids = [], [], set()
    with running_lab(settings={}) as lab:
        blank = new_page(lab.browser)
        notebook = lab.arrive(LESSONS[0].file_name)
        while True:
            visited.append(notebook.page.evaluate(f"{PANEL}.context.path"))
            for text, here, alone in in_the_page_and_alone(notebook.show_all(), blank):
                if text.startswith("A grid") and sum(alone) > 0.04:
                    with_grids.add(visited[-1])
                if any(seen < due / 2 - 0.01 for seen, due in zip(here, alone, strict=True)):
                    pale.append((visited[-1], text))
            if len(visited) == len(LESSONS):
                break
            notebook.page.evaluate(CLOSE_AN_OLD_TAB)
            last = notebook.cells.filter(has_text="Next:").last
            last.scroll_into_view_if_needed()
            notebook = notebook.follow(
                last.locator("p", has_text="Next:").get_by_role("link").first
            )
    assert pale == []
    assert visited == [lesson.file_name for lesson in LESSONS]
    assert len(with_grids) >= 6
