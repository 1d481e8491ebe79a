"""Where a class opens its homework and hands it in, which its book remembers, and the link."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from urllib.parse import urlsplit

import ipywidgets as widgets

from banana.classroom.book import contents
from banana.classroom.book.store import Book
from banana.classroom.forms.parts import download
from banana.classroom.homework import Homework
from banana.classroom.sharing import Shared, qr_code, share
from banana.hosting.links import address_here
from banana.page.explorer import entry

_COPY = (
    "const field = this.parentNode.querySelector('input'); field.select();"
    "this.textContent = document.execCommand('copy') ? 'Copied' : 'Now copy it'"
)
_NO_ADDRESS = (
    'For a link and a QR code, fill in "Opens at" with the address at which your class opens '
    "the course. Then make the homework again."
)
_ONLY_HERE = (
    'This link works only on this computer. For your class, fill in "Opens at" with the address '
    "of your site, hub or repository."
)


class Sharing:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.address = entry("Opens at", room=80, width=480)
        self.address.placeholder = "For a link: the address of your site, hub or repository"
        self.form = entry("Your form", room=80, width=480)
        self.form.placeholder = "Optional: a pre-filled link, with CODE as one answer"
        self.box = widgets.VBox([self.address, self.form])
        for control in self.box.children:
            control.observe(lambda _: changed(), "value")

    def recall(self, book: Book) -> None:
        """A new class is likely to open the course where the last one did."""
        known = contents.setting(book, "share")
        self.address.value = known or self.address.value or address_here()
        self.form.value = contents.setting(book, "form")

    def remember(self, book: Book) -> None:
        contents.keep_setting(book, "share", self.address.value.strip())
        contents.keep_setting(book, "form", self.form.value.strip())

    def share(self, homework: Homework) -> Shared:
        shared = share(homework, self.address.value, self.form.value)
        if not self.address.value.strip():
            shared.notes.append(_NO_ADDRESS)
        elif urlsplit(shared.link).hostname in ("localhost", "127.0.0.1", "::1"):
            shared.notes.append(_ONLY_HERE)
        return shared


def link_html(link: str, stem: str) -> str:
    picture = qr_code(link)
    return (
        '<p style="display:flex;gap:8px"><input readonly aria-label="The link for your class" '
        f'style="flex:1;min-width:0;padding:6px" value="{escape(link)}">'
        f'<button type="button" class="jupyter-button" onclick="{_COPY}">Copy the link</button></p>'
        '<img alt="A QR code of the link" style="display:block;width:320px;max-width:100%" '
        f'src="data:image/png;base64,{b64encode(picture).decode()}">'
        + download("Download the QR code", f"{stem}-qr.png", picture)
    )
