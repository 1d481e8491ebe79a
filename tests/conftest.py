"""Fixtures for the tests that drive a browser."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

BROWSER_TESTS = Path(__file__).parent / "browser"

pytest.register_assert_rewrite("journeys", "kept_work", "page_journeys", "teacher_journeys")


@pytest.hookimpl(tryfirst=True)  # before -m chooses by marker
def pytest_collection_modifyitems(items):
    for item in items:
        if BROWSER_TESTS in item.path.parents or "lab" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


def pytest_runtest_setup(item):
    if item.get_closest_marker("browser"):
        from jupyter_driver import find_chromium

        if not find_chromium():
            why = "Chromium was not found: put it on PATH, or name it in CHROMIUM"
            if os.environ.get("CI"):
                pytest.fail(why, pytrace=False)
            pytest.skip(why)


@pytest.fixture(scope="module")
def lab_server():
    """One JupyterLab for each test file, so that files share neither folders nor workers."""
    from jupyter_driver import running_lab

    with running_lab() as lab:
        yield lab


@pytest.fixture
def lab(lab_server):
    """JupyterLab on a scratch copy of the course. Pages and kernels end with the test."""
    yield lab_server
    lab_server.close_notebooks()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The static site, served under a sub-path, and a browser. All workers share one build."""
    from jupyter_driver import chromium
    from static_site import built_once, serving

    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    folder = built_once(root)
    with serving(root / "www") as server, chromium() as browser:
        url = f"{server.url}year%208/maths/"
        yield SimpleNamespace(browser=browser, url=url, folder=folder, pyodide=root / "pyodide")
