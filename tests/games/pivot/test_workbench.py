"""What a trial starts with, and changing it by hand."""

import random

import pytest

import parlour
from parlour.core import REFEREE, BadInput
from parlour.core.workbench import Edit
from parlour.games.pivot.game import Pivot
from parlour.games.pivot.orders import automatic
from parlour.games.pivot.workbench.bench import PivotWorkbench
from parlour.testing import page_of
from tests.games.pivot.positions import BASICS, card, pack_of


class Trying:
    def __init__(self, pack, name="Owl"):
        self.game = Pivot(2, *PivotWorkbench.prepare(pack, name))
        self.bench, self.log = PivotWorkbench(self.game), []
        self.follow(self.bench.opening(name, 1))

    def follow(self, scenes):
        narrate = self.game.presenter().narrate
        self.log += [
            narrate(event, self.bench.names) for scene in scenes for event in scene.shown_to(REFEREE)
        ]
        self.state = self.game.restore(scenes[-1].state.snapshot())
        return self

    def do(self, *texts):
        for text in texts:
            self.follow(self.state.step(self.state.parse(text)))
            orders = {"answers": "never", "stops": "none"}
            while self.view["decision"] and self.view["decision"]["kind"] == "window":
                self.follow(self.state.step(automatic(self.state, orders, False)))
        return self

    def edit(self, verb, **fields):
        return self.follow(self.bench.change(self.state.clone(), Edit(verb, **fields)))

    def handle(self, name, seat, area):
        pieces = next(
            each for each in self.bench.areas(self.state, seat) if each.title.startswith(area)
        ).pieces
        return {"name": name, "handle": next(piece.handle for piece in pieces if piece.name == name)}

    def has(self, seat, area):
        found = next(each for each in self.bench.areas(self.state, seat) if each.title.startswith(area))
        return [piece.name for piece in found.pieces]

    @property
    def view(self):
        return self.state.full_view()

    @property
    def legal(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]


def trying(text, type="clash", others=BASICS, **cells):
    return Trying(pack_of({"Owl": card(type, text, **cells), **others}))


@pytest.mark.slow
def test_every_stand_in_card_can_be_played_at_once():
    pack = parlour.load("pivot").pack
    names = [row["name"] for row in pack.tables["cards"]]
    assert [name for name in names if f"play {name}" not in Trying(pack, name).legal] == []


def test_the_means_are_the_cost_and_the_prices_of_the_abilities():
    table = trying("Pivot, pay 2 Energy: Draw a card.", "product", cost="1 Metal, 1 Craft")
    assert table.view["players"][0]["pool"] == {"Craft": 1, "Metal": 1, "Energy": 2}
    table.do("play Owl", "use 1.1")
    assert table.view["players"][0]["pool"] == {}
    assert table.log[-1].startswith("Designer draws")


@pytest.mark.parametrize("others", [BASICS, {}], ids=["among others", "alone in its pack"])
@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Remove target product an opponent controls from play.", "is removed from play"),
        ("Remove target product that costs 3 or more from play.", "is removed from play"),
        ("Unpivot two target resources you control.", "is unpivoted"),
        ("Remove 2 counters from target character.", "loses 2 counters"),
        (
            "Return target character from your removed pile to your hand.",
            "from the removed pile into their hand",
        ),
        ("Search your library for an environment and put it into your hand.", "from their library into"),
        ("If you control 3 or more resources, draw a card.", "Designer draws"),
        ("Gain 1 Metal for each character you control.", "gains 2 Metal"),
        ("If you have no cards in hand, draw a card.", "Designer draws"),
        ("Target opponent discards 4 cards.", "Rival discards"),
        ("You may pay 3 Energy. If you do, draw a card.", "Designer draws"),
        ("Cancel target clash card.", "is cancelled"),
        ("Choose one: Cancel target card; or draw a card.", "is cancelled"),
    ],
)
def test_a_card_finds_what_its_text_speaks_of(text, result, others):
    table = trying(text, others=others).do("play Owl")
    while table.view["decision"]["kind"] != "main":
        table.do(table.legal[0])
    assert result in " ".join(
        table.log[table.log.index(next(each for each in table.log if "plays Owl" in each)) :]
    )


def test_an_ability_that_costs_counters_or_other_cards_can_be_used_at_once():
    table = trying(
        "Remove 3 counters from this card, remove a resource you control from play: Draw a card.", "product"
    )
    assert "use 1.1" in table.legal


