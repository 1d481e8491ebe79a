"""Compile ahead what a kernel imports. Otherwise each lesson starts by compiling all of it.

Only the site's own version of Python can do that, so this runs Pyodide in Node.js, if it is there.
"""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

_JAVASCRIPT = """
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [program, out, ...packages] = process.argv.slice(1);
const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ packages });
pyodide.runPython(program);
writeFileSync(out, pyodide.FS.readFile("/tmp/bytecode.zip"));
"""
_PYTHON = """
import contextlib, importlib, marshal, pkgutil, sys, zipfile
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash

import banana, ipywidgets, IPython, markdown_it, micropip

IPython.core.interactiveshell.InteractiveShell.instance().run_cell("1")
for module in pkgutil.walk_packages(banana.__path__, "banana."):
    if module.name.split(".")[1] not in ("cli", "hosting"):
        with contextlib.suppress(ImportError):
            importlib.import_module(module.name)

specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
loaders = {spec.origin: spec.loader for spec in specs if str(spec and spec.origin)[-3:] == ".py"}
with zipfile.ZipFile("/tmp/bytecode.zip", "w") as archive:
    for file in sorted(loaders):
        source = loaders[file].get_data(file)
        never_stale = MAGIC_NUMBER + bytes([1, 0, 0, 0]) + source_hash(source)
        code = marshal.dumps(compile(source, file, "exec", dont_inherit=True))
        place = file + "c" if ".zip/" in file else cache_from_source(file)
        archive.writestr(place, never_stale + code)
"""


def compiled(folder: Path, packages: Iterable[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Files to add to the standard library's zip, and to site-packages. None without Node.js."""
    if not (node := shutil.which("node")):
        return {}, {}
    with TemporaryDirectory() as scratch:
        out, program = Path(scratch, "bytecode.zip"), ["--input-type=module", "-e", _JAVASCRIPT]
        command = [node, *program, _PYTHON, str(out), *packages]
        if subprocess.run(command, cwd=folder, capture_output=True).returncode:
            return {}, {}  # too old for this Pyodide; the site works all the same
        with ZipFile(out) as archive:

            def under(root: str) -> dict[str, bytes]:
                names = (name for name in archive.namelist() if root in name)
                return {name.partition(root)[2]: archive.read(name) for name in names}

            return under(".zip/"), under("/site-packages/")
