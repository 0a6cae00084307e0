"""The stand-in set: every card is played, and each of its abilities is seen to do something."""

from itertools import chain, dropwhile, takewhile
from pathlib import Path

import pytest

import parlour
from parlour.core import Pack
from parlour.games.pivot.engine.box import TYPES, total_of
from parlour.games.pivot.engine.verbs.base import Rule
from tests.games.pivot.positions import Table, card, names_in, position

GAME = parlour.load("pivot")
EVERYTHING = " and ".join(f"20 {row['name']}" for row in GAME.pack.tables["symbols"])
PROPS = {
    "Bank": card("resource", f"Pivot: Gain {EVERYTHING}.", points=-20),
    "Bin": card("resource", "Pay 0 Metal: Remove target card from play.\nPay 0 Metal: Discard your hand."),
    "Calm": card("environment"),
    "Pause": card("clash"),
}
ROWS = [*GAME.pack.tables["cards"], *({"name": name, **row} for name, row in PROPS.items())]
PACK = Pack({**GAME.pack.tables, "cards": ROWS})

# Something of each kind, for any card to count, to aim at and to fetch.
ASSORTED = "Pause, Iron Mine, Coppice, Sand Pit, Steam Hammer, Jewelled Egg, Palm House, Spark Lamp, Smog"
OWN = (
    "Bank, Bin, Calm, Riveter, Lab Assistant, Under Gardener, Stall Holder, Topiarist, Coppice, Bonsai Pine, "
    "Walking Lighthouse, Pocket Anvil, Tin Sparrow, Brass Compass, Spark Lamp, Paper Lantern, Souvenir Medal, "
    "Ship in a Bottle"
)
THEIRS = "Bank, Riveter, Iron Mine, Walking Lighthouse, Palm House, Window Box" + ", Crystal Pavilion" * 3
PROVOCATIONS = [
    "play Steam Hammer",
    "play Jewelled Egg",
    "use Bin.1, pick {name}",
    "use Bin.2, pass, pass",
    "pass, play Pause",
    "pass, play Palm House",
]
TOLD_AS = {
    "discard at random": "discard",
    **dict.fromkeys(("add counters", "remove counters"), "counters"),
    **dict.fromkeys(("look at hand", "look at top"), "look"),
    "move": "leave",
    "sort": "fetch",
    "remove from the top": "mill",
}
"""The event of each verb that is not told by its own name."""


def stage(name):
    """Seat 1 leads. Two cards are pivoted, and Bonsai Pine has counters."""
    piles = {
        "hands": [f"{name}, {ASSORTED}", ASSORTED],
        "libraries": [f"{ASSORTED},"] * 2,
        "removed": [ASSORTED],
    }
    table = position([OWN, THEIRS], **piles, pack=PACK, options={"timing": "stack"})
    for thing in table.state.players[0].things:
        thing.pivoted = thing.card.name in ("Stall Holder", "Coppice")
        thing.counters = 2 * (thing.card.name == "Bonsai Pine")
    return table.do("use Bank")


def outcomes(table, steps):
    """Each table that can come of some steps, by any answers to the choices on the way. Windows are passed."""
    if table.asked[1] == "window" and not (steps and steps[0].startswith("!")):
        yield from outcomes(table.step("pass"), steps)
    elif steps and (table.asked[1] in ("main", "window") or steps[0].startswith("pick")):
        yield from outcomes(table.step(steps[0].removeprefix("!")), steps[1:])
    elif table.asked[1] == "main":
        yield table
    else:
        for answer in table.legal:
            yield from outcomes(copy_of(table).step(answer), steps)


def copy_of(table):
    copy = Table(table.state.clone())
    copy.events = table.events.copy()
    return copy


def is_delayed(ability):
    return any(effect.NAME == "later" for script in ability.scripts for effect in script.effects)


def has_acted(table, name, ability, effect):
    """Whether the ability was played, and this effect of it was then seen: in the same turn, unless it waits."""
    told = dropwhile(
        lambda event: (event.get("card"), event.get("text")) != (name, ability.text), table.events
    )
    events = list(told if is_delayed(ability) else takewhile(lambda event: event["kind"] != "turn", told))
    if isinstance(effect, Rule):
        return bool(events) and any(rule["card"] == name for rule in table.view["rules"])
    deeds = [event for event in events if event["kind"] == TOLD_AS.get(effect.NAME, effect.NAME)]
    if is_delayed(ability):
        deeds = deeds[2:]  # The first two are the players' draws for their turns.
    return any(effect.NAME != "draw" or deed["count"] == effect.amount.printed() for deed in deeds)