def test_nothing_that_is_laid_out_wins_before_the_card_is_played():
    table = trying("Remove three target products you control from play.", others={"Tower": BASICS["Tower"]})
    assert table.has(0, "In play") == ["Tower", "Tower"]
    assert table.log[-1].startswith("Owl cannot be played yet.")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_card_goes_to_any_zone_of_either_seat_and_on_from_there(seat):
    table = trying("Draw a card.")
    for place, area, at in [
        ("play", "In play", -1),
        ("top", "Library", 0),
        ("bottom", "Library", -1),
        ("removed", "Removed", -1),
    ]:
        before = table.has(seat, area)
        table.edit("put", seat=seat, place=place, name="owl ")
        assert table.has(seat, area)[at] == "Owl"
        table.edit("move", seat=1, place="hand", **table.handle("Owl", seat, area))
        assert table.has(seat, area) == before
        table.edit("take", **table.handle("Owl", 1, "Hand"))
        assert "Owl" not in table.has(1, "Hand")


@pytest.mark.parametrize(("triggers", "metal"), [(False, {}), (True, {"Metal": 1})])
def test_a_change_sets_off_triggers_only_if_asked_to(triggers, metal):
    table = trying("When this card is removed from play, gain 1 Metal.", "product").do("play Owl")
    table.edit("move", place="removed", triggers=triggers, **table.handle("Owl", 0, "In play"))
    assert table.view["players"][0]["pool"] == metal


def test_a_card_that_is_taken_away_takes_its_rules_with_it():
    table = trying("Products you control are worth 2 more victory points.", "environment").do("play Owl")
    points = table.view["players"][0]["points"]
    table.edit("take", **table.handle("Owl", 0, "In play"))
    assert table.view["players"][0]["points"] == points - 2 * len(table.has(0, "In play")) < points


def test_the_other_seat_can_be_given_the_turn_and_the_means():
    table = trying("Draw a card.").edit("put", seat=1, place="hand", name="Loom").edit("turn", seat=1)
    assert "play Loom" not in table.legal
    table.edit("supply", seat=1, name="Metal", count=3).do("play Loom")
    assert table.view["players"][1]["points"] == 3


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (Edit("put", place="hand", name="Owk"), 'Did you mean "Owl"'),
        (Edit("put", place="pending", name="Owl"), "no zone"),
        (Edit("take", name="Toy", handle="0 hand 0"), "no longer there"),
        (Edit("pivot", name="Owl", handle="0 hand 0"), "cannot be done"),
        (Edit("supply", name="Gold"), "no talent or resource"),
        (Edit("supply", count=-1), "changes nothing"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit, reason):
    table = trying("Draw a card.")
    with pytest.raises(BadInput, match=reason):
        table.bench.change(table.state, edit)


def test_the_table_stays_as_it_is_during_a_choice_and_a_seat_has_at_most_a_deck():
    with pytest.raises(BadInput, match="A choice is under way"):
        trying("Remove target product from play.").do("play Owl").edit("supply")
    table = trying("Draw a card.")
    for _ in range(100 - len(table.state.players[0].deck)):
        table.edit("put", place="play", name="Mine")
    for place in ("play", "hand"):
        with pytest.raises(BadInput, match="100 cards"):
            table.edit("put", place=place, name="Mine")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_edits_and_moves_can_be_stored_told_drawn_and_played_on(seed):
    chance, pack = random.Random(seed), parlour.load("pivot").pack
    table = Trying(pack, chance.choice(pack.tables["cards"])["name"])
    for _ in range(150):
        if table.state.is_over():
            break
        seat, triggers = chance.randrange(2), chance.random() < 0.5
        where = {"seat": seat, "place": chance.choice([*table.bench.places, "play"]), "triggers": triggers}
        area = chance.choice(
            [area for area in table.bench.areas(table.state, chance.randrange(2)) if area.pieces]
        )
        piece = chance.choice(area.pieces)
        if table.view["decision"]["kind"] not in ("main", "window") or chance.random() < 0.4:
            table.follow(table.state.step(chance.choice(table.state.legal_actions())))
        elif chance.random() < 0.4:
            table.edit("put", name=chance.choice(table.bench.pieces()), **where)
        elif chance.random() < 0.2:
            table.edit("supply", seat=seat, count=2)
        else:
            verb = chance.choice([*piece.tools, *["move"] * 3 * ("token" not in piece.note)])
            table.edit(verb, name=piece.name, handle=piece.handle, **where)
        assert table.state.is_over() or table.legal
    assert 'id="table"' in page_of(table.state, 0)
    assert table.game.pieces_on_table(table.state) == table.game.pieces_in_box(table.state)
