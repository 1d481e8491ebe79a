"""Lesson 14: its exercises and explorers."""

TITLE = "Or, and, not"
PUZZLE = "When may you add two chances?"
PART = 2
PLACE = 1
ROUTE = "everyone"
