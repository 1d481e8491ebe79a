"""How much can be listed, and what to use instead when there is more."""

MOST_COMBINATIONS = 5_000_000


def refuse_too_many(combinations: int, instead: str = "") -> None:
    """`instead` is advice on getting the exact answer, where there is a way."""
    if combinations > MOST_COMBINATIONS:
        raise ValueError(
            f"That is too many to list: the limit is {MOST_COMBINATIONS:,} combinations of faces. "
            f"{instead}{' ' * bool(instead)}To try it at random instead, use "
            "estimate(rule, ...), or Match(..., exact=False) for a match."
        )


def refuse_too_many_faces(faces: int) -> None:
    if faces > MOST_COMBINATIONS:
        raise ValueError(
            f"The limit is {MOST_COMBINATIONS:,} faces on one device. Give faces that are alike "
            'one size, as in spinner({"win": 1, "lose": 9_999_999}).'
        )
