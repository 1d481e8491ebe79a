"""A teacher's own picture files, put inside the pages that name them so that they work offline."""

import io
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from html import escape, unescape
from pathlib import Path
from urllib.parse import unquote

Finder = Callable[[str], bytes | None]  # a picture's name, to its file

MOST_FILE_BYTES = 25_000_000
_SMALL_BYTES, _MOST_PIXELS = 60_000, 800
_TAG = re.compile(r'<img\b(?>[^>]*?\bsrc=")(?!data:)([^"]*)"[^>]*>')
_STARTS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
_STYLE = "display:block;margin:6px 0;max-width:100%;max-height:62mm;background:#fff"


def named_in(html: str) -> list[str]:
    return list(dict.fromkeys(unquote(unescape(source)) for source in _TAG.findall(html)))


def with_images(html: str, images: Mapping[str, str]) -> str:
    """Each picture in its place, or else its description."""

    def put(tag: re.Match[str]) -> str:
        (name,) = named_in(tag[0])
        described = re.search(r'\balt="([^"]+)"', tag[0])
        about = described[1] if described else escape(name)
        if name not in images:
            return f"<i>[Picture: {about}]</i>"
        return f'<img alt="{about}" style="{_STYLE}" src="{escape(images[name])}">'

    return _TAG.sub(put, html)


def beside(file: Path) -> Finder:
    """Find pictures from the folder of this file of exercises."""

    def find(name: str) -> bytes | None:
        path = file.parent / name
        if not path.is_file():
            return None
        with path.open("rb") as picture:
            return picture.read(MOST_FILE_BYTES + 1)

    return find


def collect(names: Iterable[str], find: Finder) -> tuple[dict[str, str], list[str]]:
    """The pictures as addresses that hold them, and a warning for each that will not print."""
    images, warnings = {}, []
    for name in dict.fromkeys(names):
        if is_online(name):
            warnings.append(
                f"The picture {name} is on the web, so it will not print. Save it as a file, and "
                "give the file's name."
            )
        elif (data := find(name)) is None:
            warnings.append(
                f"The picture {name} was not found, so its description stands in for it. Keep it "
                "beside the file of your exercises, or upload it as Your pictures."
            )
        else:
            kind, data = _fit(name, data)
            images[name] = f"data:image/{kind};base64,{b64encode(data).decode()}"
    return images, warnings


def is_online(name: str) -> bool:
    return name.lower().startswith(("http://", "https://", "//"))


def _fit(name: str, data: bytes) -> tuple[str, bytes]:
    """A phone's photograph would make every hand-in huge, so large pictures are made smaller."""
    if len(data) > MOST_FILE_BYTES:
        raise ValueError(
            f"{name} is over the limit of {MOST_FILE_BYTES // 10**6} MB for a picture."
        )
    kind = next((kind for start, kind in _STARTS.items() if data.startswith(start)), None)
    if not kind and name.lower().endswith(".svg") and b"<svg" in data:
        return "svg+xml", data
    if kind and len(data) <= _SMALL_BYTES:
        return kind, data
    try:
        from PIL import Image, ImageOps
    except ImportError:  # in a browser's Python
        if kind:
            return kind, data
        raise ValueError(f"Save {name} as PNG, JPEG or SVG, and try again.") from None
    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise ValueError(f"{name} is not a picture that can be read. Save it as PNG.") from None
    picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    on_white.convert("RGB").save(saved := io.BytesIO(), "WEBP", quality=80)
    return "webp", saved.getvalue()
