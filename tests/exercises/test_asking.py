"""What a box offers, and what the summary makes of a notebook's cells."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest
from hand_ins import Class

from banana import check, predict, student, summary
from banana.exercises import catalogue, session
from banana.exercises.question import Question
from banana.exercises.replies import to_html
from banana.pictures.picture import words


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch):
    monkeypatch.setattr(session, "_latest", {})
    monkeypatch.setattr(student, "_started", None)


def test_every_radio_button_is_read_as_its_own_choice(page):
    for exercise in (each for each in catalogue.course() if each.kind == "choice"):
        check(exercise.id)
        values = [radio["value"] for radio in page.form.select("[type=radio]")]
        assert values == Question(exercise).choices
        for value in values:
            assert check(exercise.id, value).read == value
            assert page.form.select_one("[checked]")["value"] == value


def test_a_box_holds_no_hint_or_working_until_it_is_asked_for(page):
    question = Question(catalogue.find("banana-chance"))
    check("banana-chance", "")
    assert page.buttons == ["Check", "Hint", "Show the working"]
    assert "4/9" not in page.html and question.hints[0] not in page.html
    page.request = {"hints": 1, "working": True}
    check("banana-chance", "")
    assert "4/9" in page.text and question.hints[0] in page.text
    assert question.hints[1] not in page.html


@pytest.mark.parametrize("flags", [(), ("--hints",), ("--checks",)])
def test_homework_shows_only_what_was_allowed_whatever_is_asked_for(page, tmp_path, flags):
    copy = Class(tmp_path, "banana-chance", *flags).copy("Ana").answer("banana-chance")
    page.request = {"hints": 1, "working": True}
    copy.run()
    assert page.buttons == ["Check", *["Hint"] * ("--hints" in flags)]
    assert ("Hint 1" in page.text) == ("--hints" in flags)
    assert ("Right" in page.text) == ('data-status="right"' in page.html) == ("--checks" in flags)
    assert "The working" not in page.text


@pytest.mark.parametrize(
    "text", ['"><img src=x>', "</script><img src=x>", "</textarea><img src=x>"]
)
def test_typed_text_stays_text(page, text):
    for show in (
        lambda: check("banana-chance", text),
        lambda: check("banana-explain", text),
        lambda: student(text),
        lambda: setattr(page, "html", predict(text)._repr_html_()),
    ):
        show()
        field = page.form.select_one("input, textarea")
        assert field.get("value", field.text.strip()) == text
        assert "<img" not in page.html and not page.form.img


def cells(*sources, said=()):
    return [{"kind": "code", "source": source, "said": list(said)} for source in sources]


def keys(lesson):
    typed = [each for each in catalogue.of_lesson(lesson) if not catalogue.is_coding(each)]
    typed = [each for each in typed if not each.bank]
    return [f"check({each.id!r}, {Question(each).key!r})" for each in typed]


def test_the_summary_counts_only_the_learners_route(page):
    maths, code = keys("04"), 'check("list-design", my_game)'
    page.request = {"cells": cells(*maths) + cells(code, said=["Not tried. Finish"])}
    assert summary("04").title == f"{len(maths)} of {len(maths)} done"
    assert "Well done" in page.text and "not counted" in page.text
    page.request = {"cells": cells(*maths) + cells(code, said=["Not yet. In"])}
    assert summary("04").title == f"{len(maths)} of {len(maths) + 1} done"
    for lesson in ("02", "12"):  # all coding, and designs that need no code
        asked = sum(not each.bank for each in catalogue.of_lesson(lesson))
        assert summary(lesson).title == f"0 of {asked} done"


@pytest.mark.parametrize("lesson", ["03", "06", "11", "16"])
def test_an_optional_question_counts_only_once_it_is_tried(page, lesson):
    extras = [each.id for each in catalogue.of_lesson(lesson) if each.optional and not each.bank]
    core = [
        cell
        for cell in keys(lesson)
        if not any(f'"{id}"' in cell.replace("'", '"') for id in extras)
    ]
    page.request = {"cells": cells(*core)}
    assert summary(lesson).title == f"{len(core)} of {len(core)} done"
    assert "Well done" in page.text and f"{len(extras)} optional question" in page.text
    page.request = {"cells": cells(*core, f'check("{extras[0]}", "0.987")')}
    assert summary(lesson).title == f"{len(core)} of {len(core) + 1} done"


def test_an_older_copy_is_summed_up_by_its_own_questions_and_numbers(page, monkeypatch):
    released = Path(__file__).parents[1] / "released" / "lessons" / "01-the-last-banana.json"
    monkeypatch.setenv("JPY_SESSION_NAME", str(released))
    found = summary("01")
    assert found.title == "0 of 10 done"
    assert "Question 5, not tried: What is the chance that player 1 wins?" in repr(found)


def test_a_sign_stays_on_the_line_of_its_amount():
    for html in (to_html("It is **−£2**."), words("It is −£2.").html):
        assert "−\u2060£2" in html
    assert "\u2060" not in to_html("`−£2`")


def test_the_summary_goes_by_the_cells_as_they_stand(page):
    check("banana-ways", "16")
    sources = ['check("banana-ways", "15")', 'check("banana-all-ways", answer=36)', "check(("]
    page.request = {"cells": cells(*sources, '# check("banana-chance", "4/9")')}
    assert summary(1).title.startswith("1 of") and page.text.count("not yet") == 1


def test_without_the_script_the_summary_reads_the_saved_notebook(page, tmp_path, monkeypatch):
    new = nbformat.v4
    saved = [new.new_markdown_cell("### Question 2 (stretch)"), *map(new.new_code_cell, keys("00"))]
    (tmp_path / "mine.ipynb").write_text(json.dumps(new.new_notebook(cells=saved)))
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "mine.ipynb"))
    assert summary("00").title == "3 of 3 done" and 'href="#Question-2-(stretch)"' in page.html
    check("start-count", "3")
    assert summary("00").title == "2 of 3 done"
    shutil.rmtree(tmp_path)
    assert summary("00").title == "0 of 3 done"
