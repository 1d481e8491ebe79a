"""What a teacher does on their page, wherever it runs."""

from hand_ins import Copy, zipped
from playwright.sync_api import expect

from banana.classroom.mark.teachers_copy import read_paper

NOTEBOOK = "teachers/homework.ipynb"
CLASS_LIST = b"Name\nAna Diaz\nBen Okoro\nCy Park\n"
COUNT_CLICKS = """() => {
  window.clicks = 0;
  document.addEventListener("click", (event) => (window.clicks += event.isTrusted), true);
}"""


def page_in(notebook):
    return notebook.output("teacher.mark()")


def press(form, label):
    form.get_by_role("button", name=label).click()


def upload(form, label, name, data):
    with form.page.expect_file_chooser() as chooser:
        press(form, label)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def add(form, shown):
    expect(form.get_by_text(shown)).to_be_visible()
    press(form, "Add to the book")
    expect(form.get_by_role("button", name="Add to the book")).to_be_hidden()


def download(form, label):
    with form.page.expect_download() as started:
        form.get_by_role("link", name=label).click()
    return started.value.path().read_bytes()


def name_a_class(form, class_list=CLASS_LIST):
    form.get_by_label("Its name").fill("8B")
    press(form, "Add the class")
    expect(form.get_by_label("Its name")).to_be_hidden()
    upload(form, "Class list", "class.csv", class_list)
    add(form, "The class list class.csv")


def set_and_mark(form):
    """The homework that the page has ready. Returns it, and the gradebook."""
    press(form, "Make the homework")
    homework = download(form, "Download the homework")
    paper = read_paper(homework, "homework.ipynb")
    work = {
        "a.ipynb": Copy(paper, homework, "Ana Diaz").solved(),
        "b.ipynb": Copy(paper, homework, "Ben Okoro").solved(paper.items[0].id),
    }
    upload(form, "Hand-ins", "submissions.zip", zipped(work))
    add(form, "New work from Ana Diaz and Ben Okoro")
    return paper, download(form, "Filled-in gradebook").decode()


def set_two_homeworks(open_the_page):
    """On two days. The second takes few clicks, and one upload."""
    form = page_in(open_the_page())
    name_a_class(form)
    set_and_mark(form)
    form = page_in(notebook := open_the_page())
    expect(form.get_by_role("row", name="Set A")).to_contain_text("2 of 3Cy Park")
    form.page.evaluate(COUNT_CLICKS)
    paper, gradebook = set_and_mark(form)
    feedback = download(form, "All feedback, to print")
    assert 5 <= form.page.evaluate("clicks") <= 10
    most = paper.assignment.out_of
    assert gradebook.splitlines() == [
        "Name,Set B: trees and frequencies",
        f"Ana Diaz,{most}",
        f"Ben Okoro,{most - paper.items[0].points}",
        "Cy Park,",
    ]
    assert feedback.count(b"Feedback for") == 2
    expect(form.get_by_text("Teach next:")).to_be_visible()
    return notebook
