"""Adding to the class book. All that a teacher gives, in a command or on the page, comes here."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from banana.classroom import folder
from banana.classroom.book import contents, earlier
from banana.classroom.book.contents import EXERCISES, NOTEBOOK, ROSTER, Received
from banana.classroom.book.store import CLASS, Book, book_from
from banana.classroom.collect.calls import LESSON_VERBS
from banana.classroom.collect.gradebook import read_roster
from banana.classroom.collect.hand_in import HandIn
from banana.classroom.collect.names import run_together, words
from banana.classroom.collect.uploads import Upload
from banana.classroom.mark.one_hand_in import Scorer
from banana.classroom.mark.records import StudentRow
from banana.classroom.mark.sheet import what_was_set
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.marking import Marking, paper_from, paper_in, with_marks_kept
from banana.classroom.sheets import take_sheets
from banana.exercises.catalogue import skill_of
from banana.text.english import listed, quoted, some

Progress = Callable[[int, int], object]
Results = Mapping[str, Upload]  # of an earlier marking: the files of one folder, by name


@dataclass
class Delivery:
    """What is given at one time. It may be tried on a copy of the book before it is added."""

    code: str = ""  # the homework that is meant, where nothing that is given says
    notebook: Upload | None = None
    exercises: Upload | None = None
    roster: Upload | None = None
    column: str = ""
    hand_ins: Sequence[HandIn] = ()
    source: str = ""  # stands for the folder or zip on disk that they are from
    results: Sequence[Results] = ()
    sorts: bool = False  # hand-ins go to whichever homework they are for, and lessons are kept
    overrules: bool = False  # a sheet's marks replace those that the book has had since
    progress: Progress = lambda done, total: None
    scored: dict[object, StudentRow] = field(
        default_factory=dict
    )  # so that nothing is marked twice

    @property
    def is_empty(self) -> bool:
        return not any((self.notebook, self.exercises, self.roster, self.hand_ins, self.results))


@dataclass
class Receipt:
    code: str = ""  # the homework that most of it was for
    added: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    hand_ins: dict[str, list[str]] = field(default_factory=dict)  # the new ids, by homework


def deliver(book: Book, given: Delivery) -> Receipt:
    """To be called in one transaction."""
    receipt = Receipt(given.code)
    codes = [_open_results(book, files, given, receipt) for files in given.results]
    receipt.code = next(filter(None, reversed(codes)), given.code)
    _add_homework(book, given, receipt)
    _add_roster(book, given, receipt)
    for code, hand_ins in _sorted(book, given, receipt).items():
        _add_hand_ins(book, code, hand_ins, given.source, receipt)
    afresh = {*codes, *[receipt.code] * bool(given.notebook or given.exercises)}
    for code in sorted({*afresh, *receipt.hand_ins} - {CLASS}):
        _mark(Marking(book, code), given, receipt, afresh=code in afresh)
    for code, files in zip(codes, given.results, strict=True):
        _add_sheets(book, code or receipt.code, files, given.overrules, receipt)
    return receipt


def gathered(files: Results) -> tuple[Book, Receipt]:
    """A folder of results from any release, as a book in memory. Nothing is run or marked."""
    saved = files.get(folder.BOOK)
    book = book_from(saved.data, saved.path) if saved else Book()
    receipt = Receipt()
    code = _open_results(book, files, Delivery(), receipt)
    receipt.code = code or next(reversed(contents.outlines(book)), "")
    _add_sheets(book, receipt.code, files, False, receipt)
    return book, receipt


def _open_results(book: Book, files: Results, given: Delivery, receipt: Receipt) -> str:
    """Take in all of them but what was typed. Returns their homework's code, if they say."""
    sheets, code = folder.sheets_in(files), ""
    if file := files.get(folder.MEMORY):
        memory = earlier.read_class_json(file)
        code, name = memory.assignment.code, contents.setting(book, "name")
        if name and memory.name and run_together(name) != run_together(memory.name):
            receipt.warnings.append(f"These are the marks of {memory.name}, and not of {name}.")
        earlier.keep_class_json(book, memory)
        here = contents.versions(book, code)
        for received, script in memory.files:
            if (script.path, script.version) not in here:
                id = contents.keep_hand_in(book, code, received)
                contents.keep_script(book, code, replace(script, id=id))
                receipt.hand_ins.setdefault(code, []).append(id)
    elif sheets and (code := what_was_set(sheets[0])[0]) and code not in contents.outlines(book):
        contents.keep_outline(book, earlier.as_marked(sheets[0]))
    if code and given.notebook and code != _paper(book, given).assignment.code:
        raise ValueError(
            f"{(file or sheets[0]).path} holds the marks of another assignment. "
            "Move it, or put these results in another folder."
        )
    return code


