"""Lesson 08: its exercises and explorers."""

TITLE = "What is a game worth?"
PUZZLE = "What is the right price for one go?"
PART = 1
PLACE = 8
ROUTE = "everyone"
