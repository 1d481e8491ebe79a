"""Lesson 09: its exercises and explorers."""

TITLE = "Fair is not safe"
