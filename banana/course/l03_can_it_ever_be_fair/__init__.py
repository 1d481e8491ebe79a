"""Lesson 03: its exercises and explorers."""

TITLE = "Can it ever be fair?"
