"""Lesson 02: its exercises and explorers."""

TITLE = "Four functions"
