"""What each effect is worth, with each of its targets."""

from typing import Final

from parlour.games.solstice.engine import collection, hands, numbering, sky
from parlour.games.solstice.engine.abilities import (
    attacks,
    building,
    captains,
    cards,
    sequences,
    spices,
    tokens,
    voyages,
)
from parlour.games.solstice.engine.ability import ASTROLABE, GALLEONS, Effect
from parlour.games.solstice.engine.advice import navigation, spending
from parlour.games.solstice.engine.advice.assaults import next_moves
from parlour.games.solstice.engine.advice.outlook import Outlook
from parlour.games.solstice.engine.advice.values import A_BONUS, A_CARD, A_FRIGATE, RISK, worth_of_ship
from parlour.games.solstice.engine.behaviour import behaviour_of, can_do_any
from parlour.games.solstice.engine.crew import MOST_TEAMS, size, zone
from parlour.games.solstice.engine.hexes import NOWHERE, cell_of
from parlour.games.solstice.engine.pieces import Player, Ship
from parlour.games.solstice.engine.tiles import Spices, Terrain

A_BRIDGE: Final = 0.7  # An Astrolabe's card has no other use, so a small gain is enough to play it.
A_TRAP: Final = 0.3
A_TILE: Final = 1.0  # To place out of turn: it is one that no opponent places.
A_SPICE_DENIED: Final = 0.55
A_MOVE_DENIED: Final = 0.35


def worth_of_all(outlook: Outlook, effects: list[Effect]) -> float:
    """What using an ability's effects now would gain: each at its best, with the range that those before it add."""
    if len(effects) == 1:
        return worth(outlook, effects[0])
    position = outlook.position
    total, extra_range = 0.0, position.extra_range
    for effect in effects:
        if behaviour_of(effect).usable(position):
            gain = worth(outlook, effect)
            total += max(gain, 0.0) if effect.may else gain
            if isinstance(effect, attacks.Aim):
                position.extra_range += effect.amount
    position.extra_range = extra_range
    return total


def worth(outlook: Outlook, effect: Effect) -> float:
    """What a usable effect would gain, at best."""
    position, player = outlook.position, outlook.player
    if isinstance(effect, attacks.Attack):
        return worth_at_best(outlook, effect.as_used(position))
    if isinstance(effect, captains.Command):
        return worth_of_all(outlook, player.captain().ability.effects)
    if isinstance(effect, sequences.Condition):
        return worth_of_all(outlook, effect.branch(position))
    if isinstance(effect, tokens.PlantGarden):
        return worth_of_garden(outlook, player.ships[0])
    if isinstance(effect, voyages.Cross):
        return max([navigation.gain_from(outlook, ship, 0, effect.amount) for ship in player.ships])
    if isinstance(effect, attacks.Aim):
        galleon = player.galleon()
        if galleon is None:
            return 0.0
        aimed = navigation.best_merit(outlook, galleon, 0, 0, effect.amount)
        return aimed - navigation.best_merit(outlook, galleon, 0, 0, 0)
    if isinstance(effect, cards.Favour):
        return A_BONUS * effect.amount
    if isinstance(effect, spices.Supply) and effect.names_spices():
        got = collection.spices_from(position, player, effect)
        return spending.worth_of_change(outlook, got.pepper, got.vanilla)
    if isinstance(effect, building.Explore):
        return A_TILE * min(effect.amount, position.pile.size()) + 0.3 * effect.further
    if isinstance(effect, building.Recruit):
        return worth_at_best(outlook, effect) + A_CARD * effect.amount
    if not effect.every or isinstance(effect, spices.Discount):
        return worth_at_best(outlook, effect)
    total = 0.0
    for target in behaviour_of(effect).targets(position):
        total += worth_with(outlook, effect, target)
    if isinstance(effect, attacks.Shield) and effect.has_walls_to_man(position):
        total += worth_of_walls(outlook)
    return total


def worth_at_best(outlook: Outlook, effect: Effect) -> float:
    best = -1e6 if effect.branches else -1.0
    for target in behaviour_of(effect).targets(outlook.position):
        best = max(best, worth_with(outlook, effect, target))
    return best


def worth_with(outlook: Outlook, effect: Effect, target: int) -> float:
    position = outlook.position
    if target == numbering.DONE:
        return 0.0
    if isinstance(effect, sequences.Either):
        return worth_of_all(outlook, effect.branches[target - numbering.first_option(position.box)])
    if isinstance(effect, sequences.Cost):
        return worth_after_cost(outlook, effect, target)
    if target >= numbering.SPACE:
        if position.subject == NOWHERE and has_two_choices(effect):
            position.subject = numbering.space_in(target)
            best = max(
                [worth_with(outlook, effect, second) for second in behaviour_of(effect).targets(position)]
            )
            position.subject = NOWHERE
            return best
        return worth_on_the_map(outlook, effect, target)
    if target >= numbering.CELL:
        return worth_of_uncharting(outlook, target - numbering.CELL)
    if target >= numbering.SPICES:
        return worth_of_spices(outlook, effect, target)
    if target >= numbering.PLAYER:
        return worth_against(outlook, effect, target - numbering.PLAYER)
    if target >= numbering.DISCARD:
        return 1.5 if position.box.bonuses[target - numbering.DISCARD].token else 1.0
    return spending.worth_of_recruit(outlook, position.box.cards[target - numbering.CREW])


