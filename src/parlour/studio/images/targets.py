"""What images can be made for, and what to do with them."""

from enum import Enum


class Target(Enum):
    PNG = "png"
    TTS = "tts"
    SCREENTOP = "screentop"
    PRINTER = "printer"


TITLES = {
    Target.PNG: "A PNG for each piece",
    Target.TTS: "Tabletop Simulator",
    Target.SCREENTOP: "Screentop",
    Target.PRINTER: "A print shop, with bleed",
}
ADVICE = {
    Target.PNG: "Each piece is at 300 dpi, with transparent corners. pieces.csv has its copies and its back.",
    Target.TTS: (
        "Put the .json file in Tabletop Simulator's folder Saves/Saved Objects, and load it from Objects, "
        "Saved Objects. It loads the sheets from where they were made. If other players cannot reach that, "
        "upload the sheets with the game's Cloud Manager."
    ),
    Target.SCREENTOP: (
        "Add each sheet to your game as an asset, with the columns and rows that its name ends with. "
        "screentop.csv has each piece's index, copies and back."
    ),
    Target.PRINTER: (
        "Each piece is at 300 dpi, in sRGB, with an eighth of an inch of bleed on every side. "
        "order.csv has its size once cut, its copies and its back."
    ),
}
