"""A class in the room, on a real JupyterHub."""

import os

import boxes
import pytest
from jupyter_driver import chromium
from jupyter_hub import running_hub
from playwright.sync_api import expect

pytestmark = pytest.mark.skipif(os.name != "posix", reason="JupyterHub does not run on Windows")


def first_lesson(hub, browser, account):
    start = hub.sign_in(browser, account)
    lesson = start.follow(start.cells.get_by_role("link", name="01 The last banana").first)
    for cell in ("from banana import", "my_name(", "explore.castaways(", 'check("banana-chance"'):
        lesson.run(cell)
    return lesson


def test_two_students_answer_in_their_boxes_and_the_teacher_sees_both(tmp_path):
    with running_hub(tmp_path) as hub, chromium() as browser:
        ana = first_lesson(hub, browser, "adiaz")
        name = ana.output("my_name(")
        name.get_by_role("textbox", name="Your full name").fill("Ana Diaz")
        name.get_by_role("textbox").press("Enter")
        expect(name).to_contain_text("Hello, Ana Diaz")
        expect(boxes.answer(ana, 'check("banana-chance"', "4/9")).to_contain_text("Right")
        ben = first_lesson(hub, browser, "ben")
        expect(boxes.answer(ben, 'check("banana-chance"', "5/9")).to_contain_text("Not yet")
        for lesson in (ana, ben):
            lesson.output("explore.castaways(").get_by_role("button").first.click()
            expect(lesson.cell("explore.castaways(")).to_contain_text("tally=")
            lesson.save()
        ana.close()

        teacher = hub.sign_in(browser, "khan")
        form = teacher.run("teacher.follow()")
        form.get_by_label("Or a folder").fill(str(hub.folder / "students"))
        form.get_by_role("button", name="Show progress").click()
        page = form.frame_locator("iframe")
        rows = page.locator(".grid tbody tr + tr")
        expect(rows).to_have_text(["Students stuck1", "Ana Diaz✓", "ben✗"])
        expect(page.get_by_text("From 2 students.")).to_be_attached()
        expect(page.get_by_text("Not read")).to_have_count(0)

        expect(boxes.answer(ben, 'check("banana-chance"', "16/36")).to_contain_text("Right")
        ben.save()
        form.get_by_role("button", name="Refresh").click()
        expect(rows).to_have_text(["Students stuck0", "Ana Diaz✓", "ben✓"])
        assert teacher.errors() == [] and teacher.axe() == []
        form.get_by_label("Hide names").check()
        expect(rows).to_have_text(["Students stuck0", "Student 1✓", "Student 2✓"])
        assert "Diaz" not in form.inner_html()
        assert hub.addresses() == {"127.0.0.1"}
