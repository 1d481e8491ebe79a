import pytest

from banana.games import progress
from banana.games.progress import Progress


def test_quick_work_says_nothing(capsys):
    with Progress("Tried", "way", 5000) as shown:
        assert list(shown.through(range(5000))) == list(range(5000))
    assert capsys.readouterr().out == ""


def test_long_work_rewrites_one_line_and_finishes_it(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with Progress("Tried", "way", 5000) as shown:
        assert sum(shown.through(range(5000), every=1000)) == sum(range(5000))
    said = capsys.readouterr().out
    assert said.startswith("\rTried 1,000 of 5,000 ways (20%)\r")
    assert said.endswith("\rTried 5,000 of 5,000 ways (100%)\n") and said.count("\n") == 1


def test_work_that_fails_never_claims_to_have_finished(capsys, monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with pytest.raises(ZeroDivisionError), Progress("Tried", "way", 50) as shown:
        [1 / (n - 15) for n in shown.through(range(50), every=10)]
    assert capsys.readouterr().out.endswith("\rTried 10 of 50 ways (20%)\n")
