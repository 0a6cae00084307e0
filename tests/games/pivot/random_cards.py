"""Random cards, whose sentences are derived from the grammar itself."""

import random
import re
from collections import defaultdict
from functools import cache
from itertools import chain
from pathlib import Path

from parlour.games.pivot.engine.box import TYPES
from parlour.games.pivot.engine.script import STEPS
from parlour.games.pivot.language import Unreadable, Vocabulary
from parlour.games.pivot.language.abilities import CardReader
from parlour.games.pivot.language.grammar import grammar
from parlour.games.pivot.language.lexicon import spellings_of_terminals
from parlour.games.pivot.language.parser import Stopped, parse
from parlour.games.pivot.language.quotations import sentences_in
from parlour.games.pivot.language.reading import lines_of

VOCABULARY = Vocabulary(("Science", "Craft"), ("Metal", "Energy"), ("Gadget", "Machine"))
DEPTH = 9
FAR = 99
TRIES = 25
DETOUR = 0.3  # How often a derivation goes the long way round to its theme.
RARITY = 0.3  # How much less likely an expansion is for each further part.
SELDOM = 0.05  # The weight of what makes no sense alone.
COMMON = {
    "activated": 8, "triggered": 8, "plain": 8, "own_action": 8, "rule": 3, "their_action": 2, "you": 4,
    "TYPE": 12, "chain": 12, "clause": 12, "cards": 8,
}  # fmt: skip
"""Weights, by an expansion's meaning or its one part, that keep sentences near the shape of real ones."""
USUAL = {
    "cards": [
        "this card", "it", "target TYPE", "target TYPE", "a TYPE", "a TRAIT card", "each TYPE", "TRAIT cards",
        "up to two target cards", "target card qualifier", "a card qualifier", "cards qualifier",
    ],
    "conditions": ["you control bound nouns and bound nouns", "condition", "condition", "condition"],
    "nouns": ["TYPE", "resource", "cards", "TRAIT", "TYPE qualifier"],
    "costs": ["pivot", "pay NUMBER SYMBOL", "pivot , action", "discard a card", "remove this card"],
}  # fmt: skip
"""What is mostly written for some rules, of whose derivations the language refuses nearly all."""
QUOTATIONS = [
    "“Pivot: Gain 1 Metal or Energy”",
    "“Once each turn, pay 1 of any symbol: Put a counter on this card”",
    "“When this card is removed from play, draw a card”",
    "“At the start of your turn, gain 1 Energy at the end of this turn”",
    "“This card is worth 1 more victory point”",
]
SORTING = (
    *(
        "sort",
        "sort_the_rest",
        "sort_out",
        "some_of_them",
        "any_of_them",
        "the_rest",
        "some_among_them",
        "so_many_of_them",
    ),
    *("back_on_top", "underneath", "one_seen_is"),
)
WHO_DID = ("those_who_did", "those_who_did_not", "players_who_did", "players_who_did_not")
LEADS = {
    **dict.fromkeys(("limits", "own_turn"), "Pay 1 Metal: Draw a card"),
    **dict.fromkeys(("did", "did_not", "otherwise"), "You may discard a card"),
    **dict.fromkeys(("it", "its_owner", "its_controller", "instead"), "Pivot target card"),
    **dict.fromkeys(("targeted_card", "controller_of", "owner_of"), "Pivot target card"),
    **dict.fromkeys(("is_done", "is_not_done", "same_cards"), "You may pivot a card"),
    **dict.fromkeys(("triggering_card", "triggering_player"), "When a product enters play, draw a card"),
    **dict.fromkeys(SORTING, "Reveal the top three cards of your library"),
    **dict.fromkeys(("sort_it", "discard_it"), "Look at the top card of your library"),
    **dict.fromkeys(("draw_that_many", "discard_that_many", "gain_that_many"), "Discard any number of cards"),
    **dict.fromkeys(("result_is", "pips_this_way"), "Roll a die"),
    "cards_this_way": "Each player discards a card",
    **dict.fromkeys(("seen_card", "among_seen"), "Discard a card"),
    **dict.fromkeys(("its_cost", "its_worth"), "Remove target card"),
    **dict.fromkeys(("sort_openly", "play_seen"), "Look at the top three cards of your library"),
    **dict.fromkeys(WHO_DID, "Each player may discard a card"),
    "pips": "Each player rolls a die",
    "was_paid": "You may pay 1 Metal",
    "came_up": "Flip a coin",
    **dict.fromkeys(("x", "x_many", "up_to_x", "top_x", "costing_x", "costing_up_to_x"), "Pay X Metal"),
    "heads": "Each player flips a coin",
    "counters_this_way": "Remove all counters from each card",
    "so_many_this_way": "Each player discards a card",
    "now": "At the end of this turn, draw a card",
    "shared": "Pay 1 Metal: Draw a card",
    "with_chosen_name": "Name a card",
    "of_chosen_type": "Name a card type",
    "with_chosen_trait": "Name a trait",
    "same_players": "Each player with the most cards in hand draws a card",
    "only_if": "Pay 1 Metal: Draw a card",
    "acting_player": "Each opponent draws a card",
    "host": "Attach this card to target card",
    **dict.fromkeys(("trigger_limit", "trigger_condition"), "When a product enters play, draw a card"),
    **dict.fromkeys(("they", "targeted_player"), "Target opponent reveals their hand"),
}
"""A sentence to go before those that make no sense alone."""


