"""Lesson 00: its exercises and explorers."""

TITLE = "Start here"
