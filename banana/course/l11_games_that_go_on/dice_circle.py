"""Of four strangely numbered dice, is any one the best?"""

from banana.course.classics import EFRON_DICE, higher_roll
from banana.page.explorer import Explorer, choice
from banana.pictures.grid import grid
from banana.pictures.picture import Picture, beside, notice, words
from banana.pictures.scores import counts

DICE = dict(zip("ABCD", EFRON_DICE, strict=True))


def dice_circle() -> Explorer:
    """Any two of Bradley Efron's dice, and who rolls higher in each of their 36 ways."""
    options = [(f"{name}: {' '.join(map(str, faces))}", name) for name, faces in DICE.items()]
    theirs = choice("Bruno's die", options, "B", room=84, width=150)
    yours = choice("Your die", options, "C", room=84, width=150)

    def draw() -> Picture:
        if theirs.value == yours.value:
            return notice("There is only one of each die. Choose two different ones.")
        players = (f"Bruno ({theirs.value})", f"You ({yours.value})")
        rows, columns = DICE[theirs.value], DICE[yours.value]
        game = higher_roll(rows, columns, players)
        drawing = grid(
            [*map(str, rows)],
            [*map(str, columns)],
            [[players.index(game.winner_of(a, b)) for b in columns] for a in rows],
            players,
            titles=(f"Bruno's die, {theirs.value}", f"Your die, {yours.value}"),
            cell=lambda row, column: max(rows[row], columns[column]),
        )
        better, worse = theirs.value, yours.value
        if game.ways[players[0]] < game.ways[players[1]]:
            better, worse = worse, better
        verdict = f"{better} beats {worse} more often than not."
        if game.is_fair:
            verdict = "These two dice are evenly matched."
        note = words("Each tile shows the higher roll.")
        return beside(drawing, words(verdict, strong=True), counts([*game.ways.items()]), note)

    return Explorer(draw, theirs, yours)
