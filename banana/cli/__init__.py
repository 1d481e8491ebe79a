"""The ``banana`` command. Each public module here is one subcommand.

A module gives its help in its docstring, and has ``add_arguments(parser)`` and ``run(args)``.
One that sets ``PASSES_ON = True`` is handed the options it does not know, as ``args.passed_on``.
"""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules


def _parser(wanted: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="banana", description="The Last Banana, a course on probability and fair games."
    )
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    names = [module.name for module in iter_modules(__path__) if not module.name.startswith("_")]
    for name in [wanted] if wanted in names else names:  # one command need not load the others
        module = import_module(f"{__name__}.{name}")
        about = (module.__doc__ or "").strip().replace("``", "")
        command = commands.add_parser(
            name,
            help=about.partition("\n")[0],
            description=about,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        module.add_arguments(command)
        command.set_defaults(_module=module, _parser=command)
    return parser


def _explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name that the console lacks must not stop us
            stream.reconfigure(errors="backslashreplace")
    parser = _parser(words[0] if words else "")
    args, unknown = parser.parse_known_args(words)
    if args.command is None:
        parser.parse_args(words)
        parser.print_help()
        return 0
    if unknown and not getattr(args._module, "PASSES_ON", False):
        args._parser.error(f"unrecognised arguments: {' '.join(unknown)}")
    args.passed_on = unknown
    try:
        return int(args._module.run(args))
    except (ValueError, OSError) as error:
        print(f"banana {args.command}: {_explain(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
