"""Lesson 06: its exercises and explorers."""

TITLE = "Spinners and trees"