def check_effects(name, ability, tables):
    """Each effect of each mode is seen at one of the tables."""
    unseen = [each for script in ability.scripts for each in script.effects if not each.governed()]
    while unseen:
        table = next(tables, None)
        assert table is not None, f"{ability.text} did not {unseen[0].NAME}"
        unseen = [effect for effect in unseen if not has_acted(table, name, ability, effect)]


def is_felt(table, name, ability):
    """Whether the table would look otherwise, or offer other plays, without a card's standing rule."""
    table = copy_of(table)
    if any(effect.NAME == "extra play" for effect in ability.scripts[0].effects):
        table.do("play Sand Pit")
    without = copy_of(table)
    without.state.lasting = [rule for rule in without.state.lasting if rule.ability is not ability]
    return (without.view, without.legal) != (table.view, table.legal)


def seasoned(table, name, pivoted):
    """The card as it would be some turns on: ready, with counters, and with symbols to hand."""
    table = copy_of(table)
    thing = [thing for thing in table.state.players[0].things if thing.card.name == name][-1]
    thing.new_to, thing.pivoted, thing.counters = 0, pivoted, 3 * (not pivoted)
    table.state.history.clear()
    return table, thing.number + 1


@pytest.mark.parametrize("name", [row["name"] for row in GAME.pack.tables["cards"]])
def test_a_stand_in_card_is_played_and_each_of_its_abilities_does_something(name):
    start = stage(name)
    printed = start.state.box.cards[start.state.box.pack.numbers[name]]
    cancels = any(effect.NAME == "cancel" for script in printed.on_play.scripts for effect in script.effects)
    steps = ["play Pause", "!play Pause", f"!play {name}"] if cancels else [f"play {name}"]
    if is_delayed(printed.on_play):
        steps += ["pass", "pass"]

    def plays():
        return outcomes(copy_of(start), steps)

    played = next(plays())
    assert name in (played.in_play(0) if printed.stays else played.of(0)["removed"])
    check_effects(name, printed.on_play, plays())
    for index, ability in enumerate(printed.activated, 1):
        ready, id = seasoned(played, name, pivoted=False)
        pool = ready.of(0)["pool"]
        uses = outcomes(ready, [f"use {id}.{index}"])
        if ability.gives:
            assert sum(next(uses).of(0)["pool"].values()) == sum(pool.values()) + total_of(ability.gives)
        else:
            check_effects(name, ability, uses)
    for ability in printed.triggered:
        ready, id = seasoned(played, name, pivoted=True)
        provoked = (
            table
            for each in PROVOCATIONS
            for table in outcomes(copy_of(ready), names_in(each.format(name=id)))
        )
        check_effects(name, ability, chain(plays(), provoked))
    for ability in printed.replacing:
        ready, id = seasoned(played, name, pivoted=False)
        after = next(outcomes(ready, ["use Bin.1", f"pick {id}"]))
        assert name in after.hand(0) and name not in after.of(0)["removed"], ability.text
    for ability in printed.standing:
        stays = ability.rules[0].NAME == "stay"
        assert stays or is_felt(seasoned(played, name, pivoted=False)[0], name, ability), ability.text


def test_the_set_has_120_cards_of_all_five_types_and_four_starters_that_share_none():
    rows, decks = GAME.pack.tables["cards"], list(GAME.pack.decks.values())
    assert len(rows) >= 120
    assert {row["type"] for row in rows} == set(TYPES)
    assert len(decks) == 4
    assert len({name for deck in decks for name in deck}) == sum(map(len, decks))
    assert all(not GAME.deck_rules().faults(deck) for deck in decks)


def test_every_starter_can_be_played_with_four_copies_of_a_card():
    assert parlour.load("pivot", copies=4).deck_rules().starters == GAME.pack.decks


def test_decks_of_the_releases_cards_stay_legal():
    release = GAME.pack_format.read(Path(__file__).parents[2] / "fixtures/release_packs/pivot")
    assert [row["name"] for row in release.tables["cards"]] == [
        row["name"] for row in GAME.pack.tables["cards"][: len(release.tables["cards"])]
    ]
    assert not any(GAME.deck_rules().faults({row["name"]: 40}) for row in release.tables["cards"])
