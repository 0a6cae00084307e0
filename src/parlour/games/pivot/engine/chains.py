"""How far a chain of triggers can go (P25). It is bounded by its length, and by the work that it takes."""

from typing import Final

from parlour.core.events import Event
from parlour.games.pivot.engine.agenda import Batch, Play, PlayStage
from parlour.games.pivot.engine.position import Ending, Phase, Position

LONGEST_CHAIN: Final = 1000
MOST_PROLONGED: Final = 100
MOST_WORK: Final = 100_000
A_CHANGE: Final = 20  # Each is told, stored and shown.
A_TRIGGER: Final = 20
LOOKS_IN_ONE: Final = 16  # So many tests of a card, or of a rule on a card, count as 1.


def count_work(position: Position, work: int) -> None:
    position.work += work
    if position.work > MOST_WORK and position.phase is not Phase.OVER:
        for play in under_way(position):
            blame(position, play)
        call_it_endless(position)


def count_an_effect(position: Position) -> None:
    """An effect may look at every card, and the points may then be counted again under every rule."""
    things = 0
    for player in position.players:
        things += len(player.things)
    count_work(position, 1 + things * (1 + len(position.lasting)) // LOOKS_IN_ONE)


def count_a_trigger(position: Position, play: Play) -> None:
    """It may be a move of its own, which is stored with all the triggers that still wait."""
    position.chain += 1
    # The cards that set a chain off are not those that keep it going.
    if position.chain > LONGEST_CHAIN // 2:
        blame(position, play)
    if position.chain >= LONGEST_CHAIN:
        call_it_endless(position)
    waiting = 0
    for step in position.agenda:
        if isinstance(step, Batch):
            waiting += len(step.plays)
    count_work(position, waiting)


def under_way(position: Position) -> list[Play]:
    plays = position.fired + position.replacing
    for step in position.agenda:
        if isinstance(step, Batch):
            plays += step.plays
        elif isinstance(step, Play) and step.stage is PlayStage.RESOLVING:
            plays.append(step)
    return plays


def blame(position: Position, play: Play) -> None:
    if play.source.card.number not in position.chain_cards:
        position.chain_cards.append(play.source.card.number)


def call_it_endless(position: Position) -> None:
    position.phase = Phase.OVER
    position.ending = Ending.ENDLESS_CHAIN
    if position.watched():
        position.tell(Event("endless_chain", None, {"cards": position.names(position.chain_cards)}))


def may_prolong(position: Position) -> bool:
    """Whether a chain may accept one more "may". Such a chain is not forced, so it is stopped, not drawn."""
    return position.prolonged < MOST_PROLONGED and position.work < MOST_WORK // 2


def prolong(position: Position) -> None:
    position.prolonged += 1
    position.chain = 0
    position.chain_cards = []


def break_chain(position: Position) -> None:
    position.prolonged = position.work = 0
    if position.chain:
        position.chain = 0
        position.chain_cards = []
