"""Packs that have a look of their own."""

import io
import itertools

from PIL import Image, ImageDraw

import parlour
from parlour.packs import export

FLAVOUR = "It was never meant to fly, and nobody had the heart to tell it so."
FRAMES = ["#ffffff", "black", "Gold", "777777", "rgb(200, 30, 90)"]
RARITIES = ["Common", "Uncommon", "Rare", "Mythic"]
BACK, ICON = (200, 40, 160), (20, 200, 90)
ICONS = {
    "gustavor": [],
    "pivot": ["Craft", "Metal"],
    "estoril": ["Assassin", "US"],
    "solstice": ["Pepper", "Ottoman"],
}


def picture(colour, size=(200, 200), disc=False):
    image, out = Image.new("RGBA", size, (0, 0, 0, 0) if disc else colour), io.BytesIO()
    ImageDraw.Draw(image).ellipse((0, 0, *size), colour)
    image.save(out, "PNG")
    return out.getvalue()


def dressed(game, flavour=FLAVOUR):
    """The stand-in's files, with every look column filled in on every piece, a back and some icons."""
    pack_format = parlour.load(game).pack_format
    raw = pack_format.raw_stand_in.copy()
    for table in pack_format.tables:
        page = raw.pages[table.name]
        for number, frame, rarity in zip(page.numbers(), itertools.cycle(FRAMES), itertools.cycle(RARITIES)):
            cells = {"flavour": flavour, "rarity": rarity, "artist": "Our own stand-in", "frame": frame}
            for column in table.look:
                page.write(number, column.name, cells[column.name])
    files = export.as_files(pack_format, raw) | {"back.png": picture(BACK, (750, 1050))}
    return files | {f"icons/{name}.png": picture(ICON, disc=True) for name in ICONS[game]}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder
