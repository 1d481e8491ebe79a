"""Which choice a typed answer names: by its letter, its words, or enough of them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_lowercase

from banana.text import vocabulary
from banana.text.arithmetic import Unreadable
from banana.text.characters import plain_characters
from banana.text.number_words import in_digits
from banana.text.vocabulary import DENIALS, stem

_IDLE = vocabulary.CHATTER - {"sure", "probably", "possibly", "definitely", "maybe", "must"}
_IDLE |= {"wins", "eats"}
_HEDGES = {"option", "choice", "letter", "choose", "pick"}
_HEDGES |= vocabulary.CHATTER
_ALSO = dict.fromkeys(("true", "y", "yeah", "yep"), "yes")
_ALSO |= dict.fromkeys(("false", "n", "nope", "nah"), "no")
_ARTICLE = re.compile(r"\b(?:have|has|makes?) a\b")
_CLAUSE = re.compile(r"[,:;] | \(| (?:because|but|so|as) ")


def has_letters(choices: Sequence[str]) -> bool:
    """Choices are lettered A, B, C, unless a letter could be taken for a choice's own words."""
    return not any(len(word := c.split()[-1]) == 1 and word.isalpha() for c in choices)


def read_choice(typed: str, choices: Sequence[str], asked: list[str]) -> str:
    """It raises `Unreadable` unless just one choice fits. A reason may follow "because"."""
    text = plain_characters(typed).casefold()
    try:
        return _named(text, choices)
    except Unreadable:
        claim, *reason = re.split(rf"{vocabulary.REASON.pattern}| as ", text, maxsplit=1)
        verdict = _yes_or_no(claim, asked)
        tries = [verdict] if verdict else [claim, vocabulary.without_echoes(claim, asked)]
        for shorter in [*tries, " ".join([claim, *reason])]:
            with suppress(Unreadable):
                choice = _named(shorter, choices)
                others = [_content(_plain(other)) for other in choices if other != choice]
                if not reason or _content(reason[0]) not in others:
                    return choice
        raise


def _plain(choice: str) -> str:
    return plain_characters(choice).casefold()


def _words(text: str) -> list[str]:
    text = re.sub(r"\bcan(?:not|'?t)\b", "can not", in_digits(text)).replace("÷", "/")
    text = re.sub(r"n't\b|(?<=\bis)nt\b", " not", re.sub(r"'(?:s|d|m|ll)\b", "", text))
    text = re.sub(r"^- (?=\*)|(?<=[a-z])-(?=[a-z])|^\*+|\*\*(?= |$)|(?<= )\*\*(?=\w)", " ", text)
    return re.findall(r"[^\W\d_]+|\d+(?:[./]\d+)?|[-+*/^<>=≠≤≥]", text)


def _content(text: str) -> list[str]:
    return [stem(word) for word in _words(text) if word not in _IDLE]


def _yes_or_no(text: str, asked: list[str]) -> str:
    """The first word of "no, it is not fair", where the rest just turns the question round."""
    first, *rest = _content(text) or [""]
    if first not in ("yes", "no") or not set(rest) <= {*asked, "not"}:
        return ""
    return first if ("not" in rest) == (first == "no") else text


def _named(text: str, choices: Sequence[str]) -> str:
    options = {choice: _plain(choice) for choice in choices}
    for form in (lambda plain: plain, lambda plain: plain.partition(" (")[0]):
        same = [choice for choice in choices if _words(text) == _words(form(options[choice]))]
        if len(same) == 1 and _words(text):
            return same[0]

    known = {word for plain in options.values() for word in _words(plain)}
    letters = dict(zip(ascii_lowercase, choices, strict=False)) if has_letters(choices) else {}
    if len(alone := _words(text)) == 1 and alone[0] in letters:
        return letters[alone[0]]
    if not known & {"-", "="}:
        text = re.sub(r"(?<=[a-z.)]) ?[-=] ?(?=[a-z])", " ", text)
    idle = _IDLE | (_HEDGES - known - set(letters))
    typed = [word for word in _words(text) if word not in idle]
    for at in (0, -1) if typed else ():
        if (choice := letters.get(typed[at])) and (at == 0 or typed[at] not in known):
            rest = typed[1:] if at == 0 else typed[:-1]
            opening = f" {' '.join(typed[:2])} "  # as "a 1" or "a coin" may be
            is_article = rest and any(
                opening in f" {' '.join(_words(o))} " for o in options.values()
            )
            is_article = is_article or (typed[at] == "a" and bool(_ARTICLE.search(text)))
            is_letter = not is_article or re.match(r"\W*[a-z][.):]", text)
            if is_article and not rest and not is_letter:
                raise Unreadable("Is that the letter A, or the start of a sentence?")
            if is_letter and _fits(_stems(rest), options[choice]):
                return choice
            if is_letter:
                raise Unreadable("I cannot match the rest of it with that letter's choice.")
    if len(typed) == 1 and typed[0] not in known:
        typed = [_ALSO.get(typed[0], typed[0])]
    choice = _only_fit(_stems(typed), options)
    place = int(text) if text in tuple("123456789") else 0
    is_elsewhere = 0 < place <= len(choices) and choices[place - 1] != choice
    if is_elsewhere and len(_content(options[choice])) > 2:
        raise Unreadable("That could be a place in the list, or a number in one of the choices.")
    return choice


def _stems(typed: list[str]) -> list[str]:
    return [stem(word) for word in typed]


def _fits(typed: list[str], choice: str) -> bool:
    """Are these the choice's words, with no "not" left out and no sense turned round?"""
    clauses = [_content(clause) for clause in _CLAUSE.split(choice)]
    usable = {word for clause in clauses if DENIALS & set(clause) <= set(typed) for word in clause}
    whole = _content(choice)
    if not set(typed) <= usable | (set(whole) - {word for clause in clauses for word in clause}):
        return False
    remaining = iter(whole)
    is_in_order = all(word in remaining for word in typed)
    order_matters = {*DENIALS, "than", "<", ">", "-", "/"} & set(typed) or len(typed) > 4
    return is_in_order or not (order_matters or sum(word.isdigit() for word in typed) > 1)


def _only_fit(typed: list[str], options: dict[str, str]) -> str:
    found = [choice for choice, plain in options.items() if typed and _fits(typed, plain)]
    if len(found) > 1:
        openings = {choice: _content(_CLAUSE.split(options[choice])[0]) for choice in found}
        begun = [choice for choice in found if openings[choice] == typed]
        found = begun if len(begun) == 1 else found
    if not found:
        raise Unreadable("It does not match any of the choices.")
    if len(found) > 1:
        raise Unreadable("More than one choice has those words.")
    return found[0]
