"""The bots judge cards by what they do."""

from dataclasses import replace

import pytest

import parlour
from tests.fixtures.release_packs.tables import release_game
from tests.games.pivot.positions import BASICS, card, pack_of, position
from tests.ladder import assert_beats


def move(table, level="medium"):
    """The bot's decisions up to the end of one play."""
    bot, texts = parlour.bot(level, seed=1, simulations=12), []
    while not texts or table.state.mid_move():
        texts.append(table.state.describe(bot.choose(table.state)))
        table.step(texts[-1])
    return table


def renamed(pack):
    """Each card takes another's name, so that a bot that went by names would be misled."""
    names = [row["name"] for row in pack.tables["cards"]]
    new = dict(zip(names, names[::-1], strict=True))
    rows = [{**row, "name": new[row["name"]]} for row in pack.tables["cards"]]
    decks = {
        f"Deck {at}": {new[name]: n for name, n in deck.items()}
        for at, deck in enumerate(pack.decks.values())
    }
    return replace(pack, tables={**pack.tables, "cards": rows}, decks=decks)


def actions_of(game, level, decisions):
    state, bot, taken = game.start(5), parlour.bot(level, seed=1, simulations=3), []
    while not state.is_over() and len(taken) < decisions:
        taken.append(bot.choose(state))
        state.apply(taken[-1])
    return taken


@pytest.mark.slow
@pytest.mark.parametrize(("level", "decisions"), [("easy", 300), ("medium", 300), ("hard", 4)])
def test_renaming_every_card_and_deck_changes_no_choice(level, decisions):
    game = parlour.load("pivot")
    disguised = parlour.load("pivot", pack=renamed(game.pack))
    assert actions_of(disguised, level, decisions) == actions_of(game, level, decisions)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_takes_a_win(level):
    lift = card("clash", "Target product is worth 2 more victory points until end of turn.")
    table = position(["Tower, Tower", "Tower, Tower, Toy"], ["Spark, Lift", "Tower"], Lift=lift)
    assert move(table, level).state.winners() == [0]


def test_removal_is_aimed_at_the_best_opposing_card_and_kept_when_there_is_none():
    assert move(position(["Tower", "Toy, Loom"], ["Wreck"])).do().in_play(1) == ["Toy"]
    assert move(position(["Tower", "Smith"], ["Wreck"])).hand(0) == ["Wreck"]


def test_a_bot_does_not_draw_itself_out_of_the_game():
    assert move(position(hands=["Spark"], libraries=["Toy, Toy"])).hand(0) == ["Spark"]


def test_a_winning_card_on_the_stack_is_cancelled():
    no = card("clash", "Cancel target card.")
    table = position(["Tower, Tower"], ["Tower", "No"], No=no, options={"timing": "stack"}).step("play Tower")
    assert move(table).do().of(0)["removed"] == ["Tower"]


def test_a_bot_does_not_repeat_a_free_play_for_ever():
    loop = card("clash", "Target product is worth 1 less victory point. Return this card to your hand.")
    table, bot = position(["", "Tower"], ["Loop"], Loop=loop), parlour.bot("medium", seed=1)
    for _ in range(400):
        if table.view["turn"] == 3:
            table.state.apply(bot.choose(table.state))
    assert (table.view["turn"], table.thing("Tower")["worth"] < 0) == (4, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{}, {"timing": "stack"}, {"resource_window": True}, {"pack": pack_of(BASICS)}],
    ids=["usual", "stack", "resource window", "no starters"],
)
def test_medium_beats_random_with_any_options_and_pack(options):
    assert_beats(parlour.load("pivot", **options), "medium", "random", wins=16, games=20)


def test_a_card_that_pays_is_discarded_when_there_is_income_to_spare_and_kept_when_there_is_none():
    def discarded(in_play):
        rob = card("clash", "Target opponent discards a card.")
        table = position(["", in_play], ["Rob", "Mine, Toy"], ["Toy, " * 20, "Loom, " * 20], Rob=rob)
        table.step("play Rob")
        while table.state.to_act() == 0:
            table.state.apply(table.state.legal_actions()[-1])
        return table.state.describe(parlour.bot("medium", 1).choose(table.state))

    assert (discarded("Mine, " * 12 + "Smith, " * 4), discarded("Smith")) == ("choose Mine", "choose Toy")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "At the start of your turn, draw a card.",
        "If you control three or more characters, this card is worth 2 more victory points.",
    ],
)
def test_a_free_card_is_played_and_not_admired(text):
    table = position(hands=["Gift"], Gift=card("product", text, points=1))
    assert move(table).do().in_play(0) == ["Gift"]


@pytest.mark.parametrize("is_kept", [True, False])
def test_the_opening_is_the_same_whether_or_not_the_bot_keeps_its_plan(is_kept):
    state, bot = release_game("pivot", decks=["Night Market", "Ironworks"]).start(1), parlour.bot("medium", 1)
    while state.to_act() == 0:
        state.apply((bot if is_kept else parlour.bot("medium", 1)).choose(state))
    opening = ["Antique Dealer", "Auctioneer", "Ferry Landing", "Ferry Landing"]
    assert state.names(state.players[0].opening) == opening
