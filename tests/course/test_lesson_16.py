import re
from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import combinations, permutations, product
from math import factorial, prod
from random import Random

import pytest
from controls import Panel

from banana import check, explore
from banana.course.l16_too_many_to_list import _sharing
from banana.course.l16_too_many_to_list.exercises import enough, one_pair
from banana.course.l16_too_many_to_list.horse_race import race
from banana.course.l16_too_many_to_list.pig import you_win
from banana.course.played import played_in
from banana.games.estimates import Estimate
from banana.page.cell import Memory


def test_23_people_give_0_5073_and_filling_rooms_agrees():
    panel = Panel(explore.birthdays(seed=1)).set("People", 23)
    for _ in range(40):
        panel.press("Fill 100")
    assert "Exact" not in panel.text
    assert int(re.search(r"(\S+) of 4,000 rooms", panel.text)[1].replace(",", "")) == pytest.approx(
        4000 * 0.5073, abs=80
    )
    assert "Exact chance: 50.73%" in panel.set("Show the exact", True).text
    assert "rooms" not in panel.set("People", 24).text
    assert [enough(days) for days in (12, 365, 669)] == [5, 23, 31]


def test_a_room_is_tallied_as_its_calendar_shows():
    panel, seen = Panel(explore.birthdays(seed=2, people=23)), Counter()
    for rooms in range(1, 21):
        has_match = "has a match on" in panel.press("Fill a room").text
        assert has_match == ('stroke="#000"' in panel.view.value)
        seen[has_match] += 1
        assert f": {seen[True]} of {rooms} room" in panel.text
    assert seen[True] and seen[False]


@pytest.mark.parametrize(("summer", "leap_day"), [(100, False), (110, True), (500, False)])
def test_uneven_birthdays_agree_with_listing_a_short_year(monkeypatch, summer, leap_day):
    monkeypatch.setattr(_sharing, "DAYS", 5)
    monkeypatch.setattr(_sharing, "SUMMER", 2)
    births = [summer] * 2 + [100] * 3 + [25] * leap_day
    rooms = product(range(len(births)), repeat=4)
    ways = sum(prod(births[day] for day in room) for room in rooms if len(set(room)) < 4)
    assert _sharing.shared_unevenly(4, summer, leap_day) == F(ways, sum(births) ** 4)


def test_only_twins_upset_the_birthday_model():
    def chance():
        return float(re.search(r"With 23 people: ([\d.]+)%", panel.text)[1])

    panel = Panel(explore.birthday_model())
    assert chance() == 50.73 and "from 23 people" in panel.text
    panel.set("Summer", 110)
    assert 0 < chance() - 50.73 < 0.1
    panel.set("Summer", 100).set("29 February", True)
    assert 0 < 50.73 - chance() < 0.1
    panel.set("twins", 100)
    assert chance() == 100


@pytest.mark.parametrize(("balls", "drawn"), list(product((3, 4, 5), (1, 2, 3))))
def test_the_orders_drawn_are_the_orders_counted(balls, drawn):
    text = Panel(explore.orders_and_choices()).set("Balls", balls).set("Drawn", drawn).text
    rows = [line.split() for line in text.splitlines() if re.fullmatch(r"[\d ]+", line)]
    assert all(len({frozenset(order) for order in row}) == 1 for row in rows)
    orders = {order for row in rows for order in row}
    assert f"{len(orders)} ÷ {len(rows[0])} = {len(rows)} choice" in text


def test_one_pair_is_352_in_833_and_agrees_with_listing_a_small_pack():
    assert F(one_pair(13, 5), 2_598_960) == F(352, 833)
    for size in (4, 5):
        hands = combinations([*range(5)] * 4, size)
        assert sum(len(set(hand)) == size - 1 for hand in hands) == one_pair(5, size)


def test_guessing_gets_half_marks_7_8_percent_of_the_time_and_less_in_a_longer_test():
    panel = Panel(explore.guessing())
    assert "P(5 or more right out of 10) = 7.8%" in panel.text
    assert "out of 20) = 1.4%" in panel.set("Questions", 20).set("Pass mark", 10).text
    assert "P(2 or more right out of 2) = 6.3%" in panel.set("Questions", 2).text


@pytest.mark.parametrize("length", [1, 10])
def test_racing_agrees_with_the_exact_chance_of_horse_7(length):
    """Horse 7's last step ends the race, after any order of the steps so far."""
    others = [1.0]
    for ways in [1, 2, 3, 4, 5] * 2:
        own = [(ways / 36) ** steps / factorial(steps) for steps in range(length)]
        others = [
            sum(
                others[total - at] * own[at]
                for at in range(length)
                if 0 <= total - at < len(others)
            )
            for total in range(len(others) + length - 1)
        ]
    orders = sum(term * factorial(steps + length - 1) for steps, term in enumerate(others))
    exact, random = orders / 6**length / factorial(length - 1), Random(1)
    assert exact == pytest.approx({1: 1 / 6, 10: 0.41}[length], abs=0.015)
    races = [race(length, random) for _ in range(3000)]
    assert all(sorted(moved.values())[-2] < max(moved.values()) == length for moved in races)
    found = Estimate(sum(moved[7] == length for moved in races), len(races))
    assert found.low < exact < found.high


