"""Abilities that wait for something to happen, and the order in which they resolve (P25)."""

from parlour.games.pivot.engine import history
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import Batch, Lasting, Play
from parlour.games.pivot.engine.chains import A_TRIGGER, LOOKS_IN_ONE, count_a_trigger
from parlour.games.pivot.engine.numbering import MOST_OPTIONS
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ANY_SYMBOL, MOST, WAITS, How, Trigger
from parlour.games.pivot.engine.selectors import are_met, fits, seats


def fire(position: Position, event: int, seat: int, cause: CardInPlay | None, symbols: int = 0) -> None:
    """Notes each ability that an event sets off. `seat` did it, or controls the card that it happened to.

    `symbols` are those that were gained.
    """
    if position.ruling & WAITS:
        wake(position, event, seat, cause, symbols)
    if position.listening & event:
        for player in position.players:
            for thing in player.things:
                if thing.card.listens & event:
                    alert(position, thing, event, seat, cause, symbols)
    # A clash card that does not stay in play still hears what happens to itself.
    if cause is not None and not cause.in_play() and cause.card.listens & event:
        alert(position, cause, event, seat, cause, symbols)


def wake(position: Position, event: int, seat: int, cause: CardInPlay | None, symbols: int) -> None:
    """The same for what earlier plays have left for later (P44)."""
    position.work += len(position.lasting) // LOOKS_IN_ONE
    spent: set[Lasting] = set()
    for rule in position.lasting:
        trigger = rule.effect.awaits()
        if trigger is None or trigger.event != event or not is_gained(trigger, symbols):
            continue
        play = rule.resumed(rule.seat, position.players)
        if rule.effect.is_for_a_turn():
            due = rule.effect.is_due(position, rule, seat)
        else:
            due = is_awaited(position, trigger, play, True, seat, cause)
        if due:
            position.fired.append(play)
            position.work += A_TRIGGER
            if rule.effect.is_once():
                spent.add(rule)
    if spent:
        position.set_rules([rule for rule in position.lasting if rule not in spent])


def is_gained(trigger: Trigger | None, symbols: int) -> bool:
    return trigger is None or trigger.symbol == ANY_SYMBOL or symbols >> trigger.symbol & 1 != 0


def alert(
    position: Position, thing: CardInPlay, event: int, seat: int, cause: CardInPlay | None, symbols: int
) -> None:
    for ability in thing.card.triggered:
        play = (
            set_off(position, thing, ability, event, seat, cause)
            if is_gained(ability.trigger, symbols)
            else None
        )
        if play is None or (ability.conditions and not are_met(position, ability.conditions, play, None)):
            continue
        if takes_a_use(position, thing, ability):
            position.fired.append(play)
            position.work += A_TRIGGER


def takes_a_use(position: Position, thing: CardInPlay, ability: Ability) -> bool:
    """Counts a use of a trigger or a replacement that is limited to so many a turn. False if none is left."""
    if ability.most_uses == MOST or not thing.in_play():
        return True
    player, index = position.players[thing.controller], thing.card.counted.index(ability)
    if (
        player.uses_by_name(thing, ability) if ability.by_name else thing.times_used(index)
    ) >= ability.most_uses:
        return False
    thing.note_use(index)
    return True


def set_off(
    position: Position, thing: CardInPlay, ability: Ability, event: int, seat: int, cause: CardInPlay | None
) -> Play | None:
    """The play that an event makes of an ability, if it is one that the ability waits for."""
    trigger = ability.trigger
    if trigger is None or trigger.event != event:
        return None
    play = Play(thing.controller, thing, ability)
    return play if is_awaited(position, trigger, play, thing.in_play(), seat, cause) else None


def is_awaited(
    position: Position, trigger: Trigger, play: Play, present: bool, seat: int, cause: CardInPlay | None
) -> bool:
    """If so, the play is told of its cause. One that is not `present` hears only what happens to its own card."""
    cards, thing = trigger.cards, play.source
    if cards is None or cause is None:
        concerned = present
    elif cards.how is How.THIS:
        concerned = cause is thing
    elif cards.how is How.HOST:
        concerned = thing.in_play() and cause.in_play() and thing.host == cause.number
    else:
        concerned = present and fits(position, cards.filter, cause, play)
    if not concerned or not seats(position, trigger.who, play) & position.players[seat].bit:
        return False
    if trigger.nth or trigger.beyond:
        times = history.times(position, trigger.event, seat, None if cards is None else cards.filter, play)
        if times <= trigger.beyond or (trigger.nth and times != trigger.nth):
            return False
    play.causer = seat
    play.cause = cause
    return True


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
            and other.text() == play.text()
            and other.source.card is play.source.card
            and other.source.number == play.source.number
        ):
            return True
    return False


def start_trigger(position: Position, batch: Batch, play: Play) -> None:
    batch.plays.remove(play)
    position.agenda.append(play)
    count_a_trigger(position, play)
