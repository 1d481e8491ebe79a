"""Timing and printing shared by the benchmarks: each compares us with a peer in the same run."""

from collections.abc import Callable
from time import perf_counter


def best_times(*jobs: Callable[[], object], repeats: int = 5) -> list[float]:
    """The quickest of several turns for each job, taken in rotation so that noise hits all."""
    best = [float("inf")] * len(jobs)
    for _ in range(repeats):
        for place, job in enumerate(jobs):
            start = perf_counter()
            job()
            best[place] = min(best[place], perf_counter() - start)
    return best


def row(work: str, measured: str, target: str, met: bool) -> None:
    print(f"| {work} | {measured} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def plainly(work: str, measured: str) -> None:
    """Report a figure that has no target."""
    print(f"| {work} | {measured} | | |", flush=True)


def at_most(work: str, ours: float, peer: str, theirs: float, times: float) -> None:
    """Report work that should take no more than `times` as long as its peer."""
    measured = f"{ours / theirs:.2f}× {peer} ({_both(ours, theirs)})"
    row(work, measured, f"at most {times:g}×", ours <= times * theirs)


def faster(work: str, ours: float, peer: str, theirs: float, times: float | None = None) -> None:
    """Report how much faster than its peer some work is. Any target is at least `times`."""
    measured = f"{theirs / ours:.1f}× faster than {peer} ({_both(ours, theirs)})"
    if times is None:
        plainly(work, measured)
    else:
        row(work, measured, f"at least {times:g}×", ours * times <= theirs)


def _both(ours: float, theirs: float) -> str:
    return f"{ours * 1000:,.1f} against {theirs * 1000:,.1f} ms"
