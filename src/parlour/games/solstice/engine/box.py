"""All that is fixed for a game: its pack, read into objects, and its mode."""

from typing import Any, Final, final

from parlour.games.solstice.engine.ability import COLLECTION, FRIGATES, GALLEONS, TOKEN_NAMES, Ability, Effect
from parlour.games.solstice.engine.hexes import COMPASS
from parlour.games.solstice.engine.means import Means
from parlour.games.solstice.engine.tiles import Role, Spices, Tile

CREW_A_NATION: Final = 12
CAPTAINS_CHOSEN: Final = 2
TOKENS_A_NATION: Final = 3
PLANETS_IN_FREE_FOR_ALL: Final = 4
STARTING_SPICES: Final = [Spices(1, 1), Spices(1, 2), Spices(2, 2), Spices(2, 2)]
DIRECTIONS: Final = {2: ["W", "E"], 3: ["NW", "E", "SW"], 4: ["NW", "NE", "SE", "SW"]}
BITS_A_CARD: Final = 4
# Each setting's default, and its lowest and highest value.
SETTINGS: Final = {
    "duel_planets": (5, 2, 20),
    "three_player_planets": (4, 2, 20),
    "team_planets": (6, 3, 20),
    "tiles_a_turn": (2, 1, 6),
    "spice_maximum": (7, 2, 20),
    "galleon_move": (3, 1, 9),
    "galleon_range": (1, 1, 9),
    "frigate_move": (4, 1, 9),
    "frigates_afloat": (2, 0, 6),
    "frigates_a_game": (4, 0, 9),
    "crew_pepper": (2, 0, 20),
    "crew_vanilla": (0, 0, 20),
    "frigate_pepper": (0, 0, 20),
    "frigate_vanilla": (2, 0, 20),
    "fortress_pepper": (2, 0, 20),
    "fortress_vanilla": (2, 0, 20),
    "galleon_pepper": (3, 0, 20),
    "galleon_vanilla": (3, 0, 20),
    "stalemate_rounds": (20, 1, 99),
    "hand_size": (5, 1, CREW_A_NATION),
    "bonus_slots": (3, 1, 6),
    "fortress_supply": (99, 0, 99),
    "fortresses_a_player": (99, 0, 99),
}
DEFAULTS: Final = {name: figures[0] for name, figures in SETTINGS.items()}


@final
class Card:
    """A kind of crew card. `one` is a bag that holds one copy of it: see `crew`."""

    def __init__(self, number: int, row: dict[str, Any], ability: Ability, nation: "Nation") -> None:
        self.number = number
        self.name: str = row["name"]
        self.title = f"{nation.name} {self.name}"
        self.count: int = row["count"]
        self.quick: int = row["quick"]
        self.ability = ability
        self.nation = nation.number
        self.shift = BITS_A_CARD * len(nation.crew)
        self.one = 1 << self.shift


@final
class Captain:
    """A row of `captains`. From `tiles_placed` on are the pack's figures, as its standing effects leave them."""

    def __init__(self, number: int, row: dict[str, Any], ability: Ability, settings: dict[str, int]) -> None:
        self.number = number
        self.name: str = row["name"]
        self.galleon: str = row["galleon"]
        self.ability = ability
        # Spices that come with every Collection are counted as income, and so need no trigger.
        self.triggers = ability.triggers.copy()
        collected = self.triggers.pop(COLLECTION, [])
        self.income = [each for each in collected if each.word == "supply" and each.names_spices()]
        if len(self.income) < len(collected):
            self.triggers[COLLECTION] = [each for each in collected if each not in self.income]

        self.means: dict[
            Ability, Means
        ] = {}  # What the bots have worked out of the cards under this captain.

        self.tiles_placed = settings["tiles_a_turn"]
        self.tiles_drawn = settings["tiles_a_turn"]
        self.moves = settings["galleon_move"]
        self.frigate_moves = settings["frigate_move"]
        self.reach = settings["galleon_range"]
        self.frigate_reach = 0  # Above 0, Frigates can make the Galleon's attacks.
        self.immovable = 0  # Kinds of thing, as is the next.
        self.armoured = 0
        self.most_spice = settings["spice_maximum"]
        self.slots = settings["bonus_slots"]
        self.frigates_afloat = settings["frigates_afloat"]
        self.discounts: list[Effect] = []
        self.group_size = 0
        self.group_price: Spices | None = None
        for effect in ability.standing:
            self.set_figure(effect)
        for effect in ability.standing:
            self.add_to_figure(effect)

    def set_figure(self, effect: Effect) -> None:
        word, amount = effect.word, effect.amount
        if word == "survey":
            self.tiles_drawn = amount
            self.tiles_placed = effect.further or self.tiles_placed
        elif word == "refit":
            self.moves = amount if effect.ship & GALLEONS else self.moves
            self.frigate_moves = amount if effect.ship & FRIGATES else self.frigate_moves
        elif word == "range":
            self.reach = amount if effect.ship & GALLEONS else self.reach
            self.frigate_reach = amount if effect.ship & FRIGATES else self.frigate_reach
        elif word == "hold" and effect.test:
            self.most_spice = amount
        elif word == "slots" and effect.test:
            self.slots = amount
        elif word == "fleet" and effect.test:
            self.frigates_afloat = amount
        elif word == "enlist":
            self.group_size, self.group_price = amount, Spices(effect.pepper, effect.vanilla)

    def add_to_figure(self, effect: Effect) -> None:
        word, amount = effect.word, 0 if effect.test else effect.amount
        if word == "gale":
            self.moves = max(1, self.moves + (amount if effect.ship & GALLEONS else 0))
            self.frigate_moves = max(1, self.frigate_moves + (amount if effect.ship & FRIGATES else 0))
        elif word == "aim":
            self.reach += amount
        elif word == "explore":
            self.tiles_drawn += amount
            self.tiles_placed += amount
        elif word == "hold":
            self.most_spice += amount
        elif word == "slots":
            self.slots += amount
        elif word == "fleet":
            self.frigates_afloat += amount
        elif word == "stand_fast":
            self.immovable |= effect.ship
        elif word == "shield":
            self.armoured |= effect.ship
        elif word == "discount":
            self.discounts.append(effect)


