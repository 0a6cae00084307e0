"""Everything that changes during a game. The rules are functions over it, in the files beside this one."""

from enum import Enum
from typing import TYPE_CHECKING, Final

from parlour.core.chance import Chance
from parlour.core.events import NOBODY, only
from parlour.core.pile import Pile
from parlour.core.state import NO_SEAT, BaseState
from parlour.games.solstice.engine.ability import Effect
from parlour.games.solstice.engine.box import Box
from parlour.games.solstice.engine.chart import Chart
from parlour.games.solstice.engine.crew import Crew
from parlour.games.solstice.engine.hexes import NOWHERE
from parlour.games.solstice.engine.pieces import Levy, Player, Ship, Token

if TYPE_CHECKING:
    from parlour.core.game import Game

NO_TEAM: Final = -1
NO_EFFECTS: Final[list[Effect]] = []


class Phase(Enum):
    NATION = "nation"
    CAPTAINS = "captains"
    CREW = "crew"
    TOKENS = "tokens"
    EXPLORATION = "exploration"  # Which of the drawn tiles comes next.
    PLACEMENT = "placement"  # Where it goes.
    TACTICS = "tactics"
    CONSTRUCTION = "construction"
    OVER = "over"


class Position(BaseState):
    def __init__(
        self,
        game: "Game",
        chance: Chance,
        box: Box,
        players: list[Player],
        crew: Crew,
        chart: Chart,
        barred: list[int],
        pile: Pile,
        drawn: Pile,
    ) -> None:
        super().__init__(game, chance)
        self.box = box
        self.players = players
        self.crew = crew
        self.chart = chart
        self.barred = barred  # By space: who may not stop there. `sky.survey` keeps it up to date.
        self.pile = pile
        self.drawn = drawn  # In `Phase.PLACEMENT` its top tile is the one being placed.
        # These three are replaced, never changed, so that clones can share them.
        self.fortresses: list[int] = []
        self.tokens: list[Token] = []
        self.levies: list[Levy] = []

        self.phase = Phase.NATION
        self.starter = 0
        self.on_turn = 0
        self.turns = 0
        self.round = 0
        self.last_conquest = 0  # The round in which it was made.
        self.victors = NO_TEAM

        self.to_place = 0
        self.crossings = 0
        self.extra_range = 0
        self.proposed = False
        self.pending: Effect | None = None
        self.subject = NOWHERE  # What the pending effect's first choice was, if it has two.
        self.payer = NO_SEAT  # Who must choose a spice to give (C2).
        self.voters: list[int] = []  # Who has still to answer a proposed draw. Replaced, never changed.

        # These stay as they are unless the pack's abilities have parts. The lists are replaced, never changed.
        self.agenda = NO_EFFECTS  # What is still to come after the pending effect.
        self.discounts = NO_EFFECTS  # Those played this turn.
        self.played = 0  # A bag of the own nation's crew that were played in this Tactics.
        self.picked_seat = NO_SEAT  # The last opponent, and the last ship's space, that the ability picked.
        self.picked_ship = NOWHERE
        self.exploring_again = False  # The tiles in hand were drawn in Tactics.
        self.unbidden = False  # The pending effect is no part of the move that came before it.

    def player_on_turn(self) -> Player:
        return self.players[self.on_turn]

    def in_turn_order(self, first: int) -> list[Player]:
        return self.players[first:] + self.players[:first]

    def opponents(self) -> list[Player]:
        """Those still in the game who are against the player on turn."""
        team = self.player_on_turn().team
        return [player for player in self.players if player.team != team and not player.is_out()]

    def is_opponent(self, seat: int) -> bool:
        return seat != NO_SEAT and self.players[seat].team != self.player_on_turn().team

    def audience(self, team: int) -> int:
        seats = NOBODY
        for player in self.players:
            if player.team == team:
                seats |= only(player.seat)
        return seats

    def team_of(self, nation: int) -> int:
        for player in self.players:
            if player.nation is not None and player.nation.number == nation:
                return player.team
        return NO_TEAM

    def planets_held(self, team: int) -> int:
        held = 0
        for player in self.players:
            if player.team == team:
                held += len(player.planets)
        return held

    def owner(self, planet: int) -> int:
        for player in self.players:
            for own in player.planets:
                if own == planet:
                    return player.seat
        return NO_SEAT

    def is_fortified(self, planet: int) -> bool:
        for fortress in self.fortresses:  # noqa: SIM110 - a generator is slow once compiled.
            if fortress == planet:
                return True
        return False

    def fortresses_of(self, player: Player) -> int:
        return len([planet for planet in player.planets if self.is_fortified(planet)])

    def ship_at(self, space: int) -> Ship | None:
        for player in self.players:
            for ship in player.ships:
                if ship.space == space:
                    return ship
        return None

    def ship_on(self, space: int) -> Ship:
        """The ship on a space that is known to hold one."""
        ship = self.ship_at(space)
        assert ship is not None
        return ship

    def token_at(self, space: int) -> Token | None:
        for token in self.tokens:
            if token.space == space:
                return token
        return None

    def most_spice(self, player: Player) -> int:
        return player.captain().most_spice if player.captains else self.box.most_spice

    def slots_of(self, player: Player) -> int:
        return player.captain().slots if player.captains else self.box.slots

    def has_a_free_slot(self, player: Player) -> bool:
        return len(player.slots) < self.slots_of(player)

    def gain(self, player: Player, pepper: int, vanilla: int) -> None:
        """What is over the maximum goes to the bank (S14)."""
        most = self.most_spice(player)
        player.pepper = min(player.pepper + pepper, most)
        player.vanilla = min(player.vanilla + vanilla, most)

    def ask_again(self, effect: Effect, subject: int) -> None:
        self.pending = effect
        self.subject = subject

    def pick(self, seat: int, space: int) -> None:
        """Notes whom and which ship an effect has acted on, if another waits that might follow it up."""
        if self.agenda:
            self.picked_seat = seat if self.is_opponent(seat) else self.picked_seat
            self.picked_ship = self.picked_ship if space == NOWHERE else space

    def pick_ship(self, space: int) -> Ship:
        ship = self.ship_on(space)
        self.pick(ship.seat, space)
        return ship
