"""Packs with pictures."""

import io
import random
import zipfile

from PIL import Image

import parlour
from parlour.packs import export


def webp(seed, side=24):
    """Noise, which does not compress, in a file that a pack keeps as it is."""
    out = io.BytesIO()
    noise = Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side))
    noise.save(out, "WEBP", quality=80, method=0)
    return out.getvalue()


def names_of(game):
    rows = max(
        (rows for rows in parlour.load(game).pack.tables.values() if rows and "name" in rows[0]), key=len
    )
    return list(dict.fromkeys(row["name"] for row in rows))


def pack_zip(game, pictures, files=None):
    """The stand-in pack, or these files, with these pictures on the stand-in's first cards."""
    pack_format = parlour.load(game).pack_format
    files = dict(files or export.as_files(pack_format, pack_format.raw_stand_in))
    files |= {f"images/{name}.webp": file for name, file in zip(names_of(game), pictures, strict=False)}
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()
