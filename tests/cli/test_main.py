import subprocess
import sys

import pytest

from banana.cli import links, main


def test_no_command_lists_the_commands(capsys):
    assert main([]) == 0
    shown = capsys.readouterr().out
    assert "Copy the course" in shown and "Binder link" in shown


@pytest.mark.parametrize("words", [["peel"], ["links", "--peel"], ["lab", "one", "two"]])
def test_unknown_words_are_refused(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert words[-1] in capsys.readouterr().err


def test_a_file_error_is_one_plain_line(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(links, "run", lambda _: (tmp_path / "gone").read_bytes())
    assert main(["links"]) == 1
    assert capsys.readouterr().err == f"banana links: {tmp_path}/gone: No such file or directory.\n"


def test_runs_as_a_module():
    done = subprocess.run([sys.executable, "-m", "banana", "links", "?"], capture_output=True)
    assert done.returncode == 1
    assert done.stderr.startswith(b"banana links: That is not")
