"""Serve a built site on loopback, and open its notebooks in Chromium."""

import json
import shutil
import sys
import time
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from unittest.mock import patch

from environments import run
from hand_ins import Class
from jupyter_driver import Notebook

from banana.cli import main
from banana.hosting.site import downloads
from banana.hosting.site.build import page_of

HOMEWORK = ("01", "odds")


class _Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # as Pyodide's own address does
        super().end_headers()

    def log_message(self, *_):
        pass

    def log_request(self, *_):
        self.server.asked.append(f"{self.command} {self.path}")


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):  # a page that is closed in the middle of a download
        pass


@contextmanager
def serving(folder):
    """A plain file server, with its address in `url` and its requests in `asked`."""
    with _Server(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def built_once(root):
    """Build the site in this folder, or wait for the worker that is doing so. Returns its folder.

    It has `homework.ipynb`, and its lock file names the NumPy in `root / "pyodide"`.
    """
    out, done = root / "www" / "year 8" / "maths", root / "done"
    try:
        root.mkdir()
    except FileExistsError:
        while not done.exists():
            time.sleep(0.5)
    else:
        try:
            homework = Class(root / "class", *HOMEWORK).homework
            pyodide = distribution_with_numpy(root / "pyodide")
            with patch.object(downloads, "runtime", lambda _: pyodide):
                main(["site", "--out", str(out), "--assignment", str(homework)])
        finally:
            done.touch()
    assert (out / "index.html").is_file(), "The site could not be built"
    return out


def visit(page, site_url, name):
    page.goto(site_url + page_of(name))
    page.wait_for_function(
        "name => window.jupyterapp?.shell.currentWidget?.context?.path === name", arg=name
    )
    # JupyterLite never answers the request for old widgets, so saved ones stay "Loading".
    return Notebook(page, restores_widgets=False)


def distribution_with_numpy(folder):
    """Stand in for Pyodide's distribution. PyPI has a NumPy for it, but no matplotlib or SciPy."""
    shutil.copytree(downloads.runtime(None), folder)
    lock = downloads.read_lock(str(folder))
    platform = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    wanted = ["--only-binary=:all:", "--platform", platform, "--python-version"]
    wanted += [lock["info"]["python"], "numpy>=2.6.0rc1"]
    run(sys.executable, "-m", "pip", "download", "--no-deps", "-d", folder, *wanted)
    (wheel,) = folder.glob("numpy-*.whl")
    digest = sha256(wheel.read_bytes()).hexdigest()
    lock["packages"]["numpy"] |= {"file_name": wheel.name, "sha256": digest}
    (folder / downloads.LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return folder
