"""Sheets and a saved object for Tabletop Simulator."""

import json
from collections.abc import Iterator
from urllib.parse import quote

from parlour.core import BadInput, Json
from parlour.studio.images.plan import (
    Corners,
    ImageFile,
    Piece,
    Pieces,
    Plan,
    grouped,
    safe_name,
    sheet,
    sheetfuls,
)

Pile = list[tuple[Piece, int]]

CARD_MILLIMETRES, CARD_UNITS = 88, 3.1  # The height of a card whose scale is 1.
PILES_A_ROW = 6
MOST_COPIES = 20_000


def piles_of(pieces: Pieces) -> Iterator[tuple[str, Pile]]:
    """A pile for each deck list. The other pieces go by table, and by nation or the like, but not by type."""
    lists = (
        {"Deck": pieces.decks[0]}
        if len(pieces.decks) == 1
        else {}
        if pieces.decks
        else pieces.game.pack.decks
    )
    for name, deck in lists.items():
        yield name, [(piece, deck[piece.title]) for piece in pieces.all if deck.get(piece.title)]
    listed = {title for deck in lists.values() for title, copies in deck.items() if copies}

    def name_of(piece: Piece) -> str:
        name = f"Other {piece.table.name}" if lists else piece.table.name.capitalize()
        return f"{name}: {piece.group}" if piece.group and piece.table.grouped_by != "type" else name

    for pile in grouped([piece for piece in pieces.all if piece.title not in listed], name_of):
        yield name_of(pile[0]), [(piece, piece.copies) for piece in pile]


def transform(piece: Piece, x: float, z: float) -> Json:
    scale = round(piece.front.size[1] / CARD_MILLIMETRES, 3)
    turn = {"rotX": 0, "rotY": 180, "rotZ": 180 if piece.back.markup else 0}
    return {
        "posX": round(x, 2),
        "posY": 1,
        "posZ": round(z, 2),
        **turn,
        "scaleX": scale,
        "scaleY": 1,
        "scaleZ": scale,
    }


def pile_object(name: str, pile: Pile, place: Json, ids: dict[Piece, int], sheets: dict[int, Json]) -> Json:
    def sheets_of(card_ids: list[int]) -> Json:
        return {str(card_id // 100): sheets[card_id // 100] for card_id in card_ids}

    cards = [
        {
            "Name": "Card",
            "Nickname": piece.title,
            "Transform": place,
            "CardID": ids[piece],
            "CustomDeck": sheets_of([ids[piece]]),
        }
        for piece, copies in pile
        for _ in range(copies)
    ]
    if len(cards) == 1:  # There is no deck of one card.
        return cards[0]
    card_ids = [ids[piece] for piece, copies in pile for _ in range(copies)]
    return {
        "Name": "Deck",
        "Nickname": name,
        "Transform": place,
        "DeckIDs": card_ids,
        "CustomDeck": sheets_of(card_ids),
        "ContainedObjects": cards,
    }


def tabletop(pieces: Pieces, title: str, address: str) -> Plan:
    """`address` is the URL of the folder that the sheets will be in. The pieces of one sheet have one back."""
    if sum(piece.copies for piece in pieces.all) > MOST_COPIES:
        raise BadInput(f"This comes to over {MOST_COPIES:,} copies, which is the limit for a saved object.")
    plan, ids, sheets = Plan(), dict[Piece, int](), dict[int, Json]()
    for table, its_pieces in pieces.by_table().items():
        for count, alike in enumerate(grouped(its_pieces, lambda piece: piece.back), 1):
            side = alike[0].back
            back = ImageFile(f"tts-{table}-back-{count}.png", [side], side.pixels, Corners.FILLED)
            for some in sheetfuls(alike):
                number = len(sheets) + 1
                fronts = sheet(f"tts-{table}-{number}", [piece.front for piece in some], Corners.FILLED)
                plan.images.append(fronts)
                ids |= {piece: 100 * number + slot for slot, piece in enumerate(some)}
                sheets[number] = {
                    "FaceURL": f"{address}/{quote(fronts.name)}",
                    "BackURL": f"{address}/{quote(back.name)}",
                    "NumWidth": fronts.columns,
                    "NumHeight": fronts.rows,
                    "BackIsHidden": True,  # Otherwise the last slot's card is shown for every hidden one.
                    "UniqueBack": False,
                }
            plan.images.append(back)
    step = 1.2 * CARD_UNITS * max(max(piece.front.size) for piece in pieces.all) / CARD_MILLIMETRES
    objects = []
    for count, (name, pile) in enumerate(each for each in piles_of(pieces) if each[1]):
        row, column = divmod(count, PILES_A_ROW)
        objects.append(
            pile_object(name, pile, transform(pile[0][0], column * step, -row * step), ids, sheets)
        )
    saved = {"SaveName": title, "ObjectStates": objects}
    plan.documents[f"{safe_name(title)}.json"] = json.dumps(saved, indent=1).encode()
    return plan
