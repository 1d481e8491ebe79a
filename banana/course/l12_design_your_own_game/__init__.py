"""Lesson 12: its exercises and explorers."""

TITLE = "Design your own game"
PUZZLE = "Can you invent a fair game, and prove it?"
PART = 1
PLACE = 12
ROUTE = "everyone"
