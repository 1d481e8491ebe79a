"""An estimate, drawn as a range on the line from impossible to certain."""

from banana.games.estimates import Estimate
from banana.pictures.palette import look
from banana.pictures.picture import Picture, stack, words


def estimate_picture(found: Estimate) -> Picture:
    headline, *lines = found.lines()
    band = (
        f'<div style="position:absolute;top:-4px;bottom:-4px;left:{found.low:.2%};'
        f'right:{1 - found.high:.2%};min-width:3px;background-color:{look(1).fill}"></div>'
    )
    ends = "".join(f"<span>{end}</span>" for end in ("0", "0.5", "1"))
    scale = Picture(
        '<div aria-hidden="true" style="max-width:420px;margin-top:10px">'
        f'<div style="position:relative;height:10px;background-color:#8883">{band}</div>'
        '<div style="display:flex;justify-content:space-between;margin-top:4px;font-size:13px">'
        f"{ends}</div></div>",
        "",
    )
    shown = stack(words(headline, strong=True), scale, *map(words, lines))
    return Picture(f'<div style="max-width:560px">{shown.html}</div>', repr(found))
