"""What each part does in a position, and that any pack made of them can be played."""

import random
from dataclasses import replace

import pytest

import parlour
from parlour.core import Chance
from parlour.testing.suite import check_state
from tests.games.decisions import kinds_of
from tests.games.solstice.phrases import ALWAYS, PLAYED
from tests.games.solstice.positions import (
    Side,
    choices,
    end_turn,
    hand,
    moves,
    pack,
    play,
    player,
    position,
    refused,
    ships,
    spices,
)
from tests.games.test_contract import Player, decisions

MARINE = "play English Marine"


def with_phrases(*sides, marine="push", grace="raid", **how):
    """The English Marine and Grace Hawkwood have these abilities."""

    def changed(table, name, column, cell):
        rows = pack().tables[table]
        return [row | {column: cell} if row["name"].startswith(name) else row for row in rows]

    tables = {
        "crew": changed("crew", "Marine", "action", marine),
        "captains": changed("captains", "Grace", "ability", grace),
    }
    return position(*sides, tables=tables, **how)


def played(marine, *others, hand="Marine", **own):
    return play(with_phrases(Side("Grace", hand, **own), *others, marine=marine), MARINE)


def log(table, text):
    events = [event.shown_to(0) for scene in table.step(table.parse(text)) for event in scene.events]
    lines = (table.game.presenter().narrate(event, ["Ann", "Bo", "Cy"]) for event in events if event)
    return list(filter(None, lines))


@pytest.mark.rule("S27")
def test_an_effect_with_nothing_to_act_on_is_left_out_and_the_log_says_so():
    table = with_phrases(Side("Grace", "Marine"), marine="attack at range 2, then gain 1 Pepper")
    assert log(table, MARINE) == [
        "Ann plays the Marine.",
        'Nothing comes of "your Galleon attacks at range 2".',
        "Ann takes 1 Pepper.",
    ]


@pytest.mark.rule("S27")
def test_a_played_card_cannot_recruit_itself():
    table = played("recruit a crew card and gain 1 Pepper")
    play(table, "crew English Marine", MARINE)
    assert "English Marine" not in choices(table, "crew")
    play(table, "crew English Gunner", "done", "recruit")
    assert "English Marine" in choices(table, "crew")


def test_a_choice_offers_the_effects_that_can_be_used_by_their_words():
    table = played("Choose one: attack; gain 2 Pepper; pull an enemy ship")
    assert choices(table) == {"option 2", "option 3"}
    assert table.game.presenter().label(table.view(0), "option 2", ["Ann", "Bo"]) == "Gain 2 Pepper."
    assert spices(play(table, "option 2")) == (2, 0)


def test_a_later_effect_that_may_be_used_can_be_skipped():
    table = played("Gain 1 Pepper, then you may pay 1 Pepper to draw a Bonus")
    assert choices(table) == {"spices 1 0", "done"}
    assert len(player(play(table.clone(), "spices 1 0"))["slots"]) == 1
    assert (spices(play(table, "done")), player(table)["slots"], table.phase.value) == ((1, 0), [], "tactics")


def test_a_condition_is_judged_when_its_turn_comes():
    phrase = "Jump to a factory. If your Galleon is on a factory, gain 3 Pepper; otherwise gain 1 Vanilla"
    assert spices(play(played(phrase), "space C3b")) == (3, 0)
    assert spices(played(phrase, Side(frigates="C3b"))) == (0, 1)


def test_spices_are_gained_for_each_of_a_thing():
    assert spices(played("gain 2 Vanilla for each Frigate", frigates="D4a D5a")) == (0, 4)
    assert choices(played("gain 1 spice per planet", planets="E4b"), "spices") == {"2 0", "1 1", "0 2"}
    assert spices(play(played("harvest, then cross 1", planets="E4b"), "space E4b")) == (2, 0)


def test_each_opponent_pays_in_turn_and_then_a_new_move_begins():
    table = played("Each opponent gives you 2 spices, then push", Side(spices=(2, 2)), Side(spices=(0, 1)))
    assert (table.to_act(), choices(table, "spices")) == (1, {"2 0", "1 1", "0 2"})
    assert (play(table, "spices 1 1").to_act(), choices(table, "spices")) == (2, {"0 1"})
    assert (play(table, "spices 0 1").to_act(), spices(table), table.mid_move()) == (0, (1, 2), False)


def test_a_theft_with_a_range_needs_a_ship_in_it():
    phrase = "Steal 2 spices from an opponent with a ship next to one of yours"
    far = with_phrases(Side("Grace", "Marine", frigates="D5b"), Side(spices=(2, 1)), marine=phrase)
    assert refused(far, MARINE) == "S27"
    table = play(played(phrase, Side(spices=(2, 1)), frigates="D6a"), "player 2")
    assert (table.to_act(), choices(table, "spices")) == (0, {"2 0", "1 1"})


