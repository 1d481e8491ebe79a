"""Running a learner's function so that it can always be stopped.

It uses a trace function, because a browser's Python has no threads or signals, and signals do not
reach a widget's thread or work on Windows. One long step inside compiled code cannot be stopped.
"""

import builtins
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from dis import opmap
from functools import partial
from time import monotonic
from traceback import walk_tb
from types import FrameType
from typing import Any, NoReturn

SECONDS = 3.0
SECONDS_TO_IMPORT = 20.0
MOST_PRINTED = 200
_SPARE_FRAMES = 60
_JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])

STOPS = {
    "time": "took too long, so I stopped it. Look for a loop that never ends, or that goes round "
    "far too many times.",
    "input": "waited for someone to type, so I stopped it. Use the values that the function is "
    "given, instead of input().",
    "deep": "went on calling itself, so I stopped it. It needs a case that returns without "
    "another call.",
}


@dataclass
class Call:
    """`stopped` is empty, "error", "time", "input", "deep" or "borrowed".

    `suspects` names slips seen in the function's source, each with its line number.
    """

    value: Any = None
    printed: str = ""
    stopped: str = ""
    error: str = ""
    line: int = 0
    source: str = ""
    suspects: dict[str, int] | None = None


class _Stop(BaseException):
    pass


class _Sink(io.TextIOBase):
    kept = ""

    def write(self, text: str) -> int:
        self.kept += text[: MOST_PRINTED - len(self.kept)]
        return len(text)


class _OnRelease:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


class _Watch:
    def __init__(self, seconds: float, forbidden: tuple[str, str] | None) -> None:
        self.deadline, self.forbidden = monotonic() + seconds, forbidden
        self.deepest = sys.getrecursionlimit() - _SPARE_FRAMES
        self.reason, self.active = "", True
        self.importing: FrameType | None = None
        self.latest, self.left = self.deadline + SECONDS_TO_IMPORT, 0.0
        self.trace = self._trace  # one bound method, kept alive while frames swap tracers

    def _trace(self, frame: FrameType, event: str, _arg: object) -> Any:
        if not self.active:
            return None
        if event == "call":
            self._enter(frame)
        elif event in ("return", "exception"):
            if event == "return" and frame is self.importing:
                self.importing, self.deadline = None, min(monotonic() + self.left, self.latest)
            return self.trace
        if not self.reason and monotonic() > self.deadline:
            self.reason = "time"
        # Stopped inside Python's own import code, it could keep the lock that every import needs.
        if self.reason and not frame.f_code.co_filename.startswith("<frozen importlib"):
            self._stop(frame)
        return self.trace

    def _enter(self, frame: FrameType) -> None:
        if self.reason:
            return
        if frame.f_code.co_name == "_find_and_load" and self.importing is None:
            # A first import is slow, and stopping it halfway can leave the library broken.
            self.importing, self.left = frame, self.deadline - monotonic()
            self.deadline = self.latest
        if sys.version_info < (3, 12) and _JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True  # Python 3.11 reports no lines in `while True: pass`
        if (frame.f_globals.get("__name__"), frame.f_code.co_name) == self.forbidden:
            self.reason = "borrowed"
        try:
            sys._getframe(self.deepest)
        except ValueError:
            return
        self.reason = "deep"  # before Python's own limit strikes inside the trace function

    def _stop(self, frame: FrameType) -> NoReturn:
        # Python drops a trace function that raises, so a bare `except:` would then loop unwatched.
        # Dropping this one releases an object that puts the watch straight back.
        frame.f_trace = partial(self.trace)
        vars(frame.f_trace)["on_release"] = _OnRelease(partial(self._rearm, frame))
        raise _Stop

    def _rearm(self, frame: FrameType) -> None:
        if self.active:
            sys.settrace(self.trace)
            frame.f_trace = self.trace

    def refuse_input(self, *_prompt: object) -> NoReturn:
        self.reason = "input"
        raise _Stop


def call(
    function: Callable[..., Any],
    *arguments: Any,
    seconds: float | None = None,
    forbidden: tuple[str, str] | None = None,
) -> Call:
    """Call it with no input and no output. `forbidden` is a (module, function) it may not reach."""
    watch = _Watch(SECONDS if seconds is None else seconds, forbidden)
    outcome, sink, failure = Call(), _Sink(), None
    before = sys.gettrace(), builtins.input, sys.stdin
    with redirect_stdout(sink), redirect_stderr(_Sink()):
        builtins.input, sys.stdin = watch.refuse_input, io.StringIO()
        try:
            sys.settrace(watch.trace)
            outcome.value = function(*arguments)
        except (Exception, SystemExit, _Stop) as error:
            failure = error
        finally:
            watch.active = False
            sys.settrace(before[0])
            builtins.input, sys.stdin = before[1:]
    outcome.printed = sink.kept
    outcome.stopped = watch.reason or ("error" if failure else "")
    if failure is not None:
        outcome.error = f"{type(failure).__name__}: {failure}"[:300].rstrip(": ")
        outcome.line, outcome.source = _own_line(failure, function)
    return outcome


def _own_line(error: BaseException, function: Any) -> tuple[int, str]:
    """The last line to run that the learner wrote, rather than a library."""
    from inspect import unwrap
    from linecache import getline

    home = getattr(unwrap(function), "__globals__", None)
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        if frame.f_globals is home and line:
            return line, getline(frame.f_code.co_filename, line).strip()[:200]
    return 0, ""
