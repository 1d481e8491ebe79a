"""Lesson 05: its exercises and explorers."""

TITLE = "Fixing an unfair game"
PUZZLE = "How do you mend a game without new dice?"
PART = 1
PLACE = 5
ROUTE = "everyone"
