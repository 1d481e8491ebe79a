"""Programs for contributors. They run in a clone, and are no part of the package."""
