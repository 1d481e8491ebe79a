"""Lesson 07: its exercises and explorers."""

TITLE = "Luck and the long run"
PUZZLE = "After five heads, is a tail due?"
PART = 1
PLACE = 7
ROUTE = "everyone"
