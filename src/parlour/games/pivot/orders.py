"""What a person need not be asked: windows that their standing orders pass (P18), and choices that are none."""

from collections.abc import Mapping

from parlour.core import Option
from parlour.games.pivot import trigger_order
from parlour.games.pivot.engine import actions, legality, plays
from parlour.games.pivot.engine.agenda import Batch, Occasion, Play, PlayStage, Task, Window
from parlour.games.pivot.engine.amounts import Done
from parlour.games.pivot.engine.effect import Effect
from parlour.games.pivot.engine.numbering import DONE, NO, OPTION, PASS, PICK
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import CLASH, Party, Zone
from parlour.games.pivot.engine.state import PivotState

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


def automatic(position: PivotState, orders: Mapping[str, object], among_people: bool) -> int | None:
    """The action that standing orders take, or None to ask. Among people, only "able" depends on a secret."""
    step = position.top()
    if isinstance(step, Window):
        return None if position.gathering or stops_at(position, step, orders, among_people) else PASS
    if isinstance(step, Batch):
        return OPTION if trigger_order.cannot_matter(position, step) else None
    legal = actions.allowed(position)
    if len(legal) > 1 or (among_people and rests_on_a_secret(position)) or may_do_harm(position, legal[0]):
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
    wins = position.players[window.opener].points + card.points >= position.players[window.opener].goal
    return position.box.stack and window.occasion is Occasion.PLAY and (card.type == CLASH or wins)


def may_do_harm(position: Position, action: int) -> bool:
    """Whether a lone choice can cost its chooser something. They are then asked, and may be able to go back."""
    step = position.top()
    if isinstance(step, Play):
        is_target = step.stage is PlayStage.TARGETS
        return not is_target or (action != DONE and not is_a_welcome_target(position, step, action))
    if isinstance(step, Task):
        effects = position.resolving().script.effects
        if action in (NO, DONE):
            return any(map(follows_a_refusal, effects[step.end :]))
        return not effects[step.at].is_welcome()
    return False


def is_a_welcome_target(position: Position, play: Play, action: int) -> bool:
    """A card of one's removed pile, an opponent named as such, or a rival's card that will be the worse for it."""
    cards = play.script.targets[play.progress]
    if cards.zone is Zone.REMOVED:
        return True
    if cards.zone is Zone.SEATS:
        return cards.filter.whose is not None and cards.filter.whose.party is Party.OPPONENT
    if cards.zone is Zone.PENDING:
        return (
            plays.pending_at(position, legality.pending_places(position)[action - OPTION]).seat != play.seat
        )
    harms = {effect.is_hostile() for effect in play.script.effects if effect.cards is cards}
    return position.players[play.seat].thing(action - PICK) is None and harms == {True}


def follows_a_refusal(effect: Effect) -> bool:
    """As the penalty does in "unless you pay"."""
    return any(isinstance(each.tally, Done) and each.span.holds(0) for each in effect.conditions)


def rests_on_a_secret(position: Position) -> bool:
    """Whether how many options there are can depend on a hand or a deck. Targets and modes are public."""
    step = position.top()
    if isinstance(step, Play):
        return step.stage is PlayStage.COSTS and step.ability.discards is not None
    if isinstance(step, Task):
        return True
    return position.phase is Phase.OPENING or position.players[position.seat].hand.size() > 0
