"""A position as Parlour's `State`, where each method is documented. An action is a card.

A class compiled apart from Parlour cannot inherit from `BaseState`, so this one meets the protocol itself.
"""

from typing import Any, final

from mypy_extensions import i64

from parlour.core.chance import Chance
from parlour.core.errors import BadInput
from parlour.core.events import REFEREE, SPECTATOR, Event, Log, Scene, only
from parlour.core.game import Game
from parlour.core.state import as_number
from parlour_hearts.engine import knowledge, rules, snapshot, view
from parlour_hearts.engine.cards import CODES, DECK_SIZE, NAMES, NO_CARDS, holds, listed, names_of
from parlour_hearts.engine.luck import Luck
from parlour_hearts.engine.position import DIRECTIONS, NO_CARD, NO_SEAT, SEATS, Player, Position


@final
class HeartsState(Position):
    def __init__(self, game: Game, players: list[Player], direction: i64) -> None:
        super().__init__(players, direction)
        self.game = game

    def set_up(self) -> None:
        if not self.passing:
            rules.begin_play(self)

    def opening(self) -> list[Scene]:
        self.set_up()
        events = [Event("deal", None, {"direction": DIRECTIONS[self.direction]})]
        for seat, player in enumerate(self.players):
            events.append(Event("hand", seat, {}, {"cards": names_of(player.hand)}, only(seat), private=True))
        return [Scene(events, self.clone(), True)]

    def to_act(self) -> int:
        return self.on_turn

    def is_over(self) -> bool:
        return self.on_turn == NO_SEAT

    def winners(self) -> list[int]:
        return rules.winners(self)

    def mid_move(self) -> bool:
        return self.passing and self.player_on_turn().passed != NO_CARDS

    def legal_actions(self) -> list[int]:
        return listed(rules.allowed(self))

    def apply(self, action: object) -> None:
        rules.perform(self, self.checked(action))

    def step(self, action: object) -> list[Scene]:
        card = self.checked(action)
        log = self.log = Log()
        rules.perform(self, card)
        self.pause()
        self.log = None
        return log.scenes

    def pause(self) -> None:
        if self.log is not None:
            self.log.close_scene(self.clone())

    def checked(self, action: object) -> i64:
        card = self.card_of(action)
        if not holds(rules.allowed(self), card):
            raise rules.refusal(self, card)
        return card

    def card_of(self, action: object) -> i64:
        number: int = action if isinstance(action, int) else as_number(action)
        if not 0 <= number < DECK_SIZE:
            raise rules.refusal(self, NO_CARD)
        return number

    def describe(self, action: object) -> str:
        return ("pass " if self.passing else "play ") + CODES[self.card_of(action)]

    def parse(self, text: str) -> int:
        """The verb may be left out, and the suit may be its sign."""
        wanted = " ".join(text.split()).upper().removeprefix("PASS " if self.passing else "PLAY ")
        for card in range(DECK_SIZE):
            if wanted in (CODES[card], NAMES[card]):
                return card
        raise rules.refusal(self, NO_CARD)

    def view(self, seat: object) -> dict[str, Any]:
        return view.view(self, viewer_at(seat))

    def full_view(self) -> dict[str, Any]:
        return view.view(self, REFEREE)

    def clone(self) -> "HeartsState":
        copy = HeartsState(self.game, [player.clone() for player in self.players], self.direction)
        copy.passing = self.passing
        copy.on_turn = self.on_turn
        copy.played = self.played
        copy.trick = self.trick
        copy.last_trick = self.last_trick
        copy.leader = self.leader
        copy.top_card = self.top_card
        copy.top_seat = self.top_seat
        return copy

    def resample(self, seat: object, seed: object) -> "HeartsState":
        twin = self.clone()
        knowledge.deal_unknown(twin, viewer_at(seat), Chance.seeded(seed))
        return twin

    def playout(self, seed: object, limit: int = 10_000) -> int:
        luck = Luck(seed)
        decisions = 0
        while decisions < limit and self.on_turn != NO_SEAT:
            rules.perform(self, luck.pick(rules.allowed(self)))
            decisions += 1
        return decisions

    def snapshot(self) -> dict[str, Any]:
        return {"game": self.game.id, "version": self.game.snapshot_version, **snapshot.save(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.restore, (self.snapshot(),)


def viewer_at(seat: object) -> int:
    if seat is None:
        return SPECTATOR
    number: int = seat if isinstance(seat, int) else as_number(seat)
    if not 0 <= number < SEATS:
        raise BadInput(f"There is no seat {seat!r}: seats run from 0 to {SEATS - 1}.")
    return number
