"""The rules of Pivot, each by its id."""

import pytest

import parlour
from parlour.core import BadInput
from tests.games.pivot.positions import BASICS, Table, card, pack_of, position

DECK = {"Smith": 3, "Sage": 1, "Mine": 4, "Dam": 4, "Toy": 14, "Loom": 14}
STACK = {"timing": "stack"}
NO = card("clash", "Cancel target clash card.")
TAKE = card("clash", "Gain control of target product.")
BORROW = card("clash", "Gain control of target product until end of turn.")
BELL = card("product", "Pivot: Draw a card.")
EACH = {"environments": "each"}


def new_game(seed=1, deck=DECK, players=2, cards=BASICS, **settings):
    game = parlour.load("pivot", players, pack_of(cards, **settings), decks=[deck] * players)
    return Table(game.start(seed))


def windows(table):
    """Passes each window that is open, and says whose it was and what it followed."""
    seen = []
    while table.asked[1] == "window":
        seen.append((table.asked[0], table.view["decision"]["occasion"]))
        table.step("pass")
    return seen


@pytest.mark.rule("P1")
def test_a_deck_has_from_40_to_100_cards():
    assert [new_game(deck={"Toy": size}).of(0)["library_size"] for size in (40, 100)] == [40, 100]
    for size in (39, 101):
        with pytest.raises(BadInput, match=rf"Deck 1: .*{size} cards, where 40 to 100 are needed \(P1\)"):
            new_game(deck={"Toy": size})


@pytest.mark.rule("P2")
def test_six_can_play_and_a_pack_can_limit_copies():
    assert len(new_game(players=6).view["players"]) == 6
    with pytest.raises(BadInput, match="2 to 6"):
        new_game(players=7)
    with pytest.raises(BadInput, match=r"14 copies of Toy, and this pack allows 13 \(P2\)"):
        new_game(copies=13)


@pytest.mark.rule("P2")
def test_the_tables_limit_on_copies_overrides_the_packs_either_way():
    strict = pack_of(BASICS, copies=13)
    assert parlour.load("pivot", 2, strict, decks=[DECK], copies="14").deck_rules().faults(DECK) == []
    assert parlour.load("pivot", 2, strict).deck_rules().faults(DECK)
    with pytest.raises(BadInput, match=r"14 copies of Toy, and this table allows 13 \(P2\)"):
        parlour.load("pivot", 2, pack_of(BASICS), decks=[DECK], copies=13)
    with pytest.raises(BadInput, match="too few cards"):
        parlour.load("pivot", 2, pack_of(BASICS), copies=1)


@pytest.mark.rule("P2")
def test_a_starter_over_the_tables_limit_is_neither_dealt_nor_accepted():
    even = {"Smith": 8, "Mine": 8, "Dam": 8, "Toy": 8, "Loom": 8}
    pack = pack_of(BASICS, {"Heavy": DECK, "Even": even})
    game = parlour.load("pivot", 2, pack, copies=8)
    states = [table.start(number) for number in range(8) for table in (game, game.for_match(number))]
    assert {side for state in states for side in game.summary(state).sides} == {"Even"}
    with pytest.raises(BadInput, match="Heavy: The deck has 14 copies"):
        parlour.load("pivot", 2, pack, copies=8, decks="heavy")


@pytest.mark.rule("P2")
def test_random_decks_and_the_bots_guesses_keep_to_the_tables_limit():
    state = parlour.load("pivot", copies=1).start(1)
    for player in [*state.players, *state.resample(0, 1).players]:
        assert len(set(player.deck)) == len(player.deck) >= 40


@pytest.mark.rule("P3")
def test_up_to_two_characters_and_two_resources_start_in_play():
    table = new_game().step("choose Smith", "choose Sage", "choose Mine")
    assert table.legal == ["suggested", "choose Mine", "choose Dam", "done"]
    assert table.refusal("choose Smith") == table.refusal("choose Toy") == "P3"
    table.step("choose Mine", "done")
    assert (table.in_play(0), table.in_play(1)) == (["Smith", "Sage", "Mine", "Mine"], [])


