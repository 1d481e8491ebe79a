import re
from fractions import Fraction as F
from itertools import pairwise, product

import pytest
from controls import Panel

from banana import check, explore
from banana.course.classics import first_to_roll, pattern_race, penalties, toss_twice
from banana.course.l11_games_that_go_on.coin_race import PATTERNS
from banana.course.l11_games_that_go_on.exercises import ends_on, tennis
from banana.pictures.svg import Part
from banana.pictures.trail import trail


def shown(panel, title):
    return re.search(rf"^{title}: ([^(\n]*)$", panel.text, re.M)[1].split()


def test_the_starter_has_6_11_and_playing_agrees():
    panel = Panel(explore.first_to_six(seed=1))
    assert "6/11" not in panel.text
    assert "Asha: 6/11" in panel.set("Show the exact", True).text
    assert ends_on(6, 2) == F(5, 36)
    for _ in range(30):
        panel.press("Play 100")
    share = re.search(r"Wins in 3,000 games: Asha \S+ \(([\d.]+)%", panel.text)[1]
    assert float(share) == pytest.approx(600 / 11, abs=2.5)
    assert "Wins in" not in panel.set("Players", 3).text
    assert list(first_to_roll(6, 6, [*"ABC"]).chances.values()) == [F(36, 91), F(30, 91), F(25, 91)]


def test_a_watched_game_stops_at_the_first_six():
    panel = Panel(explore.first_to_six(seed=1))
    for _ in range(20):
        rolls = shown(panel.press("Play once"), "Rolls")
        assert rolls.index("6") == len(rolls) - 1
        assert f"{'Asha' if len(rolls) % 2 else 'Bruno'} won the last game" in panel.text
    assert "Wins in" not in panel.press("Clear").text


def test_pascal_and_fermat_give_11_16():
    text = Panel(explore.stopped_match()).text
    assert "Asha: 11 of 16 ways, or 11/16" in text
    assert "Bruno: 5 of 16 ways, or 5/16 (31.3%)" in text


@pytest.mark.parametrize(("first", "second"), list(product(range(1, 4), range(1, 5))))
def test_the_listed_ways_agree_with_the_match(first, second):
    text = Panel(explore.stopped_match()).set("Asha", first).set("Bruno", second).text
    ways = " ".join(re.findall(r"^Asha wins \d: (.*)", text, re.M)).split()
    assert f"Asha: {sum(way.count('A') >= first for way in ways)} of {len(ways)} ways" in text


def test_thh_beats_hht_and_every_pattern_can_be_beaten():
    panel = Panel(explore.coin_race(seed=1)).set("Your pattern", "THH")
    assert "THH: 3/4" in panel.text
    for theirs in PATTERNS:
        replies = [pattern_race(theirs, p).chances[p] for p in PATTERNS if p != theirs]
        assert max(replies) >= F(2, 3)


def test_a_watched_race_stops_at_the_first_pattern():
    panel = Panel(explore.coin_race(seed=1))
    for _ in range(20):
        tosses = "".join(shown(panel.press("Play once"), "Tosses"))
        first = re.search("HHT|TTH", tosses)
        assert first.end() == len(tosses)
        assert f"{first[0]} won the last game" in panel.text


def test_the_same_choice_twice_is_pointed_out():
    race = Panel(explore.coin_race()).set("Your pattern", "HHT").press("Play 100")
    assert "two different ones" in race.text
    assert "two different ones" in Panel(explore.dice_circle()).set("Your die", "B").text


def test_kicking_first_only_helps_when_the_first_goal_wins():
    panel = Panel(explore.shoot_out())
    assert "Asha: 4/5" in panel.text
    assert all("Asha: 1/2" in panel.set("Rules", kicks).text for kicks in (1, 5))
    better = [penalties((F(3, 4), F(9, 10)), kicks, ["A", "B"]).chances["B"] for kicks in (0, 1, 5)]
    assert better == sorted(better)


def test_five_kicks_each_agrees_with_taking_all_ten():
    p, q = F(4, 5), F(3, 5)
    chance = F(0)
    for kicks in product((0, 1), repeat=10):
        a, b = sum(kicks[:5]), sum(kicks[5:])
        path = p**a * (1 - p) ** (5 - a) * q**b * (1 - q) ** (5 - b)
        chance += path * (F(8, 11) if a == b else a > b)
    assert penalties((p, q), 5, ["A", "B"]).chances["A"] == chance


@pytest.mark.parametrize("rules", [0, 1, 5])
def test_the_winner_of_a_watched_shoot_out_has_more_goals(rules):
    panel = Panel(explore.shoot_out(seed=1)).set("Rules", rules)
    for _ in range(20):
        panel.press("Play once")
        asha, bruno = map(int, re.findall(r"scored (\d+)", panel.text))
        assert asha != bruno
        assert f"{'Asha' if asha > bruno else 'Bruno'} won the last game" in panel.text


def test_von_neumanns_rule_is_fair_but_slower_for_a_worse_coin():
    assert {toss_twice(F(n, 20), "AB").chances["A"] for n in range(1, 20)} == {F(1, 2)}
    panel = Panel(explore.bent_coin())
    assert "0.7 × 0.3 = 0.21" in panel.text
    assert "takes 4.0 tosses" in panel.set("heads", 50).text
    assert "takes 7.8 tosses" in panel.set("heads", 85).text


def test_the_bent_coin_can_be_played_before_its_reason_is_shown():
    panel = Panel(explore.bent_coin(reveal=False, seed=1))
    for _ in range(20):
        *level, last = shown(panel.press("Play once"), "Tosses")
        assert set(level) <= {"HH", "TT"}
        assert f"{ {'HT': 'Asha', 'TH': 'Bruno'}[last] } won the last game" in panel.text
    assert "×" not in panel.text and "Fair" not in panel.text
    assert "0.3 × 0.7 = 0.21" in panel.set("Show why", True).text


def test_efrons_dice_beat_each_other_in_a_circle():
    panel = Panel(explore.dice_circle())
    for better, worse in pairwise("ABCDA"):
        panel.set("Your die", better).set("Bruno's die", worse)
        assert f"{better} beats {worse}" in panel.text
        assert f"You ({better}): 24 of 36" in panel.text
    assert "evenly matched" in panel.set("Bruno's die", "B").text


def test_a_lead_of_two_helps_the_better_player():
    assert tennis(3, 2).chances["Asha"] == F(9, 13)


def test_a_very_long_trail_keeps_its_end_and_its_text_stays_text():
    picture = trail([("<b>", [Part(str(n)) for n in range(500)])])
    assert picture.text.startswith("<b>: … 437 ") and picture.text.endswith(" 499")
    assert "<b>" not in picture.html


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        ("match-ends-on", "25/216"),
        ("match-round-tree", "a = 1/4; b = 1/3; c = 2/3; d = 1/3; e = 3/12; f = 2/12"),
        ("match-starter", "12/20"),
        ("match-three-players", "9/37"),
        ("match-stopped", "42"),
        ("match-race", "1/8"),
        ("match-sudden-death", "8/11"),
        ("match-dice", "20/36"),
    ],
)
def test_answers_worked_on_paper(id, answer):
    assert check(id, answer).correct


def test_the_lesson_opens_the_stopped_match_away_from_its_puzzle():
    panel = Panel(explore.stopped_match(asha_needs=1, bruno_needs=2))
    assert "3 of 4 ways" in panel.text
    assert "11 of 16 ways" in panel.set("Asha", 2).set("Bruno", 3).text


def test_a_turned_grid_is_told_with_the_players_names():
    assert "“Asha's die” picks the row" in check("match-shade-round", "row 6: 1-5").message
