"""Setting up: the first tiles, and then each player's nation, captains, crew and tokens (S1 to S8).

A player makes all of their choices as one move, and the others are told of them once it is complete.
"""

from parlour.core.events import NOBODY, Event
from parlour.games.solstice.engine import exploration, hands, numbering, sky, turn
from parlour.games.solstice.engine.box import (
    CAPTAINS_CHOSEN,
    STARTING_SPICES,
    TOKENS_A_NATION,
    Box,
    Nation,
)
from parlour.games.solstice.engine.crew import count, spread
from parlour.games.solstice.engine.hexes import CENTRE, NEIGHBOURS, first_space
from parlour.games.solstice.engine.pieces import Player
from parlour.games.solstice.engine.position import NO_TEAM, Phase, Position
from parlour.games.solstice.engine.tiles import Role, Tile


def tiles_in_play(box: Box) -> list[Tile]:
    """Every tile but the approaches of the empty seats."""
    unused = box.tiles_for(Role.APPROACH)[box.players :]
    return [tile for tile in box.tiles if tile not in unused]


def lay_out(position: Position) -> None:
    box = position.box
    position.starter = position.on_turn = position.chance.below(box.players)
    position.players = [Player(seat, seat % box.teams, [], [], []) for seat in range(box.players)]
    approaches, homes = box.tiles_for(Role.APPROACH), box.tiles_for(Role.HOME)
    exploration.lay(position, box.tiles_for(Role.CENTRE)[0], CENTRE, 0)
    for order, player in enumerate(position.in_turn_order(position.starter)):
        direction = box.directions[order]
        approach = NEIGHBOURS[CENTRE][direction]
        home = NEIGHBOURS[approach][direction]
        exploration.lay(position, approaches[order], approach, direction)
        exploration.lay(position, homes[order], home, direction)
        player.planets.append(first_space(home) + homes[order].planet)
        sky.add_galleon(position, player, player.planets[0])
        position.gain(player, STARTING_SPICES[order].pepper, STARTING_SPICES[order].vanilla)
    for tile in homes[box.players :] + box.tiles_for(Role.PILE):
        position.pile.put_on_top(tile.number, NOBODY)
    position.pile.shuffle(position.chance)
    for team, nation in enumerate(box.fixed_nations):
        raise_flag(position, team, nation)
    if position.watched():
        position.tell(Event("start", position.starter, {}))
    ask(position)


def raise_flag(position: Position, team: int, nation: Nation) -> None:
    position.crew.open_reserve(team, nation)
    for player in position.players:
        if player.team == team:
            player.nation = nation


def tokens_left(position: Position) -> int:
    """How many tokens the player may still take. Partners may divide the three (S6)."""
    player = position.player_on_turn()
    taken = sum([other.tokens_taken for other in position.players if other.team == player.team])
    return (
        min(TOKENS_A_NATION - taken, position.slots_of(player) - len(player.slots))
        if player.flag().token
        else 0
    )


def ask(position: Position) -> None:
    """Moves on to the first choice that the player has yet to make."""
    player = position.player_on_turn()
    if player.nation is None:
        position.phase = Phase.NATION
    elif len(player.captains) < CAPTAINS_CHOSEN:
        position.phase = Phase.CAPTAINS
    elif hands.hand_size(position, player.seat) < position.box.hand_size:
        position.phase = Phase.CREW
    elif tokens_left(position) > 0:
        position.phase = Phase.TOKENS
    else:
        finish(position)


def choices(position: Position) -> list[int]:
    """The legal actions, apart from the quick start."""
    if position.phase is Phase.NATION:
        nations = range(len(position.box.nations))
        return [numbering.NATION + nation for nation in nations if position.team_of(nation) == NO_TEAM]
    if position.phase is Phase.CAPTAINS:
        taken = [captain for player in position.players for captain in player.captains]
        captains = position.player_on_turn().flag().captains
        return [numbering.CAPTAIN + captain.number for captain in captains if captain not in taken]
    if position.phase is Phase.CREW:
        return hands.recruits(position)
    return [numbering.TOKENS + tokens for tokens in range(tokens_left(position) + 1)]


def choose(position: Position, action: int) -> None:
    box, player = position.box, position.player_on_turn()
    if position.phase is Phase.TOKENS:
        player.tokens_taken = action - numbering.TOKENS
        player.slots.extend([box.token(player.flag().token)] * player.tokens_taken)
        finish(position)
        return
    if position.phase is Phase.NATION:
        raise_flag(position, player.team, box.nations[action - numbering.NATION])
    elif position.phase is Phase.CAPTAINS:
        player.captains = [*player.captains, box.captains[action - numbering.CAPTAIN]]
    else:
        hands.take_from_reserve(position, box.cards[action - numbering.CREW])
    ask(position)


def quick_start(position: Position) -> None:
    """Makes the rest of the player's choices (S7). Some are left to chance, so that the hand is a secret."""
    seat = position.on_turn
    position.reveal()
    while position.on_turn == seat:
        choose(position, sound_choice(position))


def sound_choice(position: Position) -> int:
    player = position.player_on_turn()
    if position.phase is Phase.TOKENS:
        users = hands.holding(position, player.seat, player.flag().token)
        return numbering.TOKENS + min(users, tokens_left(position))
    if position.phase is not Phase.CREW:
        return position.chance.pick(choices(position))
    held, reserve = hands.hand(position, player.seat), hands.reserve(position, player)
    for card in player.flag().crew:
        if held.count(card) < card.quick and count(reserve, card):
            return numbering.CREW + card.number
    return numbering.CREW + position.chance.pick([card.number for card in spread(reserve, player.flag())])


def has_begun_choosing(position: Position) -> bool:
    player = position.player_on_turn()
    had_a_nation = len(position.box.fixed_nations) > 0 or order_of(position, player) >= position.box.teams
    return len(player.captains) > 0 or (player.nation is not None and not had_a_nation)


def order_of(position: Position, player: Player) -> int:
    return (player.seat - position.starter) % position.box.players


def finish(position: Position) -> None:
    player = position.player_on_turn()
    if position.watched():
        captains = [captain.name for captain in player.captains]
        facts = {"nation": player.flag().name, "captains": captains, "tokens": player.tokens_taken}
        position.tell(Event("muster", player.seat, facts))
    turn.pass_on(position)
    if position.round == 0:
        ask(position)
    else:
        turn.begin_turn(position)
