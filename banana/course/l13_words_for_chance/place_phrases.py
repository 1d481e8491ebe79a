"""What number do you mean by "likely", and what do other people mean?"""

from banana.course.l13_words_for_chance._phrase_pictures import placed_phrases
from banana.course.published import SURVEY, SURVEY_PEOPLE
from banana.page.explorer import Explorer, button, choice, row, slider, tick
from banana.page.keeping import NOT_KEPT, Keeper, kept_counts
from banana.pictures.picture import Picture, stack, words


def place_phrases(numbers: dict[str, int] | None = None) -> Explorer:
    """Put a number on each phrase, then see the published survey behind your answers."""
    placed = kept_counts("numbers", numbers, SURVEY, most=100)
    first = min(SURVEY.keys() - placed.keys() or SURVEY)
    phrase = choice("Phrase", sorted(SURVEY), first, room=84)
    chance = slider("Chance (%)", 0, 100, placed.get(first, 50), room=84)
    survey = tick("Show the survey")

    def recall(_change: object) -> None:
        with explorer.held():
            chance.value = placed.get(phrase.value, 50)

    def move(_change: object) -> None:
        if not explorer.is_holding:
            placed[phrase.value] = chance.value

    def go_on() -> None:
        placed[phrase.value] = chance.value
        with explorer.held():
            phrase.value = next((p for p in phrase.options if p not in placed), phrase.value)

    def draw() -> Picture:
        if survey.value:
            middle = [p for p, n in placed.items() if SURVEY[p][1] <= n <= SURVEY[p][3]]
            heading = f"What {SURVEY_PEOPLE} people said."
            if placed:
                heading += f" You are in the middle half for {len(middle)} of {len(placed)}."
        elif len(placed) == len(SURVEY):
            heading = "All placed. Now tick Show the survey."
        else:
            heading = f"What chance does “{phrase.value.lower()}” stand for?"
        picture = placed_phrases(placed, phrase.value, survey.value)
        return stack(words(heading, strong=True), picture)

    phrase.observe(recall, "value")
    chance.observe(move, "value")
    explorer = Keeper(
        place_phrases,
        lambda: {"numbers": dict(placed)},
        draw,
        [phrase, row(chance, button("Next phrase", go_on, main=True), survey)],
        otherwise=NOT_KEPT,
    )
    return explorer
