"""The numbers of `features.py`, written straight from the position."""

from typing import Any, Final, final

from parlour.core.state import NO_SEAT
from parlour.core.tensor import NONE, Tally, Writer
from parlour.games.gustavor.engine.box import LINE_UP, NO_CARD, Box, Card, CardType
from parlour.games.gustavor.engine.line_up import MOST_SWAPS
from parlour.games.gustavor.engine.position import Phase, Position

PHASES: Final = list(Phase)


@final
class GustavorObserver:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.most_points = max(1, max([abs(card.points) for card in box.cards]))
        self.character_length = 2 + len(box.kinds)
        # Discards are counted by name, which several cards may share.
        names: dict[str, int] = {}
        self.name_numbers = [names.setdefault(card.name, len(names)) for card in box.cards]
        self.copies = [0] * len(names)
        for card in box.cards:
            self.copies[names[card.name]] += card.count

    def write(self, state: Position, seat: int, tensor: Any, start: int) -> None:
        box = self.box
        out = Writer(tensor, start, seat, box.players)
        players = [state.players[out.clockwise(steps)] for steps in range(box.players)]
        out.one_hot(seat, box.players)  # seat
        out.which(state.phase, PHASES)  # phase
        out.seat(state.on_turn)  # on_turn
        for player in players:  # line_ups
            for card in player.line_up:
                self.character(out, box.cards[card])
        for player in players:  # chests
            out.number(player.treasures / box.treasures)
        for player in players:  # kinds_used
            self.kinds(out, player.kinds_used)
        self.drawn(out, state)
        out.flag(state.conflict_on_top())  # conflict_on_top
        out.number(state.swaps / MOST_SWAPS)  # swaps
        out.seat(NO_SEAT if state.victor == NO_SEAT else state.loser().seat)  # loser
        out.one_hot(state.offered if state.phase is Phase.TRADE else NONE, LINE_UP)  # offered
        self.discards(out, state)

    def character(self, out: Writer, card: Card) -> None:
        out.number(card.points / self.most_points)
        out.flag(card.type is CardType.PRINCE)
        out.one_hot(card.kind, len(self.box.kinds))

    def kinds(self, out: Writer, used: int) -> None:
        """A pack may have more kinds than `Writer.bits` takes."""
        for kind in range(len(self.box.kinds)):
            out.flag(used != 0 and used >> kind & 1 == 1)

    def drawn(self, out: Writer, position: Position) -> None:
        card = None if position.drawn == NO_CARD else position.card(position.drawn)
        if card is not None and card.is_character:
            self.character(out, card)
        else:
            out.block(self.character_length)
        scored = out.block(LINE_UP)
        if card is not None and card.is_conflict:
            for slot in card.positions:
                out.mark(scored + slot)

    def discards(self, out: Writer, position: Position) -> None:
        tally = Tally(len(self.copies))
        for card in position.discards:
            tally.add(self.name_numbers[card], 1)
        for name, copies in enumerate(self.copies):
            out.number(int(tally.count(name)) / copies if copies else 0.0)
