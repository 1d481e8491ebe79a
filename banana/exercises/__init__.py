"""Defining exercises, reading answers and replying to them."""

from banana.exercises.authoring import Exercise
from banana.exercises.model import Mistake
from banana.exercises.session import check, hint, solution
from banana.exercises.summaries import summary

__all__ = ["Exercise", "Mistake", "check", "hint", "solution", "summary"]
