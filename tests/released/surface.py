"""What the package offers, as plain data: `python tests/released/surface.py` adds to the pins.

It never changes an entry that is there, because programs and stored work rely on those. A member
that the manual does not mention is internal, whatever its name, and is not added.
"""

import argparse
import inspect
import json
import re
from fractions import Fraction
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import banana
from banana import Bet, Game, Match, Win, cli, die
from banana.exercises import catalogue, dealing
from banana.exercises.question import Question

HERE = Path(__file__).parent
MANUAL = {  # the page, or the section of one, that documents each kind of object
    "games.md#Devices": "device",
    "games.md#Game": "game outcome",
    "games.md#Repairs": "fixes fix",
    "games.md#Bet": "bet",
    "games.md#Match": "match win",
    "games.md#Play": "run",
    "games.md#Evaluation": "evaluation step",
    "games.md#Pictures": "picture",
    "chance.md#Chance, and given": "chance",
    "chance.md#Distribution": "distribution",
    "chance.md#Cards": "card",
    "chance.md#Trees": "tree",
    "chance.md#Venn diagrams and two-way tables": "venn two_way",
    "chance.md#Blanks": "tree venn two_way",
    "estimates.md#estimate": "estimate",
    "estimates.md#Matches that are only played": "played",
    "data.md": "evidence",
    "exercises.md": "result note exercise mistake catalogue",
    "teachers/homework.md": "student teacher",
    "teachers/progress.md": "teacher",
}


def arguments(function):
    """Each as "name KIND", with "=default" if it has one."""

    def default(value):
        plain = value is None or isinstance(value, int | str | tuple)
        return "" if value is inspect.Parameter.empty else f"={value!r}" if plain else "=..."

    found = inspect.signature(function).parameters.values()
    return [f"{p.name} {p.kind.name}{default(p.default)}" for p in found]


def samples():
    """One of each kind of object that a documented call returns."""
    game = Game(die(6), wins={"Ana": {1, 2}}, otherwise="Ben")
    bet = Bet(die(6), prize={1: 6}, cost=1)
    match = {"players": [1, 2], "start": 0, "step": lambda _, face: Win(face)}
    return {
        "chance": banana.chance(6, die(6)),
        "distribution": banana.distribution(lambda face: face, die(6)),
        "card": banana.cards().faces[0],
        "tree": banana.chance(6, die(6)).tree(),
        "venn": banana.venn({"Low": {1, 2}, "Odd": {1, 3, 5}}, die(6)),
        "two_way": banana.two_way(lambda face: face % 2, lambda face: face > 2, die(6)),
        "estimate": banana.estimate(6, die(6), trials=5),
        "played": Match(die(2), **match, exact=False).play(5),
        "device": die(6),
        "game": game,
        "outcome": game.outcomes[0],
        "fixes": game.fixes(),
        "fix": game.fixes()[0],
        "bet": bet,
        "match": Match(die(2), **match),
        "win": Win("Ana"),
        "run": bet.play(5, seed=1),
        "evaluation": game.evaluate(5, seed=1),
        "step": game.evaluate(5, seed=1).steps[0],
        "evidence": banana.evidence({1: 3}, die(6)),
        "picture": game.picture(),
        "result": banana.check("banana-chance", "4/9"),
        "note": banana.solution("banana-chance"),
        "exercise": catalogue.find("banana-chance"),
        "mistake": catalogue.find("banana-chance").mistakes[0],
        "student": banana.student("Ana"),
        "teacher": banana.teacher,
        "explore": banana.explore,
    }


def interface():
    """Every name, with its arguments if it can be called."""
    found = {name: getattr(banana, name) for name in banana.__all__}
    for kind, sample in samples().items():
        built_on = [list, *(base for base in (dict, str, Fraction) if isinstance(sample, base))]
        for name in getattr(sample, "__all__", dir(sample)):
            if name[0] != "_" and not any(hasattr(base, name) for base in built_on):
                is_worked_out = hasattr(getattr(type(sample), name, None), "__set_name__")
                found[f"{kind}.{name}"] = None if is_worked_out else getattr(sample, name)
    found |= {"catalogue.find": catalogue.find, "Question": Question}
    return {
        name: arguments(value) if inspect.isroutine(value) or inspect.isclass(value) else None
        for name, value in found.items()
        if name not in ("exercise.answer", "exercise.where", "exercise.picture", "mistake.method")
    }


def commands():
    """Each command's flags and positional arguments, with how many values each takes."""
    found = {}
    for module in iter_modules(cli.__path__):
        if module.name[0] != "_":
            parser = argparse.ArgumentParser(add_help=False)
            import_module(f"banana.cli.{module.name}").add_arguments(parser)
            places = iter(range(1, 9))
            for action in parser._actions:
                for name in action.option_strings or [f"argument {next(places)}"]:
                    found[f"{module.name} {name}"] = action.nargs == 0
    return found


def answers():
    """Each exercise's marks, labels of mistakes, and answers in the lesson and every variant."""
    found = {}
    for exercise in catalogue.course():
        questions = [
            Question(exercise),
            *(q for _, q in sorted(dealing.variants(exercise).items())),
        ]
        keys = [
            q.choices.index(q.answer) if q.choices else str(q.answer)
            for q in questions * (exercise.kind != "written")
        ]
        found[exercise.id] = {
            "lesson": exercise.lesson,
            "points": exercise.points,
            "mistakes": " ".join(mistake.label for mistake in exercise.mistakes),
            "answers": sha256(json.dumps(keys).encode()).hexdigest()[:12],
        }
    return found


def pinned(kind):
    return json.loads((HERE / f"{kind.__name__}.json").read_text(encoding="utf-8"))


@cache
def code_about(kind):
    """All that is written as code where the manual documents this kind of object."""
    found = []
    for place in (place for place, kinds in MANUAL.items() if kind in kinds.split()):
        page, _, heading = place.partition("#")
        text = (HERE.parents[1] / "docs" / page).read_text(encoding="utf-8")
        if heading:
            text = text[text.index(f"\n## {heading}\n") + 1 :].partition("\n## ")[0]
        found += re.findall(r"(?s)```.*?```|`[^`]+`", text)
    return "\n".join(found)


def is_documented(name):
    kind, _, member = name.rpartition(".")
    if kind in ("", "explore"):  # these have lists of their public names
        return True
    return bool(re.search(rf"\.{member}\b|`{member}[`(]", code_about(kind)))


def add(kind, wanted=lambda name: True):
    new = {name: value for name, value in kind().items() if wanted(name)}
    entries = sorted((new | pinned(kind)).items())
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(value)}" for name, value in entries)
    (HERE / f"{kind.__name__}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    add(interface, is_documented)
    add(commands)
    add(answers)
