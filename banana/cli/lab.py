"""Copy the course to a folder and open it in JupyterLab.

A file that is already in the folder is never overwritten, so delete or rename a lesson to get a
fresh copy. Other options go to JupyterLab, such as --port 9999 or --no-browser.
"""

import argparse
import os
from pathlib import Path

from banana.course import LESSONS, course_files
from banana.page import SETTINGS, STARTUP


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("last-banana-course"),
        metavar="FOLDER",
        help="where your copy of the course is kept (default: %(default)s)",
    )


def split_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Ours and JupyterLab's. The 9999 of ``--port 9999`` is JupyterLab's, and not a folder."""
    from jupyterlab.labapp import LabApp

    switches = {n for key in LabApp.flags for n in (key if isinstance(key, tuple) else [key])}
    ours: list[str] = []
    theirs: list[str] = []
    value_is_due = False
    for word in words:
        is_option = word.startswith("-") and word not in ("-h", "--help")
        (theirs if is_option or value_is_due else ours).append(word)
        value_is_due = is_option and "=" not in word and word.lstrip("-") not in switches
    return ours, theirs


def _copy_course(folder: Path) -> int:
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
    from jupyterlab.commands import get_app_dir

    def lacks(*names: str) -> bool:
        options = (word.partition("=")[0] for word in given if word.startswith("-"))
        return not any(option.replace("-", "_").endswith(names) for option in options)

    options = []
    if lacks("root_dir", "notebook_dir"):
        options.append(f"--ServerApp.root_dir={folder}")
    if lacks("default_url"):
        options.append(f"--LabApp.default_url=/lab/tree/{LESSONS[0].file_name}")
    if lacks("app_settings_dir") and not any(Path(get_app_dir(), "settings").glob("*")):
        options.append(f"--LabApp.app_settings_dir={SETTINGS}")
    if lacks("allow_root") and hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")  # in a container, root is often the only user
    return options + given


def run(args: argparse.Namespace) -> int:
    from jupyterlab.labapp import LabApp

    folder = args.folder.expanduser().resolve()
    added = _copy_course(folder)
    news = f"{added} new {'file' if added == 1 else 'files'}" if added else "nothing new to copy"
    print(f"Your course is in {folder} ({news}). Press Ctrl+C twice to stop.", flush=True)
    if (own := os.environ.get("PYTHONSTARTUP")) and own != str(STARTUP):
        os.environ["BANANA_OWN_STARTUP"] = own
    os.environ["PYTHONSTARTUP"] = str(STARTUP)
    configs = [os.environ.get("JUPYTER_CONFIG_PATH"), str(SETTINGS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, configs))
    LabApp.launch_instance(_lab_options(folder, args.passed_on))
    return 0