@pytest.mark.rule("P4")
def test_opening_cards_come_from_the_deck_in_secret_for_free_and_are_not_played():
    eager = card("character", "When you play this card, draw a card.", cost="5 Metal")
    table = new_game(cards={**BASICS, "Sage": eager}).step("choose Sage")
    assert "choose Sage" not in table.legal
    table.step("done")
    assert "Sage" not in str(table.state.view(1)["players"][0])
    table.step("done")
    assert table.in_play(0) == ["Sage"]
    assert (table.of(0)["hand_size"], table.of(0)["library_size"]) == (7, 32)


@pytest.mark.rule("P5")
def test_a_hand_can_be_exchanged_twice_before_the_first_player_is_known():
    table = new_game().step("done", "done")
    first = table.hand(0)
    assert table.step("redraw").hand(0) != first
    assert table.asked == (0, "hands")
    assert table.step("redraw").asked == (1, "hands")
    assert table.view["on_turn"] is None
    assert table.step("keep").view["turn"] == 1


@pytest.mark.rule("P5")
def test_turns_go_clockwise():
    table = position(players=3)
    assert [table.next_turn().view["on_turn"] for _ in range(4)] == [1, 2, 0, 1]


@pytest.mark.rule("P6")
def test_a_new_hand_is_seven_the_first_player_is_random_and_hands_have_no_limit():
    tables = [new_game(seed).do("done", "done", "redraw", "keep", "keep") for seed in range(8)]
    assert {table.of(0)["hand_size"] for table in tables} == {7}
    assert {table.view["on_turn"] for table in tables} == {0, 1}
    assert tables[0].next_turn(10).of(0)["hand_size"] == 17


@pytest.mark.rule("P6")
@pytest.mark.parametrize("first", [0, 2, "1"])
def test_the_table_may_decide_who_goes_first(first):
    game = parlour.load("pivot", 3, pack_of(BASICS), decks=[DECK] * 3, first=first)
    tables = [Table(game.start(seed)).do(*["done"] * 3, *["keep"] * 3) for seed in range(6)]
    assert {table.view["on_turn"] for table in tables} == {int(first)}
    assert game.summary(tables[0].state).starter == int(first)


@pytest.mark.rule("P6")
@pytest.mark.parametrize("first", [2, -1, True, 0.5, "me"])
def test_the_first_player_must_be_a_seat_at_the_table(first):
    with pytest.raises(BadInput, match="option first"):
        parlour.load("pivot", 2, pack_of(BASICS), first=first)


@pytest.mark.rule("P7")
def test_a_turn_unpivots_ones_own_cards_and_draws_two_except_the_very_first():
    table = new_game().do("choose Mine", "done", "choose Mine", "done", "keep", "keep")
    first = table.view["on_turn"]
    assert table.of(first)["hand_size"] == 7
    table.do("use Mine").next_turn()
    assert (table.of(1 - first)["hand_size"], table.pivoted(first)) == (9, ["Mine"])
    table.next_turn()
    assert (table.of(first)["hand_size"], table.pivoted(first)) == (9, [])


@pytest.mark.rule("P8")
def test_one_character_a_turn_which_gives_one_of_its_talents():
    table = position(hands=["Sage, Smith"]).do("play Sage")
    assert table.refusal("play Smith") == "P8"
    assert table.do("use Sage.1").of(0)["pool"] == {"Science": 1}
    assert table.refusal("use Sage.2") == "P7"
    assert table.next_turn(2).do("play Smith").do("use Sage.2").of(0)["pool"] == {"Craft": 1}


@pytest.mark.rule("P9")
def test_one_resource_a_turn_and_what_it_gives_vanishes_with_anyones_turn():
    table = position(play=["", "Dam"], hands=["Mine, Dam"]).step("play Mine", "use Dam", "pass")
    assert table.refusal("play Dam") == "P9"
    table.do("use Mine")
    assert [table.of(seat)["pool"] for seat in (0, 1)] == [{"Metal": 1}, {"Energy": 1}]
    table.next_turn()
    assert [table.of(seat)["pool"] for seat in (0, 1)] == [{}, {}]


