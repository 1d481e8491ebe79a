"""`banana mark` beside `nbgrader autograde`, on hand-ins with four functions each.

The classes and the timing are those of marking.py. The sandbox is built before the clock starts.
Give a smaller class, such as `python benchmarks/marking_code.py 3`, only to see that it runs.
"""

import sys
import tempfile
from pathlib import Path

import _report
import marking

FUNCTIONS = ["has_won", "winning_outcomes", "odds", "winner"]


def main():
    size = marking.CLASS = int(sys.argv[1]) if sys.argv[1:] else marking.CLASS
    with tempfile.TemporaryDirectory() as scratch:
        marking.command(scratch, "banana", "sandbox")
        small, large = Path(scratch, "small"), Path(scratch, "large")
        paper = marking.our_class(small, FUNCTIONS, size)
        seconds, total = marking.ours(small)
        their_seconds, their_total = marking.theirs(Path(scratch, "nbgrader"), paper)
        assert total == their_total, f"The totals differ: {total} and {their_total}"
        work = f"mark {size} hand-ins, {len(FUNCTIONS)} functions"
        _report.faster(work, seconds, "nbgrader autograde", their_seconds, 50)
        marking.our_class(large, FUNCTIONS, 10 * size)
        work = f"mark {10 * size} hand-ins, {len(FUNCTIONS)} functions"
        _report.at_most(work, marking.ours(large)[0], f"{size} hand-ins", seconds, 12)


if __name__ == "__main__":
    main()
