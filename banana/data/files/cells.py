"""The text of one cell: tidying it and comparing it."""

import re
import unicodedata

_UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")


def tidy(text: str) -> str:
    """Drop what cannot be seen: outer and doubled spaces, control codes, separate accents."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    return " ".join(text.split())


def tidy_lines(text: str) -> str:
    """The same, but with the line breaks kept."""
    return "\n".join(map(tidy, text.splitlines())).strip()


def fold(text: str) -> str:
    """A heading without its case, accents and punctuation, for comparing.

    >>> fold(" Prénom_(élève): ")
    'prenom eleve'
    """
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))
