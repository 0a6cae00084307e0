"""The moves that a planner tries at a decision of its own turn, and how it plays them on a clone."""

from typing import Final, final

from parlour.core.advisor import ABSURD
from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine import actions, heuristics, paying
from parlour.games.pivot.engine.ability import Ability, Kind
from parlour.games.pivot.engine.agenda import Batch, Play, Window
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.fingerprints import likeness
from parlour.games.pivot.engine.numbering import PASS, PICK
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import ANY_SYMBOL, CLASH, MOST, Goods, Party
from parlour.games.pivot.engine.verbs.goods import Gain
from parlour.games.pivot.engine.verbs.hands import Draw
from parlour.games.pivot.engine.verbs.in_play import Unpivot

MOST_PLANNED_PLAYS: Final = 220  # In one turn. The ratings alone stop far sooner.
LONGEST_CHAIN_PLANNED: Final = 12
MOST_FORCED: Final = 200
DRAW_FIRST: Final = 0.33  # Added to the rating of a draw that has a cost.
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
        self.card_type = 0
        self.is_free = False  # Whether it brings symbols or cards, and costs nothing.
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


def moves_at(position: Position, unseen: list[int], for_points: bool) -> list[Move]:
    """The likeliest first. Ending the turn is not among them, nor playing a card that is `unseen` as yet.

    Where it plays `for_points`, to win now, a card's later drawbacks do not count against it.
    """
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
    for place in range(1, len(legal)):
        if rated[place] > ABSURD and is_a_new_option(position, legal, rated, place, unseen):
            action, rating = legal[place], rated[place]
            if for_points and position.box.play <= action < position.box.choose:
                points = position.box.cards[action - position.box.play].points
                rating = max(rating, float(points)) if points > 0 else rating
            insert(moves, play_move(position, action, rating))
    if moves:
        set_doubts(position, moves, legal)
    for move in moves.copy():
        if frees_a_source(position, move):
            pivot_first(position, move, moves)
    return moves


def set_doubts(position: Position, moves: list[Move], legal: list[int]) -> None:
    first, is_short = moves[0], False
    for entry in position.players[position.seat].hand.entries:
        card = position.box.cards[entry >> AUDIENCE_BITS]
        is_short = is_short or (card.total_cost > 0 and position.box.play + card.number not in legal)
    for move in moves:
        makes_symbols = move.does & (GAINS | UNPIVOTS) != 0
        if move.rating > 0 or (makes_symbols and is_short) or move.is_an_engine():
            move.doubt = 1
        else:
            move.doubt = 2 if move.rating > -1 or makes_symbols else 3
        # What costs nothing loses nothing by going first, so only its rivals for the turn's allowance compete.
        if first.is_free and not (first.card_type != CLASH and move.card_type == first.card_type):
            move.doubt += 3
    if first.rating > 0 or first.ability is None:
        first.doubt = 0


def choices(position: Position) -> list[Move]:
    legal, top = actions.allowed(position), position.top()
    rated = heuristics.ratings(position, legal)
    unpivots = isinstance(top, Play) and deeds_of(top.ability) & UNPIVOTS != 0
    moves: list[Move] = []
    for place, action in enumerate(legal):
        if is_a_new_option(position, legal, rated, place, []):
            thing = thing_named(position, action) if unpivots else None
            rating = rated[place] + (0.0 if thing is None else leaning(position, thing))
            insert(moves, Move([action], rating, 0))
    for place in range(1, len(moves)):
        is_idle = isinstance(top, Batch) or (unpivots and moves[place].rating < 0.1)
        moves[place].doubt = 4 if is_idle else 2 if place < 3 else 3
    return moves


