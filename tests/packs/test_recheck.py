import copy

import pytest

import parlour
from parlour.core import BadInput, Pack
from parlour.core.record import Record
from parlour.packs.pictures import read_picture
from tests.packs.saving import png


@pytest.mark.parametrize("game", [game for game in parlour.games() if parlour.load(game).pack_format])
def test_what_the_reader_gave_passes(game):
    loaded = parlour.load(game)
    name = next(row["name"] for rows in loaded.pack.tables.values() for row in rows if "name" in row)
    own = loaded.pack.to_json() | {"stand_ins": [], "pictures": {name: read_picture("own.png", png())}}
    loaded.pack_format.recheck(Pack.from_json(own))


def tampered(change):
    stored = copy.deepcopy(Record.begin(parlour.load("gustavor"), 1, ["Ann", "Bob"]).to_json())
    change(stored["pack"], stored["pack"]["tables"]["cards"][1])
    return stored


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda _, card: card.update(count=10**9), "row 3, column count: 1000000000 is out of range"),
        (lambda _, card: card.update(points="1"), "table cards is not as Parlour writes it"),
        (lambda _, card: card.update(points=1.0), "table cards is not as Parlour writes it"),
        (lambda _, card: card.update(type="prince"), "Princes"),
        (lambda _, card: card.update(portrait="x"), "table cards is not as Parlour writes it"),
        (lambda pack, _: pack["tables"].update(more=[]), "table more is not as Parlour writes it"),
        (lambda pack, _: pack["tables"].clear(), "no card of type prince"),
        (lambda pack, _: pack["decks"].update(Mine={"Kraken": 1}), "deck Mine is not as Parlour writes it"),
        (lambda pack, _: pack.update(pictures={"Kraken": "/static/icon.svg"}), "picture"),
        (lambda pack, _: pack.update(pictures={"Kraken": 7}), "damaged"),
        (lambda pack, _: pack["tables"].update(cards=[[]]), "damaged"),
    ],
)
def test_a_users_record_is_refused_for_a_pack_that_no_file_could_have_given(change, message):
    with pytest.raises(BadInput, match=message):
        Record.from_json(tampered(change), trusted=False)
