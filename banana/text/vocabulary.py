"""The words that people put round an answer. A word that is not known here is never skipped."""

import re
from collections.abc import Iterator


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

# Any plural may say what was counted, unless it changes the number.
_SCALE = r"(?:\w*(?:een|ie|d|ion)th|ten|dozen|hundred|thousand|\w*illion|\w*les(?=s)|\w*ward)s"
_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|[\d.,/]*\d%?")


def names_things(word: str) -> bool:
    is_plural = re.fullmatch("[a-z]{2,}s", word) and not re.fullmatch(_SCALE, word)
    return bool(is_plural) and word not in {*CHANGERS, *LOSSES, "plus", "minus"}


def stem(word: str) -> str:
    """Enough of a word to match "favours" with "favored"."""
    return re.sub(r"(?<=\w{3})(?:'s|s|ed|ing)$", "", word).replace("our", "or")


def what_is_asked(question: str) -> list[str]:
    """The words of the sentences that end in a question mark, or else of the whole text."""
    asking = [part for part in re.split(r"(?<=[.?!])\s+|\n", question) if "?" in part]
    return [stem(word) for word in _TOKEN.findall(" ".join(asking or [question]).casefold())]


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
