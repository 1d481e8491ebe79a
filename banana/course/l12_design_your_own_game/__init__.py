"""Lesson 12: its exercises and explorers."""

TITLE = "Design your own game"
