"""What a teacher does on their page, wherever it runs."""

from urllib.parse import parse_qsl, urlsplit

from hand_in_codes import solved
from hand_ins import Copy, csv_of, zipped
from jupyter_driver import PHONE, new_page
from link_journeys import answer_the_first, hand_in, homework_in, stand_in_form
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


def make(form):
    """The homework that the page has ready."""
    press(form, "Make the homework")
    homework = download(form, "Download the homework")
    return homework, read_paper(homework, "homework.ipynb")


def on_a_phone(browser, link, paper, sign_in):
    """Ana follows the link, answers a question and sends the form. Returns its row and her mark."""
    page = new_page(browser, **PHONE)
    with page.context as context:
        moved = []
        for event in ("download", "filechooser"):
            page.on(event, lambda each: moved.append(each))
        page.goto(link)
        sign_in(page)
        notebook = homework_in(page)
        expect(page.get_by_text("Hand in opens a form at 127.0.0.1").first).to_be_visible()
        item = answer_the_first(notebook, paper, "Ana Diaz")
        with context.expect_page() as opened:
            code = hand_in(notebook)
        opened.value.get_by_role("button", name="Submit").click()
        opened.value.wait_for_url("**/sent.html*")
        row = dict(parse_qsl(urlsplit(opened.value.url).query))
        assert row == {"Name": "Ana Diaz", "Answer": code} and len(code) < 400
        box = page.get_by_role("dialog", name="Hand in").bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]
        assert moved == notebook.errors() == []
        return row, item.points


def set_two_homeworks(open_the_page, address="", sign_in=lambda page: None):
    """On two days. The first comes back as notebooks. The second takes few clicks and one paste."""
    with stand_in_form() as server:
        form = page_in(open_the_page())
        name_a_class(form)
        if address:
            form.get_by_label("Opens at").fill(address)
        form.get_by_label("Your form").fill(server.link)
        homework, paper = make(form)
        work = {
            "a.ipynb": Copy(paper, homework, "Ana Diaz").solved(),
            "b.ipynb": Copy(paper, homework, "Ben Okoro").solved(paper.items[0].id),
        }
        upload(form, "Hand-ins", "submissions.zip", zipped(work))
        add(form, "New work from Ana Diaz and Ben Okoro")
        download(form, "Filled-in gradebook")

        form = page_in(notebook := open_the_page())
        expect(form.get_by_role("row", name="Set A")).to_contain_text("2 of 3Cy Park")
        form.page.evaluate(COUNT_CLICKS)
        _, paper = make(form)
        press(form, "Copy the link")
        expect(form.get_by_role("button", name="Copied")).to_be_visible()
        expect(form.get_by_alt_text("A QR code of the link")).to_be_visible()
        link = form.get_by_label("The link for your class").input_value()
        row, points = on_a_phone(form.page.context.browser, link, paper, sign_in)

    form.get_by_label("Or paste work").click()
    form.page.keyboard.insert_text(csv_of([row, {"Answer": solved(paper, "Ben Okoro")}]))
    add(form, "New work from Ana Diaz and Ben Okoro")
    gradebook = download(form, "Filled-in gradebook").decode()
    feedback = download(form, "All feedback, to print")
    assert 5 <= form.page.evaluate("clicks") <= 10
    assert gradebook.splitlines() == [
        "Name,Set B: trees and frequencies",
        f"Ana Diaz,{points}",
        f"Ben Okoro,{paper.assignment.out_of}",
        "Cy Park,",
    ]
    assert feedback.count(b"Feedback for") == 2
    expect(form.get_by_text("Teach next:")).to_be_visible()
    return notebook
