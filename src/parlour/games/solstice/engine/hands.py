"""Crew cards passing between hands and reserves."""

from parlour.core.events import EVERYONE, Event, only
from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.box import Card
from parlour.games.solstice.engine.crew import RESERVE, count, size, spread, zone
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Phase, Position


def hand(position: Position, seat: int) -> list[Card]:
    """Every copy that a seat holds. Team n's first player is in seat n."""
    cards: list[Card] = []
    for team in range(position.box.teams):
        bag = position.crew.bags[zone(seat, team)]
        if bag:
            cards.extend(spread(bag, position.players[team].flag()))
    return cards


def kinds_in_hand(position: Position, seat: int) -> list[Card]:
    cards: list[Card] = []
    for team in range(position.box.teams):
        bag = position.crew.bags[zone(seat, team)]
        if bag:
            for card in position.players[team].flag().crew:
                if count(bag, card):
                    cards.append(card)
    return cards


def hand_size(position: Position, seat: int) -> int:
    cards = 0
    for team in range(position.box.teams):
        cards += size(position.crew.bags[zone(seat, team)])
    return cards


def cards_with(position: Position, seat: int, word: str) -> list[Card]:
    return [card for card in hand(position, seat) if card.ability.role == word]


def holding(position: Position, seat: int, word: str) -> int:
    """How many cards with this role a seat holds."""
    held = 0
    for team in range(position.box.teams):
        bag = position.crew.bags[zone(seat, team)]
        if bag:
            for card in position.players[team].flag().crew:
                if card.ability.role == word:
                    held += count(bag, card)
    return held


def reserve(position: Position, player: Player) -> int:
    return position.crew.bags[zone(RESERVE, player.team)]


def recruits(position: Position) -> list[int]:
    """The actions that take a card from the reserve of the player on turn."""
    player = position.player_on_turn()
    bag = reserve(position, player)
    crew, played = player.flag().crew, position.played
    return [numbering.CREW + card.number for card in crew if count(bag, card) > count(played, card)]


def recruits_left(position: Position) -> int:
    """Cards played in this Tactics cannot come back in it, or some would be played for ever (S27)."""
    return size(reserve(position, position.player_on_turn())) - size(position.played)


def take_from_reserve(position: Position, card: Card) -> None:
    """Moves a card from the reserve to the hand. The team sees it, as it can look through its reserve (S24)."""
    player = position.player_on_turn()
    team = player.team
    position.crew.move(card, zone(RESERVE, team), zone(player.seat, team), position.audience(team))


def play(position: Position, card: Card) -> None:
    discard(position, position.on_turn, card)
    if position.watched():
        facts = {"card": card.name, "nation": position.box.nations[card.nation].name}
        position.tell(Event("play", position.on_turn, facts))


def random_card(position: Position, seat: int) -> Card:
    cards = hand(position, seat)
    position.reveal()
    return cards[position.chance.below(len(cards))]


def steal(position: Position, victim: int) -> Card:
    """Takes a random card from a hand. Only the thief and the victim see it (K1)."""
    card = random_card(position, victim)
    team = position.team_of(card.nation)
    position.crew.move(
        card, zone(victim, team), zone(position.on_turn, team), only(victim) | only(position.on_turn)
    )
    return card


def discard(position: Position, seat: int, card: Card) -> None:
    """A card goes face up to its own nation's reserve (S16)."""
    team = position.team_of(card.nation)
    position.crew.move(card, zone(seat, team), zone(RESERVE, team), EVERYONE)
    is_own = seat == position.on_turn and team == position.player_on_turn().team
    if position.box.has_parts and position.phase is Phase.TACTICS and is_own:
        position.played += card.one


def look(position: Position, seat: int) -> None:
    """Shows a hand to the player on turn (C1)."""
    for team in range(position.box.teams):
        position.crew.show(zone(seat, team), position.on_turn)
        position.crew.deduce(position.on_turn, team)
    position.reveal()


def disband(position: Position, seat: int) -> None:
    """Returns an eliminated player's cards to their reserves (S21)."""
    for team in range(position.box.teams):
        position.crew.move_all(zone(seat, team), zone(RESERVE, team))
    for player in position.players:
        position.crew.show(zone(RESERVE, player.team), player.seat)
    position.reveal()
