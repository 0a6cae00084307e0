"""The moves that a planner tries at a decision of its own turn, and how it plays them on a clone."""

from typing import Final, final

from parlour.core.advisor import ABSURD
from parlour.games.pivot.engine import actions, heuristics, paying
from parlour.games.pivot.engine.ability import Ability, Kind
from parlour.games.pivot.engine.agenda import Batch, Window
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import symbols_in
from parlour.games.pivot.engine.fingerprints import likeness
from parlour.games.pivot.engine.numbering import PASS, PICK
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import Party
from parlour.games.pivot.engine.verbs.goods import Gain
from parlour.games.pivot.engine.verbs.hands import Draw
from parlour.games.pivot.engine.verbs.in_play import Unpivot

MOST_PLANNED_PLAYS: Final = 220  # In one turn. The ratings alone stop far sooner.
LONGEST_CHAIN_PLANNED: Final = 12
MOST_FORCED: Final = 200
DRAWS: Final = 1
GAINS: Final = 2
UNPIVOTS: Final = 4


@final
class Move:
    """One action, or a few that belong together. `doubt` is 0 for what the ratings would do, and grows from there."""

    def __init__(self, actions: list[int], rating: float, doubt: int) -> None:
        self.actions = actions
        self.rating = rating
        self.doubt = doubt
        self.ability: Ability | None = None  # Of a move that starts a play.
        self.does = 0
        self.repeats = False  # Whether its actions are a loop, to be run for as long as it pays.

    def is_an_engine(self) -> bool:
        """Whether it makes symbols, and costs nothing else, so that it could be part of a loop."""
        ability = self.ability
        if ability is None or ability.kind is not Kind.ACTIVATED or not self.does & (GAINS | UNPIVOTS):
            return False
        return not ability.pivots and not ability.own_costs and not takes_cards(ability)


def takes_cards(ability: Ability) -> bool:
    return len(ability.demands) > 0 or ability.discards is not None or ability.random_discards > 0


def is_planned(position: Position, seat: int) -> bool:
    """Whether the seat's decisions are now a planner's. Outside its main phase, or in a long chain, they are not."""
    in_main_phase = position.phase is Phase.MAIN and position.on_turn == seat
    return in_main_phase and position.chain + position.prolonged < LONGEST_CHAIN_PLANNED


def step(position: Position, seat: int, action: int) -> None:
    """Takes an action, and plays on to the seat's next real choice this turn. Nobody answers in a window."""
    turn = position.turn
    actions.perform(position, action)
    for _ in range(MOST_FORCED):
        if position.phase is Phase.OVER or position.turn != turn:
            return
        top = position.top()
        if position.seat != seat or not is_planned(position, seat):
            actions.perform(position, PASS if isinstance(top, Window) else heuristics.best_action(position))
            continue
        if top is None:
            return
        legal = actions.allowed(position)
        if len(legal) > 1:
            return
        actions.perform(position, legal[0])


def is_at_choice(position: Position, seat: int) -> bool:
    return position.seat == seat and is_planned(position, seat)


def follow(position: Position, seat: int, line: list[int]) -> int:
    """Takes a line's actions for as long as they are legal. Returns how many that was."""
    for taken, action in enumerate(line):
        if not is_at_choice(position, seat) or action not in actions.allowed(position):
            return taken
        step(position, seat, action)
    return len(line)


def follow_with_answers(position: Position, seat: int, line: list[int]) -> None:
    """The same, while the others do what looks best to them. The seat passes on their answers."""
    turn, taken = position.turn, 0
    for _ in range(MOST_FORCED + 4 * len(line)):
        if position.phase is Phase.OVER or position.turn != turn or taken == len(line):
            return
        if not is_at_choice(position, seat):
            actions.perform(position, heuristics.best_action(position))
            continue
        top, legal = position.top(), actions.allowed(position)
        if top is not None and len(legal) == 1:
            actions.perform(position, legal[0])
        elif isinstance(top, Window) and taken > 0 and line[taken] != PASS:
            actions.perform(position, PASS)
        elif line[taken] in legal:
            actions.perform(position, line[taken])
            taken += 1
        else:
            return


def moves_at(position: Position, unseen: list[int]) -> list[Move]:
    """The likeliest first. Ending the turn is not among them, nor playing a card that is `unseen` as yet."""
    top = position.top()
    if top is not None and not isinstance(top, Window):
        return choices(position)
    moves = [] if top is None else [Move([PASS], 0.0, 0)]
    if position.plays >= MOST_PLANNED_PLAYS:
        return moves
    legal = actions.worth_a_thought(position)
    if len(legal) == 1:
        return moves
    rated = heuristics.free_ratings(Appraiser(position, position.seat), legal)
    wants_symbols_first = False
    for place in range(1, len(legal)):
        if rated[place] > ABSURD and is_a_new_option(position, legal, rated, place, unseen):
            move = play_move(position, legal[place], rated[place])
            wants_symbols_first = wants_symbols_first or frees_a_source(position, move)
            insert(moves, move)
    if moves and moves[0].rating > 0:
        moves[0].doubt = 0
    pivots = pivots_for_symbols(position) if wants_symbols_first else []
    if pivots:
        moves.append(Move(pivots, 0.0, 1))
    return moves


