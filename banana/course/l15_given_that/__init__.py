"""Lesson 15: its exercises and explorers."""

TITLE = "Given that"
PUZZLE = "The test says that you are ill. Are you?"
PART = 2
PLACE = 2
ROUTE = "everyone"
