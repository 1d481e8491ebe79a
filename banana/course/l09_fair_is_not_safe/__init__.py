"""Lesson 09: its exercises and explorers."""

TITLE = "Fair is not safe"
PUZZLE = "Why does the stall always win in the end?"
PART = 1
PLACE = 9
ROUTE = "everyone"
