"""Observed against expected: each count as a mark on the range that luck alone would give."""

from typing import Any

from banana.games.evidence import Evidence
from banana.pictures.palette import FAINT, INK, LOOKS
from banana.pictures.picture import Picture, stack, words
from banana.pictures.svg import label, shorten, svg, text_width
from banana.text.english import way_text

_WIDTH, _TOP, _ROW = 620, 40, 28
_LONGEST = 28
_MIDDLE, _REACH = 492, 108
_BAND = "#BFE0F5"
_LEFT, _RIGHT, _BOLD = 'text-anchor="start"', 'text-anchor="end"', ' font-weight="700"'


def evidence_picture(found: Evidence) -> Picture:
    headline, *reasons = found.sentences()
    return stack(luck_picture(found), words(headline, strong=True), words(" ".join(reasons)))


def luck_picture(found: Evidence) -> Picture:
    listed, ranges, outside = found.worth_listing(), found.luck_ranges, set(found.outside())
    furthest = max(
        abs(number - found.expected[face])
        for face, seen in listed.items()
        for number in (seen, *ranges[face])
    )

    def across(face: Any, number: int) -> float:
        return _MIDDLE + _REACH * float((number - found.expected[face]) / (furthest or 1))

    bottom = _TOP + _ROW * len(listed)
    names = {face: way_text(face) if isinstance(face, tuple) else str(face) for face in listed}
    # Long names, such as those of whole paths, reach out to the left.
    more = max(0, *(text_width(shorten(name, _LONGEST), 14) - 104 for name in names.values()))
    bands, marks, said = [], [], []
    for place, (face, seen) in enumerate(listed.items()):
        y, (low, high) = _TOP + _ROW * (place + 0.5), ranges[face]
        expected = f"{float(found.expected[face]):,.{1 if found.trials < 2000 else 0}f}"
        expected = expected.removesuffix(".0")
        span = f"{low:,} to {high:,}"
        bands.append(
            f'<path d="M{12 - more:.0f} {y - _ROW / 2}H{_WIDTH - 12}" stroke="{FAINT}"/>'
            f'<rect x="{across(face, low) - 2:.1f}" y="{y - 8}" height="16" rx="3" fill="{_BAND}" '
            f'width="{across(face, high) - across(face, low) + 4:.1f}" stroke="{LOOKS[1].fill}"/>'
        )
        size = 14 if found.trials < 10**6 else 10
        marks += [
            label(14 - more, y, shorten(names[face], _LONGEST), 14, _LEFT + _BOLD),
            label(160, y, f"{seen:,}", size, _RIGHT + _BOLD),
            label(232, y, expected, size, _RIGHT),
            label(370, y, span, size if len(span) < 17 else size - 2, _RIGHT),
            _mark(across(face, seen), y, face in outside),
        ]
        where = "outside" if face in outside else "inside"
        counts = f"seen {seen:,}, expected {expected}"
        said.append(f"{names[face]}: {counts}, {where} luck's range of {span}.")
    heads = (
        label(14 - more, 24, "Winner" if found.kind == "game" else "Face", 13, _LEFT)
        + label(160, 24, "Seen", 13, _RIGHT)
        + label(232, 24, "Expected", 13, _RIGHT)
        + label(370, 24, "Luck's range", 13, _RIGHT)
        + label(_MIDDLE, 24, "← fewer · expected · more →", 13)
    )
    middle = f'<path d="M{_MIDDLE} {_TOP - 4}V{bottom}" stroke="{INK}" stroke-dasharray="3 3"/>'
    key = (
        _mark(22, bottom + 18, False)
        + label(34, bottom + 18, "inside luck's range", 13, _LEFT)
        + _mark(182, bottom + 18, True)
        + label(194, bottom + 18, "outside it", 13, _LEFT)
    )
    body = heads + "".join(bands) + middle + "".join(marks) + key
    body = f'<g transform="translate({more:.0f})">{body}</g>'
    return stack(
        words(found.heading(), strong=True), svg(_WIDTH + more, bottom + 36, body, " ".join(said))
    )


def _mark(x: float, y: float, outside: bool) -> str:
    shape, fill = (LOOKS[3].shape, LOOKS[2].fill) if outside else (LOOKS[0].shape, INK)
    place = f"translate({x:.1f} {y:.1f}) scale({1.8 if outside else 1.3})"
    return f'<path d="{shape}" transform="{place}" fill="{fill}"/>'
