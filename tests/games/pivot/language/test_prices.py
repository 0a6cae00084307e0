"""Costs of any symbol, discounts on one card, X, and symbols that are lost."""

import itertools
import random
from collections import Counter

import pytest

import parlour
from parlour.games.pivot.pack_format import FORMAT
from tests.games.pivot.language.test_variants import NAMES, best, restored
from tests.games.pivot.positions import card, position
from tests.games.pivot.scenario import cases, check

SOURCES = {
    "Mine": ["Metal"],
    "Dam": ["Energy"],
    "Sage": ["Science", "Craft"],
    "Well": ["Metal", "Energy Energy"],
    "Pit": ["Metal Craft"],
}
SYMBOLS = """
Pay 2 of any symbol. If you do, draw a card. | | Smith pivoted, Mine pivoted, Ace library0>hand0
Pay X of any symbol. Put a counter on target product for each X.
    | pick Toy, option 3 | Smith pivoted, Mine pivoted, Toy counters 4
Target opponent gains 3 Metal. Steal 2 Metal from that player. | player 2 | 0 has 2 Metal, 1 has 1 Metal
Gain 1 Metal. Lose 2 Metal. | |
"""


def can_pay(sources, named, generic):
    """By trying every way to pivot."""
    for choice in itertools.product(*(SOURCES[name] for name in sources)):
        held = Counter(" ".join(choice).split())
        lacking = (named - held).total()
        if lacking <= max(0, -generic) and held.total() >= named.total() + generic:
            return True
    return False


@pytest.mark.rule("P46", "P47")
@pytest.mark.parametrize(("text", "steps", "expected"), cases(SYMBOLS))
def test_symbols_are_paid_and_lost_as_the_text_says(text, steps, expected):
    check(text, steps, expected)


@pytest.mark.rule("P37")
def test_a_cost_or_a_discount_of_any_symbol_is_payable_just_when_some_way_exists():
    dice = random.Random(1)
    costs = [Counter(dice.choices(["Metal", "Energy", "Craft"], k=dice.randint(1, 4))) for _ in range(8)]
    for generic in (-2, -1, 1, 3):
        cards = {f"Buy {at}": {**card("product"), "cost": dict(cost)} for at, cost in enumerate(costs)}
        cards["Well"] = card("resource", "Pivot: Gain 1 Metal.\nPivot: Gain 2 Energy.")
        cards["Pit"] = card("resource", "Pivot: Gain 1 Metal and 1 Craft.")
        cards["Law"] = card(
            "product", f"Products cost {abs(generic)} {'less' if generic < 0 else 'more'} of any symbol."
        )
        for _ in range(8):
            sources = dice.choices(list(SOURCES), k=dice.randint(1, 5))
            table = position([", ".join(["Law", *sources])], [", ".join(list(cards)[:8])], **cards)
            for at, cost in enumerate(costs):
                assert (f"play Buy {at}" in table.legal) == can_pay(sources, cost, generic), (
                    sources,
                    cost,
                    generic,
                )
                if can_pay(sources, cost, generic):
                    after = table.state.clone()
                    after.apply(after.parse(f"play Buy {at}"))
                    pivoted = [thing.card.name for thing in after.players[0].things if thing.pivoted]
                    assert can_pay(pivoted, cost, generic)


@pytest.mark.parametrize("cell", ["2, 1 Metal", "{2}{Metal}", "1 Metal + 2 generic", "2 any, 1 M"])
def test_the_cost_column_takes_any_symbols(tmp_path, cell):
    (tmp_path / "cards.csv").write_text(f'name,type,cost\nOwl,product,"{cell}"\n')
    pack = FORMAT.read(tmp_path)
    FORMAT.recheck(pack)
    assert pack.tables["cards"][0]["cost"] == {"any": 2, "Metal": 1}
    assert (
        "costs 2 of any symbol, 1 Metal"
        in parlour.load("pivot", pack=pack).presenter().faces["Owl"]["caption"]
    )


def test_what_is_unspent_pays_for_any_symbol_before_a_card_is_pivoted():
    table = position(["Mine, Dam, Smith"], ["Owl"], Owl=card("product", cost="1, 1 Metal")).step("use Smith")
    assert (
        table.state.game.presenter().label(table.view, "play Owl", NAMES)
        == "Play Owl for 1 of any symbol, 1 Metal"
    )
    assert (table.do("play Owl").pivoted(0), table.of(0)["pool"]) == (["Mine", "Smith"], {})


@pytest.mark.parametrize(
    ("text", "next_turn"),
    [
        ("The next product you play costs 3 less Metal.", 3),
        ("The first product you play each turn costs 3 less Metal.", 0),
    ],
)
def test_a_discount_is_for_one_card(text, next_turn):
    table = restored(position(hands=["Owl, Loom, Loom"], Owl=card("character", text)).do("play Owl"))
    assert table.do("play Loom").of(0)["prices"]["Loom"] == {"Metal": 3}
    assert table.next_turn(2).of(0)["prices"]["Loom"].get("Metal", 0) == next_turn


def test_a_bot_pays_the_x_that_wins():
    table = position(
        ["Tower, Tower, Mine, Mine, Owl"],
        Owl=card("product", "Pay X Metal: Gain 1 victory point for each X."),
    )
    assert best(table) == "use 5.1"
    assert restored(table.step("use Owl")).view["decision"]["options"] == [
        "Pay 0 Metal",
        "Pay 1 Metal",
        "Pay 2 Metal",
    ]
    assert best(table) == "option 3"


def test_any_player_may_use_a_shared_ability_with_their_own_cards():
    inn = card("environment", "Pay 1 Metal: Draw a card. Any player may use this.")
    table = position(["Mine", "Inn, Mine"], Inn=inn).do("use Inn")
    assert (table.hand(0), table.pivoted(0), table.pivoted(1)) == (["Filler"], ["Mine"], [])


def test_a_card_limits_its_own_copies_in_a_deck():
    game = position(Owl=card("product", "Limit 1 per deck.")).state.game
    assert game.deck_rules().faults({"Owl": 2, "Toy": 38}) == [
        "The deck has 2 copies of Owl, whose text allows 1 (P2)."
    ]
    assert all(game.start(seed).players[0].deck.count(0) <= 1 for seed in range(10))
