"""Which ways of sharing out the totals of two dice are fair?"""

from banana.games import Game, die, sum_of
from banana.games.verdicts import ways_lines
from banana.page.claims import Claims
from banana.page.explorer import Explorer, button, row
from banana.page.keeping import Keeper
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, notice, words
from banana.pictures.scores import counts

PLAYERS = ("Kofi", "Lena")
FACES = range(1, 7)


def totals(wins: dict[str, list[int]] | None = None) -> Explorer:
    """The two-dice grid, with a button that gives each total to a player or to "play again"."""
    dice = sum_of(die(6), 2)
    claims = Claims({total: str(total) for total in dice.faces}, PLAYERS)
    claims.share({4: 0, 12: 1}.get)
    claims.restore(wins)
    faces = [str(face) for face in FACES]

    def written(row: int, column: int) -> object:
        """Only totals that someone owns are shown, so that the rest are still to be found."""
        total = row + column + 2
        return "" if claims.owners[total] is None else total

    def draw() -> Picture:
        drawing = grid(
            faces,
            faces,
            [[claims.owners[a + b] for b in FACES] for a in FACES],
            PLAYERS,
            cell=written,
            nobody="Play again",
            pips=True,
        )
        if not any(claims.rules().values()):
            return beside(
                drawing, notice("Nobody can win yet. Press a button to give a total away.")
            )
        game = Game(dice, wins=claims.rules())
        return beside(
            drawing,
            words("Ways to win:"),
            counts(list(game.ways.items()), game.total_ways),
            *map(words, ways_lines(game)[len(PLAYERS) :]),
            words(game.verdict, strong=True),
        )

    shortcuts = row(
        button("Odd against even", lambda: claims.share(lambda total: 1 - total % 2)),
        button("Clear", lambda: claims.share(lambda total: None)),
    )
    return Keeper(totals, lambda: {"wins": claims.holds()}, draw, [*claims.rows(), shortcuts])
