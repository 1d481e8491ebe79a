"""Code that is nearly right must fail, and a right design passes however it is written."""

import pytest

from banana import Game, check, die


@pytest.mark.parametrize(
    ("share", "fails_at"),
    [(0.71, "winner(41, 29)"), (0.707, "winner(99, 70)"), (0.7072, "(140, 99)")],
)
def test_a_rough_share_of_the_faces_does_not_find_the_winner(share, fails_at):
    result = check("winner", lambda n, L: 1 if L / n >= share else 2)
    assert result.correct is False and fails_at in result.message


def test_a_winner_found_by_two_loops_is_right():
    def winner(n, L):
        first = sum(max(a, b) <= L for a in range(1, n + 1) for b in range(1, n + 1))
        return 1 if 2 * first > n * n else 2

    assert check("winner", winner)


def test_a_streak_may_be_longer_than_a_list_of_guesses():
    def longest_streak(tosses):
        return max(length for length in range(11) if "H" * length in tosses)

    assert check("luck-code-streak", longest_streak).correct is False


def test_the_biggest_gap_is_from_the_mean():
    assert (
        check("bias-biggest-gap", lambda counts: (max(counts) - min(counts)) / 2).correct is False
    )


def test_totals_may_be_shared_with_two_separate_dice():
    wins = {"Mei": lambda a, b: a + b in {2, 3, 5, 6}, "Omar": lambda a, b: a + b in {4, 7, 10}}
    assert check("list-design", Game(die(6), die(6), wins=wins, otherwise="Tess"))
    by_one_die = {"Mei": lambda a, b: a <= 2, "Omar": lambda a, b: a >= 5}
    fair = Game(die(6), die(6), wins=by_one_die, otherwise="Tess")
    assert fair.is_fair and check("list-design", fair).mistake == "other-dice"


def test_a_repair_keeps_the_faces_whatever_the_order_of_the_players():
    points = {"Ama": 2, "Bo": 3, "Cai": 6}
    kept = Game(die(6), wins={"Cai": {6}, "Bo": {4, 5}}, otherwise="Ama", points=points)
    moved = Game(die(6), wins={"Ama": {4, 5, 6}, "Bo": {2, 3}, "Cai": {1}}, points=points)
    assert check("fix-design", kept)
    assert check("fix-design", moved).mistake == "changed-the-ways"
