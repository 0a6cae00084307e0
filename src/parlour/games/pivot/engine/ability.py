"""A card's abilities, as the engine runs them."""

from enum import Enum
from typing import TYPE_CHECKING, final

from parlour.games.pivot.engine.effect import Condition, Effect
from parlour.games.pivot.engine.script import MOST, Cards, Goods, Trigger, Who, Zone

if TYPE_CHECKING:
    from parlour.games.pivot.engine.verbs.base import OnCards, Rule


@final
class Script:
    """One way to carry out an ability: all of it, or one of the modes of a "choose one"."""

    def __init__(self, label: str, effects: list[Effect], targets: list[Cards]) -> None:
        self.label = label
        self.effects = effects
        self.targets = targets
        self.ranked: list[list[Who]] = []  # For each effect, the `Party.SUCH` players in it, if any has some.


class Kind(Enum):
    ON_PLAY = "on play"
    ACTIVATED = "activated"
    TRIGGERED = "triggered"
    STANDING = "standing"
    REPLACING = "replacing"


@final
class Ability:
    def __init__(self, kind: Kind, text: str, scripts: list[Script]) -> None:
        self.kind = kind
        self.text = text
        self.scripts = scripts
        self.trigger: Trigger | None = None
        self.rules: list[Rule] = []  # The effects of one that is standing.
        self.conditions: list[Condition] = []  # Without which it cannot be played or activated.
        self.zone = Zone.PLAY  # Where its card must be for it to be activated (P55).
        # What it costs to activate, or to play besides its card's cost.
        self.pivots = False
        self.price: list[Goods] = []
        self.own_costs: list[OnCards] = []  # What else is done to its own card.
        self.own_counters = 0  # How many counters those take.
        self.demands: list[OnCards] = []  # One for each other card that must be given up or pivoted.
        self.discards: Effect | None = None
        self.random_discards = 0
        self.most_uses = MOST
        self.each_game = False  # Whether those uses are not renewed each turn (P49).
        self.by_name = False  # Whether all of a player's copies share them.
        self.asks = False  # For a replacement, whether anybody has to decide something (P32).
        self.own_turn_only = False
        self.shared = False  # Whether any player may activate it.
        self.only_gains = False
        self.usual_value = 0.0  # To a bot, before any game.
        self.gives: list[Goods] = []  # Set if all that it says is "Pivot: Gain" so much.

    def effects(self) -> list[Effect]:
        return [effect for script in self.scripts for effect in script.effects]

    def is_from_the_hand(self) -> bool:
        return self.kind is Kind.ON_PLAY or self.zone is Zone.HAND

    def copies(self) -> bool:
        return any(effect.copies() for effect in self.effects())
