"""A whole lesson on paper, and its key, made from the lesson's own notebook.

A comment `<!-- paper: words -->` in a text cell takes the place of the paragraph above it. A line
`STILL` in those words stands for a picture of what the next code cell shows.
"""

import ast
import io
import json
import re
from base64 import b64encode
from contextlib import redirect_stdout
from html import escape
from typing import Any

from banana.classroom.pages import worksheets
from banana.classroom.pages.html import markdown, page, said, unlinked
from banana.course import Lesson, notebooks_folder
from banana.exercises import catalogue
from banana.exercises.question import Question

ENDING = "Ideas to keep"  # the heading that ends a sitting
HOUSEKEEPING = re.compile(r"(from banana import .*\s*)+|(my_name|summary|practice)\(.*")
EXPLORER_CALL = re.compile(r"(\w+ = )?explore\.")

_FOR_PAPER = re.compile(r"(?:^(?!<!--).+\n)*\n*<!-- paper: *((?s:.*?)) *-->", re.MULTILINE)
_NOT_PRINTED = re.compile(r"<!--.*?-->|^\*\*Next:.*", re.MULTILINE)
_FOLD = re.compile(r"<details>\s*<summary><b>(.*?)</b></summary>(.*)</details>", re.DOTALL)
_QUESTION = re.compile(r"### (?P<title>(?:Question|From lesson) \d+.*)\n+(?P<text>(?s:.*))")
_CHECK = re.compile(r'check\("([^"]+)"')
_FIGURE = re.compile(r"<figure>.*</figure>", re.DOTALL)
_STILL = "<p>STILL</p>"


def pages(lesson: Lesson) -> dict[str, str]:
    """The learner's pages and the teacher's key, by file name."""
    printed = _Printed(json.loads((notebooks_folder() / lesson.file_name).read_bytes())["cells"])
    name, title = lesson.file_name.removesuffix(".ipynb"), f"{lesson.number} {lesson.title}"
    sheet = f'<section class="lesson"><p>Name: {worksheets.BLANK}</p>{printed.sheet}</section>'
    return {
        f"{name}.html": page(title, unlinked(sheet)),
        f"{name}-key.html": worksheets.key_page(title, unlinked(printed.key)),
    }


class _Printed:
    """Goes down a notebook, and adds each cell to the learner's sheet, the key, or both."""

    def __init__(self, cells: list[dict[str, Any]]) -> None:
        self.sheet = self.key = ""
        self._section = ""
        self._notes = 0
        self._asking: re.Match[str] | None = None  # a question's words, until its check comes
        self._starter = ""  # the code between them
        sources = ["".join(cell["source"]) for cell in cells]
        for cell, source, following in zip(cells, sources, [*sources[1:], ""], strict=True):
            if cell["cell_type"] == "code":
                self._code(source)
            elif not following.startswith(("practice(", "my_name(")):
                self._text(source, following)

    def _text(self, source: str, following: str) -> None:
        if asking := _QUESTION.match(source):
            self._asking = asking
            return
        source = _NOT_PRINTED.sub("", _FOR_PAPER.sub(r"\1", source))
        if source.startswith("## "):
            self._section = source.partition("\n")[0].removeprefix("## ")
        if source.startswith("## Sitting"):
            self.key += f'<h2 class="sitting">{escape(self._section)}</h2>'
            source_html = _prose(source).replace("<h2>", '<h2 class="sitting">', 1)
        elif fold := _FOLD.fullmatch(source.strip()):
            source_html = self._explanation(fold[2])
        else:
            source_html = _prose(source)
        if _STILL in source_html:
            source_html = source_html.replace(_STILL, _still(following))
        self.sheet += source_html

    def _explanation(self, text: str) -> str:
        """It would give answers away, so the teacher has it. A summary stays with the learner."""
        if self._section == ENDING:
            return _prose(text)
        self._notes += 1
        title = f"Explanation {self._notes}"
        self.key += f'<div class="card teacher"><h3>{title}</h3>{_prose(text)}</div>'
        return f'<p class="quiet">When you are ready, ask for {title.lower()} from the key.</p>'

    def _code(self, source: str) -> None:
        if self._asking and (check := _CHECK.match(source)):
            self._question(self._asking["title"], self._asking["text"], check[1])
            self._asking, self._starter = None, ""
        elif source.startswith("predict("):
            self.sheet += f'<p class="reply">My guess: {worksheets.BLANK}</p>'
        elif HOUSEKEEPING.fullmatch(source) or EXPLORER_CALL.match(source):
            return
        elif self._asking:
            self._starter += f"{source}\n"
        else:
            self.sheet += said(source, is_code=True)

    def _question(self, title: str, text: str, id: str) -> None:
        question = Question(catalogue.find(id))
        heading, style = f"<h3>{escape(title)}</h3>", ""
        if fold := _FOLD.fullmatch(text.strip()):  # its choices would answer the one before
            heading += "<p>Answer the question above first. Then turn the page upside down.</p>"
            text, style = fold[2], "upside-down"
        asked = worksheets.to_answer(question, text, self._starter)
        if (figure := _FIGURE.search(asked)) and figure[0] in self.sheet:
            asked = asked.replace(figure[0], "")  # once is enough, and it saves paper
        self.sheet += f'<div class="question">{heading}<div class="{style}">{asked}</div></div>'
        self.key += worksheets.answered(question, f"<h3>{escape(title)}</h3>")


def _prose(text: str) -> str:
    def drawing(address: re.Match[str]) -> str:
        svg = b64encode((notebooks_folder() / address[1]).read_bytes()).decode()
        return f'class="drawing" src="data:image/svg+xml;base64,{svg}"'

    html = re.sub(r'src="(drawings/[\w-]+\.svg)"', drawing, markdown(text))
    return html.replace("<td></td>", '<td class="to-fill"></td>')


def _still(source: str) -> str:
    """What one of the course's own cells shows when it is first run."""
    names: dict[str, Any] = {}
    *program, last = ast.parse(f"from banana import *\n{source}").body
    with redirect_stdout(io.StringIO()) as printed:
        exec(ast.unparse(ast.Module(program, [])), names)
        run = eval if isinstance(last, ast.Expr) else exec
        shown = run(ast.unparse(last), names)
    if shown is None:
        return said(printed.getvalue(), is_code=True)
    shown = getattr(shown, "still", shown)
    html = shown._repr_html_() if hasattr(shown, "_repr_html_") else said(repr(shown), is_code=True)
    return f'<div class="diagram">{html}</div>'
