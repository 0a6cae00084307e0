"""Confirming a loop with the real rules: its cards are put on a table, and played round and round.

A round is a run of plays that leaves the player with all that they had before it, and something more.
"""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from parlour.core import Pile
from parlour.core.balance import Loop, Loops
from parlour.core.english import listed
from parlour.games.pivot.engine import hidden, victory, zones
from parlour.games.pivot.engine.agenda import Window
from parlour.games.pivot.engine.box import SMALLEST_DECK, Box, Card, symbols_in
from parlour.games.pivot.engine.numbering import DONE, KEEP, PASS
from parlour.games.pivot.engine.position import Ending, Phase
from parlour.games.pivot.engine.script import ANY_SYMBOL, ENVIRONMENT, MOST
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.verbs.goods import Gain, Pay
from parlour.games.pivot.lint import effects_of
from parlour.games.pivot.loop_search import LARGEST_LOOP, LoopSearch

ROUNDS = 4
STOCK = 12  # Of each symbol that the cards need, to set a loop going.
COUNTERS = 5
SPARE_CARDS = 3
LONG_CHAIN = 8
POSITIONS_A_ROUND = 200
MOST_POSITIONS = 60_000
CROWD = 10  # A position with so many more cards in play counts as one more.
MOST_LOOPS = 20
MOST_OUTLETS = 4

Wealth = Counter[tuple[str, str]]
"""All that a player has, by kind and name. More of anything is never worse."""
GAINS = {
    "symbol": "{name}",
    "points": "victory point{s}",
    "counters": "counter{s} on {name}",
    "in play": "{name} in play",
    "turns": "extra turn{s}",
    "hand": "card{s} in hand",
    "milled": "card{s} off a rival's library",
}


@dataclass
class Line:
    """A position that was reached, with the actions that led to it and the wealth at each pause on the way."""

    state: PivotState
    actions: tuple[int, ...] = ()
    pauses: list[Wealth] = field(default_factory=list)


def stage(box: Box, cards: list[Card], copies: int) -> PivotState:
    """The first turn of a game, in which a player has these cards at work and their rivals have nothing."""
    state = box.public_game.start(0)
    assert isinstance(state, PivotState)
    while state.phase is not Phase.MAIN or state.top() is not None:
        state.apply(next(each for each in (DONE, KEEP, PASS) if each in state.legal_actions()))
    spare = min(box.pack.cards, key=lambda card: (card in cards, len(card.abilities))).number
    for player in state.players:
        player.hand, player.library = Pile([]), Pile.of([spare] * SMALLEST_DECK)
        player.deck_name = "A staged deck"
    player = state.players[state.on_turn]
    needed = 0
    for card in cards:
        prices = [each.price for each in card.activated]
        prices += [each.goods for each in effects_of(card) if isinstance(each, Pay)]
        owed = card.cost + [goods for price in prices for goods in price]
        needed |= -1 if any(goods.symbol == ANY_SYMBOL for goods in owed) else symbols_in(owed)
        for _ in range(1 if card.type == ENVIRONMENT else min(copies, card.most_copies)):
            if card.stays and not card.needs_host:
                thing = zones.put_in_place(state, player, card)
                thing.new_to = 0
                thing.add_counters("", COUNTERS if card.spends_counters else 0)
            else:
                hidden.add_to_hand(player, card.number, 0)
    for _ in range(
        SPARE_CARDS if any(a.discards or a.random_discards for c in cards for a in c.abilities) else 0
    ):
        hidden.add_to_hand(player, spare, 0)
    player.pool = [STOCK * (needed >> symbol & 1) for symbol in range(len(player.pool))]
    for each in state.players:
        each.deck = sorted(hidden.face_up(state, each) + each.hand.cards() + each.library.cards())
    victory.count_points(state)
    return state


def wealth_of(state: PivotState, cards: list[Card]) -> Wealth:
    """Of the hand and the removed pile, it follows only the cards of the loop by name."""
    player = state.players[state.on_turn]
    wealth = Wealth(
        {("symbol", name): n for name, n in zip(state.box.pack.symbols, player.pool, strict=True)}
    )
    for thing in player.things:
        name = thing.card.name
        wealth["in play", name] += 1
        wealth["ready", name] += not thing.pivoted
        wealth["usable", name] += not (thing.pivoted or thing.is_waiting()) and any(
            ability.pivots for ability in thing.card.activated
        )
        wealth["counters", name] += thing.counters
    hand = player.hand.cards()
    for card in cards:
        wealth["held", card.name] = hand.count(card.number)
        wealth["at hand", card.name] = hand.count(card.number) + player.removed.count(card.number)
    wealth["turns", ""] = state.extra_turns.count(player.seat)
    wealth["hand", ""] = len(hand)
    wealth["points", ""] = player.points
    wealth["milled", ""] = -sum(each.library.size() for each in state.players if each is not player)
    return wealth


def gain_over(before: Wealth, after: Wealth) -> Wealth:
    """Nothing, unless all that was there before is still there."""
    if not after >= before:
        return Wealth()
    return Wealth(
        {key: after[key] - before[key] for key in after if key[0] in GAINS and after[key] > before[key]}
    )


