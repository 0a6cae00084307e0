"""A search of one seat's own turn, by playing moves on clones while the others pass.

It first does what the ratings would. Then it tries each line that departs from them once, then twice, and so on
(limited discrepancy search), for as many steps as the turn seems to deserve. Lines that meet are searched once.
"""

from collections.abc import Callable
from typing import Final, final

from parlour.core.chance import Chance
from parlour.core.pile import AUDIENCE_BITS
from parlour.games.pivot.engine import fingerprints
from parlour.games.pivot.engine.box import total_of
from parlour.games.pivot.engine.heuristics import MOST_PLAYS
from parlour.games.pivot.engine.moves import (
    DRAWS,
    GAINS,
    UNPIVOTS,
    Move,
    follow,
    is_a_free_draw,
    is_at_choice,
    moves_at,
    step,
)
from parlour.games.pivot.engine.numbering import PASS, PICK
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.script import CLASH, TURN_ENDS
from parlour.games.pivot.engine.standing import price
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.strength import as_the_turn_ends, horizon, strength, strongest_rival
from parlour.games.pivot.engine.values import VICTORY

# How many steps a turn gets: usually, with a part of a loop at hand, and near a win.
USUAL_STEPS: Final = 9
USUAL_DOUBT: Final = 1
STEPS_FOR_A_LOOP: Final = 120
STEPS_NEAR_A_WIN: Final = 40
STEPS_FOR_A_COMBINATION: Final = 15  # Times the square of the cards in hand that a win would take.
MOST_COMBINED: Final = 8
MOST_STEPS: Final = 4000
STEPS_A_SIMULATION: Final = 20  # They take about as long.
NEAR: Final = 3  # In victory points.
MOST_DOUBT: Final = 6
DEEPEST: Final = 150
LONGEST_LOOP: Final = 12  # In moves.
MOST_PLAYS_IN_A_LOOP: Final = 160  # Some are left for spending what it made.
CHECKS: Final = 3  # The resamples in which a line must win as well, to be sure.

NO_VALUE: Final = -1e6
AN_ACTION: Final = 0.002  # Of lines that end alike, the shortest is best.
EARLY_DRAW: Final = 0.06  # For each symbol that is left to spend on what was drawn.
LEFT_OVER: Final = 0.03  # For each that is left at the end of a line that drew cards.
MOST_TRUST: Final = 0.23  # For a play that shows no result.


@final
class Node:
    """A decision in the turn, and the first line that reached it."""

    def __init__(self, position: PivotState, parent: "Node | None", actions: list[int]) -> None:
        self.position = position
        self.parent = parent
        self.actions = actions  # From the parent.
        self.depth: int = 0 if parent is None else parent.depth + 1
        self.doubt = 0
        self.unseen: list[int] = [] if parent is None else parent.unseen  # Drawn on the way, and still held.
        self.rest: Node | None = None  # The last node before it at which the turn could have ended,
        self.play: Move | None = None  # and the move that was made there.
        self.can_stop = False
        self.shape = 0
        self.rivals = 0
        self.value = NO_VALUE  # Of stopping here.
        self.credit = 0.0  # What its first line earns on the way.
        self.edges: list[Edge] = []
        self.best: Edge | None = None
        self.best_value = NO_VALUE
        self.is_weighed = False

    def line_from(self, start: "Node | None") -> list[int]:
        parts: list[list[int]] = []
        node: Node | None = self
        while node is not None and node is not start:
            parts.append(node.actions)
            node = node.parent
        parts.reverse()
        return [action for part in parts for action in part]


@final
class Edge:
    def __init__(self, actions: list[int], node: Node, credit: float) -> None:
        self.actions = actions
        self.node = node
        self.credit = credit


@final
class Lead:
    """A move that waits to be tried."""

    def __init__(self, node: Node, move: Move) -> None:
        self.node = node
        self.move = move
        self.was_put_off = False


