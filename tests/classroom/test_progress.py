"""`banana progress`: what it reads in lessons and marked homework, and what the page says."""

import json
import os
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hand_ins import Class, banana, csv_of, rows_of, zipped
from lesson_copies import LessonCopy, question, worked

from banana import check
from banana.classroom import following
from banana.classroom.follow import page
from banana.classroom.follow.work import Answer
from banana.course import LESSONS
from banana.exercises import catalogue
from banana.exercises.practice import dealt

RELEASED = Path(__file__).parents[1] / "released"


class Seen:
    def __init__(self, out):
        self.out = out
        self.rows = rows_of((out / "progress.csv").read_bytes())
        self.page = BeautifulSoup((out / "progress.html").read_bytes(), "html.parser")

    def of(self, student, id, *columns):
        (row,) = (r for r in self.rows if (r["student"], r["question"]) == (student, id))
        return tuple(row[column] for column in columns or ("status", "mistake"))

    def students(self, id="banana-chance"):
        return {row["student"]: row["status"] for row in self.rows if row["question"] == id}

    def section(self, heading):
        words = []
        for tag in self.page.find("h2", string=heading).find_next_siblings():
            if tag.name == "h2":
                break
            words.append(tag.get_text(" "))
        return " ".join(" ".join(words).split())


@pytest.fixture
def inbox(tmp_path):
    return tmp_path / "saved"


@pytest.fixture
def progress(tmp_path, inbox):
    def run(*words):
        sources = words if words and isinstance(words[0], Path) else (inbox, *words)
        assert banana("progress", *sources, "--out", tmp_path / "page") == 0
        return Seen(tmp_path / "page")

    return run


def chance(name="", text="4/9"):
    return LessonCopy("01", name).answer("banana-chance", text)


def skill(id):
    return catalogue.skill_of(catalogue.find(id))


def test_every_typed_answer_has_the_status_and_mistake_that_check_gives(inbox, progress):
    for lesson in LESSONS:
        worked(lesson.number, "Ana Diaz").save(inbox)
    seen = progress()
    assert (seen.out / "progress.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,question,")
    typed = [row for row in seen.rows if row["from"] == "lesson"]
    assert {row["status"] for row in typed} >= {"right", "wrong", "blank", "written"}
    for row in typed:
        result = check(row["question"], row["answer"])
        assert (row["status"], row["mistake"]) == (result.status, result.mistake or ""), row


def test_released_lessons_are_blank_until_they_are_answered(inbox, progress):
    cells = json.loads((RELEASED / "lessons" / "code-cells.json").read_bytes())
    for name, sources in cells.items():
        notebook = {"cells": [{"cell_type": "code", "source": each} for each in sources]}
        LessonCopy("01", text=json.dumps(notebook)).save(inbox / "Ben Ode", name)
    old = (RELEASED / "lessons" / "01-the-last-banana.json").read_text(encoding="utf-8")
    LessonCopy("01", text=old).answer("banana-chance", "5/9").save(inbox / "Ana Diaz")
    seen = progress()
    assert len(seen.rows) > 240
    assert [(r["student"], r["status"]) for r in seen.rows if r["share"] or r["answer"]] == [
        ("Ana Diaz", "wrong")
    ]
    assert "Not read" not in seen.page.text


@pytest.mark.parametrize(
    ("cell", "found"),
    [
        ('hint("banana-chance", "4/9")', ("right", "hint", "1")),
        ('hint("banana-chance", "")', ("blank", "hint", "0")),
        ('solution("banana-chance", "5/9")', ("wrong", "solution", "0")),
        ('check("banana-chance", 4/9)', ("right", "", "1")),
        ("check(“banana-chance”, “4/9”)", ("right", "", "1")),
        ('check("banana-chance", "4/9)', ("right", "", "1")),
        ('check("banana-chance" "4/9")', ("right", "", "1")),
        ('x = "4/9"\nprint(banana.check("banana-chance", answer=x))', ("right", "", "1")),
        ('# check("banana-chance", "4/9")', ("blank", "", "")),
        ('check("banana-chance", "lots")', ("unreadable", "", "")),
        ('check("banana-chance", odds(6, 4))', ("unreadable", "", "")),
    ],
)
def test_a_cell_is_read_however_it_was_left(inbox, progress, cell, found):
    copy = LessonCopy("01", "Ana").put('check("banana-chance"', cell)
    copy.add('check("banana-chance", "")').save(inbox)
    assert progress().of("Ana", "banana-chance", "status", "help", "share") == found