def test_an_opponent_picks_their_own_discard_and_a_bonus_can_be_stolen():
    other = Side("Inés", "Gunner, Purser", slots="Cargo")
    table = play(played("An opponent discards a crew card. Steal a Bonus from them", other), "player 2")
    assert (table.to_act(), choices(table, "crew")) == (1, {"Spanish Gunner", "Spanish Purser"})
    play(table, "crew Spanish Purser", "discard Cargo")
    assert (hand(table, 1), player(table, 0)["slots"], player(table, 1)["slots"]) == (
        ["Gunner"],
        ["Cargo"],
        [],
    )


def test_a_card_cannot_be_discarded_to_pay_for_itself():
    phrase = "Discard a crew card: gain 3 Pepper"
    assert refused(with_phrases(Side("Grace", "Marine"), marine=phrase), MARINE) == "S27"
    table = play(played(phrase, hand="Marine, Gunner"), "crew English Gunner")
    assert (hand(table), spices(table)) == ([], (3, 0))


def test_destroying_is_no_attack_and_needs_no_galleon():
    phrase = "Scuttle a Frigate: destroy an enemy Fortress anywhere"
    table = play(
        played(phrase, Side(fortresses="D6b"), galleon=None, frigates="D2a"), "ship D2a", "fortress D6b"
    )
    assert (ships(table), table.view(None)["fortresses"]) == ({}, [])


@pytest.mark.parametrize(
    ("phrase", "ends"),
    [("pull an enemy ship 2 spaces", {"D4a", "D3a"}), ("push an enemy ship away from your Galleon", {"D5b"})],
)
def test_a_ship_is_pulled_towards_the_galleon_or_pushed_from_it(phrase, ends):
    assert choices(play(played(phrase, Side(frigates="D5a")), "ship D5a"), "space") == ends


def test_it_is_the_ship_that_was_just_picked():
    table = play(played("Push an enemy ship and slow it by 2", Side(frigates="D5a")), "ship D5a", "space D4a")
    assert choices(table) == {"ship D4a"}
    assert moves(end_turn(play(table, "ship D4a")), 1) == [3, 2]


def test_a_ship_is_halted_or_one_opponents_whole_fleet_slowed():
    assert moves(end_turn(play(played("An enemy Galleon cannot move"), "ship D6b")), 1) == [0]
    table = play(played("An opponent's ships move 1 less", Side(frigates="D4a"), Side()), "player 2")
    assert [[ship["slowed"] for ship in player(table, seat)["ships"]] for seat in (1, 2)] == [[1, 1], [0]]


def test_ships_swap_and_jump_with_their_moves_unspent():
    table = play(played("Swap your Galleon with one of your Frigates", frigates="D5a"), "ship D5a")
    assert (ships(table), moves(table)) == ({"galleon": "D5a", "frigate1": "D2b"}, [3, 4])
    table = play(played("A Frigate jumps within 2", frigates="C4a", galleon="D4a"), "ship C4a")
    assert choices(table, "space") == {"C4c", "C3a", "D3a", "D5a", "E3a", "E4a"}
    fortified = with_phrases(
        Side("Grace", "Marine"), Side(fortresses="D6b"), marine="Swap your Galleon with an enemy ship"
    )
    assert refused(fortified, MARINE) == "S27"


def test_a_played_discount_is_of_the_spices_picked_and_for_one_purchase():
    phrase = "Your next planet costs 2 spices less"
    table = play(played(phrase, galleon="E4b", frigates="E3b", spices=(5, 4)), "spices 0 2", "done")
    assert spices(play(table, "conquer E4b")) == (3, 2)
    assert refused(table, "conquer E3b") == "S17"
    lapsed = end_turn(play(played(phrase, galleon="E4b", spices=(1, 1)), "spices 0 2"), 2)
    assert refused(play(lapsed, "done"), "conquer E4b") == "S17"


def test_a_card_can_capture_a_frigate_rebuild_the_galleon_or_conquer():
    assert (
        ships(play(played("Capture an enemy Frigate", Side(frigates="D5a")), "ship D5a"))["frigate1"] == "D5a"
    )
    assert moves(play(played("Build a new Galleon", galleon=None), "space D2b")) == [3]
    phrase = "Conquer a planet that one of your ships is on for free, then gain 1 Pepper"
    assert play(played(phrase, Side(galleon="D6c"), galleon="D6b"), "space D6b").winners() == [0]


