"""Large packs of Pivot, in words that release 9da9641 reads too."""

import csv
import io
import random
import zipfile
from itertools import count, islice
from pathlib import Path

from PIL import Image

STAND_INS = Path(__file__).parents[1] / "tests/fixtures/release_packs/pivot/cards.csv"
SIDE = 700  # A WebP of this size is stored as it is, so the server has to keep every byte.


def cards_csv(rows: int) -> str:
    """That release's stand-in cards, over and over under new names."""
    headers, *cards = csv.reader(STAND_INS.read_text(encoding="utf-8").splitlines())
    out = io.StringIO()
    copies = ([name + f" {copy}" * bool(copy), *cells] for copy in count() for name, *cells in cards)
    csv.writer(out).writerows([headers, *islice(copies, rows)])
    return out.getvalue()


def many_cards(folder: Path, rows: int) -> Path:
    path = folder / f"{rows}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("cards.csv", cards_csv(rows))
    return path


def noise(seed: int) -> bytes:
    out, pixels = io.BytesIO(), random.Random(seed).randbytes(3 * SIDE**2)
    Image.frombytes("RGB", (SIDE, SIDE), pixels).save(out, "WEBP", quality=100, method=0)
    return out.getvalue()


def many_pictures(folder: Path, megabytes: int) -> Path:
    path, cards, size = folder / "pictures.zip", STAND_INS.read_text(encoding="utf-8"), 0
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("cards.csv", cards)
        for number, card in enumerate(csv.DictReader(cards.splitlines())):
            archive.writestr(f"images/{card['name']}.webp", picture := noise(number))
            if (size := size + len(picture)) >= megabytes * 10**6:
                return path
    raise ValueError(f"There are too few cards for {megabytes} MB of pictures.")
