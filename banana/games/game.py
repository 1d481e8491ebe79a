"""A game between players: who owns each way, and whether that is fair."""

from collections.abc import Hashable, Iterable, Mapping, MutableSequence
from fractions import Fraction
from itertools import compress
from typing import TYPE_CHECKING, Any, NamedTuple

from banana.games import verdicts
from banana.games.devices import Device
from banana.games.display_hook import Shown, draw
from banana.games.evaluation import Evaluation, evaluate_game
from banana.games.origins import Origin, counted, remembered
from banana.games.runs import Run
from banana.games.sampling import draws
from banana.games.space import Space, Way
from banana.text.english import listed, suggestion, way_text
from banana.text.numbers import Exact, exact, plain, smallest_whole

if TYPE_CHECKING:
    from banana.games.repairs.fixes import Fixes


class Outcome(NamedTuple):
    faces: Way
    ways: int
    chance: Fraction
    winner: Any


class Game(Shown):
    """Devices, and a rule for each player: a set of faces, or a function of the faces.

    `otherwise` wins every way left over; without it, those rounds are played again. A win is
    worth 1 point unless `points` says more.

    >>> from banana import die
    >>> Game(die(6), die(6), wins={"Ana": lambda a, b: max(a, b) <= 4}, otherwise="Ben").ways
    {'Ana': 16, 'Ben': 20}
    """

    reason: str | None = None
    repair: str | None = None

    def __init__(
        self,
        *devices: Device,
        wins: Mapping[Any, Any],
        otherwise: Any = None,
        points: Mapping[Any, float | Fraction] | None = None,
    ):
        space = Space(devices)
        if not isinstance(wins, Mapping):
            raise TypeError('wins needs a name for each rule, as in wins={"Ana": {1, 2, 3}}.')
        if not wins:
            raise ValueError('wins is empty. Give a player a rule, as in wins={"Ana": {1, 2, 3}}.')
        players = check_players([*wins] if otherwise is None else [*wins, otherwise])
        worth = _points(players, {} if points is None else points)
        self._set_up(space, [otherwise, *wins], _owners(space, wins), worth)

    @classmethod
    def rearranged(
        cls, space: Space, names: list[Any], owners: MutableSequence[int], points: dict[Any, Any]
    ) -> "Game":
        """A game whose ways are already shared out, as a repair leaves them."""
        game = cls.__new__(cls)
        cls._set_up(game, space, names, owners, points)
        return game

    def _set_up(
        self, space: Space, names: list[Any], owners: MutableSequence[int], points: dict[Any, Any]
    ) -> None:
        """`names[owners[place]]` wins at each place, where a name of None means nobody."""
        self.space, self.owner_names, self.owners, self._points = space, names, owners, points
        totals = {names[owner]: ways for owner, ways in space.totals(owners).items()}
        self._ways = {player: totals.get(player, 0) for player in points}
        self.devices = space.devices
        self.total_ways = counted(space.total, Origin("all ways", space.devices))
        self.replayed_ways = totals.get(None, 0)
        if self.replayed_ways == self.total_ways:
            raise ValueError(
                "Nobody can win this game: no rule fits any way, not even "
                f"{way_text(space.way_at(0))}. Check the rules against the faces."
            )

    @property
    def players(self) -> list[Any]:
        return list(self._ways)

    @property
    def ways(self) -> dict[Any, int]:
        """How many of the equally likely ways each player wins."""
        return {p: counted(n, Origin("winning ways", self, p)) for p, n in self._ways.items()}

    @property
    def points(self) -> dict[Any, int | Fraction]:
        return dict(self._points)

    @property
    def round_chances(self) -> dict[Any, Fraction]:
        """Each player's chance of winning any one round."""
        return self._shares(self.total_ways, "wins a round")

    @property
    def chances(self) -> dict[Any, Fraction]:
        """Each player's chance, once the rounds that nobody wins are played again."""
        return self._shares(self.total_ways - self.replayed_ways, "wins")

    def _shares(self, out_of: int, what: str) -> dict[Any, Fraction]:
        return {
            player: remembered(Fraction(ways, out_of), Origin(what, self, player))
            for player, ways in self._ways.items()
        }

    @property
    def expected_points(self) -> dict[Any, Fraction]:
        """Chance × points: what each player scores in a game, on average."""
        return {p: Exact(chance * self._points[p]) for p, chance in self.chances.items()}

    @property
    def has_equal_chances(self) -> bool:
        return len(set(self._ways.values())) == 1

    @property
    def is_fair(self) -> bool:
        """Is chance × points the same for every player?"""
        return len({ways * self._points[player] for player, ways in self._ways.items()}) == 1

    @property
    def verdict(self) -> str:
        """Whether the game is fair, in which sense, and why."""
        return verdicts.game_verdict(self)

    @property
    def outcomes(self) -> list[Outcome]:
        """Every combination of faces in order, with its ways, chance and winner (or None)."""
        rows = zip(self.space, self.space.weights(), self.owners, strict=True)
        return [
            Outcome(faces, ways, Exact(ways, self.total_ways), self.owner_names[owner])
            for faces, ways, owner in rows
        ]

    def winner_of(self, *faces: object) -> Any:
        """Who wins when these faces come up, or None if the round is played again."""
        return self.owner_names[self.owners[self.space.place_of_faces(faces)]]

    def fair_points(self) -> dict[Any, int]:
        """The smallest whole numbers of points that make the game fair."""
        if hopeless := [player for player, ways in self._ways.items() if not ways]:
            raise ValueError(
                f"No points can make this fair, because {listed(hopeless)} can never win. "
                "Give every player at least one way."
            )
        points = smallest_whole(Fraction(1, ways) for ways in self._ways.values())
        return dict(zip(self._ways, points, strict=True))

    def fixes(self) -> "Fixes":
        """Fair versions of this game: by sharing out, by playing again, and by points."""
        from banana.games.repairs.fixes import fixes

        return fixes(self)

    def play(self, games: int, seed: int | None = None) -> Run:
        """Play that many finished games. The same seed gives the same run."""
        ways = list(self._ways.values())
        return Run(self.players, ways, *draws(ways, games, seed), points=self.points)

    def evaluate(self, games: int = 1000, seed: int | None = None) -> Evaluation:
        """The full evaluation in seven steps, with a trial of that many games."""
        return evaluate_game(self, self.play(games, seed))

    def tree(self, trials: int | None = None) -> Any:
        """The probability tree; with `trials`, how many of them to expect on each branch."""
        return draw("tree_of", self, trials)

    def chart(self) -> Any:
        """A bar chart of the players' chances."""
        return draw("chart_of", self)

    def __repr__(self) -> str:
        return "\n".join(verdicts.game_lines(self))


