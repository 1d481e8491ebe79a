"""The class book: one file that holds all that is known about a class."""
