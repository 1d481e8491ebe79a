"""The three doors: one round as it is played, its picture, and its tree."""

from random import Random

from banana import Game, die, spinner, stages
from banana.course.l15_given_that._rates import greyed
from banana.games.trees import Tree
from banana.pictures.palette import INK, look
from banana.pictures.picture import Picture
from banana.pictures.svg import label, svg

DOORS = (1, 2, 3)


def may_open(car: int, pick: int, knows: bool) -> list[int]:
    return [door for door in DOORS if door != pick and not (knows and door == car)]


class Round:
    """The car is hidden, the player picks, and the host opens a door. `final` is set last."""

    def __init__(self, pick: int, knows: bool, random: Random) -> None:
        self.pick, self.car = pick, random.choice(DOORS)
        self.opened = random.choice(may_open(self.car, pick, knows))
        self.other = next(door for door in DOORS if door not in (pick, self.opened))
        self.final: int | None = None

    @property
    def is_spoilt(self) -> bool:
        return self.opened == self.car

    @property
    def is_waiting(self) -> bool:
        return self.final is None and not self.is_spoilt


def tree(knows: bool) -> Tree:
    """For a player who picks door 1."""
    show = stages(
        die(3),
        lambda car: spinner(dict.fromkeys(may_open(car, 1, knows), 1)),
        names=["Car is behind", "Host opens"],
    )
    wins = {
        "Sticking wins": lambda car, opened: car == 1,
        "Switching wins": lambda car, opened: car not in (1, opened),
    }
    return greyed(Game(show, wins=wins).tree(), "Car shown: ruled out")


def stage(now: Round | None) -> Picture:
    body, said = "", []
    for door in DOORS:
        x, behind, note = 110 * door - 45, "", ""
        if now:
            if door == now.opened or not now.is_waiting:
                behind = "CAR" if door == now.car else "goat"
            note = {now.opened: "host opened", now.final or now.pick: "your door"}.get(door, "")
        fill, ink, _, _ = look({"": 1, "CAR": 0, "goat": None}[behind])
        body += (
            f'<rect x="{x - 44}" y="12" width="88" height="124" rx="6" fill="{fill}" '
            f'stroke="{INK}" stroke-width="{5 if note == "your door" else 1.5}"/>'
            + label(x, 38, str(door), 22, f'font-weight="700" fill="{ink}"')
            + label(x, 86, behind, 24, 'font-weight="700"')
            + label(x, 154, note, 15)
        )
        if not behind:
            body += f'<circle cx="{x + 30}" cy="82" r="5" fill="{ink}"/>'
        said.append(f"Door {door}: {behind or 'shut'}{f' ({note})' if note else ''}.")
    return svg(350, 172, body, " ".join(said))
