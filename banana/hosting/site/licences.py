"""The notices that must go with the programs in a site."""

import re
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

_NOTICE = re.compile(r"\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|NOTICE).*)", re.IGNORECASE)
_PYODIDE = f"""\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, with the notices of Emscripten and of the libraries that are built into it, is at
https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}
Nothing in it is changed here, but compiled modules may be added to python_stdlib.zip."""
_JUPYTER = """\
JupyterLite, JupyterLab and ipywidgets are copyright Project Jupyter Contributors, under the
BSD 3-Clause License. These files list the JavaScript packages in them, with each one's licence:"""


def ours() -> str:
    return _of_installed("last-banana")


def notices(site: Path) -> str:
    """One text for all that the site holds."""
    lists = sorted(file.relative_to(site) for file in site.rglob("third-party-licenses.json"))
    jupyter = [_JUPYTER, *(file.as_posix() for file in lists), _of_installed("jupyterlite-core")]
    parts = {
        "The Last Banana": ours(),
        f"Pyodide {PYODIDE_VERSION}": _PYODIDE,
        "Python": _of_python(),
        "Jupyter": "\n\n".join(jupyter),
    }
    for wheel in sorted(site.rglob("*.whl")):
        if not wheel.name.startswith("last_banana"):
            parts[wheel.name] = _of_wheel(wheel)
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in parts.items())


def _of_installed(name: str) -> str:
    files = distribution(name).files or ()
    return "\n".join(file.read_text("utf-8") for file in files if _NOTICE.search(str(file)))


def _of_python() -> str:
    said = "Python is under the PSF License: https://docs.python.org/3/license.html\n\n"
    files = (
        Path(place, "LICENSE.txt") for place in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    return said + next((file.read_text("utf-8") for file in files if file.is_file()), "")


def _of_wheel(wheel: Path) -> str:
    """Its licence files, or else the lines of its metadata that name its licence and authors."""
    with ZipFile(wheel) as archive:
        texts = {
            name: archive.read(name).decode("utf-8", "replace")
            for name in archive.namelist()
            if ".dist-info/" in name
        }
    about = "".join(text for name, text in texts.items() if name.endswith("/METADATA"))
    named = re.findall(r"^(?:Author|Licen[cs]e|Classifier: License).*", about, re.MULTILINE)
    return "\n".join([text for name, text in texts.items() if _NOTICE.search(name)] or named)
