"""Where a pack stands, and what its designers might do next."""

from collections import Counter
from dataclasses import dataclass

from parlour.store.simulations import Simulation
from parlour.store.versions import Version
from parlour.studio.studio_pack import StudioPack
from parlour.web.http.site import Site


@dataclass(frozen=True)
class Standing:
    """`games` counts the finished ones by version. The comments that are counted are those not yet done."""

    pack: StudioPack
    versions: list[Version]
    games: Counter[int]
    comments: Counter[int]
    comments_on: Counter[tuple[str, str]]
    reports: int

    @classmethod
    def of(cls, site: Site, pack: StudioPack, reports: list[Simulation]) -> "Standing":
        id, host = str(pack.id), site.host
        made = sum(each.is_done and each.version == pack.version for each in reports)
        return cls(
            pack,
            site.saved_items.versions.of(id),
            host.playtests.counts(id),
            *host.comments.waiting(id),
            made,
        )

    @property
    def version(self) -> Version:
        return next((each for each in self.versions if each.number <= self.pack.version), self.versions[-1])

    @property
    def before(self) -> Version | None:
        return next((each for each in self.versions if each.number < self.pack.version), None)

    @property
    def next_step(self) -> tuple[str, str]:
        """The step of the loop, and a sentence."""
        pack = self.pack
        if pack.checked.errors:
            return "change", "Mend its problems."
        if self.comments.total():
            return "playtest", "Read what your playtesters said, and mark it done."
        if self.games[pack.version]:
            return "change", "Change what the games showed, or print this version."
        if not self.reports and not pack.shared:
            return "measure", "Have the bots look for anything unfair."
        if not pack.shared:
            return "playtest", "Share the link, so that people can play."
        return "playtest", "Send the link round: nobody has finished a game of this version."
