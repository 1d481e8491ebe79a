"""Making exact amounts out of lumps of ways. Every search here gives up rather than hang."""

from collections.abc import Sequence

_PATIENCE = 1_000_000


class Sums:
    """The amounts, up to `most`, that some of the weights add up to."""

    def __init__(self, weights: Sequence[int], most: int):
        self._weights = weights
        self.reached = {0: -1}  # each amount, and the last weight used to reach it
        self.complete = False
        work = 0
        for item, weight in enumerate(weights):
            work += len(self.reached)
            if work > _PATIENCE // 4:
                return
            for amount in [so_far + weight for so_far in self.reached if so_far + weight <= most]:
                self.reached.setdefault(amount, item)
        self.complete = True

    def items(self, amount: int) -> list[int]:
        items = []
        while amount:
            items.append(self.reached[amount])
            amount -= self._weights[items[-1]]
        return items


def subset(weights: Sequence[int], amount: int) -> list[int] | None:
    """Which weights add up to the amount: few if possible, and early ones for choice."""
    taken, left = [], amount
    for item in sorted(range(len(weights)), key=weights.__getitem__, reverse=True):
        if weights[item] <= left:
            taken.append(item)
            left -= weights[item]
            if not left:
                return taken
    sums = Sums(weights, amount)
    return sums.items(amount) if amount in sums.reached else None


def partition(
    weights: Sequence[int], homes: Sequence[int], piles: int
) -> tuple[list[int] | None, bool]:
    """A pile for each weight, its home for choice, so that the piles are equal.

    Also says whether the search was complete, so that finding none means there is none.
    """
    share = sum(weights) // piles
    if max(weights) > share:
        return None, True
    if len(weights) > 400:
        return None, False
    order = sorted(range(len(weights)), key=weights.__getitem__, reverse=True)
    loads, chosen = [0] * piles, [0] * len(weights)
    tried: set[tuple[int, ...]] = set()
    patience = _PATIENCE // 4 // piles

    def place(done: int) -> bool:
        if done == len(order):
            return True
        if (seen := tuple(sorted(loads))) in tried or len(tried) > patience:
            return False
        tried.add(seen)
        item = order[done]
        for pile in sorted(range(piles), key=lambda pile: pile != homes[item]):
            if loads[pile] + weights[item] <= share:
                loads[pile] += weights[item]
                chosen[item] = pile
                if place(done + 1):
                    return True
                loads[pile] -= weights[item]
        return False

    return (chosen, True) if place(0) else (None, len(tried) <= patience)
