"""Following a class through a unit: what its lessons and marked homework show, on one page."""