def _paper(book: Book, given: Delivery) -> Paper:
    assert given.notebook
    code = earlier.read_outline(given.notebook).code
    return paper_from(given.notebook, given.exercises or contents.file(book, code, EXERCISES))


def _add_homework(book: Book, given: Delivery, receipt: Receipt) -> None:
    if given.notebook:
        assignment = _paper(book, given).assignment
        receipt.code = assignment.code
        if assignment.code not in contents.outlines(book):
            receipt.added.append(f"The homework {quoted(assignment.title)}.")
        contents.keep_file(book, receipt.code, NOTEBOOK, given.notebook)
    if given.exercises:
        contents.keep_file(book, receipt.code, EXERCISES, given.exercises)
        receipt.added.append(f"Your own questions, from {given.exercises.path}.")
    if given.notebook or given.exercises:
        paper = paper_in(book, receipt.code)
        skills = {id: skill_of(exercise) for id, exercise in paper.exercises.items()}
        contents.keep_outline(book, paper.assignment, skills)


def _add_roster(book: Book, given: Delivery, receipt: Receipt) -> None:
    if given.roster:
        roster = read_roster(given.roster.data, given.roster.path)
        is_the_classes = given.sorts and roster.can_grow
        contents.keep_file(book, CLASS if is_the_classes else receipt.code, ROSTER, given.roster)
        receipt.added.append(
            f"The class list {given.roster.path}, with {len(roster.people)} names."
        )
    if given.column:
        if not (kept := contents.roster(book, receipt.code)):
            raise ValueError("--column names a column of a gradebook. Add --roster FILE.")
        kept.check(given.column)
        contents.keep_setting(book, "column", given.column, receipt.code)


def _sorted(book: Book, given: Delivery, receipt: Receipt) -> dict[str, Sequence[HandIn]]:
    if not given.sorts:
        return {receipt.code: given.hand_ins} if given.hand_ins else {}
    known = contents.outlines(book)
    named = [each.code for each in given.hand_ins if each.code in known]
    receipt.code = max(named, key=named.count, default=receipt.code)
    piles: dict[str, list[HandIn]] = defaultdict(list)
    strays = []
    for each in given.hand_ins:
        if not each.code and any(call.verb in LESSON_VERBS for call in each.calls):
            piles[CLASS].append(each)
        elif (code := each.code or receipt.code) in known:
            piles[code].append(each)
        else:
            strays.append(each.path)
    if strays:
        receipt.warnings.append(
            f"Left out, as not for any homework in this book: {listed(strays, most=5)}. If you set "
            "it somewhere else, upload the notebook that you set too, as Your homework."
        )
    return {**piles}


