"""Do the class's own rolls show any bias?"""

from banana.data.choosing import ChoiceNeeded
from banana.data.files import Table
from banana.data.rolls import holds_data, tally_of
from banana.games import Device, coin, die
from banana.games.evidence import evidence
from banana.page.data_box import DataBox, Picker
from banana.page.explorer import Explorer, choice
from banana.pictures.of_games.evidence import evidence_picture
from banana.pictures.picture import Picture, notice, words

_UNCHOSEN = "Choose one"


def class_rolls(device: Device | None = None) -> Explorer:
    """Rolls or counts, typed or uploaded, against a fair die or coin, or against `device`."""
    if device is not None and not isinstance(device, Device):
        raise TypeError('Give a die, coin or spinner, as in class_rolls(spinner(["red", "blue"])).')
    devices = {"Your own device": device} if device else {}
    devices |= {f"A die with {n} sides": die(n) for n in (6, 4, 8, 10, 12, 20)}
    devices["A coin (H or T)"] = coin()
    used = choice("We used", list(devices), room=70, width=350)
    box = DataBox(
        "Rolls", "3 6 1 1 4 2 ...\nor a face and its count on each line:\n1: 12", holds_data
    )
    reading = Picker("Read as")

    def judge(table: Table) -> tuple[Picture, list[str]]:
        fair = devices[used.value]
        try:
            tally, notes = tally_of(table, faces=fair.faces)
        except ChoiceNeeded as doubt:
            asked.append(True)
            reading.offer([_UNCHOSEN, *doubt.plans])
            if reading.control.value not in doubt.plans:
                return notice(f"{doubt.cause} Choose under “Read as”."), []
            tally, notes = tally_of(table, **doubt.plans[reading.control.value], faces=fair.faces)
        return evidence_picture(evidence(tally, fair)), notes

    asked: list[bool] = []

    def draw() -> Picture:
        asked.clear()
        picture = box.show(judge, words("Type your rolls, or upload a CSV or Excel file of them."))
        if not asked:
            reading.offer([])
        return picture

    return Explorer(draw, used, *box.controls, reading.control)
