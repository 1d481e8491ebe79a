"""A number as a person types it: a value, perhaps restated, perhaps with words round it.

This module takes off the words that name the value or explain it. `restatements` then finds each
statement, and `statement` reads one. Where two readings remain, they ask.
"""

import re
from fractions import Fraction

from banana.text import vocabulary as words
from banana.text.arithmetic import Unreadable
from banana.text.characters import plain_characters
from banana.text.counting import with_counts
from banana.text.english import code_span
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
_EVEN_CHANCE = re.compile(
    r"(?<![-+*/÷^\d.,])(?<![-+*/÷] )\b"
    r"(?:(?:50|fifty) ?[-/: ] ?(?:50|fifty)|evens(?: chance)?|even (?:chance|odds))\b"
    r"(?! ?[-+*/÷^%]|[.,]\d)"
)
_GROUPED_DECIMALS = re.compile(r"(?<=\d[.,])\d{3}(?: \d{3}\b)*+(?: \d\d?\b(?! ?%))?+(?![.,]?\d|/)")
_IN_ACCOUNTS = re.compile(r"[^-+\w(]*\([^-+\d(]*[\d.,]+[^\d()]*\)\W*")


class Misfit(Unreadable):
    """A number that was read, but cannot be this kind of answer."""

    def __init__(self, stated: Stated, reason: str) -> None:
        super().__init__(reason)
        self.stated = stated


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
    text = _GROUPED_DECIMALS.sub(lambda digits: digits[0].replace(" ", ""), text)
    if setting.kind == "chance":
        text = _EVEN_CHANCE.sub("1/2", text)
    stated = _value_in(_unnumbered(text, setting), setting)
    if not setting.has_sign and words.is_the_opposite(text, setting.asked):
        raise Unreadable("It names the opposite of what is asked. Type just the number you mean.")
    return stated


def _value_in(text: str, setting: Setting) -> Stated:
    text = _NAME.sub(lambda name: _name_taken_off(name[0], setting), text)
    text = re.sub(r"\((out of [^()]*)\)", r"\1", text)
    text = re.sub(r"[*x] ?100(?= ?[=≈][^=]*%)", r"\g<0>%", text)  # 4/9 × 100 = 44.4%
    if _EITHER_WAY.search(text) or (setting.kind == "money" and _IN_ACCOUNTS.fullmatch(text)):
        raise Unreadable("Is that a gain or a loss? For a loss, type a minus sign and the sum.")
    shorter = words.without_echoes(text, setting.asked)
    shorter = shorter if text.startswith(shorter[:2]) else f"answer {shorter}"
    troubles = []
    for attempt in dict.fromkeys((text, shorter)):
        try:
            return _checked(read_restated(_unlabelled(attempt, setting), setting), setting.kind)
        except Unreadable as trouble:
            troubles.append(trouble)
    raise next((each for each in troubles if isinstance(each, Misfit)), troubles[0])


def _checked(stated: Stated, kind: str) -> Stated:
    value, total = stated.value, stated.sum
    # Other working that comes to more than 1 is simply wrong. These may only be unfinished.
    is_ways = value.denominator == 1 and not re.search("[/÷|]", total)
    may_be_percent = stated.figures or re.search(r"\*100$|^100\*", total)
    if kind == "chance" and value > 1 and "%" not in total and (is_ways or may_be_percent):
        percent = " If that is a percentage, add the % sign." * (value <= 100)
        ways = " If it is a number of ways, say out of how many." * (value.denominator == 1)
        raise Misfit(stated, f"A chance lies between 0 and 1.{percent}{ways}")
    is_percent = total.endswith("%") and not re.search("[-+*÷(]", total[1:])
    if kind == "count" and (value.denominator > 1 or "|" in total or is_percent):
        sign = ", with no % sign" if is_percent else ""
        raise Misfit(stated, f"This question asks how many. Type just one whole number{sign}.")
    if kind == "money" and is_percent:
        raise Misfit(stated, "This question asks for an amount of money, not a percentage.")
    return stated


def _name_taken_off(name: str, setting: Setting) -> str:
    """The event in P(not six) names the value. Words in front of it still count."""
    outside, _, event = name.partition("(")
    _refuse_unknown(event, setting)
    _refuse_unknown(outside, setting)
    return " ".join([*(word for word in outside.split() if word in _WEIGHTY), "answer "])


def _refuse_unknown(name: str, setting: Setting) -> None:
    if unknown := words.unknown_in(in_digits(name), setting.story):
        raise Unreadable(
            f"I do not know what {code_span(unknown, 20)} means here. Type just the number."
        )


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
        _refuse_unknown(label[0], setting)
        kept = [word for word in label[0].split() if word in _WEIGHTY]
        return " ".join([*kept, text[label.end() + 1 :].lstrip("> ")])
    dash = _DASH.match(text)
    if not dash or has_number(dash[1]) or dash[1].split()[-1] in _LEADS_TO_A_SIGN:
        return text
    if setting.has_sign and dash[1] != setting.currency.casefold():
        raise Unreadable("Is that a dash or a minus sign? Type just the number, with its sign.")
    return text if setting.has_sign else f"{dash[1]} {text[dash.end() :]}"
