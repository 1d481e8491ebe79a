"""Does the class mean the same by "likely" as the people in the published survey?"""

from functools import lru_cache
from urllib.parse import quote

from banana.course.l13_words_for_chance._phrase_pictures import ridge_canvas, ridges
from banana.course.l13_words_for_chance._survey_reader import holds_survey, survey_of
from banana.course.published import SURVEY
from banana.data.files import Table
from banana.page.data_box import DataBox
from banana.page.explorer import Explorer
from banana.pictures.picture import Picture, stack, words
from banana.text.english import listed, some

_MOST_PHRASES = 30


def class_survey() -> Explorer:
    """The class's answers, typed or uploaded, as ridges over the published survey."""
    box = DataBox("Answers", "Likely, 70, 65, 80\nAlmost no chance, 2, 5, 1", holds_survey)
    canvas = lru_cache(maxsize=1)(ridge_canvas)

    def chart(table: Table) -> tuple[Picture, list[str]]:
        answers, notes = survey_of(table)
        drawn = dict(list(answers.items())[:_MOST_PHRASES])
        if left_out := [phrase for phrase in answers if phrase not in drawn]:
            notes.append(f"There is room for {_MOST_PHRASES} phrases, so not {listed(left_out)}.")
        size = f"{some(sum(map(len, drawn.values())), 'answer')} for {some(len(drawn), 'phrase')}"
        return stack(words(size, strong=True), ridges(drawn, canvas(len(drawn)))), notes

    published = ridges(dict.fromkeys(SURVEY, ()), canvas(len(SURVEY)))
    how = words("Upload your class's sheet, or type a phrase and its answers on each line.")
    empty = stack(how, _blank_sheet(), published)
    return Explorer(lambda: box.show(chart, empty), *box.controls)


def _blank_sheet() -> Picture:
    address = "data:text/csv," + quote(",".join(sorted(SURVEY)) + "\r\n")
    style = "font-size:15px;text-decoration:underline;color:var(--jp-content-link-color)"
    link = f'<a download="words-for-chance.csv" href="{address}" style="{style}">'
    return Picture(f'<div style="margin:6px 0">{link}Download a blank sheet</a></div>', "")