@final
class TurnSearch:
    """It plays no card that it draws on the way, unless it is `digging`: looking for a win in this one resample."""

    def __init__(self, position: PivotState, seed: int, digging: bool) -> None:
        self.seat = position.seat
        self.seed = seed
        self.digging = digging
        self.checks = 0 if digging else CHECKS
        self.turns = horizon(position)
        self.steps = 0
        self.limit = MOST_STEPS
        self.allowance = STEPS_NEAR_A_WIN if digging else USUAL_STEPS
        self.leads: list[list[Lead]] = [[] for _ in range(MOST_DOUBT + 1)]
        self.tried = [0] * (MOST_DOUBT + 1)
        self.known: dict[int, Node] = {}
        self.rival_strengths: dict[int, float] = {}
        self.win: Node | None = None
        self.root = Node(position, None, [])
        self.nodes = [self.root]
        self.root.rivals = fingerprints.rivals_of(position, self.seat)
        self.first_value = 0.0
        if position.top() is None:
            self.known[self.survey(self.root)] = self.root
        self.first_moves = self.open(self.root)

    def obvious_action(self) -> int | None:
        """What a short search would surely begin with: passing, or putting in play a card that has no rival."""
        position = self.root.position
        if self.allowance > USUAL_STEPS or self.leads[1] or self.is_near(self.root) or could_win(position):
            return None
        if not self.leads[0]:
            return PASS
        move = self.leads[0][0].move
        if len(move.actions) == 1 and (not self.root.can_stop or move.card_type not in (0, CLASH)):
            return move.actions[0]
        return None

    def run(self, more: Callable[[], bool] | None) -> None:
        """Searches until it has a sure win or has spent its steps, and then for as long as `more` allows."""
        self.first_value = self.value_of_stopping(self.root)
        if self.root.can_stop:
            self.root.value = self.first_value
        while self.win is None:
            doubt = 0
            while doubt <= MOST_DOUBT and self.tried[doubt] == len(self.leads[doubt]):
                doubt += 1
            if doubt > MOST_DOUBT or self.steps >= self.limit:
                return
            is_usual = self.allowance <= USUAL_STEPS
            if self.steps >= self.allowance + (DEEPEST if doubt == 0 else 0) or (
                is_usual and doubt > USUAL_DOUBT
            ):
                if more is None or not more():
                    return
                self.allowance = max(self.steps, USUAL_STEPS) + STEPS_A_SIMULATION
            self.tried[doubt] += 1
            lead = self.leads[doubt][self.tried[doubt] - 1]
            if 0 < doubt <= MOST_DOUBT - 2 and not lead.was_put_off and only_changes_order(lead):
                lead.was_put_off = True
                self.leads[doubt + 2].append(lead)
            else:
                self.dive(lead.node, lead.move, doubt)

    def close(self) -> None:
        """Lets go of the nodes. They refer to each other, and would be costly for the garbage collector."""
        for node in self.nodes:
            node.edges, node.best = [], None

    def dive(self, node: Node, move: Move, doubt: int) -> None:
        """Tries a move. What follows from it without more doubt is tried next."""
        child = self.try_move(node, move)
        if child is not None and child.depth < DEEPEST:
            child.doubt = doubt + (0 if is_a_help(child, self.seat) else 1)
            for each in self.open(child):
                if each.doubt == 0 and self.win is None and self.steps < self.allowance + DEEPEST:
                    self.dive(child, each, child.doubt if each.rating <= 0 and child.can_stop else doubt)

    def open(self, node: Node) -> list[Move]:
        """Lists a node's moves, and puts by those that are in doubt."""
        position = node.position
        cards = cards_to_win(node, self.seat) if node.can_stop and could_win(position) else 0
        moves = moves_at(position, node.unseen, cards > 0)
        if self.digging and position.players[self.seat].library.size() > 0:
            for move in moves:
                if is_a_free_draw(position, move):
                    moves, move.doubt = [move], 0
                    break
        if node.can_stop:
            self.add_loops(node, moves)
            self.allow_for(node, moves, min(cards, MOST_COMBINED))
            if position.listening & TURN_ENDS and self.is_near(node):
                moves.append(Move([PASS], 0.0, 0))
        for move in moves:
            if move.doubt > 0 or node.parent is None:
                self.leads[min(node.doubt + move.doubt, MOST_DOUBT)].append(Lead(node, move))
        return moves

    def is_near(self, node: Node) -> bool:
        player = node.position.players[self.seat]
        return player.points + NEAR >= player.goal

    def allow_for(self, node: Node, moves: list[Move], cards: int) -> None:
        steps = STEPS_NEAR_A_WIN if self.is_near(node) else 0
        does = 0
        for move in moves:
            does |= move.does
            if move.is_an_engine():
                steps = max(steps, STEPS_FOR_A_LOOP)
        if does & (GAINS | UNPIVOTS):
            steps = max(steps, STEPS_FOR_A_COMBINATION * cards * cards)
        self.allowance = max(self.allowance, steps)

    def add_loops(self, node: Node, moves: list[Move]) -> None:
        """Repeats what has led back to the same cards with a profit. Short of that, one engine follows another."""
        player, earlier = node.position.players[self.seat], node.rest
        while earlier is not None and node.depth - earlier.depth <= LONGEST_LOOP:
            if earlier.shape == node.shape and has_profited(player, earlier.position.players[self.seat]):
                if node.play is not None and not node.play.repeats:
                    loop = Move(node.line_from(earlier), 1.0, 0)
                    loop.repeats = True
                    moves.insert(0, loop)
                return
            earlier = earlier.rest
        last = node.play
        if last is not None and last.is_an_engine():
            for move in moves:
                if move.is_an_engine() and move.ability is not last.ability:
                    move.doubt = 0

    def try_move(self, node: Node, move: Move) -> Node | None:
        """Returns the decision that it leads to, if that is a new one."""
        position, taken = node.position.clone(), move.actions
        self.steps += 1
        if move.repeats:
            position, taken = repeat(position, self.seat, taken)
            self.steps += len(taken) // 4
        elif len(taken) > 1:
            taken = taken[: follow(position, self.seat, taken)]
        else:
            step(position, self.seat, taken[0])
        if not taken:
            return None
        child = Node(position, node, taken)
        child.rest, child.play = (node, move) if node.can_stop else (node.rest, node.play)
        credit = -AN_ACTION * len(taken)
        reached = child
        if not is_at_choice(position, self.seat):
            if (
                position.phase is not Phase.OVER
                and position.is_in(self.seat)
                and taken == [PASS]
                and node.can_stop
            ):
                return None
            child.value = self.value_of_the_end(child)
        else:
            if not self.digging and note_draws(child, node, self.seat):
                credit += EARLY_DRAW * min(8, means_of(position.players[self.seat]))
            if position.top() is None:
                reached = self.known.setdefault(self.survey(child), child)
                if reached is child:
                    child.value = self.value_of_stopping(child)
                credit += self.credit_on_trust(child, reached.value)
        child.credit = node.credit + credit
        node.edges.append(Edge(taken, reached, credit))
        if reached is child:
            self.nodes.append(child)
        return child if reached is child and is_at_choice(position, self.seat) else None

    def survey(self, node: Node) -> int:
        """Notes that the turn could end at a node, and returns its fingerprint."""
        position = node.position
        node.can_stop = True
        node.shape = fingerprints.shape_of(position.players[self.seat])
        node.rivals = fingerprints.rivals_of(position, self.seat)
        return int(fingerprints.whole(position, self.seat, node.shape, node.rivals)) + len(node.unseen)

    def value_of_stopping(self, node: Node) -> float:
        if self.digging:
            return 0.0
        position = as_the_turn_ends(node.position)
        rivals = (
            node.rivals if position is node.position else int(fingerprints.rivals_of(position, self.seat))
        )
        if rivals not in self.rival_strengths:
            self.rival_strengths[rivals] = strongest_rival(position, self.seat, self.turns)
        player = position.players[self.seat]
        left_over = LEFT_OVER * min(4, means_of(player)) if node.unseen else 0.0
        return strength(position, player, self.turns, node.unseen) + left_over - self.rival_strengths[rivals]

    def credit_on_trust(self, node: Node, value: float) -> float:
        """A play that shows no result, such as a look or a protection, is worth what it was rated."""
        before, play = node.rest, node.play
        if before is None or play is None or play.rating <= 0 or before.position.plays >= MOST_PLAYS:
            return 0.0
        if node.rivals != before.rivals or is_a_help(node, self.seat):
            return 0.0
        return max(0.0, before.value - value + min(play.rating, MOST_TRUST))

    def value_of_the_end(self, node: Node) -> float:
        position = node.position
        usual = self.first_value if node.rest is None else node.rest.value
        if self.seat in position.winners():
            if self.is_sure(node):
                self.win = node
            return usual + VICTORY / 3
        if position.victors or not position.is_in(self.seat):
            return usual - 4 * VICTORY
        return -1.0 if position.phase is Phase.OVER else usual  # A draw, or a chain too long to follow.

    def is_sure(self, node: Node) -> bool:
        """Whether a winning line also wins with other luck, and other cards where they are hidden."""
        line, chance = node.line_from(None), Chance.seeded(self.seed)
        for _ in range(self.checks):
            twin = resampled(self.root.position, chance)
            follow(twin, self.seat, line)
            self.steps += 1 + len(line) // 4
            if self.seat not in twin.winners():
                return False
        return True

    def best_line(self) -> list[int]:
        """Empty if the search came to no place at which the turn could end."""
        if self.win is not None:
            return self.win.line_from(None)
        weigh(self.root)
        line: list[int] = []
        node, renumbered = self.root, False
        while node.best is not None:
            # Past a meeting of lines, the new cards in play may have each other's numbers.
            if renumbered and any(PICK <= action < node.position.box.play for action in node.best.actions):
                return line
            line += node.best.actions
            renumbered = renumbered or node.best.node.parent is not node
            node = node.best.node
        return [*line, PASS] if node.can_stop else line