@pytest.mark.rule("P10")
def test_new_characters_and_resources_pay_at_once_and_talents_vanish():
    table = (
        position(play=["Sage"], hands=["Smith, Mine, Toy"]).do("play Smith").do("play Mine").do("play Toy")
    )
    assert table.pivoted(0) == ["Smith", "Mine"]
    assert table.do("use Sage").next_turn().of(0)["pool"] == {}


@pytest.mark.rule("P10")
@pytest.mark.parametrize("name", ["Smith", "Mine", "Tower"])
def test_characters_resources_and_products_are_no_answers(name):
    assert position(hands=["", name]).step("pass").refusal(f"play {name}") == "P10"


@pytest.mark.rule("P11")
def test_any_number_of_products_each_paid_for():
    table = position(play=["Smith, Sage, Mine, Mine, Mine"], hands=["Toy, Toy, Toy"])
    table.do("play Toy").do("play Toy")
    assert (table.of(0)["points"], table.pivoted(0)) == (2, ["Smith", "Sage", "Mine", "Mine"])
    assert table.refusal("play Toy") == "P11"


@pytest.mark.rule("P12")
def test_a_new_product_pays_for_no_cards_ability_until_its_controllers_next_turn():
    lab = card("character", "Pivot a product you control: Gain 1 Science.")
    table = position(play=["Lab"], hands=["Press, Spark"], Lab=lab).do("play Press")
    assert table.refusal("use Press") == table.refusal("use Lab") == "P12"
    assert table.step("pass").asked == (0, "window")
    assert table.refusal("use Press") == "P12"
    table.do().next_turn().do("use Lab", "pick Press")
    assert (table.pivoted(0), table.of(0)["pool"]) == (["Press"], {"Science": 1})


@pytest.mark.rule("P13")
def test_a_waiting_product_can_be_pivoted_by_an_effect_and_used_for_other_costs():
    bell = card("product", "Pay 1 Metal: Draw a card.")
    table = position(
        play=["Mine"], hands=["Bell, Turn"], Bell=bell, Turn=card("clash", "Pivot target product.")
    )
    table.do("play Bell").do("use Bell").do("play Turn", "pick Bell")
    assert (table.pivoted(0), table.hand(0)) == (["Mine", "Bell"], ["Filler"])


@pytest.mark.rule("P13")
def test_an_old_product_does_not_wait_again_under_a_new_controller():
    table = position(play=["", "Press"], hands=["Take"], Take=TAKE).do("play Take", "pick Press")
    assert table.do("use Press").pivoted(0) == ["Press"]


@pytest.mark.rule("P13")
def test_a_new_product_waits_for_each_controller_until_they_have_begun_a_turn_since_it_arrived():
    table = position(hands=["Bell", "Borrow"], Bell=BELL, Borrow=BORROW).do("play Bell").next_turn()
    table.do("play Borrow", "pick Bell")
    assert (table.in_play(1), table.thing("Bell")["waiting"]) == (["Bell"], False)
    assert table.do("use Bell").next_turn().do("use Bell").pivoted(0) == ["Bell"]


@pytest.mark.rule("P13")
def test_a_product_taken_before_ones_own_turn_has_begun_still_waits():
    table = position(hands=["Bell", "", "Take"], players=3, Bell=BELL, Take=TAKE).do("play Bell")
    table.step("pass")
    while (table.view["on_turn"], table.asked[0]) != (1, 2):
        table.step("pass")
    table.step("play Take", "pick Bell")
    table = Table(table.state.game.restore(table.state.snapshot()))
    assert (table.in_play(2), table.thing("Bell")["waiting"]) == (["Bell"], True)
    assert table.do().next_turn().do("use Bell").pivoted(2) == ["Bell"]


