"""Put together the site's own Python: Pyodide, IPython, ipywidgets and this package."""

import json
import shutil
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.utils import canonicalize_name

from banana.course import docs_folder
from banana.hosting.site import bytecode, downloads, licences

FOLDER = f"static/{downloads.RELEASE}"
LARGE = ("numpy", "matplotlib", "scipy")
_FROM_LOCK = ("micropip", "ipython", "jedi")
# These are taken at the versions installed here, so that the site behaves as this copy does.
_AT_START = ("comm", "ipywidgets", "markdown-it-py", "mdurl")
_ON_DEMAND = {
    "openpyxl": ["et-xmlfile"],
    "et-xmlfile": [],
    "chardet": [],
    "latex2mathml": [],
    "segno": [],
}
_PACKAGE = Path(__file__).parents[2]

Entries = dict[str, dict[str, Any]]


class Python(NamedTuple):
    settings: dict[str, Any]  # for JupyterLite's kernel
    sources: dict[str, str]  # each large package's file in the site, or its address
    compiled: bool


def _with_needs(names: Iterable[str], packages: Entries) -> Entries:
    found: Entries = {}
    for name in map(canonicalize_name, names):
        if name in packages:
            found |= _with_needs(packages[name]["depends"], packages) | {name: packages[name]}
    return found


def _add(folder: Path, file_name: str, content: bytes) -> dict[str, Any]:
    """Store a wheel, and return its entry for the lock file."""
    (folder / file_name).write_bytes(content)
    name, number = file_name.split("-")[:2]
    entry = {"name": canonicalize_name(name), "version": number, "file_name": file_name}
    fixed = {"install_dir": "site", "package_type": "package", "unvendored_tests": False}
    return entry | fixed | {"sha256": sha256(content).hexdigest(), "imports": [name], "depends": []}


def _at(address: str, packages: Entries) -> Entries:
    """The large packages and what they need, for the browser to fetch from this address."""
    return {
        name: entry | {"file_name": f"{address.rstrip('/')}/{entry['file_name']}"}
        for name, entry in _with_needs(LARGE, packages).items()
    }


def _copied(source: str, packages: Entries, folder: Path) -> Entries:
    """Copy into the site those of them that the source folder has."""
    entries = {}
    for name, entry in _with_needs(LARGE, packages).items():
        if (file := Path(source, entry["file_name"])).is_file():
            if sha256(file.read_bytes()).hexdigest() != entry["sha256"]:
                raise ValueError(f"{file} does not match {downloads.LOCK}. Download it again.")
            shutil.copyfile(file, folder / file.name)
            entries[name] = entry | {"file_name": file.name}
    return entries


def _zip_into(file: Path | IO[bytes], files: dict[str, bytes]) -> None:
    with ZipFile(file, "a") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)


def _wheel(name: str, files: dict[str, bytes]) -> tuple[str, bytes]:
    """A wheel that is named by its content, so that no browser keeps an old one."""
    number = version("last-banana")
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {number}\n",
        "LICENSE": licences.ours(),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "".join(f"{file},,\n" for file in files),
    }
    info = {f"{name}-{number}.dist-info/{file}": text.encode() for file, text in about.items()}
    _zip_into(wheel := BytesIO(), files | info)
    build = sha256(wheel.getvalue()).hexdigest()[:10]
    return f"{name}-{number}-0{build}-py3-none-any.whl", wheel.getvalue()


def _our_files() -> dict[str, bytes]:
    docs = docs_folder()
    pages = [docs / "answers.md", docs / "exercises.md", *sorted(docs.glob("teachers/**/*.md"))]
    guide = {f"banana/docs/{md.relative_to(docs).as_posix()}": md.read_bytes() for md in pages}
    return guide | {
        f"banana/{name.as_posix()}": (_PACKAGE / name).read_bytes()
        for name in sorted(file.relative_to(_PACKAGE) for file in _PACKAGE.rglob("*"))
        if (_PACKAGE / name).is_file()
        and not any(part in ("notebooks", "__pycache__") or part[0] == "." for part in name.parts)
    }


def _write_lock(folder: Path, info: dict[str, str], entries: Entries) -> str:
    """Returns its name, with a query that changes when it does."""
    content = json.dumps({"info": info, "packages": entries}).encode()
    (folder / downloads.LOCK).write_bytes(content)
    return f"{downloads.LOCK}?{sha256(content).hexdigest()[:10]}"


def assemble(site: Path, named: str | None) -> Python:
    """Write it into the site. `named` is the builder's own copy of Pyodide."""
    theirs = None if named is None else downloads.read_lock(named)["packages"]
    folder, runtime = site / FOLDER, downloads.runtime(named)
    folder.mkdir(parents=True, exist_ok=True)
    for name in downloads.RUNTIME:
        shutil.copyfile(runtime / name, folder / name)
    lock = downloads.read_lock(str(runtime))
    large = _at(downloads.USUAL_ADDRESS, lock["packages"])
    if named and theirs:
        large |= (
            _at(named, theirs) if downloads.is_address(named) else _copied(named, theirs, folder)
        )

    base = _with_needs(_FROM_LOCK, lock["packages"])
    versions = {name: entry["version"] for name, entry in base.items()}
    versions |= {name: version(name) for name in (*_AT_START, *_ON_DEMAND)}
    entries = {
        name: _add(folder, wheel.name, wheel.read_bytes())
        for name, wheel in sorted(downloads.pure_wheels(versions, [runtime]).items())
    }
    later = {name: entries.pop(name) | {"depends": needs} for name, needs in _ON_DEMAND.items()}
    later |= {name: entry for name, entry in large.items() if name not in entries}
    ours = _our_files() | {"banana/hosting/site/on_demand.json": json.dumps(later).encode()}
    entries["last-banana"] = _add(folder, *_wheel("last_banana", ours))

    _write_lock(folder, lock["info"], entries)
    standard, others = bytecode.compiled(folder, entries)
    if others:
        _zip_into(folder / "python_stdlib.zip", standard)
        entries["last-banana-bytecode"] = _add(folder, *_wheel("last_banana_bytecode", others))
    packages = f"/lib/python{lock['info']['python'].rpartition('.')[0]}/site-packages"
    options = {
        "lockFileURL": f"{FOLDER}/{_write_lock(folder, lock['info'], entries)}",
        "packages": list(entries),
        "env": {
            "HOME": "/home/pyodide",
            "PYTHONSTARTUP": f"{packages}/banana/hosting/site/startup.py",
        },
    }
    settings = {
        "pyodideUrl": f"./{FOLDER}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": options,
    }
    sources = {name: large[name]["file_name"] for name in LARGE if name in large}
    return Python(settings, sources, compiled=bool(others))
