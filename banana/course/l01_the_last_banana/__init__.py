"""Lesson 01: its exercises and explorers."""

TITLE = "The last banana"
