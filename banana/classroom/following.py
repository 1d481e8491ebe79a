"""Following a class from end to end, for the command and the teacher's notebook alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

from banana.classroom import folder
from banana.classroom.adding import gathered
from banana.classroom.book import contents
from banana.classroom.book.store import CLASS, SQLITE, Book
from banana.classroom.collect.gradebook import Roster
from banana.classroom.collect.hand_in import HandIn, hand_ins_in
from banana.classroom.collect.uploads import Upload, uploads
from banana.classroom.follow import marked
from banana.classroom.follow.games import pools
from banana.classroom.follow.lessons import read_lesson
from banana.classroom.follow.page import NOT_READ, Page
from banana.classroom.follow.progress_csv import COLUMNS, progress_csv
from banana.classroom.follow.standing import Standing
from banana.classroom.follow.whose import piles
from banana.classroom.follow.work import Work
from banana.classroom.marking import Marking
from banana.classroom.pages.html import SIGNATURE
from banana.course import course_files
from banana.text.english import listed, some

PAGE, PROJECTOR, SHEET = "progress.html", "projector.html", "progress.csv"
MOST_IN_FOLDER = 10_000  # a student has a notebook for each lesson, where marking has one file
_HEADER = ",".join(COLUMNS[:4]).encode("utf-8-sig")
_RESULTS = (folder.BOOK, folder.MEMORY, folder.MARKS, folder.WORKBOOK)
_NOT_OURS = "This notebook has none of the course's questions."
_UNMARKED = "This is homework. Mark it, and give the marked folder."


class Collected:
    """All the work in some folders and zips, and notes on whatever else was there."""

    def __init__(
        self, sources: Sequence[Path], skip: Collection[Path] = (), book: Book | None = None
    ) -> None:
        self.works: list[Work] = []
        self.notes: list[str] = []
        self._course = {PurePosixPath(name).name for name in course_files()}
        self._unread: dict[str, list[str]] = defaultdict(list)
        self._homework: list[HandIn] = []
        results = []
        if book:
            self._add_book(book)
        for file in _files(sources, skip):
            if PurePosixPath(file.path).name in _RESULTS and not file.problem:
                results.append(file)
            elif file.data.startswith(SQLITE):
                self._add_marked({folder.BOOK: file})
            elif not _is_a_result(file):
                self._add_lessons(hand_ins_in([file]))
        for files in folder.results_among(results):
            self._add_marked(files)
        codes = {work.task for work in self.works}
        self._unread[_UNMARKED] = [each.path for each in self._homework if each.code not in codes]
        self.notes += [
            f"{NOT_READ} {listed(paths, most=5)}"
            + f" ({some(len(paths), 'file')})" * (len(paths) > 5)
            + f". {problem}"
            for problem, paths in self._unread.items()
            if paths
        ]

    def _add_lessons(self, hand_ins: Iterable[HandIn]) -> None:
        for hand_in in hand_ins:
            if hand_in.code:
                self._homework.append(HandIn(hand_in.path, code=hand_in.code))
            elif problem := self._add_lesson(hand_in):
                self._unread[problem].append(hand_in.path)

    def _add_lesson(self, hand_in: HandIn) -> str:
        """Returns why it was not read."""
        name = PurePosixPath(hand_in.path).name
        if hand_in.problem:
            is_given = name in self._course and not name.endswith(".ipynb")
            return "" if is_given else hand_in.problem
        try:
            work = read_lesson(hand_in)
        except Exception as error:  # one file must never cost the class its page
            return f"Reading it failed ({type(error).__name__}: {error})."
        if work:
            self.works.append(work)
        return "" if work or name in self._course else _NOT_OURS

    def _add_marked(self, files: Mapping[str, Upload]) -> None:
        place = "".join(next(iter(files.values())).path.rpartition("/")[:2])
        try:
            book, receipt = gathered(files)
            self.notes += receipt.clashes
            self._add_book(book, place)
        except ValueError as error:
            self.notes.append(f"{NOT_READ} {error}")

    def _add_book(self, book: Book, place: str = "") -> None:
        for code, title in contents.titles(book).items():
            marking = Marking(book, code)
            self.works += marked.marked_work(marking, title, place)
            self.notes += marked.doubts(marking, title)
        self._add_lessons(each.hand_in for each in contents.hand_ins(book, CLASS).values())


def _files(sources: Sequence[Path], skip: Collection[Path]) -> Iterator[Upload]:
    """Where there are several sources, each one's name is a clue, and keeps its files apart."""
    different = list({source.resolve(): source for source in sources}.items())
    labels: list[str] = []
    for whole, source in different:
        label = whole.name if whole.name not in labels else f"{whole.name} ({len(labels) + 1})"
        labels.append(label)
        for file in uploads(source, skip, MOST_IN_FOLDER):
            is_alone = len(different) == 1 or (file.path == source.name and source.is_file())
            yield file if is_alone else file._replace(path=f"{label}/{file.path}")


def _is_a_result(file: Upload) -> bool:
    """Is it one of the other files that we write?"""
    name = PurePosixPath(file.path).name
    return (
        name in folder.BACKUPS.values()
        or name.endswith(("-marked.csv", "-marked.xlsx"))
        or file.data.startswith(_HEADER)
        or SIGNATURE.encode() in file.data[:200]
    )


class Following:
    """`told` gives the teacher's word on a file, by its path, or on all those under one name."""

    def __init__(
        self, found: Collected, roster: Roster | None = None, told: Mapping[str, str] | None = None
    ) -> None:
        if not found.works:
            nothing = "No lesson notebook or marked homework was found there."
            raise ValueError(" ".join([nothing, *found.notes[:3]]))
        people, platform = (roster.people, roster.platform) if roster else ([], "")
        self.notes = [*found.notes, *(roster.notes if roster else ())]
        self.piles = [
            pile
            for pile in piles(found.works, people, platform, told)
            if not (pile.asks and all(work.is_untouched for work in pile.work))
        ]
        self.standing, self.pools = Standing(self.piles), pools(self.piles)

    def page(self, hides_names: bool = False) -> Page:
        return Page(self.standing, self.pools, self.notes, hides_names)

    def sheet(self) -> bytes:
        return progress_csv(self.standing)

    def files(self) -> dict[str, bytes]:
        return {
            PAGE: self.page().whole().encode("utf-8", "replace"),
            PROJECTOR: self.page(hides_names=True).whole().encode("utf-8", "replace"),
            SHEET: self.sheet(),
        }

    def headline(self) -> str:
        read = (pile for pile in self.piles if any(w.answers or not w.title for w in pile.work))
        students = sum(pile.is_named for pile in read)
        text = f"Read the work of {some(students, 'student')}."
        if again := [each.name for each in self.standing.to_teach_again()]:
            text += f" Teach {'first' if self.standing.is_before else 'again'}: {'; '.join(again)}."
        return text


def check_room(place: Path) -> None:
    """Only our own earlier results may be replaced."""
    if place.exists() and not place.is_dir():
        raise ValueError(f"{place} is a file. Give --out a folder for the results.")
    for path in (place / name for name in (PAGE, PROJECTOR, SHEET)):
        if path.exists() and not (folder.is_ours(path) or _is_our_sheet(path)):
            raise ValueError(f"{path} is in the way. Move it, or use another folder.")


def _is_our_sheet(path: Path) -> bool:
    """One to which the teacher has added a column is theirs."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.readline(1000).strip() == ",".join(COLUMNS).encode("utf-8-sig")


def save(files: Mapping[str, bytes], place: Path) -> None:
    place.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        folder.write_whole(place / name, data)
