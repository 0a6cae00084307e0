"""Trials of Pivot's cards."""

from parlour.core import Chance, Game, Pile
from parlour.core.balance import Balance, Bargain, Cure, Lever, Loops, Lot
from parlour.core.english import counted
from parlour.games.pivot.deck_space import PivotDeckSpace
from parlour.games.pivot.engine import hidden
from parlour.games.pivot.engine.box import Box, Card
from parlour.games.pivot.engine.effect import Number
from parlour.games.pivot.engine.knowledge import symbols_given
from parlour.games.pivot.engine.numbering import KEEP, SUGGESTED
from parlour.games.pivot.engine.paying import named_part
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Phase
from parlour.games.pivot.engine.script import PRODUCT
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.levers import lever_for
from parlour.games.pivot.lint import effects_of
from parlour.games.pivot.loop_play import find_loops
from parlour.games.pivot.watcher import PivotWatcher

MOST_LOTS = 5
PAYERS = 2  # The room in a hand that is kept for cards that pay for the lots.
MIXED_ONE_IN = 4
TURNS_IN_PLAY = 6
ANY_DECK = "cards"


class PivotBalance(Balance):
    short_game = 3

    def __init__(self, box: Box) -> None:
        self.box = box
        self.lots = max(1, min(MOST_LOTS, box.quotas.hand - PAYERS))
        self.method = (
            "In a trial, each seat plays a starter deck, or a random one if the pack has none, and "
            f"{counted(self.lots, 'card')} of its opening hand {'is' if self.lots == 1 else 'are'} "
            "exchanged for cards drawn by lot from those that suit that deck. A card "
            "that needs what the deck cannot give comes with a character or resource that gives it. Each card "
            "is compared with the others that suit the same deck. In most trials all seats play the same "
            "starter, so that a deck that wins anyway cannot hide its best card."
        )
        pools: dict[str, list[str]] = {}
        given = {name: symbols_given(box.pack, deck) for name, deck in box.pack.starters.items()}
        for card in box.pack.cards:
            home = max(given, key=lambda name: self.fitness(card, name, given[name]), default=None)
            pools.setdefault(ANY_DECK if home is None else pool_of(home), []).append(card.name)
        self.pools = pools
        self.mirrors: dict[str, Game] = {}

    def fitness(self, card: Card, starter: str, given: int) -> tuple[int, bool, int]:
        """Ranks a deck for a card: by whether it can pay for it, then holds it, then shares its symbols."""
        held = card.number in self.box.pack.starters[starter]
        return -(card.needs & ~given).bit_count(), held, ((card.needs | card.gives) & given).bit_count()

    def game_for(self, seed: int) -> Game:
        """The game for a trial. Some mix the starters, since a card may be meant for use against another deck."""
        game, starters = self.box.public_game, list(self.box.pack.starters)
        if not starters or seed % MIXED_ONE_IN == 0:
            return game
        name = starters[seed // MIXED_ONE_IN % len(starters)]
        if name not in self.mirrors:
            options = {**game.options, "decks": [name] * game.players}
            self.mirrors[name] = type(game)(game.players, game.pack, options)
        return self.mirrors[name]

    def start(self, seed: int, lot: Lot) -> PivotState:
        state = self.game_for(seed).start(seed)
        assert isinstance(state, PivotState)
        while state.phase is Phase.OPENING:
            state.apply(SUGGESTED if SUGGESTED in state.legal_actions() else state.legal_actions()[0])
        for player in state.players:
            pool = pool_of(player.deck_name) if self.box.pack.starters else ANY_DECK
            if pool in self.pools:
                drawn = [self.box.pack.numbers[lot(player.seat, pool)] for _ in range(self.lots)]
                hand_over(state, player, drawn + self.payers(player, drawn, state.chance))
        while state.phase is Phase.HANDS:
            state.apply(KEEP)
        return state

    def payers(self, player: Player, drawn: list[int], chance: Chance) -> list[int]:
        """Cards that give what the drawn ones need and the deck lacks, as far as the hand has room."""
        given = symbols_given(self.box.pack, player.deck)
        payers = []
        for goods in [goods for card in drawn for goods in named_part(self.box.cards[card].cost)]:
            able = [
                card.number
                for card in self.box.pack.cards
                if card.gives >> goods.symbol & 1 and not card.cost
            ]
            if able and not given >> goods.symbol & 1:
                payers += [chance.pick(able) for _ in range(goods.count)]
        return payers[: self.box.quotas.hand - self.lots]

    def is_passive(self, piece: str) -> bool:
        return False

    def used_by(self, state: PivotState, action: int) -> str | None:
        box = self.box
        if action >= box.activate:
            return box.in_piles[action - box.activate][0].name
        return box.cards[action - box.play].name if box.play <= action < box.choose else None

    def watcher(self, state: PivotState) -> PivotWatcher:
        return PivotWatcher(state)

    def bargains(self) -> dict[str, Bargain]:
        return {
            card.name: Bargain(card.total_cost, worth_of(card))
            for card in self.box.pack.cards
            if is_simple(card)
        }

    def loops(self) -> Loops:
        return find_loops(self.box)

    def deck_space(self) -> PivotDeckSpace:
        return PivotDeckSpace(self.box.pack)

    def lever(self, piece: str, cure: Cure) -> Lever | None:
        row = self.box.public_game.pack.rows_by_name[piece]
        card = self.box.cards[self.box.pack.numbers[piece]]
        return lever_for(next(each for each in row if "cost" in each), card, self.box.pack.symbols, cure)


def is_simple(card: Card) -> bool:
    """Whether it is a product with a price, whose worth does not hang on what else is on the table."""
    if card.type != PRODUCT or not card.total_cost or card.standing or card.replacing:
        return False
    return all(isinstance(effect.amount, Number) for effect in effects_of(card))


def worth_of(card: Card) -> float:
    """In victory points. The bots may miss what a text is for, so one is judged generously."""
    if not (card.has_text or card.activated):
        return card.points
    return card.points + max(1, TURNS_IN_PLAY * card.promise + 2 * card.impact)


def pool_of(starter: str) -> str:
    return f"cards for {starter}"


def hand_over(state: PivotState, player: Player, cards: list[int]) -> None:
    """Puts cards in a hand, in place of as many others, which leave the game."""
    kept = player.hand.cards()
    state.chance.shuffle(kept)
    player.hand = Pile([])
    for card in cards + kept[len(cards) :]:
        hidden.add_to_hand(player, card, 0)
    player.deck = sorted(hidden.face_up(state, player) + player.hand.cards() + player.library.cards())
