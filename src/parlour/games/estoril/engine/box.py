"""What never changes during a game: the tiles, boards and missions, and the table's options."""

from enum import Enum
from typing import Any, Final, final

ROUNDS: Final = 4
HAND: Final = 6
MISSIONS: Final = 4
MISSION_POINTS: Final = 6  # Unless a mission gives its own (E14).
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
    """The parts of what a location does. #8 and #? need none: one has four spaces, and the other no number."""

    NONE = "none"
    TURNTABLE = "turntable"  # L0
    SANCTUARY = "sanctuary"  # L1
    FLAG = "flag"  # L2, L4
    FACE_UP = "face up"  # L3
    ALL_OUTER = "all outer"  # L5
    DICE = "dice"  # L6
    CLIFF = "cliff"  # L7
    PATRIOTS = "patriots"  # L9
    GALA = "gala"  # L10, which is the next two together.
    TWO_REWARDS = "two rewards"
    WOMEN = "women"
    MEN = "men"


USUAL_AMOUNTS: Final = {"flag": 1, "patriots": 1, "gala": 2}
BARRED: Final = "no "  # Before a skill that cannot be used on a board.
FEWEST: Final = "fewest "  # Before the aim of a mission that the lowest count wins.


def parts_of(effect: str) -> list[tuple[str, int]]:
    """The words and amounts in an effect as a pack keeps it, such as `flag +2, face up`.

    A word is an `Effect`, a barred skill or a country.
    """
    parts: list[tuple[str, int]] = []
    for part in effect.split(", "):
        word, _, amount = part.rpartition(" ")
        parts.append((word, int(amount)) if amount[0] in "+-" else (part, USUAL_AMOUNTS.get(part, 0)))
    return parts


def one_or_several(names: list[str]) -> str | list[str] | None:
    """A board's `flag` or a mission's `of`, as rows and views have it: a lone name stands by itself."""
    if len(names) > 1:
        return names.copy()
    return names[0] if names else None


def names_in(cell: str | list[str] | None) -> list[str]:
    """The countries or skills in a board's `flag` or a mission's `of`."""
    if cell is None:
        return []
    return [cell] if isinstance(cell, str) else cell


class Reach(Enum):
    """How far a space's peek symbol sees (E7)."""

    NONE = "none"
    HERE = "here"
    ADJACENT = "adjacent"
    ANY = "any"


class Aim(Enum):
    """What a mission counts."""

    SYMBOLS = "symbols"
    FLAGS = "flags"
    WOMEN = "women"
    MEN = "men"
    STRENGTH = "strength"
    POINTS = "points"
    STARTING = "starting characters"
    RECRUITS = "recruits"
    DISCARDS = "discards"
    DIFFERENT_FLAGS = "different flags"
    DIFFERENT_SKILLS = "different skills"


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
        self.starting: bool = row["set"] == "starting"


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

    def __init__(self, row: dict[str, Any], tiles: list[Tile], flags: list[str]) -> None:
        self.label = str(row["number"])
        self.wanders = self.label == WANDERING
        self.number: int = 0 if self.wanders else row["number"]
        self.name: str = row["name"]
        self.effect: str = row["effect"]
        self.favours = names_in(row["flag"])
        parts = dict(parts_of(self.effect))
        self.turntable = Effect.TURNTABLE.value in parts
        self.face_up = Effect.FACE_UP.value in parts
        self.all_outer = Effect.ALL_OUTER.value in parts
        self.dice = Effect.DICE.value in parts
        self.cliff = Effect.CLIFF.value in parts
        self.patriots = parts.get(Effect.PATRIOTS.value, 0)
        self.rewards = 2 if Effect.GALA.value in parts or Effect.TWO_REWARDS.value in parts else 1
        self.barred = COUNTER * symbols_of([name for name in SKILLS if BARRED + name in parts])
        if Effect.SANCTUARY.value in parts:
            self.barred |= COUNTER * ASSASSIN
        # By tile: what the board adds for its flag, and for being a woman or a man.
        self.flag_bonuses = [self.flag_bonus(parts, flags[tile.flag]) for tile in tiles]
        women = parts.get(Effect.WOMEN.value, 0) + parts.get(Effect.GALA.value, 0)
        men = parts.get(Effect.MEN.value, 0)
        self.bonuses = [self.flag_bonuses[tile.number] + (women if tile.woman else men) for tile in tiles]
        cells: list[list[str]] = [row[corner].split() for corner in CORNERS]
        firsts = [words[0] for words in cells]
        self.reward_corner = firsts.index("reward") if "reward" in firsts else NO_CORNER
        corners = [firsts.index(numeral) for numeral in NUMERALS if numeral in firsts]
        self.spaces = [Space(corner, cells[corner], self.face_up) for corner in corners]

    def flag_bonus(self, parts: dict[str, int], country: str) -> int:
        return parts.get(country, 0) + (parts[Effect.FLAG.value] if country in self.favours else 0)


@final
class Mission:
    """A row of `missions`. `shares` is what each tile adds to it, and `sign` is -1 if the fewest wins.

    If the mission counts different things, a share has a bit for each thing that the tile has.
    """

    def __init__(self, row: dict[str, Any], tiles: list[Tile], flags: list[str]) -> None:
        self.name: str = row["name"]
        self.most: str = row["most"]
        self.sign = -1 if self.most.startswith(FEWEST) else 1
        self.aim = Aim(self.most.removeprefix(FEWEST))
        self.counts_kinds = self.aim is Aim.DIFFERENT_FLAGS or self.aim is Aim.DIFFERENT_SKILLS
        self.points: int = row.get("points", MISSION_POINTS)
        self.of = names_in(row["of"])
        skills = [name for name in self.of if name in SKILLS]
        countries = [name for name in self.of if name not in SKILLS]
        self.shares = [
            self.share_of(tile, skills) if not countries or flags[tile.flag] in countries else 0
            for tile in tiles
        ]

    def share_of(self, tile: Tile, skills: list[str]) -> int:
        symbols = [name for name in names_of(tile.symbols) if not skills or name in skills]
        if skills and not symbols:
            return 0
        return {
            Aim.SYMBOLS: len(symbols),
            Aim.FLAGS: 1,
            Aim.WOMEN: int(tile.woman),
            Aim.MEN: int(not tile.woman),
            Aim.STRENGTH: tile.strength,
            Aim.POINTS: tile.points,
            Aim.STARTING: int(tile.starting),
            Aim.RECRUITS: int(not tile.starting),
            Aim.DISCARDS: 0,
            Aim.DIFFERENT_FLAGS: 1 << tile.flag,
            Aim.DIFFERENT_SKILLS: symbols_of(list(set(symbols))),
        }[self.aim]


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
        flags = [flag for row in characters + tables["boards"] for flag in names_in(row["flag"])]
        self.flags: list[str] = list(dict.fromkeys(flags))
        self.tiles = [Tile(number, row, self.flags) for number, row in enumerate(characters)]
        self.starting = copies(characters, "starting")
        self.recruits = copies(characters, "recruit")
        self.missions = [Mission(row, self.tiles, self.flags) for row in tables["missions"]]
        self.boards = [Board(row, self.tiles, self.flags) for row in tables["boards"]]
        everything = options["boards"] == "all"
        self.boards_in_play = [board for board in self.boards if everything or board.number in BASE_BOARDS]


def copies(characters: list[dict[str, Any]], of_set: str) -> list[int]:
    numbers: list[int] = []
    for number, row in enumerate(characters):
        if row["set"] == of_set:
            numbers.extend([number] * row["count"])
    return numbers
