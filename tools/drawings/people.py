"""The people in the drawings. Each stands 130 high, on the point that is given."""

from typing import NamedTuple

from banana.pictures.palette import INK
from tools.drawings.kit import DARK, at, disc, ink_on, shape, words

SKINS = ("#F9D9BD", "#E8B48A", "#B97A50", "#7F5133")
BLACK, BROWN, GINGER, GREY = "#26211F", "#6B4226", "#C8641E", "#C9C9C9"

# What shows behind the head, and what lies over it.
_HAIR = {
    "short": ("", "M-22-106c-4-30 46-32 44 0c-4-6-8-10-10-14c-10 6-24 6-34 14z"),
    "long": (
        "M-25-106c-2-34 52-34 50 0l3 32h-56z",
        "M-22-104c-2-32 46-32 44 0c-8-4-16-10-20-16c-4 8-14 13-24 16z",
    ),
    "curls": (
        "M-22-96a10 10 0 0 1-5-18a11 11 0 0 1 11-16a12 12 0 0 1 16-4a12 12 0 0 1 16 4"
        "a11 11 0 0 1 11 16a10 10 0 0 1-5 18z",
        "M-21-111c4-22 38-22 42 0q-6-8-12-5q-9-6-18 0q-6-3-12 5z",
    ),
    "bun": (
        "M-10-126a11 11 0 1 1 20 0z",
        "M-22-105c-2-31 46-31 44 0c-6-4-16-8-22-15c-6 7-16 11-22 15z",
    ),
    "scarf": ("M-27-104c0-36 54-36 54 0c0 16-6 30-27 34c-21-4-27-18-27-34z", ""),
}
_ARMS = {
    "down": "M17-72q11 12 10 32",
    "out": "M17-72q14 16 33 8",
    "up": "M17-72q20-6 23-30",
    "hip": "M17-72q24 14 4 28",
}
_HANDS = {"down": (27, -39), "out": (51, -65), "up": (40, -103), "hip": (21, -44)}
_MOUTHS = {
    "happy": "M-7-96q7 8 14 0",
    "sad": "M-6-92q6-6 12 0",
    "unsure": "M-6-93l12-3",
    "surprised": "M0-97a3.5 4 0 1 0 .1 0",
}


class Person(NamedTuple):
    """`hair` is short, long, curls, bun or scarf. `badge` is a letter or two on the shirt."""

    skin: str
    hair: str
    hair_colour: str
    shirt: str
    badge: str = ""

    def at(
        self,
        x: float,
        y: float,
        left: str = "down",
        right: str = "down",
        mood: str = "happy",
        scale: float = 1,
    ) -> str:
        """An arm is down, out, up or hip. A mood is happy, sad, unsure or surprised."""
        behind, over = _HAIR[self.hair]
        return at(
            x,
            y,
            shape("M-9-40V-4h-6M9-40V-4h6", line=DARK, width=10),
            f'<g transform="scale(-1 1)">{self._arm(left)}</g>',
            self._arm(right),
            shape("M-19-38l1-32q1-12 18-12t18 12l1 32z", self.shirt),
            words(0, -56, self.badge, size=20, bold=True, fill=ink_on(self.shirt)),
            shape(behind, self.hair_colour) if behind else "",
            disc(0, -104, 21, self.skin),
            shape(over, self.hair_colour) if over else "",
            shape("M-8-105h0M8-105h0", width=5),
            shape(_MOUTHS[mood]),
            scale=scale,
        )

    def _arm(self, pose: str) -> str:
        sleeve = shape(_ARMS[pose], line=INK, width=11) + shape(_ARMS[pose], "none", self.shirt, 7)
        return sleeve + disc(*_HANDS[pose], 5.5, self.skin)
