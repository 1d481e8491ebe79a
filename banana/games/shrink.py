"""Making a match smaller before it is solved, by taking states out of it one at a time.

Whatever led to a state is made to lead straight on to where that state leads. The numbers grow as
states merge, so the cheapest state goes first. A long board then folds up in halves, and nearly all
the work is on short numbers.
"""

from heapq import heapify, heappop, heappush
from math import gcd

from banana.games.progress import Progress

Moves = list[dict[int, int]]
"""For each state, the ways to reach each next state. The number ~p means that player p wins."""

# Past either of these, a state is quicker to solve for than to take out.
_MOST_PATHS = 600
_MOST_WORK = 1000


def shrunk(moves: Moves, rounds: list[int]) -> tuple[Moves, list[int]]:
    """A match with the same start, chances and length, and often far fewer states.

    A state's `rounds`, over its total ways, is how many rounds a move from it takes on average.
    """
    rows, rounds = {state: dict(row) for state, row in enumerate(moves)}, rounds.copy()
    sources: list[set[int]] = [set() for _ in moves]
    for state, row in rows.items():
        row.pop(state, None)  # its ways still count in `rounds`, as time spent waiting
        for target in row:
            if target >= 0:
                sources[target].add(state)
    words = [1] * len(moves)  # how long each row's numbers are

    def cost(state: int) -> int:
        """The paths through the state, each counted by the length of its numbers."""
        return len(rows[state]) * sum(words[source] + words[state] for source in sources[state])

    def take_out(state: int) -> None:
        onward = rows.pop(state)
        total = sum(onward.values())
        for source in sources[state]:
            ways = rows[source].pop(state)
            row = {target: n * total for target, n in rows[source].items()}
            for target, n in onward.items():
                row[target] = row.get(target, 0) + n * ways
            row.pop(source, None)
            taken = rounds[source] * total + rounds[state] * ways
            common = gcd(taken, *row.values())
            rows[source] = {t: n // common for t, n in row.items()} if common > 1 else row
            rounds[source] = taken // common
            words[source] = 1 + rounds[source].bit_length() // 256
        for target in onward:
            if target >= 0:
                sources[target] = (sources[target] | sources[state]) - {state, target}
        for other in sources[state] | onward.keys():
            if other > 0:
                costs[other] = cost(other)
                heappush(queue, (costs[other], other))

    costs = {state: cost(state) for state in range(1, len(moves))}
    queue = [(work, state) for state, work in costs.items()]
    heapify(queue)
    with Progress("Simplified", "state", len(moves)) as progress:
        while queue:
            work, state = heappop(queue)
            if state not in rows or work != costs[state]:
                continue
            paths = len(rows[state]) * len(sources[state])
            if paths <= _MOST_PATHS and work <= _MOST_WORK:
                take_out(state)
                progress.show(len(moves) - len(rows))
        progress.show(len(moves))
    number = {state: place for place, state in enumerate(rows)}
    left = [{number.get(target, target): n for target, n in row.items()} for row in rows.values()]
    return left, [rounds[state] for state in rows]
