"""Everything that setting homework produces, for the command and the teacher's notebook alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from banana.classroom import images
from banana.classroom.assign.choosing import on_route, with_their_stories
from banana.classroom.assign.items import make
from banana.classroom.assignment import Item
from banana.classroom.collect.names import as_typed
from banana.classroom.follow_up import FollowUp
from banana.classroom.mark.teachers_copy import Paper
from banana.classroom.pages import worksheets
from banana.classroom.pages.html import markdown
from banana.exercises.catalogue import is_in_course
from banana.exercises.linked import refuse_unanswerable
from banana.exercises.model import Definition
from banana.text.english import listed, some

# Every hand-in holds them, and may be no more than two million characters long.
MOST_PICTURE_BYTES = 750_000


class Homework:
    def __init__(
        self,
        exercises: Sequence[Definition],
        title: str,
        find_picture: images.Finder = lambda name: None,
        *,
        route: str = "coding",
        times: int = 1,
        after: FollowUp | None = None,
        **options: bool,
    ) -> None:
        """With `after`, what that class got wrong comes first, and then `exercises`."""
        wanted = with_their_stories([*(after.exercises if after else ()), *exercises])
        refuse_unanswerable([each for each in wanted if not is_in_course(each)])
        self.exercises = on_route(wanted, route)
        self.notes = [after.summary()] if after else []
        if not wanted:
            raise ValueError(self.notes[0] if after else "Choose at least one lesson or exercise.")
        if not self.exercises:
            raise ValueError(
                "The maths route leaves out code, and all of these are coding questions. "
                "Choose others, or the coding route."
            )
        if code := [exercise.id for exercise in wanted if exercise not in self.exercises]:
            self.notes.append(f"Left out on the maths route: {listed(code)}.")
        ids = {exercise.id for exercise in self.exercises}
        self.notes += [
            f"The choices in {each.id} give away the answer to {each.follows}. "
            "To hear students' own reasons, leave the choice out."
            for each in self.exercises
            if each.follows in ids
        ]
        self.assignment = make(
            self.exercises,
            title,
            times=times,
            follows=after.code if after else "",
            decks=after.decks(options.get("same_for_all", False)) if after else None,
            **options,
        )
        self._paper = Paper(self.assignment, self.exercises)
        self.notes += self._too_few_versions(times, after)

        def find(name: str) -> bytes | None:
            return find_picture(name) or (after.picture(name) if after else None)

        self._images, self.warnings = images.collect(self._pictures_named(), find)
        self._carry_pictures()

    def _too_few_versions(self, times: int, after: FollowUp | None) -> Iterator[str]:
        counts = Counter(item.exercise for item in self.assignment.items)
        if fewer := [f"{id} ({some(n, 'time')})" for id, n in counts.items() if n < times]:
            yield f"Set fewer than {times} times, for want of other numbers: {listed(fewer)}."
        before = after.paper.exercises.values() if after else ()
        used_up = {item.exercise for item in self.assignment.items if item.turn >= item.variants}
        if same := [
            e.id for e in self.exercises if e in before and (e.id in used_up or not e.deal)
        ]:
            yield f"With no fresh numbers left, so students have seen them before: {listed(same)}."

    @property
    def _distinct(self) -> Iterable[Item]:
        """One item for each list of versions, since the repeats of a question share theirs."""
        return {id(item.sheets or item.numbers): item for item in self.assignment.items}.values()

    def _pictures_named(self) -> Iterator[str]:
        for item in self._distinct:
            yield from _shown_to_students(item)
            for question in (self._paper.question(item, n) for n in range(len(item.sheets))):
                replies = (question.say(mistake.reply) for mistake, _ in question.wrong)
                yield from images.named_in(markdown("\n\n".join([question.solution, *replies])))

    def _carry_pictures(self) -> None:
        for item in self._distinct:
            if names := [name for name in _shown_to_students(item) if name in self._images]:
                item.sheets[0]["images"] = {name: self._images[name] for name in names}
        carried = (item.sheets[0].get("images", {}) for item in self._distinct if item.sheets)
        if (
            sum(len(image) for each in carried for image in each.values()) * 3
            > MOST_PICTURE_BYTES * 4
        ):
            raise ValueError(
                f"The pictures come to more than the limit of {MOST_PICTURE_BYTES // 1000} kB for "
                "one homework. Use fewer, or smaller ones."
            )

    def printed(self, names: Sequence[str]) -> dict[str, bytes]:
        """A worksheet for each name, or one for all if there are no names, and the key."""
        names = [as_typed(name) for name in names]
        pages = {"worksheets": worksheets.worksheets, "key": worksheets.key}
        return {
            kind: images.with_images(write(self._paper, names), self._images).encode("utf-8")
            for kind, write in pages.items()
        }

    def summary(self, *, is_kept: bool = False) -> str:
        items = self.assignment.items
        text = f"{some(len(items), 'question')}, {some(self.assignment.out_of, 'mark')}. "
        dealt = sum(item.variants > 1 for item in items)
        text += (
            f"Students get their own numbers in {dealt}." if dealt else "All get the same numbers."
        )
        if written := sum(item.kind == "written" for item in items):
            text += f" You mark {some(written, 'written answer')} for each student."
        if any(item.sheets for item in items):
            text += " Keep the file of your own exercises: marking needs it." * (not is_kept)
            if self.assignment.checks:
                text += " Your own exercises are not checked, as the notebook holds no answers."
        return text


def _shown_to_students(item: Item) -> Iterator[str]:
    for sheet in item.sheets:
        drawn = sheet["picture"]["html"] if sheet["picture"] else ""
        yield from images.named_in(markdown("\n\n".join([sheet["text"], *sheet["hints"]])) + drawn)
