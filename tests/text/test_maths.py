"""Maths between dollar signs is typeset, and money is left alone."""

import pytest
from bs4 import BeautifulSoup

from banana.exercises.replies import to_html


def typeset(markdown):
    page = BeautifulSoup(to_html(markdown), "html.parser")
    return [found.get_text() for found in page.find_all("math")]


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("Find $P(A)$.", ["P(A)"]),
        (r"Is $P(A \cap B) < 0.5$, or $ P(B) $?", ["P(A∩B)<0.5", "P(B)"]),
        ("Win $2 if $P(red) = 25%$, and $3 if not.", ["P(red)=25%"]),
        (r"The $n$th is $2^n$, or \(a_1 * b_1 * c\).", ["n", "2n", "a1*b1*c"]),
        ("So $1 - P(rain)$.", ["1−P(rain)"]),
        ("$$\n1 - p\n$$", ["1−p"]),
    ],
)
def test_maths_is_typeset(markdown, shown):
    assert typeset(markdown) == shown


@pytest.mark.parametrize(
    "text",
    [
        "Pay $2 and $3.",
        "Prizes of $2, $3 or $4.50; from $5-$10, or $1/$2.",
        "It costs $5 (in US$).",
        "Pay $ 2 and win $ 3.",
        "Pay 2$ and win 3$, or 4$.",
        "Lose −$2 or win +$.50",
        "Give the cost (in $) and the prize (in $).",
        r"$\frac{1$ and $x \nonsense y$",
    ],
)
def test_money_and_broken_maths_stay_as_typed(text):
    assert to_html(text).replace("\N{WORD JOINER}", "") == f"<p>{text}</p>\n"


def test_a_fraction_is_stacked_and_text_stays_text():
    assert "<mfrac>" in to_html(r"$\frac{3}{8}$")
    html = to_html(r"$\text{<b>x</b> &lt;i&gt;} \href{page.html}{y}$ and `$P(A)$`")
    page = BeautifulSoup(html, "html.parser")
    assert not page.select("b, i, [href]") and page.code.text == "$P(A)$"
