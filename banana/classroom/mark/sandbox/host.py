"""Starting sandboxes, sending them the package's modules, and stopping them."""

import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from pathlib import Path

from wasmtime import Store, WasiConfig, WasmtimeError
from wasmtime.component import Linker

import banana
from banana.classroom.mark.sandbox import build

MOST_MEMORY = 512 * 1024**2
_PACKAGE = Path(banana.__file__).parent
_INSIDE = "inside"
# The keys, the engine that marks, and what needs a notebook or a server.
_KEPT_OUT = re.compile(r"banana\.(course|classroom|exercises\.(?!code)|cli|hosting|explore|page)")
_TICK = 0.25  # seconds
_SECONDS_FOR_OUR_WORK = 60
_starting = threading.Lock()


class Crash(Exception):
    """The sandbox's Python has stopped, and cannot be used again."""


@cache
def _files() -> dict[str, Path]:
    """The modules that a sandbox may import, by name."""
    files = {_INSIDE: Path(__file__).with_name("inside.py")}
    for file in _PACKAGE.rglob("*.py"):
        dotted = ".".join(file.relative_to(_PACKAGE.parent).with_suffix("").parts)
        if not _KEPT_OUT.match(name := dotted.removesuffix(".__init__")):
            files[name] = file
    return files


class Host:
    """Making one loads the build, or raises OSError. Each `Sandbox` then starts in milliseconds."""

    def __init__(self) -> None:
        self._engine = build.new_engine()
        try:
            self._component = build.built(self._engine)
            self._linker = Linker(self._engine)
            self._linker.add_wasip2()
            with self._linker.root() as root:
                root.add_func("load", lambda _store, name: self._bytecode(name))
            self.start("call")  # to learn now if this computer cannot
        except WasmtimeError as error:
            raise OSError(str(error)[:300]) from error
        self._compiled: dict[str, str] = {}
        threading.Thread(target=self._keep_time, daemon=True).start()

    def _keep_time(self) -> None:
        while True:
            time.sleep(_TICK)
            self._engine.increment_epoch()

    def start(self, export: str) -> Callable[[float, str, str], str]:
        """A function of a new Python, which is granted no folder, address, variable or stream.

        Each call is given a number of seconds, just after which it is stopped.
        """
        store = Store(self._engine)
        store.set_wasi(WasiConfig())
        store.set_limits(memory_size=MOST_MEMORY)
        store.set_epoch_deadline(round(_SECONDS_FOR_OUR_WORK / _TICK))
        function = self._linker.instantiate(store, self._component).get_func(store, export)

        def call(seconds: float, first: str, second: str) -> str:
            assert function
            store.set_epoch_deadline(round(seconds / _TICK) + 2)
            return str(function(store, first, second))

        return call

    def _bytecode(self, name: str) -> str:
        if name not in _files():
            return ""
        if name not in self._compiled:
            # That package would import the whole engine, of which only `code` is sent.
            source = "" if name == "banana.exercises" else _files()[name].read_text("utf-8")
            apart_from_students = self.start("compile")
            self._compiled[name] = apart_from_students(_SECONDS_FOR_OUR_WORK, name, source)
        return self._compiled[name]


host = cache(Host)


class Sandbox:
    """One student's Python. Nothing that is done in it can be seen from any other."""

    def __init__(self) -> None:
        self._call = host().start("call")

    def ask(self, order: str, seconds: float) -> str:
        """What `inside.main` replies. It raises TimeoutError or Crash if there is no reply."""
        reply: Future[str] = Future()

        def work() -> None:
            try:
                reply.set_result(self._call(seconds, _INSIDE, order))
            except Exception as error:
                reply.set_exception(Crash(error))

        # On a thread, for its deep stack, and since code that only waits cannot be stopped.
        with _starting:
            usual = threading.stack_size(4 * build.STACK)
            threading.Thread(target=work, daemon=True).start()
            threading.stack_size(usual)
        return reply.result(seconds)
