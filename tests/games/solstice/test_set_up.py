from collections import Counter

import pytest

import parlour
from parlour.core import BadInput
from parlour.games.solstice.engine.hexes import CELLS, space_named
from tests.games.solstice.positions import (
    Side,
    building,
    choices,
    end_turn,
    hand,
    laid,
    play,
    player,
    position,
    refused,
    reserve,
    ships,
    spices,
)

DUTCH_CREW = [f"crew Dutch {name}" for name in ("Gunner", "Gunner", "Gunner", "Commodore", "Merchant")]
DUTCH = ["nation Dutch", "captain Anna Peeters", "captain Lijsbet Hein", *DUTCH_CREW]


def start(players=2, seed=1, **options):
    return parlour.load("solstice", players=players, **options).start(seed)


def in_turn_order(table):
    return [(table.starter + step) % table.game.players for step in range(table.game.players)]


@pytest.mark.rule("S1", "S4")
@pytest.mark.parametrize("directions", ["W E", "NW E SW", "NW NE SE SW"])
def test_players_sit_and_play_in_the_order_of_the_compass(directions):
    table, order = start(len(directions.split())), []
    while table.round == 0:
        order.append(table.to_act())
        play(table, "quick start")
    assert [player(table, seat)["direction"] for seat in order] == directions.split()
    assert table.to_act() == order[0]


@pytest.mark.rule("S1")
def test_anyone_may_start():
    assert {start(4, seed).to_act() for seed in range(20)} == {0, 1, 2, 3}


@pytest.mark.rule("S1")
def test_there_are_six_nations_and_opponents_cannot_share_one():
    table = start()
    assert choices(table, "nation") == {"Ottoman", "Portuguese", "Dutch", "English", "Spanish", "French"}
    assert refused(play(table, "nation Dutch", "quick start"), "nation Dutch") == "S1"


@pytest.mark.rule("S1", "S3", "S4")
@pytest.mark.parametrize(
    ("players", "teams", "goal"), [(2, False, 5), (3, False, 4), (4, False, 4), (4, True, 6)]
)
def test_each_mode_is_won_the_moment_that_its_last_planet_is_taken(players, teams, goal):
    for seed in range(10):
        table, bot = start(players, seed, teams=teams), parlour.bot("medium", seed=1)
        while not table.is_over():
            assert max(each["team_planets"] for each in table.view(None)["players"]) < goal
            text = table.describe(bot.choose(table))
            play(table, text)
        if table.winners() and table.opponents():  # Not by a draw, or as the last one left.
            break
    assert text.startswith(("conquer", "space"))
    assert [player(table, seat)["team_planets"] for seat in table.winners()] == [goal] * (2 if teams else 1)


@pytest.mark.rule("S2", "S4")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_later_players_start_with_more_spices(players):
    table = start(players)
    assert [spices(table, seat) for seat in in_turn_order(table)] == [(1, 1), (1, 2), (2, 2), (2, 2)][
        :players
    ]


@pytest.mark.rule("S3", "S8")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_eight_planets_are_at_home_or_in_the_pile(players):
    table = start(players)
    planets = {tile["name"] for tile in table.game.pack.tables["tiles"] if "planet" in tile["spaces"]}
    pile = table.full_view()["pile"]
    assert (len(planets), len(planets & set(pile))) == (8, 8 - players)
    assert 21 <= len(pile) <= 23
    assert pile != start(players, seed=2).full_view()["pile"]


@pytest.mark.rule("S8")
def test_a_plain_tile_lies_between_the_rose_and_each_mobilization_planet():
    table = start(4)
    assert CELLS == 37
    assert set(laid(table)) == {"D4", "C3", "B2", "C4", "B4", "E4", "F4", "E3", "F2"}
    assert laid(table)["D4"] == "Rose of the winds"
    assert [player(table, seat)["planets"][0][:2] for seat in in_turn_order(table)] == [
        "B2",
        "B4",
        "F4",
        "F2",
    ]
    assert len(position(Side()).chart.links[space_named("D4a")]) == 6


@pytest.mark.rule("S3")
def test_team_mode_needs_four_players():
    with pytest.raises(BadInput, match="seats 4 players, not 3"):
        start(3, teams=True)


@pytest.mark.rule("S4", "S6")
def test_partners_sit_opposite_and_share_a_nation_its_reserve_and_its_tokens():
    table = start(4, teams=True)
    first, _, partner, _ = in_turn_order(table)
    play(table, *DUTCH, "tokens 2", "quick start")
    assert (table.to_act(), player(table, partner)["nation"]) == (partner, "Dutch")
    assert choices(table, "captain") == {"Hilletje Blauvelt", "Mayken de Ruyter"}
    play(table, "captain Hilletje Blauvelt", "captain Mayken de Ruyter")
    assert refused(table, "crew Dutch Gunner") == "S5"
    hired = ["Officer of the Watch", "Marine", "Shipwright", "Shipwright", "Saboteur"]
    play(table, *[f"crew Dutch {name}" for name in hired])
    assert choices(table, "tokens") == {"0", "1"}
    assert reserve(table, first) == reserve(table, partner) == ["Commodore", "Commodore"]


