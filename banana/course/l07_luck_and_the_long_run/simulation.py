"""Can dice and spinners answer an everyday question, and how close do they get?"""

from fractions import Fraction
from operator import eq, ge, le
from typing import NamedTuple

from banana.course.classics import successes
from banana.games import die
from banana.page.explorer import Explorer, choice, row, slider, steps, tick
from banana.page.luck import Luck
from banana.pictures.picture import Picture, notice, stack, words
from banana.pictures.scores import Score, scores
from banana.pictures.svg import Part
from banana.pictures.trail import trail
from banana.text.numbers import percent

TESTS = {"at least": ge, "exactly": eq, "at most": le}
TRIALS = (10, 100, 1000, 10_000)
MOST_PARTS = 12
MOST_SPINS = 10
SHOWN = 3


class Design(NamedTuple):
    """A trial is some spins, each a hit with one chance. It succeeds if its hits pass a test."""

    hit: Fraction
    spins: int
    test: str
    hits: int

    @property
    def passing(self) -> list[int]:
        return [n for n in range(self.spins + 1) if TESTS[self.test](n, self.hits)]

    @property
    def chance(self) -> Fraction:
        chances = successes(self.hit, self.spins)
        return sum((chances[n] for n in self.passing), Fraction(0))

    @property
    def mirrored(self) -> "Design":
        """The same design, counting the misses instead."""
        test = {"at least": "at most", "at most": "at least"}.get(self.test, self.test)
        return Design(1 - self.hit, self.spins, test, self.spins - self.hits)


class Story(NamedTuple):
    question: str
    spin: str
    hit: str
    design: Design


STORIES = {
    "Guessing a quiz": Story(
        "A quiz has 5 questions, each with 4 choices. You guess them all. "
        "What is the chance of at least 3 right?",
        "question",
        "a right guess",
        Design(Fraction(1, 4), 5, "at least", 3),
    ),
    "The late bus": Story(
        "Each day your bus has a 30% chance of being late, whatever happened the day before. "
        "What is the chance that it is never late in 5 days?",
        "day",
        "a late bus",
        Design(Fraction(3, 10), 5, "exactly", 0),
    ),
    "Basketball": Story(
        "You score with 2 in 3 of your throws, and no throw affects the next. "
        "What is the chance of scoring at least 8 times in 10 throws?",
        "throw",
        "a throw that scores",
        Design(Fraction(2, 3), 10, "at least", 8),
    ),
    "De Méré's dice": Story(
        "The Chevalier de Méré's puzzle: you roll a die 4 times. "
        "What is the chance of at least one six?",
        "roll",
        "a six",
        Design(Fraction(1, 6), 4, "at least", 1),
    ),
    "My own question": None,
}


def _review(design: Design, story: Story) -> Picture:
    """Name the first thing that keeps the design from fitting the question."""
    wanted = [d for d in (story.design, story.design.mirrored) if d.hit == design.hit]
    if not wanted:
        return notice(
            f"Step 1: a hit stands for {story.hit}. Your spinner hits with chance {design.hit}. "
            "Change its parts to fit the question."
        )
    if design.spins != story.design.spins:
        return notice(f"Step 2: one spin stands for one {story.spin}. How many make one trial?")
    if all(design.passing != d.passing for d in wanted):
        return notice("Step 3: how many hits does the question ask for? Set what makes a success.")
    return words("✓ Your design fits the question.", strong=True)


def simulation(*, seed: int | None = None) -> Explorer:
    """Design a simulation with a spinner, run it, and compare it with the exact answer."""
    question = choice("Question", list(STORIES), room=140)
    parts = slider("1. Equal parts", 2, MOST_PARTS, 2, room=140)
    hit_parts = slider("Parts that hit", 1, MOST_PARTS - 1, 1, room=140)
    spins = slider("2. Spins", 1, MOST_SPINS, 1, room=140)
    test = choice("3. A success has", list(TESTS), room=140, width=110)
    hits = choice("this many hits", range(MOST_SPINS + 1), 1, room=100, width=60)
    trials = steps("Trials", TRIALS, 100, room=140)
    reveal = tick("Show the exact answer")
    luck = Luck(seed)

    def spin_all() -> bytes:
        return bytes(die(parts.value).play(TRIALS[-1] * MOST_SPINS, luck.seed).order)

    def draw() -> Picture:
        story = STORIES[question.value]
        asked = story.question if story else "Think of a question, then design a trial to fit it."
        if hit_parts.value >= parts.value:
            advice = "Every spin would be a hit. Choose more equal parts, or fewer parts that hit."
            return stack(words(asked, strong=True), notice(advice))
        design = Design(Fraction(hit_parts.value, parts.value), spins.value, test.value, hits.value)
        faces, passing = luck.keep(parts.value, spin_all), design.passing
        is_hit = faces.translate(bytes(face <= hit_parts.value for face in range(256)))
        starts = range(0, trials.value * MOST_SPINS, MOST_SPINS)
        passed = [is_hit.count(1, at, at + design.spins) in passing for at in starts]
        rows = [
            (
                f"Trial {number + 1} {'succeeds' if passed[number] else 'fails'}",
                [
                    Part(str(faces[at]), 1, 0 if is_hit[at] else None)
                    for at in range(start, start + design.spins)
                ],
            )
            for number, start in enumerate(starts[:SHOWN])
        ]
        share, chance = Fraction(sum(passed), len(passed)), design.chance
        seen = f"{sum(passed):,} of {len(passed):,} trials ({percent(share)})"
        results = [Score("Simulated", seen, share, 1)]
        if reveal.value:
            results.append(Score("Exact, for your design", percent(chance), chance, 2))
        return stack(
            words(asked, strong=True),
            *([_review(design, story)] if story else []),
            trail(rows, ["Hit"], nobody="Miss"),
            scores(results),
        )

    controls = [question, parts, hit_parts, spins, row(test, hits), trials]
    return Explorer(draw, [*controls, row(luck.button(), reveal)])
