"""The cell is the memory: how an output or a form writes into the call that made it.

Outputs carry data of the type `MIME`, which the JupyterLab extension draws. It does the writing.
"""

import sys
from collections.abc import Callable
from html import escape
from inspect import Parameter, signature
from typing import Any

MIME = "application/vnd.last-banana+json"

Bundle = dict[str, Any]  # an output's data by type


def notebook_shell() -> Any:
    """The notebook's IPython shell, if there is one. IPython in a terminal has no kernel."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if hasattr(shell, "kernel") else None


def request() -> dict[str, Any]:
    """What the page sent with this run of the cell. A run by hand sends nothing."""
    shell = notebook_shell()
    message = shell.kernel.get_parent() if shell else None
    return dict(((message or {}).get("metadata") or {}).get("banana") or {})


class Memory:
    """Lets a form keep what it holds in the call of `function` in its own cell.

    Put `widget` among the form's children. It shows `otherwise` where the cell cannot be written.
    """

    def __init__(self, function: Callable[..., object], otherwise: str = "") -> None:
        from ipywidgets import HTML

        self._name = function.__name__
        self._places = {
            name: None if parameter.kind is Parameter.KEYWORD_ONLY else place
            for place, (name, parameter) in enumerate(signature(function).parameters.items())
        }
        self.widget = HTML(escape(otherwise))
        self.widget.add_class("banana-memory").add_class(f"banana-memory-{self.widget.model_id}")

    def write(self, **arguments: object) -> None:
        """Write these arguments. The page quotes text, and any other literal goes by `repr`.

        It is sent as an event and not kept as state, so reloading the page repeats nothing.
        """
        values = [
            {"name": name, "place": self._places[name]}
            | ({"text": value} if isinstance(value, str) else {"code": repr(value)})
            for name, value in arguments.items()
        ]
        self.widget.send({"banana_call": self._name, "values": values})
