"""Pooling the games and rolls that a class's notebooks hold."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from banana.classroom.follow.whose import Pile
from banana.course.played import Played
from banana.games.evidence import MOST_TRIALS, Evidence
from banana.pictures.of_games.evidence import luck_picture
from banana.pictures.picture import Picture
from banana.text.english import some

# With this many outcomes and trials, two tallies are seldom the same by luck.
_MANY_OUTCOMES, _MANY_TRIALS = 6, 20


class Pool(NamedTuple):
    game: str
    about: str
    found: Played

    def picture(self) -> Picture:
        found = self.found
        return found.estimates(found.counts) if found.estimates else luck_picture(_evidence(found))


def pools(piles: Sequence[Pile]) -> list[Pool]:
    """Those with the most players first."""
    by_game: dict[tuple[str, bool], list[Played]] = defaultdict(list)
    for pile in piles:
        for key, played in _held(pile).items():
            by_game[key].append(played)
    in_order = sorted(by_game.values(), key=len, reverse=True)
    return [pool for held in in_order for pool in _pooled(held) if _size(pool.found) <= MOST_TRIALS]


def _held(pile: Pile) -> dict[tuple[str, bool], Played]:
    """One student's total in each game. Of copies of a lesson, the latest with it counts."""
    latest: dict[tuple[str, bool], dict[str, Played]] = defaultdict(dict)
    for work in pile.work:
        for key in dict.fromkeys((each.game, each.is_pooled) for each in work.games):
            same = [each for each in work.games if (each.game, each.is_pooled) == key]
            latest[key][work.task] = _added(same)
    return {key: _added(list(by_lesson.values())) for key, by_lesson in latest.items()}


def _added(held: Sequence[Played]) -> Played:
    counts: Counter[Any] = Counter()
    for played in held:
        counts.update(played.counts)
    return held[0]._replace(counts={face: counts[face] for face in held[0].chances or counts})


def _size(played: Played) -> int:
    return sum(played.counts.values())


def _pooled(held: Sequence[Played]) -> Iterator[Pool]:
    game, about = held[0].game, f"From {some(len(held), 'student')}."
    if held[0].is_pooled:
        game += ": scores typed in"
        if len(held) > 1:  # nothing in a notebook says which
            longest = max(held, key=_size)
            whole = "If each typed in the whole class's scores, this is the longest list."
            yield Pool(game, whole, longest)
            about = f"If each typed in only their own, this is all {len(held)} lists added up."
        yield Pool(game, about, _added(held))
        return
    different: dict[object, Played] = {}
    for place, played in enumerate(held):
        is_telling = len(played.chances) >= _MANY_OUTCOMES and _size(played) >= _MANY_TRIALS
        different[tuple(played.counts.values()) if is_telling else place] = played
    if copies := len(held) - len(different):
        about += f" The same results were in several notebooks: {some(copies, 'repeat')} left out."
    total = _added(list(different.values()))
    if len(different) > 2 and 2 * max(map(_size, held)) > _size(total):
        about += " Over half come from one of them."
    yield Pool(game, about, total)


def _evidence(played: Played) -> Evidence:
    faces = played.chances
    is_coin = all(set(str(face)) <= {"H", "T"} for face in faces)
    kind = "die" if all(isinstance(face, int) for face in faces) else "coin" if is_coin else "game"
    return Evidence(played.counts, faces, kind)
