"""What a class is given: the link that opens their homework, its QR code, and the file."""

import io
from typing import NamedTuple
from urllib.parse import urlsplit

from banana.classroom.assign import in_a_link
from banana.classroom.assign.notebook import notebook
from banana.classroom.homework import Homework
from banana.hosting.links import homework_link
from banana.hosting.prefilled import read_form

MOST_LETTERS = 2_000
_AS_A_FILE = "so give your class the file."


class Shared(NamedTuple):
    notebook: bytes
    link: str  # empty if there is no address, or the homework cannot go in a link
    notes: list[str]


def share(homework: Homework, address: str = "", form: str = "") -> Shared:
    """`address` is where the class opens the course, and `form` a pre-filled link to hand in to."""
    assignment, form = homework.assignment, read_form(form)
    link, where, notes = "", "", []
    if address.strip():
        where = homework_link(address, "")
        whole = homework_link(address, in_a_link.packed(assignment, form))
        if not all(map(in_a_link.can_carry, assignment.items)):
            notes.append(f"A link cannot hold Python questions of your own, {_AS_A_FILE}")
        elif len(whole) > MOST_LETTERS:
            notes.append(
                f"This homework's link would have {len(whole):,} characters. Over "
                f"{MOST_LETTERS:,} are not safe to send, {_AS_A_FILE}"
            )
        else:
            link = whole
        if "token=" in address:
            notes.append("The token is left out of the link, as it would let anyone in as you.")
    if form:
        notes.append(f"Hand in opens your form at {urlsplit(form).hostname}.")
    text = notebook(assignment, homework.exercises, link=link, where=where, form=form)
    return Shared(text.encode(), link, notes)


def qr_code(link: str) -> bytes:
    """A PNG, which can be pasted into slides and messages."""
    import segno

    segno.make_qr(link, error="L").save(picture := io.BytesIO(), kind="png", scale=8)
    return picture.getvalue()
