"""Lesson 10: its exercises and explorers."""

TITLE = "Is this die fair?"
PUZZLE = "How many rolls does it take to catch a cheat?"
PART = 1
PLACE = 10
ROUTE = "everyone"
