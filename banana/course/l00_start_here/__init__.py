"""Lesson 00: its exercises and explorers."""

TITLE = "Start here"
PUZZLE = "Is the game fair, or does it only look fair?"
PART = 1
PLACE = 0
ROUTE = "everyone"