def choices(state: PivotState, cards: list[Card]) -> Iterator[int]:
    """Any answer, and any play of these cards that has no limit of its own."""
    box = state.box
    for action in state.legal_actions():
        if box.use <= action < box.play:
            thing = state.thing((action - box.use) // box.stride)
            if thing is not None and thing.card.activated[(action - box.use) % box.stride].most_uses == MOST:
                yield action
        elif box.play <= action < box.choose:
            if box.cards[action - box.play] in cards:
                yield action
        elif action != PASS and action < box.activate:
            yield action


def advanced(line: Line, action: int) -> Line:
    """The line after an action. Nobody answers in a window, and rivals take their first choice."""
    state, taken = line.state.clone(), [action]
    state.perform(action)
    while not state.is_over() and (isinstance(state.top(), Window) or state.seat != state.on_turn):
        taken.append(state.legal_actions()[0])
        state.perform(taken[-1])
    return Line(state, (*line.actions, *taken), line.pauses)


def runs_away(state: PivotState) -> str:
    """What came of a chain of triggers that would not stop, if there was one."""
    if state.ending is Ending.ENDLESS_CHAIN:
        return "Their triggers set each other off without end, which draws the game (P25)."
    if state.is_over() and state.chain >= LONG_CHAIN:
        return "Their triggers set each other off until the game is over."
    return (
        "Their triggers go round for as long as their player likes." if state.prolonged >= LONG_CHAIN else ""
    )


class Prover:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.positions = 0

    def one_round(self, start: Line, cards: list[Card]) -> tuple[Line, Wealth] | None:
        """The shortest way on that ends richer than it was at some pause, or in a chain that runs away."""
        first = wealth_of(start.state, cards)
        waiting, seen = deque([Line(start.state, start.actions, [first])]), {frozenset(first.items())}
        limit = self.positions + POSITIONS_A_ROUND
        while waiting and self.positions < limit:
            line = waiting.popleft()
            for action in choices(line.state, cards):
                after = advanced(line, action)
                self.positions += 1 + len(after.state.players[after.state.on_turn].things) // CROWD
                if runs_away(after.state):
                    return after, Wealth()
                if after.state.top() is not None:
                    waiting.appendleft(after)
                    continue
                wealth = wealth_of(after.state, cards)
                for earlier in after.pauses:
                    if gain := gain_over(earlier, wealth):
                        return after, gain
                if not after.state.is_over() and (key := frozenset(wealth.items())) not in seen:
                    seen.add(key)
                    waiting.append(Line(after.state, after.actions, [*after.pauses, wealth]))
        return None

    def prove(self, cards: list[Card], copies: int) -> Loop | None:
        start = stage(self.box, cards, copies)
        line, gain, names = Line(start), Wealth(), tuple(sorted(card.name for card in cards))
        for done in range(ROUNDS):
            if line.state.is_over() and done > 1:
                break
            if (found := self.one_round(line, cards)) is None:
                return None
            line, gain = found
            if result := runs_away(line.state):
                return Loop(names, result, (), start, line.actions)
        parts = [
            f"{count} {GAINS[kind].format(name=name, s='s' * (count != 1))}"
            for (kind, name), count in gain.items()
        ]
        result = f"Each time round gains {listed(parts)} for nothing."
        if copies > 1:
            result += " It was played with two copies of each card."
        return Loop(names, result, self.outlets(cards, gain), start, line.actions)

    def outlets(self, cards: list[Card], gain: Wealth) -> tuple[str, ...]:
        """The cards with an ability that turns what a loop gains into something else, as often as one likes."""
        symbols = sum(1 << self.box.pack.symbols.index(name) for kind, name in gain if kind == "symbol")
        found = [
            card.name
            for card in self.box.pack.cards
            for ability in card.activated
            if symbols
            and card not in cards
            and ability.price
            and not symbols_in(ability.price) & ~symbols
            and not (ability.pivots or ability.own_costs or ability.demands or ability.most_uses < MOST)
            and any(not isinstance(effect, Gain) for script in ability.scripts for effect in script.effects)
        ]
        return tuple(dict.fromkeys(found))[:MOST_OUTLETS]


def is_plain(card: Card) -> bool:
    """Whether it only pays, so that many another card would do in its place."""
    return card.gives != 0 and card.only_pays and not card.has_text


def find_loops(box: Box) -> Loops:
    """The smallest loops. One that holds another, or differs from it only in cards that pay, is left out."""
    search, prover = LoopSearch(box.pack.cards), Prover(box)
    tried: set[frozenset[int]] = set()
    found: dict[frozenset[int], Loop] = {}
    for size in range(1, LARGEST_LOOP + 1):
        for numbers in search.of_size(size):
            if numbers in tried or any(core <= numbers for core in found):
                continue
            if prover.positions > MOST_POSITIONS or len(found) == MOST_LOOPS:
                return Loops(tuple(found.values()), complete=False)
            tried.add(numbers)
            cards = [box.cards[number] for number in sorted(numbers)]
            if loop := prover.prove(cards, 1) or (box.pack.most_copies > 1 and prover.prove(cards, 2)):
                found[frozenset(card.number for card in cards if not is_plain(card)) or numbers] = loop
    return Loops(tuple(found.values()), search.complete)
