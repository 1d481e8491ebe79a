"""The comparison of marking.py, on hand-ins with four functions each.

The sandbox is built before the clock starts.
"""

import marking

FUNCTIONS = ["has_won", "winning_outcomes", "odds", "winner"]

if __name__ == "__main__":
    marking.command(".", "banana", "sandbox")
    marking.compare("functions", FUNCTIONS, 50)
