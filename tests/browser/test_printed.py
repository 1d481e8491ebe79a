"""A worksheet's maths and pictures are really drawn, with no network."""

from hand_ins import banana
from jupyter_driver import chromium, new_page
from PIL import Image

SHEET = r"""id,kind,question,answer,choices,picture
pick,choice,A go costs $2 or $3. Which is $P(A)$?,B,$\frac{1}{3}$; $\frac{1}{2}$,spinner.png
"""


def test_fractions_are_stacked_and_clear_of_each_other_beside_a_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "q.csv").write_text(SHEET)
    Image.radial_gradient("L").save("spinner.png")
    assert banana("assign", "--exercises", "q.csv", "--out", "hw", "--worksheets", "out") == 0
    with chromium() as browser:
        page = new_page(browser)
        page.emulate_media(media="print")
        page.set_content((tmp_path / "out/hw-worksheets.html").read_text(encoding="utf-8"))
        one, three, again, _ = (digit.bounding_box() for digit in page.locator("mn").all())
        assert one["y"] + one["height"] <= three["y"] <= again["y"] - three["height"] - 4
        assert page.locator("img").evaluate("picture => picture.naturalWidth") == 256
        assert page.inner_text("body").count("$") == 2
