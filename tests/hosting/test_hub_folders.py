"""Who can read the folders that the hub hands out. Numbers stand for accounts, so none is made."""

import os
import shutil
import subprocess
import tempfile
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