def leaning(position: Position, thing: CardInPlay) -> float:
    """For unpivoting: towards a card that does more than pay, and one that may be about to pay for this play."""
    if thing.controller != position.seat:
        return -0.01
    return 0.4 if thing.pivoted and not thing.card.only_pays else 0.01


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
        card = action - box.play if action < box.activate else box.in_piles[action - box.activate][0].number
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
        one.card is other.card
        and one.controller == other.controller
        and one.kinds == other.kinds
        and one.counters == other.counters
        and likeness(one) == likeness(other)
    )


def play_move(position: Position, action: int, rating: float) -> Move:
    box, thing, move = position.box, thing_named(position, action), Move([action], rating, 0)
    if action >= box.activate:
        ability = box.in_piles[action - box.activate][1]
    elif thing is None:
        card = box.cards[action - box.play]
        ability, move.card_type = card.on_play, card.type
        move.is_free = (
            not card.cost and not card.asks_more and card.makes_goods and rating >= heuristics.FIRST
        )
    else:
        ability = thing.card.activated[(action - box.use) % box.stride]
    move.ability, move.does = ability, deeds_of(ability)
    if rating > 0 and is_a_free_draw(position, move):
        move.rating += 2 * heuristics.FIRST  # What it draws may change the rest of the turn.
        move.is_free = True
    elif rating > 0 and move.does & DRAWS:
        move.rating += DRAW_FIRST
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
        return not box.cards[move.actions[-1] - box.play].cost
    thing = thing_named(position, move.actions[-1])
    return not ability.price and not ability.own_costs and thing is not None and not thing.card.gives


def frees_a_source(position: Position, move: Move) -> bool:
    """Whether a move may unpivot or give up a card that pays, which should then have been pivoted first."""
    ability = move.ability
    if ability is None or position.box.resource_window or ability.demands:
        return False
    if move.does & UNPIVOTS:
        return True
    thing = thing_named(position, move.actions[-1]) if ability.own_costs and not ability.pivots else None
    return thing is not None and paying.is_source(position, thing)


def pivot_first(position: Position, move: Move, moves: list[Move]) -> None:
    """Symbols last the turn, so a move loses nothing by starting with the pivots that leave no choice.

    A second move is added, which also pivots the other cards, each for what is most wanted.
    """
    box, player = position.box, position.players[position.seat]
    action, wanted = move.actions[-1], symbols_wanted(position)
    user = thing_named(position, action)
    plain: list[int] = []
    doubtful: list[int] = []
    for thing in player.things:
        pays_itself = thing is user and move.ability is not None and move.ability.pivots
        if paying.is_source(position, thing) and not pays_itself:
            best, most, uses = -1, -MOST, 0
            for index, ability in enumerate(thing.card.activated):
                if ability.gives and wanted[ability.gives[0].symbol] > most:
                    best, most = index, wanted[ability.gives[0].symbol]
                if ability.pivots and (not ability.gives or wanted[ability.gives[0].symbol] > -MOST):
                    uses += 1
            if best >= 0:
                (plain if uses == 1 else doubtful).append(box.use + thing.number * box.stride + best)
                paying.add(wanted, thing.card.activated[best].gives, -1)
    move.actions = [*plain, action]
    if doubtful:
        other = Move([*plain, *doubtful, action], move.rating, move.doubt + 1)
        other.ability, other.does = move.ability, move.does
        moves.append(other)


def symbols_wanted(position: Position) -> list[int]:
    """How many more of each symbol the hand and the abilities could use than are unspent, or `-MOST` for none."""
    player = position.players[position.seat]
    wanted = [0] * len(player.pool)
    for number in player.hand.cards():
        want(wanted, position.box.cards[number].cost)
    for thing in player.things:
        for ability in thing.card.activated:
            want(wanted, ability.price)
    return [count - player.pool[symbol] if count else -MOST for symbol, count in enumerate(wanted)]


def want(wanted: list[int], price: list[Goods]) -> None:
    for goods in price:
        for symbol in range(len(wanted)):
            if goods.symbol == symbol or (goods.symbol == ANY_SYMBOL and goods.count > 0):
                wanted[symbol] += goods.count