def weigh(node: Node) -> float:
    """Finds the best line from a node. One that comes back to a node under way has no value."""
    if not node.is_weighed:
        node.is_weighed = True
        best = node.value
        for edge in node.edges:
            value = weigh(edge.node)
            if value > NO_VALUE and value + edge.credit > best + 1e-9:
                best, node.best = value + edge.credit, edge
        node.best_value = best
    return node.best_value


def resampled(position: PivotState, chance: Chance) -> PivotState:
    twin = position.resample(position.seat, chance.seed())
    assert isinstance(twin, PivotState)
    return twin


def repeat(position: PivotState, seat: int, loop: list[int]) -> tuple[PivotState, list[int]]:
    """Runs a loop for as long as all of it is legal and pays. Returns where that ends, and the actions taken."""
    taken: list[int] = []
    while position.plays < MOST_PLAYS_IN_A_LOOP and len(taken) < MOST_PLAYS_IN_A_LOOP * len(loop):
        after = position.clone()
        if follow(after, seat, loop) < len(loop) or not has_profited(
            after.players[seat], position.players[seat]
        ):
            break
        position = after
        taken += loop
    return position, taken


def has_profited(player: Player, before: Player) -> bool:
    if player.points < before.points:
        return False
    for symbol, count in enumerate(player.pool):
        if count < before.pool[symbol]:
            return False
    return player.points > before.points or player.pool != before.pool


