"""Running and judging learners' functions and designs."""
