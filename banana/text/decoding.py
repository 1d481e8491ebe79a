"""Bytes to text, for every file that a user gives."""

from typing import NamedTuple

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Excel saves in, in Western Europe and the Americas. A sheet has too few letters to choose
# among several code pages: given the choice, £5 came out as Ł5, and Zoë as ZoÎ.
_CODE_PAGES = ("cp1252",)


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def is_guess(self) -> bool:
        """An old code page leaves no sign of which one it is."""
        return self.encoding not in _UNICODE

    def notes(self, file_name: str, better: str = "UTF-8") -> tuple[str, ...]:
        """What to tell the user about how their file was read."""
        note = (
            f"{file_name} does not say how its letters are stored, so it was read as "
            f"{self.encoding}. If any look wrong, save it again as {better}."
        )
        return (note,) if self.is_guess else ()


def decode(data: bytes, errors: str = "replace") -> Decoded:
    """`errors` is what to do with damaged text, as in `bytes.decode`.

    >>> decode("Zoë".encode("utf-16"))
    Decoded(text='Zoë', encoding='utf-16')
    """
    from chardet import detect

    found = detect(
        data, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(data) + 1, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    return Decoded(data.decode(encoding, errors), encoding)
