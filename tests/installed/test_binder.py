"""Binder without Docker: read repo2docker's steps, and replay them on the versions it has."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import nullcontext
from functools import partial
from importlib.resources import files
from pathlib import Path
from urllib.parse import parse_qs, quote_plus, urlsplit

import pytest
from environments import commit_all, copy_of_project, new_environment, run
from journeys import FIRST_LESSON, move_the_win_grid, slip_and_get_tips, upload_a_large_file
from jupyter_driver import PHONE, Notebook, new_page, running_lab
from page_journeys import (
    answer_in_the_box,
    first_cell_downloaded,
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
    notebook = lab.open("mine.ipynb").run_all()
    answer_in_the_box(notebook)
    move_the_win_grid(notebook)
    cell = """import ipywidgets, threading
button = ipywidgets.Button(description="Where")
button.on_click(lambda _: button.set_trait("description", threading.current_thread().name))
button"""
    button = notebook.run("explore.win_grid(", cell).get_by_role("button")
    button.click()
    expect(button).to_have_text("MainThread")


def test_a_beginner_gets_tips_and_a_teacher_can_upload(lab):
    notebook = lab.open(f"notebooks/{FIRST_LESSON}")
    slip_and_get_tips(notebook)
    upload_a_large_file(notebook)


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
    work_through_slow_saves(lab.open(lab.write("slow.ipynb", "")))


def test_both_download_buttons_rescue_the_page_after_the_server_has_gone(programs, lab, tmp_path):
    command, same_browser = [programs / "jupyter-lab"], partial(nullcontext, lab.browser)
    with running_lab(tmp_path, command=command, settings={}, launch=same_browser) as idle:
        notebook = idle.open(idle.write("work.ipynb", ""))
        page = notebook.page
        idle.stop()
        notebook.set_text(0, "typed after it stopped")
        expect(page.get_by_text("Your latest work is not saved")).to_be_visible()
        dialog = page.get_by_role("dialog")
        page.add_locator_handler(dialog, lambda: page.keyboard.press("Escape"), no_wait_after=True)
        binders_own = page.locator(".downloadVisible").get_by_text("Download")
        assert first_cell_downloaded(page, binders_own) == "typed after it stopped"
        assert first_cell_downloaded(page) == "typed after it stopped"
        notebook.close()
