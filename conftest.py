"""For every test, including nbval's in notebooks/."""

import os
import tempfile
from functools import partialmethod

from jupyter_client import KernelManager


def pytest_configure(config):
    """Reach kernels through files. Another worker can take a TCP port before its kernel does."""
    if os.name == "posix":
        folder = tempfile.TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        sockets = {"transport": "ipc", "ip": f"{folder.name}/kernel"}
        KernelManager.__init__ = partialmethod(KernelManager.__init__, **sockets)
