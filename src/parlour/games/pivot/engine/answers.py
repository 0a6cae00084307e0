"""Decisions outside a seat's own main phase. Each likely action is tried on a clone, and judged by where it leads."""

from typing import Final, final

from parlour.games.pivot.engine import actions, heuristics
from parlour.games.pivot.engine.agenda import Batch, Occasion, Window
from parlour.games.pivot.engine.moves import LONGEST_CHAIN_PLANNED, is_a_new_option, play_move
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.strength import as_the_turn_ends, horizon, strength, strongest_rival
from parlour.games.pivot.engine.turn_search import Node, means_of, note_draws
from parlour.games.pivot.engine.values import VICTORY
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.rules import Control, Worth

MOST_TRIED: Final = 4
MOST_STEPS: Final = 40
LEAST_RATING: Final = -0.7  # A play that is rated lower is not tried.
LEAST_GAIN: Final = 0.01
DANGER: Final = 5.0  # A rival who lacks no more points may win in their next turn.
DENIED: Final = 0.22  # In victory points, for each symbol that the player on turn can still raise.


@final
class Answer:
    def __init__(self, action: int, value: float) -> None:
        self.action = action
        self.value = value


def answers(position: PivotState) -> list[Answer]:
    """The actions worth a thought, the best first."""
    legal, top = actions.worth_a_thought(position), position.top()
    if len(legal) == 1:
        return [Answer(legal[0], 0.0)]
    rated = heuristics.ratings(position, legal)
    ranked: list[Answer] = []
    for place, action in enumerate(legal):
        if is_a_new_option(position, legal, rated, place, []):
            insert(ranked, Answer(action, rated[place]))
    if isinstance(top, Batch):  # The order of triggers seldom matters.
        return ranked[:1]
    if top is None or position.chain + position.prolonged >= LONGEST_CHAIN_PLANNED:
        return ranked
    if not isinstance(top, Window):
        return tried(position, ranked[:MOST_TRIED]) or ranked
    if position.box.resource_window or not is_settled(position) or is_taken_on_trust(position, ranked[0]):
        return ranked
    plays = [each for each in ranked if each.action != PASS and each.value > LEAST_RATING]
    if not plays or position.on_turn == position.seat:
        return [Answer(PASS, 0.0)]
    # What is left unspent would go to waste, so a play waits for the best target, unless it hinders this turn.
    if (
        top.occasion is not Occasion.END
        and top.occasion is not Occasion.UNPIVOT
        and not is_in_danger(position)
    ):
        return [Answer(PASS, 0.0)]
    return tried(position, [Answer(PASS, 0.0), *plays[:MOST_TRIED]]) or ranked


def insert(ranked: list[Answer], answer: Answer) -> None:
    place = len(ranked)
    while place > 0 and ranked[place - 1].value < answer.value:
        place -= 1
    ranked.insert(place, answer)


def is_in_danger(position: PivotState) -> bool:
    return any(each.seat != position.seat and each.points + DANGER >= each.goal for each in position.players)


def is_settled(position: PivotState) -> bool:
    """Whether nothing waits to take effect."""
    return all(isinstance(step, Window) for step in position.agenda)


def is_taken_on_trust(position: PivotState, answer: Answer) -> bool:
    """Whether a play is rated well, and makes a rule whose use no player's strength would show."""
    if answer.action == PASS:
        return False
    ability = play_move(position, answer.action, 0.0).ability
    return ability is not None and any(
        isinstance(effect, Rule) and not isinstance(effect, Control | Worth) for effect in ability.effects()
    )


def tried(position: PivotState, likely: list[Answer]) -> list[Answer]:
    """Empty if an action takes the turn on so far that it cannot be compared."""
    seat, turns, start = position.seat, horizon(position), Node(position, None, [])
    ranked: list[Answer] = []
    for answer in likely:
        if answer.action == PASS:
            insert(ranked, Answer(PASS, lead(position, seat, turns, []) + LEAST_GAIN))
            continue
        after = position.clone()
        actions.perform(after, answer.action)
        settle(after)
        if after.phase is Phase.OVER or not after.is_in(seat):
            insert(ranked, Answer(answer.action, VICTORY * (5.0 if seat in after.winners() else -5.0)))
            continue
        if after.phase is not position.phase or after.turn != position.turn or not is_settled(after):
            return []
        node = Node(after, start, [])
        note_draws(node, start, seat)
        insert(ranked, Answer(answer.action, lead(after, seat, turns, node.unseen)))
    return ranked


def settle(position: PivotState) -> None:
    """Lets all that is under way take effect, with no answers."""
    for _ in range(MOST_STEPS):
        if is_settled(position):
            return
        actions.perform(
            position, PASS if isinstance(position.top(), Window) else heuristics.best_action(position)
        )


def lead(position: PivotState, seat: int, turns: float, unseen: list[int]) -> float:
    """How far ahead a seat is. A rival who has yet to end their turn is helped by each symbol that they can raise."""
    means = 0
    if position.on_turn != seat and position.phase is not Phase.END:
        means = means_of(position.players[position.on_turn])
    position = as_the_turn_ends(position)
    own = strength(position, position.players[seat], turns, unseen)
    return own - strongest_rival(position, seat, turns) - DENIED * means
