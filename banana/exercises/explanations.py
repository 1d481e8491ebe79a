"""Telling an attempt at an explanation from text that only fills the box.

It never judges whether an explanation is right, and when in doubt it lets the text through.
"""

import re

from banana.text.characters import plain_characters
from banana.text.vocabulary import CHATTER

_SHRUG_WORDS = """a am and any at all do don't dont not no yes know knw idk dk dunno idea clue
really just because cos can't cant cannot can understand explain help skip pass later todo done
test testing blah bla whatever something stuff nothing sorry what why how to hard too care idc tbh
hello hi n na lorem ipsum dolor sit amet here your write forgot remember"""
_SHRUGS = CHATTER | set(_SHRUG_WORDS.split())
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm abcdefghijklm 1234567890"
_COPIED = 5  # so many words in a row are no coincidence


def objection(typed: str, question: str) -> str:
    """Why this does not count as an explanation, or nothing if it may be one.

    >>> objection("Coins have no memory", ""), objection("idk sorry", "")
    ('', 'That does not give a reason yet.')
    """
    said = _words(typed)
    own = _not_copied(said, _words(question))
    real = [word for word in own if word not in _SHRUGS and not _is_mashed(word)]
    if len(own) < len(said) and not real:
        return "That only repeats the question."
    has_working = re.search(r"[\d)%] ?(?:[-+*x=<>≠]|vs?|not) ?\W?\d", plain_characters(typed))
    if has_working:
        return ""
    if len(said) == 1:
        return "One word is too little to explain it."
    if (not any(word.isalpha() for word in real) and len(set(real)) < 3) or len(set(said)) < 2:
        return "That does not give a reason yet."
    return ""


def _words(text: str) -> list[str]:
    """In a script that is written without spaces, each character counts as a word."""
    unspaced = r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]"
    return re.findall(rf"{unspaced}|[^\W_]+(?:'\w+)?", plain_characters(text).casefold())


def _not_copied(said: list[str], question: list[str]) -> list[str]:
    size = max(2, min(_COPIED, len(question)))
    runs = {tuple(question[at : at + size]) for at in range(len(question) - size + 1)}
    starts = [at for at in range(len(said)) if tuple(said[at : at + size]) in runs]
    copied = {at for start in starts for at in range(start, start + size)}
    return [word for at, word in enumerate(said) if at not in copied]


def _is_mashed(word: str) -> bool:
    if not word.isascii() or len(word) < 3 or word in ("hhh", "ttt"):
        return False
    in_a_row = word[:4] in _KEYBOARD or word[3::-1] in _KEYBOARD
    has_no_vowel = not re.search(r"[aeiouy\d]", word) and not set(word) <= set("ht")
    is_home_row = (
        len(word) > 4 and set(word) <= set("asdfghjkl") and word.count("a") * 4 < len(word)
    )
    return in_a_row or has_no_vowel or is_home_row or bool(re.fullmatch(r"(..?)\1{2,}", word))
