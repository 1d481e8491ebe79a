"""The widgets of the teacher's notebook."""
