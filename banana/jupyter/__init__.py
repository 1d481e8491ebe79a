"""What Jupyter is given, alike under ``banana lab``, on Binder and in the static site."""

from pathlib import Path

from banana.course import notebooks_folder

SETTINGS = Path(__file__).parent / "settings"
STARTUP = Path(__file__).parent / "startup.py"


def course_files() -> dict[str, Path]:
    """Every file of the course by its name in the folder, without checkpoints and caches."""
    folder = notebooks_folder()
    names = (file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file())
    return {
        name.as_posix(): folder / name
        for name in names
        if not any(part.startswith((".", "__")) for part in name.parts)
    }
