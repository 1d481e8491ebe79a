"""Making an unfair game fair."""
