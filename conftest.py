"""For every test, including nbval's in notebooks/."""

import os
import tempfile
from functools import partialmethod

import pytest
from jupyter_client import KernelManager

from banana.games import progress


@pytest.fixture(autouse=True)
def no_progress_lines_in_examples(request, monkeypatch):
    """What an example in the docs prints must not depend on how busy the machine is."""
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.setattr(progress, "QUIET_SECONDS", float("inf"))


def pytest_configure(config):
    """Reach kernels through files. Another worker can take a TCP port before its kernel does."""
    if os.name == "posix":
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        sockets = {"transport": "ipc", "ip": f"{folder.name}/kernel"}
        KernelManager.__init__ = partialmethod(KernelManager.__init__, **sockets)
