"""In the browser, fetch a package at the moment when something first imports it.

Pyodide's own loader must be awaited, so it sees only the imports that are written in a cell. Ours
are inside functions and callbacks. The kernel runs in a worker, where a request may simply wait.
"""

import json
import sys
from collections.abc import Callable
from hashlib import sha256
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from traceback import walk_stack
from typing import Any
from urllib.parse import urljoin
from zipfile import ZipFile

# A filter may swallow a request without refusing it, so a quick question goes first.
_SECONDS = {"HEAD": 10, "GET": 600}
_NAMES = {"numpy": "NumPy", "scipy": "SciPy"}


class Fetcher:
    """The last finder on `sys.meta_path`. `packages` holds entries of a Pyodide lock file."""

    def __init__(
        self, packages: dict[str, Any], target: Path, fetch: Callable[[str], bytes | None]
    ) -> None:
        self._packages, self._target, self._fetch = packages, target, fetch
        self._owners = {top: name for name, entry in packages.items() for top in entry["imports"]}
        self._loaded: dict[str, bool] = {}

    def find_spec(self, module: str, path: object = None, _: object = None) -> ModuleSpec | None:
        if (name := self._owners.get(module)) is None or self._is_a_librarys_wish():
            return None
        if not self._load(name):
            raise ModuleNotFoundError(
                f"{_NAMES.get(name, name)} could not be loaded. It is fetched when first needed, "
                "and this network may block it. To try again, reload the page.",
                name=module,
            )
        invalidate_caches()
        return PathFinder.find_spec(module, [str(self._target)])

    def _is_a_librarys_wish(self) -> bool:
        """What a library needs came with it. The rest, like openpyxl's NumPy, is optional."""
        frames = (frame for frame, _ in walk_stack(sys._getframe(2)))
        importer = next(f for f in frames if "importlib" not in f.f_code.co_filename)
        file = Path(importer.f_code.co_filename)
        return file.is_relative_to(self._target) and not file.is_relative_to(
            self._target / "banana"
        )

    def _load(self, name: str) -> bool:
        if name not in self._packages:  # the kernel started with it
            return True
        if name not in self._loaded:  # a failure is kept too, or each slider move would wait
            entry = self._packages[name]
            needs = (need.lower().replace("_", "-") for need in entry["depends"])
            self._loaded[name] = all(map(self._load, needs)) and self._unpack(entry)
        return self._loaded[name]

    def _unpack(self, entry: dict[str, Any]) -> bool:
        wheel = self._fetch(entry["file_name"])
        if wheel is None or sha256(wheel).hexdigest() != entry["sha256"]:
            return False
        ZipFile(BytesIO(wheel)).extractall(self._target)
        return True


def _request(file_name: str) -> bytes | None:
    import pyodide_js
    from js import XMLHttpRequest
    from pyodide.ffi import JsException

    for method, seconds in _SECONDS.items():
        request = XMLHttpRequest.new()
        try:
            request.open(method, urljoin(pyodide_js.lockfileBaseUrl, file_name), False)
            request.responseType, request.timeout = "arraybuffer", seconds * 1000
            request.send()
        except JsException:
            return None
    return bytes(request.response.to_bytes()) if request.status == 200 else None


def install() -> None:
    here = Path(__file__)
    packages = json.loads(here.with_suffix(".json").read_bytes())
    sys.meta_path.append(Fetcher(packages, here.parents[3], _request))