def test_code_is_never_run_and_the_page_says_what_is_known_of_it(inbox, progress, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')\n{question('has_won').key}"
    call = 'check("has_won"'
    LessonCopy("02", "Ana").put("def has_won", code).shows(call, "Not yet. Try").save(inbox, "a")
    LessonCopy("02", "Ben").put("def has_won", code).save(inbox, "b")
    LessonCopy("02", "Cy").shows(call, "Right. From a cell since undone").save(inbox, "c")
    seen = progress()
    assert seen.students("has_won") == {"Ana": "wrong", "Ben": "unreadable", "Cy": "blank"}
    assert "last reply saved" in seen.of("Ana", "has_won", "note")[0]
    assert "not counted (1 here)" in seen.section("What was read")
    assert not (tmp_path / "ran").exists()


def test_of_several_copies_the_latest_answer_counts_and_games_count_once(inbox, progress):
    games = "explore.castaways(tally={{'Player 1': {}, 'Player 2': 5}})".format
    first = chance("Ana Diaz", "5/9").answer("banana-ways").add(games(1))
    second = chance("ana diaz").add(games(2))
    files = {"01.ipynb": first, "01 (1).ipynb": second, "Ben.ipynb": chance("Ben").add(games(10))}
    inbox.write_bytes(zipped({name: copy.bytes() for name, copy in files.items()}))
    seen = progress()
    (ana,) = seen.students().keys() - {"Ben"}
    assert seen.of(ana, "banana-chance") == seen.of(ana, "banana-ways") == ("right", "")
    assert "22 games" in seen.section("Games and rolls, pooled")
    assert "Player 1: seen 12," in seen.page.img["alt"]


@pytest.mark.parametrize(
    ("number", "call", "said"),
    [
        ("15", "three_doors(tally={'Sticking wins': 4, 'Switching wins': 6})", "20 games"),
        ("16", "birthdays(people=23, tally={'shared': 4, 'all different': 6})", "20 games"),
        ("16", "horse_race(length=5, tally={7: 6, 8: 4})", "Estimates from 20 races"),
        ("16", "pig(hold=5, won={5: 1, 20: 6}, lost={20: 3})", "Estimates from 20 games"),
    ],
)
def test_the_later_lessons_games_are_pooled(inbox, progress, number, call, said):
    for name in ("Ana", "Ben"):
        LessonCopy(number, name).add(f"explore.{call}").save(inbox / name)
    pooled = progress().section("Games and rolls, pooled")
    assert "From 2 students." in pooled and said in pooled


def test_a_recall_question_is_judged_on_its_own_numbers_and_parts_earn_a_share(inbox, progress):
    again = "banana-chance-again-04"
    copy = LessonCopy("04", "Ana").add(f'check("{again}", "{question(again).key}")')
    copy.answer("list-two-coins", question("list-two-coins").key.partition(",")[2]).save(inbox)
    seen = progress()
    assert question(again).key != "4/9"
    assert seen.of("Ana", again, "status", "skill") == ("right", skill("banana-chance"))
    status, share = seen.of("Ana", "list-two-coins", "status", "share")
    assert status == "wrong" and 0 < float(share) < 1


def test_every_mistake_can_be_explained_on_the_page():
    replies = [
        page._reply(Answer(e.id, "wrong", mistake=each.label))
        for e in catalogue.course()
        for each in e.mistakes
    ]
    assert sum(map(bool, replies)) > 0.9 * len(replies)


def test_practice_counts_first_tries_and_the_open_question(inbox, progress):
    asked = dealt(catalogue.find("banana-chance"), 7)
    mistake, value = asked.wrong[0]
    done = "banana-ways#1 ✗, banana-ways#2 ○, banana-ways#3 ✓"
    cell = f'practice("01", question="banana-chance#7", answer="{value}", done="{done}")'
    LessonCopy("04", "Ana").add(cell).save(inbox)
    seen = progress()
    columns = "status", "mistake", "practice_right", "practice_tried"
    assert seen.of("Ana", "banana-ways", *columns) == ("right", "", "1", "2")
    assert seen.of("Ana", "banana-chance", *columns) == ("wrong", mistake.label, "0", "1")


@pytest.mark.parametrize(
    "path",
    [
        "{name}/01-the-last-banana.ipynb",
        "8B/Maths/{name}/course/01-the-last-banana (1).ipynb",
        "Monday/{name} - 01-the-last-banana.ipynb",
        "Copy of 01-the-last-banana_{name}.ipynb",
        "{name}.ipynb",
        "{name}_7{n}_assignsubmission_file/01-the-last-banana.ipynb",
    ],
)
@pytest.mark.parametrize("has_list", [False, True])
def test_with_no_name_typed_the_path_says_whose(inbox, progress, tmp_path, path, has_list):
    for n, (name, text) in enumerate([("Ana Diaz", "4/9"), ("Ben Ode", "5/9")]):
        chance("", text).save(inbox, path.format(name=name, n=n))
    (tmp_path / "class.csv").write_text("Name\nAna Diaz\nBen Ode\nCy Park\n")
    seen = progress(*["--roster", tmp_path / "class.csv"] * has_list)
    absent = {"Cy Park": "blank"} if has_list else {}
    assert seen.students() == {"Ana Diaz": "right", "Ben Ode": "wrong"} | absent
    assert ("No answers yet: Cy Park" in seen.section("Who is stuck on what")) == has_list


def test_a_name_typed_once_serves_an_accounts_whole_folder(inbox, progress):
    LessonCopy("04", "Ana Diaz").save(inbox / "s1041")
    chance().save(inbox / "s1041")
    chance("", "5/9").save(inbox / "bode")
    seen = progress()
    assert seen.students() == {"Ana Diaz": "right", "bode": "wrong"}
    assert "in the folder s1041 were taken to be theirs" in seen.section("What was read")


@pytest.mark.parametrize("has_list", [False, True])
def test_work_that_could_be_two_students_goes_to_neither(inbox, progress, tmp_path, has_list):
    chance("Ana Diaz", "5/9").save(inbox / "Ana Diaz")
    chance("Ana Diaz").save(inbox / "Ben Ode", "01.ipynb")
    LessonCopy("04").answer("list-coins").save(inbox / "Ben Ode")
    (tmp_path / "class.csv").write_text("Name\nAna Diaz\nBen Ode\n")
    roster = ["--roster", tmp_path / "class.csv"] * has_list
    seen = progress(*roster)
    doubt = {"(whose?) Ben Ode/01.ipynb": "right"}
    assert seen.students() == {"Ana Diaz": "wrong", "Ben Ode": "blank"} | doubt
    assert "not certain who handed in 1 file" in seen.page.text
    told = progress(*roster, "--owner", "01.ipynb=Ben Ode")
    assert told.students() == {"Ana Diaz": "wrong", "Ben Ode": "right"}


def test_namesakes_and_nameless_files_are_kept_apart(inbox, progress):
    chance("Sam Lee").save(inbox / "slee")
    chance("Sam Lee", "5/9").save(inbox / "slee2")
    chance().save(inbox, "01-the-last-banana.ipynb")
    chance("", "5/9").save(inbox, "01-the-last-banana (1).ipynb")
    LessonCopy("04").save(inbox)
    assert progress().students() == {
        "Sam Lee (slee)": "right",
        "Sam Lee (slee2)": "wrong",
        "(no name) 01-the-last-banana.ipynb": "right",
        "(no name) 01-the-last-banana (1).ipynb": "wrong",
    }


def test_moodle_gives_a_student_a_new_id_for_each_download(inbox, progress, tmp_path):
    inbox.mkdir()
    for id, copy in [(71, chance("", "5/9")), (95, chance())]:
        name = f"Ana Diaz_{id}_assignsubmission_file/01.ipynb"
        (inbox / f"week {id}.zip").write_bytes(zipped({name: copy.bytes()}))
    (tmp_path / "class.csv").write_text("Name\nAna Diaz\n")
    assert progress("--roster", tmp_path / "class.csv").students() == {"Ana Diaz": "right"}


def test_homework_joins_lessons_with_the_teachers_own_marks(inbox, progress, typed):
    chance("Ana Diaz").slip("banana-ways", "swapped").save(inbox)
    ana = typed.copy("Ana Diaz").slip("banana-chance", "swapped")
    typed.hand_in(ana.answer("banana-explain", "Player 2 has more of the ways."))
    typed.hand_in(typed.copy("Ben Ode").slip("banana-chance", "swapped"))
    assert "This is homework. Mark it" in progress(inbox, typed.inbox).page.text
    typed.mark()
    typed.edit("Ana Diaz", {"banana-explain": "1"})
    typed.edit("Ben Ode", {"banana-chance": "1"})
    seen = progress(inbox, typed.out, typed.inbox)
    assert seen.of("Ana Diaz", "banana-chance") == ("wrong", "swapped")
    assert seen.of("Ana Diaz", "banana-ways") == ("wrong", "swapped")
    assert seen.of("Ana Diaz", "banana-explain", "status", "share") == ("written", "0.5")
    assert seen.of("Ben Ode", "banana-chance") == ("right", "")
    assert f"Ana Diaz “{catalogue.mistake_name('swapped')}” ×2" in seen.section("Repeated mistakes")
    assert "Not read" not in seen.page.text


def test_folders_marked_by_earlier_releases_are_read(inbox, progress):
    inbox.mkdir()
    shutil.copy(RELEASED / "class" / "marks.csv", inbox)
    seen = progress()
    assert seen.of("Ana Diaz", "banana-explain", "status", "share") == ("written", "0.75")
    assert seen.of("Ben Ode", "banana-chance", "status", "share") == ("wrong", "0.5")
    assert seen.of("Łucja Nowak", "banana-chance") == ("right", "")
    assert "mistakes are unknown" in seen.page.text
    rows = rows_of((inbox / "marks.csv").read_bytes())
    turned = [{name.upper(): row[name] for name in reversed(row)} for row in rows]
    (inbox / "marks.csv").write_text(csv_of(turned), encoding="utf-8")
    assert progress().rows == seen.rows
    assert "Ben Ode" in progress(RELEASED / "class_1").students()


def test_own_questions_are_shown_and_their_numbered_mistakes_kept_apart(tmp_path, progress):
    own = "from banana import Exercise, Mistake\n" + "".join(
        f"Exercise('{id}', 'count', 'How many {id}?', answer=1, skill='Counting pets', "
        "mistakes=[Mistake('mistake-1', 2, 'No.')])\n"
        for id in ("cats", "dogs")
    )
    group = Class(tmp_path / "class", "cats", "dogs", own=own)
    group.hand_in(group.copy("Ana").answer("cats", "2").answer("dogs", "2"))
    group.mark()
    seen = progress(group.out)
    again = seen.section("Teach again")
    assert all(text in again for text in ("1. Counting pets", "How many cats?", "“cats: No.”"))
    assert "Repeated mistakes" not in seen.page.text


def test_with_only_its_marks_a_teachers_own_question_is_worth_its_top_mark(tmp_path, progress):
    own = "from banana import Exercise\nExercise('score', 'written', 'Why?', answer='A', points=5)"
    group = Class(tmp_path / "class", "score", "banana-chance", own=own)
    for name in ("Ana Diaz", "Ben Ode"):
        group.hand_in(group.copy(name).answer("score", "It has more ways."))
    group.mark()
    group.edit("Ana Diaz", {"question score": "4"})
    group.edit("Ben Ode", {"question score": "1"})
    group.lose_the_book()
    seen = progress(group.out)
    assert [seen.of(name, "score", "share") for name in seen.students()] == [("1",), ("0.25",)]


def test_the_three_skills_with_most_stuck_are_taught_again(inbox, progress):
    by_skill = {skill(e.id): e for e in catalogue.course() if e.kind == "chance" and e.mistakes}
    usable = [e for e in by_skill.values() if e.lesson.isdigit() and e.lesson != "00"]
    chosen = usable[:4]
    for place, name in enumerate(["Ana", "Ben", "Cy", "Di"]):
        copy = LessonCopy("00", name).answer("start-count", "3")
        for wrong, exercise in zip([1, 4, 2, 3], chosen, strict=True):
            asked = question(exercise.id)
            copy.add(
                f'check("{exercise.id}", "{asked.wrong[0][1] if place < wrong else asked.key}")'
            )
        copy.save(inbox, f"{name}.ipynb")
    seen = progress()
    cards = seen.page.select(".three .card")
    assert [(card.h3.text, card.b.text) for card in cards] == [
        (f"{n}. {skill(chosen[place].id)}", f"{stuck} of 4")
        for n, place, stuck in [(1, 1, 4), (2, 3, 3), (3, 2, 2)]
    ]
    assert f"{skill(chosen[2].id)} Ana; Ben {skill(chosen[0].id)} Ana" in seen.section(
        "Who is stuck on what"
    )
    di = seen.page.select(".grid tbody tr")[-1]
    assert sorted(cell.text for cell in di.select("td")) == ["✓", "✓", "✓", "✗"]


def test_rolls_and_class_scores_that_several_hold_are_not_counted_twice(inbox, progress):
    for name, rolls in [("Ana", "1 2 3 4 5 6 " * 4), ("Ben", "1 2 3 4 5 6 " * 4), ("Cy", "6 6 1")]:
        copy = LessonCopy("10", name).add(f'explore.class_rolls(typed="{rolls}")')
        copy.add("explore.class_games(uploaded=[(9, 11), (12, 8)])").save(inbox, f"{name}.ipynb")
    pooled = progress().section("Games and rolls, pooled")
    assert "1 repeat left out. 27 rolls" in pooled
    assert "longest list. 40 games" in pooled and "added up. 120 games" in pooled


def test_names_are_really_hidden_and_text_stays_text(inbox, progress):
    nasty = "=1+1<script>Zed</script>"
    chance(nasty, "@Quill<img src=x>").slip("banana-ways", "swapped").save(inbox, "a.ipynb")
    for name in ("Ana Diaz", "Ben Ode", "Cy Park", "Di Roy"):
        chance(name, "5/9").slip("banana-ways", "swapped").save(inbox, f"{name}.ipynb")
    chance("Ana Diaz").save(inbox, "Ben Ode 2.ipynb")
    (inbox / "Yusuf<b>.ipynb").write_text('{"cells": [')
    seen = progress()
    assert seen.of(f"'{nasty}", "banana-chance", "answer") == ("'@Quill<img src=x>",)
    assert not seen.page.select("script, img") and nasty in seen.page.text
    assert "Not read: Yusuf<b>.ipynb. The file is cut off" in seen.page.text
    hidden = (seen.out / "projector.html").read_text(encoding="utf-8")
    assert "Student 6" in hidden and "Repeated mistakes" in hidden
    words = ["Zed", "Quill", "Yusuf", "Diaz", "Ben Ode", "Park", "Roy", ".ipynb"]
    assert [word for word in words if word in hidden] == []


def test_results_may_be_kept_among_the_work_but_replace_nothing_else(inbox, capsys):
    chance("Ana").save(inbox)
    for _ in range(2):
        assert banana("progress", inbox, "--out", inbox) == 0
    assert "Not read" not in capsys.readouterr().out
    mine = (inbox / "progress.csv").read_bytes().replace(b",note", b",note,effort")
    (inbox / "progress.csv").write_bytes(mine)
    assert banana("progress", inbox, "--out", inbox) == 1
    assert "in the way" in capsys.readouterr().err
    assert (inbox / "progress.csv").read_bytes() == mine


def test_bad_input_is_refused_with_its_cause(inbox, tmp_path, capsys, monkeypatch):
    def refusal(*words):
        assert banana("progress", *words, "--out", tmp_path / "page") == 1
        assert not (tmp_path / "page").exists()
        return capsys.readouterr().err

    assert "no folder or zip called" in refusal(inbox)
    inbox.mkdir()
    (inbox / "a.pdf").write_bytes(b"%PDF")
    assert "No lesson notebook or marked homework was found there. Not read: a.pdf" in refusal(
        inbox
    )
    chance("Ana").save(inbox)
    assert "must be FILE=NAME" in refusal(inbox, "--owner", "b.ipynb=Ben")
    (tmp_path / "big.zip").write_bytes(zipped({f"{n}.ipynb": "" for n in range(2001)}))
    assert "over 2,000 files" in refusal(tmp_path / "big.zip")
    monkeypatch.setattr(following, "MOST_IN_FOLDER", 1)
    assert "holds over 1 files" in refusal(inbox)


def test_the_change_from_pre_test_to_end_test(progress, tmp_path):
    def sit(test, rights, *flags):
        class_ = Class(tmp_path / test, test, *flags)
        for name, right in rights.items():
            ids = [item.id for item in class_.paper.items]
            class_.hand_in(class_.copy(name).solved(*ids[right:]))
        class_.mark()
        return class_

    pre = sit("pre-test", {"Ana Diaz": 4, "Ben Ode": 8, "Cy Park": 1}, "--first-part")
    assert "Teach again" not in progress(pre.out).page.text
    end = sit("end-test", {"Ana Diaz": 99, "Ben Ode": 4})
    points = [item.points for item in pre.paper.items]
    assert len(points) < len(end.paper.items) and len(set(points)) > 1

    def won(*rights):
        return round(100 * sum(sum(points[:right]) for right in rights) / sum(points) / len(rights))

    seen = progress(pre.out, end.out)
    assert seen.section("From pre-test to end test") == (
        f"{won(4, 8)}% pre-test {won(99, 4)}% end test "
        f"+{won(99, 4) - won(4, 8)} percentage points 1 of 2 students improved"
    )
    in_full = seen.section("The tests, by skill and by student")
    assert f"Ana Diaz {won(4)}% 100% +{100 - won(4)} Ben Ode {won(8)}% {won(4)}% −" in in_full
    assert "left out: Cy Park" in in_full

    again = Class(tmp_path / "again", "--follow-up", end.out)
    again.hand_in(again.copy("Ben Ode").solved())
    again.mark()
    assert (
        progress(pre.out, end.out, again.out).section("The tests, by skill and by student")
        == in_full
    )


def test_a_blank_in_handed_in_work_counts_as_not_known(progress, tmp_path):
    test = Class(tmp_path / "test", "pre-test", "--first-part")
    ids = [item.id for item in test.paper.items]
    test.hand_in(test.copy("Ana Diaz").solved(*ids[4:]))
    test.hand_in(test.copy("Ben Ode").solved(ids[-1]))
    test.mark()
    seen = progress(test.out)
    assert seen.of("Ana Diaz", ids[-1], "status", "share") == ("blank", "0")
    assert skill(ids[-1]) in seen.page.select(".three h3")[0].text
    assert "✗" in seen.page.select(".grid tbody tr")[-2].text


@pytest.mark.parametrize(
    ("answered", "status"), [(None, "wrong"), ("2001-01-01", "wrong"), ("2099-01-01", "right")]
)
def test_each_answer_goes_by_its_own_date_and_not_its_files(
    inbox, progress, typed, answered, status
):
    os.utime(
        typed.hand_in(typed.copy("Ana Diaz").slip("banana-chance", "swapped")), (11**9 // 2,) * 2
    )
    typed.mark()
    notebook = json.loads(chance("Ana Diaz").bytes())
    for cell in notebook["cells"] if answered else ():
        cell["metadata"] = {"banana": {"answered": f"{answered}T09:00:00.000Z"}}
    LessonCopy("01", text=json.dumps(notebook)).save(inbox)
    assert progress(inbox, typed.out).students() == {"Ana Diaz": status}


def test_a_link_to_anothers_lesson_earns_nothing_and_a_hubs_prefix_is_no_name(inbox, progress):
    chance().save(inbox / "jupyter-ana", "01.ipynb")
    chance("", "5/9").save(inbox / "jupyter-ben", "01.ipynb")
    (inbox / "jupyter-ben" / "mine.ipynb").symlink_to(inbox / "jupyter-ana" / "01.ipynb")
    os.utime(inbox / "jupyter-ben" / "01.ipynb", (10**9, 10**9))
    seen = progress()
    assert seen.students() == {"ana": "right", "ben": "wrong"}
    assert "mine.ipynb. This is a link" in seen.page.text
