"""Bytes to text, numbers read and written, and plurals and lists."""
