"""What is read or printed: worksheets, feedback and reports."""
