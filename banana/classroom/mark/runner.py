"""Running a student's code in a process of its own, within limits. This is not a sandbox.

The child only reports what the code did. It is given no answers, and decides nothing.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Any, NamedTuple

SECONDS = 10  # for each question
MOST_MEMORY = 512 * 1024**2
MOST_OUTPUT = 8 * 1024**2  # for what is reported, and for any file written

_START = (
    "import sys; sys.path[:] = sys.argv[1:]; from banana.classroom.mark.child import main; main()"
)


class Job(NamedTuple):
    statements: Sequence[str]
    result: str
    probe: Any = None  # what to try on the result; with none, the result is reported as text


class Outcome(NamedTuple):
    seen: Any = None
    error: str = ""  # the code raised this before it had anything to try
    stopped: str = ""  # the limit that it broke


def run(jobs: Sequence[Job]) -> list[Outcome]:
    """One process does all of a student's jobs. If a job kills it, a new one does the rest."""
    outcomes: list[Outcome] = []
    while len(outcomes) < len(jobs):
        with tempfile.TemporaryDirectory(prefix="banana-", ignore_cleanup_errors=True) as scratch:
            outcomes += _in_one_process(jobs[len(outcomes) :], Path(scratch))
    return outcomes


def _in_one_process(jobs: Sequence[Job], scratch: Path) -> list[Outcome]:
    order = {"jobs": jobs, "memory": MOST_MEMORY, "output": MOST_OUTPUT, "seconds": SECONDS}
    (scratch / "jobs.json").write_text(json.dumps(order), encoding="utf-8")
    lines: SimpleQueue[bytes] = SimpleQueue()
    child = subprocess.Popen(
        [sys.executable, "-I", "-S", "-X", "utf8", "-c", _START, *_import_path()],
        cwd=scratch,
        env=_environment(scratch),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    Thread(target=_pass_on, args=(child.stdout, len(jobs) + 1, lines), daemon=True).start()
    outcomes = []
    try:
        # In a Windows venv, python.exe only starts the real Python. So that one gives its own id.
        pid = _next(child.pid, lines, 6 * SECONDS).seen
        if not isinstance(pid, int):
            raise OSError("Python could not be started to run this code")
        for _ in jobs:
            outcomes.append(_next(pid, lines, SECONDS))
            if outcomes[-1].stopped:
                break
    finally:
        _end(child)
    return outcomes


def _import_path() -> list[str]:
    """Where our own packages are, without the folder that the teacher is working in."""
    folders = [folder for folder in sys.path if Path(folder).resolve() != Path.cwd()]
    return [*map(os.path.abspath, folders), str(Path(__file__).resolve().parents[3])]


def _environment(scratch: Path) -> dict[str, str]:
    needed = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
    folders = dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], str(scratch))
    return needed | folders | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def _pass_on(pipe: IO[bytes], most: int, lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for _ in range(most):
            lines.put(pipe.readline(MOST_OUTPUT))


def _next(pid: int, lines: SimpleQueue[bytes], seconds: float) -> Outcome:
    import psutil

    deadline = monotonic() + seconds
    while monotonic() < deadline:
        try:
            line = lines.get(timeout=0.05)
        except Empty:
            with suppress(psutil.Error):  # only Linux keeps to the limit that the child sets
                if psutil.Process(pid).memory_info().rss > MOST_MEMORY:
                    return Outcome(stopped="used too much memory")
            continue
        if len(line) >= MOST_OUTPUT:
            return Outcome(stopped="produced too much output")
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"seen": seen}:
                    return Outcome(seen)
                case {"error": str(error)}:
                    return Outcome(error=error[:500])
        return Outcome(stopped="made Python stop")
    return Outcome(stopped=f"was still running after {seconds:g} seconds")


def _end(child: subprocess.Popen[bytes]) -> None:
    """End the child and anything that it started."""
    import psutil

    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            for offspring in psutil.Process(child.pid).children(recursive=True):
                offspring.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
