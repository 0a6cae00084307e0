"""What an ability could add to a turn's conquests, read from its parts. Where in doubt, it is generous."""

from typing import Final, final

from mypy_extensions import i64

from parlour.games.solstice.engine.ability import (
    ASTROLABE,
    FRIGATES,
    GALLEONS,
    LACE,
    PLANETS,
    Effect,
)

# Kinds of help, as bits.
GALLEON_MOVES: Final = 1
FRIGATE_MOVES: Final = 2
SPICES: Final = 4
TRADES: Final = 8
SHOTS: Final = 16  # By the Galleon.
RAIDS: Final = 32  # By a Frigate.
RANGE: Final = 64
BLASTS: Final = 128  # These need no ship.
SHOVES: Final = 256  # These get a ship out of the way.
CROSSINGS: Final = 512
BRIDGES: Final = 1024  # Over a Singularity.
HOMINGS: Final = 2048
LAUNCHES: Final = 4096
ANNEXES: Final = 8192
LACES: Final = 16384
CLEARINGS: Final = SHOTS | RAIDS | BLASTS | SHOVES | CROSSINGS | BRIDGES

ACROSS_A_TILE: Final = 2
ACROSS_THE_MAP: Final = 20
SEVERAL: Final = 3  # Stands for a count that is not known yet, as in "for each Frigate".
A_UNIT: Final = {
    "trade": TRADES,
    "aim": RANGE,
    "cross": CROSSINGS,
    "hasten": FRIGATE_MOVES,
}
ONCE: Final = {
    "destroy": BLASTS,
    "push": SHOVES,
    "shift": SHOVES | BRIDGES,
    ASTROLABE: BRIDGES,
    "launch": LAUNCHES,
    "galleon": LAUNCHES,
    "annex": ANNEXES,
    LACE: LACES,
}


@final
class Means:
    """So much of each kind of help. What is left to chance, such as a drawn Bonus, counts for nothing."""

    def __init__(self, effects: list[Effect], captain: list[Effect]) -> None:
        self.kinds: i64 = 0
        self.amounts: dict[int, int] = {}
        for effect in effects:
            if effect.word == "command":
                self.add_best([Means(captain, [])])
            elif effect.branches:
                self.add_best([Means(branch, captain) for branch in effect.branches])
            else:
                self.add_effect(effect)

    def gives(self, kinds: i64) -> int:
        total, left = 0, kinds & self.kinds
        while left:
            total += self.amounts[left & -left]
            left &= left - 1
        return total

    def add(self, kinds: i64, amount: int) -> None:
        self.kinds |= kinds
        while kinds:
            self.amounts[kinds & -kinds] = self.amounts.get(kinds & -kinds, 0) + amount
            kinds &= kinds - 1

    def add_best(self, branches: list["Means"]) -> None:
        for kind in sorted({kind for branch in branches for kind in branch.amounts}):
            self.add(kind, max([branch.gives(kind) for branch in branches]))

    def add_effect(self, effect: Effect) -> None:
        word, amount = effect.word, max(effect.amount, effect.pepper + effect.vanilla)
        if word in A_UNIT:
            self.add(A_UNIT[word], amount)
        elif word in ONCE:
            self.add(ONCE[word], 1)
        elif word == "wind" or word == "gale":
            self.add(moves_for(effect.ship), amount)
        elif word == "attack" or word == "raid":
            self.add((SHOTS if effect.ship & GALLEONS else 0) | (RAIDS if effect.ship & FRIGATES else 0), 1)
            self.add(RANGE, max(effect.reach - 1, 0) + effect.further)
        elif word == "supply" or word == "tribute" or word == "plunder":
            self.add(SPICES, amount * (SEVERAL if effect.thing or effect.every else 1))
        elif word == "harvest":
            self.add(SPICES, SEVERAL)
        elif word == "discount" and effect.target & PLANETS:
            self.add(SPICES, amount)
        elif word == "jump" or word == "homeward" or word == "swap":
            self.add_jump(effect)
        elif word == "recruit" or word == "seize":  # What it fetches could be of any use.
            self.add(GALLEON_MOVES | FRIGATE_MOVES | SPICES, 2 * amount)
            self.add(SHOTS | SHOVES, amount)

    def add_jump(self, effect: Effect) -> None:
        if effect.thing == "own planet":
            self.add(HOMINGS, 1)
            return
        span = effect.reach or (ACROSS_A_TILE if effect.thing == "tile" else ACROSS_THE_MAP)
        self.add(moves_for(effect.ship | (GALLEONS if effect.word == "swap" else 0)), span)
        self.add(CROSSINGS | BRIDGES, span - 1)
        if effect.word == "swap" and effect.target:
            self.add(SHOVES, 1)


def moves_for(ships: int) -> int:
    return (GALLEON_MOVES if ships & GALLEONS else 0) | (FRIGATE_MOVES if ships & FRIGATES else 0)
