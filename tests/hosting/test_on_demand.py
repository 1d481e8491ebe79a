import sys
from hashlib import sha256

import pytest
from hand_ins import zipped

from banana.hosting.site.on_demand import Fetcher

SOURCES = {
    "peel": "import flesh\ntry:\n    import pips\nexcept ImportError:\n    pips = None",
    "flesh": "colour = 'cream'",
    "pips": "",
}


@pytest.fixture
def network(monkeypatch, tmp_path):
    """The files that can be fetched, and the list of those asked for."""
    files = {name: zipped({f"{name}.py": source}) for name, source in SOURCES.items()}
    packages = {
        name: {"file_name": name, "sha256": sha256(wheel).hexdigest(), "imports": [name]}
        | {"depends": ["Flesh", "loaded_at_start"] if name == "peel" else []}
        for name, wheel in files.items()
    }
    asked = []
    fetcher = Fetcher(packages, tmp_path, lambda name: asked.append(name) or files.get(name))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, fetcher])
    yield files, asked
    for name in SOURCES:
        sys.modules.pop(name, None)


def test_an_import_fetches_the_package_and_its_needs_but_not_its_wishes(network):
    import peel

    assert (peel.flesh.colour, peel.pips) == ("cream", None)
    assert network[1] == ["flesh", "peel"]


@pytest.mark.parametrize("reply", [None, b"<h1>Blocked</h1>"])
def test_a_blocked_package_is_explained_and_asked_for_once(network, reply):
    files, asked = network
    files["flesh"] = reply
    for _ in range(2):
        with pytest.raises(ImportError, match="peel could not be loaded"):
            import peel  # noqa: F401
    assert asked == ["flesh"]
