"""What lives in a notebook, alike under ``banana lab``, on Binder and in the static site."""

from pathlib import Path

EXTENSION = Path(__file__).parent / "labextensions" / "last-banana"
SETTINGS = Path(__file__).parent / "settings"
