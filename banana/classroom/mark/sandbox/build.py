"""Building the sandbox once, and keeping it in the user's cache.

The build is machine code that will be trusted, so it is kept where only its owner can write.
"""

import os
import platform
import shutil
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import mkdtemp
from threading import Event, Thread

from platformdirs import user_cache_path
from wasmtime import Config, Engine, WasmtimeError
from wasmtime.component import Component

WORLD = """
package banana:sandbox;
world sandbox {
    import load: func(name: string) -> string;
    export compile: func(name: string, source: string) -> string;
    export call: func(module: string, text: string) -> string;
}
"""
STACK = 2 * 1024**2  # the most that wasmtime allows
_RUNTIME = Path(__file__).with_name("runtime.py")
_COMPONENTIZE = "import componentize_py; componentize_py.script()"
_COMPILE = f"import runpy; runpy.run_path({__file__!r})['compile_here']()"


def new_engine() -> Engine:
    config = Config()
    config.epoch_interruption = True
    config.max_wasm_stack = STACK
    if (sys.platform, platform.machine()) == ("linux", "x86_64"):
        # For any processor, since Binder builds an image on one machine and runs it on others.
        config.target = "x86_64-unknown-linux-gnu"
    return Engine(config)


def location() -> Path:
    """The build's file, which is named after all that goes into it."""
    tools = [version("wasmtime"), version("componentize-py"), sys.platform, platform.machine()]
    recipe = repr([*tools, WORLD, _RUNTIME.read_text(encoding="utf-8")])
    usual = user_cache_path("last-banana", appauthor=False) / "sandbox"
    folder = Path(os.environ.get("BANANA_SANDBOX") or usual)
    return folder / f"{sha256(recipe.encode()).hexdigest()[:16]}.cwasm"


def built(engine: Engine) -> Component:
    """The cached build. One that is missing or damaged is made first, by one marking at a time."""
    path = location()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _must_be_private(path.parent)
    with suppress(WasmtimeError):
        return Component.deserialize_file(engine, str(path))

    from filelock import FileLock

    with _Waiting(), FileLock(path.with_name("building.lock")):
        with suppress(WasmtimeError):  # another marking may have built it while we waited
            return Component.deserialize_file(engine, str(path))
        _build(path)
    return Component.deserialize_file(engine, str(path))


def _must_be_private(folder: Path) -> None:
    about = folder.stat()
    if sys.platform != "win32" and (about.st_uid != os.getuid() or about.st_mode & 0o022):
        raise OSError(f"other people can write to {folder}. Delete that folder and mark again")


def _build(path: Path) -> None:
    for left_by_a_killed_build in path.parent.glob("building-*"):
        shutil.rmtree(left_by_a_killed_build, ignore_errors=True)
    scratch = Path(mkdtemp(prefix="building-", dir=path.parent))
    try:
        (scratch / "sandbox.wit").write_text(WORLD, encoding="utf-8")
        shutil.copy(_RUNTIME, scratch)
        _step(scratch, _COMPONENTIZE, "-d", "sandbox.wit", "componentize", "runtime")
        _step(scratch, _COMPILE)
        (scratch / "index.cwasm").replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _step(scratch: Path, code: str, *arguments: str) -> None:
    """In a process of its own, which can be interrupted and gives its memory back."""
    command = [sys.executable, "-c", code, *arguments]
    done = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace")
    if done.returncode:
        why = done.stderr.strip()[-300:] or "it was stopped, perhaps for lack of memory"
        raise OSError(f"building it failed: {why}")


def compile_here() -> None:
    with open("index.cwasm", "wb") as file:
        file.write(Component.from_file(new_engine(), "index.wasm").serialize())
        os.fsync(file.fileno())


class _Waiting:
    """A line that gains a dot every two seconds."""

    def __enter__(self) -> None:
        opening = "Building the sandbox for students' code. This takes about a minute, once."
        print(f"\r{opening}", end="", flush=True)
        self._done = Event()
        self._dots = Thread(target=self._add_dots, daemon=True)
        self._dots.start()

    def _add_dots(self) -> None:
        while not self._done.wait(2):
            print(".", end="", flush=True)

    def __exit__(self, *_error: object) -> None:
        self._done.set()
        self._dots.join()
        print(flush=True)
