"""Lesson 10: its exercises and explorers."""

TITLE = "Is this die fair?"
