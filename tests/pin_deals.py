"""Record what a lesson's exercises deal: `python tests/pin_deals.py 04`.

It only adds exercises that have no pin yet. A released pin must never change, because homework
that is already set relies on it.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from banana.exercises import catalogue, dealing

PINS = Path(__file__).parent / "exercises" / "pins"
NAMES = ("Ada Lovelace", "Zoë O’Neil", "李雷")


def pin_of(exercise):
    if not exercise.deal:
        return {"kind": exercise.kind}
    dealt = [dealing.deal(exercise, "homework", name).dealt for name in NAMES]
    tags = " ".join(sorted(dealing.variants(exercise)))
    return {
        "kind": exercise.kind,
        "dealt": json.dumps(dealt, sort_keys=True, default=str).replace('"', "'"),
        "variants": sha256(tags.encode()).hexdigest()[:12],
    }


if __name__ == "__main__":
    for lesson in sys.argv[1:]:
        path = PINS / f"{lesson}.json"
        pins = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        pins |= {e.id: pin_of(e) for e in catalogue.of_lesson(lesson) if e.id not in pins}
        path.write_text(json.dumps(pins, indent=1) + "\n", encoding="utf-8", newline="\n")
