"""Lesson 02: its exercises and explorers."""

TITLE = "Four functions"
PUZZLE = "Can you teach a computer to judge the game?"
PART = 1
PLACE = 2
ROUTE = "coding"
