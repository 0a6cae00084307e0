"""Crew cards passing between hands and reserves."""

from parlour.core.events import EVERYONE, Event, only
from parlour.games.solstice.engine import codes
from parlour.games.solstice.engine.box import Card
from parlour.games.solstice.engine.crew import RESERVE, count, size, spread, zone
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import Position


def hand(table: Position, seat: int) -> list[Card]:
    """Every copy that a seat holds. Team n's first player is in seat n."""
    cards: list[Card] = []
    for team in range(table.box.teams):
        bag = table.crew.bags[zone(seat, team)]
        if bag:
            cards.extend(spread(bag, table.players[team].flag()))
    return cards


def kinds_in_hand(table: Position, seat: int) -> list[Card]:
    cards: list[Card] = []
    for team in range(table.box.teams):
        bag = table.crew.bags[zone(seat, team)]
        if bag:
            for card in table.players[team].flag().crew:
                if count(bag, card):
                    cards.append(card)
    return cards


def hand_size(table: Position, seat: int) -> int:
    cards = 0
    for team in range(table.box.teams):
        cards += size(table.crew.bags[zone(seat, team)])
    return cards


def cards_with(table: Position, seat: int, word: str) -> list[Card]:
    return [card for card in hand(table, seat) if card.ability.word == word]


def holding(table: Position, seat: int, word: str) -> int:
    """How many cards with this ability a seat holds."""
    held = 0
    for team in range(table.box.teams):
        bag = table.crew.bags[zone(seat, team)]
        if bag:
            for card in table.players[team].flag().crew:
                if card.ability.word == word:
                    held += count(bag, card)
    return held


def reserve(table: Position, player: Player) -> int:
    return table.crew.bags[zone(RESERVE, player.team)]


def recruits(table: Position) -> list[int]:
    """The actions that take a card from the reserve of the player on turn."""
    player = table.player_on_turn()
    bag = reserve(table, player)
    return [codes.CREW + card.number for card in player.flag().crew if count(bag, card)]


def take_from_reserve(table: Position, card: Card) -> None:
    """Seen by the team, which can look through its reserve (S24)."""
    player = table.player_on_turn()
    team = player.team
    table.crew.move(card, zone(RESERVE, team), zone(player.seat, team), table.audience(team))


def play(table: Position, card: Card) -> None:
    """A played card goes face up to its own nation's reserve (S16)."""
    team = table.team_of(card.nation)
    table.crew.move(card, zone(table.on_turn, team), zone(RESERVE, team), EVERYONE)
    if table.watched():
        facts = {"card": card.name, "nation": table.box.nations[card.nation].name}
        table.tell(Event("play", table.on_turn, facts))


def steal(table: Position, victim: int) -> Card:
    """K1."""
    cards = hand(table, victim)
    card = cards[table.chance.below(len(cards))]
    team = table.team_of(card.nation)
    table.crew.move(card, zone(victim, team), zone(table.on_turn, team), only(victim) | only(table.on_turn))
    table.reveal()
    return card


def look(table: Position, seat: int) -> None:
    """C1."""
    for team in range(table.box.teams):
        table.crew.show(zone(seat, team), table.on_turn)
        table.crew.deduce(table.on_turn, team)
    table.reveal()


def disband(table: Position, seat: int) -> None:
    """S21."""
    for team in range(table.box.teams):
        table.crew.move_all(zone(seat, team), zone(RESERVE, team))
    for player in table.players:
        table.crew.show(zone(RESERVE, player.team), player.seat)
    table.reveal()


def redeal(table: Position, viewer: int) -> None:
    """Deals afresh the cards that the viewer cannot place, and drops what others know in private."""
    for team in range(table.box.teams):
        nation = table.players[team].nation
        if nation is not None:
            table.crew.redeal(viewer, team, nation, table.chance)
    for player in table.players:
        if player.seat != viewer:
            table.crew.forget(player.seat, player.team)
