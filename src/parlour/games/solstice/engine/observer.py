"""The numbers of `features.py`, written straight from the position."""

from typing import Any, Final, final

from mypy_extensions import i64

from parlour.core.pile import Pile
from parlour.core.state import NO_SEAT
from parlour.core.tensor import NONE, Scale, Tally, Writer, place_of, zeros
from parlour.games.solstice.engine.abilities.attacks import is_safe
from parlour.games.solstice.engine.abilities.vocabulary import ALL_WORDS, WORDS
from parlour.games.solstice.engine.ability import ASTROLABE, FORTRESSES, GARDEN, Effect, flattened
from parlour.games.solstice.engine.behaviour import AgainstOpponent
from parlour.games.solstice.engine.box import CAPTAINS_CHOSEN, CREW_A_NATION, Box
from parlour.games.solstice.engine.chart import Chart
from parlour.games.solstice.engine.crew import RESERVE, count, size, zone
from parlour.games.solstice.engine.hexes import CELLS, EDGES, NOWHERE, SPACES, SPACES_A_TILE
from parlour.games.solstice.engine.numbering import AMOUNTS
from parlour.games.solstice.engine.pieces import GALLEON, Player
from parlour.games.solstice.engine.position import Phase, Position
from parlour.games.solstice.engine.tiles import Terrain

KINDS: Final = 6  # The bits of an effect's `ship` and `target`.
MANY: Final = 10  # A count that has no limit of its own stops growing here.

PHASES: Final = list(Phase)
TERRAINS: Final = list(Terrain)
WORD_NUMBERS: Final = {word: number for number, word in enumerate(ALL_WORDS)}  # Those of `WORDS` come first.
NO_EFFECT: Final = Effect("", "", 0)


def share(count: int, most: int = MANY) -> float:
    if count == 0:
        return 0.0
    return 1.0 if count >= max(most, 1) else count / max(most, 1)


SHARES: Final = Scale([share(number) for number in range(MANY + 1)])


@final
class SolsticeObserver:
    def write(self, state: Position, seat: int, tensor: Any, start: int) -> None:
        box = state.box
        out = Writer(tensor, start, seat, box.players)
        out.one_hot(seat, box.players)  # seat
        out.which(state.phase, PHASES)  # phase
        out.seat(state.on_turn)  # on_turn
        out.numbers(chart_blocks(box, state.chart))  # tiles, rotations, terrain
        for steps in range(box.players):  # pieces
            pieces(out, state, state.players[out.clockwise(steps)])
        plane(out, state.fortresses)  # fortresses
        tokens(out, state, ASTROLABE, NO_SEAT)  # astrolabes
        levies(out, state)
        for steps in range(box.players):  # players
            player_numbers(out, state, state.players[out.clockwise(steps)])
        out.number(share(state.pile.size(), len(box.tiles)))  # pile
        known_tiles(out, box, state.pile)
        known_tiles(out, box, state.drawn)  # drawn
        placing(out, state)
        pending(out, state)
        subject(out, state)
        this_turn(out, state)
        draw(out, state)
        if box.has_parts:
            effect_parts(out, state.pending or NO_EFFECT)  # effect
            agenda(out, state)
            discounts(out, state)
            shields(out, state)


def chart_blocks(box: Box, chart: Chart) -> Any:
    """A chart is public and never changes, so it keeps these for all the decisions until the next tile."""
    if chart.tensor is None:
        tensor = zeros(CELLS * (len(box.tiles) + EDGES) + len(TERRAINS) * SPACES)
        write_chart(Writer(tensor, 0, 0, box.players), box, chart)
        chart.tensor = tensor
    return chart.tensor


def write_chart(out: Writer, box: Box, chart: Chart) -> None:
    tiles = out.block(CELLS * len(box.tiles))
    rotations = out.block(CELLS * EDGES)
    terrains = out.block(len(TERRAINS) * SPACES)
    for cell in range(i64(CELLS)):
        tile = chart.tiles[cell]
        if tile is not None:
            out.mark(tiles + cell * len(box.tiles) + tile.number)
            out.mark(rotations + cell * EDGES + chart.rotations[cell])
            space = cell * SPACES_A_TILE
            for terrain in tile.terrains:
                out.mark(terrains + place_of(terrain, TERRAINS) * SPACES + space)
                space += 1


def plane(out: Writer, spaces: list[int]) -> None:
    start = out.block(SPACES)
    for space in spaces:
        out.mark(start + space)


def pieces(out: Writer, position: Position, player: Player) -> None:
    galleon = out.block(SPACES)
    numbers = out.block(SPACES)
    moves = out.block(SPACES)
    for ship in player.ships:
        if ship.number == GALLEON:
            out.mark(galleon + ship.space)
        else:
            out.put(numbers + ship.space, share(ship.number, position.box.largest_fleet))
        if left := ship.moves_left():
            out.put_scaled(moves + ship.space, SHARES, left)
        else:
            out.put(moves + ship.space, -share(len(ship.slowed_by)))
    plane(out, player.planets)
    tokens(out, position, GARDEN, player.seat)


