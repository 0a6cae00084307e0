"""The bots see a whole turn, with cards that they have never met."""

import pickle

import pytest

import parlour
from benchmarks.sure_wins import sure_win
from parlour.bots import Situation
from parlour.bots.search import search
from parlour.core import Chance
from parlour.core.events import EVERYONE
from parlour.games.pivot.engine.hidden import show_all
from parlour.games.pivot.engine.moves import MOST_PLANNED_PLAYS
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.position import Phase
from tests.games.pivot.positions import card, position

LIFT = card("clash", "Target product is worth 1 more victory point until end of turn.")
ENGINES = {
    "Boiler": card("product", "Pay 1 Craft: Gain 2 Science."),
    "Still": card("product", "Pay 1 Science: Gain 1 Craft."),
    "Library": card(
        "product",
        "Pay 3 Science: Put a counter on this card.\nThis card is worth 1 more victory point for each counter on it.",
    ),
}
BOTS = [
    pytest.param(lambda: parlour.bot("medium", 1), True, id="medium"),
    pytest.param(lambda: parlour.bot("medium", 1), False, id="medium, new at each decision"),
    pytest.param(lambda: parlour.bot("hard", 1, simulations=6), True, id="hard"),
]
every_bot = pytest.mark.parametrize(("new_bot", "is_kept"), BOTS)


def whole_turn(table, new_bot=lambda: parlour.bot("medium", 1), is_kept=True):
    """Seat 0's turn, with the others passing. Returns the texts of its actions."""
    state, turn, bot, texts = table.state, table.state.turn, new_bot(), []
    while not state.is_over() and state.turn == turn:
        if state.to_act() == 0:
            action = (bot if is_kept else new_bot()).choose(state)
            texts.append(state.describe(action))
        state.apply(action if state.to_act() == 0 else PASS)
    return texts


WINS = {
    "two brief gains": lambda **options: position(["Tower, Tower"], ["Lift, Lift"], Lift=LIFT, **options),
    "two small cards in place of the best": lambda **options: position(
        ["Tower, Tower, Mine, Mine"],
        ["Seed, Pin, Pin"],
        Seed=card("product", "At the start of your turn, draw two cards.", "2 Metal", 1),
        Pin=card("product", cost="1 Metal", points=1),
        **options,
    ),
    "pivoting before an unpivot": lambda **options: position(
        ["Tower, Tower, Mine, Mine"],
        ["Loom, Again"],
        Again=card("clash", "Unpivot target resource."),
        **options,
    ),
    "replaying a card": lambda **options: position(
        ["Tower, Tower, Pot, Vine"],
        ["Back"],
        Pot=card("product", "When you play this card, put two counters on target Garden product."),
        Vine=card(
            "product", "This card is worth 1 more victory point for each counter on it.", traits="Garden"
        ),
        Back=card("clash", "Return target product you control to its owner's hand."),
        **options,
    ),
    "a trigger at the end of the turn": lambda **options: position(
        ["Tower, Tower, Toy"],
        ["Dusk"],
        Dusk=card(
            "product",
            "At the end of your turn, put two counters on this card.\n"
            "This card is worth 1 more victory point for each counter on it.",
            points=-1,
        ),
        **options,
    ),
}


@every_bot
@pytest.mark.parametrize("timing", ["immediate", "stack"])
@pytest.mark.parametrize("way", WINS)
def test_a_win_that_takes_several_plays_is_taken(way, timing, new_bot, is_kept):
    table = WINS[way](options={"timing": timing})
    whole_turn(table, new_bot, is_kept)
    assert table.state.winners() == [0]


@pytest.mark.parametrize("way", WINS)
def test_the_benchmarks_own_search_finds_those_wins(way):
    assert sure_win(WINS[way]().state, 2000)[0] is not None


def test_the_benchmarks_own_search_does_not_count_on_a_lucky_draw():
    assert sure_win(position(["Tower, Tower"], ["Spark"], ["Tower,"]).state, 2000) == (None, True)


def test_a_hint_begins_the_winning_line():
    state = WINS["two brief gains"]().state
    assert state.describe(search(Situation(state), Chance.seeded(1), 5)[0].action) == "play Lift"


def test_a_brief_gain_is_kept_until_it_wins():
    assert whole_turn(position(["Tower, Tower"], ["Lift"], Lift=LIFT)) == ["pass"]


def test_a_sure_win_comes_before_a_lucky_one():
    study = card("clash", "Draw two cards.", "1 Metal")
    table = position(["Tower, Tower, Mine, Mine, Mine"], ["Study, Loom"], ["Tower, " * 20], Study=study)
    assert whole_turn(table) == ["play Loom"]


