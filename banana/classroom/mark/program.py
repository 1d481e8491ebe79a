"""Picking out of a hand-in the statements that one function or design depends on.

Only those are run, so a broken or endless cell elsewhere costs no marks.
"""

import ast
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from banana.classroom.assignment import OUR_IMPORT
from banana.classroom.collect.calls import Entry
from banana.classroom.collect.hand_in import HandIn
from banana.text.source import parse

_STRAIGHT = str.maketrans("“”„‘’\u00a0−", '"""\'\' -')
_OURS = re.compile(r"(?m)^[ \t]*(?:[%!]\w|me\.\w+\().*$")
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_CHANGING = {
    *("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse"),
    *("add", "discard", "update", "setdefault"),
}


class Program(NamedTuple):
    statements: tuple[str, ...]
    result: str  # the expression handed in
    tried: bool
    error: str = ""  # why Python cannot read it

    @property
    def text(self) -> str:
        shown = [text for text in self.statements if text != OUR_IMPORT]
        return "\n".join(shown if self.result.isidentifier() else [*shown, self.result])


class _Statement(NamedTuple):
    text: str
    cell: int
    line: int
    sets: frozenset[str]
    uses: frozenset[str]
    replaces: bool  # what it sets does not depend on an earlier value
    error: str = ""
    changes: frozenset[str] = frozenset()  # for a function, what calling it changes outside it
    changes_arguments: bool = False


class Programs:
    """A hand-in's code. The starters that it came with do not count as an attempt."""

    def __init__(self, hand_in: HandIn, starters: Mapping[str, str]) -> None:
        self.starts = {
            id: {name for part in _statements(text, 0) for name in part.sets}
            for id, text in starters.items()
        }
        self.calls, self.topics = hand_in.calls, hand_in.topics
        given = [OUR_IMPORT, *starters.values()]
        self.given = {part.text for text in given for part in _statements(text, 0)}
        cells = hand_in.cells
        self.statements: list[_Statement] = []
        joined = -1
        for place, cell in enumerate(cells):
            if not cell.is_code or place <= joined:
                continue
            text = cell.text
            for joined in range(place + 1, len(cells) + 1):  # a cell split inside a function
                if joined == len(cells) or not cells[joined].is_code:
                    break
                if not cells[joined].text.startswith((" ", "\t")):
                    break
                text += "\n" + cells[joined].text
            joined -= 1
            self.statements += _statements(text, place)
        self.statements = _with_effects(self.statements)

    def behind(self, call: Entry | None, id: str, name: str) -> Program:
        """What `call` hands in; or, if that call was deleted, whatever is called `name`."""
        result = call.text if call else name
        tree = parse(result)
        wanted = set(_names(ast.walk(tree))) if tree else set()
        end = self._next_question(call)
        usable = [part for part in self.statements if not self._is_for_another(part, id, call)]
        before = [part for part in usable if (part.cell, part.line) < end]
        after = usable[len(before) :]
        # Latest first, but starter code last: a spare copy of it must not undo the student's work.
        ranked = sorted([*reversed(before), *after], key=self._is_untouched)
        chosen: set[_Statement] = set()
        seen: set[str] = set()
        while wanted - seen:
            seen.add(needed := min(wanted - seen))
            for part in ranked:
                if needed in part.sets or "*" in part.sets:
                    chosen.add(part)
                    wanted |= part.uses
                    if part.replaces and needed in part.sets:
                        break
        parts = sorted(chosen, key=lambda part: (part.cell, part.line))
        tried = any(part.text not in self.given for part in parts) or result != name
        error = next((part.error for part in parts if part.error), "")
        return Program(tuple(part.text for part in parts), result, tried, error)

    def _is_for_another(self, part: _Statement, id: str, call: Entry | None) -> bool:
        """Two questions may each have a `game` or a `step` of their own."""
        topic = self.topics[part.cell]
        if topic == id or (call and call.cell == part.cell):
            return False
        return bool(part.sets & self.starts.get(id, set()) & self.starts.get(topic, set()))

    def _is_untouched(self, part: _Statement) -> bool:
        return part.text in self.given and not part.text.startswith(("from ", "import "))

    def _next_question(self, call: Entry | None) -> tuple[float, int]:
        later = self.calls[self.calls.index(call) :] if call else []
        for other in later:
            if call and other.id != call.id and other.verb in ("question", "answer"):
                return other.cell, other.line if other.cell == call.cell else 0
        return float("inf"), 0


