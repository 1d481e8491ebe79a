"""What is built into the sandbox: Python, some of its standard library, and a way to ask for more.

Only modules imported during the build exist there. None of ours is, so a build outlasts any change
to the package. A change to this file makes everyone build again.
"""

import gc
import marshal
import sys
from binascii import a2b_base64, b2a_base64
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

STANDARD = """
    __future__ _pylong _strptime abc array ast base64 bisect calendar cmath collections.abc
    colorsys contextlib contextvars copy csv dataclasses datetime decimal difflib dis doctest
    encodings.ascii encodings.cp1252 encodings.idna encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig enum fractions functools graphlib hashlib heapq html importlib.util inspect
    io itertools json keyword linecache logging math numbers operator os pathlib pickle pkgutil
    pprint queue random re reprlib secrets socket statistics string struct subprocess textwrap
    threading time timeit tokenize traceback types typing unicodedata urllib.parse uuid warnings
    weakref xml.etree.ElementTree
"""


class FromOutside:
    """Imports the modules that the host is willing to send."""

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        from wit_world import load

        if not (sent := load(name)):
            return None
        return ModuleSpec(name, self, loader_state=sent, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(marshal.loads(a2b_base64(module.__spec__.loader_state)), vars(module))


class WitWorld:
    """What the host may call. The names are those of `WORLD` in build.py."""

    def compile(self, name: str, source: str) -> str:
        return b2a_base64(marshal.dumps(compile(source, name, "exec"))).decode()

    def call(self, module: str, text: str) -> str:
        return str(import_module(module).main(text))


if sys.platform == "wasi":
    for built_in in ["wit_world", *STANDARD.split()]:
        import_module(built_in)
    sys.meta_path[-1] = FromOutside()  # in place of the search for files
    gc.freeze()  # or each sandbox would copy every page that a collection visits