def worth_after_cost(outlook: Outlook, cost: Effect, target: int) -> float:
    """What is bought is valued with the price gone from the purse, so that a trade is judged as a whole."""
    position, player, bought = outlook.position, outlook.player, cost.branches[0]
    if target >= numbering.SHIP:
        ship = position.ship_on(numbering.space_in(target))
        return worth_of_all(outlook, bought) - A_FRIGATE - 0.4 * outlook.standing(ship, ship.space)
    if target < numbering.PLAY:
        card = position.box.cards[target - numbering.CREW]
        return worth_of_all(outlook, bought) - A_CARD - spending.worth_of_keeping(card, player) / 2
    price = numbering.spices_in(target)
    total = spending.worth_of_change(outlook, -price.pepper, -price.vanilla)
    player.pay(price)
    if can_do_any(position, bought):
        total += worth_of_all(outlook, bought)
    player.pay(Spices(-price.pepper, -price.vanilla))
    return total


def has_two_choices(effect: Effect) -> bool:
    if isinstance(effect, (attacks.Attack, voyages.Jump)):
        return effect.ship != GALLEONS
    return isinstance(effect, (voyages.Push, tokens.ShiftAstrolabe, captains.RaiseLevy))


def worth_on_the_map(outlook: Outlook, effect: Effect, target: int) -> float:
    position, space = outlook.position, numbering.space_in(target)
    if isinstance(effect, (attacks.Attack, attacks.Destroy)):
        return worth_of_shot(outlook, target)
    if isinstance(effect, spices.Harvest):
        harvest = position.chart.harvest(space)
        return spending.worth_of_change(outlook, harvest.pepper, harvest.vanilla)
    if isinstance(effect, (voyages.Wind, voyages.Hasten)):
        return navigation.gain_from(outlook, position.ship_on(space), effect.amount, 0)
    if isinstance(effect, voyages.Jump):
        return navigation.gain_from_landing(outlook, effect.jumper(position), space)
    if isinstance(effect, voyages.Swap):
        return worth_of_swap(outlook, position.ship_on(space))
    if isinstance(effect, attacks.Shield):
        return navigation.gain_from_shield(outlook, position.ship_on(space))
    if isinstance(effect, tokens.SetAstrolabe):
        return worth_of_bridge(outlook, space)
    if isinstance(effect, tokens.ShiftAstrolabe):
        return (
            worth_of_fall(outlook, position.subject) + navigation.gain_from_opening(outlook, space) + A_BRIDGE
        )
    if isinstance(effect, voyages.Slow):
        return worth_of_slowing(outlook, position.ship_on(space), effect)
    if isinstance(effect, captains.Bribe):
        cost = spending.worth_of_change(outlook, 0, -effect.amount)
        return outlook.worth_of_sinking(position.ship_on(space)) + A_FRIGATE + cost
    if isinstance(effect, voyages.Push):
        return worth_of_push(outlook, position.ship_on(position.subject), space)
    if isinstance(effect, building.Fortify):
        return spending.worth_of_fortress(outlook, space) + 0.5
    if isinstance(effect, building.Annex):
        return outlook.prize(space)
    return spending.worth_of_berth(outlook, isinstance(effect, building.LaunchGalleon), space)


def worth_of_swap(outlook: Outlook, ship: Ship) -> float:
    galleon, is_enemy = outlook.player.ships[0], outlook.position.is_opponent(ship.seat)
    total = 0.0
    for sign in (-1.0, 1.0):
        total += sign * navigation.best_merit(outlook, galleon, 0, 0, 0)
        if is_enemy:
            total -= sign * (outlook.menace(ship, 0) * 0.5 + yield_at(outlook, ship.space))
        else:
            total += sign * navigation.best_merit(outlook, ship, 0, 0, 0)
        galleon.space, ship.space = ship.space, galleon.space
    return total


