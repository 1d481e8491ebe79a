"""Fetch Pyodide and pure-Python wheels, once, into the user's cache."""

import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import urlopen

from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_CDN_URL,
    PYODIDE_PYTHON_VERSION,
    PYODIDE_VERSION,
)
from packaging.utils import canonicalize_name
from platformdirs import user_cache_path

USUAL_ADDRESS: str = PYODIDE_CDN_URL
RELEASE = f"pyodide-{PYODIDE_VERSION}"
LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
CACHE = user_cache_path("last-banana", appauthor=False)


def is_address(place: str) -> bool:
    return place.lower().startswith(("http://", "https://"))


def read(place: str, name: str) -> bytes:
    """One file of a Pyodide distribution, which is a folder or a web address."""
    if not is_address(place):
        return Path(place, name).read_bytes()
    try:
        with urlopen(f"{place.rstrip('/')}/{name}", timeout=60) as reply:
            return bytes(reply.read())
    except (OSError, HTTPException) as error:
        raise OSError(f"{name} could not be fetched from {place} ({error}).") from None


def read_lock(place: str) -> dict[str, Any]:
    wanted = f"Name the folder or address of an unpacked Pyodide {PYODIDE_VERSION}."
    try:
        lock: dict[str, Any] = json.loads(read(place, LOCK))
        python = str(lock["info"]["python"])
        lock["packages"]["ipython"]
    except (FileNotFoundError, NotADirectoryError, ValueError, LookupError, TypeError):
        raise ValueError(f"{place} has no usable {LOCK}. {wanted}") from None
    if not python.startswith(f"{PYODIDE_PYTHON_VERSION}."):
        raise ValueError(f"{place} holds a Pyodide for Python {python}. {wanted}")
    return lock


def _from_npm() -> dict[str, bytes] | None:
    if not (npm := shutil.which("npm")):
        return None
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", "--silent", "--ignore-scripts", f"pyodide@{PYODIDE_VERSION}"]
        if subprocess.run(command, cwd=scratch, capture_output=True).returncode:
            return None
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in RUNTIME}
            return {name: member.read() for name, member in members.items() if member}


def _keep(file: Path, content: bytes) -> None:
    """Write it whole or not at all, so that a broken build cannot spoil the next."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=file.parent) as scratch:
        Path(scratch, file.name).write_bytes(content)
        Path(scratch, file.name).replace(file)


def runtime(named: str | None) -> Path:
    """A folder that holds Python for the browser."""
    cached = CACHE / RELEASE
    for folder in [Path(named), cached] if named and not is_address(named) else [cached]:
        if all((folder / name).is_file() for name in RUNTIME):
            return folder
    place = named if named and is_address(named) else USUAL_ADDRESS
    try:
        files = _from_npm() or {name: read(place, name) for name in RUNTIME}
    except OSError as error:
        raise OSError(
            f"{error} Check the network, or download Pyodide {PYODIDE_VERSION} elsewhere, "
            "unpack it, and name its folder with --pyodide."
        ) from None
    if not files["pyodide.asm.wasm"].startswith(b"\0asm"):
        raise ValueError(f"{place} sent something other than Pyodide. A web filter may block it.")
    for name, content in files.items():
        _keep(cached / name, content)
    return cached


def pure_wheels(versions: dict[str, str], near: Sequence[Path] = ()) -> dict[str, Path]:
    """The wheel of each package, from the folders `near`, the cache, or pip's index."""
    cached = CACHE / "wheels"

    def at_hand() -> dict[str, Path]:
        found = {}
        for file in (file for folder in (cached, *near) for file in folder.glob("*-none-any.whl")):
            name, version = file.name.split("-")[:2]
            if versions.get(canonicalize_name(name)) == version:
                found[str(canonicalize_name(name))] = file
        return found

    found = at_hand()
    if missing := [f"{name}=={versions[name]}" for name in versions if name not in found]:
        with TemporaryDirectory() as scratch:
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "-d", scratch]
            pure = ["--only-binary=:all:", "--platform=any", "--implementation=py"]
            command = [*pip, *pure, f"--python-version={PYODIDE_PYTHON_VERSION}", *missing]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if done.returncode:
                last = done.stderr.strip().rpartition("\n")[2]
                raise OSError(f"pip could not download the site's packages. It said: {last}")
            for file in Path(scratch).iterdir():
                _keep(cached / file.name, file.read_bytes())
    return at_hand()
