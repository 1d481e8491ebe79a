"""Finding the calls that hold a name or an answer in cell text, without running or trusting it.

A cell that is valid Python is read as Python would read it. Any other is read as its writer
meant it: quotes may be missing, doubled, curly or unclosed, and the cell may have been split.
"""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from types import EllipsisType
from typing import NamedTuple

from banana.text.source import LONGEST_CELL, parse

QUOTES = "\"'`´“”„‟‘’‚‛«»＂＇″′"
LESSON_VERBS = ("check", "hint", "solution")

_Q = f"[{QUOTES}]"
_CALL = re.compile(
    rf"(?:\.[ \t]{{0,3}}(?P<verb>answer|question|start)"
    rf"|^[ \t]{{0,8}}(?P<bare>{'|'.join(LESSON_VERBS)})(?=[ \t]{{0,3}}[(（]\s{{0,20}}{_Q}))"
    rf"[ \t]{{0,3}}[(（]\s{{0,20}}{_Q}{{0,3}} ?(?P<id>[\w.-]{{1,200}}) ?{_Q}{{0,3}}\s{{0,20}}[,，]?"
    rf"|(?:=|^)[ \t]{{0,8}}(?:banana\.)?(?:student|my_name)[ \t]{{0,3}}[(（]",
    re.IGNORECASE | re.MULTILINE,
)
_NO_COMMA = r"""["'][^"']+["']\s*["']"""  # Python joins "id" "4/9" into one string
_CLOSED = re.compile(r"[)）][ \t;]*(#.*)?$")
_ARITHMETIC = (
    *(ast.Constant, ast.BinOp, ast.UnaryOp, ast.UAdd, ast.USub),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow),
)
_ONLY_PYTHON = (
    *(ast.Attribute, ast.Subscript, ast.JoinedStr, ast.IfExp, ast.comprehension),
    *(ast.FloorDiv, ast.Mod),
)


class Entry(NamedTuple):
    """One call, with what the student put in it."""

    verb: str  # student (for any name), start, question, answer, or one of LESSON_VERBS
    id: str
    text: str  # the name or answer
    quoted: bool
    cell: int
    line: int
    computed: bool = False  # `text` is Python whose value only running it can tell


class _Plain(NamedTuple):
    """`name = a plain value`"""

    name: str
    text: str


class _Found(NamedTuple):
    """What one cell holds, wherever it stands."""

    steps: Sequence[Entry | _Plain]
    worked_out: Sequence[str]
    is_loose: bool  # it has calls, but is not Python


def calls_in(sources: Sequence[str], prose: Collection[int] = ()) -> list[Entry]:
    """The calls in these cells, in order. `prose` has the places of those that are not code.

    `x = "4/9"` is followed when an answer is just `x`, unless any code may also change `x`.
    """
    found = [_in_cell(source, place not in prose) for place, source in enumerate(sources)]
    worked_out = {name for each in found for name in each.worked_out}
    calls: list[Entry] = []
    plain: dict[str, str] = {}
    for cell, each in enumerate(found):
        steps: Iterable[Entry | _Plain] = each.steps
        if each.is_loose:
            following = sources[cell + 1] if cell + 1 < len(sources) else ""
            steps = _loosely(sources[cell][:LONGEST_CELL], following[:LONGEST_CELL])
        for step in steps:
            if isinstance(step, _Plain):
                plain[step.name] = step.text
            elif not step.quoted and step.text in plain and step.text not in worked_out:
                calls.append(step._replace(text=plain[step.text], quoted=True, cell=cell))
            else:
                calls.append(step._replace(cell=cell))
    variables = worked_out | plain.keys()
    return [c._replace(computed=True) if _is_computed(c, variables) else c for c in calls]


@lru_cache(maxsize=4096)  # most cells are the same in every student's copy
def _in_cell(source: str, is_code: bool) -> _Found:
    tree = parse(source)
    steps: list[Entry | _Plain] = []
    for statement in tree.body if tree else ():
        for node in ast.walk(statement):
            if isinstance(node, ast.Call) and (call := _exactly(node, source)):
                steps.append(call)
        match statement:
            case ast.Assign([ast.Name(name)], value) if _is_plain(value):
                steps.append(_Plain(name, _text([value], source)))
    is_loose = tree is None and bool(_CALL.search(source[:LONGEST_CELL]))
    return _Found(steps, list(_worked_out(source, tree)) if is_code else [], is_loose)


def _worked_out(source: str, tree: ast.Module | None) -> Iterator[str]:
    """The names that a cell may set in any way but `name = a plain value`."""
    if tree is None:
        code = re.sub(r"(?m)#.*|^.*(\.answer|\bcheck)\(.*", "", source[:LONGEST_CELL])
        yield from re.findall(r"\b([^\W\d]\w{0,99})[ \t]{0,9}(?:[-+*/]{0,2}=|,|in\b)", code)
    for statement in tree.body if tree else ():
        match statement:
            case ast.Assign([ast.Name()], value) if _is_plain(value):
                continue
        is_local = isinstance(statement, ast.FunctionDef)
        for node in ast.walk(statement):
            match node:
                case ast.Global(names):
                    yield from names
                case ast.Name(name, ast.Store()) if not is_local:
                    yield name
                case ast.FunctionDef(name):
                    yield name
                case ast.alias(name, asname):
                    yield asname or name


