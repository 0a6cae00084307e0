"""Abilities that wait for something to happen, and the order in which they resolve (P25)."""

from typing import Final

from parlour.core.events import Event
from parlour.games.pivot.engine.agenda import Batch, Play
from parlour.games.pivot.engine.cards import MOST_OPTIONS
from parlour.games.pivot.engine.pieces import Thing
from parlour.games.pivot.engine.position import Ending, Phase, Position
from parlour.games.pivot.engine.script import How
from parlour.games.pivot.engine.selectors import fits, seats

LONGEST_CHAIN: Final = 1000
MOST_PROLONGED: Final = 100


def fire(table: Position, event: int, seat: int, cause: Thing | None) -> None:
    """Notes each ability that an event sets off. `seat` did it, or controls the card that it happened to."""
    if table.listening & event:
        for player in table.players:
            for thing in player.things:
                if thing.card.listens & event:
                    alert(table, thing, event, seat, cause)
    # A clash card that does not stay in play still hears what happens to itself.
    if cause is not None and not cause.in_play() and cause.card.listens & event:
        alert(table, cause, event, seat, cause)


def alert(table: Position, thing: Thing, event: int, seat: int, cause: Thing | None) -> None:
    for ability in thing.card.triggered:
        trigger = ability.trigger
        if trigger is None or trigger.event != event:
            continue
        play = Play(thing.controller, thing, ability)
        cards = trigger.cards
        if cards is not None and cards.how is How.THIS:
            concerned = cause is thing
        elif cards is not None and cause is not None:
            concerned = thing.in_play() and fits(table, cards.filter, cause, play)
        else:
            concerned = thing.in_play()
        if concerned and seats(table, trigger.who, play) & table.players[seat].bit:
            play.causer = seat
            play.cause = cause
            table.fired.append(play)


def listen_afresh(table: Position) -> None:
    table.listening = 0
    for player in table.players:
        for thing in player.things:
            table.listening |= thing.card.listens


def next_up(table: Position, batch: Batch) -> list[Play]:
    """The triggers of the first player who has any, clockwise from the turn. Like ones are listed once."""
    waiting = 0
    for play in batch.plays:
        waiting |= table.players[play.seat].bit
    found: list[Play] = []
    if waiting & table.alive:
        seat = table.first_of(waiting & table.alive, table.on_turn)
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


def start_trigger(table: Position, batch: Batch, play: Play) -> None:
    batch.plays.remove(play)
    table.agenda.append(play)
    table.chain += 1
    # The cards that set a chain off are not those that keep it going.
    if table.chain > LONGEST_CHAIN // 2 and play.source.card.number not in table.chain_cards:
        table.chain_cards.append(play.source.card.number)
    if table.chain >= LONGEST_CHAIN:
        table.phase = Phase.OVER
        table.ending = Ending.ENDLESS_CHAIN
        if table.watched():
            table.tell(Event("endless_chain", None, {"cards": table.names(table.chain_cards)}))


def may_prolong(table: Position) -> bool:
    """A chain that rests on a "may" is not forced, so it ends in a "no" rather than in a draw."""
    return table.prolonged < MOST_PROLONGED


def prolong(table: Position) -> None:
    table.prolonged += 1
    table.chain = 0
    table.chain_cards = []


def break_chain(table: Position) -> None:
    table.prolonged = 0
    if table.chain:
        table.chain = 0
        table.chain_cards = []
