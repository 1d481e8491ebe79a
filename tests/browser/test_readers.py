"""The glossary's words, larger text, reading aloud, and the projector."""

import nbformat
from journeys import FIRST_LESSON
from jupyter_driver import PANEL, PHONE
from playwright.sync_api import expect

# A test machine has no voices, so these stand in for the browser's.
VOICES = """voices => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({text, voice}) => spoken.push(`${voice.name}: ${text}`);
}"""
ONLINE = {"name": "Online", "lang": "en-GB", "localService": False, "default": True}
OWN = {"name": "Own", "lang": "en-US", "localService": True}
WORK = f"""[{PANEL}.context.model.toString(),
    Object.entries(localStorage).filter(([key]) => key.startsWith('last-banana')).sort()]"""


def test_a_step_is_explained_enlarged_and_read_aloud_on_a_phone(lab):
    text, code = nbformat.v4.new_markdown_cell, nbformat.v4.new_code_cell
    name = lab.write_lesson("words.ipynb", "from banana import check")
    file = nbformat.read(lab.folder / name, 4)
    file.cells += [
        text("Who is favoured, or not favoured, by a way to tie?\n\n$$\\frac{4}{9} \\times n^2$$"),
        text("### Question 1\n\nWhich is a fair game?\n\n- **A.** A tie"),
        code('check("banana-chance", "")'),
    ]
    nbformat.write(file, lab.folder / name)
    notebook = lab.arrive(name, **PHONE)
    page, bar = notebook.page, notebook.page.locator(".banana-bar")

    word, meaning = page.locator(".banana-word"), page.locator(".banana-meaning")
    expect(word).to_have_text(["favoured"])
    word.tap()
    expect(meaning).to_contain_text("Having the better chance.")
    expect(meaning).not_to_contain_text("player 2")  # which this lesson asks
    page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()
    page.keyboard.press("Enter")
    expect(meaning).to_be_visible()
    page.keyboard.press("Escape")

    expect(page.locator("mjx-container")).to_be_visible()
    page.evaluate(VOICES, [ONLINE])
    notebook.press("Read aloud")
    expect(page.get_by_text("no English voice of its own")).to_be_visible()
    assert page.evaluate("spoken") == []
    page.evaluate(VOICES, [ONLINE, OWN])
    notebook.press("OK").press("Read aloud").press("Stop reading")
    assert "Own: 4 ninths times n squared" in page.evaluate("spoken")

    height = word.bounding_box()["height"]
    notebook.press("Larger text").press("Larger text").reload()
    expect(bar.get_by_role("button", name="Normal text")).to_be_visible()
    assert word.bounding_box()["height"] > 1.3 * height
    assert bar.bounding_box()["height"] < 100
    for row in (bar, bar.locator(".banana-progress")):
        assert row.evaluate("row => row.scrollWidth <= row.clientWidth")


def test_the_projector_neither_shows_nor_changes_anyones_work(lab):
    notebook = lab.arrive(FIRST_LESSON, height=720).show_all()
    page = notebook.page
    notebook.output('"banana-chance"').get_by_label("Your answer").fill("123/456")
    notebook.save().wait_idle()

    def everything():
        files = {file: file.read_bytes() for file in lab.folder.rglob("*.ipynb")}
        return page.evaluate(WORK), files

    def go_to(text):
        while not screen.locator(".jp-Cell:not(.banana-later)", has_text=text).count():
            expect(screen.get_by_role("button", name="Next →")).to_be_enabled()
            page.keyboard.press("ArrowRight")

    before = everything()
    notebook.panel.get_by_role("button", name="Projector").click()
    screen = page.locator(".banana-projector")
    title, place = screen.get_by_role("heading", level=1), screen.locator("nav [role=status]")
    expect(title).to_be_visible()
    go_to('"banana-chance"')
    expect(title).to_be_hidden()
    answer, reply = screen.get_by_role("textbox"), screen.locator(".banana-reply:visible")
    expect(answer).to_have_value("")
    page.keyboard.press("Enter")
    expect(reply).to_contain_text("Answer: 4/9")
    screen.get_by_role("button", name="Hide the answer").click()
    expect(screen.get_by_text("Answer: 4/9")).to_have_count(0)
    answer.fill("5/9")
    answer.press("Control+s")
    answer.press("Enter")
    expect(reply).to_contain_text("player 2")
    answer.press("Escape")

    go_to("explore.win_grid")
    step = place.text_content()
    screen.get_by_role("slider", name="n (sides)").press("ArrowRight")
    expect(screen).to_contain_text("16 of 49")
    expect(place).to_have_text(step)
    explanation = screen.locator(".banana-explanation:visible")
    expect(explanation).to_have_count(0)
    screen.get_by_role("button", name="Show the answer").click()
    expect(explanation).to_have_count(1)
    page.keyboard.press("Escape")
    expect(screen).to_have_count(0)
    notebook.wait_idle()
    assert everything() == before
