"""Does the class mean the same by "likely" as the people in the published survey?"""

from functools import lru_cache
from urllib.parse import quote

from banana.course.l13_words_for_chance._phrase_pictures import ridge_canvas, ridges
from banana.course.l13_words_for_chance._survey_reader import Answers, Survey
from banana.course.published import SURVEY
from banana.page.data_box import DataBox, Kept
from banana.page.explorer import Explorer
from banana.page.keeping import kept_dict
from banana.pictures.picture import Picture, notice, stack, words
from banana.text.english import listed
from banana.text.numbers import is_number

_MOST_PHRASES = 30


def class_survey(
    typed: str = "",
    *,
    read_as: str = "",
    uploaded: Answers | None = None,
    source: str = "",
) -> Explorer:
    """The class's answers, typed or uploaded, as ridges over the published survey."""
    example = "Likely, 70, 65, 80\nAlmost no chance, 2, 5, 1"
    box = DataBox(
        "Answers", example, Survey(), typed, read_as, Kept(_checked(uploaded), str(source))
    )
    canvas = lru_cache(maxsize=1)(ridge_canvas)

    def chart(answers: Answers) -> Picture:
        notes = []
        drawn = dict(list(answers.items())[:_MOST_PHRASES])
        if left_out := [phrase for phrase in answers if phrase not in drawn]:
            notes.append(f"There is room for {_MOST_PHRASES} phrases, so not {listed(left_out)}.")
        heading = words("All of your class's answers, over the published survey", strong=True)
        return stack(*map(notice, notes), heading, ridges(drawn, canvas(len(drawn))))

    how = words("Upload your class's sheet, or type a phrase and its answers on each line.")
    # The survey waits for the class's answers, so that it cannot sway them.
    empty = stack(how, _blank_sheet())
    return box.form(class_survey, lambda: box.show(chart, empty))


def _checked(uploaded: object) -> Answers:
    answers = kept_dict("uploaded", uploaded)
    for phrase, given in answers.items():
        if not (
            given and isinstance(given, list) and all(is_number(n) and 0 <= n <= 100 for n in given)
        ):
            raise ValueError(f"In uploaded=, {phrase!r:.40} needs a list of numbers from 0 to 100.")
    return {str(phrase): given for phrase, given in answers.items()}


def _blank_sheet() -> Picture:
    address = "data:text/csv," + quote(",".join(sorted(SURVEY)) + "\r\n")
    style = "font-size:15px;text-decoration:underline;color:var(--jp-content-link-color)"
    link = f'<a download="words-for-chance.csv" href="{address}" style="{style}">'
    return Picture(f'<div style="margin:6px 0">{link}Download a blank sheet</a></div>', "")
