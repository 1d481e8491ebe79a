"""The words that people put round an answer. A word that is not known here is never skipped."""

import re
from collections.abc import Iterator

from banana.text.number_words import in_digits


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# They say nothing about which answer is meant.
CHATTER = _words("""
    i i'd i'm i'll we my me it it's its that that's this there there's they you he she the is are
    was be will would should must has have get gets got think guess reckon believe say make makes
    maybe perhaps probably possibly definitely surely pretty sure so then therefore hence well ok
    okay um umm erm hmm lol please thanks miss sir answer ans final result
""")
ROUGHLY = _words("about around roughly approximately approx ish circa ~")
ROUND_A_NUMBER = (
    CHATTER
    | ROUGHLY
    | _words("""
    a an as at to for of in on per each every out all exactly just only total altogether overall
    average mean expect expected expectation net value amount number chance chances probability
    prob likelihood fraction decimal percentage simplified simplest cancelled form lowest terms
    rounded possible different equally likely winning win wins player way ways outcome outcomes
    combination combinations possibilities cell cells pair pairs game games play plays round rounds
    turn turns go goes time times roll rolls toss tosses spin spins throw throws point points face
    faces side sides head heads tail tails sixes people ticket tickets tile tiles square squares
    part parts line lines dice gain gains gained profit winnings won
""")
)
DENIALS = _words("no not never neither nor nobody none nothing without")
CHANGERS = DENIALS | _words("""
    less fewer more greater higher lower bigger smaller than under over above below least most
    between almost nearly against except but unless either opposite twice double min max minimum
    maximum isn't isnt can't cant cannot don't dont doesn't won't < > ≤ ≥ ≠ ±
""")
GAINS = _words("up plus positive")
LOSSES = _words("lose loses losing lost loss loose looses down")
FORWARDS = _words("forward forwards ahead onwards")
BACKWARDS = _words("back backward backwards behind")
ZEROS = _words("none nothing nil")

REASON = re.compile(r"[ ,;(-]*\b(?:because|becuase|bec|bc|cos|coz|cause|since)\b")

# What may have been counted, whether or not the question uses the word.
_THINGS = _words("""
    ball bead card coin counter marble sock sweet student pupil child person day week month year
    hour minute second choice option order arrangement permutation team code result trial success
    step move mark
""")
# What may stand in a name for the value, as in "P(both the same colour) =" or "mean score =".
_IN_A_NAME = _words("""
    and given if then both same match matching colour even odd prime sum score cost prize price
    fair margin estimate frequency relative any other with die draw pick take prob exp avg
    working solution calculation therefore minus negative
""")
_SCALE = r"(?:\w*(?:een|ie|d|ion)th|ten|dozen|hundred|thousand|\w*illion|\w*les(?=s)|\w*ward)s"
_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|[\d.,/]*\d%?")
_EVENTS = dict.fromkeys(("win", "wins", "winn", "winning", "won"), "win")
_EVENTS |= {"head": "head", "heads": "head", "tail": "tail", "tails": "tail"}
_EVENTS |= {"sixes": "6", "sixe": "6"}
_DENIED_WORDS = 3  # how far a "not" reaches, as in "not rolling a double"


def names_things(word: str, story: frozenset[str]) -> bool:
    """Whether this plural only says what was counted."""
    is_plural = re.fullmatch("[a-z]{2,}s", word) and not re.fullmatch(_SCALE, word)
    is_known = _is_among(word, story) or _is_among(word, _THINGS)
    return bool(is_plural) and is_known and word not in {*CHANGERS, *LOSSES, "plus", "minus"}


def unknown_in(name: str, story: frozenset[str]) -> str:
    """The first word of a name that is not known or in the question. L and HHT are known."""
    known = story | ROUND_A_NUMBER | CHANGERS | LOSSES | GAINS | BACKWARDS | _THINGS | _IN_A_NAME
    words = re.findall(r"[^\W\d_]+(?:'[a-z]+)?", name)
    return next((w for w in words if len(set(w)) > 2 and not _is_among(w, known)), "")


