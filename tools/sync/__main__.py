import sys
from argparse import ArgumentParser

from banana.course import LESSONS
from tools.sync import ROOT, out_of_date
from tools.sync.figures import UNSEEN

parser = ArgumentParser("python -m tools.sync", description="Write the course's generated parts.")
parser.add_argument("lessons", nargs="*", metavar="NN", help="only these lessons, and the indexes")
parser.add_argument("--check", action="store_true", help="write nothing, and fail on a difference")
asked = parser.parse_args()

numbers = {number.zfill(2) for number in asked.lessons}
for number in sorted(numbers - {lesson.number for lesson in LESSONS}):
    parser.error(f"there is no folder banana/course/l{number}_name")
try:
    changes = out_of_date([lesson for lesson in LESSONS if lesson.number in numbers] or LESSONS)
except ValueError as error:
    sys.exit(f"Nothing was written. {error}")

for file, text in changes.items():
    print("Out of date:" if asked.check else "Wrote", file.relative_to(ROOT).as_posix())
    if not asked.check:
        file.write_text(text, encoding="utf-8", newline="\n")
    if file.suffix == ".txt" and f"\n{UNSEEN}" in text:
        print(f"  Look over its lines that start with {UNSEEN}(CONTRIBUTING.md, Figures in prose).")
if asked.check and changes:
    sys.exit("Run: make sync")
