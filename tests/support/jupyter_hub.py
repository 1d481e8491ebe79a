"""A real JupyterHub on loopback, set up by the recipe in the teacher's guide.

Its accounts are stand-ins: every server runs as the user of the tests, and nothing is chowned.
"""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from jupyter_driver import PATIENCE, SETTINGS, Notebook, _private_environment
from link_journeys import homework_in

from banana.course import docs_folder

PASSWORD = "only-on-loopback"
CONFIG = """
import shutil
shutil.chown = lambda *args: None
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {home!r} + "/home/{{username}}"
c.Spawner.ip = "127.0.0.1"
c.Spawner.http_timeout = c.Spawner.start_timeout = {patience}
c.Spawner.env_keep = ["PATH", "JUPYTERLAB_SETTINGS_DIR"]
c.Spawner.args = [
    "--allow-root",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--LanguageServerManager.autodetect=False",
]
"""


class Hub:
    def __init__(self, process, url, folder):
        self.process, self.url, self.folder = process, url, folder

    def sign_in(self, context, account, link=None):
        """At a browser that someone else may have just left. Returns the notebook that opens."""
        context.clear_cookies()
        page = context.new_page()
        page.goto(link or self.url)
        page.get_by_label("Username").fill(account)
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(f"**/user/{account}/lab**")
        return homework_in(page) if link else Notebook(page)

    def addresses(self):
        """Those that it and its children listen on."""
        found = set()
        for process in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                found |= {c.laddr.ip for c in process.net_connections() if c.status == "LISTEN"}
        return found


def _free_ports(count):
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def _wait_for(process, log):
    deadline = time.monotonic() + PATIENCE
    while "JupyterHub is now running" not in log.read_text(encoding="utf-8"):
        assert process.poll() is None and time.monotonic() < deadline, log.read_text("utf-8")
        time.sleep(0.2)


@contextmanager
def running_hub(home):
    guide = (docs_folder() / "install.md").read_text(encoding="utf-8")
    (recipe,) = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    ports, folder, log = _free_ports(3), home / "banana", home / "log"
    config = CONFIG.format(ports=ports, password=PASSWORD, home=str(home), patience=PATIENCE)
    config += recipe.replace("/srv/banana", str(folder))
    (home / "jupyterhub_config.py").write_text(config, encoding="utf-8")
    environment = _private_environment(home, SETTINGS)
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
    with log.open("wb") as file:
        command = [sys.executable, "-m", "jupyterhub"]
        streams = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file}
        process = psutil.Popen(command, cwd=home, env=environment, **streams)
    try:
        _wait_for(process, log)
        yield Hub(process, f"http://127.0.0.1:{ports[0]}/", folder)
    finally:
        family = [process, *process.children(recursive=True)] if process.poll() is None else []
        if family:
            process.terminate()
        for survivor in psutil.wait_procs(family, timeout=30)[1]:
            with suppress(psutil.NoSuchProcess):
                survivor.kill()
