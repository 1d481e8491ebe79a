"""The many characters that keyboards give for one digit or sign."""

import re
import unicodedata

_LOOK_ALIKES = {
    "-": "−–—‐‑‒―➖",
    "/": "⁄∕",
    "÷": "➗",
    "*": "×✕✖⋅∙∗•·",
    "+": "➕",
    "^": "ˆ",
    ".": "。٫",
    ",": "、،",
    "%": "٪",
    ":": "∶",
    "(": "[{",
    ")": "]}",
    "'": "‘’‚′`",
    '"': "“”„″«»",
}
_PLAIN = {ord(c): plain for plain, alike in _LOOK_ALIKES.items() for c in alike}


def plain_characters(typed: str) -> str:
    """Single spaces and no outer quotes, with each look-alike character made plain.

    >>> plain_characters(" “1½ × 2²” "), plain_characters("４／９")
    ('1 1/2 * 2^(2)', '4/9')
    """
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", typed)
    text = re.sub("([⁰¹²³⁴-⁹]+)[⁄/](?=[₀-₉])", lambda m: f" {_compatible(m[1])}/", text)
    text = _compatible(re.sub("⁻?[⁰¹²³⁴-⁹]+", r"^(\g<0>)", text))
    text = re.sub(r"(?<![\d.])0·(?=\d)", "0.", text).translate(_PLAIN)
    text = "".join(
        str(unicodedata.decimal(c, c))
        for c in text
        if unicodedata.category(c) != "Cf" and c != "\ufe0f"
    )
    return " ".join(text.split()).strip("'\" ")


def _compatible(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
