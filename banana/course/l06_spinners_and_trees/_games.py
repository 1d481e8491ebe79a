"""The games and wording that lesson 06's exercises share."""

from collections.abc import Callable
from fractions import Fraction
from math import gcd

from banana import Game, bag, chance, die, spinner, stages
from banana.course.classics import fork
from banana.course.wording import called
from banana.games import Device
from banana.pictures.picture import Picture
from banana.pictures.svg import Part
from banana.pictures.wheel import wheel

CHANCES = [Fraction(a, b) for b in range(3, 13) for a in range(1, b) if gcd(a, b) == 1]
FAVOURED = PRIYA, SAM, NEITHER = ("Priya", "Sam", "Neither: it is fair")
_MATCH = called("a matching pair", lambda a, b: a == b)


def green_chance(red: int, blue: int, green: int) -> Fraction:
    return spinner({"red": red, "blue": blue, "green": green}).chances["green"]


def _colours(red: int, blue: int, green: int, yellow: int) -> list[str]:
    return ["red"] * red + ["blue"] * blue + ["green"] * green + ["yellow"] * yellow


def colour_wheel(red: int, blue: int, green: int, yellow: int) -> Picture:
    """With no caption, since each colour's chance would give the answer away."""
    return wheel([Part(colour) for colour in _colours(red, blue, green, yellow)])


def favoured(red: int, blue: int, green: int, yellow: int) -> str:
    game = Game(spinner(_colours(red, blue, green, yellow)), wins={PRIYA: "red"}, otherwise=SAM)
    return NEITHER if game.is_fair else max(game.ways, key=game.ways.__getitem__)


def red_or_blue(p: Fraction) -> Device:
    return fork("red", "blue", p)


def bus(wet: Fraction, if_wet: Fraction, if_dry: Fraction) -> Device:
    later = {"wet": fork("late", "on time", if_wet), "dry": fork("late", "on time", if_dry)}
    return stages(fork("wet", "dry", wet), later, names=["Weather", "Bus"])


def cafe(adult: Fraction, if_adult: Fraction, if_child: Fraction) -> Device:
    later = {"adult": fork("cake", "no cake", if_adult), "child": fork("cake", "no cake", if_child)}
    return stages(fork("adult", "child", adult), later, names=["Customer", "Order"])


def high_or_low(k: int) -> Device:
    return die([f"above {k}"] * (6 - k) + [f"{k} or less"] * k)


def total_from(low: int) -> Callable[..., bool]:
    return called(f"a total of {low} or more", lambda a, b: a + b >= low)


def two_spins(p: Fraction) -> Device:
    return stages(red_or_blue(p), red_or_blue(p), names=["First spin", "Second spin"])


def two_draws(red: int, blue: int) -> Device:
    return bag({"red": red, "blue": blue}, draw=2)


def dice_ways(n: int, rule: Callable[[int, int], bool]) -> int:
    return Game(die(n), die(n), wins={"yes": rule}, otherwise="no").ways["yes"]


def red_given_match(red: int, blue: int) -> Fraction:
    return chance(("red", "red"), two_draws(red, blue), given=_MATCH)


def match_chance(red: int, blue: int) -> Fraction:
    return chance(_MATCH, two_draws(red, blue))
