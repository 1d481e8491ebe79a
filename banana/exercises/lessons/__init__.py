"""The course's questions. A file `lNN_stem.py` lists those of lesson NN in `EXERCISES`."""
