"""A pre-test, a follow-up to it and a follow-up to that, all from the teacher's notebook."""

from hand_ins import Copy, rows_of, zipped
from playwright.sync_api import expect
from test_teacher import download, upload

from banana.classroom.mark.teachers_copy import read_paper

MISSED = "pre-test-11"


def make(form, summary):
    form.get_by_role("button", name="Make the homework").click()
    expect(form.get_by_text(summary)).to_be_visible()
    homework = download(form, "Download the homework").read_bytes()
    return homework, read_paper(homework, "homework.ipynb")


def mark(teacher, file_name, homework, hand_ins, title):
    form = teacher.output("teacher.mark()")
    form.get_by_label("New class").fill("8B")
    upload(form, "Your homework", file_name, homework)
    upload(form, "Hand-ins", "in.zip", zipped(hand_ins))
    form.get_by_role("button", name="Mark the class").click()
    expect(form.get_by_text(f"Class 8B: {title}")).to_be_visible()
    return rows_of(download(form, "Marks").read_bytes())


def test_set_a_test_mark_it_and_follow_it_up_twice(lab):
    teacher = lab.open("teachers/homework.ipynb").run_all()
    form = teacher.output("teacher.assign()")
    expect(form.get_by_label("02 Four functions")).to_be_hidden()
    form.get_by_label("Let students ask for hints").check()
    form.get_by_label("Set", exact=True).select_option(label="The pre-test")
    expect(form.get_by_label("Let students ask for hints")).to_be_hidden()
    form.get_by_label("Covering").select_option(index=1)
    test, paper = make(form, "16 questions")
    assert not paper.assignment.hints and paper.assignment.title == "Pre-test"
    assert teacher.errors() == teacher.axe() == []
    copies = [Copy(paper, test, name) for name in ("Ana Diaz", "Ben Okoro")]
    sat = {f"{c.name}.ipynb": c.solved(MISSED).slip(MISSED, "put-back") for c in copies}
    assert [row["score"] for row in mark(teacher, "pre.ipynb", test, sat, "Pre-test")] == ["16"] * 2

    form.get_by_label("Set", exact=True).select_option(index=3)
    form.get_by_label("Class", exact=True).select_option(label="8B: Pre-test")
    form.get_by_label("Ask each").select_option(index=1)
    homework, paper = make(form, f"{MISSED} (2 of 2)")
    ana = Copy(paper, homework, "Ana Diaz")
    (lab.folder / "again.ipynb").write_bytes(homework)
    student = lab.open("again.ipynb").run_all()
    student.set_text("me = student", 'me = student("Ana Diaz")')
    student.run_all()
    second = ana.question(f"{MISSED}.2")
    expect(student.output(f'question("{MISSED}.2"')).to_contain_text(second.text[:50])
    box = student.output(f'answer("{MISSED}.2"')
    expect(box.get_by_role("button", name="Hint")).to_be_visible()
    box.get_by_role("textbox").fill(second.key)
    box.get_by_role("button", name="Check").click()
    expect(box.get_by_text("Answer noted")).to_be_visible()
    student.save()
    assert student.errors() == []

    teacher.page.bring_to_front()
    saved = {"again.ipynb": (lab.folder / "again.ipynb").read_bytes()}
    (row,) = mark(teacher, "again.ipynb", homework, saved, "Follow-up: Pre-test")
    assert (row[MISSED], row[f"{MISSED}.2"]) == ("0", "1")
    form.get_by_role("button", name="Look again").click()
    form.get_by_label("Class", exact=True).select_option(label="8B: Follow-up: Pre-test")
    third, paper = make(form, f"{MISSED} (1 of 2)")
    seen = [copies[0].question(MISSED), ana.question(MISSED), second]
    seen += [paper.question_for(item, "Ana Diaz") for item in paper.items]
    assert len({question.text for question in seen}) == 5 and third != homework
    assert teacher.errors() == teacher.axe() == []
