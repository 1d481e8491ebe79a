"""Lesson 05: its exercises and explorers."""

TITLE = "Fixing an unfair game"