@pytest.mark.rule("P13")
def test_a_product_that_comes_home_before_its_owners_next_turn_waits_for_them_still():
    table = position(hands=["Bell", "Borrow", ""], players=3, Bell=BELL, Borrow=BORROW)
    table.do("play Bell").next_turn().do("play Borrow", "pick Bell").next_turn()
    assert (table.in_play(0), table.thing("Bell")["waiting"]) == (["Bell"], True)


@pytest.mark.rule("P14")
def test_clash_cards_are_paid_for_act_at_once_and_do_not_stay():
    table = position(
        play=["Dam, Dam"], hands=["Zap, Zap, Zap"], Zap=card("clash", "Draw a card.", "1 Energy")
    )
    table.do("play Zap").do("play Zap")
    assert (table.hand(0), table.of(0)["removed"]) == (["Filler", "Filler", "Zap"], ["Zap", "Zap"])
    assert table.refusal("play Zap") == "P14"


@pytest.mark.rule("P15", "P16")
def test_an_environment_is_played_in_ones_own_turn_and_replaces_anyones():
    sun = card("environment", "When this card is removed from play, draw a card.", points=2)
    table = position(play=["", "Sun"], hands=["Fog", "Fog"], Sun=sun)
    assert table.of(1)["points"] == 2
    assert table.step("play Fog").refusal("play Fog") == "P15"
    assert (table.in_play(0), table.in_play(1), table.of(1)["removed"]) == (["Fog"], [], ["Sun"])
    assert table.hand(1) == ["Filler", "Fog"]


@pytest.mark.rule("P16")
def test_with_a_slot_each_an_environment_replaces_only_ones_own():
    table = position(play=["Sun", "Sun"], hands=["Fog"], options=EACH, Sun=card("environment")).do("play Fog")
    assert (table.in_play(0), table.in_play(1), table.of(0)["removed"]) == (["Fog"], ["Sun"], ["Sun"])


@pytest.mark.rule("P16")
def test_a_pack_sets_the_default_for_environments_and_a_table_overrides_it():
    packs = [pack_of(BASICS), pack_of(BASICS, environments="each")]
    assert [parlour.load("pivot", 2, pack).options["environments"] for pack in packs] == ["shared", "each"]
    assert parlour.load("pivot", 2, packs[1], environments="shared").options["environments"] == "shared"


@pytest.mark.rule("P16")
def test_with_a_slot_each_a_borrowed_environment_displaces_one_as_it_goes_and_as_it_returns():
    cards = {name: card("environment") for name in ("Sun", "Rain")}
    cards["Borrow"] = card("clash", "Gain control of target environment until your next turn.")
    table = position(play=["Fog", "Sun"], hands=["Borrow", "Rain"], options=EACH, **cards)
    table.do("play Borrow", "pick Sun")
    assert (table.in_play(0), table.in_play(1)) == (["Sun"], [])
    table.next_turn().do("play Rain").next_turn()
    assert (table.in_play(0), table.in_play(1), table.of(1)["removed"]) == ([], ["Sun"], ["Rain"])


@pytest.mark.rule("P16")
def test_with_a_slot_each_whoever_takes_every_environment_is_left_with_one():
    grab = card("clash", "Gain control of each environment.")
    table = position(play=["", "Fog", "Fog"], hands=["Grab"], players=3, options=EACH, Grab=grab)
    assert [table.do("play Grab").in_play(0), table.in_play(1), table.in_play(2)] == [["Fog"], [], []]


@pytest.mark.rule("P17")
@pytest.mark.parametrize(
    "text",
    [
        "Remove target product from play.",
        "Return target product to its owner's hand.",
        "Put target product on top of its owner's library.",
        "Shuffle target product into its owner's library.",
    ],
)
def test_leaving_play_for_any_pile_counts_as_being_removed(text):
    owl = card("product", "When this card is removed from play, gain 1 Metal.")
    table = position(play=["", "Owl"], hands=["Go"], Owl=owl, Go=card("clash", text)).do(
        "play Go", "pick Owl"
    )
    assert table.of(1)["pool"] == {"Metal": 1}
    assert table.state.view(None)["players"][0]["removed"] == ["Go"]


