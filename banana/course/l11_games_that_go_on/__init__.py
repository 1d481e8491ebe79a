"""Lesson 11: its exercises and explorers."""

TITLE = "Games that go on"
PUZZLE = "Does it pay to go first?"
PART = 1
PLACE = 11
ROUTE = "everyone"
