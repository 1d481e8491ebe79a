"""Hand-in codes written from docs/formats.md, apart from the page's own writer."""

import json
import zlib
from base64 import b32encode


def code(about, name, *entries, device=1234, time=1_750_000_000):
    packer = zlib.compressobj(wbits=-15)
    work = packer.compress(json.dumps([time, *entries]).encode()) + packer.flush()
    body = f"{about} {device} {name}\n".encode() + work
    letters = b32encode(body + zlib.crc32(body).to_bytes(4)).decode().rstrip("=").lower()
    return f"BANANAv1-{letters}-END"


def solved(paper, name, *but, **how):
    answers = [
        [item.id, "" if item.id in but else paper.question_for(item, name).key]
        for item in paper.items
    ]
    return code(paper.assignment.code, name, *answers, **how)
