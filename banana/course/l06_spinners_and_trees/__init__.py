"""Lesson 06: its exercises and explorers."""

TITLE = "Spinners and trees"
PUZZLE = "Can a lopsided spinner give a fair game?"
PART = 1
PLACE = 6
ROUTE = "everyone"
