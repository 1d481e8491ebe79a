"""Walk the course by its Next links in one window, and look at the pixels of every picture."""

from collections import Counter
from io import BytesIO

from jupyter_driver import PANEL, new_page, running_lab
from PIL import Image, ImageColor

from banana.course import LESSONS
from banana.pictures.palette import LOOKS

COLOURS = [ImageColor.getrgb(look.fill) for look in LOOKS]


def shares(drawing):
    """How much of a drawing each player's colour covers."""
    image = Image.open(BytesIO(drawing.screenshot())).convert("RGB")
    area = image.width * image.height
    counts = Counter({colour: pixels for pixels, colour in image.getcolors(area)})
    return [counts[colour] / area for colour in COLOURS]


def in_the_page_and_alone(notebook, blank):
    """The shares of each drawing where it stands, and in a page that holds nothing else."""
    for drawing in notebook.outputs.locator("svg[role=img]").all():
        drawing.evaluate("svg => svg.closest('details')?.setAttribute('open', '')")
        drawing.evaluate("svg => svg.scrollIntoView({block: 'center'})")
        if drawing.is_visible():
            blank.set_content(drawing.evaluate("svg => svg.outerHTML"))
            yield drawing.get_attribute("aria-label"), shares(drawing), shares(blank.locator("svg"))


def test_every_picture_is_painted_whatever_else_is_open():
    pale, visited, grids = [], [], 0
    with running_lab(settings={}) as lab:
        blank = new_page(lab.browser)
        notebook = lab.open(LESSONS[0].file_name)
        while True:
            visited.append(notebook.page.evaluate(f"{PANEL}.context.path"))
            for text, here, alone in in_the_page_and_alone(notebook.run_all(), blank):
                grids += text.startswith("A grid") and sum(alone) > 0.2
                if any(seen < due / 2 - 0.01 for seen, due in zip(here, alone, strict=True)):
                    pale.append((visited[-1], text))
            if len(visited) == len(LESSONS):
                break
            last = notebook.cells.filter(has_text="Next").last
            last.scroll_into_view_if_needed()
            notebook = notebook.follow(last.locator("p", has_text="Next").get_by_role("link").first)
    assert pale == []
    assert visited == [lesson.file_name for lesson in LESSONS]
    assert grids >= 10
