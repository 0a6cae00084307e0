"""Abilities that wait for something to happen, and the order in which they resolve (P25)."""

from typing import Final

from parlour.core.events import Event
from parlour.games.pivot.engine.agenda import Batch, Play
from parlour.games.pivot.engine.numbering import MOST_OPTIONS
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Ending, Phase, Position
from parlour.games.pivot.engine.script import How
from parlour.games.pivot.engine.selectors import fits, seats

LONGEST_CHAIN: Final = 1000
MOST_PROLONGED: Final = 100


def fire(position: Position, event: int, seat: int, cause: CardInPlay | None) -> None:
    """Notes each ability that an event sets off. `seat` did it, or controls the card that it happened to."""
    if position.listening & event:
        for player in position.players:
            for thing in player.things:
                if thing.card.listens & event:
                    alert(position, thing, event, seat, cause)
    # A clash card that does not stay in play still hears what happens to itself.
    if cause is not None and not cause.in_play() and cause.card.listens & event:
        alert(position, cause, event, seat, cause)


def alert(position: Position, thing: CardInPlay, event: int, seat: int, cause: CardInPlay | None) -> None:
    for ability in thing.card.triggered:
        trigger = ability.trigger
        if trigger is None or trigger.event != event:
            continue
        play = Play(thing.controller, thing, ability)
        cards = trigger.cards
        if cards is not None and cards.how is How.THIS:
            concerned = cause is thing
        elif cards is not None and cause is not None:
            concerned = thing.in_play() and fits(position, cards.filter, cause, play)
        else:
            concerned = thing.in_play()
        if concerned and seats(position, trigger.who, play) & position.players[seat].bit:
            play.causer = seat
            play.cause = cause
            position.fired.append(play)


def listen_afresh(position: Position) -> None:
    position.listening = 0
    for player in position.players:
        for thing in player.things:
            position.listening |= thing.card.listens


def next_up(position: Position, batch: Batch) -> list[Play]:
    """The triggers of the first player who has any, clockwise from the turn. Like ones are listed once."""
    waiting = 0
    for play in batch.plays:
        waiting |= position.players[play.seat].bit
    found: list[Play] = []
    if waiting & position.alive:
        seat = position.first_of(waiting & position.alive, position.on_turn)
        for play in batch.plays:
            if play.seat == seat and len(found) < MOST_OPTIONS and not has_its_like(found, play):
                found.append(play)
    return found


def has_its_like(plays: list[Play], play: Play) -> bool:
    for other in plays:
        if (
            other.ability is play.ability
            and other.source.card is play.source.card
            and other.source.number == play.source.number
        ):
            return True
    return False


def start_trigger(position: Position, batch: Batch, play: Play) -> None:
    batch.plays.remove(play)
    position.agenda.append(play)
    position.chain += 1
    # The cards that set a chain off are not those that keep it going.
    if position.chain > LONGEST_CHAIN // 2 and play.source.card.number not in position.chain_cards:
        position.chain_cards.append(play.source.card.number)
    if position.chain >= LONGEST_CHAIN:
        position.phase = Phase.OVER
        position.ending = Ending.ENDLESS_CHAIN
        if position.watched():
            position.tell(Event("endless_chain", None, {"cards": position.names(position.chain_cards)}))


def may_prolong(position: Position) -> bool:
    """Whether a chain may accept one more "may". Such a chain is not forced, so it is stopped, not drawn."""
    return position.prolonged < MOST_PROLONGED


def prolong(position: Position) -> None:
    position.prolonged += 1
    position.chain = 0
    position.chain_cards = []


def break_chain(position: Position) -> None:
    position.prolonged = 0
    if position.chain:
        position.chain = 0
        position.chain_cards = []
