"""Defining exercises, reading answers and replying to them."""

from banana.exercises.model import Exercise, Mistake

__all__ = ["Exercise", "Mistake"]
