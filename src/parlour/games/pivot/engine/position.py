"""Everything that changes during a game. The rules are functions over it, in the files beside this one."""

from enum import Enum
from typing import TYPE_CHECKING, Final

from parlour.core.chance import Chance
from parlour.core.state import NO_SEAT, BaseState
from parlour.games.pivot.engine.agenda import Lasting, Play, Step
from parlour.games.pivot.engine.box import Box
from parlour.games.pivot.engine.pieces import CardInPlay, Player

if TYPE_CHECKING:
    from parlour.core.game import Game

LONGEST_CHAIN_SHOWN: Final = 30
MOST_WORK_SHOWN: Final = 3000
NO_TURNS: Final[list[int]] = []


class Phase(Enum):
    """Where the game stands once the agenda is empty."""

    OPENING = "opening"
    HANDS = "hands"
    UNPIVOT = "unpivot"
    DRAW = "draw"
    MAIN = "main"
    END = "end"
    OVER = "over"


class Ending(Enum):
    NONE = "unfinished"
    POINTS = "victory points"
    DECK_OUT = "out of cards"
    ENDLESS_CHAIN = "endless chain"
    CARD = "a card"


class Position(BaseState):
    """All that changes during a game. Sets of seats are bit masks."""

    def __init__(self, game: "Game", chance: Chance, box: Box, players: list[Player]) -> None:
        super().__init__(game, chance)
        self.box = box
        self.players = players
        self.phase = Phase.OPENING
        self.seat = 0  # Who decides.
        self.on_turn = 0
        self.starter = 0
        self.turn = 0
        self.extra_turns = NO_TURNS  # Whose are to come, the next one last. It is replaced, never changed.
        self.regular = NO_SEAT  # During an extra turn, whose the last ordinary one was.
        self.closing = False  # Whether this turn's player has been held to their largest hand.
        for player in players:
            player.goal = player.goal or box.quotas.points
        self.alive = (1 << box.players) - 1
        self.agenda: list[Step] = []
        self.fired: list[Play] = []  # Triggers that wait for the current play to finish.
        self.lasting: list[Lasting] = []
        self.chain = 0  # Triggers resolved since anybody was free to play.
        self.chain_cards: list[int] = []
        self.prolonged = 0  # How often a player chose to keep that chain going.
        self.work = 0  # What that chain has taken so far.
        self.history: dict[int, int] = {}
        self.replacing: list[Play] = []  # Under way, within one action.
        self.plays = 0  # Cards played and abilities activated this turn.
        self.gathering = False  # Whether the last action only pivoted a card, towards paying.
        self.ending = Ending.NONE
        self.victors = 0
        # What each card in play was worth, by its number, in a position that was stored and not yet played on.
        self.recorded: dict[int, int] | None = None
        self.recorded_awards: list[int] = []  # With that, each player's points that were on no card.
        # These follow from the rest, and save time.
        self.listening = 0  # The events that cards in play wait for.
        self.ruling = 0  # The `bit` of each rule in force.
        self.stale = True  # Whether victory points may have changed since they were counted.
        self.counting = False
        self.bound = 0  # The seat for which the conditions of a rule for players are being asked.

    def top(self) -> Step | None:
        return self.agenda[-1] if self.agenda else None

    def resolving(self) -> Play:
        """The play that the tasks on top of the agenda belong to."""
        place = len(self.agenda) - 1
        while True:
            step = self.agenda[place]
            if isinstance(step, Play):
                return step
            place -= 1

    def is_in(self, seat: int) -> bool:
        return self.alive & self.players[seat].bit != 0

    def first_of(self, seats: int, start: int) -> int:
        """The first of some seats, of which there must be one, clockwise from `start`."""
        seat = start
        while True:
            if seat >= len(self.players):
                seat = 0
            if seats & self.players[seat].bit:
                return seat
            seat += 1

    def clockwise(self, seats: int) -> list[Player]:
        """Those of these seats that are still in the game, from the player on turn."""
        found: list[Player] = []
        left = seats & self.alive
        while left:
            player = self.players[self.first_of(left, self.on_turn)]
            found.append(player)
            left ^= player.bit
        return found

    def thing(self, number: int) -> CardInPlay | None:
        """The card in play with this number, or None. The deciding seat's cards are searched first."""
        found = self.players[self.seat].thing(number)
        for player in self.players:
            if found is None and player.seat != self.seat:
                found = player.thing(number)
        return found

    def add_rule(self, rule: Lasting) -> None:
        self.lasting.append(rule)
        self.ruling |= rule.effect.bit
        self.stale = True

    def set_rules(self, rules: list[Lasting]) -> None:
        self.lasting, self.ruling, self.stale = [], 0, True
        for rule in rules:
            self.add_rule(rule)

    def names(self, cards: list[int]) -> list[str]:
        return [self.box.cards[card].name for card in cards]

    def show_step(self) -> None:
        """Ends a scene, unless a long chain is running, which nobody would watch to its end."""
        if self.chain < LONGEST_CHAIN_SHOWN and self.work < MOST_WORK_SHOWN:
            self.pause()
