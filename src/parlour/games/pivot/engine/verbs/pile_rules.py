"""Rules for players' piles: what cannot be searched or taken (P56), and what is played revealed (P57)."""

from typing import ClassVar, final

from parlour.games.pivot.engine.script import BARES, SEALS, UNSEARCHED, Party, Zone
from parlour.games.pivot.engine.speech import DURATIONS, PILES, Speaker
from parlour.games.pivot.engine.values import CARD, GLIMPSE
from parlour.games.pivot.engine.verbs.players import OnPlayers


class OnPile(OnPlayers):
    def __init__(self, pile: Zone = Zone.LIBRARY) -> None:
        super().__init__()
        self.pile = pile

    def is_about(self, pile: Zone) -> bool:
        return pile is self.pile

    def benefit(self) -> float:
        return -CARD / 2

    def words(self, say: Speaker) -> str:
        own = "your" if self.players().party is Party.YOU else "their"
        return say.agreeing(say.player(self.players()), self.predicate(own)) + DURATIONS[self.duration]

    def predicate(self, own: str) -> str:
        raise NotImplementedError


@final
class SearchBan(OnPile):
    NAME: ClassVar[str] = "search ban"

    def bears_on(self) -> int:
        return UNSEARCHED

    def predicate(self, own: str) -> str:
        return "can't search libraries"


@final
class Seal(OnPile):
    """No card goes from the pile to its owner's hand, but by being drawn."""

    NAME: ClassVar[str] = "seal"

    def bears_on(self) -> int:
        return SEALS

    def predicate(self, own: str) -> str:
        return f"can't take cards from {own} {PILES[self.pile]} into {own} hand"


@final
class Exposure(OnPile):
    """Everybody sees a hand, or the top card of a library."""

    NAME: ClassVar[str] = "exposure"

    def bears_on(self) -> int:
        return BARES

    def benefit(self) -> float:
        return -GLIMPSE

    def predicate(self, own: str) -> str:
        cards = f"{own} hand" if self.pile is Zone.HAND else f"the top card of {own} library"
        return f"play with {cards} revealed"
