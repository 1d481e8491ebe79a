"""Lesson 07: its exercises and explorers."""

TITLE = "Luck and the long run"
