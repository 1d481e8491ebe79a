import pytest
from hand_ins import OWN, Class

from banana import student


@pytest.fixture(autouse=True)
def no_assignment_left_open(monkeypatch):
    monkeypatch.setattr(student, "_started", None)


@pytest.fixture
def typed(tmp_path):
    """Two dealt questions worth 1 each, and a written one worth 2."""
    return Class(tmp_path, "banana-chance", "banana-ways", "banana-explain")


@pytest.fixture
def coded(tmp_path):
    return Class(tmp_path, "raffle", "double", "for-two", "for-three", own=OWN)
