"""The book's file, in format 1: a list of facts, to which we only ever add.

Each fact belongs to an act, which is one transaction, such as an upload or a typed mark. Of the
facts with one key the latest holds. To undo an act is to add another that names it.
"""

import json
import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

SQLITE = b"SQLite format 3\0"
CLASS = ""  # in place of a homework's code, for what concerns the whole class

_FORMAT = 1
_OURS = int.from_bytes(b"BNNA")
_PATIENCE = 120  # seconds to wait for another program that is writing
_TABLES = (
    "CREATE TABLE acts (id INTEGER PRIMARY KEY, stamp TEXT, time REAL, upload TEXT, undoes INT)",
    "CREATE TABLE facts (id INTEGER PRIMARY KEY, act INT, homework, kind, key, value BLOB)",
    "CREATE INDEX facts_by_key ON facts (kind, homework, key)",
    f"PRAGMA application_id = {_OURS}",
    f"PRAGMA user_version = {_FORMAT}",
)
_STANDING = "NOT IN (SELECT undoes FROM acts WHERE undoes IS NOT NULL)"


class Fact(NamedTuple):
    act: int
    homework: str
    key: str
    value: Any


class Act(NamedTuple):
    id: int
    time: float
    upload: str  # what was uploaded, in words


class Book:
    """With no connection, an empty one in memory."""

    def __init__(self, connection: sqlite3.Connection | None = None, name: str = "") -> None:
        self._db = connection or _connect(":memory:")
        self._act: int | None = None
        mark, version, tables = (
            self._one(f"PRAGMA {each}")
            for each in ("application_id", "user_version", "schema_version")
        )
        if not tables:
            for statement in _TABLES:
                self._db.execute(statement)
        elif mark != _OURS:
            raise ValueError(f"{name} is not a class book. Move it away, or choose another file.")
        elif version > _FORMAT:
            raise ValueError(f"{name} was made by a newer copy of the course. Use the newest copy.")

    def _one(self, query: str, *values: object) -> Any:
        row = self._db.execute(query, values).fetchone()
        return row and row[0]

    def facts(self, kind: str, homework: str | None = None, key: str | None = None) -> list[Fact]:
        """Those that stand, the oldest first."""
        asked = {"kind": kind, "homework": homework, "key": key}
        wanted = {column: value for column, value in asked.items() if value is not None}
        where = " AND ".join(f"{column} = :{column}" for column in wanted)
        rows = self._db.execute(
            f"SELECT act, homework, key, value FROM facts WHERE {where} AND act {_STANDING} "
            "ORDER BY id",
            wanted,
        )
        return [Fact(a, h, k, json.loads(zlib.decompress(value))) for a, h, k, value in rows]

    def latest(self, kind: str, homework: str) -> dict[str, Any]:
        return {fact.key: fact.value for fact in self.facts(kind, homework)}

    def get(self, kind: str, homework: str, key: str) -> Any:
        return next((fact.value for fact in reversed(self.facts(kind, homework, key))), None)

    def add(self, kind: str, homework: str, key: str, value: Any) -> None:
        self._act = self._act or self._begin()
        packed = zlib.compress(json.dumps(value).encode())
        self._db.execute(
            "INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?)",
            (self._act, homework, kind, key, packed),
        )

    def put(self, kind: str, homework: str, key: str, value: Any) -> None:
        """Add it, unless that is what the book says already."""
        if self.get(kind, homework, key) != value:
            self.add(kind, homework, key, value)

    def _begin(self, undoes: int | None = None) -> int | None:
        about = os.urandom(5).hex(), time.time(), undoes
        return self._db.execute("INSERT INTO acts VALUES (NULL, ?, ?, NULL, ?)", about).lastrowid

    @property
    def is_changed(self) -> bool:
        """Since it was opened."""
        return self._act is not None

    def call_it_an_upload(self, about: str) -> None:
        """What has been added since the book was opened can then be undone as one."""
        self._db.execute("UPDATE acts SET upload = ? WHERE id = ?", (about, self._act))

    def last_upload(self) -> Act | None:
        row = self._db.execute(
            f"SELECT id, time, upload FROM acts WHERE upload IS NOT NULL AND id {_STANDING} "
            "ORDER BY id DESC"
        ).fetchone()
        return row and Act(*row)

    def undo(self, act: Act) -> None:
        self._act = self._begin(undoes=act.id)

    @property
    def stamp(self) -> str:
        """Stands for the book as it is now, in this copy and in any that is made from it."""
        return self._one("SELECT stamp FROM acts ORDER BY id DESC") or ""

    def act_stamped(self, stamp: str) -> int:
        """0 if this book was never in that state."""
        return self._one("SELECT id FROM acts WHERE stamp = ?", stamp) or 0

    def copy(self) -> "Book":
        """In memory, to try something out on."""
        return book_from(self.data())

    def data(self) -> bytes:
        return self._db.serialize()

    def commit(self) -> None:
        """The book stays locked until it is closed, so that its views can be written in turn."""
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._db.commit()


def _connect(place: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(place, _PATIENCE, isolation_level=None, check_same_thread=False)


@contextmanager
def _explained(name: object) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise ValueError(f"{name} cannot be used now ({error}). Nothing was changed.") from None
    except (sqlite3.DatabaseError, zlib.error):
        raise ValueError(
            f"{name} is damaged, or is not a class book. Move it away, and use your last copy."
        ) from None


def book_from(data: bytes, name: str = "") -> Book:
    """A book in memory, from the bytes of one."""
    connection = _connect(":memory:")
    with _explained(name):
        if data:
            connection.deserialize(data)
        return Book(connection, name)


def read_book(path: Path) -> Book:
    """A copy in memory of the book as it is now, which is empty if there is no such file."""
    if not path.exists():
        return Book()
    if sys.platform == "emscripten":
        return book_from(path.read_bytes(), path.name)
    copy = _connect(":memory:")
    with _explained(path), closing(_connect(path)) as connection:
        connection.backup(copy)
        return Book(copy, path.name)


@contextmanager
def writing(path: Path) -> Iterator[Book]:
    """One act: all that is added is saved, or none of it. Other writers wait their turn."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "emscripten":  # the browser stores a file whole or not at all
        yield (book := read_book(path))
        path.write_bytes(book.data())
        return
    path.touch(mode=0o600)
    with _explained(path), closing(_connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield Book(connection, path.name)
        connection.commit()
