"""What a pack gives a captain, a crew card or a Bonus: effects, made of parts. `behaviour` has what they do."""

from typing import Any, Final, final

from parlour.core.state import NO_SEAT

GARDEN: Final = "garden"
ASTROLABE: Final = "astrolabe"
LACE: Final = "lace"
TOKEN_NAMES: Final = {GARDEN: "Skerry garden", ASTROLABE: "Astrolabe", LACE: "Lace"}

# Kinds of thing, as bits.
GALLEONS: Final = 1
FRIGATES: Final = 2
SHIPS: Final = 3
FORTRESSES: Final = 4
TOKENS: Final = 8
ANY_MARK: Final = 15
CREW: Final = 16
PLANETS: Final = 32
ANYWHERE: Final = 99  # As a range.

# What sets off a captain's ability unasked.
COLLECTION: Final = "collection"
CONQUEST: Final = "conquest"
SINKING: Final = "sinking"
LOSS: Final = "loss"

# The parts beside the amount, and their values in an effect that does not have them.
NO_PARTS: Final[dict[str, Any]] = {
    **dict.fromkeys(["pepper", "vanilla", "ship", "target", "reach", "further"], 0),
    **dict.fromkeys(["every", "same", "may", "theirs"], False),
    **dict.fromkeys(["thing", "test"], ""),
    "seat": NO_SEAT,
}


class Effect:
    """One thing that an ability does. `vocabulary.effect` makes it, and it never changes afterwards."""

    def __init__(self, word: str, rule: str, amount: int) -> None:
        self.word = word
        self.rule = rule
        self.amount = amount
        self.pepper = 0  # With no spice named, the amount is of any.
        self.vanilla = 0
        self.ship = 0  # The player's own kinds that act, or that a range is counted from.
        self.target = 0  # The kinds that are acted on.
        self.reach = 0  # With none, an attack has its ship's range, and all else the whole map.
        self.further = 0  # What an attack adds to its ship's range, or a draw of tiles' second number.
        self.every = False  # All that fit, rather than one that is picked.
        self.same = False  # The opponent or ship that the ability last picked.
        self.may = False  # It can be passed up.
        self.theirs = False  # The opponent picks the spices, or has all of their ships slowed.
        self.thing = ""  # What is counted, or where a ship goes. A cost that buys one thing has "price".
        self.test = ""  # How a condition compares its count.
        self.seat = NO_SEAT  # The opponent whom it has come to, of all those that it is for.
        self.branches: list[list[Effect]] = []  # What a cost buys, a condition allows, or a choice offers.

    def parts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in NO_PARTS if getattr(self, name) != NO_PARTS[name]}

    def with_parts(self, parts: dict[str, Any]) -> "Effect":
        """A copy, with these in place of its own."""
        copy = type(self)(self.word, self.rule, self.amount)
        copy.branches = self.branches
        for name, value in (self.parts() | parts).items():
            setattr(copy, name, value)
        return copy

    def names_spices(self) -> bool:
        return self.pepper + self.vanilla > 0


def flattened(effects: list[Effect]) -> list[Effect]:
    """The effects and all that is in their branches."""
    found: list[Effect] = []
    for effect in effects:
        found.append(effect)
        for branch in effect.branches:
            found.extend(flattened(branch))
    return found


@final
class Ability:
    """`effects` happen in order when it is played. A captain may also have `standing` ones, and `triggers`.

    `word` is that of its first effect, which chooses its engraving. `role` is what the rules and the bots look for
    in a hand: the token that it spends, `command`, `attack` if it can do what a Gunner does, or else any word.
    """

    def __init__(
        self,
        effects: list[Effect],
        standing: list[Effect],
        triggers: dict[str, list[Effect]],
        is_one_word: bool,
    ) -> None:
        self.effects = effects
        self.standing = standing
        self.triggers = triggers
        self.is_one_word = is_one_word
        self.wording = ""  # The owner's, if the pack has it.
        self.all_effects = flattened(effects + standing + [each for run in triggers.values() for each in run])
        words = [effect.word for effect in self.all_effects if not effect.branches]
        self.word = words[0]
        self.amount = self.all_effects[0].amount
        roles = [word for word in words if word in TOKEN_NAMES or word == "command"]
        roles += [
            "attack" for effect in effects if effect.word == "attack" and effect.target & SHIPS == SHIPS
        ]
        self.role = roles[0] if roles else "raid" if self.word == "attack" else self.word


def kinds_named(kinds: int) -> str:
    """As in "ship, Fortress or token"."""
    ships = ["", "Galleon", "Frigate", "ship"][kinds & SHIPS]
    others = [("Fortress", FORTRESSES), ("token", TOKENS), ("crew card", CREW), ("planet", PLANETS)]
    names = ([ships] if ships else []) + [name for name, kind in others if kinds & kind]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"


def own_named(kinds: int) -> str:
    return "your Galleon" if kinds == GALLEONS else f"a {kinds_named(kinds)} of yours"


def range_named(effect: Effect) -> str:
    """Where an effect's target must be, with a space before it. Empty if it can be anywhere."""
    return f" within {effect.reach} of {own_named(effect.ship)}" if effect.reach else ""
