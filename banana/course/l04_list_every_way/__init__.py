"""Lesson 04: its exercises and explorers."""

TITLE = "List every way"
PUZZLE = "Two coins, three players. Who has the edge?"
PART = 1
PLACE = 4
ROUTE = "everyone"