@cache
def productions():
    """Each of the grammar's productions, as its rule, its meaning and its parts."""
    return [(each.rule, each.meaning, each.parts) for each in grammar().productions]


@cache
def expansions():
    """For each rule, its productions' parts by their meaning, or by the one part that they pass on."""
    found = defaultdict(lambda: defaultdict(list))
    for name, meaning, parts in productions():
        found[name][parts[0] if meaning == name and len(parts) == 1 else meaning].append(parts)
    return dict(found)


def themes():
    """The meanings in the grammar, each of which is a method of the reader."""
    return sorted({meaning for _, meaning, _ in productions() if hasattr(CardReader, meaning)})


@cache
def distances(theme):
    """How many steps each rule and production is from a theme. With None, from having nothing but words."""
    far = dict.fromkeys(expansions(), FAR)
    while True:
        before = far.copy()
        for name, meaning, parts in reversed(productions()):
            inner = [far[part] for part in parts if part in far]
            steps = (
                0 if meaning == theme else 1 + (min(inner, default=FAR) if theme else max(inner, default=0))
            )
            far[name, parts], far[name] = steps, min(far[name], steps)
        if far == before:
            return far


@cache
def choices(name, theme, most):
    """A rule's productions that are at most so far from a theme, and their weights."""
    found, weights = [], []
    for meaning, ways in expansions()[name].items():
        near = [parts for parts in ways if distances(theme)[name, parts] <= most]
        rarities = [RARITY ** len(parts) for parts in near]
        found += near
        weights += [
            COMMON.get(meaning, SELDOM if meaning in LEADS else 1) * rarity / sum(rarities)
            for rarity in rarities
        ]
    return found, weights


@cache
def examples():
    """The sentences of each example in the language's reference, with the rules that they use."""
    page = (Path(__file__).parents[3] / "docs" / "card-language.md").read_text(encoding="utf-8")
    texts = [sentences_in(lines_of(text)[0]) for text in re.findall(r"`([A-Z][^`]*)\.`", page)]
    return [(sentences, Designer(0).rules_in(sentences) or ()) for sentences in texts]


def examples_of(theme):
    """For a theme of which the language refuses nearly every derivation."""
    yield from (sentences for sentences, rules in examples() if theme in rules)