def _with_effects(statements: list[_Statement]) -> list[_Statement]:
    """A statement that calls `fill()` sets whatever `fill` changes."""
    changers = [part for part in statements if part.changes or part.changes_arguments]
    functions = {name for part in statements if part.text.startswith("def ") for name in part.sets}

    def with_effects(part: _Statement) -> _Statement:
        for function in changers if part.sets.isdisjoint(functions) else ():
            if function.sets & part.uses:
                given = part.uses - functions if function.changes_arguments else frozenset()
                part = part._replace(sets=part.sets | function.changes | given, replaces=False)
        return part

    return [with_effects(part) for part in statements]


@lru_cache(maxsize=256)  # most cells are the same in every hand-in
def _statements(text: str, cell: int) -> list[_Statement]:
    bare = _OURS.sub("", text)
    for source in (text, bare, bare.translate(_STRAIGHT)):
        if tree := parse(source):
            lines = source.split("\n")
            return [_statement(node, lines, cell) for node in tree.body]
    chunks = re.split(r"(?m)^(?=def |\w+ *=[^=]|print\(|from |import )", bare)
    found, line = [], 0
    for chunk in chunks:  # keep the parts that Python can read, and blame only the rest
        if tree := parse(chunk):
            parts = (_statement(node, chunk.split("\n"), cell) for node in tree.body)
            found += [part._replace(line=part.line + line) for part in parts]
        elif named := re.match(r"def +(\w+)|(\w+) *=", chunk):
            sets = frozenset([named[1] or named[2]])
            found.append(_Statement(chunk.strip(), cell, line, sets, sets, True, _fault(chunk)))
        line += chunk.count("\n")
    return found


def _fault(text: str) -> str:
    try:
        ast.parse(text[:20_000])
    except SyntaxError as error:
        return f"Python cannot read the line `{(error.text or '').strip()[:200]}`: {error.msg}."
    except (ValueError, RecursionError, MemoryError):
        pass
    return "Python cannot read this code."


def _statement(node: ast.stmt, lines: list[str], cell: int) -> _Statement:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    own = [line.encode() for line in lines[first - 1 : node.end_lineno]]
    own[-1] = own[-1][: node.end_col_offset]
    text = b"\n".join(own)[node.col_offset :].decode(errors="replace")
    within = list(ast.walk(node))
    uses = _names(within)
    if isinstance(node, _DEFINITIONS):
        sets = frozenset([node.name])
        local = {part.arg for part in within if isinstance(part, ast.arg)}
        declared = (part.names for part in within if isinstance(part, ast.Global))
        shared = {name for names in declared for name in names}
        own_names = (local | _names(within, ast.Store)) - shared
        changes = frozenset(shared | _changed_in_place(within) - own_names)
        in_place = bool(local & _changed_in_place(within))
        return _Statement(text, cell, first, sets, uses - own_names, True, "", changes, in_place)
    changed = _changed_in_place(within) | _names(within, ast.Store)
    for part in within:
        match part:
            case ast.alias(name, asname):
                changed.add(asname or name.partition(".")[0])
            case ast.FunctionDef(name):
                changed.add(name)
    read = _names(within, ast.Load)
    plain = isinstance(node, ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom)
    return _Statement(text, cell, first, frozenset(changed), read, plain and not changed & read)


def _changed_in_place(nodes: Iterable[ast.AST]) -> set[str]:
    """The `counts` of `counts[3] += 1` or `counts[3].append(1)`."""
    changed: set[str] = set()
    for node in nodes:
        match node:
            case ast.Subscript(owner, ctx=ast.Store() | ast.Del()):
                pass
            case ast.Attribute(owner, name, ctx) if name in _CHANGING or isinstance(ctx, ast.Store):
                pass
            case _:
                continue
        while isinstance(owner, ast.Subscript | ast.Attribute):
            owner = owner.value
        changed |= _names(ast.walk(owner))
    return changed


def _names(
    nodes: Iterable[ast.AST], context: type[ast.expr_context] = ast.expr_context
) -> frozenset[str]:
    return frozenset(
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, context)
    )
