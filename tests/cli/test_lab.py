import os

import pytest
from jupyterlab.labapp import LabApp

from banana import course
from banana.cli import main


@pytest.fixture
def launches(monkeypatch, tmp_path):
    """The options of each JupyterLab that would have started, from a course of two files."""
    for name in ("00-start-here.ipynb", "teachers/mark.ipynb", ".ipynb_checkpoints/old.ipynb"):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "source" / name).write_bytes(b"fresh")
    started = []
    monkeypatch.setattr(course, "notebooks_folder", lambda: tmp_path / "source")
    monkeypatch.setattr(LabApp, "launch_instance", started.append)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.chdir(tmp_path)
    return started


def contents(folder):
    return {f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.rglob("*.ipynb")}


def test_adds_what_is_missing_and_keeps_what_is_there(launches, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "00-start-here.ipynb").write_bytes(b"my work")
    assert main(["lab", "mine"]) == 0
    kept = {"00-start-here.ipynb": b"my work", "teachers/mark.ipynb": b"fresh"}
    assert contents(tmp_path / "mine") == kept
    assert "--LabApp.default_url=/lab/tree/00-start-here.ipynb" in launches[0]
    assert not any("token" in option for option in launches[0])


@pytest.mark.parametrize(
    ("words", "folder", "passed_on"),
    [
        ("--port 9999", "last-banana-course", "--port 9999"),
        ("--no-browser mine", "mine", "--no-browser"),
        ("--port=9999 mine --ip 127.0.0.1", "mine", "--port=9999 --ip 127.0.0.1"),
        ("mine -y --ServerApp.port 9999", "mine", "-y --ServerApp.port 9999"),
    ],
)
def test_other_options_go_to_jupyterlab(launches, tmp_path, words, folder, passed_on):
    assert main(["lab", *words.split()]) == 0
    assert launches[0][0] == f"--ServerApp.root_dir={tmp_path.resolve() / folder}"
    assert " ".join(launches[0]).endswith(passed_on)


def test_an_option_of_the_users_replaces_ours(launches):
    main(["lab", "--notebook-dir=.", "--LabApp.default_url", "/lab"])
    assert not any("root_dir" in option or "start-here" in option for option in launches[0])


def test_a_file_is_not_a_folder(launches, tmp_path, capsys):
    (tmp_path / "notes").write_bytes(b"mine")
    assert main(["lab", "notes"]) == 1
    assert "is a file" in capsys.readouterr().err
    assert (tmp_path / "notes").read_bytes() == b"mine" and not launches


def test_a_newer_course_renews_only_the_files_that_nobody_changed(launches, tmp_path):
    main(["lab", "mine"])
    (tmp_path / "mine" / "00-start-here.ipynb").write_bytes(b"my work")
    for file in (tmp_path / "source").rglob("*.ipynb"):
        file.write_bytes(b"newer")
    main(["lab", "mine"])
    kept = {"00-start-here.ipynb": b"my work", "teachers/mark.ipynb": b"newer"}
    assert contents(tmp_path / "mine") == kept
