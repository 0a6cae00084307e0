"""The words of the card language: the spellings that mean the same, and those that a pack brings."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from parlour.games.pivot.engine.box import TYPES
from parlour.games.pivot.engine.script import (
    ABILITY,
    ANY_CARD,
    ANY_SYMBOL,
    DESTROYED,
    DISCARDS,
    DRAWS,
    LEAVES,
    PLAYED,
    STEPS,
)
from parlour.games.pivot.engine.speech import ANY_SYMBOL_IN_WORDS, ORDINALS
from parlour.packs.cells import key

WORD = re.compile(r"“[^”]*”|[0-9]+|[^\W\d_]+(?:'t\b)?|'(?:s\b)?|(?<!\w)-|-(?![^\W\d_])|[^\s-]", re.IGNORECASE)
NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
SAME_WORD = {
    "an": "a",
    "all": "each",
    "every": "each",
    "fewer": "less",
    "whenever": "when",
    "are": "is",
    "have": "has",
    "does": "do",
    "doesn't": "don't",
    "cannot": "can't",
    "cant": "can't",
    "into": "to",
    "beginning": "start",
    "deck": "library",
    "decks": "library",
    "extra": "additional",
    "them": "it",
    "'": "'s",
    "-": ":",
    "&": "and",
    "onto": "on",
}
TYPE_WORDS = ("card", *TYPES)
SAME_PHRASE = {
    "this card": [f"this {word}" for word in TYPE_WORDS] + ["this clash card", "this resource card", "this"],
    "it": [f"{that} {word}" for that in ("that", "those") for word in TYPE_WORDS],
    "they": ["that player", "that opponent", "he or she"],
    "their": ["his or her"],
    "its owner": ["their owner", "that card's owner"],
    "its controller": ["their controller", "that card's controller"],
    "opponents": ["your opponents", "other players"],
    "each opponent": ["each other player", "each of your opponents"],
    "an opponent": ["any opponent", "another player"],
    "a player": ["any player", "anyone"],
    "each player but": ["players but"],
    "each opponent but": ["opponents but"],
    "and return it to its owner's hand": [f"{link} {verb} it to its owner's hand"
                                          for link in ("and", ", then") for verb in ("return", "put")],
    "victory point": ["point", "VP"],
    "removed pile": ["removed from play pile", "discard pile"],
    "from play": ["from the game"],
    "is removed from play": ["leaves play", "is removed"],
    "enters play": ["comes into play", "is put into play"],
    "becomes pivoted": ["is pivoted"],
    "becomes unpivoted": ["is unpivoted"],
    "activates an ability": ["uses an ability"],
    "gain": ["add", "generate"],
    "gain control of": ["take control of"],
    "pay": ["spend"],
    "put": ["place", "add"],
    "discard": ["choose and discard"],
    "may": ["can"],
    "or": [", or"],
    "for each": ["per"],
    "is worth": ["are each worth"],
    "with": ["that has"],
    "can't be played": ["can not be played", "may not be played"],
    "worth": ["that is worth"],
    "that costs": ["which costs", "costing", "with cost", "with a cost of"],
    "on top of": ["on the top of", "to the top of", "back on top of"],
    "on the bottom of": ["to the bottom of", "under"],
    "can't be targeted": ["can not be targeted", "may not be targeted"],
    "can't unpivot": ["don't unpivot", "do not unpivot", "can't be unpivoted"],
    "can't play": ["can not play", "may not play"],
    "stays in play": ["remains in play"],
    "don't": ["do not", "did not", "didn't", "has not", "haven't", "hasn't"],
    "has": ["'ve"],
    "as an additional cost": [f"as an additional cost to play this{noun}"
                              for noun in ("", *(f" {word}" for word in TYPE_WORDS))],
    "play this card only": ["play only", "play this only",
                            "you can play this card only", "you may play this card only"],
    "that many": ["that much"],
    "flip a coin": ["toss a coin"],
    "pip": ["head"],
    "the rest": ["the other", "the other card", "the rest of them", "the remaining cards"],
    "of them": ["of those cards", "of those"],
    "1 of them": ["one of them"],
    "from among them": ["among them", "revealed this way"],
    "back on top": ["back", "on top"],
    "reveal cards from your library until you reveal": ["reveal cards from the top of your library until you reveal"],
    "reveal cards from their library until they reveal": [
        "reveal cards from the top of their library until they reveal"],
    "would leave play": ["would be removed from play", "would be removed"],
    "would become pivoted": ["would be pivoted"],
    "would become unpivoted": ["would be unpivoted", "would unpivot"],
    "can't be removed from play": ["can't be removed", "can't leave play"],
    "'s effects": ["'s cards", "'s abilities", "'s card abilities", "'s card effects"],
    "this triggers only": ["this ability triggers only"],
    "a counter is put on": ["one or more counters are put on"],
    "create a token copy of": ["create a copy of", "create a token that is a copy of"],
    "attach this card to": ["attach to", "attach this to", *(f"attach this {word} to" for word in TYPES)],
    "the attached card": [words.format(word) for word in TYPE_WORDS for words in
                          ("the attached {}", "attached {}", "the {} this card is attached to")],
    "you don't control": ["you do not control"],
    "as long as": ["while"],
    "it is": ["it's"],
    "each turn": ["a turn", "per turn"],
    "until end of turn": ["until the end of turn", "until the end of the turn", "until end of the turn",
                          "until the end of this turn", "this turn"],
    "until your next turn": ["until the start of your next turn"],
    "until the end of your next turn": ["until end of your next turn"],
    "for as long as this card is in play": ["for as long as this card stays in play",
                                            "for as long as this card remains in play",
                                            "until this card leaves play"],
    "use this only": ["use this ability only", "use only", "activate only", "activate this ability only"],
    "take an extra turn after this one": ["take an extra turn", "take an extra turn after this turn"],
    "any player may use this": [f"{who} may {verb} this{noun}" for who in ("any player", "a player", "each player")
                                for verb in ("use", "activate") for noun in ("", " ability")],
    "can't be cancelled": ["can't be canceled", "can't be countered"],
    "has no abilities": ["loses all abilities"],
    "has all abilities of": ["gains all abilities of"],
    "for free": ["without paying its cost"],
    "to win": ["to win the game"],
    "the fewest": ["the least"],
    "named": ["called"],
    "at the start of its controller's next turn": ["during its controller's next unpivot step"],
    "in your turn": ["on your turn", "during your turn"],
}  # fmt: skip
# Terminals that share their words with a plainer reading, and are tried before it or after it.
FIRST_READINGS = {
    "_OR_KIND": ["or", "and", ", or", ", and", "and/or"],
    "_OR_SYMBOL": ["or", ", or"],
    "_OR_IF": ["or", "or if"],
}
LAST_READINGS = {
    "_OR_ONE": ["or a", "or target", ", or a", ", or target"],
    "_LIST_COMMA": [","],
    "_AND_ALSO": ["and", ", and", ","],
    "_IN_ORDER_TO": ["to"],
    "_THIS_TURN": ["this turn"],
}
VERBS = {
    "draw", "discard", "gain", "pay", "pivot", "unpivot", "remove", "return", "put", "shuffle", "search",
    "reveal", "look", "lose", "skip", "steal",
}  # fmt: skip
DEED_WORDS = {
    PLAYED: ("played", "play"),
    DRAWS: ("drawn", "drew", "draw"),
    DISCARDS: ("discarded", "discard"),
    LEAVES: ("lost",),
    DESTROYED: ("had destroyed",),
}
DID_WORDS = (
    "drawn",
    "discarded",
    "removed",
    "returned",
    "pivoted",
    "unpivoted",
    "created",
    "rolled",
    "flipped",
)
SEEN_WORDS = ("discarded", "milled", "revealed", "returned", "created", "played")
NO_KIND_OF_COUNTER = ("damage", "poison", "life", "health", "wound", "strength", "victory", "score", "bonus")
"""Such counters would be expected to do something by themselves."""
OWNERS = ("owner", "controller", "opponent", "player")

Phrase = tuple[str, ...]
Meanings = dict[Phrase, list[tuple[str, object]]]
"""For each run of stems, the terminals that it may be, each with its value."""


class Word:
    """`inflected` is true of a plural, and of a verb such as "draws"."""

    __slots__ = ("inflected", "start", "stem", "text")

    def __init__(self, text: str, stem: str, inflected: bool, start: int) -> None:
        self.text = text
        self.stem = stem
        self.inflected = inflected
        self.start = start


@lru_cache(maxsize=4096)
def stem_of(text: str) -> tuple[str, bool]:
    if text[0] == "“":
        return "“", False
    word = text.casefold()
    if word in SAME_WORD or "'" in word:
        return SAME_WORD.get(word, word), False
    word = key(word)
    stem = re.sub(
        r"(?<=sh|ch|ss)es$|(?<=x)es$|(?<=..[^s])s$|(?<=^vp)s$", "", re.sub(r"(?<=..)ies$", "y", word)
    )
    return stem, stem != word


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for match in WORD.finditer(text):
        word = Word(match[0], *stem_of(match[0]), match.start())
        # "its owners hand"
        if words and words[-1].stem in OWNERS and word.stem in ("hand", "library", "turn"):
            words.append(Word("", "'s", False, word.start))
        words.append(word)
    return words


def phrase(text: str) -> Phrase:
    return tuple(word.stem for word in split(text))


@dataclass(frozen=True)
class Vocabulary:
    """A pack's own words. Symbols are numbered with the talents first."""

    talents: tuple[str, ...]
    resources: tuple[str, ...]
    traits: tuple[str, ...]

    @property
    def symbols(self) -> tuple[str, ...]:
        return self.talents + self.resources

    def symbol(self, number: int) -> str:
        return ANY_SYMBOL_IN_WORDS if number == ANY_SYMBOL else self.symbols[number]

    @cached_property
    def meanings(self) -> Meanings:
        talents = range(len(self.talents))
        resources = range(len(self.talents), len(self.symbols))
        entries: list[tuple[str, str, object]] = [
            *((word, "NUMBER", number) for number, word in enumerate(NUMBERS.split())),
            *((f"{word} times", "TIMES", number) for number, word in enumerate(NUMBERS.split()) if number),
            *((f"{number} times", "TIMES", number) for number in range(1, 21)),
            *((word, "ORDINAL", place) for place, word in enumerate(ORDINALS)),
            *((word, "DEED", event) for event, words in DEED_WORDS.items() for word in words),
            *((word, "DID", word) for word in DID_WORDS),
            *((word, "SEEN", word) for word in SEEN_WORDS),
            *(
                (f"{it}{face}", "FACE", up)
                for up, face in enumerate(("tails", "heads"))
                for it in ("", "it is ")
            ),
            *((word, "STEP", place) for place, word in enumerate(STEPS)),
            *[
                ("“", "CARD_NAME", None),
                ("“", "QUOTATION", None),
                (ANY_SYMBOL_IN_WORDS, "SYMBOL", ANY_SYMBOL),
            ],
            *[("a", "NUMBER", 1), ("once", "TIMES", 1), ("twice", "TIMES", 2)],
            *((word, "TYPE", bit) for word, bit in {**TYPES, "card": ANY_CARD, "ability": ABILITY}.items()),
            ("activated ability", "TYPE", ABILITY),
            *[("talent of any kind", "ANY_KIND", talents), ("of any talent", "ANY_KIND", talents)],
            *[("resource of any kind", "ANY_KIND", resources), ("of any resource", "ANY_KIND", resources)],
            *((name, "SYMBOL", number) for number, name in enumerate(self.symbols)),
            *((f"{self.symbols[number]} talent", "SYMBOL", number) for number in talents),
            *((f"{self.symbols[number]} resource", "SYMBOL", number) for number in resources),
            *((name, "TRAIT", 1 << number) for number, name in enumerate(self.traits)),
        ]
        meanings: Meanings = {}
        for text, terminal, value in entries:
            meanings.setdefault(phrase(text), []).append((terminal, value))
        return meanings