def means_of(player: Player) -> int:
    """How many symbols a player could still raise."""
    total = 0
    for count in player.pool:
        total += count
    for thing in player.things:
        if not thing.pivoted:
            total += thing.card.most_given
    return total


def cards_to_win(node: Node, seat: int) -> int:
    """How many cards of the hand it would take to win, by their printed points. 0 if that is out of the question."""
    position = node.position
    player, hand = position.players[seat], position.players[seat].hand.cards()
    for number in node.unseen:
        hand.remove(number)
    cards = [position.box.cards[number] for number in hand if position.box.cards[number].points > 0]
    lacking, means, taken = player.goal - player.points, 2 * means_of(player), 0
    while lacking > 0 and cards:
        best = cards[0]
        for card in cards:
            if card.points > best.points:
                best = card
        cards.remove(best)
        lacking, means, taken = (
            lacking - best.points,
            means - total_of(price(position, player, best)),
            taken + 1,
        )
    return taken if lacking <= 0 and means >= 0 else 0


def only_changes_order(lead: Lead) -> bool:
    """Whether the first line from its node plays the same card anyway. The order matters most where it draws."""
    action, node = lead.move.actions[-1], lead.node
    if action < node.position.box.play or lead.move.does & DRAWS or lead.move.card_type == 0:
        return False
    while node.edges and node.edges[0].node.depth > node.depth:
        if node.edges[0].actions[-1] == action:
            return True
        node = node.edges[0].node
    return False


def could_win(position: PivotState) -> bool:
    """A quick guess at whether the seat to act has any hope of winning this turn."""
    player = position.players[position.seat]
    points = player.points + NEAR // 2
    for entry in player.hand.entries:
        points += max(0, position.box.cards[entry >> AUDIENCE_BITS].points)
    repeatable = 0
    for thing in player.things:
        if not thing.card.only_pays:
            for ability in thing.card.activated:
                repeatable += 1 if ability.price and not ability.pivots else 0
    return points >= player.goal or repeatable > 1


def is_a_help(node: Node, seat: int) -> bool:
    """Whether the play that has just ended brought its player anything: points, cards or symbols."""
    rest = node.rest
    if not node.can_stop or rest is None or node.play is None:
        return True
    now, before = node.position.players[seat], rest.position.players[seat]
    spent = 1 if node.play.actions[-1] >= node.position.box.play else 0
    if now.points - now.goal > before.points - before.goal or len(now.things) > len(before.things):
        return True
    if now.hand.size() + spent > before.hand.size() or means_of(now) > means_of(before):
        return True
    for symbol, count in enumerate(now.pool):
        if count > before.pool[symbol]:
            return True
    for thing in now.things:
        was = before.thing(thing.number)
        if was is None or (was.pivoted and not thing.pivoted):
            return True
    return False


def note_draws(node: Node, parent: Node, seat: int) -> bool:
    """Brings `unseen` up to date, and returns whether a card was drawn that the seat had not seen."""
    player = node.position.players[seat]
    library, before = player.library.entries, parent.position.players[seat].library.entries
    drawn: list[int] = []
    if len(library) < len(before) and library == before[: len(library)]:
        drawn = [entry >> AUDIENCE_BITS for entry in before[len(library) :] if not entry >> seat & 1]
    if drawn or node.unseen:
        hand, unseen = player.hand.cards(), parent.unseen + drawn
        node.unseen = []
        for number in unseen:
            if number in hand:
                hand.remove(number)
                node.unseen.append(number)
    return len(node.unseen) > len(parent.unseen)
