"""What each ability is worth, with each of its targets."""

from typing import Final

from parlour.games.solstice.engine import hands, numbering, sky
from parlour.games.solstice.engine.abilities import attacks, building, captains, crew, stand_ins
from parlour.games.solstice.engine.ability import ASTROLABE, Ability
from parlour.games.solstice.engine.advice import navigation, spending
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.advice.rivals import next_moves
from parlour.games.solstice.engine.advice.values import A_FRIGATE, RISK, worth_of_ship
from parlour.games.solstice.engine.behaviour import behaviour_of
from parlour.games.solstice.engine.crew import MOST_TEAMS, size, zone
from parlour.games.solstice.engine.hexes import NOWHERE, cell_of
from parlour.games.solstice.engine.pieces import Ship
from parlour.games.solstice.engine.tiles import Terrain

A_CARD: Final = 0.8  # What keeping a card or a Bonus for later is worth.
A_BRIDGE: Final = 0.7  # An Astrolabe's card has no other use, so a small gain is enough to play it.
A_TRAP: Final = 0.3


def worth(outlook: Outlook, ability: Ability) -> float:
    """What using an ability now would gain, at best."""
    position, player = outlook.position, outlook.player
    if isinstance(ability, captains.Command):
        return worth(outlook, player.captain().ability)
    if isinstance(ability, crew.PlantGarden):
        return worth_of_garden(outlook, player.ships[0])
    if isinstance(ability, crew.Cross):
        return max([navigation.gain_from(outlook, ship, 0, ability.amount) for ship in player.ships])
    if isinstance(ability, stand_ins.Gale):
        total = 0.0
        for ship in player.ships:
            total += navigation.gain_from(outlook, ship, ability.amount, 0)
        return total
    if isinstance(ability, attacks.Aim):
        galleon = player.galleon()
        if galleon is None:
            return 0.0
        aimed = navigation.best_merit(outlook, galleon, 0, 0, ability.amount)
        return aimed - navigation.best_merit(outlook, galleon, 0, 0, 0)
    if isinstance(ability, stand_ins.Favour):
        return 1.2 * ability.amount
    best = -1.0
    for target in behaviour_of(ability).targets(position):
        best = max(best, worth_with(outlook, ability, target))
    return best


def worth_with(outlook: Outlook, ability: Ability, target: int) -> float:
    position = outlook.position
    if target >= numbering.SPACE:
        if position.subject == NOWHERE and has_two_choices(ability):
            position.subject = numbering.space_in(target)
            best = max(
                [worth_with(outlook, ability, second) for second in behaviour_of(ability).targets(position)]
            )
            position.subject = NOWHERE
            return best
        return worth_on_the_map(outlook, ability, target)
    if target >= numbering.CELL:
        return worth_of_uncharting(outlook, target - numbering.CELL)
    if target >= numbering.SPICES:
        return worth_of_spices(outlook, ability, target)
    if target >= numbering.PLAYER:
        return worth_against(outlook, ability, target - numbering.PLAYER)
    if target >= numbering.DISCARD:
        return 1.5 if position.box.bonuses[target - numbering.DISCARD].token else 1.0
    return spending.worth_of_recruit(outlook, position.box.cards[target - numbering.CREW])


def has_two_choices(ability: Ability) -> bool:
    return isinstance(ability, (stand_ins.Push, attacks.Raid, captains.ShiftAstrolabe, captains.RaiseLevy))


def worth_on_the_map(outlook: Outlook, ability: Ability, target: int) -> float:
    position, space = outlook.position, numbering.space_in(target)
    if isinstance(ability, (attacks.Attack, attacks.Raid)):
        return worth_of_shot(outlook, target)
    if isinstance(ability, (stand_ins.Wind, crew.Hasten)):
        return navigation.gain_from(outlook, position.ship_on(space), ability.amount, 0)
    if isinstance(ability, captains.Transport):
        return navigation.gain_from_landing(outlook, outlook.player.ships[0], space)
    if isinstance(ability, crew.SetAstrolabe):
        return worth_of_bridge(outlook, space)
    if isinstance(ability, captains.ShiftAstrolabe):
        return (
            worth_of_fall(outlook, position.subject) + navigation.gain_from_opening(outlook, space) + A_BRIDGE
        )
    if isinstance(ability, captains.Slow):
        return worth_of_slowing(outlook, position.ship_on(space), ability.amount)
    if isinstance(ability, captains.Bribe):
        cost = spending.worth_of_change(outlook, 0, -ability.amount)
        return outlook.worth_of_sinking(position.ship_on(space)) + A_FRIGATE + cost
    if isinstance(ability, stand_ins.Push):
        return worth_of_push(outlook, position.ship_on(position.subject), space)
    if isinstance(ability, building.Fortify):
        return spending.worth_of_fortress(outlook, space) + 0.5
    if isinstance(ability, building.Annex):
        return outlook.prize(space)
    return spending.worth_of_berth(outlook, isinstance(ability, building.LaunchGalleon), space)


def worth_of_shot(outlook: Outlook, target: int) -> float:
    position, space = outlook.position, numbering.space_in(target)
    if target < numbering.FORTRESS:
        return outlook.worth_of_sinking(position.ship_on(space))
    token = position.token_at(space)
    if target >= numbering.TOKEN and token is not None:
        if token.word == ASTROLABE:
            return worth_of_fall(outlook, space) - 0.1
        if not position.is_opponent(token.seat):
            return -1.0
    return 1.0 + outlook.worth_of_clearing(space)