def tokens(out: Writer, position: Position, word: str, seat: int) -> None:
    """A seat's, or with `NO_SEAT` anybody's."""
    start = out.block(SPACES)
    for token in position.tokens:
        if seat in (NO_SEAT, token.seat) and token.word == word:
            out.mark(start + token.space)


def levies(out: Writer, position: Position) -> None:
    start = out.block(SPACES)
    for levy in position.levies:
        out.put(start + levy.planet, float(levy.spice.pepper - levy.spice.vanilla))


def player_numbers(out: Writer, position: Position, player: Player) -> None:
    box = position.box
    out.one_hot(NONE if player.nation is None else player.nation.number, len(box.nations))
    for place in range(player.command, player.command + CAPTAINS_CHOSEN):
        out.one_hot(
            player.captains[place].number if place < len(player.captains) else NONE, len(box.captains)
        )
    out.number(share(player.pepper, box.most_spice))
    out.number(share(player.vanilla, box.most_spice))
    out.number(share(position.planets_held(player.team), box.goal))
    out.number(share(box.frigates_a_game - player.frigates_built, box.frigates_a_game))
    bonuses = out.block(len(box.bonuses))
    for bonus in player.slots:
        held = 0
        for other in player.slots:
            held += int(other is bonus)
        out.put(bonuses + bonus.number, share(held, box.slots))
    cards(out, position, player.seat, 0, box.teams)
    cards(out, position, RESERVE, player.team, player.team + 1)


def cards(out: Writer, position: Position, holder: int, first_team: int, end_team: int) -> None:
    """How many crew a holder has of a range of teams' nations, and which of them the viewer knows."""
    total_place = out.block(1)
    start = out.block(len(position.box.cards))
    total = 0
    for team in range(first_team, end_team):
        place, nation = zone(holder, team), position.players[team].nation
        if nation is None:
            continue
        total += size(position.crew.bags[place])
        if known := position.crew.known_to(out.viewer, place):
            for card in nation.crew:
                copies = count(known, card)
                if copies == card.count and copies:
                    out.mark(start + card.number)
                elif copies:
                    out.put(start + card.number, copies / card.count)
    out.put(total_place, share(total, CREW_A_NATION))


def known_tiles(out: Writer, box: Box, pile: Pile) -> None:
    start = out.block(len(box.tiles))
    for tile in pile.known_to(out.viewer):
        out.mark(start + tile)


def placing(out: Writer, position: Position) -> None:
    known = position.phase is Phase.PLACEMENT and out.sees(position.drawn.audience_at(-1))
    out.one_hot(position.drawn.top() if known else NONE, len(position.box.tiles))


def pending(out: Writer, position: Position) -> None:
    effect = position.pending
    out.one_hot(NONE if effect is None else WORD_NUMBERS[effect.word], len(WORDS))
    out.number(0.0 if effect is None else share(effect.amount, AMOUNTS))


def subject(out: Writer, position: Position) -> None:
    space, seat = NOWHERE, NO_SEAT
    if position.pending is None:
        pass
    elif position.payer != NO_SEAT:
        seat = position.payer
    elif isinstance(position.pending, AgainstOpponent):
        seat = position.subject
    else:
        space = position.subject
    out.one_hot(space, SPACES)
    out.seat(seat)


def this_turn(out: Writer, position: Position) -> None:
    out.number(share(min(position.to_place, position.drawn.size())))
    out.number(share(position.crossings))
    out.number(share(position.extra_range))


def draw(out: Writer, position: Position) -> None:
    out.flag(position.proposed)
    out.flag(len(position.voters) > 0)
    out.number(share(position.round - position.last_conquest, position.box.stalemate_rounds))


def effect_parts(out: Writer, effect: Effect) -> None:
    out.one_hot(WORD_NUMBERS.get(effect.word, NONE), len(ALL_WORDS))
    out.number(share(effect.pepper))
    out.number(share(effect.vanilla))
    out.number(share(effect.reach))
    out.number(share(effect.further))
    out.bits(effect.ship, KINDS)
    out.bits(effect.target, KINDS)
    out.flag(effect.every)
    out.flag(effect.same)
    out.flag(effect.may)
    out.flag(effect.theirs)


def agenda(out: Writer, position: Position) -> None:
    coming = Tally(len(ALL_WORDS))
    waiting = position.agenda + ([] if position.pending is None else [position.pending])
    for effect in flattened(waiting):
        coming.add(WORD_NUMBERS[effect.word], 1)
    for word in range(len(ALL_WORDS)):
        out.number(share(coming.count(word)))
    out.number(share(size(position.played)))
    out.flag(position.exploring_again)


def discounts(out: Writer, position: Position) -> None:
    for kind in range(KINDS):
        spices = 0
        for discount in position.discounts:
            spices += discount.amount if discount.target >> kind & 1 else 0
        out.number(share(spices))


def shields(out: Writer, position: Position) -> None:
    under_way = [player for player in position.players if player.captains]
    walled = [player for player in under_way if player.walled or player.captain().armoured & FORTRESSES]
    plane(out, [ship.space for player in under_way for ship in player.ships if is_safe(position, ship)])
    plane(out, [planet for player in walled for planet in player.planets if position.is_fortified(planet)])
