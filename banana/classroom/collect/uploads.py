"""The files in a folder or zip of hand-ins, read one at a time and never unpacked to disk."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

MOST_BYTES = 50 * 1024**2
MOST_FILES = 2_000
MOST_UNPACKED = 2 * 1024**3
_DEEPEST_ZIP = 3

_LITTER = {
    "__macosx",
    "__pycache__",
    ".ds_store",
    ".git",
    ".ipynb_checkpoints",
    ".last-banana-copied",
    ".virtual_documents",
    "desktop.ini",
    "icon\r",
    "thumbs.db",
}
_UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error)


class Upload(NamedTuple):
    """One file. Its path is only a label, and is never used to open or write anything."""

    path: str
    time: float
    data: bytes = b""
    problem: str = ""


class _Entry(NamedTuple):
    path: str
    time: float
    size: int
    open: Callable[[], IO[bytes]]
    is_link: bool = False


def uploads(
    source: Path, skip: Collection[Path] = (), most_in_folder: int = MOST_FILES
) -> Iterator[Upload]:
    """Every file in `source` but litter and those in `skip`. Zips inside it are opened too."""
    if not source.exists():
        raise ValueError(f"There is no folder or zip called {source}. Check the spelling.")
    if source.is_dir():
        yield from _Intake(most_in_folder).read(
            _in_folder(source, skip, most_in_folder), source.name
        )
    elif zipfile.is_zipfile(source):
        try:
            archive = zipfile.ZipFile(source)
        except _UNREADABLE:
            raise ValueError(f"{source.name} is damaged. Download it again.") from None
        with archive:
            whole = [_on_disk(source, source.name)]
            entries = whole if _is_a_document(archive) else _in_zip(archive)
            yield from _Intake().read(entries, source.name)
    elif source.suffix.lower() == ".zip" and _start(source) in (b"PK", b""):
        raise ValueError(f"{source.name} is cut off or damaged. Download it again.")
    else:
        yield from _Intake().read([_on_disk(source, source.name)], source.name)


def given_file(path: Path) -> Upload:
    """One file that the teacher names, such as a class list."""
    if not path.is_file():
        raise ValueError(f"There is no file called {path}. Check its name and folder.")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{path.name} is over 50 MB, which is too big to read.")
    return Upload(path.name, 0, path.read_bytes())


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(2)


class _Intake:
    """Counts files and bytes across nested zips, so that nesting cannot dodge the limits."""

    def __init__(self, most: int = MOST_FILES) -> None:
        self.most = most
        self.files = 0
        self.bytes = 0

    def read(self, entries: list[_Entry], label: str) -> Iterator[Upload]:
        self.admit(entries, label)
        for entry in entries:
            yield from self.open(entry, 1)

    def admit(self, entries: list[_Entry], label: str) -> None:
        files = self.files + len(entries)
        size = self.bytes + sum(entry.size for entry in entries)
        if files > self.most:
            raise ValueError(f"{label} holds over {self.most:,} files. Mark it in parts.")
        if size > MOST_UNPACKED:
            raise ValueError(f"{label} holds over 2 GB when unpacked. Mark it in parts.")
        self.files, self.bytes = files, size

    def open(self, entry: _Entry, depth: int) -> Iterator[Upload]:
        upload = _load(entry)
        inside = _unzipped(upload) if depth < _DEEPEST_ZIP else []
        if not inside:
            yield upload
            return
        try:
            self.files -= 1  # a zip stands for the files in it
            self.admit(inside, "This zip")
        except ValueError:
            self.files += 1
            yield Upload(entry.path, entry.time, problem="This zip holds too much to open.")
            return
        for inner in inside:
            yield from self.open(inner._replace(path=f"{entry.path}/{inner.path}"), depth + 1)


def _load(entry: _Entry) -> Upload:
    failed = partial(Upload, entry.path, entry.time, b"")
    if entry.is_link:
        return failed("This is a link, which could lead to anyone's work. Give the file itself.")
    if entry.size > MOST_BYTES:
        return failed("The file is over 50 MB. Ask for it again with its outputs cleared.")
    try:
        with entry.open() as file:
            return Upload(entry.path, entry.time, file.read(entry.size))
    except _UNREADABLE:
        return failed("The file could not be opened: it is damaged, locked or has a password.")


def _is_a_document(archive: zipfile.ZipFile) -> bool:
    """Word, Excel and Pages files are zips too, but stay whole."""
    return bool({"[Content_Types].xml", "mimetype", "Index/Document.iwa"} & {*archive.namelist()})


def _unzipped(upload: Upload) -> list[_Entry]:
    """What a zipped hand-in holds."""
    if upload.data.startswith(b"PK"):
        with suppress(*_UNREADABLE):
            archive = zipfile.ZipFile(io.BytesIO(upload.data))
            if not _is_a_document(archive):
                return _in_zip(archive)
    return []


def _is_litter(name: str) -> bool:
    return name.lower() in _LITTER or name.startswith(("._", "~$", ".~lock."))


def _in_folder(folder: Path, skip: Collection[Path], most: int) -> list[_Entry]:
    skipped = {path.resolve() for path in skip}
    entries: list[_Entry] = []

    def locked(error: OSError) -> None:
        path = Path(error.filename)
        entries.append(_on_disk(path, path.relative_to(folder).as_posix()))

    for parent, folders, files in os.walk(folder, onerror=locked):
        here = Path(parent)
        for names in (folders, files):
            names[:] = sorted(
                name
                for name in names
                if not _is_litter(name) and Path(os.path.realpath(here / name)) not in skipped
            )
        linked = [name for name in folders if (here / name).is_symlink()]
        for name in files + linked:
            path = here / name
            entry = _on_disk(path, path.relative_to(folder).as_posix())
            entries.append(entry._replace(is_link=path.is_symlink()))
        if len(entries) > most:
            break
    return entries


def _on_disk(path: Path, label: str) -> _Entry:
    def open_file() -> IO[bytes]:
        if not path.is_file():  # reading a pipe would wait for ever
            raise OSError(label)
        return path.open("rb")

    label = label.encode("utf-8", "replace").decode("utf-8")
    try:
        status = path.stat()
    except OSError:
        return _Entry(label, 0, 0, open_file)
    return _Entry(label, status.st_mtime, min(status.st_size, MOST_BYTES + 1), open_file)


def _in_zip(archive: zipfile.ZipFile) -> list[_Entry]:
    def open_member(info: zipfile.ZipInfo) -> IO[bytes]:
        # zipfile inflates these two a piece at a time; the others can fill memory in one read.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise OSError(info.filename)
        return archive.open(info)

    entries = []
    for info in archive.infolist():
        path = _member_name(info)
        if not path.endswith("/") and not any(map(_is_litter, path.split("/"))):
            entries.append(_Entry(path, _time(info), info.file_size, partial(open_member, info)))
    return sorted(entries, key=lambda entry: entry.path)


def _member_name(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & 0x800:  # a Mac writes UTF-8 names without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")


def _time(info: zipfile.ZipInfo) -> float:
    try:
        return datetime(*info.date_time).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