def test_more_races_narrow_the_margin():
    panel = Panel(explore.horse_race(seed=1))
    assert "%" not in panel.text
    margins = [
        float(re.search(r"Horse 7: \S+ ± (\S+)", panel.press("Race 100").text)[1]) for _ in range(4)
    ]
    assert margins[0] == pytest.approx(10, abs=1) and margins[3] == pytest.approx(5, abs=0.3)
    assert "%" not in panel.set("Steps", 3).text


def turns_to_100(hold):
    """The chance of needing 1, 2, 3 ... turns. With fixed plans the players never interact."""

    @cache
    def turn(points, enough):
        if points >= enough:
            return {points: 1.0}
        ends = Counter({0: 1 / 6})
        for roll in range(2, 7):
            ends.update({end: p / 6 for end, p in turn(points + roll, enough).items()})
        return ends

    scores = {0: 1.0}
    for _ in range(60):
        after = Counter()
        for score, p in scores.items():
            for gain, q in turn(0, min(hold, 100 - score)).items():
                after[min(score + gain, 100)] += p * q
        yield after.pop(100, 0)
        scores = after


def exact_pig(hold):
    pairs = product(enumerate(turns_to_100(hold)), enumerate(turns_to_100(10)))
    return sum(p * q * ((mine < his) + (mine == his) / 2) for (mine, p), (his, q) in pairs)


@pytest.mark.parametrize("hold", [5, 10, 20, 50])
def test_playing_pig_agrees_with_its_exact_chance(hold):
    random = Random(1)
    found = Estimate(sum(you_win(hold, random) for _ in range(3000)), 3000)
    assert found.low < exact_pig(hold) < found.high


def test_holding_at_20_is_best_and_25_is_close():
    chances = {hold: exact_pig(hold) for hold in range(5, 51, 5)}
    assert sorted(chances, key=chances.get)[-2:] == [25, 20]
    assert chances[20] - chances[25] < 0.02


def test_pig_names_a_best_plan_only_when_the_bars_part():
    def verdict(won):
        return Panel(explore.pig(hold=20, won=won, lost={at: 100 - won[at] for at in won})).text

    assert "best: 20 and 25." in verdict({5: 9, 20: 68, 25: 73})
    assert "20 is clearly ahead" in verdict({5: 9, 20: 68})


def test_moving_the_pig_slider_plays_at_once_and_keeps_the_other_plans():
    panel = Panel(explore.pig(seed=1)).set("hold", 20).press("1,000 more")
    assert "of 1,100 games" in panel.text and "Hold 5:" in panel.text
    assert "of 100 games" in panel.set("hold", 5).text
    assert "Hold 20:" not in panel.press("Clear").text


@pytest.mark.parametrize(
    ("name", "slider", "press", "shown"),
    [
        ("birthdays", "People", "Fill 100", "A match"),
        ("horse_race", "Steps", "Race 100", "Horse 7:"),
        ("pig", "hold", "1,000 more", "Hold"),
    ],
)
def test_games_come_back_from_the_cell(monkeypatch, name, slider, press, shown):
    def figures(panel):
        return [line for line in panel.text.splitlines() if line.startswith(shown)]

    kept = {}
    monkeypatch.setattr(Memory, "write", lambda _, **new: kept.update(new))
    panel = Panel(getattr(explore, name)()).set(slider, 15).press(press)
    assert figures(Panel(getattr(explore, name)(**kept))) == figures(panel) != []


def test_a_classs_rooms_can_be_pooled():
    [rooms] = played_in("explore.birthdays(people=2, tally={'shared': 1, 'all different': 9})")
    assert rooms.game == "Birthdays of 2 people" and rooms.chances["shared"] == F(1, 365)


@pytest.mark.parametrize(
    "call", ["birthdays(people=900)", "horse_race(tally={1: 5})", "pig(hold=7)", "pig(won={5: -1})"]
)
def test_a_cell_that_was_typed_over_gets_a_message(call):
    with pytest.raises(ValueError, match=r"(people|tally|hold|won)="):
        eval(f"explore.{call}")


def test_orders_with_a_pair_or_with_repeats_agree_with_listing():
    rows = permutations("MRabcd")
    assert check("many-together", sum(abs(r.index("M") - r.index("R")) == 1 for r in rows)).correct
    assert check("many-repeats", len(set(permutations("BANANA")))).correct
    assert check("many-together", "120").mistake == "one-order"
    assert check("many-repeats", "720").mistake == "alike"


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("many-list-medals", "AB, AC, AD, BA, BC, BD, CA, CB, CD, DA, DB, DC"),
        ("many-orders", "504"),
        ("many-birth-tree", "a = 11/12; b = 2/12; c = 10/12; d = 22/144; e = 110/144"),
        ("many-shared", "89/144"),
        ("many-lottery", "1 in 4,845"),
        ("many-guess", "270/1024"),
        ("many-margin", "2,500"),
        ("many-pair", "82368/270725"),
        ("many-codes", "512"),
        ("many-choices", "120"),
        ("many-match-me", "0.294"),
        ("many-read-distribution", "0.55"),
        ("many-pass", "1/64"),
        ("many-range", "47%"),
    ],
)
def test_answers_worked_on_paper(id, answer):
    assert check(id, answer).correct
