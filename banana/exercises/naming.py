"""A lesson's optional place for a name. It lives in the cell's text, where a teacher finds it."""

from dataclasses import dataclass

from banana.exercises.dealing import name_key
from banana.page import box
from banana.page.cell import Bundle
from banana.pictures.picture import Picture, words

_BY_HAND = "If your teacher collects your work, type your full name between the quote marks."


@dataclass(frozen=True, repr=False)
class Name(Picture):
    name: str

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        made = box.Box(
            box.Slot("my_name", "name", 0),
            box.line(self.name, "You can leave this empty", box.NAME_LABEL),
            [box.Press("OK")],
            status="noted" if self.name else "blank",
            reply=self.html if self.name else "",
        )
        return made.bundle("" if self.name else self.html)


def my_name(name: object = "") -> Picture:
    """Put your name on a lesson, for a teacher who collects it. It changes no question.

    >>> my_name(" Ana  Diaz")
    Hello, Ana Diaz. Your name is kept in this notebook.
    """
    text = "" if name is None or name is ... else " ".join(str(name).split())[:200]
    text = text if name_key(text) else ""
    said = words(f"Hello, {text}. Your name is kept in this notebook." if text else _BY_HAND)
    return Name(said.html, said.text, text)
