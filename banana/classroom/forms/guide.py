"""The teacher's guide, for a teacher who has the notebooks but not the repository."""

import re
from typing import Any

import ipywidgets as widgets

from banana.classroom.folder import safe_name
from banana.classroom.forms.parts import download, form, problems_in
from banana.classroom.pages import lessons
from banana.classroom.pages.html import framed, markdown, page, unlinked
from banana.course import LESSONS, docs_folder
from banana.page.explorer import button, choice, row

PAGES = {
    "Unit plan": ["teachers/unit-plan.md"],
    "A first lesson on Binder": ["teachers/first-lesson.md"],
    "Setting and marking homework": ["teachers/homework.md"],
    "Links and hand-in codes": ["teachers/links-and-codes.md"],
    "Students' code and the sandbox": ["teachers/sandbox.md"],
    "Tests and more practice": ["teachers/tests.md"],
    "Key to the pre-test": ["teachers/keys/pre-test.md"],
    "Key to the end test": ["teachers/keys/end-test.md"],
    "A lesson on paper": ["teachers/printing.md"],
    "Following a class": ["teachers/progress.md"],
    "Gradebooks and class lists": ["teachers/gradebooks.md"],
    "Questions of your own": ["teachers/own-questions.md", "teachers/situations.md"],
    "How answers are read": ["answers.md"],
    "Exercises, and writing your own": ["exercises.md"],
    **{
        f"{number} {title}": [f"teachers/{keys}{number}-{stem}.md" for keys in ("", "keys/")]
        for number, stem, title in LESSONS
    },
}
_NOT_FOR_READING = re.compile(r"(?m)^(<!--.*-->|\[Lesson\].*\[All guides\].*)$")
_HEADINGS_WRAP = "<style>thead th{white-space:normal}</style>"  # or the unit plan is cut off


def guide() -> Any:
    chosen = choice("Read", ["Choose a lesson or a page", *PAGES], room=50, width=320)
    shown = widgets.HTML()

    def show(change: Any) -> None:
        with problems_in(shown):
            if change.new in PAGES:
                html, name = _page(change.new), f"{safe_name(change.new).lower()}.html"
                link = download("Download to print", name, html.encode("utf-8"))
                shown.value = link + framed(change.new, html)

    chosen.observe(show, "value")
    return form(chosen, shown, _on_paper())


def _on_paper() -> Any:
    titles = [(f"{lesson.number} {lesson.title}", lesson) for lesson in LESSONS[1:]]
    lesson, files = choice("Lesson", titles, room=50, width=320), widgets.HTML()

    def make() -> None:
        with problems_in(files):
            made = lessons.pages(lesson.value).items()
            files.value = " ".join(
                download(label, name, html.encode("utf-8"))
                for label, (name, html) in zip(("The lesson", "Its key"), made, strict=True)
            )

    lesson.observe(lambda _: files.set_trait("value", ""), "value")
    return widgets.VBox([row(lesson, button("Print this lesson", make)), files])


def _page(title: str) -> str:
    files = [docs_folder() / name for name in PAGES[title]]
    if not all(file.is_file() for file in files):
        raise ValueError("This copy lacks the guide. It is in the repository, in docs/teachers.")
    texts = (_NOT_FOR_READING.sub("", file.read_text(encoding="utf-8")) for file in files)
    sheets = "".join(f'<section class="sheet">{markdown(text)}</section>' for text in texts)
    return page(title, _HEADINGS_WRAP + unlinked(sheets))
