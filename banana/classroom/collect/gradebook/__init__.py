"""A class list or an exported gradebook: who is in it, and handing it back with marks added."""

from banana.classroom.collect.gradebook.layouts import read_list
from banana.classroom.collect.gradebook.moodle import read_worksheet
from banana.classroom.collect.gradebook.names import header_of
from banana.classroom.collect.gradebook.roster import Filled, Roster, as_text
from banana.data.files import Source, read_table

__all__ = ["Filled", "Roster", "as_text", "read_roster"]


def read_roster(source: Source, name: str | None = None) -> Roster:
    table = read_table(source, name, wanted=lambda sheet: header_of(sheet) is not None)
    roster = read_worksheet(table) or read_list(table)
    if not roster.people:
        raise ValueError(
            f"{table.name} has no names that could be found. Give a gradebook exported from "
            'Canvas or Moodle, or a list with a column headed "Name".'
        )
    return roster
