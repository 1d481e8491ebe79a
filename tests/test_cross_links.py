"""Every relative link in a notebook or a page of the docs leads somewhere."""

import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from notebook_runner import COURSE, NOTEBOOKS, ROOT

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"), *COURSE.rglob("*.md")]
FILES = [page for page in sorted(PAGES) if ".ipynb_checkpoints" not in page.parts]
FILES += [COURSE / name for name in NOTEBOOKS]


def rendered(file):
    if file.suffix == ".ipynb":
        cells = nbformat.read(file, as_version=4).cells
        text = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    else:
        text = file.read_text(encoding="utf-8")
    return BeautifulSoup(MarkdownIt().enable("table").render(text), "html.parser")


def anchors(file, in_jupyter):
    """Jupyter keeps a heading's capitals and punctuation in its anchor; GitHub does not."""
    page = rendered(file)
    headings = [tag.get_text() for tag in page.select("h1, h2, h3, h4, h5, h6")]
    if not in_jupyter:
        headings = [re.sub(r"[^\w\- ]", "", heading.lower()) for heading in headings]
    return {text.replace(" ", "-") for text in headings} | {t["id"] for t in page.select("[id]")}


def broken_links(file, within):
    """Links to nothing, or to something outside the folder `within`."""
    for tag in rendered(file).select("a[href], img[src]"):
        link = tag.get("href", tag.get("src"))
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = (file.parent / unquote(parts.path) if parts.path else file).resolve()
        found = target.exists() and target.is_relative_to(within.resolve())
        if found and parts.fragment:
            found = unquote(parts.fragment) in anchors(target, in_jupyter=within != ROOT)
        if not found:
            yield link


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_links_resolve(file):
    # An installed course and the static site hold only notebooks/, so its links stay inside it.
    assert list(broken_links(file, COURSE if COURSE in file.parents else ROOT)) == []


def test_broken_links_are_found(tmp_path):
    (tmp_path / "outside.md").touch()
    page = tmp_path / "course" / "a page.md"
    page.parent.mkdir()
    good = "# Two dice\n[a](a%20page.md#Two-dice) [b](#Two-dice) [c](https://example.org)"
    bad = ["gone.ipynb", "#two-dice", "../outside.md"]
    page.write_text(good + "".join(f" [x]({link})" for link in bad), encoding="utf-8")
    assert list(broken_links(page, page.parent)) == bad
