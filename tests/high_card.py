"""High Card, a toy with secrets, small enough that the right move is known.

Each of two players holds one hidden card of eight. In turn they keep it, or discard it face down and draw
another. After two turns each, the higher card wins.
"""

from collections import Counter

from parlour.core import (
    EVERYONE,
    BaseState,
    Chance,
    Event,
    Game,
    IllegalAction,
    Pile,
    Summary,
    one_hot,
    only,
    redeal,
)

CARDS = range(1, 9)
TURNS = 4
TEXTS = ["keep", "swap", "fold"]
KEEP, SWAP, FOLD = range(3)  # Folding is never legal.


class HighCardState(BaseState):
    def __init__(self, game, chance, hands, deck, discards, turn):
        super().__init__(game, chance)
        self.hands, self.deck, self.discards, self.turn = hands, deck, discards, turn

    def piles(self):
        return [*self.hands, self.deck, self.discards]

    def set_up(self):
        self.deck.shuffle(self.chance)
        for seat in range(2):
            self.draw(seat)

    def draw(self, seat):
        self.hands[seat].put_on_top(self.deck.draw(), only(seat))
        self.reveal()
        self.tell(Event("draw", seat, {}, {"card": self.hands[seat].top()}, only(seat)))

    def to_act(self):
        return -1 if self.turn == TURNS else self.turn % 2

    def winners(self):
        return [int(self.hands[1].top() > self.hands[0].top())] if self.turn == TURNS else []

    def legal_actions(self):
        return [] if self.turn == TURNS else [KEEP, SWAP]

    def perform(self, action):
        seat = self.turn % 2
        if action == SWAP:
            self.discards.put_on_top(self.hands[seat].draw(), only(seat))
            self.draw(seat)
            self.pause()
        self.turn += 1
        if self.turn == TURNS:
            self.reveal()
            for hand in self.hands:
                hand.show(0, EVERYONE)

    def refusal(self, action):
        return IllegalAction("Keep your card or swap it.", "T1")

    def text_of(self, action):
        return TEXTS[action]

    def seen_by(self, viewer):
        return {
            "turn": self.turn,
            "hands": [hand.seen_by(viewer)[0] for hand in self.hands],
            "deck": self.deck.seen_by(viewer),
            "discards": self.discards.seen_by(viewer),
        }

    def clone(self):
        *hands, deck, discards = (pile.clone() for pile in self.piles())
        return HighCardState(self.game, self.chance.clone(), hands, deck, discards, self.turn)

    def deal_unknown(self, viewer):
        redeal(self.piles(), viewer, self.chance)

    def save(self):
        return {"piles": [pile.snapshot() for pile in self.piles()], "turn": self.turn}


class HighCard(Game):
    id = "high_card"
    title = "High Card"
    sizes = (2,)
    action_count = len(TEXTS)

    def new_state(self, chance):
        return HighCardState(self, chance, [Pile([]), Pile([])], Pile.of(list(CARDS)), Pile([]), 0)

    def read_snapshot(self, stored):
        *hands, deck, discards = map(Pile.restore, stored["piles"])
        return HighCardState(self, Chance.restore(stored["chance"]), hands, deck, discards, stored["turn"])

    def pieces_in_box(self, state):
        return Counter(map(str, CARDS))

    def pieces_on_table(self, state):
        return Counter(str(card) for pile in state.piles() for card in pile.cards())

    def features(self, view, seat):
        return {"card": one_hot(view["hands"][seat], CARDS), "turn": [view["turn"] / TURNS]}

    def summary(self, state):
        return Summary(state.turn, "showdown")

    def is_possible(self, state):
        return all(hand.size() == 1 for hand in state.hands)

    def page(self, state, seat):
        return f"<p>{state.view(seat)}</p>"


def position(first, second, top, turn=0, game=None):
    """Each seat's card and the top of the deck, with nothing discarded."""
    hands = [Pile.of([card], only(seat)) for seat, card in enumerate((first, second))]
    rest = [card for card in CARDS if card not in (first, second, top)]
    deck = Pile.of([*rest, top])
    return HighCardState(game or HighCard(), Chance.seeded(0), hands, deck, Pile([]), turn)
