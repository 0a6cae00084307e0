"""Packs whose names and texts are long, repeated, or in other scripts."""

import csv
import io

from PIL import Image

from parlour.core import registry

HEBREW, ARABIC = "מלכת הים!", "تاجر البحر (2)"
NAMES = [
    "Undersecretary",
    "Her Serene Highness Wilhelmina Marguerite, Dowager Margravine of Lower Wachtberg",
    "Donaudampfschifffahrtselektrizitaetenhauptbetriebswerkbauunterbeamtengesellschaf",
    "WARM WOMBAT MEMORANDUM FROM MOMMA WOODWORM",
    "Смотрительница Широкой Южной Гавани и Шумящих Мельниц",
    "北の港を見守る古い灯台の番人と七つの海を渡った商人たちの長い長い物語",
    "ผู้พิทักษ์ประภาคารเก่าแก่แห่งท่าเรือทางเหนือ",
    "उत्तरी बंदरगाह के पुराने प्रकाशस्तंभ की रखवाली करने वाली",
    HEBREW,
    ARABIC,
    "שומרת המגדלור הישן בנמל הצפוני של הממלכה הרחוקה",
]
LONG = "The Worshipful Company of Lighthouse Keepers and Harbour Pilots"
ABILITIES = [
    "Pivot, pay 2 Energy: Return a product card from your removed pile to your hand.",
    "Whenever an opponent plays a clash card, you may pay 1 Glass to draw a card.",
    "At the start of your turn, put a counter on this card.",
    "As long as you control a Lantern, this card is worth 3 more victory points.",
    "Remove two counters from this card: Draw a card.",
    "When this card is removed from play, search your library for a resource card, reveal it and put it into your "
    "hand. Then shuffle.",
]
WORDING = " ".join([*ABILITIES, LONG, NAMES[1]])[:600]
TRAITS = "Lantern, Clockwork, Heirloom, Seafaring Instrument, Contraband, Masterpiece, Automaton"
EVERY_COST = "12 Metal, 2 Energy, 3 Timber, 4 Glass, 10 Science, 2 Craft, 3 Art, 11 Trade"
EVERY_EFFECT = "turntable, no Seduction, no Assassin, flag +2, women +2, men -1, patriots +1, dice, cliff"


def stand_in(game, table):
    with (registry.game_type(game).folder() / "pack" / f"{table}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def renamed(rows, **columns):
    """The rows, the first of which have been given each column's texts in turn."""
    for column, texts in columns.items():
        for row, text in zip(rows, texts, strict=False):
            row[column] = text
    return rows


def gustavor():
    cards = stand_in("gustavor", "cards")
    renamed(cards[1:], name=[*NAMES, NAMES[1], NAMES[1], NAMES[1]], kind=["Lighthouse Keepers", LONG, HEBREW])
    return {"cards": cards}


def estoril():
    characters = stand_in("estoril", "characters")
    skills = ["Assassin, Seduction, Diplomacy, Conspiracy"] * 3
    renamed(characters[6:], name=NAMES, flag=["USSR", "Kingdom of Yugoslavia", "UK", LONG], skills=skills)
    boards = renamed(
        stand_in("estoril", "boards"),
        name=[*NAMES, NAMES[1]],
        effect=[EVERY_EFFECT] * 2,
        flag=["UK, Kingdom of Yugoslavia"] * 2,
    )
    missions = renamed(
        stand_in("estoril", "missions"),
        name=NAMES,
        most=["fewest starting characters"] * 2,
        of=["Kingdom of Yugoslavia, UK, PT, US, DE, Assassin, Diplomacy"] * 2,
    )
    return {"characters": characters, "boards": boards, "missions": missions}


def pivot():
    cards = [{"name": name, "type": "product", "cost": "1 Metal", "points": 2} for name in NAMES]
    renamed(
        cards,
        text=["\n".join(ABILITIES), "\n".join(ABILITIES[:4]), "\n".join(["Pay 1 Art: Draw a card."] * 12)],
        traits=[TRAITS, TRAITS, "", f"{HEBREW}, {ARABIC}"],
        cost=["1 Metal", EVERY_COST, "", EVERY_COST],
    )
    talented = {"type": "character", "talents": "Science, Craft, Art, Trade", "text": "\n".join(ABILITIES)}
    cards[4]["text"] = "\n".join(ABILITIES[1:3] * 7)
    return {"cards": [*cards, {"name": "Polymath", **talented}]}


def solstice():
    tiles = stand_in("solstice", "tiles")
    renamed(tiles[5:], name=[NAMES[0], *NAMES[3:], LONG])
    crew = stand_in("solstice", "crew")
    tables = {
        "tiles": tiles,
        "captains": renamed(stand_in("solstice", "captains"), name=NAMES, galleon=[LONG, NAMES[1], ARABIC]),
        "crew": renamed(crew, name=[*NAMES, *[row["name"] for row in crew[len(NAMES) : -1]], NAMES[1]]),
        "bonuses": renamed(stand_in("solstice", "bonuses"), name=[NAMES[1], NAMES[2], NAMES[6], HEBREW]),
    }
    wordings = [WORDING, "\n".join(ABILITIES[:3]), f"{NAMES[5] * 2}。", f"{NAMES[-1]}, 2 {NAMES[-1]}."]
    for table in ("captains", "crew", "bonuses"):
        renamed(tables[table], text=wordings)
    return tables


PACKS = {"gustavor": gustavor, "estoril": estoril, "pivot": pivot, "solstice": solstice}


def with_long_names(game_id):
    """The tables and pictures of a pack in which every piece has a long name that reads from the right."""
    tables = PACKS[game_id]()
    names = [f"{NAMES[-1]} {HEBREW} ({number})" for number in range(99)]
    for rows in tables.values():
        renamed(rows, name=names)
    return tables, [(name, (0, 255, 0)) for name in names[:30:2]]


def files_of(tables):
    files = {}
    for name, rows in tables.items():
        text = io.StringIO()
        writer = csv.DictWriter(text, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
        files[f"{name}.csv"] = text.getvalue().encode()
    return files


def write_pack(folder, tables, pictures=()):
    """`pictures` are pairs of a piece's name and a colour."""
    (folder / "images").mkdir(parents=True)
    for name, content in files_of(tables).items():
        (folder / name).write_bytes(content)
    for name, colour in pictures:
        Image.new("RGB", (60, 60), colour).save(folder / "images" / f"{name}.png")
    return folder
