"""Each game's observer writes, bit for bit, what its features make of the view. So it knows no more than the seat.

To check every decision, and not a sample of them: OBSERVE_EVERY=1 pytest tests/adapters/test_observers.py
"""

import os
from dataclasses import replace

import numpy as np
import pytest

import parlour
from parlour.adapters.encoding import Encoder
from parlour.core import Pack
from parlour.core.tensor import zeros
from tests.games.decisions import kinds_of
from tests.games.estoril.positions import STAND_IN
from tests.games.estoril.test_knowledge import alike_pack
from tests.games.gustavor.test_shared_names import CARDS
from tests.games.pivot.positions import BASICS, card, pack_of
from tests.games.solstice.test_parts import played, random_pack
from tests.games.test_contract import Player, decisions
from tests.packs.saving import png, write
from tests.sizes import TABLES

pytestmark = pytest.mark.slow

EVERY = int(os.environ.get("OBSERVE_EVERY", "17"))
MOST_DECISIONS = 1200


def check_seats(encoder, state):
    """Gives the blocks in which some seat has a number other than 0."""
    used = set()
    for seat in range(state.game.players):
        # The tensor is the middle row of three, and the others must be left alone.
        memory, expected = zeros(3 * encoder.size), np.zeros(3 * encoder.size, np.float32)
        written = np.asarray(memory)
        encoder.write(state, seat, memory, encoder.size)
        encoder.write_from_view(state, seat, expected.data, encoder.size)
        for name, place in encoder.layout.items():
            ours, theirs = written[encoder.size :][place], expected[encoder.size :][place]
            assert ours.tobytes() == theirs.tobytes(), (name, seat, np.flatnonzero(ours != theirs))
            used |= {name} if ours.any() else set()
        assert written.tobytes() == expected.tobytes()
    return used


def blocks_used(game, seed):
    """Checks a game at the first decision of each kind, at regular steps and at its end."""
    assert game.observer() is not None
    encoder, met, used = Encoder(game), set(), set()
    for number, (state, action) in enumerate(decisions(game, seed, Player(seed, wildness=0.3).choose)):
        kinds = kinds_of(state, action)
        if number % EVERY == 0 or action is None or not kinds <= met:
            used |= check_seats(encoder, state)
        met |= kinds
        if number == MOST_DECISIONS:
            break
    return used


@pytest.mark.parametrize(("game", "players"), [table for table in TABLES if table[0] != "hearts"])
def test_the_stand_ins_at_every_table_size(game, players):
    loaded = parlour.load(game, players)
    assert len(blocks_used(loaded, seed=players)) > 0.75 * len(Encoder(loaded).layout)


def test_gustavor_cards_that_share_a_name(tmp_path):
    files = {"cards.csv": CARDS, "Guard.png": png(), "sleepy.png": png()}
    game = parlour.load("gustavor", 3, write(tmp_path, files), kind_once="game", draw_again=True)
    assert set().union(*(blocks_used(game, seed) for seed in range(8))) == set(Encoder(game).layout)


def estoril_parts():
    effects = [
        "two rewards, women +2",
        "PT -9, UK +3, all outer",
        "patriots +3, dice",
        "face up, men -1, cliff",
    ]
    boards = [row | {"effect": effects[n % 4], "flag": None} for n, row in enumerate(STAND_IN["boards"])]
    return Pack({**alike_pack().tables, "boards": boards})


@pytest.mark.parametrize("rewards", ["early", "late"])
def test_estoril_boards_made_of_parts_and_many_copies_of_a_tile(rewards):
    game = parlour.load("estoril", 3, estoril_parts(), rewards=rewards, double_reward="split", flags="all")
    assert blocks_used(game, seed=1) >= {"discards", "dossiers", "picked", "pile", "rewards", "spaces"}


PIVOT_IDEAS = {
    "Mint": card("clash", "Create two Gadget product tokens worth 1 victory point."),
    "Crown": card(
        "product", "Attach this card to target character. The attached card is worth 2 more victory points."
    ),
    "Cell": card("product", "Pivot: Put a charge counter on this card."),
    "Vault": card("product", "Your products can't be removed from play."),
    "Ledger": card("clash", "Gain 1 Metal for each product you have played this turn."),
    "Audit": card("clash", "If you did not draw a card this turn, gain 1 Metal."),
    "Medal": card("clash", "Gain 2 victory points. Target opponent skips their next turn."),
    "Rush": card("clash", "Take an extra turn after this one. Skip your next draw."),
    "Summit": card("environment", "Each player needs 3 more victory points to win."),
    "Ban": card("product", "Name a card. Opponents can't play cards with the chosen name."),
    "Hush": card("clash", "Target product loses all abilities until end of turn."),
    "Grid": card("product", 'Your characters have "Pivot: Gain 1 Energy".'),
    "Stamp": card("product", "Your products count as a Machine."),
    "Peek": card("clash", "Look at the top card of your library."),
}


@pytest.mark.parametrize(("players", "timing"), [(2, "immediate"), (3, "stack")])
def test_pivot_tokens_counters_and_other_ideas(players, timing):
    deck = dict.fromkeys(["Smith", "Sage", "Mine", "Dam", "Toy", "Wreck", *PIVOT_IDEAS], 2)
    game = parlour.load(
        "pivot", players, pack_of(PIVOT_IDEAS | BASICS), decks=[deck] * players, timing=timing
    )
    used = blocks_used(game, seed=1) | blocks_used(game, seed=2)
    assert used == set(Encoder(game).layout) >= {"marks", "this_turn", "standings", "alterations"}


def test_a_part_of_a_larger_buffer_is_written_in_its_own_place():
    game = parlour.load("gustavor")
    encoder, state = Encoder(game), game.start(1)
    memory = zeros(5 + encoder.size)
    encoder.write(state, 0, memory[5:], 0)
    assert memory.tolist() == [0] * 5 + encoder.encode(state, 0).tolist()


def test_solstice_packs_of_any_phrases():
    used = set()
    for seed, (players, teams) in enumerate([(2, False), (3, False), (4, True)]):
        used |= blocks_used(parlour.load("solstice", players, random_pack(seed), teams=teams), seed)
    assert used >= {"effect", "agenda", "pending", "subject"}


@pytest.mark.parametrize(
    ("phrase", "block"),
    [("Crew cost 1 Pepper less", "discounts"), ("Your Frigates and Fortresses can't be attacked", "shields")],
)
def test_solstice_effects_that_last(phrase, block):
    state = played(phrase, frigates="D3a", fortresses="D2b")
    assert block in check_seats(Encoder(state.game), state)


def test_a_solstice_card_named_none_is_not_taken_for_the_unknown_ones():
    pack = parlour.load("solstice").pack
    crew = [row | {"name": "None"} if row["name"] == "Gunner" else row for row in pack.tables["crew"]]
    game = parlour.load("solstice", 2, replace(pack, tables=pack.tables | {"crew": crew}))
    state, bot = game.start(1), parlour.bot("medium", 1)
    while state.round == 0:
        state.apply(bot.choose(state))
    assert None in [card["name"] for card in state.view(0)["players"][1]["hand"]]
    assert "players" in check_seats(Encoder(game), state)
