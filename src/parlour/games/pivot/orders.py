"""Standing orders: which windows a person is asked about, and which are passed for them (P18)."""

from collections.abc import Mapping

from parlour.core import Option
from parlour.games.pivot.engine import actions, legality
from parlour.games.pivot.engine.agenda import Occasion, Play, Stage, Task, Window
from parlour.games.pivot.engine.cards import PASS, PICK, WINNING_POINTS
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import CLASH

ANSWERS = Option(
    "answers",
    "Ask me to answer",
    {
        "threats": "Whatever threatens me",
        "plays": "Every card and ability",
        "able": "Whenever I can (others can tell)",
        "always": "In every window, to bluff",
        "never": "Never",
    },
    rule="P18",
)
STOPS = Option(
    "stops",
    "Also stop in others' turns",
    {"none": "Nowhere", "draw": "After their draw", "end": "At their end", "both": "At both"},
    rule="P18",
)
STOPPED_BY = {Occasion.DRAW: ("draw", "both"), Occasion.END: ("end", "both")}


def automatic(table: Position, orders: Mapping[str, object], among_people: bool) -> int | None:
    """Among people, only the order "able" lets a secret decide whether anyone is kept waiting."""
    step = table.top()
    if isinstance(step, Window):
        return None if table.gathering or stops_at(table, step, orders, among_people) else PASS
    legal = actions.allowed(table)
    if len(legal) > 1 or (among_people and rests_on_a_secret(table)) or would_hit_own_card(table, legal[0]):
        return None
    return legal[0]


def stops_at(table: Position, window: Window, orders: Mapping[str, object], among_people: bool) -> bool:
    answers = orders[ANSWERS.name]
    if answers == "always":
        return True
    if answers == "able":
        return can_answer(table)
    if window.occasion in (Occasion.PLAY, Occasion.ABILITY):
        wanted = answers == "plays" or (answers == "threats" and is_a_threat(table, window))
    else:
        wanted = orders[STOPS.name] in STOPPED_BY.get(window.occasion, ())
    return wanted and ((among_people and table.players[table.seat].hand.size() > 0) or can_answer(table))


def can_answer(table: Position) -> bool:
    """Where paying pivots nothing (P19), whatever can be pivoted may be the start of an answer."""
    player = table.players[table.seat]
    return len(legality.free_actions(table, player, False, table.box.resource_window)) > 1


def is_a_threat(table: Position, window: Window) -> bool:
    """A play aimed at this seat or its cards; or, while it can be stopped, a clash card or one that would win."""
    if window.aimed >> table.seat & 1:
        return True
    card = table.box.cards[window.card]
    wins = table.players[window.opener].points + card.points >= WINNING_POINTS
    return table.box.stack and window.occasion is Occasion.PLAY and (card.type == CLASH or wins)


def would_hit_own_card(table: Position, action: int) -> bool:
    """A player whose only target is their own card may rather go back than lose it."""
    step = table.top()
    targeting = isinstance(step, Play) and step.stage is Stage.TARGETS and table.mid_move()
    return targeting and any(action == PICK + thing.number for thing in table.players[table.seat].things)


def rests_on_a_secret(table: Position) -> bool:
    """Whether how many options there are can depend on a hand or a deck. Targets and modes are public."""
    step = table.top()
    if isinstance(step, Play):
        return step.stage is Stage.COSTS and step.ability.discards is not None
    if isinstance(step, Task):
        return True
    return table.phase is Phase.OPENING or table.players[table.seat].hand.size() > 0
