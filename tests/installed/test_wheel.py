"""The course, installed far from its checkout."""

import re
import sys
import urllib.error
import zipfile

import pytest
from environments import commit_all, copy_of_project, new_environment, run
from journeys import FIRST_LESSON, move_the_win_grid, upload_a_large_file
from jupyter_driver import Notebook, new_page, running_lab

from banana.classroom.forms.guide import PAGES
from banana.course import course_files
from banana.page import EXTENSION

pytestmark = pytest.mark.installs


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = copy_of_project(tmp_path_factory.mktemp("project"))
    (folder / "notebooks" / ".ipynb_checkpoints").mkdir()
    (folder / "notebooks" / ".ipynb_checkpoints" / "work-checkpoint.ipynb").write_bytes(b"{}")
    return folder


@pytest.fixture(scope="module")
def wheel(project):
    run(sys.executable, "-m", "build", "--installer=uv", project)  # by way of the sdist
    return next(project.glob("dist/*.whl"))


def test_the_wheel_carries_the_course_and_no_checkpoints(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    carried = {n.removeprefix("banana/notebooks/") for n in names if "notebooks/" in n}
    assert carried == set(course_files())
    assert FIRST_LESSON in carried


def test_the_wheel_carries_the_teachers_guide(wheel):
    pages = {f"banana/docs/{name}" for names in PAGES.values() for name in names}
    assert pages <= set(zipfile.ZipFile(wheel).namelist())


def test_the_wheel_installs_the_whole_page_and_only_settings_of_its_own_name(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    installed = {name.partition(".data/data/")[2] for name in names} - {""}
    page = {file.relative_to(EXTENSION) for file in EXTENSION.rglob("*") if file.is_file()}
    assert installed == {
        *(f"share/jupyter/labextensions/last-banana/{file.as_posix()}" for file in page),
        "share/jupyter/lab/settings/overrides.d/last-banana.json",
        "etc/jupyter/jupyter_server_config.d/last-banana.json",
    }


def test_an_editable_install_reads_the_checkouts_notebooks(project, tmp_path):
    programs = new_environment(tmp_path / "env", "--no-deps", "--editable", project)
    where = "from banana.course import notebooks_folder; print(notebooks_folder())"
    assert run(programs / "python", "-c", where, cwd=tmp_path).strip() == str(project / "notebooks")
    assert list(tmp_path.rglob("*.ipynb")) == []
    assert (tmp_path / "env/etc/jupyter/jupyter_server_config.d/last-banana.json").is_file()


def test_an_install_from_git_is_the_same_as_one_from_the_wheel(project, wheel, tmp_path):
    def installed(name, source):
        env = new_environment(tmp_path / name, "--no-deps", source).parent
        (record,) = env.rglob("last_banana-*/RECORD")
        lines = record.read_text(encoding="utf-8").splitlines()  # each file, with its hash
        return {line for line in lines if not re.search(r"/bin/|direct_url|uv_\w+\.json", line)}

    from_git = installed("git", f"git+{commit_all(project)}")
    assert from_git == installed("wheel", wheel)
    assert any(FIRST_LESSON in line for line in from_git)


@pytest.mark.browser
def test_banana_lab_opens_the_course_behind_a_token(wheel, tmp_path):
    programs = new_environment(tmp_path / "env", wheel)
    mine = tmp_path / "my cöurse" / "02-four-functions.ipynb"
    mine.parent.mkdir()
    mine.write_bytes(b"my work")
    with running_lab(tmp_path, command=[programs / "banana", "lab", "my cöurse"]) as lab:
        page = new_page(lab.browser)
        page.goto(f"{lab.url}?token={lab.token}")
        Notebook(page)
        assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == "00-start-here.ipynb"
        page.close()
        notebook = lab.arrive(FIRST_LESSON)
        move_the_win_grid(notebook)
        upload_a_large_file(notebook.press("Show as notebook"))
        lab.token = ""
        with pytest.raises(urllib.error.HTTPError, match="403"):
            lab.api("contents")
    assert mine.read_bytes() == b"my work"
    assert all((mine.parent / name).is_file() for name in course_files())