@final
class Nation:
    def __init__(self, number: int, name: str) -> None:
        self.number = number
        self.name = name
        self.captains: list[Captain] = []
        self.crew: list[Card] = []
        self.all_crew = 0
        self.token = ""  # The word of the ability that spends its tokens, if it has any.

    def enrol(self, card: Card) -> None:
        self.crew.append(card)
        self.all_crew += card.one * card.count
        if card.ability.role in TOKEN_NAMES:
            self.token = card.ability.role


@final
class Bonus:
    """What a Bonus slot can hold. A Solstice token has no ability of its own, only its `token` word."""

    def __init__(self, number: int, name: str, ability: Ability | None, token: str) -> None:
        self.number = number
        self.name = name
        self.ability = ability
        self.token = token


@final
class Box:
    """The pack and the mode of one game. `unpacking.unpack` fills the lists of cards."""

    def __init__(self, tiles: list[Tile], settings: dict[str, int], players: int, teams: bool) -> None:
        self.players = players
        self.teams = 2 if teams else players
        self.directions = [COMPASS.index(direction) for direction in DIRECTIONS[players]]
        self.tiles = tiles
        self.nations: list[Nation] = []
        self.captains: list[Captain] = []
        self.cards: list[Card] = []
        self.bonuses: list[Bonus] = []  # The pack's, and then the three kinds of token.
        self.bonus_odds: list[int] = []  # Each Bonus's number, as often as it is in the bag.
        self.has_parts = False  # Whether any ability is more than one word.
        self.options = 0  # The most that any ability offers to choose from.
        self.fixed_nations: list[Nation] = []  # By team, where an option has settled them.

        self.settings = settings
        self.most_spice = settings["spice_maximum"]
        self.tiles_a_turn = settings["tiles_a_turn"]
        self.frigate_moves = settings["frigate_move"]
        self.frigates_afloat = settings["frigates_afloat"]
        self.frigates_a_game = settings["frigates_a_game"]
        self.hand_size = settings["hand_size"]
        self.slots = settings["bonus_slots"]
        self.fortress_supply = settings["fortress_supply"]
        self.fortresses_a_player = settings["fortresses_a_player"]
        self.stalemate_rounds = settings["stalemate_rounds"]
        self.crew_price = price(settings, "crew")
        self.frigate_price = price(settings, "frigate")
        self.fortress_price = price(settings, "fortress")
        self.galleon_price = price(settings, "galleon")
        self.goal = planets_to_win(settings, players, teams)
        self.largest_fleet = 1 + players * self.frigates_a_game

    def tiles_for(self, role: Role) -> list[Tile]:
        return [tile for tile in self.tiles if tile.role is role]

    def token(self, word: str) -> Bonus:
        return next(bonus for bonus in self.bonuses if bonus.token == word)


def price(settings: dict[str, int], thing: str) -> Spices:
    return Spices(settings[f"{thing}_pepper"], settings[f"{thing}_vanilla"])


def planets_to_win(settings: dict[str, int], players: int, teams: bool) -> int:
    """How many planets win the game in this mode (S1, S3, S4)."""
    if teams:
        return settings["team_planets"]
    if players == 4:
        return PLANETS_IN_FREE_FOR_ALL
    return settings["duel_planets" if players == 2 else "three_player_planets"]
