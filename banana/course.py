"""The lessons of the course, and where their notebooks and guides are kept."""

from pathlib import Path
from typing import NamedTuple


class Lesson(NamedTuple):
    number: str
    stem: str
    title: str

    @property
    def file_name(self) -> str:
        return f"{self.number}-{self.stem}.ipynb"


LESSONS = (
    Lesson("00", "start-here", "Start here"),
    Lesson("01", "the-last-banana", "The last banana"),
    Lesson("02", "four-functions", "Four functions"),
    Lesson("03", "can-it-ever-be-fair", "Can it ever be fair?"),
    Lesson("04", "list-every-way", "List every way"),
    Lesson("05", "fixing-an-unfair-game", "Fixing an unfair game"),
    Lesson("06", "spinners-and-trees", "Spinners and trees"),
    Lesson("07", "luck-and-the-long-run", "Luck and the long run"),
    Lesson("08", "what-is-a-game-worth", "What is a game worth?"),
    Lesson("09", "fair-is-not-safe", "Fair is not safe"),
    Lesson("10", "is-this-die-fair", "Is this die fair?"),
    Lesson("11", "games-that-go-on", "Games that go on"),
    Lesson("12", "design-your-own-game", "Design your own game"),
    Lesson("13", "words-for-chance", "Words for chance"),
)


def notebooks_folder() -> Path:
    return _carried("notebooks")


def docs_folder() -> Path:
    """A wheel carries only the pages that are for teachers."""
    return _carried("docs")


def _carried(name: str) -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / name
    return installed if installed.is_dir() else package.parent / name
