"""A search of one turn for a sure win, which shares nothing with the bots' own.

It tries every legal action, the positions nearest to a win first. It plays no card whose result is left to chance.
"""

import heapq
import itertools

from parlour.games.solstice.engine import numbering
from parlour.games.solstice.engine.position import Phase
from parlour.games.solstice.engine.tiles import Terrain

POSITIONS = 1500
LAST_ROUND = 60
LEFT_TO_CHANCE = ("abduct", "favour")


def winning_sets(state):
    """Each set of one or two planets whose conquest would win a Duel."""
    player, [rival] = state.player_on_turn(), state.opponents()
    planets = [space for space in state.chart.landmarks() if state.chart.terrain(space) is Terrain.PLANET]
    wanted = state.box.goal - len(player.planets)
    others = [planet for planet in planets if planet not in player.planets]
    sets = [*itertools.combinations(others, wanted), tuple(rival.planets)]
    return [each for each in sets if len(each) <= 2]


def spices_short(state, planets):
    player, prices = state.player_on_turn(), [state.chart.tile_under(planet).price for planet in planets]
    ways = [prices, *(itertools.combinations(prices, len(prices) - 1) if player.tokens("lace") == 3 else [])]
    return min(
        max(0, sum(price.pepper for price in paid) - player.pepper)
        + max(0, sum(price.vanilla for price in paid) - player.vanilla)
        for paid in ways
    )


def successors(state, wanted=lambda action: True):
    """An opponent who must give up a spice gives the one that the player has more of."""
    for action in filter(wanted, state.game.without_agreed_draws(state.legal_actions())):
        after = state.clone()
        after.perform(action)
        if after.payer >= 0:
            player, gifts = after.player_on_turn(), after.legal_actions()
            after.perform(gifts[0 if player.pepper > player.vanilla else -1])
        is_sure = not (after.pending and after.pending.word in LEFT_TO_CHANCE)
        if is_sure and len(after.players[state.on_turn].slots) <= len(state.player_on_turn().slots):
            yield after


def purse(state):
    player = state.player_on_turn()
    slots = tuple(bonus.number for bonus in player.slots)
    pending = state.pending and (state.pending.word, state.pending.amount, state.subject)
    return player.pepper, player.vanilla, tuple(state.crew.bags), slots, pending


def whole(state):
    ships = tuple((ship.space, ship.moves_left()) for player in state.players for ship in player.ships)
    pieces = tuple(state.fortresses), tuple(token.space for token in state.tokens)
    planets = len(state.player_on_turn().planets)
    return purse(state), ships, pieces, planets, state.phase, state.crossings, state.extra_range


def affordable(state, sets):
    """Those that some order of cards pays for. In the stand-in pack, no card's spices depend on the map."""
    found, seen, waiting = set(), set(), [state]
    while waiting and len(found) < len(sets):
        if (key := purse(state := waiting.pop())) not in seen:
            seen.add(key)
            found.update(each for each in sets if spices_short(state, each) == 0)
            waiting += successors(state, lambda action: numbering.DONE < action < numbering.SAIL)
    return sorted(found)


def distance_from_a_win(state, sets):
    ships = state.player_on_turn().ships

    def sailing(planet):
        away = state.chart.distances(planet)
        return min(
            (2 * away[ship.space] - min(ship.moves_left(), away[ship.space]) for ship in ships), default=99
        )

    return min(spices_short(state, each) + sum(map(sailing, each)) for each in sets)


def could_win(state):
    """From the start of a Duel's Tactics."""
    seat, sets = state.on_turn, affordable(state, winning_sets(state))
    seen, order, waiting = set(), itertools.count(), [(0, 0, state)] if sets else []
    while waiting and len(seen) < POSITIONS:
        state = heapq.heappop(waiting)[2]
        is_building = state.phase is Phase.CONSTRUCTION
        for after in successors(state, lambda action: not is_building or action >= numbering.LACE_PLANET):  # noqa: B023
            if after.is_over():
                return after.winners() == [seat]
            if (key := whole(after)) not in seen:
                seen.add(key)
                rank = -1 if after.phase is Phase.CONSTRUCTION else distance_from_a_win(after, sets)
                heapq.heappush(waiting, (rank, -next(order) - 1, after))
    return False


def misses_a_win(state, bot):
    """Plays a Duel, and says whether this search finds a win in any turn that the bot did not win in."""
    turns = {}
    while not state.is_over() and state.round <= LAST_ROUND:
        if state.phase is Phase.TACTICS and not state.voters and state.turns not in turns:
            turns[state.turns] = state.clone()
        state.apply(bot.choose(state))
    return any(could_win(start) for turn, start in turns.items() if turn < state.turns or not state.winners())
