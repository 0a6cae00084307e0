"""The pieces to print, for somebody who has an earlier version on paper."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from parlour.core import BadInput, Game, Json, Pack
from parlour.core.decks import Deck
from parlour.packs.format import format_of
from parlour.studio.piece_renderer import PieceRenderer
from parlour.studio.printing import Only, wanted


def text_of(*parts: object) -> str:
    return json.dumps(parts, sort_keys=True)


def shared_by_all(game: Game) -> object:
    """What may change a piece's look from outside its row: the other tables, and pictures such as a back."""
    pack, drawn = game.pack, {table.name for table in format_of(type(game)).tables if table.size}
    on_rows = {pack.picture(row) for name in drawn for row in pack.tables.get(name, [])}
    tables = {name: rows for name, rows in pack.tables.items() if name not in drawn}
    return tables, {title: url for title, url in pack.pictures.items() if url not in on_rows}


def pieces(game: Game, decks: Sequence[Deck]) -> Iterator[tuple[str, str, str, int]]:
    """For each row: the row, all that it says apart from its count, how it is drawn, and its copies."""
    pack: Pack = replace(game.pack, version=0)
    renderer = PieceRenderer(type(game)(game.players, pack, game.options))
    for table, _, rows in wanted(game, decks):
        for row, copies in rows:
            says = text_of(table.name, row | {"count": 1}, pack.picture(row))
            drawn = renderer.front(table.name, row) + renderer.back(table.name, row)
            yield text_of(table.name, row), says, drawn, copies


def changed_since(older: Game, game: Game, decks: Sequence[Deck] = ()) -> Only:
    """A piece is printed if the older set has too few that look the same.

    Art of our own may be chosen by a row's place, so one that says the same counts as the same too.
    """
    rest_is_same = shared_by_all(older) == shared_by_all(game)
    held: Counter[str] = Counter()
    looks = {}
    for _, says, drawn, copies in pieces(older, decks):
        held[drawn] += copies
        looks[says] = drawn
    missing = {}
    for row, says, drawn, copies in pieces(game, decks):
        look = looks.get(says, drawn) if rest_is_same else drawn
        missing[row] = max(copies - held[look], 0)
        held[look] -= copies - missing[row]
    if not any(missing.values()):
        raise BadInput("No piece has changed or needs more copies, so there is nothing to print.")

    def only(table: str, row: Json, _: int) -> int:
        return missing.get(text_of(table, row), 0)

    return only
