"""Who can read the folders that the hub hands out. Numbers stand for accounts, so none is made."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import SimpleNamespace

import pytest
from traitlets.config import Config

from banana.hosting.hub import configure

IDS = {"ana": 61001, "ben": 61002, "khan": 61003, "teachers": 61100}


def can(account, command):
    groups = [IDS["teachers"]] * (account == "khan")
    who = {"user": IDS[account], "group": IDS[account], "extra_groups": groups, "umask": 0o027}
    return not subprocess.run(["sh", "-c", command], capture_output=True, cwd="/", **who).returncode


@pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="only root can hand a folder over")
def test_a_students_folder_is_theirs_to_write_and_the_teachers_to_read(monkeypatch):
    monkeypatch.setattr(shutil, "chown", lambda path, *names: os.chown(path, *map(IDS.get, names)))
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        c = Config()
        configure(c, f"{scratch}/banana", teachers={"khan"}, group="teachers")
        ana, khan = (SimpleNamespace(user=SimpleNamespace(name=name)) for name in ("ana", "khan"))
        for spawner in (ana, khan):
            c.Spawner.pre_spawn_hook(spawner)
        files = [f"{ana.notebook_dir}/{name}" for name in ("00-start-here.ipynb", "new.ipynb")]
        for file in files:
            assert can("ana", f"echo mine > {file}") and can("khan", f"cat {file}")
            assert not can("ben", f"cat {file}") and not can("khan", f"echo no > {file}")
        assert not can("ana", f"ls {khan.notebook_dir}")
        c.Spawner.pre_spawn_hook(ana)
        assert Path(files[0]).read_text() == "mine\n"


@pytest.fixture
def owners(monkeypatch):
    """The accounts that folders were handed to."""
    handed = set()
    monkeypatch.setattr(shutil, "chown", lambda _, account, __: handed.add(account))
    return handed


def spawner_of(name):
    return SimpleNamespace(user=SimpleNamespace(name=name), environment={"SCHOOL": "ours"})


@pytest.mark.parametrize("teachers", [{"Khan"}, "Khan"])
def test_a_teacher_is_known_by_the_lowercased_name_that_the_hub_uses(owners, tmp_path, teachers):
    configure(c := Config(), tmp_path, teachers=teachers, group="teachers")
    for name, kind in {"khan": "teachers", "han": "students"}.items():
        c.Spawner.pre_spawn_hook(spawner := spawner_of(name))
        assert spawner.notebook_dir == str(tmp_path / kind / name)
        assert spawner.environment["SCHOOL"] == "ours"


def test_a_schools_own_hook_still_runs_and_goes_first(owners, tmp_path):
    seen = []

    async def schools(spawner):
        seen.append((spawner.user.name, set(owners)))

    c = Config({"Spawner": {"pre_spawn_hook": schools}})
    configure(c, tmp_path, teachers={"khan"}, group="teachers")
    with ThreadPoolExecutor() as thread:  # a browser test may have left a loop running in this one
        thread.submit(asyncio.run, c.Spawner.pre_spawn_hook(spawner_of("ana"))).result()
    assert seen == [("ana", set())] and owners == {"ana"}


def test_on_the_littlest_hub_the_account_is_made_before_it_is_given_a_folder(monkeypatch, tmp_path):
    accounts, groups = set(), {}
    tljh = SimpleNamespace(
        __spec__=ModuleSpec("tljh", None),
        normalize=SimpleNamespace(generate_system_username=lambda name: name[:26]),
        user=SimpleNamespace(
            ensure_user=accounts.add,
            ensure_group=lambda group: groups.setdefault(group, set()),
            ensure_user_group=lambda account, group: groups[group].add(account),
        ),
    )

    def chown(_, account, group):
        assert account in accounts and group in groups

    monkeypatch.setitem(sys.modules, "tljh", tljh)
    monkeypatch.setattr(shutil, "chown", chown)
    configure(c := Config(), tmp_path, teachers={"Khan"}, group="teachers")
    for name in ("ana", "khan"):
        c.Spawner.pre_spawn_hook(spawner_of(name))
    assert accounts == {"jupyter-ana", "jupyter-khan"} and groups == {"teachers": {"jupyter-khan"}}
    assert (tmp_path / "students" / "ana" / "00-start-here.ipynb").is_file()
