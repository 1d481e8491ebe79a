"""Build the site in a scratch folder, then move it into place."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from jupyter_core.paths import jupyter_path

from banana.course import LESSONS, course_files
from banana.hosting.site import licences, python
from banana.page import EXTENSION, SETTINGS

_EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager")
_LISTING = ".last-banana-site"  # what a build wrote, and so what the next may replace
# JupyterLite reads its settings from every index.html up to the root, so this keeps that tag.
_FRONT_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>The Last Banana</title>
<script>
// A homework's link is passed on.
location.replace(/homework/.test(location.search) ? "lab/index.html" + location.search : "{page}");
</script>
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
<a href="{page}">Open The Last Banana</a>
<a href="licences.txt">Licences</a>
</html>
"""


def page_of(file_name: str) -> str:
    """What follows the site's address to open this notebook."""
    return f"lab/index.html?path={quote(file_name)}"


def _contents(assignments: Sequence[Path]) -> dict[str, Path]:
    files = course_files()
    for file in assignments:
        if file.name.casefold() in map(str.casefold, files):
            raise ValueError(f"The site already has a file called {file.name}. Rename this one.")
        files[file.name] = file
    return files


def _extension(name: str) -> str:
    for folder in [f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")]:
        if Path(folder, name).is_dir():
            return str(Path(folder, name))
    raise ValueError(f"The JupyterLab extension {name} is missing. Install the course again.")


def _run_jupyterlite(source: Path, site: Path, kernel: dict[str, Any]) -> None:
    overrides = json.loads((SETTINGS / "overrides.json").read_bytes())
    page = {
        "appName": "The Last Banana",
        "litePluginSettings": {f"{_EXTENSIONS[0]}:kernel": kernel},
        "settingsOverrides": overrides,
    }
    build = {
        "apps": ["lab"],
        "output_dir": str(site),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,  # or every extension installed here would be copied in
        "federated_extensions": [*map(_extension, _EXTENSIONS), str(EXTENSION)],
    }
    for name, content in {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
    }.items():
        (source / name).write_text(json.dumps(content), encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=source, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode("utf-8", "replace")[-1500:]
        raise OSError(f"JupyterLite could not build the site. Its last words were:\n{said}")


def _earlier_build(out: Path) -> set[str]:
    if out.exists() and not out.is_dir():
        raise ValueError(f"{out} is a file. Name a folder for the site.")
    if (out / _LISTING).is_file():
        return set((out / _LISTING).read_text(encoding="utf-8").splitlines())
    if any(not file.name.startswith(".") and file.name != "CNAME" for file in out.glob("*")):
        raise ValueError(f"{out} already holds other files. Name a new or empty folder.")
    return set()


def _files_in(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def _publish(site: Path, out: Path, earlier: set[str]) -> None:
    """Replace an earlier build's files, and leave every other file alone."""
    new, there = _files_in(site), _files_in(out)
    if theirs := sorted((new & there) - earlier - {".nojekyll"}):
        raise ValueError(f"The site would overwrite {out / theirs[0]}. Move that file first.")
    out.mkdir(parents=True, exist_ok=True)
    listing = out / _LISTING
    listing.write_text("\n".join(sorted(new | earlier)), encoding="utf-8")  # in case we are stopped
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    for name in (earlier & there) - new:
        (out / name).unlink()
    listing.write_text("\n".join(sorted(new)), encoding="utf-8")


def build(
    out: Path, assignments: Sequence[Path] = (), pyodide: str | None = None
) -> tuple[int, python.Python]:
    """Returns the site's size in bytes, and what its Python holds."""
    earlier, contents = _earlier_build(out), _contents(assignments)
    with TemporaryDirectory() as scratch:
        source, site, extra = (Path(scratch, name) for name in ("source", "site", "extra"))
        kernel = python.assemble(extra, pyodide)
        for name, file in contents.items():
            (source / "files" / name).parent.mkdir(parents=True, exist_ok=True)
            content = file.read_bytes()
            if file.suffix == ".svg":  # JupyterLite can show only a drawing that is all ASCII
                content = content.decode().encode("ascii", "xmlcharrefreplace")
            (source / "files" / name).write_bytes(content)
        _run_jupyterlite(source, site, kernel.settings)
        shutil.copytree(extra, site, dirs_exist_ok=True)
        front = _FRONT_PAGE.format(page=page_of(LESSONS[0].file_name))
        (site / "index.html").write_text(front, encoding="utf-8")
        (site / "licences.txt").write_text(licences.notices(site), encoding="utf-8")
        (site / ".nojekyll").touch()
        _publish(site, out, earlier)
        return sum((site / name).stat().st_size for name in _files_in(site)), kernel
