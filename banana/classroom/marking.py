"""Marking a class from end to end, for the command and the teacher's notebook alike."""

import concurrent.futures
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path, PurePath

from banana.classroom.collect.gradebook import Roster
from banana.classroom.collect.hand_in import read_hand_in
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.marks_csv import Earlier, marks_csv, read_marks
from banana.classroom.mark.one_hand_in import Scorer
from banana.classroom.mark.reconcile import Register, needs_a_look, register
from banana.classroom.mark.records import Script
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages.feedback import feedback
from banana.classroom.pages.html import SIGNATURE
from banana.classroom.pages.report import report
from banana.exercises.model import CODE_KINDS

MARKS = "marks.csv"
BACKUP = "marks-previous.csv"
_WORKBOOK = "marks.xlsx"
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)

Progress = Callable[[int, int], object]


def score_all(paper: Paper, files: Iterable[Upload], progress: Progress) -> list[Script]:
    """A script for every file. Only cell text is kept, so one file at a time is in memory."""
    hand_ins = [read_hand_in(file) for file in files]
    scorer = Scorer(paper)
    scripts: list[Script] = []
    progress(0, len(hand_ins))
    with ExitStack() as stack:
        scored: Iterable[Script] = map(scorer.score, hand_ins)
        if _workers() > 1 and any(item.kind in CODE_KINDS for item in paper.items):
            pool = concurrent.futures.ThreadPoolExecutor(_workers())
            stack.callback(pool.shutdown, cancel_futures=True)
            scored = pool.map(scorer.score, hand_ins)
        for script in scored:
            scripts.append(script)
            progress(len(scripts), len(hand_ins))
    return scripts


def _workers() -> int:
    """Binder lends one processor of a machine that has many, and says so in CPU_LIMIT."""
    if "CPU_LIMIT" in os.environ or sys.platform == "emscripten":
        return 1
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 4)


@dataclass
class Marking:
    paper: Paper
    scripts: Sequence[Script]
    roster: Roster | None = None
    column: str = ""
    file_name: str = ""  # of the assignment, which a gradebook's column may be named after

    def results(self, earlier: Sequence[Earlier]) -> "Results":
        class_ = register(self.scripts, self.roster, earlier)
        assignment, rows = self.paper.assignment, class_.rows
        files = {MARKS: marks_csv(assignment, rows)}
        notes = list(self.paper.notes)
        if self.roster:
            scores = {row.person: row.score for row in rows if row.person and row.score is not None}
            titles = [assignment.title, PurePath(self.file_name).stem or assignment.title]
            filled = self.roster.filled(scores, assignment.out_of, titles, self.column)
            notes += [*filled.warnings, *self.roster.notes, *filled.notes]
            if filled.data is not None:
                files[gradebook_name(self.roster)] = filled.data
                if any(row.waiting for row in rows if row.person):
                    notes.append("The gradebook leaves out answers that you have still to mark.")
        pages = _page_names([row for row in rows if _has_feedback(row)])
        for row, name in pages.items():
            files[name] = feedback(self.paper, row).encode("utf-8", "replace")
        files["report.html"] = report(self.paper, class_, pages, notes).encode("utf-8", "replace")
        return Results(class_, files, notes)


@dataclass
class Results:
    register: Register
    files: dict[str, bytes]
    notes: list[str]

    def summary(self) -> list[str]:
        rows = self.register.rows
        marked = sum(row.score is not None for row in rows)
        lines = [f"Marked {marked} student{'s' * (marked != 1)}."]
        if waiting := sum(len(row.waiting) for row in rows):
            lines[0] += f" {waiting} answer{' is' if waiting == 1 else 's are'} for you to mark."
        if failed := sum(bool(row.path) and not row.marks and row.score is None for row in rows):
            lines[0] += f" {failed} hand-in{'s' * (failed != 1)} could not be marked."
        if missing := self.register.missing:
            lines.append(f"Nothing handed in: {'; '.join(missing)}.")
        for row in [*rows, *self.register.set_aside]:
            if needs_a_look(row):
                source = "" if row.path in row.student else f" ({row.path})"
                lines.append(f"{row.student}{source}: {' '.join(row.remarks)}")
        return lines + self.notes

    def save(self, folder: Path) -> None:
        """Replace the results of the last marking, and nothing else."""
        for name in self.files:
            if name.endswith(".html") and (folder / name).exists() and not _is_ours(folder / name):
                raise ValueError(f"{folder / name} is in the way. Move it, or use another folder.")
        (folder / "feedback").mkdir(parents=True, exist_ok=True)
        before = (folder / MARKS).read_bytes() if (folder / MARKS).exists() else None
        if before not in (None, self.files[MARKS]):
            write_whole(folder / BACKUP, before or b"")
        for old in list(folder.glob("feedback/*.html")):
            if f"feedback/{old.name}" not in self.files and _is_ours(old):
                old.unlink()
        for name, data in self.files.items():
            write_whole(folder / name, data)


def _has_feedback(row: Script) -> bool:
    return bool(row.marks or row.own.comment or row.score is not None)


def _is_ours(path: Path) -> bool:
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


def safe_name(text: str) -> str:
    """Letters, digits and hyphens only, so that it is a plain file name on every system."""
    text = unicodedata.normalize("NFC", text)
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in text)
    name = "-".join(kept.split())[:50].strip("-") or "unnamed"
    return f"{name}-" if _RESERVED.fullmatch(name) else name


def _page_names(rows: Sequence[Script]) -> dict[Script, str]:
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


def gradebook_name(roster: Roster) -> str:
    suffix = ".xlsx" if roster.table.sheet else ".csv"
    return f"{safe_name(PurePath(roster.table.name).stem)}-marked{suffix}"


def our_files(folder: Path, roster: Roster | None) -> Collection[Path]:
    """What must not be taken for a hand-in when the results are kept among them."""
    names = [MARKS, BACKUP, _WORKBOOK, "report.html", *([gradebook_name(roster)] if roster else [])]
    pages = filter(_is_ours, folder.glob("feedback/*.html"))
    return [folder, *(folder / name for name in names), *pages]


def earlier_marks(paper: Paper, folder: Path) -> list[Earlier]:
    """From marks.csv, or from marks.xlsx if the teacher has since saved it as that."""
    saved = [path for path in (folder / MARKS, folder / _WORKBOOK) if path.exists()]
    if not saved:
        return []
    return read_marks(paper.assignment, max(saved, key=lambda path: path.stat().st_mtime_ns))