def _add_hand_ins(
    book: Book, code: str, hand_ins: Sequence[HandIn], source: str, receipt: Receipt
) -> None:
    """Nothing is ever taken out. A file that comes again keeps its first date."""
    known = contents.hand_ins(book, code)
    paths = defaultdict(list)
    for old in known.values():
        paths[old.hand_in.digest].append(f"/{old.hand_in.path}")
    here = {(each.path, each.digest) for each in hand_ins}
    changed = {
        id: old.hand_in
        for id, old in known.items()
        if source and old.source == source and (old.hand_in.path, old.hand_in.digest) not in here
    }
    new = [each for each in hand_ins if not _is_among(f"/{each.path}", paths[each.digest])]
    typed_for = {entry.hand_in for entry in contents.entries(book, code)}

    def is_renamed(id: str, now: HandIn) -> bool:
        return changed[id].digest == now.digest

    def is_saved_again(id: str, now: HandIn) -> bool:
        was = changed[id]
        is_theirs = words(was.name) == words(now.name) if was.name else id not in typed_for
        return was.path == now.path and is_theirs and bool(was.problem or not now.problem)

    ids = [""] * len(new)
    for is_same in (is_renamed, is_saved_again):
        for place, each in enumerate(new):
            ids[place] = ids[place] or next((id for id in changed if is_same(id, each)), "")
            changed.pop(ids[place], None)
    for each, id in zip(new, ids, strict=True):
        id = contents.keep_hand_in(book, code, Received(each, source), id)
        receipt.hand_ins.setdefault(code, []).append(id)
    if known and source:
        count = some(len(new), "new file") if new else "nothing"
        receipt.notes.append(f"Added {count} to the {len(known)} that the class book had.")
    if gone := sorted({each.path for each in changed.values()} - {each.path for each in hand_ins}):
        receipt.notes.append(
            f"No longer there, but still in the class book: {listed(gone, most=5)}. "
            f'To leave one out, add --owner "{gone[0]}=nobody".'
        )


def _is_among(path: str, others: Iterable[str]) -> bool:
    """A new download may put the same files in another folder."""
    return any(path.endswith(other) or other.endswith(path) for other in others)


def _mark(marking: Marking, given: Delivery, receipt: Receipt, *, afresh: bool) -> None:
    """Afresh, so that a mended answer or a deleted question reaches the whole class."""
    book, before = marking.book, marking.scripts
    due = {
        id: each
        for id, each in contents.hand_ins(book, marking.code).items()
        if afresh or id in receipt.hand_ins[marking.code]
    }
    try:
        paper = marking.paper
    except ValueError as error:
        if due.keys() - before.keys():
            raise
        receipt.warnings.append(str(error))  # earlier marks are kept meanwhile
        return

    def key(hand_in: HandIn) -> object:
        return paper, hand_in.digest, hand_in.problem

    waiting = {key(each.hand_in): each.hand_in for each in due.values()}
    waiting = {key: each for key, each in waiting.items() if key not in given.scored}
    given.scored |= zip(waiting, _scored(paper, [*waiting.values()], given.progress), strict=True)
    for id, (hand_in, _, act) in due.items():
        script = replace(given.scored[key(hand_in)], id=id, batch=act, version=hand_in.digest)
        script.path, script.time = hand_in.path, hand_in.time
        if id in before and before[id].version == script.version:
            script = replace(with_marks_kept(script, before[id]), batch=before[id].batch)
        contents.keep_script(book, marking.code, script)


def _add_sheets(book: Book, code: str, files: Results, overrule: bool, receipt: Receipt) -> None:
    if not (sheets := folder.sheets_in(files)):
        return
    if not code:
        raise ValueError(f"Nothing in {sheets[0].path} says which homework its marks are for.")
    taken = take_sheets(
        Marking(book, code),
        sheets,
        overrule=overrule,
        last_page=lambda row: folder.page_of(files, row),
    )
    receipt.added += taken.changes
    receipt.clashes += taken.clashes
    receipt.notes += taken.notes


def _scored(paper: Paper, hand_ins: Sequence[HandIn], progress: Progress) -> list[StudentRow]:
    scorer = Scorer(paper)
    scripts: list[StudentRow] = []
    progress(0, len(hand_ins))
    with ExitStack() as stack:
        scored: Iterable[StudentRow] = map(scorer.score, hand_ins)
        if _workers() > 1 and scorer.runs_code:
            from concurrent.futures import ThreadPoolExecutor

            pool = ThreadPoolExecutor(_workers())
            stack.callback(pool.shutdown, cancel_futures=True)
            scored = pool.map(scorer.score, hand_ins)
        for script in scored:
            scripts.append(script)
            progress(len(scripts), len(hand_ins))
    return scripts


def _workers() -> int:
    """Binder lends one processor of a machine that has many, and says so in CPU_LIMIT."""
    if "CPU_LIMIT" in os.environ or sys.platform == "emscripten":
        return 1
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 4)