def worth_of_fall(outlook: Outlook, astrolabe: int) -> float:
    ship = outlook.position.ship_at(astrolabe)
    if ship is None:
        return 0.0
    return outlook.worth_of_sinking(ship) if outlook.position.is_opponent(ship.seat) else -2 * A_FRIGATE


def worth_of_bridge(outlook: Outlook, singularity: int) -> float:
    """Under a captain who can move it, an Astrolabe in an enemy's way is also a trap."""
    gain = navigation.gain_from_opening(outlook, singularity) + A_BRIDGE
    if isinstance(outlook.player.captain().ability, captains.ShiftAstrolabe):
        distances = outlook.position.chart.distances(singularity)
        for rival in outlook.rivals:
            for ship in rival.player.ships:
                if distances[ship.space] <= next_moves(outlook.position, ship):
                    gain += A_TRAP
    return gain


def worth_of_slowing(outlook: Outlook, ship: Ship, moves: int) -> float:
    """The conquest that it puts out of the ship's reach, and the shots."""
    rival = outlook.rival(ship.seat)
    gain = (outlook.menace(ship, 0) - outlook.menace(ship, moves)) * 0.6
    if ship is rival.gunship:
        for own in outlook.player.ships:
            if rival.can_shoot(own.space) and not rival.can_shoot(own.space, moves):
                gain += worth_of_ship(own) * RISK
    return gain


def worth_of_push(outlook: Outlook, ship: Ship, space: int) -> float:
    """What the ship loses, and what one's own ships gain: a way through, or something to shoot."""
    position, start = outlook.position, ship.space
    gain = outlook.menace(ship, 0) * 0.5 + yield_at(outlook, start) - yield_at(outlook, space)
    near = [
        own for own in outlook.player.ships if position.chart.distances(start)[own.space] <= own.moves_left()
    ]
    before = [navigation.best_merit(outlook, own, 0, 0, 0) for own in near]
    sky.move_ship(position, ship, space)
    gain -= outlook.menace(ship, 0) * 0.5
    opened = 0.0
    for place, own in enumerate(near):
        opened = max(opened, navigation.best_merit(outlook, own, 0, 0, 0) - before[place])
    sky.move_ship(position, ship, start)
    return gain + opened


def yield_at(outlook: Outlook, space: int) -> float:
    chart = outlook.position.chart
    return 0.7 * chart.harvest(space).total if chart.terrain(space) is Terrain.FACTORY else 0.0


def worth_of_garden(outlook: Outlook, galleon: Ship) -> float:
    """What planting a garden is worth. On a planet it bars enemies as a Fortress does, for no spice."""
    position = outlook.position
    if position.chart.terrain(galleon.space) is Terrain.PLANET and not position.is_fortified(galleon.space):
        return 2.0 + outlook.threat(galleon.space, 0.5)
    return 1.0 if position.chart.terrain(galleon.space) is Terrain.FACTORY else 0.0


def worth_of_uncharting(outlook: Outlook, cell: int) -> float:
    """A tile is worth destroying if it is on an opponent's way to their nearest goal, and not on one's own."""
    position = outlook.position
    total = 0.0
    for player in position.players:
        for ship in player.ships:
            if position.is_opponent(player.seat):
                total += way_through(outlook, ship, cell)
            else:
                total -= way_through(outlook, ship, cell) * 1.5
    return total


def way_through(outlook: Outlook, ship: Ship, cell: int) -> float:
    position = outlook.position
    chart = position.chart
    from_ship = chart.distances(ship.space)
    goal = NOWHERE
    for space in chart.landmarks():
        wanted = chart.terrain(space) is Terrain.PLANET and position.owner(space) != ship.seat
        if wanted and (goal == NOWHERE or from_ship[space] < from_ship[goal]):
            goal = space
    if goal != NOWHERE:
        to_goal = chart.distances(goal)
        for space in chart.spaces_of(cell):
            if from_ship[space] + to_goal[space] == from_ship[goal] and cell != cell_of(goal):
                return 1.5
    return 0.0


def worth_of_spices(outlook: Outlook, ability: Ability, target: int) -> float:
    spices = numbering.spices_in(target)
    if isinstance(ability, stand_ins.Trade):
        return spending.worth_of_change(
            outlook, spices.pepper - spices.vanilla, spices.vanilla - spices.pepper
        )
    gain = spending.worth_of_change(outlook, spices.pepper, spices.vanilla)
    return min(gain, 1.5) + 0.5 if isinstance(ability, captains.RaiseLevy) else gain


def worth_against(outlook: Outlook, ability: Ability, seat: int) -> float:
    position, rival = outlook.position, outlook.rival(seat)
    leader = 0.05 * rival.planets
    if isinstance(ability, captains.Spy):
        return 0.25 * unknown_cards(outlook, seat) + leader
    if isinstance(ability, crew.Abduct):
        return 1.5 + 2.0 * rival.gunners / hands.hand_size(position, seat) + leader
    return 1.4 + leader


def unknown_cards(outlook: Outlook, seat: int) -> int:
    position = outlook.position
    known = 0
    for team in range(MOST_TEAMS):
        known += size(position.crew.known_to(position.on_turn, zone(seat, team)))
    return hands.hand_size(position, seat) - known
