"""Which colours, arms, hats and glyphs a piece gets, so that a pack with no art of its own is illustrated."""

from collections.abc import Iterator, Mapping, Sequence

from parlour.core import Json
from parlour.games.solstice.engine.box import Box
from parlour.packs.look_pictures import BACK, ICON, Slot

PRINTED_NATIONS = ("Ottoman", "Portuguese", "Dutch")
ARMS = (*PRINTED_NATIONS, "English", "Spanish", "French")
HATS = 6
GLYPHS = {
    "raid": "attack",
    "gale": "wind",
    "recruit": "enlist",
    "annex": "conquer",
    "plunder": "tribute",
    "spoil": "sabotage",
    "discount": "bribe",
    "dismiss": "abduct",
    "seize": "favour",
    "explore": "survey",
    "destroy": "attack",
    "harvest": "levy",
    "swap": "shift",
    "range": "aim",
    "hold": "supply",
    "slots": "favour",
    "fleet": "launch",
}


class Looks:
    def __init__(self, box: Box) -> None:
        self.nations = [nation.name for nation in box.nations]
        self.captains = {captain.name: captain for captain in box.captains}
        self.nation_of = {captain.name: nation for nation in box.nations for captain in nation.captains}

    def glyph(self, word: str) -> str:
        return "glyph-" + GLYPHS.get(word, word)

    def livery(self, nation: str) -> int:
        """Which colours and hats a nation wears. Ours keep theirs in any pack, and others take what is left."""
        if nation in ARMS:
            return ARMS.index(nation)
        free = [6, 7, *(number for number, name in enumerate(ARMS) if name not in self.nations)]
        return free[[name for name in self.nations if name not in ARMS].index(nation)]

    def arms(self, nation: str) -> str:
        return f"arms-{ARMS.index(nation)}" if nation in ARMS else "arms-other"

    def attire(self, captain: str) -> tuple[str, str]:
        """A hat and a collar, so that no two captains of a nation look alike."""
        nation = self.nation_of[captain]
        place = nation.captains.index(self.captains[captain])
        hat = f"hat-{self.livery(nation.name) % HATS}" if place % 2 == 0 else f"hair-{place // 2 % 2}"
        return hat, f"collar-{(place + place // 4 + nation.number) % 4}"


def slots(tables: Mapping[str, Sequence[Json]]) -> Iterator[Slot]:
    """A nation may have a back of its own, as its crew's backs show it anyway (S24)."""
    nations = list(dict.fromkeys(row["nation"] for row in tables["captains"]))
    yield Slot(BACK, "", ("bonuses", {}))
    yield from (Slot(BACK, table, (table, {})) for table in ("tiles", "bonuses"))
    yield from (
        Slot(BACK, table, (table, {"nation": each})) for table in ("captains", "crew") for each in nations[:1]
    )
    yield from (Slot(BACK, nation, ("crew", {"nation": nation})) for nation in nations)
    yield from (Slot(ICON, name) for name in ("Pepper", "Vanilla", *nations))
