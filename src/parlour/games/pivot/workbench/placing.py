"""Changing a position by hand. A seat's deck is whatever it has, so it grows and shrinks with each change.

Every change is reported to the triggers. Whoever wants them not to notice takes that back afterwards.
"""

from dataclasses import dataclass

from parlour.core import NOBODY, BadInput, Event
from parlour.core.english import counted
from parlour.games.pivot.engine import hidden, snapshot, zones
from parlour.games.pivot.engine.agenda import Window
from parlour.games.pivot.engine.box import LARGEST_DECK, Card
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    DISCARDS,
    DRAWS,
    ENTERS,
    ENVIRONMENT,
    LEAVES,
    MARKED,
    MOST,
    PIVOTED,
    UNMARKED,
    UNPIVOTED,
    Zone,
)
from parlour.games.pivot.engine.speech import counter_named


@dataclass(frozen=True)
class Spot:
    """Where a card lies: `at` is its place in its pile, from the bottom, or its number in play."""

    player: Player
    zone: Zone
    at: int
    card: Card
    thing: CardInPlay | None = None

    @property
    def handle(self) -> str:
        return f"{self.player.seat} {self.zone.value} {self.at}"


def spots(position: Position, player: Player, zone: Zone) -> list[Spot]:
    if zone is Zone.PLAY:
        return [Spot(player, zone, thing.number, thing.card, thing) for thing in player.things]
    piles = {
        Zone.HAND: player.hand.cards(),
        Zone.LIBRARY: player.library.cards(),
        Zone.REMOVED: player.removed,
    }
    return [Spot(player, zone, at, position.box.cards[card]) for at, card in enumerate(piles[zone])]


def recount_decks(position: Position) -> None:
    for player in position.players:
        player.deck = snapshot.cards_of(position, player)
        if not 0 < len(player.deck) <= LARGEST_DECK:
            raise BadInput(f"A seat must have from 1 to {LARGEST_DECK} cards, in all its zones together.")


def put(position: Position, player: Player, card: Card, to: Zone) -> CardInPlay | None:
    """A card that is put in play is ready for use at once. An environment displaces the one in its slot."""
    if to is not Zone.PLAY:
        zones.put_away(position, player, card.number, to, NOBODY)
        return None
    if len(snapshot.cards_of(position, player)) >= LARGEST_DECK:
        raise BadInput(f"A seat can have {LARGEST_DECK} cards at most, in all its zones together.")
    if card.type == ENVIRONMENT:
        zones.clear_environment_slot(position, player.seat, None)
    thing = zones.put_in_place(position, player, card)
    thing.new_to = 0
    happened(position, ENTERS, player.seat, thing)
    return thing


def take(position: Position, spot: Spot) -> None:
    if spot.thing is not None:
        happened(position, LEAVES, spot.player.seat, spot.thing)
        zones.lift(position, spot.thing)
        zones.tidy_rules(position)
        zones.remove_orphans(position)
    elif spot.zone is Zone.HAND:
        hidden.take_card(spot.player.hand, spot.card.number)
    elif spot.zone is Zone.LIBRARY:
        spot.player.library.take(spot.at)
    else:
        del spot.player.removed[spot.at]


def move(position: Position, spot: Spot, player: Player, to: Zone | None) -> None:
    """With no zone, the card is gone. One that changes seats changes owners."""
    thing, card = spot.thing, spot.card
    if thing is not None and thing.token and to is not None:
        raise BadInput("A token cannot be moved, only taken away.")
    facts = {"card": card.name, "from": spot.zone.value, "holder": spot.player.seat, "to": to and to.value}
    position.tell(Event("moved", player.seat, facts))
    take(position, spot)
    if to is not None:
        put(position, player, card, to)
    if thing is not None:
        thing.removed = to is Zone.REMOVED and player.seat == thing.owner
    elif player is spot.player and (spot.zone, to) == (Zone.HAND, Zone.REMOVED):
        happened(position, DISCARDS, player.seat, None, card.number)
    elif player is spot.player and (spot.zone, to) == (Zone.LIBRARY, Zone.HAND):
        happened(position, DRAWS, player.seat, None)


def tell_adjusted(position: Position, thing: CardInPlay, how: str) -> None:
    position.stale = True
    position.tell(Event("adjusted", thing.controller, {"card": thing.card.name, "how": how}))


def pivot(position: Position, thing: CardInPlay) -> None:
    tell_adjusted(position, thing, "is pivoted")
    if not thing.pivoted:
        thing.pivoted = True
        happened(position, PIVOTED, thing.controller, thing)


def make_ready(position: Position, thing: CardInPlay) -> None:
    """Unpivots it, ends its wait (P12), and forgets how often it has been used this turn."""
    tell_adjusted(position, thing, "is made ready")
    was_pivoted = thing.pivoted
    thing.pivoted, thing.new_to, thing.uses = False, 0, 0
    if was_pivoted:
        happened(position, UNPIVOTED, thing.controller, thing)


def add_counters(position: Position, thing: CardInPlay, kind: str, count: int) -> None:
    if change := thing.add_counters(kind, count):
        counters = counted(abs(change), counter_named(kind))
        tell_adjusted(position, thing, f"{'gains' if change > 0 else 'loses'} {counters}")
        happened(position, MARKED if change > 0 else UNMARKED, thing.controller, thing)


def supply(position: Position, player: Player, counts: dict[int, int]) -> bool:
    """Adds to what is unspent, by symbol, or takes from it. Returns whether that changed anything."""
    changes = {}
    for symbol, count in sorted(counts.items()):
        if change := max(0, min(MOST, player.pool[symbol] + count)) - player.pool[symbol]:
            player.pool[symbol] += change
            changes[position.box.pack.symbols[symbol]] = abs(change)
    if changes:
        position.tell(Event("supplied", player.seat, {"goods": changes, "taken": min(counts.values()) < 0}))
    return bool(changes)


def give_turn(position: Position, player: Player) -> None:
    """Straight to the seat's main phase, with its plays for the turn unused. Nothing else ends or begins."""
    if not all(isinstance(step, Window) for step in position.agenda):
        raise BadInput("A play is waiting to resolve. Pass until it has, and then give the turn.")
    position.agenda = []
    position.phase, position.on_turn, position.seat = Phase.MAIN, player.seat, player.seat
    player.characters_played = player.resources_played = 0
    position.stale = True
    position.tell(Event("given the turn", player.seat, {}))
