"""Stages, in which what happens next can depend on what has happened."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, islice, pairwise
from math import lcm, prod
from random import Random, getstate
from typing import Any

from banana.games.devices import Branch, Compound, Device, Way, checked_titles, is_device_maker
from banana.games.limits import MOST_COMBINATIONS, refuse_too_many
from banana.games.listing import faces_and_ways
from banana.games.progress import Progress
from banana.games.rules import check_arguments
from banana.text.english import listed, some, way_text

Stage = Device | Mapping[Any, Device | None] | Callable[..., Device]
_MOST_TRIED = 1000


class Stages(Compound):
    """A path that has stopped early has None for each of its later faces."""

    def __init__(self, steps: Sequence[Stage], titles: Sequence[str]):
        self._steps, self._titles = steps, titles
        self._examples: list[Device] = []  # one device from each stage
        self._words: list[dict[Any, None]] = []  # the faces met so far, for each argument
        self._notes: dict[str, None] = {}
        self._device = lru_cache(maxsize=4 * _MOST_TRIED)(self._device_after)
        random_state = getstate()
        self._try_out()
        if getstate() != random_state:
            raise ValueError(
                "A stage must say the same each time, so it cannot use random. Give each thing "
                "that is left to chance a stage of its own."
            )
        self._starts = [0, *accumulate(device.draws for device in self._examples)]
        super().__init__("stages", self._starts[-1])

    def _try_out(self) -> None:
        """Walk the first paths of every stage, so that a slip is reported where it was typed."""
        paths: list[Way] = [()]
        for stage in range(len(self._steps)):
            devices = [self._device(stage, path) for path in paths]
            if not any(devices):
                raise ValueError(f"Every path stops before stage {stage + 1}. Leave it out.")
            width = self._examples[stage].draws
            longer = (
                path + faces
                for path, device in zip(paths, devices, strict=True)
                for faces in (_some_ways(device) if device else [(None,) * width])
            )
            paths = list(islice(longer, _MOST_TRIED))

    def _device_after(self, stage: int, path: Way) -> Device | None:
        """The device of this stage, counting from 0, or None if the path has stopped."""
        step, name = self._steps[stage], f"Stage {stage + 1}"
        if path and path[-1] is None:
            return None
        if isinstance(step, Device):
            device = step
        elif isinstance(step, Mapping):
            if (found := _looked_up(name, step, path[-1])) is None:
                return None
            device = _checked(name, path[-1:], found)
        else:
            device = _checked(name, path, _called(name, step, path))
        if stage == len(self._examples):
            self._examples.append(device)
            self._words += [{} for _ in range(device.draws)]
        if device.draws != self._examples[stage].draws:
            raise ValueError(
                f"{name} gives {some(device.draws, 'face')} after {way_text(path)}, but "
                f"{self._examples[stage].draws} on another path. Make them all the same."
            )
        if device is not step or not self._words[len(path)]:
            self._notes |= dict.fromkeys(device.notes)
            for words, slot in zip(self._words[len(path) :], device.slots, strict=False):
                words |= dict.fromkeys(slot.labels)
        return device

    @cached_property
    def slots(self) -> list[Device]:
        slots: list[Device] = []
        for stage, (example, title) in enumerate(zip(self._examples, self._titles, strict=True)):
            for number, slot in enumerate(example.slots, 1):
                heading = title or slot.title or f"Stage {stage + 1}"
                if example.draws > 1 and heading != slot.title:
                    heading += f" ({number})"
                slots.append(_Later(self, slot, self._words[len(slots)], heading))
        return slots

    @property
    def notes(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(self._notes)

    @property
    def sorted_spans(self) -> list[slice]:
        return [
            slice(start + span.start, start + span.stop)
            for start, device in zip(self._starts, self._examples, strict=False)
            for span in device.sorted_spans
        ]

    @cached_property
    def combinations(self) -> int:
        return self._measured[0]

    @cached_property
    def total_ways(self) -> int:
        refuse_too_many(self.combinations)
        return prod(self._measured[1])

    @cached_property
    def listing(self) -> tuple[Sequence[Any], Sequence[int]]:
        refuse_too_many(self.combinations)
        return faces_and_ways(lambda: self._paths(self._measured[1]), self.combinations)

    @cached_property
    def _measured(self) -> tuple[int, list[int]]:
        """How many paths there are, or a number over the limit, and the ways of each stage.

        A stage has the smallest number of ways that all its devices divide into.
        """
        may_stop = any(isinstance(s, Mapping) and None in s.values() for s in self._steps)
        fixed = [s.combinations if isinstance(s, Device) else 1 for s in self._steps]
        paths, stage_ways = 1, list[int]()
        for stage in range(len(self._steps)):
            later, longer, ways = 1 if may_stop else prod(fixed[stage + 1 :]), 0, {1}
            with Progress("Followed", "path", paths) as progress:
                for path, _ in progress.through(self._paths(stage_ways)):
                    device = self._device(stage, path)
                    longer += device.combinations if device else 1
                    if longer * later > MOST_COMBINATIONS:
                        return MOST_COMBINATIONS + 1, []
                    ways.add(device.all_ways if device else 1)
            paths = longer
            stage_ways.append(lcm(*ways))
        return paths, stage_ways

    def _paths(self, stage_ways: list[int]) -> Iterator[tuple[Way, int]]:
        """Every path through as many stages as have their ways given, with its own ways."""
        if not stage_ways:
            yield (), 1
            return
        stage = len(stage_ways) - 1
        stop = (None,) * self._examples[stage].draws
        for path, weight in self._paths(stage_ways[:-1]):
            if (device := self._device(stage, path)) is None:
                yield path + stop, weight * stage_ways[stage]
                continue
            each = weight * (stage_ways[stage] // device.all_ways)
            for faces, ways in device.weighted_ways():
                yield path + faces, each if ways == 1 else each * ways

    def ways_of(self, outcome: Way) -> int:
        ways = self.total_ways
        for stage, (start, end) in enumerate(pairwise(self._starts)):
            if device := self._device(stage, outcome[:start]):
                ways = ways * device.ways_of(outcome[start:end]) // device.all_ways
        return ways

    def tidied(self, faces: Way) -> Way:
        parts = zip(self._examples, self._starts, self._starts[1:], strict=False)
        return tuple(face for device, a, b in parts for face in device.tidied(faces[a:b]))

    def branches(self, path: Way) -> list[Branch]:
        stage = sum(start <= len(path) for start in self._starts) - 1
        start = self._starts[stage]
        device = self._device(stage, path[:start])
        if device is None:
            return [Branch((None,) * (self.draws - len(path)), 1, 1)]
        return device.branches(path[start:])

    def roller(self, random: Random) -> Callable[[], Way]:
        roller_of = lru_cache(maxsize=4 * _MOST_TRIED)(lambda device: device.roller(random))

        def roll() -> Way:
            path: Way = ()
            for stage, step in enumerate(self._steps):
                goes_on = isinstance(step, Device) and path[-1:] != (None,)
                device = step if goes_on else self._device(stage, path)
                if device is None:
                    return path + (None,) * (self.draws - len(path))
                path += roller_of(device)()
            return path

        return roll

    @property
    def description(self) -> str:
        told = (
            step.description if isinstance(step, Device) else "one that depends on what came before"
            for step in self._steps
        )
        return f"{len(self._steps)} stages: {'; then '.join(told)}"


class _Later(Device):
    """One argument of some stages. A rare face may turn up only once all paths are listed."""

    def __init__(self, whole: Stages, example: Device, met: dict[Any, None], title: str):
        super().__init__(example.kind, list(met), [1] * len(met))
        self._whole, self._example, self._met = whole, example, met
        self.title, self.advice = title, example.advice

    @property
    def faces(self) -> list[Any]:
        return list(self._met) if self._whole.combinations else []  # counting walks every path

    def has_face(self, face: object) -> bool:
        return face is None or super().has_face(face) or face in self.faces

    def face_named(self, typed: object) -> object:
        return self._example.face_named(typed)


def stages(*steps: Stage, names: Sequence[str] | None = None) -> Device:
    """One thing after another. A rule gets one argument for each stage.

    The first stage is a device. A later one is a device, a mapping from the face before it to a
    device (or to None, to stop there), or a function of all the faces so far that gives a device.
    `names` head the stages in a tree.
    """
    if not steps or not isinstance(steps[0], Device):
        raise TypeError(
            "The first stage must be a device, such as die(6) or "
            'spinner({"wet": 0.25, "dry": 0.75}). Give the stages one by one.'
        )
    for number, step in enumerate(steps, 1):
        if is_device_maker(step):
            raise TypeError(f"Stage {number} needs its brackets, as in coin() or die(6).")
        if not (isinstance(step, Device | Mapping) or callable(step)):
            raise TypeError(
                f"Stage {number} must be a device, a device for each face before it as in "
                f'{{"H": die(6), "T": die(4)}}, or a function that gives a device, not {step!r}.'
            )
    titles = checked_titles(names, len(steps), "stage")
    if len(steps) == 1:
        return steps[0]
    return Stages([dict(s) if isinstance(s, Mapping) else s for s in steps], titles)


def _some_ways(device: Device) -> Iterable[Way]:
    if device.draws == 1 or device.combinations <= _MOST_TRIED:
        return (faces for faces, _ in device.weighted_ways())
    roll = device.roller(Random(0))
    return (roll() for _ in range(_MOST_TRIED))


def _looked_up(name: str, step: Mapping[Any, Any], face: object) -> object:
    if face in step:
        return step[face]
    raise ValueError(
        f"{name} leaves out {face!r}: it only says what happens after "
        f"{listed(map(repr, step)) or 'nothing'}. Give a device for every face of the stage "
        "before it, spelt the same way."
    )


def _called(name: str, step: Callable[..., Any], path: Way) -> object:
    try:
        return step(*path)
    except Exception as error:
        check_arguments(name, step, len(path), "one for each face so far")
        raise ValueError(
            f"{name} failed after {way_text(path)}. {type(error).__name__}: {error}"
        ) from error


def _checked(name: str, path: Way, found: object) -> Device:
    if isinstance(found, Device):
        return found
    if found is None:
        tip = "Did you forget to write return?"
    elif isinstance(found, Mapping | list):
        tip = "Put spinner(...) round it."
    elif isinstance(found, float):
        tip = f'Give each face its chance, as in spinner({{"yes": {found}, "no": ...}}).'
    else:
        tip = 'Use one such as die(6), or die(["late"]) for a face that is certain.'
    raise TypeError(f"After {way_text(path)}, {name.lower()} gives {found!r}, not a device. {tip}")