def _is_computed(call: Entry, variables: Collection[str]) -> bool:
    """`4/9`, `6(1/4)` and `B` read as they stand. `best`, `max(a, b)` and `7 // 2` do not."""
    tree = None if call.quoted else parse(call.text)
    is_answer = call.verb in ("answer", *LESSON_VERBS)
    for node in ast.walk(tree) if tree else ():
        match node:
            case ast.Name(name) if name in variables:
                return True
            case ast.Call(ast.Name()) if is_answer:
                return True
            case ast.BinOp() if any(map(_is_string, (node.left, node.right))):
                return True
        if isinstance(node, _ONLY_PYTHON) and is_answer:
            return True
    return False


def _exactly(node: ast.Call, source: str) -> Entry | None:
    values = [*node.args, *(keyword.value for keyword in node.keywords)]
    verb = str(getattr(node.func, "attr", getattr(node.func, "id", ""))).lower()
    match verb, values:
        case ("student" | "my_name", _):
            verb, id_ = "student", ""
        case ("answer" | "check", [ast.Constant(str()) as only]) if re.match(
            _NO_COMMA, _typed([only], source)
        ):
            return next(_loosely(_typed([node], source), ""), None)
        case ("answer" | "question" | "start", [first, *values]) if hasattr(node.func, "attr"):
            id_ = _text([first], source).replace(" ", "")
        case (_, [ast.Constant(str(id_)), *values]) if verb in LESSON_VERBS:
            pass
        case _:
            return None
    if len(values) > 1:  # "", 4/9: the answer was typed after the empty quotes
        values = [value for value in values if _text([value], source)]
    quoted = len(values) == 1 and _is_string(values[0])
    return Entry(verb, id_.strip(), _text(values, source), quoted, 0, node.lineno)


def _is_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_plain(node: ast.expr) -> bool:
    """Is it text or arithmetic on numbers, which reads the same without being run?"""
    parts = list(ast.walk(node))
    is_sum = all(isinstance(part, _ARITHMETIC) and not _is_string(part) for part in parts)
    return is_sum or _is_string(node)


def _text(values: Sequence[ast.expr], source: str) -> str:
    match values:
        case [] | [ast.Constant(None)] | [ast.Constant(EllipsisType())]:
            return ""
        case [ast.Constant(str(text))]:
            return text.strip()
        case [ast.Call(ast.Name("Fraction"), [ast.Constant(int(top)), ast.Constant(int(bottom))])]:
            if max(top, bottom) < 10**100:
                return f"{top}/{bottom}"
    return _typed(values, source)


def _typed(values: Sequence[ast.expr], source: str) -> str:
    first, last = values[0], values[-1]
    lines = source.encode().split(b"\n")[first.lineno - 1 : last.end_lineno]
    lines[-1] = lines[-1][: last.end_col_offset]
    text = b"\n".join(lines)[first.col_offset :].decode(errors="replace")
    # A bracket that opens or closes the whole stretch is not part of any one value.
    unclosed = text.count("(") - text.count(")")
    return "(" * -unclosed + text + ")" * unclosed if len(values) > 1 else text


def _loosely(source: str, following: str) -> Iterator[Entry]:
    source = "\n".join("" if line.lstrip()[:1] == "#" else line for line in source.split("\n"))
    found = list(_CALL.finditer(source))[:500]
    for match, after in zip(found, [*found[1:], None], strict=False):
        end = max(source.rfind("\n", 0, after.start()), match.end()) if after else len(source)
        rest = source[match.end() : end]
        if after is None and not re.search("[)）]", rest) and not _CALL.search(following):
            rest += following if _CLOSED.search(following.partition("\n")[0]) else ""
        text, quoted = _argument(rest)
        line = source.count("\n", 0, match.start()) + 1
        verb = (match["verb"] or match["bare"] or "student").lower()
        yield Entry(verb, match["id"] or "", text, quoted, 0, line)


def _argument(rest: str) -> tuple[str, bool]:
    """What was typed between a call's comma and its closing bracket, and whether in quotes."""
    lines = rest.strip().split("\n")
    quoted = lines[0].startswith(tuple(QUOTES))
    if beside := re.match(rf"{_Q}{{2}}[ \t]*\)([^#]*)", lines[0]):  # typed after the bracket
        return beside[1].strip(QUOTES + " \t;"), True
    closings = [place for place, line in enumerate(lines) if _CLOSED.search(line)]
    firm = [place for place in closings if re.search(rf"{_Q} *[)）]", lines[place])]
    if closings:
        last = (firm if quoted and firm else closings)[0]
        text = "\n".join([*lines[:last], _CLOSED.sub("", lines[last])])
        if text.count("(") == text.count(")") + 1:  # that bracket belonged to the answer
            text += ")"
        elif text.count(")") > text.count("("):
            text = re.sub(rf"(?<={_Q})\)+$", "", text)
    elif re.match(rf"{_Q}{{3}}", lines[0]):
        text = "\n".join(lines)
    elif inside := re.match(rf"{_Q}(.*){_Q} ?\)", lines[0]):  # something stray follows the call
        text = inside[1]
    else:
        text = lines[0].partition("  #")[0]
    return text.strip(QUOTES + " \t\n"), quoted
