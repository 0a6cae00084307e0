"""Hands and libraries, and who knows what of them.

A hand is kept in order of card number, so its order tells nothing. Among copies of one card, whoever
knows of a later copy also knows of the earlier ones. So what each viewer knows is a count, and taking the
first copy lowers everybody's count by one, whichever copy they had in mind.
"""

from parlour.core.events import EVERYONE, NOBODY, SPECTATOR, Event, only
from parlour.core.pile import AUDIENCE_BITS, Pile
from parlour.games.pivot.engine.agenda import Play
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import Zone


def file_card(pile: Pile, card: int, seen_by: int) -> None:
    """Adds a card to a pile that is kept like a hand."""
    entries = pile.entries
    place = 0
    while place < len(entries) and entries[place] >> AUDIENCE_BITS <= card:
        if entries[place] >> AUDIENCE_BITS == card:
            earlier = entries[place] & EVERYONE
            entries[place] |= seen_by
            seen_by &= earlier
        place += 1
    entries.insert(place, card << AUDIENCE_BITS | seen_by)


def add_to_hand(player: Player, card: int, seen_by: int) -> None:
    file_card(player.hand, card, seen_by | player.bit)


def tell_of_taking(position: Position, player: Player, event: Event) -> None:
    """Tells a "draw" or a "fetch". If several fill a hand in one scene, no state keeps which brought what."""
    if fills_a_hand(event):
        event.fleeting = make_fleeting(position, player)
    position.tell(event)


def fills_a_hand(event: Event) -> bool:
    return event.kind == "draw" or (event.kind == "fetch" and event.facts["to"] == Zone.HAND.value)


def make_fleeting(position: Position, player: Player) -> bool:
    """Marks what last filled this hand in this scene, and each fetch since. Says whether anything has filled it.

    Any earlier ones are marked already.
    """
    assert position.log is not None
    moves: list[Event] = []
    for event in reversed(position.log.events):
        if event.seat == player.seat and event.kind in ("draw", "fetch"):
            moves.append(event)
            if fills_a_hand(event):
                for move in moves:
                    move.fleeting = True
                return True
    return False


def place_of(pile: Pile, card: int) -> int:
    place = 0
    while pile.card_at(place) != card:
        place += 1
    return place


def take_card(pile: Pile, card: int) -> None:
    pile.take(place_of(pile, card))


def show_all(pile: Pile, audience: int) -> None:
    for place in range(pile.size()):
        pile.show(place, audience)


def known_to(pile: Pile, viewer: int) -> list[int]:
    return [entry >> AUDIENCE_BITS for entry in pile.entries if entry >> viewer & 1]


def face_up(position: Position, owner: Player) -> list[int]:
    """The cards of a player's deck that are in neither their hand nor their library."""
    cards = owner.removed.copy()
    for player in position.players:
        for thing in player.things:
            if thing.owner == owner.seat and not thing.token:
                cards.append(thing.card.number)
    for step in position.agenda:
        if isinstance(step, Play) and step.holding and step.seat == owner.seat:
            cards.append(step.source.card.number)
    return cards


def located(position: Position, owner: Player, viewer: int) -> list[int]:
    """The cards of a player's deck that the viewer can point to."""
    return face_up(position, owner) + known_to(owner.hand, viewer) + known_to(owner.library, viewer)


def shuffle_library(position: Position, player: Player) -> None:
    """Shuffles a library. Whoever knew of a card in it still knows that the deck holds that card."""
    library = player.library
    for place in range(library.size()):
        others = library.audience_at(place) & ~player.bit
        if others:
            remember(position, player, library.card_at(place), others)
    library.shuffle(position.chance)
    if position.watched():
        make_fleeting(position, player)  # A card that was just drawn may be back in there.


def mix_bottom(position: Position, player: Player, count: int) -> None:
    """Shuffles the bottom cards of a library, so that nobody knows which is where."""
    lose_sight_of(position, player, list(range(count)), player)
    cards = player.library.cards()[:count]
    position.chance.shuffle(cards)
    for place, card in enumerate(cards):
        player.library.entries[place] = card << AUDIENCE_BITS


def lose_sight_of_hand(position: Position, player: Player) -> None:
    """Makes the others forget a hand's known cards, since any of them may be about to leave unseen."""
    hand = player.hand
    for place in range(hand.size()):
        others = hand.audience_at(place) & ~player.bit
        if others:
            remember(position, player, hand.card_at(place), others)
    player.hand = Pile.of(hand.cards(), player.bit)


def lose_sight_of(position: Position, owner: Player, places: list[int], mover: Player) -> None:
    """The same for some cards of a library, which a player has seen and is about to move unseen."""
    library = owner.library
    for place in places:
        others = library.audience_at(place) & ~mover.bit
        if others:
            remember(position, owner, library.card_at(place), others)
    for place in places:
        library.entries[place] = library.card_at(place) << AUDIENCE_BITS | mover.bit


def remember(position: Position, owner: Player, card: int, audience: int) -> None:
    glimpsed = owner.glimpsed.clone()
    for viewer in [SPECTATOR, *range(len(position.players))]:
        if audience >> viewer & 1 and viewer != owner.seat:
            copies = located(position, owner, viewer).count(card)
            while known_to(glimpsed, viewer).count(card) < copies:
                learn_of_copy(glimpsed, card, viewer)
    owner.glimpsed = glimpsed


def learn_of_copy(glimpsed: Pile, card: int, viewer: int) -> None:
    """Notes that a viewer knows of one more copy in a deck. What a spectator knows, everybody knows."""
    audience = EVERYONE if viewer == SPECTATOR else only(viewer)
    for place in range(glimpsed.size()):
        if glimpsed.card_at(place) == card and not glimpsed.audience_at(place) >> viewer & 1:
            glimpsed.show(place, audience)
            return
    file_card(glimpsed, card, NOBODY)
    learn_of_copy(glimpsed, card, viewer)