def test_the_card_that_pays_is_chosen_for_the_hand():
    table = position(["Smith"], ["Dam, Mine, Toy"])
    whole_turn(table)
    assert table.in_play(0) == ["Smith", "Mine", "Toy"]


@every_bot
def test_a_library_is_not_drawn_away_for_nothing(new_bot, is_kept):
    table = position(["Tower"], ["Spark"], ["Spark, " * 19 + "Spark"])
    whole_turn(table, new_bot, is_kept)
    assert table.state.players[0].library.size() >= 8


@every_bot
def test_a_library_is_drawn_to_its_last_card_for_a_win(new_bot, is_kept):
    table = position(["Tower"], ["Spark, Spark, Spark"], ["Spark, " * 7 + "Tower, Tower"])
    whole_turn(table, new_bot, is_kept)
    assert table.state.winners() == [0]


def test_a_rivals_library_is_emptied_by_a_hand_that_can_do_nothing_else():
    rot = card("clash", "Remove the top four cards of target opponent's library from play.", "1 Metal")
    table = position(["Mine, Mine"], ["Rot, Rot, Rot"], Rot=rot)
    whole_turn(table)
    assert table.hand(0) == ["Rot"]


@pytest.mark.parametrize(
    ("new_bot", "is_kept"), [BOTS[0], pytest.param(*BOTS[1].values, marks=pytest.mark.slow), BOTS[2]]
)
def test_a_loop_is_run_as_far_as_the_rules_allow_and_turned_into_points(new_bot, is_kept):
    table = position(["Smith, Boiler, Still, Library"], **ENGINES)
    whole_turn(table, new_bot, is_kept)
    assert table.of(0)["points"] == 7


def test_a_loop_with_nothing_to_buy_is_left_alone():
    assert whole_turn(position(["Smith, Boiler, Still"], **ENGINES)) == ["pass"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "Gain 1 Metal. Return this card to your hand.",
        "Put a counter on target product. Return this card to your hand.",
        "Draw a card. Put this card on top of your library.",
        "Look at target opponent's hand. Return this card to your hand.",
    ],
)
def test_a_turn_ends_whatever_can_be_repeated(text):
    table = position(["Tower, Press", "Tower"], ["Loop, Loop"], Loop=card("clash", text))
    assert len(whole_turn(table)) <= 2 * MOST_PLANNED_PLAYS
    assert table.view["turn"] == 4


def test_a_plan_is_dropped_when_a_rival_answers():
    table, bot = position(["Tower, Tower"], ["Lift, Lift", "Wreck"], Lift=LIFT), parlour.bot("medium", 1)
    while table.state.to_act() == 0:
        table.state.apply(bot.choose(table.state))
    table.step("play Wreck", "pick Tower")
    whole_turn(table, lambda: bot)
    assert table.hand(0) == ["Lift"]


def test_a_bot_can_be_pickled_in_the_middle_of_a_plan():
    table, bot = WINS["two brief gains"](), parlour.bot("medium", 1)
    table.state.apply(bot.choose(table.state))
    assert pickle.loads(pickle.dumps(bot)).last_plan.line == bot.last_plan.line


def test_hard_stops_a_rivals_win_that_would_take_two_plays():
    slow = card("clash", "Put target product on the bottom of its owner's library.", "3 Metal")
    table = position(
        ["Mine, Mine, Mine", "Tower, Tower"],
        ["Slow, Prize", "Lift, Lift"],
        Slow=slow,
        Prize=card("product", cost="3 Metal", points=12),
        Lift=LIFT,
    )
    show_all(table.state.players[1].hand, EVERYONE)
    future = table.state.clone()
    future.apply(PASS)
    future.players[0].hand.entries.clear()
    future.game.advisor().play_out(future, 1)
    assert future.winners() == [1]
    whole_turn(table, lambda: parlour.bot("hard", 1, simulations=20))
    assert table.in_play(1) == ["Tower"]


def test_a_hand_is_exchanged_only_for_want_of_cards_that_pay_which_the_deck_has():
    def choice(library):
        state = position(hands=["Loom, " * 6 + "Loom"], libraries=[library]).state
        state.phase = Phase.HANDS
        return state.describe(parlour.bot("medium", 1).choose(state))

    assert (choice("Mine, " * 20), choice("Loom, " * 20)) == ("redraw", "keep")


@pytest.mark.parametrize("part", ENGINES)
def test_a_part_of_a_loop_is_played_before_the_others_are_there(part):
    table = position(["Smith"], [part], **ENGINES)
    whole_turn(table)
    assert table.in_play(0) == ["Smith", part]