class Designer:
    """Makes cards up, each sentence around the next theme. `used` are the rules in the texts that it has made."""

    def __init__(self, seed, vocabulary=VOCABULARY):
        self.random = random.Random(seed)
        self.vocabulary = vocabulary
        self.themes = []
        self.used = set()
        self.spellings = {
            **spellings_of_terminals(),
            "NUMBER": ["a", "a", "a", "1", "1", "1", "two", "two", "2", "2", "three", "3", "0", "40"],
            "ORDINAL": ["first", "first", "second"],
            "KIND": ["charge", "rust"],
            "DEED": ["played", "played", "drawn", "discarded", "lost"],
            "DID": ["discarded"],
            "SEEN": ["discarded"],
            "FACE": ["heads", "it is tails"],
            "_WHICH": [""],
            "TIMES": ["once", "twice"],
            "TYPE": [*TYPES, "card", "product", "products", "characters", "ability"],
            "TRAIT": vocabulary.traits,
            "SYMBOL": [*vocabulary.symbols, *vocabulary.symbols, "of any symbol"],
            "STEP": STEPS,
            "CARD_NAME": ["“Toy”", "“Mine”"],
            "QUOTATION": QUOTATIONS,
            "ANY_KIND": ["talent of any kind", "of any resource"],
            "OPTION_COMMA": [","],
            "_NO_COMMA": [""],
            "_LIKEWISE": [""],
        }

    def words(self, name, depth, theme=None):
        if name not in expansions():
            spellings = self.spellings.get(name, [name])
            is_phrase = name in spellings_of_terminals()
            return [
                spellings[0] if is_phrase and self.random.random() < 0.5 else self.random.choice(spellings)
            ]
        if name in USUAL and not theme and depth > 0 and self.random.random() < 0.85:
            parts = self.random.choice(USUAL[name]).split()
            return [word for part in parts for word in ([part] if part == "cards" else self.words(part, 4))]
        far = distances(theme)
        if theme:
            most = FAR - 1 if far[name] and (name == "start" or self.random.random() < DETOUR) else far[name]
        else:
            most = max(depth, far[name])
        [parts] = self.random.choices(*choices(name, theme, most))
        places = range(len(parts)) if theme and far[name, parts] else ()
        towards = min(places, key=lambda place: far.get(parts[place], FAR), default=None)
        return [
            word
            for place, part in enumerate(parts)
            for word in self.words(part, depth - 1, theme if place == towards else None)
        ]

    def sentence(self, theme):
        text = " ".join(filter(None, self.words("start", DEPTH, theme)))
        for mark in (",", ":", ";", "'s"):
            text = text.replace(f" {mark}", mark)
        return text[0].upper() + text[1:]

    def rules_in(self, sentences):
        """The rules that these sentences use, or None if the language refuses them."""
        reader, rules = CardReader(self.vocabulary), set()
        try:
            for sentence in sentences:
                tree = parse(sentence, self.vocabulary).tree
                reader.take(sentence, tree)
                rules |= tree.meanings()
            reader.abilities()
        except (Stopped, Unreadable):
            return None
        return rules

    def text(self, length):
        kept = []
        while len(kept) < length:
            unused = sorted(set(themes()) - self.used) or themes()
            self.themes = self.themes or self.random.sample(unused, len(unused))
            theme = self.themes.pop()
            lead = [LEADS[theme]] if theme in LEADS else []
            derived = ([*lead, self.sentence(theme)] for _ in range(TRIES))
            for sentences in chain(derived, examples_of(theme)):
                rules = self.rules_in(attempt := [*kept, *sentences])
                if rules and theme in rules:
                    self.used |= rules
                    kept = attempt
                    break
        return " ".join(f"{sentence}." for sentence in kept)

    def card(self):
        """A row of the table `cards`, without its name. Costs are low, so that it gets played."""
        pick, kind = self.random.choice, self.random.choice([*TYPES, "product", "clash"])
        return {
            "type": kind,
            "cost": {pick([*self.vocabulary.symbols, "any"]): 1} if self.random.random() < 0.3 else {},
            "talents": [pick(self.vocabulary.talents)] if kind == "character" else [],
            "points": pick([0, 0, 1, 2, -1] if kind != "product" else [0, 1, 1, 2]),
            "traits": self.random.sample(self.vocabulary.traits, pick([0, 1, 1, 2])),
            "text": self.text(pick([1, 1, 2, 3])),
        }
