"""What the installed package adds to a plain `jupyter lab`, beside a school's own settings."""

import json
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from jupyter_driver import running_lab

from banana.course import course_files
from banana.hosting.server import COURSE_FOLDER
from banana.page import EXTENSION

SCHOOL = '{"headers": {"X-School": "ours"}}'
NOTICES = "@jupyterlab/apputils-extension:notification"


def get(lab, path):
    return build_opener(ProxyHandler({})).open(f"{lab.url}{path}?token={lab.token}")


@pytest.mark.kernel
def test_it_adds_to_a_schools_settings_and_serves_the_package_as_it_is_now(tmp_path):
    installed = Path(sys.prefix, "share", "jupyter", "lab", "settings")
    settings = shutil.copytree(installed, tmp_path / "settings")
    (settings / "overrides.json").write_text(json.dumps({NOTICES: {"fetchNews": "true"}}))
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.tornado_settings={SCHOOL}"]
    command.append(f"--LabApp.app_settings_dir={settings}")
    (home := tmp_path / "home").mkdir()
    on_a_hub = {COURSE_FOLDER: str(home)}
    with running_lab(
        home, command=command, environment=on_a_hub, settings={}, launch=nullcontext
    ) as lab:
        with get(lab, f"lab/api/settings/{NOTICES}") as reply:
            assert reply.headers["X-School"] == "ours"
            notices = json.load(reply)["schema"]["properties"]
        assert notices["fetchNews"]["default"] == "true"
        assert notices["checkForUpdates"]["default"] is False
        with get(lab, "lab/extensions/last-banana/entry.js") as reply:
            assert reply.read() == (EXTENSION / "entry.js").read_bytes()
        lesson = "01-the-last-banana.ipynb"
        with get(lab, f"last-banana/{lesson}") as reply:
            assert reply.read() == course_files()[lesson].read_bytes()
        assert (home / lesson).is_file()
