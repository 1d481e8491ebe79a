import pytest
from fake_page import Page


@pytest.fixture
def page(monkeypatch):
    return Page(monkeypatch)
