"""What never changes during a game: the tiles, boards and missions, and the table's options."""

from enum import Enum
from typing import Any, Final, final

ROUNDS: Final = 4
HAND: Final = 6
MISSIONS: Final = 4
MARKERS: Final = 12  # Shared out evenly (E1).
NUMERALS: Final = ["I", "II", "III", "IV"]
CORNERS: Final = ["top left", "top right", "bottom right", "bottom left"]
WANDERING: Final = "?"
BASE_BOARDS: Final = range(1, 9)
NO_TILE: Final = -1
NO_CORNER: Final = -1

# A tile's symbols are one number, with a group of bits to count each skill. These are one of each.
ASSASSIN: Final = 0x1
SEDUCTION: Final = 0x10
CONSPIRACY: Final = 0x100
DIPLOMACY: Final = 0x1000
NATIONALISM: Final = 0x10000
DOUBLE_AGENT: Final = 0x100000
COUNTER: Final = 0xF
SKILLS: Final = {
    "Assassin": ASSASSIN,
    "Seduction": SEDUCTION,
    "Conspiracy": CONSPIRACY,
    "Diplomacy": DIPLOMACY,
    "Nationalism": NATIONALISM,
    "Double Agent": DOUBLE_AGENT,
}


def has(symbols: int, skill: int) -> bool:
    return symbols & skill * COUNTER != 0


def how_many(symbols: int, skill: int) -> int:
    return symbols // skill & COUNTER


def symbols_of(names: list[str]) -> int:
    return sum([SKILLS[name] for name in names])


def names_of(symbols: int) -> list[str]:
    return [name for name, skill in SKILLS.items() for _ in range(how_many(symbols, skill))]


class Effect(Enum):
    """What a location does. #8 and #? need none: one has four spaces, and the other no number."""

    NONE = "none"
    TURNTABLE = "turntable"  # L0
    SANCTUARY = "sanctuary"  # L1
    FLAG = "flag"  # L2, L4
    FACE_UP = "face up"  # L3
    ALL_OUTER = "all outer"  # L5
    DICE = "dice"  # L6
    CLIFF = "cliff"  # L7
    PATRIOTS = "patriots"  # L9
    GALA = "gala"  # L10


class Reach(Enum):
    """How far a space's peek symbol sees (E7)."""

    NONE = "none"
    HERE = "here"
    ADJACENT = "adjacent"
    ANY = "any"


class Majority(Enum):
    """What a mission wants the most of."""

    SYMBOLS = "symbols"
    FLAGS = "flags"
    WOMEN = "women"
    STRENGTH = "strength"
    DIFFERENT_FLAGS = "different flags"


@final
class Tile:
    """A row of `characters`. Copies share its number, so none can be followed from place to place."""

    def __init__(self, number: int, row: dict[str, Any], flags: list[str]) -> None:
        self.number = number
        self.name: str = row["name"]
        self.flag = flags.index(row["flag"])
        self.strength: int = row["strength"]
        self.points: int = row["points"]
        self.symbols = symbols_of(row["skills"])
        self.woman: bool = row["woman"]


@final
class Space:
    """A space on a board. `corner` counts clockwise from the top left, before the board is turned."""

    def __init__(self, corner: int, words: list[str], always_up: bool) -> None:
        self.corner = corner
        self.face_up = always_up or "up" in words
        self.peek = Reach(words[2]) if len(words) > 2 else Reach.NONE


@final
class Board:
    """A row of `boards`. With four spaces, its reward lies in the middle and has no corner (L8)."""

    def __init__(self, row: dict[str, Any], flags: list[str]) -> None:
        self.label = str(row["number"])
        self.wanders = self.label == WANDERING
        self.number: int = 0 if self.wanders else row["number"]
        self.name: str = row["name"]
        self.effect = Effect(row["effect"])
        self.flag = flags.index(row["flag"]) if self.effect is Effect.FLAG else -1
        self.rewards = 2 if self.effect is Effect.GALA else 1
        cells: list[list[str]] = [row[corner].split() for corner in CORNERS]
        firsts = [words[0] for words in cells]
        self.reward_corner = firsts.index("reward") if "reward" in firsts else NO_CORNER
        corners = [firsts.index(numeral) for numeral in NUMERALS if numeral in firsts]
        self.spaces = [Space(corner, cells[corner], self.effect is Effect.FACE_UP) for corner in corners]


@final
class Mission:
    """A row of `missions`. `shares` is what each tile adds to it, where tiles simply add up."""

    def __init__(self, row: dict[str, Any], tiles: list[Tile], flags: list[str]) -> None:
        self.name: str = row["name"]
        self.most = Majority(row["most"])
        self.of: str | None = row["of"]
        self.shares = [self.share_of(tile, flags) for tile in tiles]

    def share_of(self, tile: Tile, flags: list[str]) -> int:
        if self.most is Majority.SYMBOLS:
            return how_many(tile.symbols, SKILLS[str(self.of)])
        if self.most is Majority.FLAGS:
            return int(flags[tile.flag] == self.of)
        if self.most is Majority.WOMEN:
            return int(tile.woman)
        return tile.strength if self.most is Majority.STRENGTH else 0


@final
class Box:
    def __init__(
        self, tables: dict[str, list[dict[str, Any]]], players: int, options: dict[str, Any]
    ) -> None:
        self.players = players
        self.markers = MARKERS // players
        self.hidden_flags_count: bool = options["flags"] == "all"
        self.early_rewards: bool = options["rewards"] == "early"
        self.split_rewards: bool = options["double_reward"] == "split"

        characters = tables["characters"]
        flags = [row["flag"] for row in characters + tables["boards"] if row["flag"]]
        self.flags: list[str] = list(dict.fromkeys(flags))
        self.tiles = [Tile(number, row, self.flags) for number, row in enumerate(characters)]
        self.starting = copies(characters, "starting")
        self.recruits = copies(characters, "recruit")
        self.missions = [Mission(row, self.tiles, self.flags) for row in tables["missions"]]
        self.boards = [Board(row, self.flags) for row in tables["boards"]]
        everything = options["boards"] == "all"
        self.boards_in_play = [board for board in self.boards if everything or board.number in BASE_BOARDS]


def copies(characters: list[dict[str, Any]], of_set: str) -> list[int]:
    numbers: list[int] = []
    for number, row in enumerate(characters):
        if row["set"] == of_set:
            numbers.extend([number] * row["count"])
    return numbers
