"""What is on main is released: these names may be added to, but never removed."""

import re
from inspect import signature
from pathlib import Path

import pytest

import banana
from banana import explore

PUBLIC = """has_won winning_outcomes odds winner die coin spinner bag sum_of Game Bet Match Win
evidence read_tally check hint solution summary predict Exercise Mistake explore student teacher
practice my_name
chance estimate distribution venn two_way cards group stages unordered"""
MANUAL = (Path(__file__).parents[1] / "docs" / "explorers.md").read_text(encoding="utf-8")


def test_the_public_names_are_these_and_all_import():
    imported = {}
    exec("from banana import *", imported)
    assert imported.keys() - {"__builtins__"} == set(PUBLIC.split()) == set(dir(banana))


def test_the_manual_lists_every_explorer_with_its_arguments():
    listed = {
        name: re.findall(r"(\w+)=", arguments)
        for name, arguments in re.findall(r"^\|[^|]*\| `(\w+)\((.*?)\)`", MANUAL, re.MULTILINE)
    }
    assert listed == {n: [*signature(getattr(explore, n)).parameters] for n in explore.__all__}


def test_a_misspelt_explorer_suggests_the_right_one():
    with pytest.raises(AttributeError, match="Did you mean win_grid"):
        explore.wingrid()
