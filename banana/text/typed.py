"""A number as a person types it: a value, perhaps restated, perhaps with words round it.

This module takes off the words that name the value or explain it. `restatements` then finds each
statement, and `statement` reads one. Where two readings remain, they ask.
"""

import re
from contextlib import suppress
from fractions import Fraction

from banana.text import vocabulary as words
from banana.text.arithmetic import Unreadable
from banana.text.characters import plain_characters
from banana.text.counting import with_counts
from banana.text.number_words import in_digits
from banana.text.restatements import read_restated
from banana.text.statement import Setting, Stated, has_number

MOST_CHARACTERS = 1000
MOST_BRACKETS = 40

_NUMBERING = re.compile(r"^(?:q(?:uestion)? ?\d+[a-z]?(?:[:)]|\.? )|\(?[a-z]\)) ?")
_SIGN_OFF = re.compile(r"(?:(?<!\.)[.,;]|[!? ]|:-?[)d]|[\U0001f300-\U0001faff☺✓✔])+$")
_NAME = re.compile(
    r"^[a-z' ]*\b(?:p|pr|prob|e|n) ?\([^()]*[a-z][^()]*\)|^[a-z ]+\([^=]*\)(?= ?[=≈])"
)
_LABEL = re.compile(r"^[a-z' ]+(?=[=≈:])")
_DASH = re.compile(r"^([a-z' ]*[a-z])(?:-+ ?| -+ )(?=[^a-z]*\d)")
_PLAYER = re.compile(r"\bplayer ?(\d|one|two)\b(?:'s)?(?![.,]\d| ?[/%]| out| in \d)")
_EITHER_WAY = re.compile(r"\b(?:win|gain|profit)s?(?: or |/)(?:a )?los|\blos\w+ or (?:win|gain)")
_LEADS_TO_A_SIGN = words.ROUGHLY | {"is", "it's", "its", "be", "of", "get", "got", "exactly"}
_WEIGHTY = words.CHANGERS | words.LOSSES | words.BACKWARDS | {"minus", "negative"}


def read_number(typed: str, kind: str = "number") -> Fraction:
    """The value of a "chance", "count", "money" or "number". It raises `Unreadable`.

    >>> [str(read_number(typed, "money")) for typed in ("£2.50", "0,125", "40p", "1,000")]
    ['5/2', '1/8', '2/5', '1000']
    """
    return read_typed(typed, Setting(kind)).value


def read_typed(typed: str, setting: Setting) -> Stated:
    """The most exact statement of the value.

    >>> read_typed("I think 44% (16 of 36)", Setting("chance")).sum
    '16|36'
    """
    if len(typed) > MOST_CHARACTERS:
        raise Unreadable(f"It can have up to {MOST_CHARACTERS:,} characters. Shorten it.")
    text = plain_characters(typed).casefold()
    if text.count("(") > MOST_BRACKETS:
        raise Unreadable("It has too many brackets. Work some of it out first.")
    text = re.sub(r"^\*\*(.+?)\*\*|^\$(\\.+)\$$", r"\1\2", text)
    text = _NUMBERING.sub("", text.strip("'\" "))
    if has_number(claim := words.REASON.split(text)[0]):
        text = claim
    text = _SIGN_OFF.sub("", with_counts(text, setting.kind)).strip("'\" ")
    text = _NAME.sub(lambda name: _name_taken_off(name[0], setting), _unnumbered(text, setting))
    text = re.sub(r"\((out of [^()]*)\)", r"\1", text)
    text = re.sub(r"[*x] ?100(?= ?[=≈][^=]*%)", r"\g<0>%", text)  # 4/9 × 100 = 44.4%
    if _EITHER_WAY.search(text):
        raise Unreadable("Is that a gain or a loss? For a loss, type a minus sign and the sum.")
    try:
        return read_restated(_unlabelled(text, setting), setting)
    except Unreadable:
        if (shorter := words.without_echoes(text, setting.asked)) != text:
            with suppress(Unreadable):
                labelled = shorter if text.startswith(shorter[:2]) else f"answer {shorter}"
                return read_restated(_unlabelled(labelled, setting), setting)
        raise


def _name_taken_off(name: str, setting: Setting) -> str:
    """The event in P(not six) names the value. Words in front of it still count."""
    outside, _, event = name.partition("(")
    if _is_the_opposite(re.findall(r"[a-z']+", event), setting.asked):
        raise Unreadable("It names the opposite of what is asked. Type just the number you mean.")
    return " ".join([*(word for word in outside.split() if word in _WEIGHTY), "answer "])


def _is_the_opposite(event: list[str], asked: list[str]) -> bool:
    """As P(not win) and P(lose) are, where the question asks plainly about winning."""
    if any(words.stem(word) in asked for word in words.DENIALS | words.LOSSES):
        return False
    is_denied, is_loss = bool(words.DENIALS & set(event)), bool(words.LOSSES & set(event))
    denied = "win" if is_loss else "".join(event[-1:])
    return is_denied != is_loss and denied not in words.CHATTER and words.stem(denied) in asked


def _unnumbered(text: str, setting: Setting) -> str:
    """The 1 of "player 1 has 4/9" is a name, and must be the one that was asked about."""
    if not has_number(bare := _PLAYER.sub("player", text)):
        return text
    wanted = re.findall(r"\bplayer (\d)\b", in_digits(" ".join(setting.asked)))
    for number in map(in_digits, _PLAYER.findall(text)):
        if wanted and number not in wanted:
            raise Unreadable(f"The question asks about player {wanted[0]}, not player {number}.")
    return bare


def _unlabelled(text: str, setting: Setting) -> str:
    """Take off a name for the value, as in "L = 9", but keep any word in it that matters."""
    if (label := _LABEL.match(text)) and not has_number(label[0]):
        kept = [word for word in label[0].split() if word in _WEIGHTY]
        return " ".join([*kept, text[label.end() + 1 :].lstrip("> ")])
    dash = _DASH.match(text)
    if not dash or has_number(dash[1]) or dash[1].split()[-1] in _LEADS_TO_A_SIGN:
        return text
    if setting.has_sign and dash[1] != setting.currency.casefold():
        raise Unreadable("Is that a dash or a minus sign? Type just the number, with its sign.")
    return text if setting.has_sign else f"{dash[1]} {text[dash.end() :]}"
