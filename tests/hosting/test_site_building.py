"""What `banana site` refuses and keeps. These tests download nothing."""

import json
from hashlib import sha256

import pytest
from hand_ins import Class
from static_site import serving

from banana.cli import main
from banana.hosting.site import build, downloads, python


@pytest.fixture
def site(monkeypatch, tmp_path, capsys):
    """Run the command with a JupyterLite that only copies the notebooks. Returns its complaint."""

    def copy_only(source, site, _):
        source.rename(site)

    def assemble(folder, _):
        folder.mkdir()
        return python.Python({}, {}, compiled=True)

    def command(*words):
        code = main(["site", "--out", "out", *words])
        said = capsys.readouterr().err
        assert bool(code) == bool(said)
        return said

    monkeypatch.setattr(build, "_run_jupyterlite", copy_only)
    monkeypatch.setattr(python, "assemble", assemble)
    monkeypatch.chdir(tmp_path)
    return command


def test_a_folder_of_the_users_is_refused(site, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "index.html").write_bytes(b"mine")
    assert "already holds other files" in site()
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [b"mine"]


def test_building_again_replaces_only_the_sites_own_files(site, tmp_path):
    homework = Class(tmp_path / "class", "01").homework
    assert site("--assignment", str(homework)) == ""
    published = tmp_path / "out" / "files" / "homework.ipynb"
    assert published.read_bytes() == homework.read_bytes()
    (tmp_path / "out" / "CNAME").write_bytes(b"mine")
    assert site() == ""
    assert not published.exists() and (tmp_path / "out" / "CNAME").read_bytes() == b"mine"
    published.write_bytes(b"put there by hand")
    assert "would overwrite" in site("--assignment", str(homework))
    assert published.read_bytes() == b"put there by hand"


def test_only_a_blank_assignment_with_a_name_of_its_own_is_published(site, tmp_path):
    group = Class(tmp_path / "class", "01")
    refusals = {
        group.hand_in(group.copy("Ana").solved()): "filled in by Ana",
        group.write("00-Start-Here.ipynb", group.homework.read_bytes()): "already has a file",
        group.write("cut.ipynb", group.homework.read_bytes()[:99]): "not a notebook",
        group.write("key.html", "<p>"): "not a notebook",
        group.folder / "gone.ipynb": "No such file",
    }
    for file, why in refusals.items():
        assert why in site("--assignment", str(file))
    assert not (tmp_path / "out").exists()


def distribution(folder, python_version=f"{downloads.PYODIDE_PYTHON_VERSION}.0"):
    def entry(name, *needs):
        return {"file_name": f"{name}.whl", "sha256": sha256(b"good").hexdigest(), "depends": needs}

    packages = {name: entry(name) for name in ("ipython", "numpy", "pandas", "python-dateutil")}
    packages["matplotlib"] = entry("matplotlib", "numpy", "Python_Dateutil")
    lock = {"info": {"python": python_version}, "packages": packages}
    (folder / downloads.LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return str(folder)


def test_a_named_address_serves_the_large_packages_and_their_needs(tmp_path):
    with serving(distribution(tmp_path)) as server:
        entries = python._at(server.url, downloads.read_lock(server.url)["packages"])
    names = ("numpy", "matplotlib", "python-dateutil")
    assert {e["file_name"] for e in entries.values()} == {f"{server.url}{n}.whl" for n in names}


def test_a_wrong_or_damaged_copy_of_pyodide_is_refused(tmp_path):
    with pytest.raises(ValueError, match="no usable pyodide-lock"):
        python.assemble(tmp_path / "site", str(tmp_path))
    with pytest.raises(ValueError, match=r"Pyodide for Python 3\.9"):
        python.assemble(tmp_path / "site", distribution(tmp_path, "3.9.0"))
    packages = downloads.read_lock(distribution(tmp_path))["packages"]
    (tmp_path / "numpy.whl").write_bytes(b"cut sho")
    with pytest.raises(ValueError, match="Download it again"):
        python._copied(str(tmp_path), packages, tmp_path / "site")


def test_a_failed_download_names_the_way_round_and_keeps_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    with serving(tmp_path) as server:
        monkeypatch.setattr(downloads, "USUAL_ADDRESS", server.url)
        with pytest.raises(OSError, match="name its folder with --pyodide"):
            downloads.runtime(None)
        for name in downloads.RUNTIME:
            (tmp_path / name).write_bytes(b"<h1>Blocked by your school</h1>")
        with pytest.raises(ValueError, match="web filter"):
            downloads.runtime(None)
    assert not (tmp_path / "cache").exists()


def test_with_no_npm_pyodide_is_fetched_from_its_usual_address_once(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    for name in downloads.RUNTIME:
        (tmp_path / name).write_bytes(b"\0asm")
    with serving(tmp_path) as server:
        monkeypatch.setattr(downloads, "USUAL_ADDRESS", server.url)
        assert downloads.runtime(None) == downloads.runtime(None)
    assert sorted(server.asked) == sorted(f"GET /{name}" for name in downloads.RUNTIME)


def test_a_named_folders_packages_are_copied_into_the_site(tmp_path):
    packages = downloads.read_lock(distribution(tmp_path))["packages"]
    (tmp_path / "numpy.whl").write_bytes(b"good")
    (site := tmp_path / "site").mkdir()
    assert python._copied(str(tmp_path), packages, site)["numpy"]["file_name"] == "numpy.whl"
    assert [file.name for file in site.iterdir()] == ["numpy.whl"]
