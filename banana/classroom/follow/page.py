"""The progress page. With names hidden, it holds no name, file name or typed answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from itertools import chain, groupby

from banana.classroom.follow.games import Pool
from banana.classroom.follow.lessons import NO_REPLY, SAVED_REPLY, question
from banana.classroom.follow.standing import (
    Score,
    Skill,
    Standing,
    Student,
    Twins,
    change,
    in_order,
)
from banana.classroom.follow.work import Answer, base, exercises, skill, taught_in
from banana.classroom.mark.records import digest, figure, without_reading
from banana.classroom.pages.html import markdown, page, said, table
from banana.course import LESSONS
from banana.exercises.catalogue import mistake_name
from banana.exercises.model import CODE_KINDS
from banana.text.english import listed, some
from banana.text.numbers import percent

NOT_READ = "Not read:"  # starts a note that the top of the page warns of
_COLUMNS = 30  # of skills, to fit A4
_IN_VIEW = 8  # skills on which students are stuck
_LEVELS = {
    "secure": ("✓", "all right"),
    "shaky": ("~", "half or more right"),
    "stuck": ("✗", "stuck: under half"),
}
_STYLE = """<style>
.three{display:grid;grid-template-columns:repeat(auto-fit,minmax(13rem,1fr));gap:.6rem}
.three .card{margin:0;font-size:.92rem}.three .lead{font-size:1.05rem}
.three pre{font-size:.8rem}.three td,.three th{padding:.1rem .3rem}
.grid{font-size:.82rem;margin-bottom:1.2rem}.grid th,.grid td{padding:.05rem .15rem}
.grid td{text-align:center;white-space:nowrap;border:1px solid #D9D4C5;min-width:1.4em}
.grid thead th{vertical-align:bottom;font-weight:400}
.grid thead span{writing-mode:vertical-rl;rotate:180deg;max-height:24em;display:block;
 margin:auto;overflow:hidden;text-overflow:ellipsis;line-height:1.25}
.grid tbody th{font-weight:400;max-width:12em;overflow:hidden;text-overflow:ellipsis;
 white-space:nowrap}
.grid .total th,.grid .total td{font-weight:700;border-bottom:2px solid #57606a}
.secure,.shaky,.stuck{print-color-adjust:exact}.secure{background:#DCEEF9}
.shaky{background:#FDF0B5}.stuck{background:#B84A00;color:#fff;font-weight:700}
span.secure,span.shaky,span.stuck{padding:.1rem .4rem;white-space:nowrap}
.list{font-size:.92rem}.list tbody th{width:36%}.list thead th{white-space:normal}
.list th,.list td{padding:.2rem .5rem}.figures tbody th{width:auto;font-weight:400}
summary{cursor:pointer}.legend{break-after:avoid}.nowrap{white-space:nowrap}
.pools{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(26rem,100%),1fr));gap:.6rem}
.pools .card{margin:0}
@media print{.grid{font-size:7.5pt;break-inside:avoid}.grid th,.grid td{padding:0 1px}
 .three{grid-template-columns:repeat(3,1fr)}
 .three .card,.list{font-size:9pt}.pools{grid-template-columns:1fr 1fr}}
</style>"""
_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)")
_LARGE = "<style>.pools{grid-template-columns:1fr}.pools img{width:100%}</style>"


class Page:
    """`notes` are about files, so they are left out with the names."""

    def __init__(
        self, standing: Standing, pools: Sequence[Pool], notes: Sequence[str], hides_names: bool
    ) -> None:
        self.standing, self.pools, self.notes = standing, pools, notes
        self.hides_names = hides_names
        self.names = {student: escape(student.pile.name) for student in standing.students}
        if hides_names:  # shuffled, or the register's order would give them away
            everyone = digest(list(self.names.values()), size=64)
            shuffled = sorted(self.names, key=lambda each: digest(everyone, each.pile.name))
            self.names = {each: f"Student {place}" for place, each in enumerate(shuffled, 1)}
        self.repeats = {student: student.repeats(standing.is_before) for student in self.names}
        self.changes = {each: change(each.twins.values()) for each in self.names if each.twins}

    def whole(self) -> str:
        sections = [
            self._header(),
            self._teach_again(),
            self._tests(),
            self._stuck(),
            self._grid(),
            self._repeats(),
            self._tests_in_full(),
            self._games(),
            self._sources(),
        ]
        return page("Class progress", _STYLE + "\n".join(sections))

    def games_only(self) -> str:
        nothing = "<p>No saved notebook holds a game yet. Ask the class to save, and refresh.</p>"
        return page("Games and rolls", _STYLE + _LARGE + (self._games() or nothing))

    def _those(self, students: Iterable[Student]) -> str:
        wanted = set(students)
        return "; ".join(name for student, name in self.names.items() if student in wanted)

    def _header(self) -> str:
        works = {work for student in self.names for work in student.pile.work}
        notebooks = sum(not work.title and not work.is_untouched for work in works)
        marked = len({work.task for work in works if work.title and work.answers})
        parts = [some(sum(each.pile.is_named for each in self.names), "student")]
        parts += [some(notebooks, "lesson notebook")] * bool(notebooks)
        parts += [some(marked, "marked assignment")] * bool(marked)
        html = f'<header><h1>Class progress</h1><p class="quiet">{listed(parts)}</p></header>'
        unsure = sum(len(each.pile.work) for each in self.names if each.pile.asks)
        is_partial = any(note.startswith(NOT_READ) for note in self.notes)
        if not self.hides_names and (unsure or is_partial):
            doubts = [f"It is not certain who handed in {some(unsure, 'file')}."] * bool(unsure)
            doubts += ["Some files were not read."] * is_partial
            see = 'See <a href="#read">What was read</a>, at the end.'
            html += f'<p class="card teacher">{" ".join(doubts)} {see}</p>'
        return html

    def _teach_again(self) -> str:
        cards = "".join(_card(n, each) for n, each in enumerate(self.standing.to_teach_again(), 1))
        if not self.standing.skills:
            return "<p>No question has been answered yet.</p>"
        title = "Teach first, going by the pre-test" if self.standing.is_before else "Teach again"
        body = f'<div class="three">{cards}</div>' if cards else "<p>No answer is wrong.</p>"
        return f"<h2>{title}</h2>{body}"

    def _tests(self) -> str:
        if not self.changes:
            return ""
        before, after = change(twin for each in self.changes for twin in each.twins.values())
        rose = sum(late > early for early, late in self.changes.values())
        tiles = {
            "pre-test": _percent(before),
            "end test": _percent(after),
            "percentage points": _gain(before, after),
            "students improved": f"{rose} of {len(self.changes)}",
        }
        shown = "".join(f"<div><b>{value}</b>{label}</div>" for label, value in tiles.items())
        return f'<h2>From pre-test to end test</h2><div class="tiles">{shown}</div>'

    def _tests_in_full(self) -> str:
        if not self.changes:
            return ""
        by_skill: dict[str, list[Twins]] = defaultdict(list)
        for id in in_order(id for student in self.changes for id in student.twins):
            by_skill[skill(id)] += [each.twins[id] for each in self.changes if id in each.twins]
        head = ["Pre-test", "End test", "Change"]
        skills = [[escape(name), *_figures(*change(pairs))] for name, pairs in by_skill.items()]
        students = [[self.names[each], *_figures(*pair)] for each, pair in self.changes.items()]
        one = [each for each in self.names if not each.twins and each.sat_a_test]
        left_out = f"<p>Only one test, so left out: {self._those(one)}.</p>" if one else ""
        return (
            '<h2>The tests, by skill and by student</h2><div class="pools">'
            f"<div>{table(['Skill', *head], skills, 'wide list figures')}</div>"
            f"<div>{table(['Student', *head], students, 'wide list figures')}{left_out}</div></div>"
        )

    def _grid(self) -> str:
        skills = self.standing.skills
        if not skills:
            return ""
        key = " ".join(
            f'<span class="{level}">{sign} {words}</span>'
            for level, (sign, words) in _LEVELS.items()
        )
        parts = -(-len(skills) // _COLUMNS)
        width = -(-len(skills) // parts)
        grids = "".join(self._part(skills[at : at + width]) for at in range(0, len(skills), width))
        return (
            "<h2>Students and skills</h2>"
            f'<p class="legend">Of the questions tried or handed in: {key} '
            f"Empty means not tried.</p>{grids}"
        )

    def _part(self, skills: Sequence[Skill]) -> str:
        head = "".join(f'<th scope="col"><span>{escape(each.name)}</span></th>' for each in skills)
        stuck = "".join(f"<td>{len(each.stuck)}</td>" for each in skills)
        lessons = "".join(
            f'<td colspan="{len(list(same))}">{lesson}</td>'
            for lesson, same in groupby(each.lesson for each in skills)
        )
        rows = "".join(
            f'<tr><th scope="row">{name}</th>'
            f"{''.join(_cell(each.scores.get(student)) for each in skills)}</tr>"
            for student, name in self.names.items()
        )
        return (
            '<div class="scroll" tabindex="0"><table class="grid">'
            f'<thead><tr><th scope="col">Student</th>{head}</tr></thead><tbody>'
            f'<tr><th scope="row">Lesson</th>{lessons}</tr>'
            f'<tr class="total"><th scope="row">Students stuck</th>{stuck}</tr>{rows}'
            "</tbody></table></div>"
        )

    def _stuck(self) -> str:
        worst_first = sorted(self.standing.skills, key=lambda each: -len(each.stuck))
        rows = [[escape(each.name), self._those(each.stuck)] for each in worst_first if each.stuck]
        idle = [s for s in self.names if not s.shown(True) and s.pile.is_named]
        head = ["Skill", "Students"]
        html = table(head, rows[:_IN_VIEW], "wide list") if rows else ""
        if rest := rows[_IN_VIEW:]:
            more = f"<summary>{some(len(rest), 'more skill')}, each with a ✗ below</summary>"
            html += f"<details>{more}{table(head, rest, 'wide list')}</details>"
        if idle and self.standing.skills:
            html += f"<p><b>No answers yet:</b> {self._those(idle)}</p>"
        return html and f"<h2>Who is stuck on what</h2>{html}"

    def _repeats(self) -> str:
        rows = []
        made: dict[str, list[Answer]] = defaultdict(list)
        for student, repeats in self.repeats.items():
            for label, answers in repeats.items():
                made[label] += answers
            if repeats:
                each = (f"{_label(label)} ×{len(answers)}" for label, answers in repeats.items())
                shown = "; ".join(f'<span class="nowrap">{text}</span>' for text in each)
                rows.append([self.names[student], shown])
        if not rows:
            return ""
        meanings = [
            [_label(label), _example(answers)]
            for label, answers in sorted(made.items(), key=lambda pair: -len(pair[1]))
        ]
        return (
            "<h2>Repeated mistakes</h2>"
            + table(["Student", "Made more than once"], rows, "wide list")
            + table(["Mistake", "For example, they were told"], meanings, "wide list")
        )

    def _games(self) -> str:
        cards = "".join(
            f'<div class="card"><h3>{escape(pool.game)}</h3><p class="quiet">{pool.about}</p>'
            f"{pool.picture()._repr_html_()}</div>"
            for pool in self.pools
        )
        return cards and f'<h2>Games and rolls, pooled</h2><div class="pools">{cards}</div>'

    def _sources(self) -> str:
        answers = [answer for each in self.names for answer, _ in each.latest.values()]
        notes = Counter(answer.note for answer in answers)
        unjudged = Counter(a.status for a in answers if a.share is None and a.note != NO_REPLY)
        lines = []
        if notes[SAVED_REPLY] or notes[NO_REPLY]:
            lines.append(
                "No student's code was run. An answer in code goes by the last reply saved in its "
                f"notebook, which may be out of date ({notes[SAVED_REPLY]:,} here). With no saved "
                f"reply it is not counted ({notes[NO_REPLY]:,} here)."
            )
        if unjudged["written"]:
            lines.append(
                f"Not counted until marked: {some(unjudged['written'], 'written answer')}."
            )
        if unjudged["unreadable"]:
            lines.append(
                f"Not counted, as they need a look: {some(unjudged['unreadable'], 'answer')}."
            )
        lines.append(
            "A lesson lets students try again, so it shows only their last answer. A cell left "
            "saying hint or solution with no answer counts as wrong, and so does a blank in "
            "homework that was handed in."
        )
        html = '<h2 id="read">What was read</h2>'
        if not self.hides_names:
            rows = [
                [name, said(" ".join(student.pile.notes))]
                for student, name in sorted(self.names.items(), key=lambda p: not p[0].pile.asks)
                if student.pile.notes
            ]
            html += table(["Whose", "Note"], rows, "wide list") if rows else ""
            html += "".join(f"<p>{said(note)}</p>" for note in self.notes)
        return html + "".join(f'<p class="quiet">{line}</p>' for line in lines)


def _percent(share: float) -> str:
    return percent(Fraction(round(100 * share), 100), places=0)


def _gain(before: float, after: float) -> str:
    points = round(100 * after) - round(100 * before)
    return f"{'+' if points > 0 else '−' * (points < 0)}{abs(points)}"


def _figures(before: float, after: float) -> list[str]:
    return [_percent(before), _percent(after), _gain(before, after)]


def _cell(score: Score | None) -> str:
    if score is None:
        return "<td></td>"
    level = "stuck" if score.is_stuck else "shaky" if score.earned < score.tried else "secure"
    right = f"{figure(round(score.earned, 1))} of {score.tried} right"
    return f'<td class="{level}" title="{right}">{_LEVELS[level][0]}</td>'


def _label(name: str) -> str:
    return f"“{escape(name)}”"


def _reply(answer: Answer) -> str:
    """In Markdown, with the lesson's own numbers. A design's reply may need the design itself."""
    known = exercises().get(id := base(answer.id))
    if not known or known.kind == "design":
        return without_reading(answer.reply)
    asked = question(id)
    mistakes = chain(
        known.mistakes, () if known.kind in CODE_KINDS else (m for m, _ in asked.slips)
    )
    return next((asked.say(m.reply) for m in mistakes if mistake_name(m.label) == answer.slip), "")


def _example(answers: Sequence[Answer]) -> str:
    ((id, _),) = Counter(base(answer.id) for answer in answers).most_common(1)
    answer = next(each for each in answers if base(each.id) == id)
    return f'{markdown(_reply(answer))}<span class="quiet">{_source(id)}</span>'


def _source(id: str) -> str:
    """Where a question is taught."""
    if id not in exercises():
        return f"Your own question, {escape(id)}"
    titles = (f"Lesson {n}, {title}" for n, _, title in LESSONS if n == taught_in(id))
    return escape(f"{next(titles, 'The course')}: {id}")


def _card(place: int, weak: Skill) -> str:
    missed, alike = weak.commonest()
    id = base(missed.id)
    stuck, shaky = len(weak.stuck), len(weak.shaky)
    lead = f"<b>{stuck} of {len(weak.scores)}</b> {'is' if stuck == 1 else 'are'} stuck."
    lead += f" {shaky} more got some wrong." * bool(shaky)
    if not stuck:
        lead = f"<b>{shaky} of {len(weak.scores)}</b> got some wrong. Nobody is stuck."
    asked = markdown(question(id).text if id in exercises() else _PICTURE.sub("", missed.asked))
    told = ""
    if alike:
        who = f"<b>{some(len(alike), 'answer')} showed {_label(alike[0].slip)}.</b>"
        told = f"<p>{who}</p>{markdown(_reply(alike[0]))}"
    return (
        f'<div class="card wrong"><h3>{place}. {escape(weak.name)}</h3><p class="lead">{lead}</p>'
        f'<div class="quiet"><p><b>Missed most.</b> {_source(id)}</p>{asked}</div>{told}</div>'
    )
