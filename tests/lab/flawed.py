"""A small Pivot pack with known flaws: a card that is too strong, two that are useless, and a loop."""

from benchmarks.rigging import design

CARDS = """name,type,cost,talents,points,traits,text
Smith,character,,Craft,0,,
Mine,resource,,,0,,Pivot: Gain 1 Metal.
Dam,resource,,,0,,Pivot: Gain 1 Energy.
Nail,product,1 Metal,,1,,
Bulb,product,1 Energy,,1,,
Gate,product,"1 Craft, 1 Metal",,2,,
Bell,product,"1 Craft, 1 Energy",,2,,
Giant,product,1 Craft,,9,,
Folly,product,"4 Craft, 5 Energy",,1,,
Veto,clash,,,0,,Cancel target clash card.
Smelter,product,1 Metal,,0,,Pay 2 Energy: Gain 3 Metal.
Burner,product,1 Metal,,0,,Pay 1 Metal: Gain 1 Energy.
Forge,product,1 Metal,,0,,"Pay 3 Metal: Put a counter on this card.
This card is worth 1 more victory point for each counter on it."
"""
SYMBOLS = "name,type\nCraft,talent\nMetal,resource\nEnergy,resource\n"
DECK = "4 Smith\n5 Mine\n5 Dam\n4 Nail\n4 Bulb\n4 Gate\n4 Bell\n"
DECK += "2 Giant\n3 Folly\n2 Veto\n1 Smelter\n1 Burner\n1 Forge\n"
FILES = {"cards.csv": CARDS, "symbols.csv": SYMBOLS, "decks/Works.txt": DECK}


def write_flawed(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def flawed(folder):
    version = design("pivot")
    version.raw = version.pack_format.open(write_flawed(folder))
    return version
