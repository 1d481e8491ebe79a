"""Wrong ways to work along the paths of a tree, or to fill one in."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import prod

from banana.games.paths import FITS, Branch, Path
from banana.games.trees import Node, Tree
from banana.situations.chances import Likelihood, Measured
from banana.situations.diagrams import Blanks
from banana.situations.events import total_of
from banana.situations.misconceptions.catalogue import Found, shows
from banana.text.english import listed

Rewrite = Callable[[Branch], tuple[int, int]]
_FEW = 4
_THINGS = {"die", "coin", "spinner"}

# A wrong branch after a draw, from the right one.
_DRAWS: dict[str, list[tuple[Rewrite, str]]] = {
    "put-back": [(lambda b: b.at_first, "if the first {} goes back. What is left once it is out?")],
    "half-changed": [
        (
            lambda b: (b.ways, b.at_first[1]),
            "if the bottom stays the same. There is one fewer in all, too.",
        ),
        (
            lambda b: (b.at_first[0], b.out_of),
            "if the top stays the same. Which kind came out?",
        ),
    ],
}
_FRACTIONS: list[tuple[Callable[..., int], Callable[..., int], str]] = [
    (sum, sum, "by adding the tops and adding the bottoms. Along a path, multiply."),
    (prod, sum, "by multiplying the tops but adding the bottoms. Multiply both."),
    (sum, prod, "by adding the tops but multiplying the bottoms. Multiply both."),
]


def _by_paths(e: Likelihood, chance: Callable[[Path], Fraction]) -> Fraction | None:
    """The answer, if this gave the chance of each path."""
    top = sum(map(chance, e.wanted), Fraction(0))
    bottom = sum(map(chance, e.paths)) if e.divides else 1
    return top / bottom if bottom and e.wanted else None


def _of_paths(e: Measured, paths: Sequence[Path]) -> object:
    chance = total_of(paths)
    return e.of(int(chance * e.bottom), e.bottom) if e.kind == "count" else chance


def _staged(e: Measured) -> list[Path]:
    """The paths that fit, if they are few, have several stages, and need no dividing."""
    is_staged = not e.divides and len(e.wanted) <= _FEW
    return [path for path in e.wanted if is_staged and len(path.branches) > 1]


def _register_draws(label: str) -> None:
    @shows(label, Likelihood)
    def on_paths(e: Likelihood) -> Found:
        if any(b.out_of != b.at_first[1] for path in e.wanted for b in path.branches):
            for rewrite, how in _DRAWS[label]:

                def chance(path: Path, rewrite: Rewrite = rewrite) -> Fraction:
                    tops, bottoms = zip(*map(rewrite, path.branches), strict=True)
                    return Fraction(path.orders * prod(tops), prod(bottoms))

                yield _by_paths(e, chance), how.format(e.noun or "one")

    @shows(label, Blanks)
    def in_blanks(blanks: Blanks) -> Found:
        tree = blanks.diagram
        if isinstance(tree, Tree) and not tree.trials and len(tree.space.devices) == 1:
            bag = tree.space.devices[0]
            sizes = (
                {str(face): size for face, size in bag.ways.items()} if bag.kind == "bag" else {}
            )
            for rewrite, how in _DRAWS[label] if sizes else ():
                wrong = {}
                for path in tree.paths():
                    for gone, node in enumerate(path):
                        left = bag.total_ways - gone
                        ways = int(blanks.values[node.entry] * left)
                        branch = Branch("", ways, left, (sizes[node.label], bag.total_ways))
                        wrong[node.entry] = Fraction(*rewrite(branch))
                yield _differences(blanks, wrong), how.format("one")


for _label in _DRAWS:
    _register_draws(_label)


@shows("put-back", Likelihood)
def _kept_out(e: Likelihood) -> Found:
    first, *others = e.space.devices
    if others and first.kind in ("bag", "pack") and all(d.ways == first.ways for d in others):

        def chance(path: Path) -> Fraction:
            tops = (
                max(0, b.ways - path.faces[:at].count(b.face)) for at, b in enumerate(path.branches)
            )
            bottoms = (max(1, b.out_of - at) for at, b in enumerate(path.branches))
            return Fraction(path.orders * prod(tops), prod(bottoms))

        yield _by_paths(e, chance), f"if the first {e.noun or 'one'} stays out. Here it goes back."


@shows("one-path", Measured)
def _one_path(e: Measured) -> Found:
    if e.divides or len(e.wanted) > _FEW:
        return
    for path in e.wanted:
        if len(e.wanted) > 1:
            yield _of_paths(e, [path]), f"for {e.name(path)} alone. What else fits?"
        if path.orders > 1:
            how = f"for {e.name(path)} in one order only. How many orders are there?"
            yield _of_paths(e, [path.one_order]), how
    if len(e.wanted) > 1 and any(path.orders > 1 for path in e.wanted):
        how = "if each result comes in one order only. How many orders has each?"
        yield _of_paths(e, [path.one_order for path in e.wanted]), how


@shows("one-stage", Measured)
def _one_stage(e: Measured) -> Found:
    paths = [path for path in e.wanted if len(path.branches) > 1 and len(e.wanted) <= _FEW]
    if e.divides and "stages" in {device.kind for device in e.space.devices}:
        paths = e.paths[:_FEW]
    one = "branch" if e.is_along_paths else " or ".join(sorted(e.kinds & _THINGS)) or "go"
    for branch in dict.fromkeys(b for path in paths for b in path.branches[:_FEW]):
        if branch.ways < branch.out_of and len(e.space.slots) > 1 and "group" not in e.kinds:
            how = f"for “{branch.face}” on just one {one}. What about the rest?"
            yield e.of(branch.ways, branch.out_of), how
    for path in _staged(e)[:1]:
        for face in dict.fromkeys(path.faces) if len(path.faces) > 2 else ():
            part = Path(tuple(b for b in path.branches if b.face == face), FITS)
            how, advice = f"from the chances of “{face}” alone", ". The rest must happen too."
            yield e.of(part.ways, part.out_of), how + advice
            yield e.of(part.ways * path.orders, part.out_of), f"{how}, times the orders{advice}"


class _Hits:
    """A tree with two branches at each fork, seen as some events that each happen or do not."""

    def __init__(self, e: Measured):
        self.paths = paths = e.every_path
        stages = {len(path.faces) for path in paths}
        forks = [set(faces) for faces in zip(*(path.faces for path in paths), strict=False)]
        self.stages = stages.pop() if len(stages) == 1 and {*map(len, forks)} == {2} else 0
        self.applies = self.stages > 1 and bool(e.wanted) and not e.has_clue
        self.is_either = len(e.wanted) == len(paths) - 1 > 1
        self.faces: Sequence[str] = ()
        if self.applies and self.is_either:
            missed = next(path for path in paths if not path.mark & FITS)
            self.faces = [min(f - {face}) for f, face in zip(forks, missed.faces, strict=True)]
        elif self.applies:
            self.faces = (
                e.wanted[0] if len(e.wanted) == 1 and e.wanted[0].orders == 1 else paths[0]
            ).faces

    def times(self, *times: int) -> list[Path]:
        return [p for p in self.paths if sum(map(str.__eq__, p.faces, self.faces)) in times]

    def alone(self) -> list[Fraction]:
        """The chance of each event, whatever the others do."""
        if any(path.orders > 1 for path in self.paths):
            face = self.faces[0]
            each = sum(p.chance * p.faces.count(face) for p in self.paths) / Fraction(self.stages)
            return [each] * self.stages
        return [
            total_of(p for p in self.paths if p.faces[at] == f) for at, f in enumerate(self.faces)
        ]


@shows("and-or", Measured)
def _and_or(e: Measured) -> Found:
    if (hits := _Hits(e)).applies:
        every, advice = hits.stages, " Which does the question ask for?"
        these = listed([f"“{face}”" for face in hits.faces])
        if len(set(hits.faces)) == 1:
            these = f"“{hits.faces[0]}”"
            cases = "every time", "at least once", "exactly once"
            hows = [f"for {these} {case}." for case in cases]
        else:
            hows = [
                f"for {case} of {these}."
                for case in ("both" if every == 2 else "all", "at least one", "exactly one")
            ]
        for times, how in zip(([every], range(1, every + 1), [1]), hows, strict=True):
            yield _of_paths(e, hits.times(*times)), how + advice


@shows("overlap-twice", Measured)
def _overlap_twice(e: Measured) -> Found:
    hits = _Hits(e)
    how = "by adding the separate chances. That counts twice the ways where more than one happens."
    if hits.applies and hits.is_either:
        yield e.of(int(sum(hits.alone()) * e.bottom), e.bottom), how
    elif e.kinds == {"die"} and len(e.space.slots) == 2 and len(e.wanted) == 1 < len(e.paths) == 2:
        yield 2 * e.value, "by adding a chance for each die. Can each die show that?"


@shows("as-independent", Likelihood)
def _as_independent(e: Likelihood) -> Found:
    if e.has_clue or len(e.space.slots) != 2:
        return
    how = "if the two are independent. Does the first change the chances of the second?"
    hits = _Hits(e)
    if hits.applies and (hits.is_either or len(e.wanted) == 1) and not e.kinds & {"bag", "pack"}:
        first, second = hits.alone()
        yield first + second - first * second if hits.is_either else first * second, how
    if len(e.wanted) == 1 and e.space.devices[0].kind == "stages":
        start, *rest = e.wanted[0].branches
        for other in e.paths:
            if (
                other.branches[0] != start
                and len(other.faces) > 1
                and other.faces[1:] == (e.wanted[0].faces[1:] if rest else other.faces[1:])
            ):
                yield (
                    start.chance * other.branches[1].chance,
                    "with a branch from another fork. Keep to one path.",
                )


@shows("as-independent", Likelihood)
def _past_the_end(e: Likelihood) -> Found:
    """For an event that cannot happen, because a path stops before its second stage."""
    if not e.wanted and not e.has_clue and len(e.paths) <= _FEW:
        for ended, other in product(e.paths, repeat=2):
            if (len(ended.faces), len(other.faces)) == (1, 2):
                how = f"if “{other.faces[1]}” can follow “{ended.faces[0]}”. Can it?"
                yield ended.chance * other.branches[1].chance, how


@shows("adds", Measured)
def _adds(e: Measured) -> Found:
    for path in _staged(e) if len(e.wanted) <= 2 and "group" not in e.kinds else ():
        how = f"by adding. {'Both' if len(path.branches) == 2 else 'All'} must happen, so multiply."
        if e.kind == "count":
            yield e.of(sum(branch.ways for branch in path.branches), 1), how
        else:
            yield sum(branch.chance for branch in path.branches), how
            yield sum(Fraction(*branch.at_first) for branch in path.branches), how


@shows("multiplies", Likelihood)
def _multiplies(e: Likelihood) -> Found:
    if len(e.wanted) == 2 and not e.divides:
        how = "by multiplying the paths. Either one will do, so add them."
        yield prod(path.chance for path in e.wanted), how


@shows("adds-tops-and-bottoms", Likelihood)
def _tops_and_bottoms(e: Likelihood) -> Found:
    paths = _staged(e) if "group" not in e.kinds else []
    for pairs in _as_written(paths[0].branches if len(paths) == 1 else ()):
        tops, bottoms = zip(*pairs, strict=True)
        for top, bottom, how in _FRACTIONS:
            yield Fraction(top(tops), bottom(bottoms)), how
    for pairs in _as_written(paths if len(paths) == 2 else ()):
        how = "by adding the bottoms of the paths as well as their tops. Use a common bottom."
        yield Fraction(*map(sum, zip(*pairs, strict=True))), how


def _as_written(chances: Sequence[Branch | Path]) -> Iterator[list[tuple[int, int]]]:
    """Tops and bottoms, before and after cancelling."""
    if chances:
        yield [(each.ways, each.out_of) for each in chances]
        yield [each.chance.as_integer_ratio() for each in chances]


@shows("rates-only", Likelihood)
def _rates_only(e: Likelihood) -> Found:
    paths = e.paths if e.divides else e.wanted
    if e.space.devices[0].kind != "stages" or [len(path.faces) for path in paths] != [2, 2]:
        return
    one, other = paths
    if one.faces[1] != other.faces[1]:
        return
    advice = " Each rate belongs to its own branch, so multiply along each path first."
    rates = [path.branches[1].chance for path in paths]
    yield _by_paths(e, lambda p: p.branches[1].chance), "from the second branches alone." + advice
    for path in paths:
        how = f"if the rate after “{path.faces[0]}” is taken of everything." + advice
        chances = {each: each.chance for each in paths} | {path: path.branches[1].chance}
        yield _by_paths(e, chances.__getitem__), how
    if not e.divides:
        yield sum(rates) / Fraction(2), "by averaging the two rates." + advice
        yield prod(rates), "by multiplying the two rates." + advice
        yield (
            one.branches[0].chance * sum(rates),
            f"if both rates follow “{one.faces[0]}”." + advice,
        )


@shows("other-event", Measured)
def _other_path(e: Measured) -> Found:
    for path in e.paths if len(e.paths) <= _FEW and not e.divides else ():
        if not path.mark & FITS:
            yield _of_paths(e, [path]), f"for {e.name(path)}. Check what the question asks for."
    if "group" in e.kinds or (e.kinds == {"pack"} and len(e.space.slots) == 1):
        hits = _Hits(e)
        for face, chance in zip(hits.faces, hits.alone() if hits.applies else (), strict=False):
            yield e.of(int(chance * e.bottom), e.bottom), f"for “{face}” alone. Use both events."


def _differences(blanks: Blanks, wrong: dict[str, Fraction]) -> dict[str, Fraction] | None:
    return {n: v for n, v in wrong.items() if n in blanks.hidden and v != blanks.values[n]} or None


def _paths_of(blanks: Blanks, *, of_counts: bool = False) -> list[tuple[Node, ...]]:
    tree = blanks.diagram
    return [*tree.paths()] if isinstance(tree, Tree) and bool(tree.trials) == of_counts else []


@shows("adds-tops-and-bottoms", Blanks)
def _tops_and_bottoms_in_blanks(blanks: Blanks) -> Found:
    texts = {name: entry.text for name, entry in blanks.diagram.entries.items()}
    for top, bottom, how in _FRACTIONS:
        wrong = {}
        for path in _paths_of(blanks):
            if len(path) > 1 and all("/" in texts[node.entry] for node in path):
                tops, bottoms = zip(
                    *(map(int, texts[n.entry].split("/")) for n in path), strict=True
                )
                wrong[path[-1].end or ""] = Fraction(top(tops), bottom(bottoms))
        yield _differences(blanks, wrong), how


@shows("fifty-fifty", Blanks)
def _halves_in_blanks(blanks: Blanks) -> Found:
    if isinstance(blanks.diagram, Tree):
        wrong = {
            part: blanks.values.get(fork.whole or "", Fraction(1)) / 2
            for fork in blanks.diagram.relations
            for part in (fork.parts if fork.operation == "add" and len(fork.parts) == 2 else ())
        }
        yield _differences(blanks, wrong), "if the two branches are equally likely. Are they?"


@shows("other-event", Blanks)
def _other_branch_in_blanks(blanks: Blanks) -> Found:
    paths, values = [path for path in _paths_of(blanks) if len(path) == 2], blanks.values
    wrong = {a[1].entry: values[a[1].end or ""] for a in paths}
    yield _differences(blanks, wrong), "for a whole path. A branch shows the chance of one stage."
    same = [(a[1], b[1]) for a in paths for b in paths if a != b and a[1].label == b[1].label]
    wrong = {a.entry: values[b.entry] for a, b in same}
    yield _differences(blanks, wrong), "on the other fork. Follow the branch back to its start."
    firsts = {path[0].label: values[path[0].entry] for path in paths}
    wrong = {b.entry: firsts[b.label] for _, b in paths if b.label in firsts}
    yield _differences(blanks, wrong), "at the first stage. The second has chances of its own."
    counts = _paths_of(blanks, of_counts=True)
    wrong = {
        a[-1].entry: values[b[-1].entry]
        for a in counts
        for b in counts
        if a != b and a[:-1] == b[:-1]
    }
    yield _differences(blanks, wrong), "on the other branch. Check the words on each branch."


@shows("rates-only", Blanks)
def _share_of_everything(blanks: Blanks) -> Found:
    values = blanks.values
    paths = [path for path in _paths_of(blanks, of_counts=True) if len(path) == 2]
    wrong = {b.entry: values["total"] * values[b.entry] / values[a.entry] for a, b in paths}
    yield _differences(blanks, wrong), "as a share of everything. Use the number just before it."
