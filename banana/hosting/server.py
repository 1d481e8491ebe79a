"""A Jupyter Server extension, which the wheel turns on. It adds to a school's settings."""

import os
from pathlib import Path
from secrets import token_hex
from typing import Any

from banana.course import notebooks_folder
from banana.hosting.lab import copy_course, name_of_copy
from banana.page import EXTENSION

# Set by the hub, which runs as root and so leaves it to each user's server to renew their folder.
COURSE_FOLDER = "BANANA_COURSE_FOLDER"
_LARGEST_UPLOAD = 200 * 2**20  # Tornado's own limit is 10 MB, and a class's hand-ins can be more


def _link_jupyter_server_extension(_server: Any) -> None:
    """Serve the page's files from this package. An editable install's copy of them goes stale."""
    folders = [os.environ.get("JUPYTER_PATH"), str(EXTENSION.parents[1])]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))


def _load_jupyter_server_extension(server: Any) -> None:
    from jupyter_server.base.handlers import AuthenticatedFileHandler

    settings, lessons = server.web_app.settings, notebooks_folder().resolve()
    settings.setdefault("websocket_max_message_size", _LARGEST_UPLOAD)
    editions = (f"{server.base_url}last-banana/(.*)", AuthenticatedFileHandler, {"path": lessons})
    server.web_app.add_handlers(".*", [editions])
    root = Path(server.root_dir).resolve()
    settings.setdefault("page_config_data", {})["lastBanana"] = {  # read by kept/place.js
        "run": token_hex(8),
        "folder": name_of_copy(root),
        "isBinder": "BINDER_REPO_URL" in os.environ,
        "sources": lessons.relative_to(root).parts if lessons.is_relative_to(root) else None,
    }
    if folder := os.environ.get(COURSE_FOLDER):
        copy_course(Path(folder))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
