"""A learner's own copy of the course, in JupyterLab on their own machine."""

import os
from pathlib import Path

from banana.course import LESSONS, course_files


def copy_course(folder: Path) -> int:
    """Add the files that the folder lacks, and count them."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder to keep the course in.")
    added = 0
    for name, source in course_files().items():
        target, content = folder / name, source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = target.open("xb")
        except FileExistsError:
            continue
        try:
            with file:
                file.write(content)
        except BaseException:
            target.unlink()  # half a lesson would never be replaced
            raise
        added += 1
    return added


def _lab_options(folder: Path, given: list[str]) -> list[str]:
    def lacks(*names: str) -> bool:
        options = (word.partition("=")[0] for word in given if word.startswith("-"))
        return not any(option.replace("-", "_").endswith(names) for option in options)

    options = []
    if lacks("root_dir", "notebook_dir"):
        options.append(f"--ServerApp.root_dir={folder}")
    if lacks("default_url"):
        options.append(f"--LabApp.default_url=/lab/tree/{LESSONS[0].file_name}")
    options.append("--LabApp.expose_app_in_browser=True")
    if lacks("allow_root") and hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")  # in a container, root is often the only user
    return options + given


def launch(folder: Path, options: list[str]) -> None:
    """Run JupyterLab on that folder, until it is stopped."""
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(_lab_options(folder, options))
