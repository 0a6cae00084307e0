"""What the forms that start the lab offer, for one visitor and one playable pack."""

from dataclasses import dataclass, field
from functools import cached_property

from parlour.core import Game
from parlour.core.options import Option, spelling
from parlour.store.saved_items import ref_of
from parlour.studio.studio_pack import STAND_IN, StudioPack
from parlour.tables.limits import Limits
from parlour.web.http.site import Site
from parlour.web.lobby.setup_routes import deck_choices
from parlour.web.studio.access import KIND

BOTS = ("medium", "easy", "random")
FEWEST_TUNING_GAMES = 20
TUNING_SHARE = 40  # Tuning plays about so many times the games of one version.
MOST_LINES = 20


@dataclass(frozen=True)
class LabForms:
    """`typed` holds the fields of a form that was refused."""

    site: Site
    visitor: str
    studio_pack: StudioPack
    game: Game
    typed: dict[str, str] = field(default_factory=dict)

    bots = BOTS

    @property
    def limits(self) -> Limits:
        return self.site.settings.limits

    @staticmethod
    def most_tuning_games(limits: Limits) -> int:
        return max(FEWEST_TUNING_GAMES, limits.simulated_games // TUNING_SHARE)

    @cached_property
    def can_explore(self) -> bool:
        balance = self.game.balance() if self.game.takes_decks() else None
        return balance is not None and balance.deck_space() is not None

    @cached_property
    def decks(self) -> dict[str, str]:
        return deck_choices(self.site, self.visitor, self.game)

    @property
    def options(self) -> list[Option]:
        return [each for each in self.game.declared_options if not each.secret and len(each.choices) > 1]

    @property
    def other_packs(self) -> dict[str, str]:
        """This one comes last, since it is compared with itself only under another rule."""
        own, id = self.studio_pack.ref or STAND_IN, str(self.studio_pack.id)
        saved = self.site.saved_items.owned(self.visitor, KIND, self.game.id)
        versions = self.site.saved_items.versions.of(id)[1:] if self.studio_pack.designer else []
        packs = {ref_of(id, each.number): f"Its version {each.number}" for each in versions if each.playable}
        packs |= {each.id: each.name for each in saved} | {STAND_IN: "Our stand-ins"}
        return {id: name for id, name in packs.items() if id != own} | {
            own: "This pack, under the usual rules"
        }

    @property
    def rule_changes(self) -> dict[str, str]:
        return {"": "None"} | {
            f"{option.name}={spelling(value)}": f"{option.title}: {label}"
            for option in self.options
            for value, label in option.choices.items()
            if value != option.default
        }