def check_players(players: Iterable[Any]) -> list[Any]:
    names: dict[Any, None] = {}
    for player in players:
        if player is None or callable(player) or not isinstance(player, Hashable):
            raise TypeError(f'A player needs a name such as "Ana", not {player!r}.')
        if player in names:
            raise ValueError(f"{player} is named twice. Give each player a different name.")
        names[player] = None
    return list(names)


def _points(players: list[Any], given: Mapping[Any, object]) -> dict[Any, int | Fraction]:
    if not isinstance(given, Mapping):
        raise TypeError(f"points needs names, as in points={{{players[0]!r}: 2}}.")
    points: dict[Any, int | Fraction] = dict.fromkeys(players, 1)
    for player, value in given.items():
        if player not in points:
            tip = suggestion(player, players, "players")
            raise ValueError(f"points mentions {player!r}, who is not playing. {tip}")
        points[player] = plain(exact(f"The points for {player}", value))
        if points[player] <= 0:
            raise ValueError(f"The points for {player} must be more than 0, not {value}.")
    return points


def _owners(space: Space, wins: Mapping[Any, Any]) -> MutableSequence[int]:
    """For each place, the number of the rule that claims it, counting from 1, or else 0."""
    owners: MutableSequence[int] = bytearray(space.size) if len(wins) < 256 else [0] * space.size
    for number, (player, rule) in enumerate(wins.items(), 1):
        name = f"The rule for {player}"
        if isinstance(rule, bool):
            raise TypeError(f"{name} is just {rule}. Make it a function, as in lambda a: a > 3.")
        if not callable(rule):
            places: Iterable[int] = space.places(name, rule)
        elif number > 1:
            places = compress(range(space.size), space.event(name, rule))
        else:
            owners[:] = space.event(name, rule)
            continue
        for place in places:
            if owners[place]:
                raise ValueError(
                    f"{list(wins)[owners[place] - 1]} and {player} both win on "
                    f"{way_text(space.way_at(place))}. Change a rule so that each way has "
                    "only one winner."
                )
            owners[place] = number
    return owners