def test_a_captain_raises_the_limits_on_spices_slots_and_frigates():
    grace = "You can hold 2 more of each spice. You have 4 Bonus slots. You may have 3 Frigates"
    table = with_phrases(Side("Grace", galleon="C3c", frigates="D4a D5a", spices=(7, 7)), grace=grace)
    end_turn(table, 10)
    assert (spices(table), len(player(table)["slots"])) == ((9, 9), 4)
    assert "frigate" in choices(play(table, "done"), "build")


def test_a_captains_discount_of_any_spice_comes_off_the_scarcer():
    table = with_phrases(
        Side("Grace", galleon="E4b", spices=(5, 3)), grace="Always: planets cost 1 spice less"
    )
    assert spices(play(table, "done", "conquer E4b")) == (3, 0)


def test_a_captain_acts_on_a_conquest_a_sinking_and_a_loss():
    grace = (
        "Whenever you conquer a planet, draw a Bonus. Whenever you destroy a ship, gain 2 spices. "
        "Whenever you lose a ship, gain 3 Vanilla"
    )
    own = Side("Grace", "Gunner", galleon="E4b", frigates="D6a", spices=(0, 4))
    table = with_phrases(own, Side("Inés", "Gunner", frigates="E4a"), grace=grace)
    play(table, "play English Gunner", "ship E4a", "spices 2 0", "done", "conquer E4b", "done")
    assert (spices(table), len(player(table)["slots"])) == ((0, 0), 1)
    assert spices(play(table, "play Spanish Gunner", "ship D6a")) == (0, 3)


def test_a_choice_in_each_collection_opens_the_turn_as_a_move_of_its_own():
    table = end_turn(with_phrases(Side("Grace"), grace="Each turn, you may trade up to 1 spice"), 2)
    assert (table.to_act(), choices(table), table.mid_move()) == (
        0,
        {"spices 1 0", "spices 0 1", "done"},
        False,
    )


@pytest.mark.parametrize(
    ("phrase", "own", "other", "expected"),
    [
        ("Your next planet costs 2 spices less", {"galleon": "E4b", "spices": (2, 2)}, {}, "spices 0 2"),
        (
            "Steal 2 spices from an opponent",
            {"galleon": "E4b", "spices": (0, 4)},
            {"spices": (3, 3)},
            "spices 2 0",
        ),
        ("Gain 1 Pepper or destroy an enemy ship anywhere", {}, {}, "ship D6b"),
        (
            "Pay 2 Pepper: look at an opponent's crew",
            {"galleon": "E4b", "spices": (2, 4)},
            {"hand": "Gunner"},
            None,
        ),
        ("Scuttle a Frigate: gain 1 Pepper", {"frigates": "D4a"}, {}, None),
        ("Your Galleon cannot be attacked", {}, {}, None),
    ],
)
def test_a_bot_plays_a_card_when_its_parts_are_worth_it_and_not_otherwise(phrase, own, other, expected):
    table, taken = with_phrases(Side("Grace", "Marine", **own), Side(**other), marine=phrase), []
    while table.phase.value == "tactics":
        taken.append(table.describe(parlour.bot("medium", 1).choose(table)))
        play(table, taken[-1])
    assert expected in taken if expected else MARINE not in taken


def random_pack(seed):
    """Four nations whose captains, crew and Bonuses are drawn from the phrases. Gunners and Chief Mates stay."""
    chance, stand_in = random.Random(seed), parlour.load("solstice").pack

    def drawn(row, column, phrases):
        return row | {column: chance.choice(list(phrases)), "amount": 1}

    tables, captains = stand_in.tables, [*ALWAYS, *ALWAYS, *(f"Played: {phrase}" for phrase in PLAYED)]
    return replace(
        stand_in,
        tables=tables
        | {
            "captains": [drawn(row, "ability", captains) for row in tables["captains"]],
            "crew": [
                row if row["name"] in ("Gunner", "Chief Mate") else drawn(row, "action", PLAYED)
                for row in tables["crew"]
            ],
            "bonuses": [drawn(row, "effect", PLAYED) for row in tables["bonuses"]],
        },
    )


def check_random_pack(seed, checked):
    """Plays a game, and checks each kind of decision that is not yet in `checked`."""
    players = 2 + seed % 3
    game = parlour.load("solstice", players, random_pack(seed), teams=players == 4 and seed % 2 == 0)
    for state, action in decisions(game, seed, Player(seed, wildness=0.3).choose):
        if not (kinds := kinds_of(state, action)) <= checked:
            check_state(state, Chance.seeded(seed), None, action)
            checked |= kinds
        if state.round > 12:
            return
    assert state.is_over()


@pytest.mark.slow
def test_packs_of_any_phrases_keep_the_contract():
    checked = set()
    for seed in range(12):
        check_random_pack(seed, checked)
    assert len([kind for kind in checked if kind.startswith("ability")]) > 25
