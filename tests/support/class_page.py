"""The teacher's page, worked through its widgets."""

from base64 import b64decode
from datetime import UTC, datetime

from bs4 import BeautifulSoup
from controls import walk
from hand_ins import Copy, rows_of

from banana.classroom.forms.page import ClassPage
from banana.classroom.marking import Marking


def upload(picker, files):
    about = {"type": "", "size": 0, "last_modified": datetime(2025, 3, 4, tzinfo=UTC)}
    data = {
        name: each.bytes()
        if hasattr(each, "bytes")
        else each.encode()
        if isinstance(each, str)
        else each
        for name, each in files.items()
    }
    picker.upload.value = [about | {"name": n, "content": memoryview(d)} for n, d in data.items()]


def linked(html, label):
    link = BeautifulSoup(html.value, "html.parser").find("a", string=label)
    return b64decode(link["href"].partition(",")[2])


class Page(ClassPage):
    """Of the class with this name, or else the one that was used last."""

    def __init__(self, name=""):
        super().__init__()
        if name:
            self.new_class(name)

    def new_class(self, name):
        self.classes.list.value = ""
        self.classes.name.value = name
        self.press("Add the class")

    def controls(self, label):
        return [each for each in walk(self.box) if getattr(each, "description", "") == label]

    def press(self, label):
        self.controls(label)[0].click()

    def give(self, button, files, add=True):
        upload(getattr(self.inbox, button), files)
        assert not self.inbox.problem.value, self.inbox.problem.value
        if add:
            self.press("Add to the book")
            assert not self.inbox.problem.value, self.inbox.problem.value

    def make(self):
        self.press("Make the homework")
        return linked(self.assign.result, "Download the homework")

    def download(self, label):
        self.press("Update the downloads")
        return linked(self.outcome.links, label)

    def scores(self):
        return {row["student"]: row["score"] for row in rows_of(self.download("Marks as CSV"))}

    def copy(self, homework, name):
        return Copy(Marking(self.classes.book, self.outcome.which.value).paper, homework, name)
