"""Signs and names of money: finding a question's own, and taking them out of an amount."""

import re

from banana.text.arithmetic import NUMBER, Unreadable

_SYMBOL = r"[$£¤¥֏৳฿\u20a0-\u20c0]"
_NAMED = {"pound": "£", "dollar": "$", "euro": "€", "rupee": "₹"}
_LETTERS = "kr zł kč Kč Ft Rs R RM Rp CHF SEK NOK DKK GBP USD EUR AUD CAD NZD INR"
_WORDS = rf"(?:{'|'.join(_NAMED)}|buck|franc|peso|rand)s?|quid|yen|kron(?:a|e|or|er)"
_SMALL = r" ?(?:(?:p|pence|penny|pennies|c|cents?|paise|[øö]re)\b|¢)"
_MATHS = re.compile(r"\$\S(?:[^$]*\S)?\$(?!\d)")


def currency_in(question: str) -> str:
    """The sign that a question uses for money, or nothing.

    >>> [currency_in(text) for text in ("Pay $2.", "Pay 20 kr.", "In euros?", "If $2x = 1$")]
    ['$', 'kr', '€', '']
    """
    text, letters = _MATHS.sub(" ", question), "|".join(_LETTERS.split())
    for sign in (rf"(?:\b[A-Z]{{1,2}}(?=\$))?{_SYMBOL}", rf"(?<![^\W\d])(?:{letters})(?![^\W\d])"):
        if found := re.search(rf"({sign})\.? ?\d|\d ?({sign})", text):
            return found[1] or found[2]
    return next((sign for name, sign in _NAMED.items() if re.search(rf"\b{name}s\b", text)), "")


def unbroken(text: str) -> str:
    r"""For showing: a browser may break a line between a sign and a £, unless they are joined.

    >>> unbroken("−£2, +$1, 3 − £1") == "−\u2060£2, +\u2060$1, 3 − £1"
    True
    """
    return re.sub(rf"(?<=[−+])(?={_SYMBOL}\d)", "\u2060", text)


def without_currency(text: str, own: str = "£") -> str:
    """Lower-case text with each amount as a plain number of pounds, dollars and so on.

    >>> without_currency("£1.10 - 90p").split(), without_currency("2 pounds 50")
    (['1.10', '-', '90e-2'], '2.50')
    """
    letters = "|".join(re.escape(sign.casefold()) for sign in (own or "£", *_LETTERS.split()))
    sign = rf"(?:(?<![^\W\d])(?:{letters}|{_WORDS})(?![^\W\d])(?:\.(?= ))?|{_SYMBOL})"
    text = re.sub(
        rf"(?<![\d./])(?:(\d+) ?{sign} ?|{sign} ?(\d+) (?=(?:and )?\d+{_SMALL}))"
        rf"(?:and )?(\d\d|\d(?={_SMALL}))(?:{_SMALL})?(?![\d./])",
        lambda m: f"{m[1] or m[2]}.{m[3].zfill(2)}",
        text,
    )
    text = re.sub(rf"({sign} ?\d*\.\d\d?)p\b", r"\1", text)
    text = re.sub(rf"({sign} ?|/ ?)?(?<![\d.])({NUMBER}){_SMALL}", _from_pence, text)
    return re.sub(sign, " ", text)


def _from_pence(found: re.Match[str]) -> str:
    before, digits = found[1], found[2]
    if before and before[0] == "/":
        raise Unreadable("Write a part of a penny or a cent as a decimal.")
    if before or re.fullmatch(r"\d*\.\d\d|0?\.\d", digits):
        raise Unreadable(
            f"That could mean {digits}, or a hundredth of that. "
            f"If you meant {digits}, leave off the `{found[0].split(digits, 1)[1].strip()}`."
        )
    return f"{digits}e-2"
