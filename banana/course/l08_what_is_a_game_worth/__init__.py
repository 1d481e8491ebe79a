"""Lesson 08: its exercises and explorers."""

TITLE = "What is a game worth?"