@pytest.mark.rule("P18")
def test_there_is_a_window_at_each_play_and_ability_and_at_the_end_the_unpivoting_and_the_draw():
    table = position(play=["Press"], hands=["Tower", "Spark"])
    assert windows(table.step("play Tower")) == [(1, "play")]
    assert windows(table.step("use Press")) == [(1, "ability")]
    assert windows(table.step("pass")) == [(1, "end"), (0, "unpivot"), (0, "draw")]


@pytest.mark.rule("P18")
def test_a_window_is_offered_to_whoever_might_hold_an_answer_for_all_that_others_know():
    assert position(hands=["Tower", "Filler"]).step("play Tower").legal == ["pass"]
    assert position(hands=["Tower", ""]).step("play Tower").asked == (0, "main")


@pytest.mark.rule("P19")
def test_a_window_goes_clockwise_until_all_pass_in_a_row_and_an_answer_can_be_answered():
    table = position(hands=["Tower, Filler", "Filler", "Spark"], players=3).step("play Tower", "pass")
    assert table.asked == (2, "window")
    assert [seat for seat, _ in windows(table.step("play Spark"))] == [0, 1, 1, 2]


@pytest.mark.rule("P19")
def test_pivoting_a_resource_opens_a_window_only_by_the_option():
    setting = {"play": ["Smith, Mine"], "hands": ["Toy", "Spark"]}
    assert position(**setting).step("use Mine").asked == (0, "main")
    table = position(**setting, options={"resource_window": True})
    assert table.refusal("play Toy") == "P19"
    assert windows(table.step("use Mine")) == [(1, "ability")]
    assert table.do("use Smith").do("play Toy").of(0)["points"] == 1


@pytest.mark.rule("P20")
def test_with_immediate_timing_a_play_is_done_before_its_window_and_cannot_be_cancelled():
    table = position(play=["", "Toy"], hands=["Wreck", "No"], No=NO).step("play Wreck", "pick Toy")
    assert (table.asked, table.in_play(1)) == ((1, "window"), [])
    assert table.refusal("play No") == "P20"


@pytest.mark.rule("P20")
def test_with_the_stack_the_latest_answer_resolves_first():
    table = position(play=["", "Toy"], hands=["Wreck, No", "No"], No=NO, options=STACK)
    table.step("play Wreck", "pick Toy", "play No", "option 1")
    assert table.in_play(1) == ["Toy"]
    assert Table(table.state.clone()).do().in_play(1) == ["Toy"]
    assert table.do("play No", "option 1").in_play(1) == []


@pytest.mark.rule("P20")
def test_a_pack_sets_the_default_timing():
    pack = pack_of(BASICS, timing="stack")
    assert parlour.load("pivot", pack=pack).options["timing"] == "stack"
    assert parlour.load("pivot", pack=pack, timing="immediate").options["timing"] == "immediate"


@pytest.mark.rule("P21")
def test_twenty_points_win_even_in_anothers_turn():
    lift = card("clash", "Target product is worth 1 more victory point until end of turn.")
    table = position(play=["", "Tower, Tower"], hands=["", "Lift, Lift"], Lift=lift)
    table.step("pass", "play Lift", "pick Tower")
    assert (table.of(1)["points"], table.state.is_over()) == (19, False)
    assert table.step("play Lift", "pick Tower").state.winners() == [1]


@pytest.mark.rule("P22")
def test_points_are_counted_after_set_up_and_between_the_effects_of_one_card():
    table = new_game(cards={**BASICS, "Smith": card("character", points=10)})
    assert table.step("done", "choose Smith", "choose Smith", "done", "keep", "keep").state.winners() == [1]
    flash = card("product", "Remove this card from play.", points=2)
    assert position(play=["Tower, Tower"], hands=["Flash"], Flash=flash).do("play Flash").state.winners() == [
        0
    ]


