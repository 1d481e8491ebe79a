"""Two stages, where the chances at the second depend on how the first went."""

from fractions import Fraction
from typing import NamedTuple

from banana import Game, spinner, stages
from banana.games import Device
from banana.games.trees import Tree


class Story(NamedTuple):
    titles: tuple[str, str]
    causes: tuple[str, str]
    effects: tuple[str, str]

    def device(
        self, first: Fraction, if_so: Fraction, if_not: Fraction, *, decimals: bool = False
    ) -> Device:
        """The chance of the first cause, then of the first effect after each cause."""

        def fork(faces: tuple[str, str], chance: Fraction) -> Device:
            written = float if decimals else Fraction
            return spinner({faces[0]: written(chance), faces[1]: written(1 - chance)})

        later = {
            self.causes[0]: fork(self.effects, if_so),
            self.causes[1]: fork(self.effects, if_not),
        }
        return stages(fork(self.causes, first), later, names=self.titles)

    def tree(self, device: Device, trials: int | None = None) -> Tree:
        """Only the two paths that end in the first effect are coloured."""
        effect, otherwise = self.effects
        wins = {f"{cause} and {effect}".capitalize(): {(cause, effect)} for cause in self.causes}
        return greyed(Game(device, wins=wins).tree(trials), otherwise.capitalize())


def greyed(tree: Tree, name: str) -> Tree:
    """Name the paths that nobody wins, which are drawn in grey."""
    tree.colouring = tree.colouring._replace(nobody=name)
    return tree


BUS = Story(("Weather", "Bus"), ("wet", "dry"), ("late", "on time"))
SCREENING = Story(("Health", "Test"), ("ill", "well"), ("positive", "negative"))
