"""How the bots rate their choices, in victory points. A rating uses only what the seat to act knows."""

from typing import Final

from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine import actions, numbering, placing
from parlour.games.estoril.engine.box import Reach, Tile
from parlour.games.estoril.engine.contest import Contest
from parlour.games.estoril.engine.grid import MOST_REWARDS, MOST_SPACES, SPOTS
from parlour.games.estoril.engine.outlook import Outlook
from parlour.games.estoril.engine.position import Phase, Position
from parlour.games.estoril.engine.worths import marks_to_beat, prospects

SAVING_FORCE: Final = 0.035  # What a tenth of force is worth on a later turn.
CROWDING: Final = 0.85
PEEK: Final = 0.05
EARLY_SPACE: Final = 0.03  # Its skills come first.
NUDGE: Final = 0.02
SURE_GAIN: Final = 4.0  # For a skill that costs nothing, and is best used before the others.


def contests(outlook: Outlook) -> list[Contest]:
    """Every board while tiles are being placed, as the actor sees it."""
    position = outlook.position
    free = to_come = 0
    for site in position.sites:
        for spy in site.spies:
            free += 1 if spy is None else 0
    for player in position.players:
        to_come += 0 if player.seat == position.actor else min(player.markers, len(player.hand))
    return [Contest(outlook, site, position.actor, CROWDING * to_come / free) for site in position.sites]


def rate_placement(contest: Contest, space: int, tile: Tile) -> float:
    """The board's value with the tile on it, less what the tile might have done on a later turn."""
    outlook = contest.outlook
    rating = contest.value_with(space, contest.seat, contest.force_if_placed(tile)) - EARLY_SPACE * space
    if outlook.position.players[contest.seat].markers == 1:
        return rating
    if contest.site.board.spaces[space].peek is not Reach.NONE:
        rating += PEEK
    return rating - SAVING_FORCE * outlook.forces[tile.number]


def rate_spots(boards: list[Contest], spots: list[int], tile: Tile) -> list[float]:
    before = [contest.value() for contest in boards]
    return [
        rate_placement(boards[spot // MOST_SPACES], spot % MOST_SPACES, tile) - before[spot // MOST_SPACES]
        for spot in spots
    ]


def rate_peek(position: Position, target: int) -> float:
    """Rates a peek higher the more free spaces its board has, since those are the ways to act on it."""
    site = position.site_at(target) if target < SPOTS else position.sites[(target - SPOTS) // MOST_REWARDS]
    return NUDGE + PEEK * len(placing.free_spots(site, 0)) * (2 if target < SPOTS else 1)


def rate_arrival(outlook: Outlook, here: Contest, origin: int, space: int) -> float:
    spy = outlook.position.spy_at(origin)
    return here.value_with(space, spy.controller, here.force_if_seduced(spy)) - here.value()


def rate_seduction(outlook: Outlook, here: Contest, spot: int) -> float:
    position = outlook.position
    there = Contest(outlook, position.site_at(spot), position.actor, 0.0)
    free = placing.free_spots(here.site, -here.site.first_spot)
    arrival = max([rate_arrival(outlook, here, spot, space) for space in free])
    return arrival + there.value_with(spot % MOST_SPACES, NO_SEAT, 0) - there.value()


def rate_double_agent(outlook: Outlook, here: Contest, spot: int) -> float:
    position, space = outlook.position, spot % MOST_SPACES
    there = Contest(outlook, position.site_at(spot), position.actor, 0.0)
    leaving = here.value_with(position.active % MOST_SPACES, NO_SEAT, 0) - here.value()
    return leaving + there.value_with(space, position.actor, there.forces[space]) - there.value()


def rate_shield(outlook: Outlook, spot: int) -> float:
    """A shield is worth a little of what losing the character would cost."""
    position = outlook.position
    there = Contest(outlook, position.site_at(spot), position.actor, 0.0)
    return (there.value() - there.value_with(spot % MOST_SPACES, NO_SEAT, 0)) / 4


def rate_skill(outlook: Outlook, here: Contest, action: int) -> float:
    if action == numbering.PASS:
        return NUDGE
    if action < numbering.SEDUCE:
        return here.value_with((action - numbering.ASSASSINATE) % MOST_SPACES, NO_SEAT, 0) - here.value()
    if action < numbering.SHIELD:
        return rate_seduction(outlook, here, action - numbering.SEDUCE)
    if action < numbering.CONTROL:
        return rate_shield(outlook, action - numbering.SHIELD)
    if action < numbering.CONSPIRE:
        return rate_double_agent(outlook, here, action - numbering.CONTROL)
    return SURE_GAIN if action == numbering.RALLY else 2 * NUDGE  # A conspirator waits to see who leads.


def rate_discards(outlook: Outlook, legal: list[int]) -> list[float]:
    position = outlook.position
    player = position.players[position.actor]
    marks = marks_to_beat(position, player)
    ratings: list[float] = []
    for action in legal:
        kept = player.hand.copy()
        kept.remove(numbering.tile_of(action))
        ratings.append(prospects(position, outlook.worths, kept, len(player.discards) + 1, marks))
    return ratings


def rate_on_open_board(outlook: Outlook, legal: list[int]) -> list[float]:
    position = outlook.position
    here = Contest(outlook, position.open_site(), position.actor, 0.0)
    if position.phase is Phase.SKILL:
        return [rate_skill(outlook, here, action) for action in legal]
    if position.phase is Phase.LURE:
        return [
            rate_arrival(outlook, here, position.target, (each - numbering.PLACE) % MOST_SPACES)
            for each in legal
        ]
    share = 1.0 if position.phase is Phase.SPLIT else here.value() / here.prize
    return [share * outlook.worth(position.box.tiles[numbering.tile_of(action)]) for action in legal]


def rate_actions(outlook: Outlook, legal: list[int]) -> list[float]:
    position = outlook.position
    phase, tiles = position.phase, position.box.tiles
    if phase is Phase.PICK:
        boards, spots = contests(outlook), placing.open_spots(position, 0)
        return [max(rate_spots(boards, spots, tiles[numbering.tile_of(action)])) for action in legal]
    if phase is Phase.PLACE:
        return rate_spots(
            contests(outlook), [action - numbering.PLACE for action in legal], tiles[position.picked]
        )
    if phase is Phase.DISCARD:
        return rate_discards(outlook, legal)
    if phase is Phase.PEEK:
        return [
            0.0 if each == numbering.PASS else rate_peek(position, each - numbering.PEEK) for each in legal
        ]
    if phase is Phase.TURN:
        return [NUDGE if action == numbering.PASS else 0.0 for action in legal]
    if phase is Phase.SHIFT:  # An early board is decided before its neighbours can meddle.
        return [-NUDGE * (action - numbering.SET_DIE) for action in legal]
    return rate_on_open_board(outlook, legal)


def rate(position: Position) -> list[float]:
    return rate_actions(Outlook(position), actions.allowed(position))
