"""Forms to plan, set, mark and follow a unit without a terminal."""

from typing import Any

__all__ = ["assign", "follow", "guide", "mark"]


def guide() -> Any:
    """Read or print a lesson's plan and key, or another page of the teacher's guide."""
    from banana.classroom.forms.guide import guide

    return guide()


def assign() -> Any:
    """Tick lessons or exercises, then download the homework, worksheets and key."""
    from banana.classroom.forms.assign import AssignForm

    return AssignForm().box


def mark() -> Any:
    """Upload the hand-ins, add your own marks, then download the results."""
    from banana.classroom.forms.mark import MarkForm

    return MarkForm().box


def follow() -> Any:
    """See who is stuck on what, and what to teach again, from lessons and marked homework."""
    from banana.classroom.forms.follow import FollowForm

    return FollowForm().box
