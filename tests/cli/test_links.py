import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest

from banana.cli import main
from banana.course import LESSONS
from banana.hosting import links

LAUNCH = "https://mybinder.org/v2/"


@pytest.mark.parametrize(
    ("address", "launched"),
    [
        ("https://github.com/ana/dice", "gh/ana/dice/HEAD"),
        (" github.com/ana/dice/ ", "gh/ana/dice/HEAD"),
        ("http://www.GitHub.com/ana/dice.git?tab=readme#top", "gh/ana/dice/HEAD"),
        ("git@github.com:ana/dice.git", "gh/ana/dice/HEAD"),
        ("ssh://git@github.com:22/ana/dice", "gh/ana/dice/HEAD"),
        ("https://ana:secret@github.com/ana/dice", "gh/ana/dice/HEAD"),
        ("https://github.com/ana/dice/tree/v1/notebooks", "gh/ana/dice/v1"),
        ("https://github.com/ana/dice/tree/main/7b", "gh/ana/dice/main"),
        ("https://github.com/ana/dice/tree/class%2F7b/x", "gh/ana/dice/class%2F7b"),
        ("https://github.com/ana/dice/blob/y8/README.md", "gh/ana/dice/y8"),
        ("https://gitlab.com/school/maths/dice/-/tree/main", "gl/school%2Fmaths%2Fdice/main"),
        ("https://a:secret@example.org/dice.git", "git/https%3A%2F%2Fexample.org%2Fdice.git/HEAD"),
    ],
)
def test_addresses(address, launched):
    expected = f"{LAUNCH}{launched}?urlpath=lab/tree/notebooks/a.ipynb"
    assert links.lesson_link(address, "a.ipynb") == expected


@pytest.mark.parametrize(
    "address",
    ["", "dice", "/home/a/dice", "../dice", r"C:\dice", "file:///a/b", "github.com/ana", "a.b:c/d"],
)
def test_what_binder_cannot_reach_is_refused(address):
    with pytest.raises(ValueError, match="public one"):
        links.read_repository(address)


def test_prints_each_lesson_and_the_badge(capsys):
    assert main(["links", "https://github.com/ana/dice", "--ref", "term/1"]) == 0
    shown = capsys.readouterr().out
    page = f"{LAUNCH}gh/ana/dice/term%2F1?urlpath=lab/tree/notebooks/"
    assert all(f"{page}{lesson.file_name}\n" in shown for lesson in LESSONS)
    assert shown.endswith(f"badge_logo.svg)]({page}00-start-here.ipynb)\n")


def test_uses_the_git_remote_and_invents_none(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(links, "course_address", lambda: None)
    subprocess.run(["git", "init", "-q"], check=True)
    assert main(["links"]) == 1
    assert "no public git remote" in capsys.readouterr().err
    subprocess.run(["git", "remote", "add", "school", "git@github.com:ana/dice.git"], check=True)
    assert main(["links"]) == 0
    assert "gh/ana/dice/HEAD" in capsys.readouterr().out


def test_an_assignment_is_pulled_into_the_course_that_is_running(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/ana/dice")
    link = links.assignment_link("https://github.com/ben/work/tree/y8", r"week 1\a&b.ipynb")
    assert link.startswith(f"{LAUNCH}gh/ana/dice/HEAD?")
    pull = urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0])
    assert pull.path == "git-pull"
    assert parse_qs(pull.query) == {
        "repo": ["https://github.com/ben/work"],
        "branch": ["y8"],
        "targetPath": ["from-your-teacher"],
        "urlpath": ["lab/tree/from-your-teacher/week%201/a%26b.ipynb"],
    }


@pytest.mark.parametrize("path", ["", "/", "../homework.ipynb"])
def test_an_assignment_lies_inside_its_repository(path):
    with pytest.raises(ValueError, match="inside the repository"):
        links.assignment_link("https://github.com/ben/work", path)


def assign(tmp_path, *words):
    return main(["assign", "banana-chance", "--out", str(tmp_path / "hw.ipynb"), *words])


def test_a_branch_that_could_be_a_folder_is_asked_about(tmp_path, capsys):
    address = "https://github.com/ana/dice/tree/class/7b"
    link = ["--link", address, "--course", "github.com/ana/course"]
    assert main(["links", address]) == assign(tmp_path, *link) == 1
    assert capsys.readouterr().err.count('the branch "class" or "class/7b"') == 2
    assert assign(tmp_path, *link, "--branch", "class/7b") == 0
    pull = parse_qs(urlsplit(capsys.readouterr().out.split()[-1]).query)["urlpath"][0]
    assert parse_qs(urlsplit(pull).query)["branch"] == ["class/7b"]


def test_an_installed_copy_asks_for_the_courses_address(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(links, "course_address", lambda: None)
    assert assign(tmp_path, "--link", "github.com/ben/work") == 1
    said = capsys.readouterr()
    assert "--course URL" in said.err and LAUNCH not in said.out
    assert (tmp_path / "hw.ipynb").exists()
    assert assign(tmp_path, "--link", "github.com/ben/work", "--course", "github.com/a/dice") == 0
    assert f"{LAUNCH}gh/a/dice/HEAD?" in capsys.readouterr().out


def test_a_copy_installed_from_git_knows_its_address(tmp_path, monkeypatch):
    about = tmp_path / "last_banana-1.dist-info"
    about.mkdir()
    (about / "direct_url.json").write_text('{"url": "https://github.com/a/b.git", "vcs_info": {}}')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("BINDER_REPO_URL", raising=False)
    monkeypatch.setattr(links, "git_remote", lambda folder: None)
    assert links.course_address() == "https://github.com/a/b"
