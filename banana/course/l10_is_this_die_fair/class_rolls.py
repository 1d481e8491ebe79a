"""Do the class's own rolls show any bias?"""

from banana.course.l10_is_this_die_fair._tally_boxes import TallyBoxes
from banana.course.played import Played
from banana.data.rolls import Rolls, Tally
from banana.games import Device, coin, die
from banana.games.evidence import evidence
from banana.page.data_box import DataBox, Kept, read_kept
from banana.page.explorer import Explorer, choice
from banana.page.keeping import kept_counts, set_control
from banana.pictures.of_games.evidence import evidence_picture
from banana.pictures.picture import Picture, words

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
    """Rolls, tallied, typed or uploaded, against a fair die or coin, or against `device`."""
    if device is not None and not isinstance(device, Device):
        raise TypeError('Give a die, coin or spinner, as in class_rolls(spinner(["red", "blue"])).')
    devices = ({"Your own device": device} if device else {}) | _DEVICES
    chosen = choice("We used", list(devices), room=70, width=350)
    set_control("used", chosen, used or chosen.value)
    box = DataBox(
        "Rolls",
        "Or type or paste them here:\n3 6 1 1 4 2 ...",
        _rolls(devices[chosen.value]),
        typed,
        read_as,
        Kept(kept_counts("uploaded", uploaded), str(source)),
    )
    tally = TallyBoxes(box.set_by_hand)
    chosen.observe(lambda _: box.read_as(_rolls(devices[chosen.value])), "value")

    def draw() -> Picture:
        now = devices[chosen.value]
        tally.show(now.faces, box.kept.value if box.kept else {})
        return box.show(
            lambda counts: evidence_picture(evidence(counts, now)),
            words("Press + for each roll, or type its count. A class's sheet can be uploaded."),
        )

    return box.form(class_rolls, draw, chosen, tally.widget, also=lambda: {"used": chosen.value})


def played(
    *, used: str = "", typed: str = "", read_as: str = "", uploaded: object = None, source: str = ""
) -> Played:
    name = used or next(iter(_DEVICES))
    if name not in _DEVICES:
        raise ValueError("A device of the learner's own is known only by running the cell.")
    device = _DEVICES[name]
    tally = kept_counts("uploaded", uploaded) or read_kept(_rolls(device), typed, read_as)
    return Played(name, evidence(tally, device).observed, dict(device.chances))


def _rolls(device: Device) -> Rolls:
    return Rolls(device.faces, "roll" if device.kind == "die" else "result")
