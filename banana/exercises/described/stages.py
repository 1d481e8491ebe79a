"""A tree in words: "wet 1/4, dry; if wet: late 2/5, on time; if dry: late 1/10, on time"."""

import re
from typing import Any

from banana.exercises.described.equipment import Equipment, Said, by_chances, chances_said, sized
from banana.exercises.described.events import Slot
from banana.exercises.described.phrases import unknown
from banana.games import Device, stages
from banana.text.english import listed, quoted

MOST_STAGES = 5
STATEMENTS = ("if wet: late 2/5, on time", "if dry: stop", "then: late 2/5, on time", "3 times")

Path = tuple[Any, ...]


def read_tree(said: Said) -> Equipment:
    parts = sized(said.text, said.known)
    first = by_chances(parts)
    count, how_often = said.repeats("repeat")
    outcomes = chances_said(parts, "“{}”")
    if not said.more:
        story = f"The outcome of a trial is {outcomes}."
        story += f" The trial is run {how_often}, independently." * (count > 1)
        return Equipment(story, [first] * count, [Slot(tuple(first.faces))] * count)
    if count > 1:
        raise ValueError("Only a tree of one stage can be repeated. Write each stage out.")
    story = f"The first outcome is {outcomes}."
    forks: dict[Path, Device | None] = {(): first}
    for statement in said.more:
        story += f" {_grow(forks, statement, said)}"
    said.more = []
    depth = max(len(path) for path, fork in forks.items() if fork) + 1
    if unsaid := [path for path in _ends(forks) if len(path) < depth]:
        path = ", ".join(map(str, unsaid[0]))
        raise ValueError(f'Say what follows {quoted(path)}, as in "if {path}: stop".')
    if depth > MOST_STAGES:
        raise ValueError(f"A tree can have up to {MOST_STAGES} stages.")
    levels = [{p: fork for p, fork in forks.items() if len(p) == at} for at in range(depth)]
    slots = [
        Slot(tuple(dict.fromkeys(face for fork in level.values() if fork for face in fork.faces)))
        for level in levels
    ]
    return Equipment(story, [stages(first, *map(_stage, levels[1:]))], slots)


def _ends(forks: dict[Path, Device | None]) -> list[Path]:
    """The paths of which nothing more has been said."""
    paths = ((*path, face) for path, fork in forks.items() if fork for face in fork.faces)
    return [path for path in paths if path not in forks]


def _grow(forks: dict[Path, Device | None], statement: str, said: Said) -> str:
    """Add a fork to each path that the statement is about, and say so."""
    found = re.fullmatch(r"(?:then:?|if ([^:]+):) ?(.+)", statement, re.IGNORECASE)
    if not found:
        raise unknown(statement, STATEMENTS)
    paths, after = _ends(forks), "Whichever it is,"
    if found[1]:
        labels = tuple(re.split(", | then | and ", found[1].strip().casefold()))
        named = {path: tuple(str(face).casefold() for face in path) for path in paths}
        paths = [path for path in paths if named[path] == labels]
        paths = paths or [path for path in named if named[path][-len(labels) :] == labels]
        if not paths:
            raise unknown(f"if {found[1]}", (f"if {', '.join(path)}" for path in named.values()))
        after = "After " + " then ".join(f"“{face}”" for face in paths[0][-len(labels) :]) + ","
    if len(forks) + len(paths) > 200:
        raise ValueError("A tree can have up to 200 forks.")
    if found[2].casefold() == "stop":
        forks |= dict.fromkeys(paths)
        return f"{after} nothing more happens."
    parts = sized(found[2], said.known)
    forks |= dict.fromkeys(paths, by_chances(parts))
    return f"{after} the next is {chances_said(parts, '“{}”')}."


def _stage(forks: dict[Path, Device | None]) -> Any:
    """As `stages` takes it. There, only the face just before can stop a path."""
    by_face = {path[-1]: fork for path, fork in forks.items()}
    if all(by_face[path[-1]] is fork for path, fork in forks.items()):
        return by_face
    if stopped := [path for path, fork in forks.items() if fork is None]:
        raise ValueError(
            f"The tree stops after {listed(stopped[0])}, but goes on after {stopped[0][-1]} "
            "elsewhere. Give those two outcomes different names."
        )
    return lambda *path: forks[path]
