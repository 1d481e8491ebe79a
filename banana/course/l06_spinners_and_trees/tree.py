"""Does it matter whether the first thing drawn from a bag is put back?"""

from banana.course.classics import two_socks
from banana.page.explorer import Explorer, choice, slider, tick
from banana.pictures.picture import Picture, stack, words
from banana.pictures.scores import Score, scores
from banana.text.english import chance_text

PLAYERS = ("Mina", "Theo")


def tree(*, frequencies: bool = False, put_back: bool = False) -> Explorer:
    """The tree for two socks drawn from a bag, showing chances or frequencies."""
    red, blue = (slider(f"{colour} socks", 1, 10, 2, room=80) for colour in ("Red", "Blue"))
    goes_back = tick("Put the first sock back", bool(put_back))
    views = [("Chances", False), ("Frequencies", True)]
    as_counts = choice("Show", views, bool(frequencies), room=44, width=140)

    def draw() -> Picture:
        game = two_socks(red.value, blue.value, PLAYERS, put_back=goes_back.value)
        trials = 10 * game.total_ways if as_counts.value else None  # keeps every count whole
        rows = []
        for place, (player, chance) in enumerate(game.chances.items()):
            if trials:
                figure = f"about {int(chance * trials):,} of {trials:,} games"
            else:
                paths = [f"{o.ways}/{game.total_ways}" for o in game.outcomes if o.winner == player]
                figure = " = ".join(filter(None, [" + ".join(paths), chance_text(chance)]))
            rows.append(Score(player, figure, chance, place))
        rules = words("Mina wins if the two socks match. Theo wins if they do not.")
        return stack(rules, game.tree(trials), scores(rows), words(game.verdict, strong=True))

    return Explorer(draw, [red, blue], [goes_back, as_counts])
