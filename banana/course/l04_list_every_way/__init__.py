"""Lesson 04: its exercises and explorers."""

TITLE = "List every way"