@pytest.mark.rule("S4")
def test_a_partners_fortress_lets_a_ship_in_but_their_planet_cannot_be_conquered():
    partner = Side("Edmund", galleon="F4c", fortresses="F4b")
    table = position(Side(galleon="F4a", spices=(7, 7)), Side(), partner, Side("Rodrigo"), teams=True)
    assert refused(play(table, "sail galleon F4b", "done"), "conquer F4b") == "S17"
    assert spices(table, 2) == (0, 0)


@pytest.mark.rule("S5", "S7")
def test_a_player_picks_two_captains_and_five_crew_and_the_first_captain_sails_from_home():
    table = start()
    seat = table.to_act()
    play(table, *DUTCH, "tokens 0")
    assert (player(table, seat)["captains"], player(table, seat)["command"]) == (
        ["Anna Peeters", "Lijsbet Hein"],
        0,
    )
    assert Counter(hand(table, seat)) == {"Gunner": 3, "Commodore": 1, "Merchant": 1}
    assert len(reserve(table, seat)) == 7
    assert [ships(table, seat)["galleon"]] == player(table, seat)["planets"]


@pytest.mark.rule("S5")
def test_a_captain_of_another_nation_or_the_same_one_twice_is_refused():
    table = play(start(), *DUTCH[:2])
    assert refused(table, "captain Anna Peeters") == refused(table, "captain Gökhan Rais") == "S5"


@pytest.mark.rule("S6")
@pytest.mark.parametrize(
    ("nation", "token"), [("Ottoman", "Skerry garden"), ("Portuguese", "Astrolabe"), ("Dutch", "Lace")]
)
def test_a_solstice_nation_takes_up_to_three_of_its_tokens(nation, token):
    table = play(start(), f"nation {nation}")
    seat = table.to_act()
    while not choices(table, "tokens"):
        table.apply(table.legal_actions()[-1])
    assert choices(table, "tokens") == {"0", "1", "2", "3"}
    assert player(play(table, "tokens 3"), seat)["slots"] == [token] * 3


@pytest.mark.rule("S6")
def test_a_pioneer_nation_has_no_tokens():
    table = play(start(), "nation French")
    seat = table.to_act()
    for _ in range(7):
        table.apply(table.legal_actions()[-1])
    assert (table.to_act(), player(table, seat)["slots"]) == (1 - seat, [])


@pytest.mark.rule("S6")
def test_full_slots_take_no_bonus_until_a_token_is_used():
    table = end_turn(position(Side("Anna", "Commodore", frigates="C3c", slots="Lace, Lace, Lace")), 2)
    assert player(table)["slots"] == ["Lace"] * 3
    end_turn(play(table, "done", "lace crew", "crew Dutch Gunner"), 2)
    assert [slot == "Lace" for slot in player(table)["slots"]] == [True, True, False]


@pytest.mark.rule("S7")
def test_only_the_number_of_an_opponents_crew_is_public():
    table = position(Side("Anna", "Gunner, Merchant", spices=(3, 1), slots="Lace, Cargo"))
    seen = table.view(1)["players"][0]
    assert hand(table, seen_by=1) == [None, None]
    assert (seen["captains"][0], seen["pepper"], seen["slots"]) == ("Anna Peeters", 3, ["Lace", "Cargo"])


@pytest.mark.rule("S7")
@pytest.mark.parametrize("made", range(len(DUTCH) + 1))
def test_a_quick_start_finishes_the_choices_from_wherever_they_stand(made):
    table = start()
    seat = table.to_act()
    mustered = player(play(table, *DUTCH[:made], "quick start"), seat)
    assert (table.to_act(), len(mustered["captains"]), len(mustered["hand"])) == (1 - seat, 2, 5)
    assert "Gunner" in hand(table, seat)


@pytest.mark.rule("S24")
def test_opponents_remember_what_was_played_into_a_reserve_until_it_may_have_been_taken_back():
    def known_reserve():
        return [card["name"] for card in table.view(1)["players"][0]["reserve"] if card["name"]]

    table = position(Side(hand="Merchant, Gunner", spices=(3, 0)))
    assert known_reserve().count("Merchant") == 0
    play(table, "play English Merchant", "spices 0 1")
    assert known_reserve().count("Merchant") == 1
    play(table, "done", "recruit", "crew English Gunner")
    assert known_reserve().count("Merchant") == 0


@pytest.mark.rule("S24")
def test_a_partner_sees_what_is_recruited():
    table = building(Side(spices=(2, 0)), Side(), Side("Edmund"), Side("Rodrigo"), teams=True)
    play(table, "recruit", "crew English Gunner")
    assert [hand(table, seen_by=seat) for seat in (1, 2)] == [[None], ["Gunner"]]


@pytest.mark.parametrize(
    ("nations", "complaint"),
    [("Dutch,Frensh", "French"), ("Dutch", "2 different"), ("Dutch,dutch", "2 different"), (7, "each seat")],
)
def test_a_bad_choice_of_nations_is_explained(nations, complaint):
    with pytest.raises(BadInput, match=complaint):
        start(nations=nations)


def test_a_run_of_duels_seats_every_pair_of_nations_both_ways():
    game = parlour.load("solstice")
    assert set(Counter(tuple(game.for_match(n).options["nations"]) for n in range(60)).values()) == {2}
