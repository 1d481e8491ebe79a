"""The cell is the memory: how an output or a form writes into the call that made it.

The writing is done in the browser by cell.js, which needs JupyterLab's `expose_app_in_browser`.
Where it cannot run, words marked with `by_hand` stay in view and say what to do instead.
"""

import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from inspect import Parameter, signature
from pathlib import Path
from typing import Any, NamedTuple

from banana.page import EXTENSION

SCRIPT = EXTENSION / "cell.js"
# A notebook that is not trusted loses its scripts, and its template tags but not their contents.
# So this button shows there and nowhere else, and JupyterLab itself obeys it. With our extension,
# the bar that cell.js draws takes its place.
CARRY_ON = (
    '<template><button type="button" class="banana-carry-on" '
    'data-commandlinker-command="notebook:run-all-cells" '
    'style="font-size:15px;font-weight:600;color:#000;background-color:#F7D046;padding:10px 18px;'
    'margin:4px 0;border:1px solid #9a7b00;border-radius:8px">Carry on</button></template>'
)


def notebook_shell() -> Any:
    """The notebook's IPython shell, if there is one. IPython in a terminal has no kernel."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def request() -> dict[str, Any]:
    """What the script sent with this run of the cell. A run by hand sends nothing."""
    shell = notebook_shell()
    message = shell.kernel.get_parent() if shell else None
    return dict(((message or {}).get("metadata") or {}).get("banana") or {})


class Cell(NamedTuple):
    kind: str
    source: str
    said: list[str]  # how the plain text of each output begins


def saved_cells() -> list[Cell]:
    """The cells of this kernel's notebook as it was last saved, if its server has named it."""
    try:
        cells = json.loads(Path(os.environ["JPY_SESSION_NAME"]).read_bytes())["cells"]
        return [
            Cell(
                cell["cell_type"],
                "".join(cell["source"]),
                ["".join(o.get("data", {}).get("text/plain", "")) for o in cell.get("outputs", ())],
            )
            for cell in cells
        ]
    except (KeyError, OSError, ValueError, TypeError):
        return []


@cache
def compact(file: Path) -> str:
    """A script or style sheet without its comment lines and indentation."""
    return re.sub(r"^\s*(?://.*\n\s*)*", "", file.read_text("utf-8"), flags=re.MULTILINE)


def script(role: str, data: object = None, *, also: Sequence[Path] = ()) -> str:
    """HTML that starts one of the `roles` in cell.js, or in the files `also`, on its own output."""
    given = json.dumps(data).replace("<", "\\u003c")
    return (
        f"<script>if (window.jupyterapp) (() => {{{compact(SCRIPT)}"
        f"const cells = bananaCells(window.jupyterapp);{''.join(map(compact, also))}"
        "const place = cells.locate(document.currentScript);"
        f"if (place) cells.roles.{role}(place, {given})}})()</script>"
    )


def by_hand(html: str) -> str:
    """HTML that shows only where the script cannot write the cell."""
    return f'<div class="banana-by-hand">{html}</div>'


def asleep(words: str) -> str:
    """HTML to put beside a widget, which offers Carry on once its kernel has gone."""
    return f'<div class="banana-asleep">{escape(words)} {CARRY_ON}{script("picture")}</div>'


def argument(name: str, place: int | None, value: object) -> dict[str, Any]:
    """An argument as the script writes it. It quotes text itself, and the rest goes by `repr`."""
    written = {"text": value} if isinstance(value, str) else {"code": repr(value)}
    return {"name": name, "place": place, **written}


class Memory:
    """Lets a form keep what it holds in the call of `function` in its own cell.

    Put `widget` among the form's children. It shows `otherwise` where the cell cannot be written.
    """

    def __init__(self, function: Callable[..., object], otherwise: str = "") -> None:
        from ipywidgets import Output

        self._places = {
            name: None if parameter.kind is Parameter.KEYWORD_ONLY else place
            for place, (name, parameter) in enumerate(signature(function).parameters.items())
        }
        self.widget = Output()
        about = {"target": {"name": function.__name__}, "comm": self.widget.model_id}
        html = by_hand(escape(otherwise)) + script("form", about)
        self.widget.outputs = (
            {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}},
        )

    def write(self, *, run: bool = False, **arguments: object) -> None:
        """Write these arguments, which are text or other literals, and run the cell if asked.

        It is sent as an event and not kept as state, so reloading the page repeats nothing.
        """
        values = [argument(name, self._places[name], value) for name, value in arguments.items()]
        self.widget.send({"values": values, "run": run})