def _is_among(word: str, known: frozenset[str]) -> bool:
    forms = {word, stem(word), word.removesuffix("s"), word.removesuffix("es"), f"{stem(word)}e"}
    return not known.isdisjoint(forms)


def is_the_opposite(text: str, asked: list[str]) -> bool:
    """Whether the text denies what the question asks about, or the other way round.

    >>> asked = what_is_asked("What is the chance of not rolling a double?")
    >>> is_the_opposite("p(double) = 7/8", asked), is_the_opposite("p(no double) = 7/8", asked)
    (True, False)
    """
    # Numbers count only in the event, as in P(6). Elsewhere they are the answer itself.
    event = re.match(r"[a-z' ]*\([^()]*\)(?= ?[=≈:]| is )", text)
    rest = text[event.end() :] if event else text
    said = _senses((event[0] if event else "") + re.sub(r"\d", " ", in_digits(rest)))
    wanted = _senses(" ".join(asked))
    return any(senses.isdisjoint(wanted.get(word, senses)) for word, senses in said.items())


def _senses(text: str) -> dict[str, set[bool]]:
    """For each word that names an event, whether it is denied. To lose is not to win."""
    senses: dict[str, set[bool]] = {}
    reach = 0
    for word in _TOKEN.findall(in_digits(text).replace("n't", " not")):
        if word in DENIALS - {"without"} or word == "0":
            reach = _DENIED_WORDS
            continue
        if word in LOSSES or word == "los":
            senses.setdefault("win", set()).add(not reach)
        elif word not in ROUND_A_NUMBER or word in _EVENTS:
            senses.setdefault(_EVENTS.get(word, stem(word)), set()).add(reach > 0)
        reach = 0 if word in ("and", "but", "given", "what") else max(0, reach - 1)
    return senses


def stem(word: str) -> str:
    """Enough of a word to match "favours" with "favored"."""
    return re.sub(r"(?<=\w{3})(?:'s|s|ed|ing)$", "", word).replace("our", "or")


def what_is_asked(question: str) -> list[str]:
    """The words of the sentences that end in a question mark, or else of the whole text."""
    asking = [part for part in re.split(r"(?<=[.?!])\s+|\n", question) if "?" in part]
    return stems(" ".join(asking or [question]))


def stems(text: str) -> list[str]:
    return [stem(word) for word in _TOKEN.findall(text.casefold())]


def without_echoes(text: str, asked: list[str]) -> str:
    """Take out the words that only repeat the question.

    A number, or a word such as "not", goes only as part of a phrase that the question has too.

    >>> asked = what_is_asked("What is the chance of not rolling a 6?")
    >>> without_echoes("not rolling a 6 is 5/6", asked), without_echoes("not 1/6", asked)
    ('5/6', 'not 1/6')
    """
    for start, end in reversed(list(_echoes(list(_TOKEN.finditer(text)), asked))):
        text = f"{text[:start]} {text[end:]}"
    return " ".join(text.split())


def _echoes(found: list[re.Match[str]], asked: list[str]) -> Iterator[tuple[int, int]]:
    weighty, known = CHANGERS | LOSSES | BACKWARDS, f" {' '.join(asked)} "
    words, at = [match[0] for match in found], 0
    while at < len(words):
        end = at
        while (
            end < len(words)
            and f" {' '.join(map(stem, words[at : end + 1]))} " in known
            and (end == at or found[end].string[found[end - 1].end() : found[end].start()] == " ")
        ):
            end += 1
        is_label = end - at > 2 and re.match(
            r" ?[=:]| is ", found[0].string[found[end - 1].end() :]
        )
        while end > at and words[end - 1] in weighty and not is_label:
            end -= 1
        run = words[at:end]
        is_bound = len(run) == 2 and run[0] in weighty and not run[1].isalpha()
        if any(word[0].isalpha() for word in run) and not is_bound:
            yield found[at].start(), found[end - 1].end()
            at = end
        else:
            at += 1