def choices(position: Position) -> list[Move]:
    legal = actions.allowed(position)
    rated = heuristics.ratings(position, legal)
    moves: list[Move] = []
    for place, action in enumerate(legal):
        if is_a_new_option(position, legal, rated, place, []):
            insert(moves, Move([action], rated[place], 0))
    is_order = isinstance(position.top(), Batch)
    for place in range(1, len(moves)):
        moves[place].doubt = 3 if is_order else 1 if place < 3 else 2
    return moves


def insert(moves: list[Move], move: Move) -> None:
    place = len(moves)
    while place > 0 and moves[place - 1].rating < move.rating:
        place -= 1
    moves.insert(place, move)


def thing_named(position: Position, action: int) -> CardInPlay | None:
    box = position.box
    if action < PICK or action >= box.play:
        return None
    return position.thing(action - PICK if action < box.use else (action - box.use) // box.stride)


def is_a_new_option(
    position: Position, legal: list[int], rated: list[float], place: int, unseen: list[int]
) -> bool:
    """False for a card that is yet to be seen, and for what an earlier action does with another copy."""
    box, action = position.box, legal[place]
    if action >= box.play:
        card = action - box.play
        return card not in unseen or position.players[position.seat].hand.cards().count(card) > unseen.count(
            card
        )
    for earlier in range(place):
        if rated[earlier] == rated[place] and (
            action < box.use or (action - legal[earlier]) % box.stride == 0
        ):
            one, other = thing_named(position, action), thing_named(position, legal[earlier])
            if one is not None and other is not None and are_alike(one, other):
                return False
    return True


def are_alike(one: CardInPlay, other: CardInPlay) -> bool:
    return (
        one.controller == other.controller
        and one.counters == other.counters
        and likeness(one) == likeness(other)
    )


def play_move(position: Position, action: int, rating: float) -> Move:
    box, thing = position.box, thing_named(position, action)
    if thing is None:
        ability = box.cards[action - box.play].on_play
    else:
        ability = thing.card.activated[(action - box.use) % box.stride]
    does = deeds_of(ability)
    move = Move([action], rating, 1 if rating > -0.5 or does & (GAINS | UNPIVOTS) else 2)
    move.ability, move.does = ability, does
    if rating > 0 and is_a_free_draw(position, move):
        move.rating += 2 * heuristics.FIRST  # What it draws may change the rest of the turn.
    return move


def deeds_of(ability: Ability) -> int:
    """These only order the search. What a move does is found by playing it."""
    does = 0
    for script in ability.scripts:
        for effect in script.effects:
            if isinstance(effect, Draw) and effect.who.party is not Party.OPPONENT:
                does |= DRAWS
            elif isinstance(effect, Gain):
                does |= GAINS
            elif isinstance(effect, Unpivot):
                does |= UNPIVOTS
    return does


def is_a_free_draw(position: Position, move: Move) -> bool:
    ability, box = move.ability, position.box
    if ability is None or not move.does & DRAWS or takes_cards(ability):
        return False
    if ability.kind is Kind.ON_PLAY:
        return not box.cards[move.actions[0] - box.play].cost
    thing = thing_named(position, move.actions[0])
    return not ability.price and not ability.own_costs and thing is not None and not thing.card.gives


def frees_a_source(position: Position, move: Move) -> bool:
    """Whether a move may unpivot or give up a card that pays, which should then have been pivoted first."""
    ability = move.ability
    if ability is None or position.box.resource_window:
        return False
    if move.does & UNPIVOTS or ability.demands:
        return True
    thing = thing_named(position, move.actions[0]) if ability.own_costs and not ability.pivots else None
    return thing is not None and paying.is_source(position, thing)


def pivots_for_symbols(position: Position) -> list[int]:
    """Pivots each card that has nothing else to be pivoted for, and only one thing to give that is wanted."""
    box, player = position.box, position.players[position.seat]
    wanted = 0
    for number in player.hand.cards():
        wanted |= box.cards[number].needs
    for thing in player.things:
        for ability in thing.card.activated:
            wanted |= symbols_in(ability.price)
    pivots: list[int] = []
    for thing in player.things:
        if paying.is_source(position, thing):
            uses = [
                index
                for index, ability in enumerate(thing.card.activated)
                if ability.pivots and (not ability.gives or symbols_in(ability.gives) & wanted)
            ]
            if len(uses) == 1 and thing.card.activated[uses[0]].gives:
                pivots.append(box.use + thing.number * box.stride + uses[0])
    return pivots
