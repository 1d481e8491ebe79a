"""Binder without Docker: read repo2docker's steps, and replay them on the versions it has."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from urllib.parse import parse_qs, quote_plus, urlsplit

import pytest
from environments import commit_all, copy_of_project, new_environment, run
from journeys import FIRST_LESSON, move_the_win_grid, slip_and_get_tips, upload_a_large_file
from jupyter_driver import PHONE, Notebook, new_page, running_lab
from kept_work import (
    copy_of_a_lesson,
    in_my_work,
    new_binder,
    opened,
    outlive_a_binder,
    saved,
    work_as,
)
from page_journeys import (
    answer_in_the_box,
    read_on_a_phone,
    work_through_slow_saves,
)
from playwright.sync_api import expect

from banana.hosting.links import assignment_link

pytestmark = pytest.mark.installs

BASE = ["jupyterlab", "notebook", "ipywidgets", "ipykernel"]
BASE += ["ipython", "jupyter_server", "jupyter_client", "jupyter_core", "jupyter-offlinenotebook"]
OUR_STEPS = [
    '${KERNEL_PYTHON_PREFIX}/bin/pip install --no-cache-dir -r "binder/requirements.txt"',
    "chmod +x binder/postBuild",
    "./binder/postBuild",
]


def python_3_12():
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in [shutil.which("python3.12"), *pyenv.glob("versions/3.12*/bin/python")]:
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    pytest.fail("Binder runs Python 3.12: put python3.12 on PATH to replay its steps.")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_of_project(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def dockerfile(repository):
    user = ("--user-id=1000", "--user-name=jovyan")
    text = run(sys.executable, "-m", "repo2docker", "--no-build", *user, repository)
    return text.replace("-2d", "-").replace("-2e", ".")  # as it escapes its own files' names


@pytest.fixture(scope="module")
def base_versions(dockerfile):
    lock = re.search(r"environment\.py-[\d.]+-linux-\w+\.lock", dockerfile)
    text = files("repo2docker").joinpath("buildpacks/conda", lock[0]).read_text(encoding="utf-8")
    return {name: re.search(rf"/{name}-(\d[^-]*)-", text)[1] for name in BASE}


@pytest.fixture(scope="module")
def programs(repository, dockerfile, base_versions, tmp_path_factory):
    prefix = tmp_path_factory.mktemp("binder") / "env"
    pins = [f"{name}=={version}" for name, version in base_versions.items()]
    programs = new_environment(prefix, "pip", *pins, python=python_3_12())
    env = os.environ | {"NB_PYTHON_PREFIX": str(prefix), "KERNEL_PYTHON_PREFIX": str(prefix)}
    for step in re.findall(r"^RUN (.*binder/.*)$", dockerfile, re.MULTILINE):
        run("bash", "-c", step, cwd=repository, env=env)
    return programs


@pytest.fixture(scope="module")
def lab_server(repository, programs):
    with running_lab(repository, command=[programs / "jupyter-lab"], settings={}) as lab:
        yield lab


def test_repo2docker_runs_our_steps_on_python_3_12_with_the_repository_in_place(dockerfile):
    after_copy = dockerfile.partition(" src/ ${REPO_DIR}/\n")[2]
    assert re.findall(r"^RUN (.*)$", after_copy, re.MULTILINE) == OUR_STEPS
    assert "py-3.12-" in dockerfile


def test_our_requirements_leave_binders_versions_alone(programs, base_versions):
    listed = json.loads(run(programs / "pip", "list", "--format=json"))
    installed = {entry["name"].replace("-", "_"): entry["version"] for entry in listed}
    assert {name: installed[name.replace("-", "_")] for name in BASE} == base_versions
    assert "last_banana" in installed
    run(programs / "pip", "check")


def test_boxes_and_sliders_work_and_callbacks_stay_on_the_main_thread(lab):
    shutil.copy(lab.folder / "notebooks" / FIRST_LESSON, lab.folder / "mine.ipynb")
    notebook = lab.arrive("mine.ipynb")
    answer_in_the_box(notebook)
    move_the_win_grid(notebook)
    cell = """import ipywidgets, threading
button = ipywidgets.Button(description="Where")
button.on_click(lambda _: button.set_trait("description", threading.current_thread().name))
button"""
    button = notebook.press("Show as notebook").run("explore.win_grid(", cell).get_by_role("button")
    button.click()
    expect(button).to_have_text("MainThread")


def test_a_beginner_gets_tips_and_a_teacher_can_upload(lab):
    notebook = lab.arrive(f"notebooks/{FIRST_LESSON}").show_all()
    slip_and_get_tips(notebook)
    upload_a_large_file(notebook.press("Show as notebook"))


def test_an_assignment_link_pulls_and_opens_the_teachers_notebook(lab, repository, tmp_path):
    (tmp_path / "week 1").mkdir()
    shutil.copy(repository / "notebooks" / FIRST_LESSON, tmp_path / "week 1" / "a&b.ipynb")
    local = commit_all(tmp_path)
    public = "https://example.org/work"
    link = assignment_link(public, "week 1/a&b.ipynb", course=public)
    pull = parse_qs(urlsplit(link).query)["urlpath"][0]  # where Binder sends the browser
    page = new_page(lab.browser)
    page.goto(f"{lab.url}login?token={lab.token}")
    page.goto(lab.url + pull.replace(quote_plus(public), quote_plus(local)))
    Notebook(page)
    opened = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    assert opened == "from-your-teacher/week 1/a&b.ipynb"


def test_a_lesson_opens_readable_on_a_phone(lab):
    read_on_a_phone(lab.arrive(f"notebooks/{FIRST_LESSON}", **PHONE))


def test_slow_saves_lose_nothing(lab):
    work_through_slow_saves(lab.open(copy_of_a_lesson(lab, "slow.ipynb")))


def test_work_outlives_a_server_that_is_killed_and_replaced(programs, lab, tmp_path):
    outlive_a_binder(lab.browser, tmp_path, [programs / "jupyter-lab"])


def test_notebook_7_has_the_page_too(programs, lab, tmp_path):
    with (
        new_binder(tmp_path / "course", lab.browser, [programs / "jupyter-notebook"]) as other,
        new_page(lab.browser).context as context,
    ):
        page = context.pages[0]
        page.goto(f"{other.url}notebooks/{FIRST_LESSON}?token={other.token}")
        work_as(notebook := opened(page), "Ana Diaz", "4/9")
        assert b"4/9" in saved(page, in_my_work(notebook, "Save my work"))["buffer"]
