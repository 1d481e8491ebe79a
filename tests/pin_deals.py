"""`make pins`: record what new exercises deal, and their answers. Name lessons to do only those.

It only adds exercises that have no pin yet. A released pin must never change, because homework
that is already set relies on it.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from banana.course import LESSONS, exams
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
    from released import surface

    lessons = [number.zfill(2) for number in sys.argv[1:]]
    lessons = lessons or [*(each.number for each in LESSONS), *exams.TITLES]
    for lesson in {each.lesson for each in catalogue.course()} & set(lessons):
        path = PINS / f"{lesson}.json"
        pins = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
        new = [e for e in catalogue.course() if e.lesson == lesson and e.id not in pins]
        pins |= {e.id: pin_of(e) for e in new}
        path.write_text(json.dumps(pins, indent=1) + "\n", encoding="utf-8", newline="\n")
    surface.add(surface.answers, lambda id: catalogue.find(id).lesson in lessons)
