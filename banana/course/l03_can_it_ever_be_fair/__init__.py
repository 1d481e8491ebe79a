"""Lesson 03: its exercises and explorers."""

TITLE = "Can it ever be fair?"
PUZZLE = "Would other dice make it even?"
PART = 1
PLACE = 5.5
ROUTE = "extension"
