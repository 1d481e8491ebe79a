"""Judging the facts about a learner's game."""

from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from banana import games
from banana.exercises.code.facts import describe
from banana.exercises.code.functions import stop_reply
from banana.exercises.code.guard import Call
from banana.exercises.code.values import pack, unpack
from banana.exercises.question import Question
from banana.exercises.replies import Result


def run_source(source: str, name: str) -> Any:
    """What the starter, key or example in an exercise's own definition makes."""
    namespace = {known: getattr(games, known) for known in games.__all__}
    exec(compile(source, f"<{name}>", "exec"), namespace)
    return namespace[name]


@lru_cache(maxsize=256)
def _facts_of(source: str, name: str) -> Any:
    return unpack(pack(describe(run_source(source, name))))


def judge_design(question: Question, call: Call) -> Result | None:
    """None means that it is still the starter's game, or a form that has not been touched."""
    facts, name = call.value, question.name
    if call.stopped:
        return Result("wrong", stop_reply(f"Working out `{name}`", call), mistake="error")
    wanted = _facts_of(question.key, name)["type"]
    if facts is None:
        advice = f"Make a `{wanted}(...)` called `{name}`, and give just that name, with no quotes."
        return Result("unreadable", advice)
    if facts["type"] == "form":
        return (
            Result("unreadable", "Put the form right first. It says how, under its buttons.")
            if facts["problem"]
            else None
        )
    if facts == _facts_of(question.starter, name):
        return None
    if facts["type"] != wanted and (wanted, facts["type"]) != ("Game", "Match"):
        return Result("wrong", f"This question asks for a `{wanted}(...)`.", mistake="wrong-type")

    design = SimpleNamespace(**facts)
    design.devices = [SimpleNamespace(**device) for device in design.devices]
    results = design.gains if wanted == "Bet" else design.chances
    if sum(chance > 0 for chance in results.values()) < 2:
        reply = "That always ends the same way, so it is not a game of chance. Let luck decide."
        if facts["type"] == "Match":
            reply = (
                "The same player always wins. Can `step` lead to a win for each of them? Check "
                "that it spells their names exactly, capital letters included."
            )
        return Result("wrong", reply, mistake="trivial")
    for mistake in question.exercise.mistakes:
        if question.call(mistake.method, design=design):
            reply = question.say(mistake.reply, design=design)
            return Result("wrong", reply, mistake=mistake.label)
    if question.call(question.exercise.answer, design=design):
        return Result("right", "Your design does all that the question asks.")
    return Result("wrong", "Your design does not yet do all that the question asks. Read it again.")
