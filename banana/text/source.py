"""Reading a cell's Python without running or trusting it."""

import ast
import warnings

LONGEST_CELL = 100_000


def parse(source: str, longest: int = LONGEST_CELL) -> ast.Module | None:
    """None if it is not Python, or is too long or too deep to read safely."""
    if len(source) > longest:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
