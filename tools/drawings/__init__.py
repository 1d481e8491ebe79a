"""The lessons' drawings. `lNN.py` lists those of lesson NN in `DRAWINGS`.

`make sync` writes the function `two_coins` of `l04.py` as `notebooks/drawings/04-two-coins.svg`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from banana.pictures.picture import Picture


@cache
def of_lesson(number: str) -> dict[str, Picture]:
    """Each drawing by the address that a notebook gives it."""
    module = f"{__name__}.l{number}"
    functions = import_module(module).DRAWINGS if find_spec(module) else []
    return {
        f"drawings/{number}-{draw.__name__.replace('_', '-')}.svg": draw() for draw in functions
    }
