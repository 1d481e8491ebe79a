"""What a box offers, and what the summary makes of a notebook's cells."""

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
    choices = [each for each in catalogue.course() if each.kind == "choice"]
    for exercise in (each for each in choices if not catalogue.is_in_a_test(each)):
        check(exercise.id)
        values = [value for value, _label in page.fields["options"]]
        assert values == Question(exercise).choices
        for value in values:
            assert check(exercise.id, value).read == value
            assert page.fields["text"] == value


def test_a_box_holds_no_hint_or_working_until_it_is_asked_for(page):
    question = Question(catalogue.find("banana-chance"))
    check("banana-chance", "")
    assert page.buttons == ["Check", "Hint", "Show the working"]
    assert "4/9" not in page.sent and question.hints[0] not in page.sent
    page.request = {"hints": 1, "working": True}
    check("banana-chance", "")
    assert "4/9" in page.text and question.hints[0] in page.text
    assert question.hints[1] not in page.sent


@pytest.mark.parametrize("flags", [(), ("--hints",), ("--checks",)])
def test_homework_shows_only_what_was_allowed_whatever_is_asked_for(page, tmp_path, flags):
    copy = Class(tmp_path, "banana-chance", *flags).copy("Ana").answer("banana-chance")
    page.request = {"hints": 1, "working": True}
    copy.run()
    assert page.buttons == ["Check", *["Hint"] * ("--hints" in flags)]
    assert ("Hint 1" in page.text) == ("--hints" in flags)
    assert ("Right" in page.text) == (page.box["status"] == "right") == ("--checks" in flags)
    assert "The working" not in page.text


@pytest.mark.parametrize(
    "text", ['"><img src=x>', "</script><img src=x>", "</textarea><img src=x>"]
)
def test_typed_text_stays_text(page, text):
    for show in (
        lambda: check("banana-chance", text),
        lambda: check("banana-explain", text),
        lambda: student(text),
        lambda: page.show(predict(text)._repr_mimebundle_()),
    ):
        show()
        assert page.fields["text"] == text
        assert "<img" not in page.html + page.box["reply"]


def asked(id, text="", *, number=0, status="blank"):
    return {"id": id, "text": text, "number": number, "status": status}


def keys(lesson):
    typed = [each for each in catalogue.of_lesson(lesson) if not catalogue.is_coding(each)]
    return [asked(each.id, Question(each).key) for each in typed if not each.bank]


def test_the_summary_counts_only_the_learners_route(page):
    maths = keys("04")
    page.request = {"questions": [*maths, asked("list-design", None)]}
    assert summary("04").title == f"{len(maths)} of {len(maths)} done"
    assert "Well done" in page.text and "not counted" in page.text
    page.request = {"questions": [*maths, asked("list-design", None, status="wrong")]}
    assert summary("04").title == f"{len(maths)} of {len(maths) + 1} done"
    for lesson in ("02", "12"):  # all coding, and designs that need no code
        count = sum(not each.bank for each in catalogue.of_lesson(lesson))
        assert summary(lesson).title == f"0 of {count} done"


@pytest.mark.parametrize("lesson", ["03", "11", "16"])
def test_an_optional_question_counts_only_once_it_is_tried(page, lesson):
    extras = [each.id for each in catalogue.of_lesson(lesson) if each.optional and not each.bank]
    core = [each for each in keys(lesson) if each["id"] not in extras]
    page.request = {"questions": core}
    assert summary(lesson).title == f"{len(core)} of {len(core)} done"
    assert "Well done" in page.text and f"{len(extras)} optional question" in page.text
    page.request = {"questions": [*core, asked(extras[0], "0.987")]}
    assert summary(lesson).title == f"{len(core)} of {len(core) + 1} done"


def test_an_older_copy_is_summed_up_by_its_own_questions_and_numbers(page):
    page.request = {"questions": [asked("banana-chance", number=1), asked("banana-ways", number=2)]}
    found = summary("01")
    assert found.title == "0 of 2 done"
    assert "Question 1, not tried: What is the chance that player 1 wins?" in repr(found)


def test_a_sign_stays_on_the_line_of_its_amount():
    for html in (to_html("It is **−£2**."), words("It is −£2.").html):
        assert "−\u2060£2" in html
    assert "\u2060" not in to_html("`−£2`")


def test_the_summary_goes_by_the_cells_as_they_stand(page):
    check("banana-ways", "16")
    page.request = {"questions": [asked("banana-ways", "15"), asked("banana-all-ways", "36")]}
    assert summary(1).title.startswith("1 of") and page.text.count("not yet") == 1


def test_in_another_editor_the_summary_goes_by_what_has_been_checked(page):
    check("banana-ways", "16")
    assert summary(1).title.startswith("1 of") and "Run this cell again" in page.text
    check("banana-ways", "15")
    assert summary(1).title.startswith("0 of")
