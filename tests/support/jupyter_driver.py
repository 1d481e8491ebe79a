"""Drive a real JupyterLab in Chromium. Tests reach it through the `lab` fixture:

notebook = lab.arrive("01-the-last-banana.ipynb").press("Show all")
notebook.slider("sides").press("ArrowRight")
expect(notebook.outputs.get_by_text("49").first).to_be_visible()
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.parse
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from banana.course import notebooks_folder
from banana.page import EXTENSION

PATIENCE = int(os.environ.get("PATIENCE", 300))  # seconds; only a broken run waits this long
OUTSIDE = re.compile(r"^https?://(?!127\.0\.0\.1[:/])")
PHONE = {"width": 390, "height": 844, "touch": True}
PANEL = "jupyterapp.shell.currentWidget"
PLAIN_JUPYTERLAB = (sys.executable, "-m", "jupyterlab")
JUPYTERLAB = (*PLAIN_JUPYTERLAB, f"--LabApp.extra_labextensions_path={EXTENSION.parent}")

# Adds a plugin to our extension, so that a test can reach JupyterLab however it was started.
EXPOSE_APP = """{
    let ours;
    const plugin = {id: 'tests:app', autoStart: true, activate: app => { window.jupyterapp = app }};
    const get = name => ours.get(name).then(made => () => [...made(), plugin]);
    Object.defineProperty(window._JUPYTERLAB ??= {}, 'last-banana', {
        set: value => { ours = value }, get: () => ours && {init: ours.init, get}});
}"""
AS_NOTEBOOK = "localStorage['last-banana:view'] ??= 'notebook'"

expect.set_options(timeout=min(60, PATIENCE) * 1000)


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


def new_page(
    browser, *, width=1280, height=900, dark=False, touch=False, refused=None, as_notebook=False
):
    """A page with storage of its own. Requests that leave loopback go to the list `refused`.

    With `as_notebook`, it starts as if Show as notebook had been pressed.
    """

    def refuse(route):
        if refused is not None:
            refused.append(route.request.url)
        route.abort()

    context = browser.new_context(
        viewport={"width": width, "height": height},
        color_scheme="dark" if dark else "light",
        has_touch=touch,
        is_mobile=touch,
    )
    context.set_default_timeout(PATIENCE * 1000)
    context.route(OUTSIDE, refuse)
    context.add_init_script(EXPOSE_APP)
    if as_notebook:
        context.add_init_script(AS_NOTEBOOK)
    return context.new_page()


class Notebook:
    """The notebook that is open in a page. A cell is named by its index or by text in it."""

    def __init__(self, page, *, restores_widgets=True):
        self.page = page
        page.wait_for_function(
            f"""() => window.jupyterapp && {PANEL}?.context?.isReady && {PANEL}.isRevealed
                && {PANEL}.sessionContext?.session?.kernel?.connectionStatus === 'connected'
                && !document.querySelector('#jupyterlab-splash')""",
            polling=100,
        )
        panel_id = page.evaluate(f"{PANEL}.id")  # a tab that is behind has no class to say so
        self.panel = page.locator(f'[id="{panel_id}"]')
        self.cells = self.panel.locator(".jp-Cell")
        self.outputs = self.cells.locator(".jp-Cell-outputArea")
        self.wait_idle(widgets=restores_widgets)

    def _await(self, promise, arg=None):
        # Playwright puts no time limit on evaluate, so a dead kernel would hang the suite.
        return self.page.evaluate(
            f"""arg => Promise.race([{promise}, new Promise((_, fail) => setTimeout(
                () => fail(new Error('Jupyter did not answer in time')), {PATIENCE * 1000}))])""",
            arg,
        )

    def command(self, name, **args):
        """Run a JupyterLab command, such as "docmanager:save", to its end."""
        self._await("jupyterapp.commands.execute(...arg).then(() => null)", [name, args])
        return self

    def settle(self):
        """Wait until the page has run all that it means to, and has stayed at rest for a moment."""
        self.page.evaluate("window.restingFor = 0")
        is_busy = f"{PANEL}.node.hasAttribute('data-banana-busy')"
        has_rested = f"(restingFor = {is_busy} ? 0 : restingFor + 1) > 3"
        self.page.wait_for_function(has_rested, polling=40)
        return self

    def press(self, label):
        """Press one of the page's own buttons, such as Continue or Show all."""
        self.panel.get_by_role("button", name=label, exact=True).click()
        return self.wait_idle()

    def continue_to(self, cell):
        """Press Continue until this cell is shown, and return its output."""
        onward = self.panel.get_by_role("button", name="Continue")
        while onward.count() and "banana-later" in self.cell(cell).get_attribute("class"):
            onward.dispatch_event("click")
        return self.wait_idle().output(cell)

    def show_all(self):
        has_steps = self.panel.get_by_role("button", name="Show all").count()
        return self.press("Show all") if has_steps else self

    def write_and_run(self, cell, text):
        """Type over a page's code, press its Run button, and return its output."""
        place = self.index(cell)
        self.cell(place).locator(".cm-content").fill(text)
        self.cell(place).get_by_role("button", name="Run").click()
        return self.wait_idle().output(place)

    def wait_idle(self, *, widgets=True):
        """Wait until the kernel has dealt with all that was sent, and the page has drawn it."""
        self.settle()
        # The kernel works in order, so a reply to this request comes after all earlier output.
        # It is asked twice because a widget holds back a change until its last one is answered.
        for _ in range(2):
            self._await(
                f"""{PANEL}.sessionContext.session.kernel.requestExecute(
                    {{code: '', silent: true, store_history: false, stop_on_error: false}})
                    .done.then(() => new Promise(requestAnimationFrame))"""
            )
        if widgets:
            loading = self.outputs.get_by_text("Loading widget...")
            expect(loading.filter(visible=True)).to_have_count(0)
        return self

    def execute(self, code):
        """Run code outside any cell. Returns what it printed, with warnings and tracebacks."""
        self.page.evaluate(
            f"""code => {{ window.said = '';
                window.asked = {PANEL}.sessionContext.session.kernel.requestExecute({{code}});
                asked.onIOPub = ({{content: c}}) => said += c.text ?? c.traceback ?? '' }}""",
            code,
        )
        return self._await("asked.done.then(() => said)")

    def sources(self):
        return self.page.evaluate(f"{PANEL}.content.widgets.map(c => c.model.sharedModel.source)")

    def index(self, cell):
        sources = self.sources()
        if isinstance(cell, int):
            return range(len(sources))[cell]
        code = self.page.evaluate(f"{PANEL}.content.widgets.map(c => c.model.type === 'code')")
        found = [place for place, source in enumerate(sources) if cell in source]
        assert found, f"No cell holds {cell!r}"
        return next((place for place in found if code[place]), found[0])

    def cell(self, cell):
        place = self.index(cell)
        if self.page.evaluate(f"{PANEL}.content.notebookConfig.windowingMode") != "full":
            return self.cells.nth(place)
        # JupyterLab 4.4 keeps only the cells near the screen in the page.
        self._await(f"{PANEL}.content.scrollToItem(arg).catch(() => {{}})", place)
        return self.panel.locator(f'.jp-Cell[data-windowed-list-index="{place}"]')

    def output(self, cell):
        return self.cell(cell).locator(".jp-Cell-outputArea")

    def set_text(self, cell, text):
        """Replace a cell's text, and return its index."""
        place = self.index(cell)
        self.page.evaluate(
            f"([i, text]) => {PANEL}.content.widgets[i].model.sharedModel.setSource(text)",
            [place, text],
        )
        return place

    def run(self, cell, text=None):
        """Run one cell, with new text if given, and return its output."""
        place = self.index(cell) if text is None else self.set_text(cell, text)
        self.page.evaluate(
            f"i => {{ {PANEL}.content.deselectAll(); {PANEL}.content.activeCellIndex = i }}", place
        )
        self.command("notebook:run-cell").wait_idle()
        return self.output(place)

    def run_all(self):
        return self.command("notebook:run-all-cells").wait_idle()

    def restart_kernel(self):
        self._await(f"{PANEL}.sessionContext.restartKernel()")
        return self.wait_idle()

    def save(self):
        return self.command("docmanager:save")

    def reload(self):
        self.page.reload()
        return Notebook(self.page)

    def follow(self, link, name=None):
        """Click a link to another notebook, which opens in a new tab of the same window."""
        name = name or urllib.parse.unquote(urllib.parse.urlsplit(link.get_attribute("href")).path)
        link.click()
        self.page.wait_for_function(f"name => name.endsWith({PANEL}?.context?.path)", arg=name)
        return Notebook(self.page)

    def slider(self, label, within=None):
        """The handle, which takes arrow keys, of the first slider whose label holds this text."""
        labelled = self.page.locator(".widget-label", has_text=label)
        sliders = (within or self.outputs).locator(".widget-slider", has=labelled)
        return sliders.first.locator(".noUi-handle")

    def errors(self):
        """Tracebacks, warnings and widgets that failed to draw."""
        kinds = ("application/vnd.jupyter.stderr", "application/vnd.jupyter.error")
        shown = ", ".join(f'[data-mime-type="{kind}"]' for kind in kinds)
        broken = self.outputs.get_by_text(re.compile("Error displaying widget|javascript error"))
        return self.outputs.locator(shown).or_(broken).all_text_contents()

    def axe(self, *rules):
        """What axe-core finds serious or critical in outputs or on a page, one line for each."""
        ours = ".jp-Cell-outputArea .jp-OutputArea-output, .banana-page"
        if not self.page.locator(ours).count():
            return []
        # axe skips the contrast of whatever is clipped, and JupyterLab's body has no height.
        self.page.add_style_tag(content="body { height: 100vh }")
        window = self.page.viewport_size
        tall = self.cells.evaluate_all("cells => cells.reduce((h, c) => h + c.offsetHeight, 500)")
        self.page.set_viewport_size(window | {"height": tall})
        self.page.wait_for_function(
            f"""tall => {{ const view = {PANEL}.content.outerNode;
                view.scrollTop = 0; return view.clientHeight > tall - 400 }}""",
            arg=tall,
        )
        options = {"resultTypes": ["violations"]} | ({"runOnly": list(rules)} if rules else {})
        found = Axe().run(self.page, context={"include": [ours]}, options=options)
        self.page.set_viewport_size(window)
        return [
            f"{rule['id']}: {node['html'][:160]} ({' '.join(node['failureSummary'].split())[:260]})"
            for rule in found.response["violations"]
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    def close(self):
        if not self.page.is_closed():
            self.page.context.close()


class Lab:
    """A running JupyterLab that serves `folder`."""

    def __init__(self, browser, folder, url, token, server):
        self._server = server
        self.browser, self.folder, self.url, self.token = browser, folder, url, token
        self.port = urllib.parse.urlsplit(url).port
        self._opened = []
        self._visits = 0

    def write(self, name, *cells):
        """Make a notebook of these code cells, and return its name."""
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
        notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        nbformat.write(notebook, self.folder / name)
        return name

    def write_lesson(self, name, *cells):
        """The same under lesson 01's title, so that it is taken for the course's own."""
        notebook = nbformat.read(self.folder / self.write(name, *cells), as_version=4)
        notebook.cells.insert(0, nbformat.v4.new_markdown_cell("# 01 The last banana"))
        nbformat.write(notebook, self.folder / name)
        return name

    def arrive(self, name, **screen):
        """Open a notebook by its address, in a workspace of its own. `screen` is for `new_page`."""
        self._visits += 1
        page = new_page(self.browser, **screen)
        self._opened.append(page)
        path = urllib.parse.quote(Path(name).as_posix())
        page.goto(f"{self.url}lab/workspaces/w{self._visits}/tree/{path}?token={self.token}")
        return Notebook(page)

    def open(self, name, **screen):
        """The same in the notebook view, with the file browser folded away."""
        notebook = self.arrive(name, as_notebook=True, **screen)
        notebook.page.evaluate("jupyterapp.shell.collapseLeft()")
        return notebook

    def api(self, path, method="GET"):
        request = urllib.request.Request(
            f"{self.url}api/{path}", method=method, headers={"Authorization": f"token {self.token}"}
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def stop(self):
        """As Binder does after ten idle minutes. The pages stay open."""
        self._server.kill()  # its kernels notice, and end too
        self._server.wait(PATIENCE)

    def close_notebooks(self):
        while self._opened:
            self._opened.pop().context.close()
        for session in self.api("sessions"):
            with suppress(urllib.error.HTTPError):  # a page may have just ended it itself
                self.api(f"sessions/{session['id']}", "DELETE")


SETTINGS = {
    # Every cell is drawn, on screen or not, and the theme follows the page's colour scheme.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/themes": {"adaptive-theme": True},
    "apputils-extension/notification": {"fetchNews": "false"},
    "docmanager-extension/plugin": {"autosave": False},
}


def _private_environment(home, settings):
    for name, values in settings.items():
        file = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values), encoding="utf-8")
    folders = ["IPYTHONDIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
    folders += ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    return os.environ | {name: str(home / name) for name in folders}


def _wait_for_server(server, home):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        for file in home.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json"):
            with suppress(ValueError, OSError):
                about = json.loads(file.read_text(encoding="utf-8"))
                socket.create_connection(("127.0.0.1", about["port"])).close()
                return about
        time.sleep(0.1)
    raise RuntimeError("JupyterLab did not start:\n" + (home / "log").read_text(encoding="utf-8"))


@contextmanager
def running_lab(
    folder=None, *, command=JUPYTERLAB, environment=None, settings=SETTINGS, launch=chromium, port=0
):
    """Start JupyterLab and a browser, on a scratch copy of the course unless given a folder."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, launch() as browser:
        home = Path(scratch)
        if folder is None:
            folder = home / "course"
            folder.mkdir()
            if notebooks_folder().is_dir():
                shutil.copytree(notebooks_folder(), folder, dirs_exist_ok=True)
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, bool(port))
            probe.bind(("127.0.0.1", port))
            port = probe.getsockname()[1]
        options = [
            *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            "--LanguageServerManager.autodetect=False",
        ]
        if os.name == "posix":  # as in the top conftest.py
            options += ["--KernelManager.transport=ipc", f"--KernelManager.ip={home}/kernel"]
        with (home / "log").open("wb") as log:
            server = subprocess.Popen(
                [*command, *options],
                cwd=folder,
                env=_private_environment(home, settings) | (environment or {}),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            about = _wait_for_server(server, home)
            yield Lab(browser, Path(about["root_dir"]), about["url"], about["token"], server)
        finally:
            server.terminate()
            try:
                server.wait(30)
            except subprocess.TimeoutExpired:
                server.kill()
