"""Choosing questions, and writing the notebook that a class is given."""
