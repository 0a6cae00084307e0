"""Who knows what (E17), and dealing afresh all that one viewer does not.

Every tile that a player gains or loses from the game is seen by all, so what each player *owns* is public.
The secret is how it is split between hand, face-down spaces and discards. A discard is for ever, so a tile
that was seen in some round cannot have been discarded before that round's end. That one date for each
owned tile, with the number of discards made in each round, is all that the past says of the split.
"""

from enum import Enum
from typing import Final

from parlour.core.events import EVERYONE, SPECTATOR, only, sees
from parlour.games.estoril.engine.box import NO_TILE, ROUNDS
from parlour.games.estoril.engine.pieces import Player, Recruit, Spy
from parlour.games.estoril.engine.position import Position

FINAL_SHOWING: Final = ROUNDS + 1  # Later than every discard.


class Whereabouts(Enum):
    """What a viewer can tell of a tile that another player owns, and that they cannot see on the table."""

    IN_HAND = "in hand"
    KEPT = "kept"  # In hand, or face down on the table.
    UNSURE = "unsure"
    DISCARDED = "discarded"


def likeliest_copy(owned: list[int], last_seen: list[int], tile: int, before: int) -> int:
    """Picks the copy that a sighting is put down to. It is the one seen last, which gives away least."""
    found = -1
    for place in range(len(owned)):
        if owned[place] == tile and last_seen[place] < before:
            found = place if found < 0 or last_seen[place] > last_seen[found] else found
    assert found >= 0
    return found


def note_sighting(player: Player, tile: int, when: int) -> None:
    player.last_seen[likeliest_copy(player.owned, player.last_seen, tile, when)] = when


def note_gain(player: Player, tile: int, when: int) -> None:
    player.owned = [*player.owned, tile]
    player.last_seen.append(when)


def note_loss(player: Player, tile: int) -> None:
    place = likeliest_copy(player.owned, player.last_seen, tile, FINAL_SHOWING)
    player.owned = player.owned[:place] + player.owned[place + 1 :]
    player.last_seen.pop(place)


def turn_up(position: Position, spy: Spy) -> None:
    if not spy.face_up:
        spy.face_up = True
        spy.seen_by = EVERYONE
        note_sighting(position.players[spy.owner], spy.tile.number, position.round)


def put_under(shown: Recruit, hidden: Recruit) -> Recruit:
    """The tile that a conspirator hides, as it is known once the other is shown (E34).

    Whoever knew the hidden tile sees that it is not the one shown, and so follows it, unless the two are
    alike. Who that is stays a secret, unless one tile was known to all and so all can tell which went.
    """
    alike = shown.tile is hidden.tile
    seen_by = shown.seen_by & hidden.seen_by if alike else hidden.seen_by
    all_can_tell = not alike and sees(SPECTATOR, shown.openly | hidden.openly)
    return Recruit(hidden.tile, seen_by, hidden.openly if all_can_tell else shown.openly & hidden.openly)


def placed_by(position: Position, seat: int) -> list[Spy]:
    placed = [spy for site in position.sites for spy in site.spies if spy is not None and spy.owner == seat]
    for spy in position.borrowed:
        if spy.owner == seat:
            placed.append(spy)
    return placed


def out_of_sight(position: Position, player: Player, viewer: int) -> tuple[list[int], list[int], list[Spy]]:
    """The player's tiles that the viewer cannot see on the table, and when each was last seen.

    Third come the player's characters that lie face down to the viewer.
    """
    tiles, last_seen = player.owned.copy(), player.last_seen.copy()
    unknown: list[Spy] = []
    for spy in placed_by(position, player.seat):
        if sees(viewer, spy.seen_by):
            # A face-up tile has been noted this round already, and one that was peeked at has not.
            before = FINAL_SHOWING if spy.face_up else position.round
            place = likeliest_copy(tiles, last_seen, spy.tile.number, before)
            tiles.pop(place)
            last_seen.pop(place)
        else:
            unknown.append(spy)
    return tiles, last_seen, unknown


def deductions(
    position: Position, player: Player, viewer: int
) -> tuple[list[int], list[int], list[Whereabouts]]:
    """The player's tiles that the viewer cannot see on the table, when each was last seen, and where it can be."""
    tiles, last_seen, unknown = out_of_sight(position, player, viewer)
    all_gone_by = -1  # The last round whose discards, with the earlier ones, took every tile that they could.
    for made, when in enumerate(player.discard_rounds):
        could_go = 0
        for seen in last_seen:
            could_go += int(seen <= when)
        if could_go == made + 1:
            all_gone_by = when
    latest_discard = player.discard_rounds[-1] if player.discard_rounds else -1
    places = [Whereabouts.IN_HAND] * len(tiles)
    for number, seen in enumerate(last_seen):
        if seen <= all_gone_by:
            places[number] = Whereabouts.DISCARDED
        elif seen <= latest_discard:
            places[number] = Whereabouts.UNSURE
        elif unknown and seen < position.round:
            places[number] = Whereabouts.KEPT
    return tiles, last_seen, places


def whereabouts(position: Position, player: Player, viewer: int) -> list[tuple[int, Whereabouts]]:
    """The same tiles and places, with the longest unseen first."""
    tiles, last_seen, places = deductions(position, player, viewer)
    return [(tile, place) for _, tile, place in sorted(zip(last_seen, tiles, places, strict=True))]


def draw_unseen_since(position: Position, tiles: list[int], last_seen: list[int], when: int) -> int:
    """Takes out one of the tiles that have not been seen after this round, all equally likely."""
    place = position.chance.pick([place for place in range(len(tiles)) if last_seen[place] <= when])
    last_seen.pop(place)
    return tiles.pop(place)


def redeal_player(position: Position, player: Player, viewer: int) -> None:
    """The earliest discards choose first. Each later choice has all their tiles to pick from and more, so
    none is ever left without, and every split that fits the sightings is as likely as any other.
    """
    tiles, last_seen, unknown = out_of_sight(position, player, viewer)
    player.discards = [draw_unseen_since(position, tiles, last_seen, when) for when in player.discard_rounds]
    for spy in unknown:
        spy.tile = position.box.tiles[draw_unseen_since(position, tiles, last_seen, position.round - 1)]
    tiles.sort()
    player.hand = tiles
    if position.picked != NO_TILE and position.actor == player.seat:
        position.picked = position.chance.pick(tiles)


def unseen_recruits(position: Position, viewer: int) -> list[int]:
    """The tiles that the viewer's unknown rewards and places in the pile hold between them, sorted."""
    unseen = [each.tile.number for each in position.pile if not sees(viewer, each.seen_by)]
    for site in position.sites:
        for reward in site.rewards:
            if not sees(viewer, reward.seen_by):
                unseen.append(reward.tile.number)
    unseen.sort()
    return unseen


def redeal_recruits(position: Position, viewer: int) -> None:
    """Deals afresh the recruits that the viewer has not seen, and forgets others' private looks at them."""
    unseen = unseen_recruits(position, viewer)
    position.chance.shuffle(unseen)
    for zone in [position.pile] + [site.rewards for site in position.sites]:
        for place, recruit in enumerate(zone):
            if not sees(viewer, recruit.seen_by):
                zone[place] = Recruit(position.box.tiles[unseen.pop()], recruit.openly, recruit.openly)
            elif recruit.seen_by != recruit.openly:
                zone[place] = Recruit(recruit.tile, recruit.openly | only(viewer), recruit.openly)


def deal_unknown(position: Position, viewer: int) -> None:
    for player in position.players:
        if player.seat != viewer:
            redeal_player(position, player, viewer)
    redeal_recruits(position, viewer)
