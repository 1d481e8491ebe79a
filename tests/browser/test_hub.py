"""A class in the room, on a real JupyterHub."""

import os

import boxes
import pytest
from jupyter_driver import PANEL, chromium, new_page
from jupyter_hub import running_hub
from kept_work import CHANCE, LESSON, opened, text_of, work_as
from playwright.sync_api import expect

from banana.classroom.assign.choosing import choose
from banana.classroom.homework import Homework
from banana.classroom.sharing import share

pytestmark = pytest.mark.skipif(os.name != "posix", reason="JupyterHub does not run on Windows")


def first_lesson(hub, context, account):
    start = hub.sign_in(context, account)
    start.page.get_by_role("button", name="Course map").click()
    start.page.get_by_role("button", name="01 The last banana").click()
    start.page.wait_for_function(f"{PANEL}.context.path === '{LESSON}'")
    return opened(start.page)


def roll_and_save(lesson):
    lesson.continue_to("explore.castaways(").get_by_role("button").first.click()
    lesson.page.wait_for_function(f"{PANEL}.model.toString().includes('tally=')")
    lesson.save()


def test_two_students_answer_at_one_browser_and_the_teacher_sees_both(tmp_path):
    with running_hub(tmp_path) as hub, chromium() as browser:
        shared = new_page(browser).context
        ana = first_lesson(hub, shared, "adiaz")
        work_as(ana, "Ana Diaz", "4/9")
        roll_and_save(ana)
        ana.page.close()
        ben = first_lesson(hub, shared, "ben")
        assert "Ana Diaz" not in text_of(ben)
        ben.continue_to(CHANCE)
        expect(boxes.answer(ben, CHANCE, "5/9")).to_contain_text("Not yet")
        roll_and_save(ben)

        teacher = hub.sign_in(new_page(browser).context, "khan")
        form = teacher.output("teacher.mark()")
        form.get_by_label("Or a folder").fill(str(hub.folder / "students"))
        form.get_by_role("button", name="Show progress").click()
        page = form.frame_locator("iframe")
        rows = page.locator(".grid tbody tr + tr")
        expect(rows).to_have_text(["Students stuck1", "Ana Diaz✓", "ben✗"])
        expect(page.get_by_text("From 2 students.")).to_be_attached()
        expect(page.get_by_text("Not read")).to_have_count(0)

        expect(boxes.answer(ben, CHANCE, "16/36")).to_contain_text("Right")
        ben.save()
        form.get_by_role("button", name="Refresh").click()
        expect(rows).to_have_text(["Students stuck0", "Ana Diaz✓", "ben✓"])
        assert teacher.errors() == [] and teacher.axe() == []
        form.get_by_label("Hide names").check()
        expect(rows).to_have_text(["Students stuck0", "Student 1✓", "Student 2✓"])
        assert "Diaz" not in form.inner_html()

        link = share(Homework(choose(["odds"]), "By a link"), hub.url).link
        homework = hub.sign_in(new_page(browser).context, "ben", link)
        expect(homework.panel.get_by_role("heading", name="By a link")).to_be_visible()
        assert hub.addresses() == {"127.0.0.1"}
