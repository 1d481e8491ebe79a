"""What a notebook shows for a device, game, bet, match, run, list of fixes or evaluation."""

from fractions import Fraction
from functools import singledispatch

from banana.games import Bet, Device, Game, Match, verdicts
from banana.games.chances import Chance, Distribution, Listed, notes_for
from banana.games.estimates import Estimate
from banana.games.evaluation import Evaluation
from banana.games.events import TwoWay, Venn
from banana.games.evidence import Evidence
from banana.games.limits import MOST_COMBINATIONS
from banana.games.repairs.fixes import TITLES, Fixes
from banana.games.rules import notes_on
from banana.games.runs import Run
from banana.games.trees import Tree
from banana.pictures.of_games.chances import chance_picture, distribution_picture, painted_working
from banana.pictures.of_games.charts import chart_of
from banana.pictures.of_games.diagrams import noted, tree_picture, two_way_picture, venn_picture
from banana.pictures.of_games.estimates import estimate_picture
from banana.pictures.of_games.evidence import evidence_picture
from banana.pictures.of_games.ways import (
    device_picture,
    painted,
    too_big_a_tree,
    tree_for,
    ways_picture,
)
from banana.pictures.palette import NAMED
from banana.pictures.picture import Picture, beside, notice, stack, table, words
from banana.pictures.scores import Score, scores
from banana.text.english import chance_text
from banana.text.numbers import amount, count, fraction

__all__ = ["chart_of", "picture", "tree_of"]

_MOST_BARS = 8


@singledispatch
def picture(shown: object) -> Picture:
    raise TypeError(f"There is no picture of {shown!r}.")


picture.register(Estimate, estimate_picture)
picture.register(Evidence, evidence_picture)
picture.register(Chance, chance_picture)
picture.register(Distribution, distribution_picture)
picture.register(Tree, tree_picture)
picture.register(TwoWay, two_way_picture)
picture.register(Venn, venn_picture)


def tree_of(shown: Device | Game | Bet | Chance, trials: int | None = None) -> Tree | Picture:
    if isinstance(shown, Chance):
        if not isinstance(shown.counted, Listed):
            return words(shown.working)
        return tree_for(painted_working(shown.counted), trials, shown.working)
    if isinstance(shown, Device) and shown.combinations > MOST_COMBINATIONS:
        return too_big_a_tree(shown.combinations, shown.draws, repr(shown))
    return tree_for(painted(shown), trials, repr(shown))


@picture.register
def _device(device: Device) -> Picture:
    name = device.description
    caption = words(f"{name[0].upper()}{name[1:]}.")
    drawing = device_picture(device)
    return stack(*filter(None, [drawing]), caption, *map(notice, device.notes))


@picture.register
def _game(game: Game) -> Picture:
    return stack(words(game.reason), _judged(game)) if game.reason else _judged(game)


def _judged(game: Game) -> Picture:
    ways, chances = game.ways, game.round_chances
    lines = verdicts.ways_lines(game)
    if len(ways) > _MOST_BARS:
        notes = [*map(words, lines)]
    else:
        rows = [
            Score(str(p), verdicts.ways_text(n, game.total_ways), chances[p], at)
            for at, (p, n) in enumerate(ways.items())
        ]
        notes = [scores(rows), *map(words, lines[len(ways) :])]
    notes += [*map(words, verdicts.points_lines(game)), *_verdict(game.verdict)]
    return _with_drawing(game, notes)


@picture.register
def _bet(bet: Bet) -> Picture:
    ways, total = bet.ways, bet.total_ways
    notes = [words(f"There are {count(len(ways))} different prizes. Use .chart() to see them.")]
    if len(ways) <= verdicts.MOST_LINES:
        rows = [
            (
                amount(prize),
                f"{count(n)} of {count(total)}",
                fraction(Fraction(n, total)),
                amount(prize - bet.cost, signed=True),
            )
            for prize, n in ways.items()
        ]
        notes = [table(("Prize", "Ways", "Chance", "Net gain"), rows)]
    return _with_drawing(
        bet, [*notes, *map(words, verdicts.worth_lines(bet)), *_verdict(bet.verdict)]
    )


@picture.register
def _match(match: Match) -> Picture:
    if not match.exact:
        return _narrow(words(repr(match)))
    lines = verdicts.match_lines(match)
    lines = lines[: lines.index(match.verdict)]
    notes = [*map(words, lines)]
    if len(match.players) <= _MOST_BARS:
        rows = [
            Score(str(player), f"wins with chance {chance_text(chance)}", chance, at)
            for at, (player, chance) in enumerate(match.chances.items())
        ]
        notes = [scores(rows), notes[-1]]
    notes += [*_verdict(match.verdict), *map(notice, notes_on(match.devices))]
    return _narrow(stack(*notes))


@picture.register
def _run(run: Run) -> Picture:
    rows = run.rows()
    # A bar for "red" must not be yellow.
    if len(rows) > _MOST_BARS or any(row[0].lower() in NAMED for row in rows):
        tally = table(("Result", "Times", "Share", "Chance"), rows)
    else:
        shares = map(run.shares.__getitem__, run.worth_listing())
        tally = scores(
            [
                Score(name, f"{_times(seen)} ({share}; the chance is {chance})", length, at)
                for at, ((name, seen, share, chance), length) in enumerate(
                    zip(rows, shares, strict=True)
                )
            ]
        )
    return _narrow(stack(words(run.heading(), strong=True), tally, *map(words, run.footnotes())))


@picture.register
def _fixes(fixes: Fixes) -> Picture:
    parts = []
    for fix in fixes:
        title, _, how = str(fix.reason).partition(": ")
        parts += [words(title, strong=True), words(_sentence(how, fix)), _judged(fix)]
    for repair, why in fixes.impossible.items():
        parts += [words(f"{TITLES[repair]}? Not for this game", strong=True), notice(why)]
    return stack(*parts) if parts else words(repr(fixes))


@picture.register
def _evaluation(evaluation: Evaluation) -> Picture:
    parts = []
    for number, (title, lines) in enumerate(evaluation.steps, 1):
        parts += [words(f"{number}. {title}", strong=True), *map(words, lines)]
        if number == 3 and (drawing := ways_picture(evaluation.game)):
            parts.append(drawing)
    return stack(*parts)


def _times(seen: str) -> str:
    """Beside a face, a bare count would read as a ratio: "6: 11"."""
    return "once" if seen == "1" else f"{seen} times"


def _sentence(text: str, game: Game) -> str:
    """With a capital letter, unless it opens with a name, which stays as it was typed."""
    named = text.startswith(tuple(f"{player} " for player in game.players))
    return text if named else text[0].upper() + text[1:]


def _with_drawing(game: Game | Bet, notes: list[Picture]) -> Picture:
    notes = [*notes, *noted(notes_for(game.space))]
    if drawing := ways_picture(game):
        wide = len(game.space.slots) > 2  # a tree that would be shrunk to fit beside its notes
        return stack(drawing, _narrow(stack(*notes))) if wide else beside(drawing, *notes)
    summary = words(f"With {count(game.total_ways)} ways, this is too big to draw.")
    return _narrow(stack(summary, *notes))


def _verdict(verdict: str) -> list[Picture]:
    headline, colon, why = verdict.partition(": ")
    if not colon or not headline.startswith(("Fair", "Not fair")):
        return [words(verdict)]
    return [words(headline, strong=True), words(why[0].upper() + why[1:])]


def _narrow(part: Picture) -> Picture:
    return Picture(f'<div style="max-width:560px">{part.html}</div>', part.text)
