"""Which encoding a text file was saved in."""

import codecs
import re
from itertools import islice

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)

# A class list has too few accents for statistics, and charset-normalizer then picks a code page
# almost at random. So first ask whether each word could belong to one language of a Latin page.
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìíòóù", "æøåé", "åäöé")
_LATIN_PAGES = {
    "cp1252": (*_WESTERN, "áðéíóúýþæö", "šžäöõü"),
    "mac_roman": _WESTERN,
    "cp1250": ("ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("çğıöşü\u0307",),
}
_OTHER_PAGES = ["cp1251", "cp932", "gb18030", "cp949", "cp950", "cp1253", "cp1255", "cp1256"]
# Nearly any bytes are valid in these two, so they must also pass as the everyday part of them.
_EVERYDAY = {"cp949": "euc_kr", "gb18030": "gb2312"}
_PUNCTUATION = re.compile(r"[’–—…\xa0]|^[‘“„«£€¿¡×½¼¾°]|[”“»€°ºª½¼¾]$")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")


def find_encoding(data: bytes) -> tuple[str, bytes, bool]:
    """The encoding, the byte-order mark if any, and whether the encoding is only a best guess."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, mark, False
    start = data[:2000]
    for encoding, high, low in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if start[high::2].count(0) > len(start) / 5 > 4 * start[low::2].count(0):
            return encoding, b"", False
    if _decodes(data, "utf-8"):
        return "utf-8", b"", False
    return _code_page(data), b"", True


def _code_page(data: bytes) -> str:
    found = (match[0][:100] for match in _WORD.finditer(data) if not match[0].isascii())
    words = list(islice(found, 500))
    fits = {
        page: sum(_could_be_word(word.decode(page), alphabets) for word in words) / len(words)
        for page, alphabets in _LATIN_PAGES.items()
        if _decodes(data, page)
    }
    latin = max(fits, key=fits.__getitem__)
    beside_ascii = sum(bool(re.search(rb"[A-Za-z]{2}", word)) for word in words)
    if fits[latin] >= 0.75 or (fits[latin] >= 0.5 and beside_ascii > len(words) / 2):
        return latin

    from charset_normalizer import from_bytes

    pages = [page for page in _OTHER_PAGES if _decodes(data, page)]
    usual = [page for page in pages if _decodes(data, _EVERYDAY.get(page, page))] or pages
    guess = from_bytes(b" ".join(words * 8), cp_isolation=usual).best() if usual else None
    return guess.encoding if guess else latin


def _could_be_word(word: str, alphabets: tuple[str, ...]) -> bool:
    for part in _PUNCTUATION.split(word):
        accents = [letter for letter in part.lower() if not letter.isascii()]
        if not accents:
            continue
        if not (part.islower() or part.isupper() or part.istitle()):
            return False
        if len(accents) > 1 + len(part) / 2:
            return False
        if not any(set(accents) <= set(alphabet) for alphabet in alphabets):
            return False
    return True


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
