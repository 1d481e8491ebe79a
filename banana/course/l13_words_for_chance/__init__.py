"""Lesson 13: its exercises and explorers."""

TITLE = "Words for chance"
PUZZLE = 'What number is "almost certain"?'
PART = 1
PLACE = 13
ROUTE = "everyone"
