"""A teacher's pre-filled link to a form of their own, into which Hand in puts a student's code."""

from urllib.parse import parse_qsl, quote, urlencode, urlsplit

CODE, NAME = "CODE", "NAME"  # hand-in.js fills in the fields that have these values
_THE_FORMS_OWN = ("usp", "id", "embed", "embedded", "origin", "lang", "route")
_HOW = (
    "In your form, choose Get pre-filled link, type CODE as the answer that is to hold the "
    "hand-in code, and copy that link."
)


def read_form(address: str) -> str:
    """The same link, with CODE in the field that takes the code, and NAME in any for the name.

    >>> read_form("https://forms.example/f?usp=pp_url&entry.1=name&entry.2=")
    'https://forms.example/f?usp=pp_url&entry.1=NAME&entry.2=CODE'
    """
    if not (address := address.strip().strip("<>\"'“”")):
        return ""
    try:
        parts = urlsplit(address)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("https", "http") or not parts.hostname or "@" in parts.netloc:
        raise ValueError(f"The form's link must be a web address that starts https://. {_HOW}")
    fields = [
        (key, word if (word := value.strip("{}[]<> ").upper()) in (CODE, NAME) else value)
        for key, value in parse_qsl(parts.query, keep_blank_values=True)
    ]
    if all(value != CODE for _, value in fields):
        free = [each for each in fields if each[0] not in _THE_FORMS_OWN and each[1] != NAME]
        free = [each for each in free if not each[1]] or free
        if len(free) != 1:
            raise ValueError(f"That link does not say where in the form the code goes. {_HOW}")
        fields[fields.index(free[0])] = (free[0][0], CODE)
    return parts._replace(query=urlencode(fields, quote_via=quote)).geturl()
