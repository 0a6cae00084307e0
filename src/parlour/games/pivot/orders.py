"""Standing orders: which windows a person is asked about, and which are passed for them (P18)."""

from collections.abc import Mapping

from parlour.core import Option
from parlour.games.pivot.engine import actions, legality
from parlour.games.pivot.engine.agenda import Occasion, Play, PlayStage, Task, Window
from parlour.games.pivot.engine.box import WINNING_POINTS
from parlour.games.pivot.engine.numbering import PASS, PICK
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


def automatic(position: Position, orders: Mapping[str, object], among_people: bool) -> int | None:
    """The action that standing orders take, or None to ask. Among people, only "able" depends on a secret."""
    step = position.top()
    if isinstance(step, Window):
        return None if position.gathering or stops_at(position, step, orders, among_people) else PASS
    legal = actions.allowed(position)
    if (
        len(legal) > 1
        or (among_people and rests_on_a_secret(position))
        or would_hit_own_card(position, legal[0])
    ):
        return None
    return legal[0]


def stops_at(position: Position, window: Window, orders: Mapping[str, object], among_people: bool) -> bool:
    answers = orders[ANSWERS.name]
    if answers == "always":
        return True
    if answers == "able":
        return can_answer(position)
    if window.occasion in (Occasion.PLAY, Occasion.ABILITY):
        wanted = answers == "plays" or (answers == "threats" and is_a_threat(position, window))
    else:
        wanted = orders[STOPS.name] in STOPPED_BY.get(window.occasion, ())
    return wanted and (
        (among_people and position.players[position.seat].hand.size() > 0) or can_answer(position)
    )


def can_answer(position: Position) -> bool:
    """Whether a seat has an answer. Where paying pivots nothing (P19), any pivot may be the start of one."""
    player = position.players[position.seat]
    return len(legality.free_actions(position, player, False, position.box.resource_window)) > 1


def is_a_threat(position: Position, window: Window) -> bool:
    """A play aimed at this seat or its cards; or, while it can be stopped, a clash card or one that would win."""
    if window.aimed >> position.seat & 1:
        return True
    card = position.box.cards[window.card]
    wins = position.players[window.opener].points + card.points >= WINNING_POINTS
    return position.box.stack and window.occasion is Occasion.PLAY and (card.type == CLASH or wins)


def would_hit_own_card(position: Position, action: int) -> bool:
    """Whether the only target is the player's own card, in which case they may prefer to go back."""
    step = position.top()
    targeting = isinstance(step, Play) and step.stage is PlayStage.TARGETS and position.mid_move()
    return targeting and any(
        action == PICK + thing.number for thing in position.players[position.seat].things
    )


def rests_on_a_secret(position: Position) -> bool:
    """Whether how many options there are can depend on a hand or a deck. Targets and modes are public."""
    step = position.top()
    if isinstance(step, Play):
        return step.stage is PlayStage.COSTS and step.ability.discards is not None
    if isinstance(step, Task):
        return True
    return position.phase is Phase.OPENING or position.players[position.seat].hand.size() > 0
