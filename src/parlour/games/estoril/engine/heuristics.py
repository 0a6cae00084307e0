"""How the bots rate their choices, in victory points. A rating uses only what the seat to act knows."""

from typing import Final

from parlour.games.estoril.engine import actions, numbering, placing
from parlour.games.estoril.engine.contest import Contest
from parlour.games.estoril.engine.grid import MOST_REWARDS, MOST_SPACES, QUARTERS, SPOTS
from parlour.games.estoril.engine.inference import informed_outlook
from parlour.games.estoril.engine.keeping import Holding, Race
from parlour.games.estoril.engine.outlook import Outlook, Viewpoint, actors_viewpoint
from parlour.games.estoril.engine.position import Phase, Position

NUDGE: Final = 0.02
SURE_GAIN: Final = 4.0  # For a skill that costs nothing, and is best used before the others.
PEEK_AT_SPY: Final = 0.17  # For each free space on its board, since those are the ways to act on it.
PEEK_AT_REWARD: Final = 0.05
OPEN_SPACE: Final = 0.12  # For each space that one may place on.
SHIELD_SHARE: Final = 0.2  # Of what losing the character would cost, for the threats that cannot be seen.


def contest_at(viewpoint: Viewpoint, spot: int) -> Contest:
    return Contest(viewpoint, viewpoint.sites[spot // MOST_SPACES])


def rate_placements(viewpoint: Viewpoint, spots: list[int], tiles: list[int]) -> list[list[float]]:
    """For each spot, a rating of each tile."""
    box = viewpoint.outlook.position.box
    ratings: list[list[float]] = []
    contest = contest_at(viewpoint, spots[0])
    before = contest.value()
    for spot in spots:
        if spot // MOST_SPACES != contest.site.slot:
            contest = contest_at(viewpoint, spot)
            before = contest.value()
        ratings.append(
            [contest.rate_placement(spot % MOST_SPACES, box.tiles[tile]) - before for tile in tiles]
        )
    return ratings


def rate_picks(viewpoint: Viewpoint, tiles: list[int]) -> list[float]:
    by_spot = rate_placements(viewpoint, placing.open_spots(viewpoint.outlook.position, 0), tiles)
    best = by_spot[0]
    for ratings in by_spot:
        for place, rating in enumerate(ratings):
            best[place] = max(best[place], rating)
    return best


def rate_turn(outlook: Outlook, action: int) -> float:
    """Turning #0 changes which spaces are outer, and which inner ones each player's tiles touch (L0, E6)."""
    position = outlook.position
    site = position.site_at(position.active)
    upright = site.turns
    if action != numbering.PASS:
        site.turns = (upright + action - numbering.TURN + 1) % QUARTERS
    viewpoint = actors_viewpoint(outlook)
    rating = Contest(viewpoint, site).value()
    if viewpoint.turns > 0:
        rating += OPEN_SPACE * float(len(placing.open_spots(position, 0)))
    site.turns = upright
    return rating + (NUDGE if action == numbering.PASS else 0.0)


def rate_peek(position: Position, target: int) -> float:
    if target < SPOTS:
        return NUDGE + PEEK_AT_SPY * float(len(placing.free_spots(position.site_at(target), 0)))
    site = position.sites[(target - SPOTS) // MOST_REWARDS]
    return NUDGE + PEEK_AT_REWARD * float(len(placing.free_spots(site, 0)))


def rate_arrival(here: Contest, origin: int, space: int) -> float:
    arrival = here.seduced_fighter(origin, here.outlook.position.spy_at(origin))
    return here.value_with(space, arrival) - here.value()


def rate_departure(viewpoint: Viewpoint, spot: int) -> float:
    if viewpoint.sites[spot // MOST_SPACES].count is not None:
        return 0.0
    there = contest_at(viewpoint, spot)
    return there.value_with(spot % MOST_SPACES, None) - there.value()


def rate_seduction(here: Contest, spot: int) -> float:
    free = placing.free_spots(here.site, -here.site.first_spot)
    return max([rate_arrival(here, spot, space) for space in free]) + rate_departure(here.viewpoint, spot)


def rate_double_agent(here: Contest, spot: int) -> float:
    there = contest_at(here.viewpoint, spot)
    before, fighter = there.value(), there.fighters[spot % MOST_SPACES]
    assert fighter is not None
    fighter.seat = here.seat
    leaving = here.value_with(here.outlook.position.active % MOST_SPACES, None) - here.value()
    return leaving + there.value() - before


def rate_shield(viewpoint: Viewpoint, spot: int) -> float:
    position = viewpoint.outlook.position
    if position.site_at(spot).count is not None or position.spy_at(spot).controller != viewpoint.seat:
        return 0.0
    there = contest_at(viewpoint, spot)
    before, fighter = there.value(), there.fighters[spot % MOST_SPACES]
    assert fighter is not None
    fighter.shielded = True
    return there.value() - before + SHIELD_SHARE * (before - there.value_with(spot % MOST_SPACES, None))


def rate_skill(here: Contest, action: int) -> float:
    if action == numbering.PASS:
        return NUDGE
    if action < numbering.SEDUCE:
        return here.value_with((action - numbering.ASSASSINATE) % MOST_SPACES, None) - here.value()
    if action < numbering.SHIELD:
        return rate_seduction(here, action - numbering.SEDUCE)
    if action < numbering.CONTROL:
        return rate_shield(here.viewpoint, action - numbering.SHIELD)
    if action < numbering.CONSPIRE:
        return rate_double_agent(here, action - numbering.CONTROL)
    return SURE_GAIN if action == numbering.RALLY else 2 * NUDGE  # A conspirator waits to see who leads.


def rate_discards(outlook: Outlook, legal: list[int]) -> list[float]:
    position, worths = outlook.position, outlook.worths
    holdings = [
        Holding(
            worths, each.hand if each.seat == position.actor else outlook.hands[each.seat], len(each.discards)
        )
        for each in position.players
    ]
    race = Race(position, worths, holdings, position.actor)
    race.improve()
    return [race.points_without(numbering.tile_of(action)) for action in legal]


def rate_on_open_board(outlook: Outlook, legal: list[int]) -> list[float]:
    position = outlook.position
    here = Contest(actors_viewpoint(outlook), position.open_site())
    if position.phase is Phase.SKILL:
        return [rate_skill(here, action) for action in legal]
    if position.phase is Phase.LURE:
        return [rate_arrival(here, position.target, (each - numbering.PLACE) % MOST_SPACES) for each in legal]
    share = 1.0 if position.phase is Phase.SPLIT else here.value() / here.prize
    return [share * outlook.worths.in_all[numbering.tile_of(action)] for action in legal]


def rate_actions(outlook: Outlook, legal: list[int]) -> list[float]:
    position = outlook.position
    phase = position.phase
    if phase is Phase.PICK:
        return rate_picks(actors_viewpoint(outlook), [numbering.tile_of(action) for action in legal])
    if phase is Phase.PLACE:
        spots = [action - numbering.PLACE for action in legal]
        return [each[0] for each in rate_placements(actors_viewpoint(outlook), spots, [position.picked])]
    if phase is Phase.DISCARD:
        return rate_discards(outlook, legal)
    if phase is Phase.PEEK:
        return [
            0.0 if each == numbering.PASS else rate_peek(position, each - numbering.PEEK) for each in legal
        ]
    if phase is Phase.TURN:
        return [rate_turn(outlook, action) for action in legal]
    if phase is Phase.SHIFT:  # An early board is decided before its neighbours can meddle.
        return [-NUDGE * (action - numbering.SET_DIE) for action in legal]
    return rate_on_open_board(outlook, legal)


def rate(position: Position) -> list[float]:
    weighs_hidden_tiles = position.phase in (Phase.PICK, Phase.PLACE, Phase.SKILL)
    outlook = informed_outlook(position) if weighs_hidden_tiles else Outlook(position)
    return rate_actions(outlook, actions.allowed(position))


def is_plain(position: Position) -> bool:
    """A playout makes too little use of a peek to judge it, and judges a discard just as its rating does."""
    return position.phase is Phase.PEEK or position.phase is Phase.DISCARD
