"""The ``banana`` command. Each public module here is one subcommand.

A module gives its help in its docstring, and has ``add_arguments(parser)`` and ``run(args)``.
One that wraps another program also has ``split_options(words)``, which fills ``args.passed_on``.
"""

import argparse
import atexit
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def _parser(modules: dict[str, ModuleType]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="banana", description="The Last Banana, a course on probability and fair games."
    )
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name, module in modules.items():
        about = (module.__doc__ or "").strip().replace("``", "")
        command = commands.add_parser(
            name,
            help=about.partition("\n")[0],
            description=about,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        module.add_arguments(command)
    return parser


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # a command is soon over, and would spend a fifth of its time on garbage
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name that the console lacks must not stop us
            stream.reconfigure(errors="backslashreplace")
    names = [module.name for module in iter_modules(__path__) if not module.name.startswith("_")]
    wanted = [name for name in words[:1] if name in names]  # one command need not load the others
    modules = {name: import_module(f"{__name__}.{name}") for name in wanted or names}
    parser = _parser(modules)
    if not wanted:
        parser.parse_args(words)
        parser.print_help()
        return 0
    command, passed_on = modules[words[0]], []
    if hasattr(command, "split_options"):
        words[1:], passed_on = command.split_options(words[1:])
    args = parser.parse_args(words)
    args.passed_on = passed_on
    try:
        return int(command.run(args))
    except (ValueError, OSError) as error:
        # Here the name print is the subcommand's module, once that has been imported.
        sys.stderr.write(f"banana {args.command}: {_explain(error)}\n")
        return 1
    except KeyboardInterrupt:
        return 130
