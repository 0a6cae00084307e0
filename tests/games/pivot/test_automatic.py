"""What is decided for a person, and what they are asked."""

import pytest

from tests.games.pivot.positions import card, position


def automatic(table, among_people=False, **orders):
    presenter = table.state.game.presenter()
    usual = {order.name: order.default for order in presenter.orders}
    action = presenter.automatic(table.state, usual | orders, among_people)
    return None if action is None else table.state.describe(action)


def window_on(play, holding, **options):
    table = position(["Toy", "Loom"], ["Mine, Spark, Wreck, Tower", holding], options=options).step(*play)
    assert table.asked == (1, "window")
    return table


@pytest.mark.parametrize(
    ("play", "timing", "asked"),
    [
        (["play Mine"], "immediate", False),
        (["play Spark"], "immediate", False),
        (["play Wreck", "pick Toy"], "immediate", False),
        (["play Wreck", "pick Loom"], "immediate", True),
        (["play Tower"], "stack", False),
        (["play Spark"], "stack", True),
        (["pass"], "stack", False),
    ],
)
def test_by_default_only_a_threat_is_asked_about(play, timing, asked):
    assert automatic(window_on(play, "Spark", timing=timing)) == (None if asked else "pass")


def test_a_pending_card_that_would_win_is_a_threat():
    table = position(["Tower, Tower"], ["Tower", "Spark"], options={"timing": "stack"})
    assert automatic(table.step("play Tower")) is None


@pytest.mark.parametrize("answers", ["threats", "plays", "always", "never"])
@pytest.mark.parametrize("stops", ["none", "both"])
@pytest.mark.parametrize("play", [["play Mine"], ["play Wreck", "pick Loom"], ["pass"]])
def test_among_people_being_asked_does_not_tell_whether_one_holds_an_answer(answers, stops, play):
    able, unable = (
        automatic(window_on(play, holding), True, answers=answers, stops=stops)
        for holding in ("Spark", "Toy")
    )
    assert able == unable


def test_a_window_with_no_answer_is_passed_against_bots_unless_one_holds():
    table = window_on(["play Wreck", "pick Loom"], "Toy")
    assert automatic(table) == automatic(table, True, answers="able") == "pass"
    assert automatic(table, answers="always") is None


def test_a_lone_target_is_taken_unless_it_is_ones_own_card():
    assert automatic(position(["", "Toy"], ["Wreck"]).step("play Wreck")) == "pick 101"
    assert automatic(position(["Toy"], ["Wreck"]).step("play Wreck")) is None


@pytest.mark.parametrize(
    ("text", "steps", "taken"),
    [
        ("At the end of your turn, remove a character you control from play.", ["pass"], None),
        ("At the end of your turn, remove target character from play.", ["pass"], None),
        ("At the end of your turn, discard a card.", ["pass"], None),
        ("At the end of your turn, remove this card from play unless you pay 1 Metal.", ["pass"], None),
        ("Discard a card: Draw a card.", ["use Owl"], None),
        ("Remove a character you control from play: Draw a card.", ["use Owl"], None),
        ("Pivot: Put a counter on target resource.", ["use Owl"], None),
        ("Pivot: Choose one: Cancel target card; or discard your hand.", ["use Owl"], None),
        ("At the end of your turn, you may pay 1 Metal. If you do, draw a card.", ["pass"], "no"),
        ("Pivot: Pivot target resource.", ["use Owl"], "pick 101"),
        ("Pivot: Target opponent discards a card.", ["use Owl"], "player 2"),
        ("Pivot: Return a clash card from your removed pile to your hand.", ["use Owl"], "choose Spark"),
    ],
)
def test_a_lone_choice_is_made_unasked_only_if_it_cannot_harm(text, steps, taken):
    table = position(["Owl, Smith", "Dam"], ["Fog"], removed=["Spark"], Owl=card("product", text)).step(
        *steps
    )
    assert len(table.legal) == 1
    assert automatic(table) == taken


def test_cancelling_ones_own_play_is_asked_even_if_nothing_else_can_be():
    veto = card("clash", "Cancel target product.")
    table = position(hands=["Tower, Veto", "Spark, Veto"], options={"timing": "stack"}, Veto=veto)
    table.step("play Tower", "play Spark", "play Veto")
    assert (table.legal, automatic(table)) == (["option 2"], None)
    table = position(hands=["Tower", "Veto"], options={"timing": "stack"}, Veto=veto)
    assert automatic(table.step("play Tower", "play Veto")) == "option 1"


def owls(text, counters, others="", **cards):
    """Seat 0 has ended its turn, and is to order the triggers of an Owl for each number of counters."""
    owl = card("product", f"At the end of your turn, {text}")
    table = position(["Owl, " * len(counters) + others, "Toy, Loom"], Owl=owl, **cards)
    for thing, count in zip(table.state.players[0].things, counters, strict=False):
        thing.counters = count
    assert table.step("pass").asked == (0, "order")
    return table


@pytest.mark.parametrize(
    ("text", "counters", "asked"),
    [
        ("draw a card.", [0, 0, 0, 0], False),
        ("draw a card.", [0, 1, 2, 3], False),
        ("you may pivot target product.", [0, 1], False),
        ("put a counter on this card.", [0] * 9, False),
        ("put a counter on this card.", [0, 1, 2, 3], False),
        ("if this card has fewer than three counters on it, put a counter on it.", [0, 2, 3], False),
        ("return this card to your hand.", [1, 1], False),
        ("return this card to your hand.", [0, 1], True),
        ("draw a card for each counter on this card, then discard a card.", [0, 2], True),
        ("remove another product you control from play.", [0, 2], True),
        ("gain control of target product for as long as this card is in play.", [0, 2], True),
        ("put a counter on this card for each product with a counter on it.", [0, 1], True),
    ],
)
@pytest.mark.parametrize("among_people", [False, True])
def test_the_order_of_one_cards_triggers_is_asked_only_if_it_can_matter(text, counters, asked, among_people):
    assert automatic(owls(text, counters), among_people) == (None if asked else "option 1")


@pytest.mark.parametrize(
    ("other", "asked"),
    [
        ("At the end of your turn, put two counters on this card.", False),
        ("At the end of your turn, draw a card.", True),
        ("At the end of your turn, pivot this card.\nWhen this card is pivoted, draw a card.", True),
    ],
)
def test_different_triggers_are_asked_about_unless_each_only_marks_its_own_card(other, asked):
    table = owls("put a counter on this card.", [0, 0], "Oak", Oak=card("product", other))
    assert automatic(table) == (None if asked else "option 1")


def test_the_order_is_asked_where_one_order_wins_on_the_way():
    text = "put a counter on this card.\nThis card is worth 2 more victory points for each counter on it."
    rot = "At the end of your turn, put a counter on this card.\n"
    rot += "This card is worth 2 fewer victory points for each counter on it."
    assert automatic(owls(text, [0], "Rot, Tower", Rot=card("product", rot))) == "option 1"
    assert automatic(owls(text, [0], "Rot, Tower, Tower", Rot=card("product", rot))) is None


def test_like_triggers_about_different_cards_are_asked_about():
    owl = card("product", "Whenever a resource is pivoted, you may return it to its owner's hand.")
    storm = card("clash", "Pivot each resource.")
    for resources, taken in (("Mine", "option 1"), ("Mine, Dam", None)):
        table = position(["Owl, Owl", resources], ["Storm"], Owl=owl, Storm=storm).step("play Storm")
        assert (table.asked, automatic(table)) == ((0, "order"), taken)