def worth_of_walls(outlook: Outlook) -> float:
    """The planets that an opponent could take next turn by shooting their Fortresses."""
    total = 0.0
    for planet in outlook.player.planets:
        if outlook.position.is_fortified(planet):
            total += (outlook.threat(planet, 1.0) - outlook.threat(planet, 0.0)) * RISK
            total += outlook.peril_at(planet)
    return total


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
    if outlook.player.captain().ability.word == "shift":
        distances = outlook.position.chart.distances(singularity)
        for rival in outlook.rivals:
            for ship in rival.player.ships:
                if distances[ship.space] <= next_moves(outlook.position, ship):
                    gain += A_TRAP
    return gain


def worth_of_slowing(outlook: Outlook, ship: Ship, effect: voyages.Slow) -> float:
    """The conquest that it puts out of the ship's reach, and the shots. Slowing a fleet also costs it time."""
    rival, moves = outlook.rival(ship.seat), effect.moves_from(outlook.position, ship)
    gain = (outlook.menace(ship, 0) - outlook.menace(ship, moves)) * 0.6
    if effect.every or effect.theirs or effect.amount == 0:
        gain += A_MOVE_DENIED * rival.weight * min(moves, next_moves(outlook.position, ship))
    for own in outlook.player.ships:
        spared = rival.odds_of_shooting(own.space) - rival.odds_of_shooting(own.space, ship, moves)
        gain += worth_of_ship(own) * RISK * spared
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
    if position.chart.terrain(galleon.space) is Terrain.PLANET and (
        outlook.peril_at(galleon.space) > 0.0 or not position.is_fortified(galleon.space)
    ):
        return 2.0 + outlook.threat(galleon.space, 0.5) + outlook.peril_at(galleon.space) * 0.3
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


def worth_of_spices(outlook: Outlook, effect: Effect, target: int) -> float:
    got = numbering.spices_in(target)
    if isinstance(effect, spices.Trade):
        return spending.worth_of_change(outlook, got.pepper - got.vanilla, got.vanilla - got.pepper)
    if isinstance(effect, spices.Discount):
        return spending.worth_of_discount(outlook, effect.of(target))
    if isinstance(effect, spices.Take):
        return worth_of_haul(outlook, effect, outlook.position.players[outlook.position.subject], got)
    gain = spending.worth_of_change(outlook, got.pepper, got.vanilla)
    return min(gain, 1.5) + 0.5 if isinstance(effect, captains.RaiseLevy) else gain


def worth_of_haul(outlook: Outlook, effect: Effect, other: Player, haul: Spices) -> float:
    """What the player gains, and the conquest that the opponent can then no longer pay for."""
    rival = outlook.rival(other.seat)
    gain = 0.0 if effect.word == "spoil" else spending.worth_of_change(outlook, haul.pepper, haul.vanilla)
    before = [outlook.menace(ship, 0) for ship in other.ships]
    rival.pepper, rival.vanilla = rival.pepper - haul.pepper, rival.vanilla - haul.vanilla
    after = [outlook.menace(ship, 0) for ship in other.ships]
    rival.pepper, rival.vanilla = rival.pepper + haul.pepper, rival.vanilla + haul.vanilla
    averted = max(before) - max(after) if before else 0.0
    return gain + A_SPICE_DENIED * haul.total * (0.5 + rival.weight / 2) + averted * 0.6


def worth_of_taking(outlook: Outlook, effect: spices.Take, other: Player) -> float:
    if effect.word == "tribute" and effect.amount == 1:
        return 1.4
    if effect.names_spices():
        return worth_of_haul(outlook, effect, other, effect.at_stake(other))
    hauls = [worth_of_haul(outlook, effect, other, numbering.spices_in(haul)) for haul in effect.hauls(other)]
    return min(hauls) if effect.theirs else max(hauls)


def worth_against(outlook: Outlook, effect: Effect, seat: int) -> float:
    position, rival = outlook.position, outlook.rival(seat)
    leader = 0.05 * rival.planets
    if isinstance(effect, voyages.Slow):
        ships = [ship for ship in effect.enemy_ships(position) if ship.seat == seat]
        return sum([worth_of_slowing(outlook, ship, effect) for ship in ships], leader)
    if isinstance(effect, cards.Spy):
        return 0.25 * unknown_cards(outlook, seat) + leader
    if isinstance(effect, cards.AgainstHand):
        held = hands.hand_size(position, seat)
        a_card = 1.5 if isinstance(effect, cards.Abduct) else A_CARD
        disarming = 2.0 / held if rival.guns and not effect.theirs else 0.4
        return min(effect.amount, held) * (a_card + disarming) + leader
    if isinstance(effect, spices.Take):
        return worth_of_taking(outlook, effect, rival.player) + leader
    return (1.4 + A_BONUS if effect.word == "seize" else 1.4) + leader


def unknown_cards(outlook: Outlook, seat: int) -> int:
    position = outlook.position
    known = 0
    for team in range(MOST_TEAMS):
        known += size(position.crew.known_to(position.on_turn, zone(seat, team)))
    return hands.hand_size(position, seat) - known
