"""Widgets round the pictures, one explorer to a file; `banana.explore` offers them by name."""
