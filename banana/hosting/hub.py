"""Settings for a school's JupyterHub, so that students save where their teacher can read."""

import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

from banana.course import LESSONS
from banana.hosting.lab import copy_course

_OWNER_AND_GROUP = 0o2750  # and whatever is saved in the folder joins that group


def configure(c: Any, folder: str | Path, *, teachers: Collection[str], group: str) -> None:
    """Call this in jupyterhub_config.py. `teachers` are accounts, all in the system's `group`."""

    def prepare(spawner: Any) -> None:
        name = spawner.user.name
        is_teacher = name in teachers
        own = Path(folder, "teachers" if is_teacher else "students", name)
        if not own.exists():
            _make(own, name, group)
        first = "teachers/homework.ipynb" if is_teacher else LESSONS[0].file_name
        spawner.notebook_dir, spawner.default_url = str(own), f"/lab/tree/{first}"

    c.Spawner.pre_spawn_hook = prepare
    c.Spawner.args.append("--LabApp.expose_app_in_browser=True")


def _make(own: Path, account: str, group: str) -> None:
    """The hub runs as root, so it writes only in a new folder, which it hands over last."""
    for above in (own.parent.parent, own.parent):
        if not above.exists():
            above.mkdir(parents=True)
            above.chmod(0o755)
    with tempfile.TemporaryDirectory(dir=own.parent.parent) as scratch:
        draft = Path(scratch, "course")
        copy_course(draft)
        for path in [*draft.rglob("*"), draft]:
            shutil.chown(path, account, group)
            path.chmod(_OWNER_AND_GROUP if path.is_dir() else 0o640)
        draft.rename(own)
