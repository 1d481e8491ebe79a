"""Settings for a school's JupyterHub, so that students save where their teacher can read."""

import shutil
import tempfile
from collections.abc import Awaitable, Collection
from importlib.util import find_spec
from inspect import isawaitable
from pathlib import Path
from typing import Any

from banana.course import LESSONS
from banana.hosting.lab import copy_course
from banana.hosting.server import COURSE_FOLDER

_OWNER_AND_GROUP = 0o2750  # and whatever is saved in the folder joins that group


def configure(c: Any, folder: str | Path, *, teachers: Collection[str], group: str) -> None:
    """Call this in jupyterhub_config.py. `teachers` are accounts, all in the system's `group`."""
    names = [teachers] if isinstance(teachers, str) else teachers
    staff = {*names, *map(str.lower, names)}  # a hub lowercases names, unless it is told not to
    schools_hook = c.Spawner.get("pre_spawn_hook")

    def prepare(spawner: Any) -> None:
        name = spawner.user.name
        is_teacher = name in staff
        account = _littlest_account(name, group, is_teacher) if find_spec("tljh") else name
        own = Path(folder, "teachers" if is_teacher else "students", name)
        if not own.exists():
            _make(own, account, group)
        first = "teachers/homework.ipynb" if is_teacher else LESSONS[0].file_name
        spawner.notebook_dir, spawner.default_url = str(own), f"/lab/tree/{first}"
        spawner.environment = {**getattr(spawner, "environment", {}), COURSE_FOLDER: str(own)}

    async def prepare_after(begun: Awaitable[object], spawner: Any) -> None:
        await begun
        prepare(spawner)

    def hook(spawner: Any) -> Awaitable[None] | None:
        """The school's own goes first, as it may be what makes the account."""
        if callable(schools_hook) and isawaitable(begun := schools_hook(spawner)):
            return prepare_after(begun, spawner)
        prepare(spawner)
        return None

    c.Spawner.pre_spawn_hook = hook


def _littlest_account(name: str, group: str, is_teacher: bool) -> str:
    """The Littlest JupyterHub would make `jupyter-NAME` only after our hook, so ask for it now."""
    from tljh import normalize, user

    account: str = normalize.generate_system_username(f"jupyter-{name}")
    user.ensure_user(account)
    user.ensure_group(group)
    if is_teacher:
        user.ensure_user_group(account, group)
    return account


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
