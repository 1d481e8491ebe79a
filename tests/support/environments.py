"""New virtual environments, and copies of the project to install in them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*command, cwd=None, env=None):
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{words}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def copy_of_project(folder):
    """What a clone would hold, with the changes that are not committed yet."""
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def new_environment(folder, *requirements, python=sys.executable):
    """Make it with uv, which takes seconds where pip takes minutes. Returns its bin folder."""
    uv = (sys.executable, "-m", "uv", "--quiet", "--no-python-downloads")
    run(*uv, "venv", "--no-project", "--python", python, folder)
    run(*uv, "pip", "install", "--python", folder, *requirements)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def commit_all(folder):
    """Make the folder a git repository, and return its address."""
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", *author, "commit", "-qm", "Add everything", "--no-gpg-sign", cwd=folder)
    return folder.as_uri()
