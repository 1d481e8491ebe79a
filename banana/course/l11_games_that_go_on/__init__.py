"""Lesson 11: its exercises and explorers."""

TITLE = "Games that go on"
