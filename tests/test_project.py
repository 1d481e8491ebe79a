"""The files that describe the project agree, and the package is light to import."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
HEAVY = {"numpy", "matplotlib", "scipy", "ipywidgets"}
NOT_IN_THE_SITE = {"nbformat", "jupyterlab", "wasmtime"}


def loaded_by(code):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    return set(done.stdout.splitlines()[-1].split())


def test_requirements_are_the_dependencies_with_pytest_and_nbval():
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    listed = {Requirement(line) for line in lines if line and not line.startswith("#")}
    testing = map(Requirement, PROJECT["optional-dependencies"]["test"])
    runners = {needed for needed in testing if needed.name in ("pytest", "nbval")}
    assert len(runners) == 2
    assert listed == {*map(Requirement, PROJECT["dependencies"]), *runners}


def test_the_four_functions_load_nothing_else():
    added = loaded_by("from banana import odds") - loaded_by("")
    outside = {name for name in added if name.partition(".")[0] not in sys.stdlib_module_names}
    assert outside == {"banana", "banana.last_banana"}


@pytest.mark.parametrize(
    "code",
    [
        "from banana import Game, die; Game(die(6), wins={'A': {1}}, otherwise='B')._repr_html_()",
        "from banana import check; check('banana-chance', '4/9')",
        "from banana.exercises import catalogue; catalogue.course()",
        "from banana import Bet, Match, evidence, explore, read_tally, student",
    ],
)
def test_a_learners_first_steps_load_nothing_heavy(code):
    assert loaded_by(code) & (HEAVY | NOT_IN_THE_SITE) == set()
