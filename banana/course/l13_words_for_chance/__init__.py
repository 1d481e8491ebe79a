"""Lesson 13: its exercises and explorers."""

TITLE = "Words for chance"
