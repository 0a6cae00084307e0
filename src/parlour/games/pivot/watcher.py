"""Following a simulated game for the lab: which cards were played, what the others lacked, and self-defeats."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from parlour.core.watching import PASSED_OVER, Watcher, turn_of
from parlour.games.pivot.engine import legality
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.numbering import PASS
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Ending, Phase
from parlour.games.pivot.engine.script import ANY_SYMBOL, Party
from parlour.games.pivot.engine.standing import barrier, price, scope_of_card
from parlour.games.pivot.engine.state import PivotState
from parlour.games.pivot.engine.verbs.hands import Draw
from parlour.games.pivot.engine.verbs.libraries import Fetch, Mill
from parlour.games.pivot.engine.verbs.players import Decide
from parlour.games.pivot.engine.verbs.sorting import Sort
from parlour.games.pivot.lint import effects_of

OWN_DOING = 0.2
"""The share of a deck that its own cards must have used up, for running out to be a self-defeat."""


@lru_cache(maxsize=4096)
def drains(card: Card) -> bool:
    """Whether it can take cards from a library."""
    return any(isinstance(effect, Draw | Mill | Fetch | Sort) for effect in effects_of(card))


def most_raised(player: Player, symbol: int) -> int:
    """How much of a symbol, or of any, a player's cards would give if all were unpivoted and spent on it alone."""
    total = sum(player.pool) if symbol == ANY_SYMBOL else player.pool[symbol]
    for thing in player.things:
        gifts = [goods for ability in thing.card.activated for goods in ability.gives]
        total += max((goods.count for goods in gifts if symbol in (goods.symbol, ANY_SYMBOL)), default=0)
    return total


def lacks(state: PivotState, player: Player, card: Card) -> Iterator[str]:
    """Why a card could not be played at any time in the turn that is ending."""
    for goods in price(state, player, card):
        if most_raised(player, goods.symbol) < goods.count:
            yield (
                "symbols of any kind" if goods.symbol == ANY_SYMBOL else state.box.pack.symbols[goods.symbol]
            )
    if not legality.card_has_targets(state, player, card):
        yield "a target"
    if barrier(state, player, card) is not None:
        yield "permission"
    if card.asks_more and not legality.meets_what_it_asks(state, scope_of_card(player, card)):
        yield "its condition or further cost"


class PivotWatcher(Watcher):
    def __init__(self, state: PivotState) -> None:
        super().__init__(len(state.players))
        self.playable: set[int] = set()
        self.last: tuple[int, Card] | None = None  # Who last played or used a card in this turn, and which.
        self.libraries: list[int] = []
        self.drawn_for = 1  # The last turn whose draw has been allowed for.
        self.own_drains = [Counter[str]() for _ in state.players]
        self.other_drains = [0] * len(state.players)

    def before(self, state: PivotState, action: int) -> None:
        if state.turn == 0:
            return
        if not self.libraries:
            self.libraries = [player.library.size() for player in state.players]
            for notes, player in zip(self.seats, state.players, strict=True):
                notes.dealt = tuple(state.names(player.hand.cards()))
        self.count_drains(state)
        box, seat = state.box, state.seat
        if box.play <= action < box.choose:
            self.last = seat, box.cards[action - box.play]
            self.seats[seat].play(self.last[1].name, turn_of(seat, state.turn, state.starter, box.players))
        elif box.use <= action < box.play and (thing := state.thing((action - box.use) // box.stride)):
            self.last = seat, thing.card
        elif action >= box.activate:
            self.last = seat, box.in_piles[action - box.activate][0]
        if state.top() is None:
            self.playable.update(state.legal_actions())
            if action == PASS:
                self.end_turn(state, state.players[seat])

    def end_turn(self, state: PivotState, player: Player) -> None:
        notes = self.seats[player.seat]
        for number in dict.fromkeys(player.hand.cards()):
            card = state.box.cards[number]
            if state.box.play + number in self.playable:
                notes.keep(card.name, [PASSED_OVER])
            elif not notes.has_played(card.name):
                notes.keep(card.name, list(lacks(state, player, card)) or ["its whole cost at once"])
        self.playable.clear()
        self.last = None

    def count_drains(self, state: PivotState) -> None:
        """Puts down what each library has lost, besides the turn's draw, to its own player's cards or to others'."""
        if state.turn > self.drawn_for and state.phase is not Phase.UNPIVOT:
            self.drawn_for = state.turn
            self.libraries[state.on_turn] -= state.box.quotas.draws
        for player in state.players:
            lost = self.libraries[player.seat] - player.library.size()
            self.libraries[player.seat] = player.library.size()
            if lost > 0 and (cause := self.drainer(state, player)):
                if cause[0] == player.seat:
                    self.own_drains[player.seat][cause[1].name] += lost
                else:
                    self.other_drains[player.seat] += lost

    def drainer(self, state: PivotState, player: Player) -> tuple[int, Card] | None:
        """The card that was last played or used, or else one in play whose trigger could have done it."""
        if self.last is not None and drains(self.last[1]):
            return self.last
        things = [thing for each in [player, *state.players] for thing in each.things]
        return next(((t.controller, t.card) for t in things if t.card.triggered and drains(t.card)), None)

    def own_downfall(self, player: Player) -> Card | None:
        """The player's own card that says that they lose, if they had just used one or had one in play."""
        used = [self.last[1]] if self.last and self.last[0] == player.seat else []
        for card in used + [thing.card for thing in player.things]:
            verdicts = [each for each in effects_of(card) if isinstance(each, Decide)]
            if any(not each.wins and each.who.party is Party.YOU for each in verdicts):
                return card
        return None

    def finish(self, state: PivotState) -> None:
        if self.libraries:
            self.count_drains(state)
        for player, notes, own in zip(state.players, self.seats, self.own_drains, strict=True):
            least = max(self.other_drains[player.seat] + 1, OWN_DOING * len(player.deck))
            if state.is_in(player.seat):
                continue
            if player.library.size() == 0 and own.total() >= least:
                notes.self_defeat = "used up their own library"
                notes.undone_by = own.most_common(1)[0][0]
            elif player.library.size() > 0 and (card := self.own_downfall(player)):
                notes.self_defeat, notes.undone_by = "lost by the text of their own card", card.name
        if state.ending is Ending.POINTS and self.last is not None:
            seat, card = self.last
            if seat == state.on_turn and seat not in state.winners():
                self.seats[seat].self_defeat = "gave a rival the winning points"
                self.seats[seat].undone_by = card.name
