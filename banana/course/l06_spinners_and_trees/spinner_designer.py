"""Which spinners, shared out in which ways, make a fair game?"""

from banana.games import Game, spinner
from banana.page.explorer import Explorer, choice, row, slider
from banana.page.keeping import Keeper, Settings
from banana.pictures.picture import Picture, notice, stack

SECTORS = "ABCDEF"
PLAYERS = MINA, THEO, ZARA = ("Mina", "Theo", "Zara")
NOBODY = "Spin again"
EXAMPLES = {
    "Six equal parts": [(1, MINA), (1, MINA), (1, MINA), (1, THEO), (1, THEO), (1, ZARA)],
    "A half and two quarters": [(2, MINA), (1, THEO), (1, THEO)],
    "One sector each": [(5, MINA), (4, THEO), (3, ZARA)],
}


def spinner_designer(design: dict[str, int | str] | None = None) -> Explorer:
    """A size and an owner for each of six sectors, and the verdict on the game they make."""
    example = choice("Start from", list(EXAMPLES), room=70, width=210)
    sizes = [slider(f"Size of {name}", 0, 12, 0, room=70) for name in SECTORS]
    owners = [
        choice(f"Owner of {name}", [*PLAYERS, NOBODY], room=84, width=110) for name in SECTORS
    ]

    def load() -> None:
        sectors = EXAMPLES[example.value] + [(0, NOBODY)] * len(SECTORS)
        for size, owner, sector in zip(sizes, owners, sectors, strict=False):
            size.value, owner.value = sector

    def start_again(_change: object) -> None:
        with explorer.held():
            load()

    def draw() -> Picture:
        parts = {name: size.value for name, size in zip(SECTORS, sizes, strict=True) if size.value}
        if not parts:
            return notice("The spinner has no sectors. Make a size bigger than 0.")
        owner_of = {name: owner.value for name, owner in zip(SECTORS, owners, strict=True)}
        owned = {player: {name for name in parts if owner_of[name] == player} for player in PLAYERS}
        wins = {player: names for player, names in owned.items() if names}
        if len(wins) < 2:
            advice = "A game needs two players. Give each of them a sector with a size above 0."
            return stack(notice(advice), spinner(parts).picture())
        shown: Picture = Game(spinner(parts), wins=wins).picture()
        return shown

    load()
    settings = Settings([example, *sizes, *owners])
    settings.restore("design", design)
    example.observe(start_again, "value")
    explorer = Keeper(
        spinner_designer,
        lambda: {"design": settings.changed()},
        draw,
        [example, *map(row, sizes, owners)],
    )
    return explorer
