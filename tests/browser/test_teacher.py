"""The teacher's notebook, from ticking questions to downloading marks, and a student between."""

import json
import shutil
import zipfile

from hand_ins import OWN, Copy, rows_of, zipped
from playwright.sync_api import expect

from banana.classroom.mark.teachers_copy import read_paper
from banana.exercises.authoring import read_source

MISSED = "pre-test-11"
CANVAS = """\
Student,ID,Section,Dice week (8)
    Points Possible,,,5
"Diaz, Ana",11,8B,{}
"Okoro, Ben",12,8B,{}
"Ng, Eve",13,8B,{}
"Park, Cy",14,8B,{}
"Roy, Di",15,8B,{}
"""


def upload(form, label, name, data):
    with form.page.expect_file_chooser() as chooser:
        form.get_by_role("button", name=label).click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
    expect(form.locator("b", has_text=name)).to_be_visible()


def download(form, label):
    with form.page.expect_download() as started:
        form.get_by_role("link", name=label).click()
    return started.value.path()


def test_set_do_and_mark_homework_without_a_terminal(lab):
    teacher = lab.open("teachers/homework.ipynb").run_all()
    guide = teacher.output("teacher.guide()")
    guide.get_by_label("Read").select_option(label="01 The last banana")
    expect(guide.frame_locator("iframe").get_by_text("Mistakes to expect")).to_be_visible()
    guide.get_by_label("Read").select_option(index=0)
    form = teacher.output("teacher.assign()")
    form.get_by_role("button", name="Make the homework").click()
    expect(form.get_by_text("Tick at least one")).to_be_visible()
    form.get_by_label("Route").select_option(label="Coding: with Python questions")
    form.get_by_role("button", name="Choose:").nth(1).click()
    for id in ("banana-chance", "banana-explain"):
        form.get_by_label(f"{id} (").check()
    own = OWN.partition("for id, count")[0].encode()
    upload(form, "Your exercises", "own.py", own)
    form.get_by_label("Title").fill("Dice week")
    upload(form, "Class list", "grades.csv", CANVAS.format(*[""] * 5).encode())
    form.get_by_role("button", name="Make the homework").click()
    expect(form.get_by_text("4 questions, 5 marks")).to_be_visible()
    homework = download(form, "Download the homework").read_bytes()
    assert "Ben Okoro" in download(form, "Worksheets to print").read_text(encoding="utf-8")
    paper = read_paper(homework, "dice-week.ipynb", read_source(own, "own.py"))

    (lab.folder / "dice-week.ipynb").write_bytes(homework)
    student = lab.open("dice-week.ipynb").run_all()
    assert student.errors() == []
    student.set_text("me = student", 'me = student("Ana Diaz")')
    question = Copy(paper, homework, "Ana Diaz").question("banana-chance")
    student.set_text('answer("banana-chance"', f'me.answer("banana-chance", {question.key})')
    student.set_text('answer("banana-explain"', 'me.answer("banana-explain", "More ways")')
    student.run_all().save()
    expect(student.output('question("banana-chance"')).to_contain_text(question.text[:35])
    assert student.errors() == student.axe() == []
    saved = (lab.folder / "dice-week.ipynb").read_bytes()
    assert any(cell.get("outputs") for cell in json.loads(saved)["cells"])

    hand_ins = {
        "diazana_11_500_dice-week.ipynb": saved,
        "okoroben_12_501_dice-week.ipynb": Copy(paper, homework, "Ben").solved("banana-explain"),
        "ngeve_13_502_dice-week.pdf": b"%PDF-",
    }

    teacher.page.bring_to_front()
    form = teacher.output("teacher.mark()")
    form.get_by_label("New class").fill("8B")
    upload(form, "Your homework", "dice-week.ipynb", homework)
    upload(form, "Hand-ins", "submissions.zip", zipped(hand_ins))
    upload(form, "Gradebook", "grades.csv", CANVAS.format(*[""] * 5).encode())
    upload(form, "Your exercises", "own.py", own)
    form.get_by_role("button", name="Mark the class").click()
    expect(form.get_by_text("Marked 2 students. 1 answer is for you")).to_be_visible()
    form.get_by_label("Mark out of 2").fill("12")
    expect(form.get_by_text('"12" is not a mark')).to_be_visible()
    form.get_by_label("Mark out of 2").fill("1,5")
    expect(form.get_by_text("is for you to mark")).to_have_count(0)
    expect(form.get_by_role("link")).to_have_count(0)
    form.get_by_label("Student", exact=True).select_option(label="Ng, Eve")
    expect(form.locator(".said", has_text="This is a PDF")).to_be_visible()
    form.get_by_label("Total out of 5").fill("4")
    form.get_by_role("button", name="Update the downloads").click()
    assert download(form, "gradebook").read_text(encoding="utf-8") == CANVAS.format(
        2.5, 3, 4, "", ""
    )
    with zipfile.ZipFile(download(form, "Everything")) as everything:
        assert b"2.5 out of 5" in everything.read("feedback/Diaz-Ana.html")
    assert teacher.errors() == teacher.axe() == []

    older = download(form, "Marks").read_bytes()

    # The second marking, after a restart: one late file, which two students could own.
    teacher.restart_kernel().run_all()
    late = Copy(paper, homework, "Di Roy").solved("banana-explain").bytes()
    upload(form, "Your exercises", "own.py", own)
    upload(form, "Hand-ins", "Cy Park.ipynb", late)
    form.get_by_label("Marked before").select_option(label="8B: Dice week")
    form.get_by_role("button", name="Mark the class").click()
    expect(form.get_by_text("Marked 3 students. Say who handed in 1 file.")).to_be_visible()
    assert teacher.errors() == teacher.axe() == []
    form.get_by_label("Whose is this?").select_option(label="Park, Cy")
    expect(form.get_by_text("Marked 4 students.")).to_be_visible()
    form.get_by_label("Student", exact=True).select_option(label="Ng, Eve")
    expect(form.get_by_label("Total out of 5")).to_have_value("4")
    form.get_by_label("Total out of 5").fill("5")
    expect(form.get_by_role("link")).to_have_count(0)
    upload(form, "Earlier marks", "older.csv", older)
    form.get_by_label("Marked before").select_option(label="8B: Dice week")
    form.get_by_role("button", name="Mark the class").click()
    expect(form.get_by_text('Ng, Eve, score: "5" is saved here')).to_be_visible()
    everything = download(form, "Everything").read_bytes()

    # The third, on a Binder that has forgotten the class.
    shutil.rmtree(lab.folder / "teachers" / "marked")
    teacher.restart_kernel().run_all()
    upload(form, "Your exercises", "own.py", own)
    upload(form, "Earlier marks", "everything.zip", everything)
    upload(form, "Hand-ins", "homework.ipynb", Copy(paper, homework, "Di Roy").solved().bytes())
    form.get_by_role("button", name="Mark the class").click()
    expect(form.get_by_text("Class 8B: Dice week")).to_be_visible()
    rows = rows_of(download(form, "Marks").read_bytes())
    assert [row["score"] for row in rows] == ["2.5", "3", "5", "3", "3"]
    assert download(form, "gradebook").read_text(encoding="utf-8") == CANVAS.format(2.5, 3, 5, 3, 3)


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
    test, paper = make(form, "17 marks")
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
    form.get_by_label("Class", exact=True).select_option(label="8B: Follow-up: Pre-test")
    third, paper = make(form, f"{MISSED} (1 of 2)")
    seen = [copies[0].question(MISSED), ana.question(MISSED), second]
    seen += [paper.question_for(item, "Ana Diaz") for item in paper.items]
    assert len({question.text for question in seen}) == 5 and third != homework
    assert teacher.errors() == teacher.axe() == []
