"""``python -m banana``, for when the ``banana`` command is not on the path."""

from banana.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
