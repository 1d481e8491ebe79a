"""Make one homework notebook for a whole class.

Each student types their name in it and is dealt their own numbers. Keep the notebook: marking
needs it. For example: banana assign 01 odds --out homework.ipynb
With --exercises alone, all of your own questions are set.
"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("chosen", nargs="*", metavar="LESSON_OR_ID", help="04, an id, pre-test or end-test")
    add("--out", required=True, type=Path, metavar="FILE", help="the notebook to write")
    add("--title", help="its heading (default: from the file's name)")
    add("--same-for-all", action="store_true", help="keep the lesson's own numbers")
    add("--first-part", action="store_true", help="leave lessons 14 to 16 out of a test")
    add("--times", type=int, default=1, metavar="N", help="set each N times, with other numbers")
    add("--route", choices=("maths", "coding"), default="coding", help="maths leaves out code")
    add("--follow-up", type=Path, metavar="MARKED_DIR", help="set what this class got wrong")
    add("--checks", action="store_true", help="tell students whether each answer is right")
    add("--hints", action="store_true", help="let students ask for hints")
    add("--exercises", type=Path, metavar="FILE", help="your own questions: .csv, .xlsx or .py")
    add("--worksheets", type=Path, metavar="DIR", help="also write worksheets and a key to print")
    add("--roster", type=Path, metavar="FILE", help="a class list: print a worksheet for each name")
    add(
        "--share",
        default="",
        metavar="ADDRESS",
        help="print a link to it in your site, hub or repository",
    )
    add("--form", default="", metavar="URL", help="a pre-filled link to your form, for Hand in")
    add("--link", metavar="URL", help="print a Binder link to the notebook in this repository")
    add("--branch", metavar="NAME", help="with --link: the branch that will hold the notebook")
    add("--course", metavar="URL", help="with --link: the course's repository, if it is not known")


def _is_shared_again(there: bytes, made: bytes) -> bool:
    """Whether two notebooks differ, but only in where they are opened and handed in."""
    try:
        return there != made and json.loads(there)["cells"][1:] == json.loads(made)["cells"][1:]
    except (ValueError, LookupError, TypeError):
        return False


def run(args: Namespace) -> int:
    from banana.classroom.assign.choosing import choose
    from banana.classroom.collect.gradebook import read_roster
    from banana.classroom.collect.uploads import given_file
    from banana.classroom.follow_up import FollowUp, marked_in
    from banana.classroom.homework import Homework
    from banana.classroom.images import beside
    from banana.classroom.sharing import qr_code, share
    from banana.exercises.authoring import load_file
    from banana.exercises.model import Definition
    from banana.hosting.links import assignment_link, read_repository

    out: Path = args.out
    if out.is_dir():
        raise ValueError(f"{out} is a folder. Name the notebook too, like --out homework.ipynb.")
    if out.suffix != ".ipynb":
        out = out.with_name(f"{out.name}.ipynb")
    if args.roster and not args.worksheets:
        raise ValueError("--roster is for named worksheets here. Add --worksheets DIR.")
    if (args.branch or args.course) and not args.link:
        raise ValueError("--branch and --course are for a Binder link. Add --link URL.")
    if args.link:
        read_repository(args.link)  # a mistyped address is refused before anything is written
    title = args.title or (out.stem[:1].upper() + out.stem[1:]).replace("_", " ").replace("-", " ")
    loaded, notes = load_file(args.exercises) if args.exercises else ([], [])
    own: list[Definition] = [*loaded]
    after = None
    if args.follow_up:
        after = FollowUp(marked_in(args.follow_up), args.exercises and given_file(args.exercises))
        asked = {exercise.id: exercise for exercise in after.paper.exercises.values()}
        own = [asked.get(exercise.id, exercise) for exercise in own]
    named = choose(args.chosen, own, first_part=args.first_part)
    exercises = named if args.chosen or after else own
    how = ("same_for_all", "checks", "hints", "times", "route")
    options = {name: getattr(args, name) for name in how}
    homework = Homework(exercises, title, beside(args.exercises or out), after=after, **options)
    shared = share(homework, args.share, args.form)
    files = {out: shared.notebook}
    if out.is_file() and _is_shared_again(out.read_bytes(), shared.notebook):
        print(f"Kept {out}, which holds the same homework.")
        del files[out]
    if args.worksheets:
        roster = read_roster(args.roster) if args.roster else None
        notes += roster.notes if roster else []
        names = [person.name for person in roster.people] if roster else []
        for kind, data in homework.printed(names).items():
            files[args.worksheets / f"{out.stem}-{kind}.html"] = data
    for path, data in files.items():
        if path.exists() and path.read_bytes() != data:
            raise ValueError(f"{path} already exists. Choose another name, or remove it first.")
    if shared.link:  # a QR code of an earlier link must not be left
        files[out.with_name(f"{out.stem}-qr.png")] = qr_code(shared.link)
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(f"Wrote {path}")
    print(homework.summary(), *homework.notes, *notes, *homework.warnings, *shared.notes, sep="\n")
    if own and not after and not set(own) & set(exercises):
        print(f"None of your own exercises is in it. To set one, name its id, like {own[0].id}.")
    if shared.link:
        print(f"Give your class this link, or its QR code:\n{shared.link}")
    if args.link:
        link = assignment_link(args.link, out.name, args.course, args.branch)
        print(f"Put {out.name} in the top folder of that repository, and share this link:\n{link}")
    return 0
