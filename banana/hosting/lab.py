"""A learner's own copy of the course, in JupyterLab on their own machine."""

import os
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from banana.course import LESSONS, course_files

# A line that names this copy of the course, and then a digest of each file as it was copied.
_COPIED = ".last-banana-copied"


def copy_course(folder: Path) -> int:
    """Add the files that the folder lacks, renew those that nobody has changed, and count both.

    A lesson with work in it is renewed by the page, which carries the work over.
    """
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder to keep the course in.")
    listing = folder / _COPIED
    if not listing.exists():
        folder.mkdir(parents=True, exist_ok=True)
        listing.write_text(f"{token_hex(8)}\n", encoding="ascii")
    untouched = set(listing.read_bytes().split())
    added = 0
    for name, source in course_files().items():
        target, content = folder / name, source.read_bytes()
        if target.exists():
            there = target.read_bytes()
            if there == content or _digest(name, there) not in untouched:
                continue
        target.parent.mkdir(parents=True, exist_ok=True)
        with listing.open("ab") as file:
            file.write(_digest(name, content) + b"\n")
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        draft.write_bytes(content)  # half a lesson would pass for someone's work
        draft.replace(target)
        added += 1
    return added


def name_of_copy(folder: Path) -> str:
    """It tells a browser that it has met this very folder before. Empty for any other folder."""
    listing = folder / _COPIED
    return listing.read_bytes()[:16].hex() if listing.is_file() else ""


def _digest(name: str, content: bytes) -> bytes:
    return sha256(name.encode() + content).hexdigest().encode()


def _lab_options(folder: Path, given: list[str]) -> list[str]:
    def lacks(*names: str) -> bool:
        options = (word.partition("=")[0] for word in given if word.startswith("-"))
        return not any(option.replace("-", "_").endswith(names) for option in options)

    options = []
    if lacks("root_dir", "notebook_dir"):
        options.append(f"--ServerApp.root_dir={folder}")
    if lacks("default_url"):
        options.append(f"--LabApp.default_url=/lab/tree/{LESSONS[0].file_name}")
    if lacks("allow_root") and hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")  # in a container, root is often the only user
    return options + given


def launch(folder: Path, options: list[str]) -> None:
    """Run JupyterLab on that folder, until it is stopped."""
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(_lab_options(folder, options))
