"""A Jupyter Server extension, which the wheel turns on. It adds to a school's settings."""

import os
from typing import Any

from banana.page import EXTENSION

_LARGEST_UPLOAD = 200 * 2**20  # Tornado's own limit is 10 MB, and a class's hand-ins can be more


def _link_jupyter_server_extension(_server: Any) -> None:
    """Serve the page's files from this package. An editable install's copy of them goes stale."""
    folders = [os.environ.get("JUPYTER_PATH"), str(EXTENSION.parents[1])]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.settings.setdefault("websocket_max_message_size", _LARGEST_UPLOAD)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
