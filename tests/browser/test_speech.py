"""speech.js, which turns part of a page into what a voice should say."""

import pytest
from jupyter_driver import chromium, new_page
from static_site import serving

from banana.exercises.replies import to_html
from banana.page import EXTENSION

SAY = """async html => {
    document.body.innerHTML = html;
    return (await import('/speech.js')).sentencesIn(document.body).join(' / ');
}"""


@pytest.fixture(scope="module")
def said():
    with serving(EXTENSION) as server, chromium() as browser:
        page = new_page(browser)
        page.goto(server.url)
        yield lambda html: page.evaluate(SAY, html)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("1/2, 3/2, 3/4, 1/6 or 16/36", "1 half, 3 halves, 3 quarters, 1 sixth or 16 over 36"),
        (
            "It is 1/1,000. So 0.3% and/or 50p.",
            "It is 1 over 1,000. / So 0.3 per cent and/or 50 pence.",
        ),
        ("P(A|B) = 4/9", "the probability of A given B, equals 4 ninths"),
        ("Find P(A′ ∩ B).", "Find the probability of not A intersection B."),
        ("6 × 6 − 4² ≤ 2¹⁰", "6 times 6 minus 4 squared is at most 2 to the power 10"),
        ("n! and 5C2, at odds of 4:5", "n factorial and 5 choose 2, at odds of 4 to 5"),
        ("HHT", "H H T"),
        (r"$\frac{1}{4} \times x^2$", "1 quarter times x squared"),
        (r"$E(X) = \frac{\text{wins}}{n}$", "the expected value of X equals wins, over n"),
        ("| Ways | 16 |\n|---|---|\n| All | 36 |", "Ways, 16 / All, 36"),
    ],
)
def test_maths_is_said_in_words(said, written, spoken):
    assert said(to_html(written)) == spoken


def test_a_drawing_is_described_and_what_is_hidden_is_not_said(said):
    html = """<img alt="A die"><svg role="img" aria-label="1/3 is red"><text>7</text></svg>
        <details><summary>See why</summary>Secret</details><p hidden>No</p><button>Go</button>"""
    assert said(html) == "Picture: A die / Picture: 1 third is red / See why"
