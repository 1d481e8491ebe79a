"""Do the class's own rolls show any bias?"""

from collections.abc import Callable
from typing import Any

from banana.course.played import Played
from banana.data.files import Table
from banana.data.reading import Reading
from banana.data.rolls import holds_data, pooled, tally_of, ways_to_read
from banana.data.vocabulary import Face
from banana.games import Device, coin, die
from banana.games.evidence import evidence
from banana.page.data_box import DataBox, Reader, read_kept
from banana.page.explorer import Explorer, choice
from banana.page.keeping import NOT_KEPT, Keeper, kept_counts, set_control
from banana.pictures.of_games.evidence import evidence_picture
from banana.pictures.picture import Picture, words

Tally = dict[Face, int]

_DEVICES = {f"A die with {n} sides": die(n) for n in (6, 4, 8, 10, 12, 20)}
_DEVICES["A coin (H or T)"] = coin()


def class_rolls(
    device: Device | None = None,
    *,
    used: str = "",
    typed: str = "",
    read_as: str = "",
    uploaded: Tally | None = None,
    source: str = "",
) -> Explorer:
    """Rolls or counts, typed or uploaded, against a fair die or coin, or against `device`."""
    if device is not None and not isinstance(device, Device):
        raise TypeError('Give a die, coin or spinner, as in class_rolls(spinner(["red", "blue"])).')
    devices = ({"Your own device": device} if device else {}) | _DEVICES
    chosen = choice("We used", list(devices), room=70, width=350)
    set_control("used", chosen, used or chosen.value)
    box = DataBox(
        "Rolls",
        "3 6 1 1 4 2 ...\nor a face and its count on each line:\n1: 12",
        _reader(lambda: devices[chosen.value]),
        typed,
        read_as,
        kept_counts("uploaded", uploaded),
        source,
    )

    def draw() -> Picture:
        return box.show(
            lambda tally: evidence_picture(evidence(tally, devices[chosen.value])),
            words("Type your rolls, or upload a CSV or Excel file of them."),
        )

    def holds() -> dict[str, Any]:
        return {"used": chosen.value, **box.holds()}

    return Keeper(class_rolls, holds, draw, chosen, *box.controls, otherwise=NOT_KEPT)


def played(
    *, used: str = "", typed: str = "", read_as: str = "", uploaded: object = None, source: str = ""
) -> Played:
    name = used or next(iter(_DEVICES))
    if name not in _DEVICES:
        raise ValueError("A device of the learner's own is known only by running the cell.")
    device = _DEVICES[name]
    tally = kept_counts("uploaded", uploaded) or read_kept(_reader(lambda: device), typed, read_as)
    return Played(name, evidence(tally, device).observed, dict(device.chances))


def _reader(device: Callable[[], Device]) -> Reader[Tally]:
    def read(table: Table, **how: Any) -> Reading[Tally]:
        noun = "roll" if device().kind == "die" else "result"
        return tally_of(table, **how, faces=device().faces, noun=noun)

    return Reader(holds_data, read, ways_to_read, pooled)
