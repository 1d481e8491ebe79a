"""Forms to plan, set, mark and follow a unit without a terminal."""

from typing import Any

__all__ = ["assign", "follow", "guide", "mark"]


def guide() -> Any:
    """Read or print a lesson's plan and key, or another page of the teacher's guide."""
    from banana.classroom.forms.guide import guide

    return guide()


def mark() -> Any:
    """A page for each class: set its homework, take in the work, mark it and see its progress."""
    from banana.classroom.forms.page import ClassPage

    return ClassPage().box


def assign() -> Any:
    """The part of that page that sets homework."""
    from banana.classroom.forms.assign import AssignForm
    from banana.classroom.forms.page import one_form

    return one_form(AssignForm)


def follow() -> Any:
    """The part of that page that shows who is stuck on what, and what to teach again."""
    from banana.classroom.forms.follow import FollowForm
    from banana.classroom.forms.page import one_form

    return one_form(FollowForm)
