"""Rules by which a player chooses what unpivots as their turn starts (P56)."""

from typing import ClassVar, final

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import unpivoting, zones
from parlour.games.pivot.engine.agenda import RAISED_CLAUSE, Play
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.numbering import DONE, PICK
from parlour.games.pivot.engine.pieces import Player, facts_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import RATIONS, RESTS
from parlour.games.pivot.engine.selectors import worth
from parlour.games.pivot.engine.speech import DURATIONS, Speaker
from parlour.games.pivot.engine.values import SYMBOL
from parlour.games.pivot.engine.verbs.base import Rule
from parlour.games.pivot.engine.verbs.rules import OnPlays


def options(position: Position, play: Play, player: Player) -> list[int]:
    things = unpivoting.still_allowed(position, play, player)
    may_stop = bool(things) and all(unpivoting.is_optional(position, thing) for thing in things)
    return [PICK + thing.number for thing in things] + [DONE] * may_stop


def raise_card(position: Position, play: Play, action: int) -> int:
    thing = position.thing(action - PICK)
    assert thing is not None
    play.add_pick(RAISED_CLAUSE, thing)
    if zones.unpivot(position, thing, NO_SEAT) and position.watched():
        position.tell(Event("unpivot", thing.controller, facts_of(thing)))
    return 1


def points_ahead(judge: Appraiser) -> float:
    things = [thing for player in judge.position.players for thing in player.things]
    return sum([worth(judge.position, thing) * judge.stake(thing.controller) for thing in things], 0.0)


def value_of_raising(judge: Appraiser, action: int) -> float:
    """A card's use for a turn, and any points that go by its being pivoted."""
    thing = judge.position.thing(action - PICK)
    assert thing is not None
    before, pivoted, thing.pivoted = points_ahead(judge), thing.pivoted, False
    gained, thing.pivoted = points_ahead(judge) - before, pivoted
    return gained + max(0.01, thing.card.promise)


@final
class Ration(OnPlays):
    """Only so many such cards unpivot."""

    NAME: ClassVar[str] = "ration"

    def bears_on(self) -> int:
        return RATIONS

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return options(position, play, player)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        return raise_card(position, play, action)

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return value_of_raising(judge, action)

    def verb(self) -> str:
        return "unpivot step"

    def refusal(self, card: str) -> tuple[str, str]:
        return f"{card} lets only some of your cards unpivot. Choose one of those.", "P56"

    def benefit(self) -> float:
        return -SYMBOL

    def words(self, say: Speaker) -> str:
        count, who = self.amount.printed(), self.players_in_words(say)
        cards = f"{count} {self.kind_in_words(say, count != 1)}"
        return f"{who} can't unpivot more than {cards} as turns start{DURATIONS[self.duration]}"


@final
class Rest(Rule):
    """Its cards' controllers may leave them pivoted."""

    NAME: ClassVar[str] = "rest"

    def bears_on(self) -> int:
        return RESTS

    def candidates(self, position: Position, play: Play, player: Player) -> list[int]:
        return options(position, play, player)

    def take(self, position: Position, play: Play, player: Player, action: int) -> int:
        return raise_card(position, play, action)

    def choice_value(self, judge: Appraiser, play: Play, action: int) -> float:
        return value_of_raising(judge, action)

    def verb(self) -> str:
        return "unpivot step"

    def refusal(self, card: str) -> tuple[str, str]:
        return f"Choose a card that {card} leaves it to you to unpivot.", "P56"

    def benefit(self) -> float:
        return 0.0

    def words(self, say: Speaker) -> str:
        return f"{say.cards(self.objects(), True)} may stay pivoted as turns start{DURATIONS[self.duration]}"
