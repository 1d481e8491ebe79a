"""Lesson 16: its exercises and explorers."""

TITLE = "Too many to list"
PUZZLE = "Do two people in your class share a birthday?"
PART = 2
PLACE = 16
ROUTE = "everyone"