@pytest.mark.rule("P22")
@pytest.mark.parametrize(("extra", "winner"), [("", 2), ("Star", 0)])
def test_of_several_at_twenty_the_highest_wins_and_then_the_first_from_the_turn(extra, winner):
    boom = card("environment", "Products are worth 1 more victory point.")
    cards = {"Boom": boom, "Star": card("character", points=1)}
    table = position(
        play=[f"Tower, Tower, {extra}", "", "Tower, Tower"], hands=["", "Boom"], players=3, **cards
    )
    assert table.next_turn().do("play Boom").state.winners() == [winner]


@pytest.mark.rule("P23")
def test_an_empty_library_loses_only_when_a_card_must_be_drawn():
    table = position(hands=["Spark, Spark"], libraries=["Toy"]).do("play Spark")
    assert not table.state.is_over()
    assert table.do("play Spark").state.winners() == [1]


@pytest.mark.rule("P24")
@pytest.mark.parametrize(("deck_out", "winners"), [("all_win", [1, 2, 3]), ("ends", [1, 3])])
def test_running_out_among_several_ends_the_game(deck_out, winners):
    play = ["Tower", "Loom", "Toy", "Loom"]
    table = position(play, ["Spark"], [""], players=4, options={"deck_out": deck_out})
    assert table.do("play Spark").state.winners() == winners


@pytest.mark.rule("P24")
def test_an_eliminated_players_cards_vanish_without_triggers_and_borrowed_ones_go_home():
    cards = {
        "Take": card("clash", "Gain control of target product."),
        "Crow": card("character", "Whenever a product is removed from play, draw a card."),
    }
    options = {"deck_out": "eliminates"}
    table = position(["Toy", "Loom", "Crow"], ["Take, Spark"], [""], players=3, options=options, **cards)
    table.do("play Take", "pick Loom").do("play Spark")
    assert [table.in_play(seat) for seat in range(3)] == [[], ["Loom"], ["Crow"]]
    assert (table.hand(2), table.asked) == ([], (1, "main"))
    assert table.next_turn(2).asked == (1, "main")


@pytest.mark.rule("P25")
def test_triggers_resolve_clockwise_from_the_turn_in_their_players_order():
    cards = {name: card("character", "Whenever a product is played, gain 1 Metal.") for name in "ABCD"}
    table = position(play=["A", "B, C", "D"], hands=["", "Tower"], players=3, **cards).next_turn()
    assert table.step("play Tower").asked == (1, "order")
    assert [event["card"] for event in table.do("option 2").told("trigger")] == ["C", "B", "D", "A"]


@pytest.mark.rule("P25")
def test_an_endless_chain_is_a_draw_that_names_its_cards():
    cards = {
        "Up": card("character", "Whenever a resource becomes pivoted, unpivot it."),
        "Down": card("character", "Whenever a resource becomes unpivoted, pivot it."),
    }
    table = position(play=["Mine, Up", "Down"], **cards).step("use Mine")
    assert (table.state.is_over(), table.state.winners()) == (True, [])
    assert sorted(table.told("endless_chain")[0]["cards"]) == ["Down", "Up"]
    assert len(table.told("trigger")) == 999


@pytest.mark.rule("P25")
def test_a_chain_that_a_player_chooses_to_keep_going_ends_without_a_draw():
    cards = {
        "Up": card("character", "Whenever a resource becomes pivoted, you may unpivot it."),
        "Down": card("character", "Whenever a resource becomes unpivoted, pivot it."),
    }
    table = position(play=["Mine, Up", "Down"], **cards).step("use Mine", *["yes"] * 100)
    assert table.refusal("yes") == "P25"
    assert table.step("no").asked == (0, "main")


@pytest.mark.rule("P25")
@pytest.mark.parametrize(("settings", "times"), [({}, 20), ({"activations": 3}, 3)])
def test_one_ability_can_be_activated_only_so_often_a_turn(settings, times):
    pump = card("product", "Pay 1 Metal: Gain 1 Metal.")
    table = position(play=["Mine, Pump"], pack=pack_of({"Pump": pump, **BASICS}, **settings))
    for _ in range(times):
        table.do("use Pump")
    assert (table.refusal("use Pump"), table.legal) == ("P25", ["pass"])
    assert "use 2.1" in table.next_turn(2).legal


