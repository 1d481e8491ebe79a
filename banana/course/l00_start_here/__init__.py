"""Lesson 00: its exercises and explorers."""

TITLE = "Start here"
PUZZLE = "How do you run a cell, answer a question and keep your work?"
PART = 1
PLACE = 0
ROUTE = "everyone"
