"""Setting up: the first tiles, and then each player's nation, captains, crew and tokens (S1 to S8).

A player makes all of their choices as one move, and the others are told of them once it is complete.
"""

from parlour.core.events import NOBODY, Event
from parlour.games.solstice.engine import codes, exploration, hands, sky, turn
from parlour.games.solstice.engine.box import (
    CAPTAINS_CHOSEN,
    CREW_CHOSEN,
    SLOTS,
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
    """All but the approaches of the seats that are empty."""
    unused = box.tiles_for(Role.APPROACH)[box.players :]
    return [tile for tile in box.tiles if tile not in unused]


def lay_out(table: Position) -> None:
    box = table.box
    table.starter = table.on_turn = table.chance.below(box.players)
    table.players = [Player(seat, seat % box.teams, [], [], []) for seat in range(box.players)]
    approaches, homes = box.tiles_for(Role.APPROACH), box.tiles_for(Role.HOME)
    exploration.lay(table, box.tiles_for(Role.CENTRE)[0], CENTRE, 0)
    for order, player in enumerate(table.in_turn_order(table.starter)):
        direction = box.directions[order]
        approach = NEIGHBOURS[CENTRE][direction]
        home = NEIGHBOURS[approach][direction]
        exploration.lay(table, approaches[order], approach, direction)
        exploration.lay(table, homes[order], home, direction)
        player.planets.append(first_space(home) + homes[order].planet)
        sky.add_galleon(table, player, player.planets[0])
        table.gain(player, STARTING_SPICES[order].pepper, STARTING_SPICES[order].vanilla)
    for tile in homes[box.players :] + box.tiles_for(Role.PILE):
        table.pile.put_on_top(tile.number, NOBODY)
    table.pile.shuffle(table.chance)
    for team, nation in enumerate(box.fixed_nations):
        raise_flag(table, team, nation)
    if table.watched():
        table.tell(Event("start", table.starter, {}))
    ask(table)


def raise_flag(table: Position, team: int, nation: Nation) -> None:
    table.crew.open_reserve(team, nation)
    for player in table.players:
        if player.team == team:
            player.nation = nation


def tokens_left(table: Position) -> int:
    """Partners may divide the three (S6)."""
    player = table.player_on_turn()
    taken = sum([other.tokens_taken for other in table.players if other.team == player.team])
    return min(TOKENS_A_NATION - taken, SLOTS - len(player.slots)) if player.flag().token else 0


def ask(table: Position) -> None:
    """Moves on to the first choice that the player has yet to make."""
    player = table.player_on_turn()
    if player.nation is None:
        table.phase = Phase.NATION
    elif len(player.captains) < CAPTAINS_CHOSEN:
        table.phase = Phase.CAPTAINS
    elif hands.hand_size(table, player.seat) < CREW_CHOSEN:
        table.phase = Phase.CREW
    elif tokens_left(table) > 0:
        table.phase = Phase.TOKENS
    else:
        finish(table)


def choices(table: Position) -> list[int]:
    """The legal actions, apart from the quick start."""
    if table.phase is Phase.NATION:
        nations = range(len(table.box.nations))
        return [codes.NATION + nation for nation in nations if table.team_of(nation) == NO_TEAM]
    if table.phase is Phase.CAPTAINS:
        taken = [captain for player in table.players for captain in player.captains]
        captains = table.player_on_turn().flag().captains
        return [codes.CAPTAIN + captain.number for captain in captains if captain not in taken]
    if table.phase is Phase.CREW:
        return hands.recruits(table)
    return [codes.TOKENS + tokens for tokens in range(tokens_left(table) + 1)]


def choose(table: Position, action: int) -> None:
    box, player = table.box, table.player_on_turn()
    if table.phase is Phase.TOKENS:
        player.tokens_taken = action - codes.TOKENS
        player.slots.extend([box.token(player.flag().token)] * player.tokens_taken)
        finish(table)
        return
    if table.phase is Phase.NATION:
        raise_flag(table, player.team, box.nations[action - codes.NATION])
    elif table.phase is Phase.CAPTAINS:
        player.captains = [*player.captains, box.captains[action - codes.CAPTAIN]]
    else:
        hands.take_from_reserve(table, box.cards[action - codes.CREW])
    ask(table)


def quick_start(table: Position) -> None:
    """Makes the rest of the player's choices (S7). Some are left to chance, so that the hand is a secret."""
    seat = table.on_turn
    table.reveal()
    while table.on_turn == seat:
        choose(table, sound_choice(table))


def sound_choice(table: Position) -> int:
    player = table.player_on_turn()
    if table.phase is Phase.TOKENS:
        users = hands.holding(table, player.seat, player.flag().token)
        return codes.TOKENS + min(users, tokens_left(table))
    if table.phase is not Phase.CREW:
        return table.chance.pick(choices(table))
    held, reserve = hands.hand(table, player.seat), hands.reserve(table, player)
    for card in player.flag().crew:
        if held.count(card) < card.quick and count(reserve, card):
            return codes.CREW + card.number
    return codes.CREW + table.chance.pick([card.number for card in spread(reserve, player.flag())])


def has_begun_choosing(table: Position) -> bool:
    player = table.player_on_turn()
    had_a_nation = len(table.box.fixed_nations) > 0 or order_of(table, player) >= table.box.teams
    return len(player.captains) > 0 or (player.nation is not None and not had_a_nation)


def order_of(table: Position, player: Player) -> int:
    return (player.seat - table.starter) % table.box.players


def finish(table: Position) -> None:
    player = table.player_on_turn()
    if table.watched():
        captains = [captain.name for captain in player.captains]
        facts = {"nation": player.flag().name, "captains": captains, "tokens": player.tokens_taken}
        table.tell(Event("muster", player.seat, facts))
    turn.pass_on(table)
    if table.round == 0:
        ask(table)
    else:
        turn.begin_turn(table)