@pytest.mark.rule("P26")
def test_a_play_needs_a_target_but_skips_one_that_has_gone():
    assert position(hands=["Wreck"]).refusal("play Wreck") == "P26"
    both = card("clash", "Remove target product from play. Draw a card.")
    home = card("clash", "Return target product to its owner's hand.")
    table = position(["", "Toy"], ["Both", "Home"], Both=both, Home=home, options=STACK)
    table.do("play Both", "pick Toy", "play Home", "pick Toy")
    assert (table.hand(0), table.hand(1)) == (["Filler"], ["Toy"])


@pytest.mark.rule("P26")
def test_costs_stop_at_nothing_and_counters_do_not_outlast_play():
    cards = {
        "Sale": card("environment", "Products cost 5 less Metal."),
        "Jar": card(
            "product", "Put two counters on this card.\nPivot a character: Return this card to your hand."
        ),
    }
    table = position(play=["Sale, Smith"], hands=["Loom, Jar"], **cards).do("play Loom").do("play Jar")
    assert (table.of(0)["pool"], table.thing("Jar")["counters"]) == ({}, 2)
    assert table.do("use Jar", "pick Smith").do("play Jar").thing("Jar")["counters"] == 2


@pytest.mark.rule("P27")
def test_the_holder_chooses_a_discard_and_neither_that_nor_a_cancelled_card_triggers():
    echo = card("clash", "When this card is removed from play, draw a card.")
    cards = {"Echo": echo, "No": NO, "Rob": card("clash", "Each opponent discards a card.")}
    table = position(hands=["Rob, Echo", "Echo, No, Toy"], options=STACK, **cards).do("play Rob")
    assert table.asked == (1, "choose")
    table.do("choose Echo").do("play Echo", "play No", "option 1")
    assert [table.of(seat)["removed"] for seat in (0, 1)] == [["Rob", "Echo"], ["Echo", "No"]]
    assert table.told("trigger") == []


@pytest.mark.rule("P28")
def test_a_rule_about_points_goes_by_printed_points():
    boost = card("character", "Products worth 1 or fewer victory points are worth 3 more victory points.")
    drag = card("character", "Products worth 3 or more victory points are worth 5 less victory points.")
    table = position(play=["Boost, Drag, Toy, Loom"], Boost=boost, Drag=drag)
    assert (table.thing("Toy")["worth"], table.thing("Loom")["worth"]) == (4, -2)


@pytest.mark.rule("P29")
def test_counters_and_symbols_stop_at_999():
    text = "Put 99 counters on this card. Put 99 counters on this card for each counter on it. "
    jar = card("product", text + "Gain 2 Metal for each counter on this card.")
    table = position(["Mine"], ["Jar"], Jar=jar).do("play Jar").do("use Mine")
    assert (table.thing("Jar")["counters"], table.of(0)["pool"]) == (999, {"Metal": 999})


@pytest.mark.rule("P30")
def test_no_card_pays_two_parts_of_one_cost_and_only_ones_own_cards_pay():
    rig = card("product", "Pay 1 Metal, pivot a resource: Draw a card.")
    assert position(play=["Rig, Mine", "Dam"], Rig=rig).refusal("use Rig") == "P30"
    table = position(play=["Rig, Mine, Dam"], Rig=rig).step("use Rig")
    assert table.refusal("pick Mine") == "P30"
    assert table.do("pick Dam").pivoted(0) == ["Mine", "Dam"]


@pytest.mark.rule("P31")
def test_a_search_shuffles_and_may_find_nothing():
    seek = card("clash", "Search your library for a resource card and put it into your hand.")
    table = position(hands=["Seek"], libraries=["Mine, Toy, Loom, Dam, Smith,"], Seek=seek)
    before = table.library(0)
    assert table.step("play Seek").legal == ["choose Mine", "choose Dam", "done"]
    assert table.do("done").library(0) != before
    assert (sorted(table.library(0)), table.hand(0)) == (sorted(before), [])
