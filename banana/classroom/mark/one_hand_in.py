"""Marking one hand-in against the teacher's copy."""

from banana.classroom.assignment import Item
from banana.classroom.collect.calls import QUOTES, Entry
from banana.classroom.collect.hand_in import HandIn
from banana.classroom.mark.program import Programs
from banana.classroom.mark.records import Mark, StudentRow
from banana.classroom.mark.runner import Runner
from banana.classroom.mark.teachers_copy import Paper
from banana.exercises import linked
from banana.exercises.dealing import name_key
from banana.exercises.judging import judge
from banana.exercises.model import CODE_KINDS
from banana.exercises.question import Question
from banana.exercises.reading import is_blank
from banana.exercises.replies import Result
from banana.text.english import code_span, listed

_NO_NAME = "No name was typed."
_NO_NUMBERS = "No name was typed, so nothing says which numbers these answers are for."
_NOT_RUN = "This answer is worked out by code, which was not run."


class Scorer:
    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.given_lines = {line.strip() for cell in paper.given for line in cell.split("\n")}
        self.runs_code = any(item.kind in CODE_KINDS for item in paper.items)

    def score(self, hand_in: HandIn) -> StudentRow:
        script = StudentRow(hand_in.path, hand_in.time, hand_in.name)
        script.problem = hand_in.problem or self._not_this_assignment(hand_in)
        if not script.problem:
            try:
                self._mark(hand_in, script)
            except Exception as error:  # one file must never cost the class its marks
                script.marks = {}
                script.problem = f"Marking this file failed ({type(error).__name__}: {error})."
        return script

    def _not_this_assignment(self, hand_in: HandIn) -> str:
        if hand_in.code == self.paper.assignment.code:
            return ""
        if hand_in.code:
            return f"This is a different assignment (code {hand_in.code[:20]})."
        ids = {call.id for call in hand_in.calls if call.verb == "answer"}
        if not ids & self.paper.number.keys():
            return "This notebook has none of this assignment's questions."
        if ids - self.paper.number.keys():
            return "This notebook has no assignment code, and has other questions in it."
        return ""

    def _mark(self, hand_in: HandIn, script: StudentRow) -> None:
        items = self.paper.items
        marks = self._code(hand_in, [item for item in items if item.kind in CODE_KINDS], script)
        for item in items:
            if item.id not in marks:
                marks[item.id] = self._typed(hand_in, item, script)
        script.marks = {item.id: self._followed(item, marks) for item in items}
        answered = [mark for mark in marks.values() if mark.status != "blank"]
        if not answered and not script.typed:
            script.marks = {}
            script.problem = "This copy has no name and no answers. It may not have been saved."
        elif any(mark.question is None for mark in answered):
            script.problem = _NO_NUMBERS
        elif not answered:
            script.notes.append("No question was answered. The file may not have been saved.")
        elif not script.typed:
            script.notes.append(_NO_NAME)
        if script.marks:
            script.notes += self._doubts(hand_in, script)

    def _followed(self, item: Item, marks: dict[str, Mark]) -> Mark:
        """A part that is worked rightly from a slip in an earlier one earns its marks."""
        mark = marks[item.id]
        if not item.shares or mark.status != "wrong" or mark.question is None:
            return mark
        others = (marks[part.id] for part in self.paper.assignment.other_parts(item))
        answers = [(other.question, other.answer) for other in others if other.question]
        result = linked.follow_through(mark.question, mark.answer, answers)
        return mark if result is None else _marked(mark.question, item, mark.answer, result)

    def _doubts(self, hand_in: HandIn, script: StudentRow) -> list[str]:
        doubts = []
        if not hand_in.code:
            doubts.append("It has lost its assignment code, and was known by its questions.")
        present = {call.id for call in hand_in.calls if call.verb == "answer"}
        blank = [id for id, mark in script.marks.items() if mark.status == "blank"]
        if gone := [id for id in blank if id not in present]:
            doubts.append(f"The answer cell is missing for: {listed(gone)}.")
        if any(item.variants > 1 for item in self.paper.items):
            names = hand_in.dealt_to | {call.text for call in hand_in.typed("student")}
            others = sorted(name for name in names if name_key(name) != name_key(script.typed))
            if others:
                doubts.append(
                    f"It also shows the name {others[0][:200]}, which is dealt other numbers."
                    + self._score_as(others[0], script)
                )
        return doubts

    def _score_as(self, name: str, script: StudentRow) -> str:
        items = [item for item in self.paper.items if item.kind not in CODE_KINDS]
        right = sum(
            judge(self.paper.question_for(item, name), script.marks[item.id].answer).correct is True
            for item in items
        )
        return f" Typed answers that fit those numbers: {right}."

    def _question(self, item: Item, name: str) -> Question | None:
        return self.paper.question_for(item, name) if name or item.variants == 1 else None

    def _typed(self, hand_in: HandIn, item: Item, script: StudentRow) -> Mark:
        question = self._question(item, script.typed)
        calls = [call for call in hand_in.typed("answer", item.id) if not is_blank(call.text)]
        answer = calls[-1].text if calls else self._beside(hand_in, item)
        if not answer:
            return Mark(question, "blank", 0)
        if len({call.text for call in calls}) > 1:
            script.notes.append(f"{item.id} has different answers; the last was taken.")
        if calls and calls[-1].computed and question:
            return self._computed(hand_in, calls[-1], item, question)
        if item.kind == "written":
            return Mark(question, "written", None, answer)
        if question is None:
            return Mark(None, "unreadable", None, answer, _NO_NAME)
        result = judge(question, answer)
        if not calls and not result.correct:  # it may be working, not an answer
            return Mark(
                question, "unreadable", None, answer, "This was outside the answer's quotes."
            )
        if not calls:
            script.notes.append(f"The answer to {item.id} was found in a cell beside it.")
        return _marked(question, item, answer, result)

    def _computed(self, hand_in: HandIn, call: Entry, item: Item, question: Question) -> Mark:
        """A student may have run cells in any order, so only a right value is certain enough."""
        if not call.text.isidentifier() and (result := judge(question, call.text)).correct:
            return _marked(question, item, call.text, result)  # such as sqrt(16)
        program = Programs(hand_in, self.paper.starters).behind(call, item.id, "")
        shown, reply = "\n".join([*program.statements, program.result]), program.error or _NOT_RUN
        # Homework with only typed questions promises the teacher that no student's code runs.
        if self.runs_code and not program.error:
            if isinstance(value := Runner().value(program), Result):
                reply = value.message
            elif (result := judge(question, value)).correct:
                return _marked(question, item, shown, result)
            else:
                reply = f"Run from top to bottom, this code gives {code_span(value, 500)}."
        return Mark(question, "unreadable", None, shown, reply, is_code=True)

    def _beside(self, hand_in: HandIn, item: Item) -> str:
        """What the student added between this question and the next."""
        lines = []
        for cell, topic in zip(hand_in.cells, hand_in.topics, strict=True):
            if topic == item.id and cell.text not in self.paper.given:
                lines += [line.strip() for line in cell.text.split("\n")]
        ours = ("me.", "from ", "import ", "hint(", "solution(")
        added = [
            line for line in lines if line not in self.given_lines and not line.startswith(ours)
        ]
        text = "\n".join(added).strip(QUOTES + "#) \n")
        return "" if is_blank(text) else text

    def _code(self, hand_in: HandIn, items: list[Item], script: StudentRow) -> dict[str, Mark]:
        if not items:
            return {}
        marks: dict[str, Mark] = {}
        programs, runner = Programs(hand_in, self.paper.starters), Runner()
        for item in items:
            question = self._question(item, script.typed)
            name = self.paper.question(item, 0).name
            calls = [call for call in hand_in.typed("answer", item.id) if not call.quoted]
            tries = [programs.behind(call, item.id, name) for call in calls[-5:]]
            tries = tries or [programs.behind(None, item.id, name)]
            program = next((each for each in reversed(tries) if each.tried), None)
            if program is None and (elsewhere := self._beside(hand_in, item)):
                reply = f"No finished `{name}` was found in a code cell."
                marks[item.id] = Mark(question, "unreadable", None, elsewhere, reply)
            elif program is None:
                marks[item.id] = Mark(question, "blank", 0)
            elif question is None:
                marks[item.id] = Mark(None, "unreadable", None, program.text, _NO_NAME)
            elif program.error:
                marks[item.id] = Mark(question, "unreadable", None, program.text, program.error)
            else:
                result = runner.judge(question, program)
                if result.mistake in ("stopped", "endless"):
                    script.notes.append(f"The code for {item.id} never finished.")
                marks[item.id] = _marked(question, item, program.text, result)
        return marks


def _marked(question: Question, item: Item, answer: str, result: Result) -> Mark:
    points = result.points(item.points)
    reply = "" if result.status == "blank" else result.message
    return Mark(question, result.status, points, answer, reply, result.mistake)
