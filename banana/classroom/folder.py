"""The folder of results: what its files are called, and writing them without harm."""

import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePath, PurePosixPath

from banana.classroom.collect.gradebook import Roster
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark import xlsx
from banana.classroom.mark.records import StudentRow
from banana.classroom.pages.html import SIGNATURE

BOOK, MEMORY = "class-book.sqlite", "class.json"
MARKS, WORKBOOK = "marks.csv", "marks.xlsx"
BACKUPS = {MARKS: "marks-previous.csv", WORKBOOK: "marks-previous.xlsx"}
REPORT, FEEDBACK = "report.html", "feedback.html"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def safe_name(text: str) -> str:
    """Letters, digits and hyphens only, so that it is a plain file name on every system."""
    text = unicodedata.normalize("NFC", text)
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    name = "-".join(kept.split())[:50].strip("-") or "unnamed"
    return f"{name}-" if _RESERVED.fullmatch(name) else name


def page_names(rows: Sequence[StudentRow]) -> dict[StudentRow, str]:
    names: dict[StudentRow, str] = {}
    taken: set[str] = set()
    for row in rows:
        name = stem = safe_name(row.label)
        copies = 1
        while name.casefold() in taken:
            copies += 1
            name = f"{stem}-{copies}"
        taken.add(name.casefold())
        names[row] = f"feedback/{name}.html"
    return names


def page_of(files: Mapping[str, Upload], row: StudentRow) -> str:
    """The feedback that a student had, if marks.csv is all else that is left of their work."""
    page = files.get(f"feedback/{safe_name(row.student)}.html")
    return page.data.decode("utf-8", "replace") if page else ""


def sheets_in(files: Mapping[str, Upload]) -> list[Upload]:
    """Not a workbook that is still just as we wrote it."""
    sheets = [file for name, file in files.items() if name.endswith((".csv", ".xlsx"))]
    return [file for file in sheets if not file.data.endswith(xlsx.SIGNATURE)] or sheets


def results_in(place: Path) -> dict[str, Upload]:
    """What marking left in a folder, but for the book. Pages are needed only without one."""
    paths = [place / name for name in (MARKS, WORKBOOK, MEMORY)]
    if not ((place / BOOK).exists() and (place / BOOK).stat().st_size):
        paths += filter(is_ours, place.glob("feedback/*.html"))
    return {
        path.relative_to(place).as_posix(): Upload(
            str(path), path.stat().st_mtime, path.read_bytes()
        )
        for path in paths
        if path.is_file()
    }


def make_private(place: Path) -> None:
    """An earlier release left its hand-ins for any account to read."""
    with suppress(OSError):
        (place / MEMORY).chmod(0o600)


def results_among(files: Iterable[Upload]) -> list[dict[str, Upload]]:
    """The same for each folder of results among these files, with its book."""
    folders: dict[PurePosixPath, dict[str, Upload]] = defaultdict(dict)
    for file in files:
        path = PurePosixPath(file.path)
        if path.parent.name == "feedback":
            folders[path.parent.parent][f"feedback/{path.name}"] = file
        elif path.name in (MARKS, WORKBOOK, MEMORY, BOOK) and not file.problem:
            folders[path.parent][path.name] = file
    return [found for found in folders.values() if any("/" not in name for name in found)]


def gradebook_name(roster: Roster) -> str:
    suffix = ".xlsx" if roster.table.sheet and not roster.goes_back_as_csv else ".csv"
    return f"{safe_name(PurePath(roster.table.name).stem)}-marked{suffix}"


def our_files(folder: Path) -> Collection[Path]:
    """What must not be taken for a hand-in when the results are kept among them."""
    names = [BOOK, f"{BOOK}-journal", MEMORY, REPORT, FEEDBACK, *BACKUPS, *BACKUPS.values()]
    pages = filter(is_ours, folder.glob("feedback/*.html"))
    gradebooks = [*folder.glob("*-marked.csv"), *folder.glob("*-marked.xlsx")]
    return [folder, *(folder / name for name in names), *pages, *gradebooks]


def check_room(files: Iterable[str], folder: Path) -> None:
    for name in files:
        if name.endswith(".html") and (folder / name).exists() and not is_ours(folder / name):
            raise ValueError(f"{folder / name} is in the way. Move it, or use another folder.")


def save(files: Mapping[str, bytes], folder: Path) -> None:
    """Replace the results of the last marking, and nothing else."""
    (folder / "feedback").mkdir(parents=True, exist_ok=True)
    for name, backup in BACKUPS.items():
        before = (folder / name).read_bytes() if (folder / name).exists() else files[name]
        if before != files[name] and not before.endswith(xlsx.SIGNATURE):
            write_whole(folder / backup, before)
    for old in list(folder.glob("feedback/*.html")):
        if f"feedback/{old.name}" not in files and is_ours(old):
            old.unlink()
    for name, data in files.items():
        write_whole(folder / name, data)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return SIGNATURE.encode() in file.read(200)


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """All or nothing, so that a full disk cannot leave half of a teacher's marks."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.touch(mode)
        draft.write_bytes(data)
        draft.replace(path)
    except PermissionError:
        raise ValueError(f"{path} cannot be written. If it is open in Excel, close it.") from None
    finally:
        draft.unlink(missing_ok=True)
