"""Lesson 01: its exercises and explorers."""

TITLE = "The last banana"
PUZZLE = "Four numbers against two. Who eats?"
PART = 1
PLACE = 1
ROUTE = "everyone"
