"""Reading what comes back: the files, who sent them, and the class list."""
