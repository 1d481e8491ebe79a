"""`banana progress` on a year's class book: 30 homeworks, for 30 students and for 300.

Give fewer homeworks, such as `python benchmarks/book.py 2`, only to see that it runs.
"""

import resource
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from _report import at_most, best_times, row

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

from hand_ins import Copy
from lesson_copies import names

from banana.classroom.adding import Delivery, deliver
from banana.classroom.assign.choosing import choose
from banana.classroom.assign.unit_plan import SETS
from banana.classroom.book import contents
from banana.classroom.book.store import writing
from banana.classroom.collect.hand_in import hand_ins_in
from banana.classroom.collect.uploads import Upload
from banana.classroom.homework import Homework
from banana.classroom.marking import Marking, paper_from
from banana.classroom.sharing import share

MOST_MEGABYTES = 500


def work_of(paper, notebook, students):
    """One answer in three is blank."""
    for number, name in enumerate(students):
        blank = [item.id for item in paper.items[number % 3 :: 3]]
        copy = Copy(paper, notebook.data, name).solved(*blank)
        yield Upload(f"{name}.ipynb", 10**9, copy.bytes())


def write_book(path, students, homeworks):
    """Each of the unit plan's sets is marked once, and then stored again under other codes."""
    with writing(path) as book:
        roster = Upload("class.csv", 0, "\n".join(["Name", *students]).encode())
        deliver(book, Delivery(roster=roster, sorts=True))
        marked = []
        for name, (_, ids) in list(SETS.items())[:homeworks]:
            notebook = Upload("hw.ipynb", 0, share(Homework(choose(ids.split()), name)).notebook)
            work = hand_ins_in(work_of(paper_from(notebook, None), notebook, students))
            marked.append(deliver(book, Delivery(notebook=notebook, hand_ins=work)).code)
        for week in range(len(marked), homeworks):
            first, code = Marking(book, marked[week % len(marked)]), f"{week:08}"
            contents.keep_outline(book, replace(first.assignment, code=code))
            for id, received in contents.hand_ins(book, first.code).items():
                contents.keep_hand_in(book, code, received, id)
                contents.keep_script(book, code, first.scripts[id])


def main(scratch, homeworks):
    def progress(size):
        write_book(book := scratch / f"{size}.sqlite", names(size), homeworks)
        words = [sys.executable, "-m", "banana", "progress", book, "--out", scratch / "out"]
        return lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL)

    class_, year = best_times(progress(30), progress(300), repeats=2)
    work = f"progress from a book of 300 students and {homeworks} homeworks"
    at_most(work, year, "30 students", class_, 12)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000  # Linux gives kB
    row(work, f"{peak:,.0f} MB", f"at most {MOST_MEGABYTES} MB", peak <= MOST_MEGABYTES)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 30)
