"""The folder of results: what its files are called, and writing them without harm."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PurePath

from banana.classroom.assignment import Assignment
from banana.classroom.collect.gradebook import Roster
from banana.classroom.mark.marks_csv import read_marks
from banana.classroom.mark.memory import MEMORY
from banana.classroom.mark.records import Script
from banana.classroom.pages.html import SIGNATURE

MARKS = "marks.csv"
BACKUP = "marks-previous.csv"
REPORT = "report.html"
WORKBOOK = "marks.xlsx"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def safe_name(text: str) -> str:
    """Letters, digits and hyphens only, so that it is a plain file name on every system."""
    text = unicodedata.normalize("NFC", text)
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    name = "-".join(kept.split())[:50].strip("-") or "unnamed"
    return f"{name}-" if _RESERVED.fullmatch(name) else name


def page_names(rows: Sequence[Script]) -> dict[Script, str]:
    names: dict[Script, str] = {}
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


def last_page(folder: Path, row: Script) -> str:
    """The feedback that a student had, if marks.csv is all else that is left of their work."""
    for name in (row.label, row.student, row.typed) if row.is_carried else ():
        if is_ours(path := folder / "feedback" / f"{safe_name(name)}.html"):
            return path.read_text(encoding="utf-8", errors="replace")
    return ""


def gradebook_name(roster: Roster) -> str:
    suffix = ".xlsx" if roster.table.sheet else ".csv"
    return f"{safe_name(PurePath(roster.table.name).stem)}-marked{suffix}"


def our_files(folder: Path, roster: Roster | None) -> Collection[Path]:
    """What must not be taken for a hand-in when the results are kept among them."""
    names = [
        MARKS,
        BACKUP,
        WORKBOOK,
        REPORT,
        MEMORY,
        *([gradebook_name(roster)] if roster else []),
    ]
    pages = filter(is_ours, folder.glob("feedback/*.html"))
    return [folder, *(folder / name for name in names), *pages]


def marks_file(folder: Path) -> Path | None:
    """marks.csv, or marks.xlsx if the teacher has since saved it as that."""
    saved = [path for path in (folder / MARKS, folder / WORKBOOK) if path.exists()]
    return max(saved, key=lambda path: path.stat().st_mtime_ns, default=None)


def earlier_marks(assignment: Assignment, folder: Path) -> list[Script]:
    saved = marks_file(folder)
    return read_marks(assignment, saved) if saved else []


def save(files: Mapping[str, bytes], folder: Path) -> None:
    """Replace the results of the last marking, and nothing else."""
    for name in files:
        if name.endswith(".html") and (folder / name).exists() and not is_ours(folder / name):
            raise ValueError(f"{folder / name} is in the way. Move it, or use another folder.")
    (folder / "feedback").mkdir(parents=True, exist_ok=True)
    before = (folder / MARKS).read_bytes() if (folder / MARKS).exists() else None
    if before not in (None, files[MARKS]):
        write_whole(folder / BACKUP, before or b"")
    for old in list(folder.glob("feedback/*.html")):
        if f"feedback/{old.name}" not in files and is_ours(old):
            old.unlink()
    for name, data in files.items():
        write_whole(folder / name, data)


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return SIGNATURE.encode() in file.read(200)


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that a full disk cannot leave half of a teacher's marks."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except PermissionError:
        raise ValueError(f"{path} cannot be written. If it is open in Excel, close it.") from None
    finally:
        draft.unlink(missing_ok=True)
