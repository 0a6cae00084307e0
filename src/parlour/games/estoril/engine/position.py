"""Everything that changes during a game. The rules are functions over it, in the files beside this one."""

from enum import Enum
from typing import TYPE_CHECKING

from parlour.core.chance import Chance
from parlour.core.state import BaseState
from parlour.games.estoril.engine.box import NO_TILE, Box, Mission
from parlour.games.estoril.engine.grid import MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.pieces import NOT_ROLLED, Location, Placement, Player, Recruit, Spy

if TYPE_CHECKING:
    from parlour.core.game import Game


class Phase(Enum):
    """What is being decided. In the four that end in -ing, nothing is: play goes on by itself."""

    PLACING = "placing"
    PICK = "pick"
    PLACE = "place"
    TURN = "turn"
    PEEK = "peek"

    ORDERING = "ordering"
    SHIFT = "shift"

    RESOLVING = "resolving"
    SKILL = "skill"
    LURE = "lure"
    PLOT = "plot"
    SPLIT = "split"

    CLEARING = "clearing"
    DISCARD = "discard"

    OVER = "over"


class Position(BaseState):
    def __init__(
        self,
        game: "Game",
        chance: Chance,
        box: Box,
        players: list[Player],
        sites: list[Location],
        pile: list[Recruit],
        missions: list[Mission],
    ) -> None:
        super().__init__(game, chance)
        self.box = box
        self.players = players
        self.sites = sites  # By slot.
        self.pile = pile  # From the bottom up.
        self.missions = missions
        # These two are replaced, never changed, so that clones can share them.
        self.borrowed: list[Spy] = []  # Assassinated while a Double Agent controlled them (E23).
        self.removed: list[int] = []  # Tiles that have left the game (L7).
        self.placements: list[Placement] = []  # This round's, in order. No rule reads them, but the bots do.
        self.phase = Phase.PLACING
        self.round = 0
        self.first = 0
        self.actor = 0
        self.picked = NO_TILE  # Still in the actor's hand, and their secret.
        self.die = NOT_ROLLED  # The place of #? in the order.
        self.open_slot = NOWHERE  # The board that is being resolved.
        self.active = NOWHERE  # The spot of the character that is peeking, shifting or using its skills.
        self.target = NOWHERE  # The spot that is being seduced, or the reward that is conspired over.

    def site_at(self, spot: int) -> Location:
        return self.sites[spot // MOST_SPACES]

    def spy_at(self, spot: int) -> Spy:
        spy = self.site_at(spot).spies[spot % MOST_SPACES]
        assert spy is not None
        return spy

    def lift(self, spot: int) -> Spy:
        spy = self.spy_at(spot)
        self.site_at(spot).spies[spot % MOST_SPACES] = None
        return spy

    def name_of(self, spot: int) -> str:
        return self.site_at(spot).name_of(spot % MOST_SPACES)

    def open_site(self) -> Location:
        return self.sites[self.open_slot]

    def spies(self) -> list[Spy]:
        return [spy for site in self.sites for spy in site.spies if spy is not None]
