"""Parsing one sentence by the grammar.

The words are cut into tokens by a search that follows Lark's LALR table, and goes back when a reading leads
nowhere. So "and" can join types, cards or clauses, and a pack can call a trait "Control" or a resource "Top"
without harm to the rest of the language.
"""

from functools import cache, lru_cache
from typing import Final, final

from parlour.games.pivot.language.grammar import Production, grammar
from parlour.games.pivot.language.lexicon import Interpretation, Lexicon, lexicon_of
from parlour.games.pivot.language.trees import Leaf, Tree
from parlour.games.pivot.language.words import Vocabulary, Word, split

END: Final = "$END"
MOST_DEAD_ENDS: Final = 5000
SENTENCES_KEPT: Final = 256

Stack = tuple[int, ...]
"""The parser's states, with the latest last."""


class Stopped(Exception):
    """Reading stopped at this word, or with None because the sentence ended too soon."""

    def __init__(self, word: Word | None) -> None:
        self.word = word


@final
class Parsed:
    """`unknown_traits` are words that were taken for traits, although no card in the pack has them."""

    def __init__(self, tree: Tree, unknown_traits: list[str]) -> None:
        self.tree = tree
        self.unknown_traits = unknown_traits


@final
class Automaton:
    """A parser whose steps are cheap to take back, since it builds no tree until the tokens are settled."""

    def __init__(self) -> None:
        self.productions, self.steps, self.first, self.end, _ = grammar()

    def start(self) -> Stack:
        return (self.first,)

    def after(self, stack: Stack, terminal: str) -> Stack | None:
        """The parser's states once it has read a terminal, or None if that cannot come next."""
        step = self.steps[stack[-1]].get(terminal)
        if step is None:
            return None
        states = list(stack)
        while step < 0:
            self.reduce(states, self.productions[~step])
            if terminal == END and states[-1] == self.end:
                return tuple(states)
            step = self.steps[states[-1]].get(terminal)
            if step is None:
                return None
        states.append(step)
        return tuple(states)

    def reduce(self, states: list[int], production: Production) -> None:
        for _ in production.parts:
            states.pop()
        states.append(self.steps[states[-1]][production.rule])

    def tree_of(self, leaves: list[Leaf]) -> Tree:
        """For the tokens of a whole sentence."""
        states, at = [self.first], 0
        parts: list[Tree | Leaf | None] = []
        while at < len(leaves) or states[-1] != self.end:
            step = self.steps[states[-1]][leaves[at].terminal if at < len(leaves) else END]
            if step >= 0:
                states.append(step)
                parts.append(leaves[at])
                at += 1
            else:
                production = self.productions[~step]
                self.reduce(states, production)
                first = len(parts) - len(production.parts)
                parts[first:] = [joined(production, parts[first:])]
        assert isinstance(parts[0], Tree)
        return parts[0]


def joined(production: Production, parts: list[Tree | Leaf | None]) -> Tree | Leaf | None:
    """As in Lark, a rule whose name begins with an underscore gives its children to the rule that it is part of."""
    children: list[Tree | Leaf | None] = []
    for place in production.children:
        part = None if place is None else parts[place]
        if isinstance(part, Tree) and part.meaning.startswith("_"):
            children += part.children
        else:
            children.append(part)
    return children[0] if production.passes_on and len(children) == 1 else Tree(production.meaning, children)


@cache
def automaton() -> Automaton:
    return Automaton()


def readings_of(words: list[Word], lexicon: Lexicon) -> list[Interpretation]:
    """The likeliest way to read all the words. Without one, it stops where the furthest reading did."""
    machine = automaton()
    path = [(0, machine.start(), lexicon.readings(words, 0))] if words else []
    taken: list[Interpretation] = []
    tried: set[tuple[int, Stack]] = set()
    furthest = 0
    while path and len(tried) < MOST_DEAD_ENDS:
        at, before, options = path[-1]
        for reading in options:
            stack, end = machine.after(before, reading.terminal), at + reading.length
            if stack is None or (end, stack) in tried:
                continue
            tried.add((end, stack))
            furthest = max(furthest, end)
            if end < len(words):
                taken.append(reading)
                path.append((end, stack, lexicon.readings(words, end)))
                break
            if machine.after(stack, END):
                return [*taken, reading]
        else:
            del path[-1], taken[-1:]
    if furthest and next(lexicon.readings(words, 0))[1:] == ("TRAIT", lexicon.unknown_trait):
        furthest = 0  # It is likelier a verb that we lack than a trait.
    raise Stopped(words[furthest] if furthest < len(words) else None)


@lru_cache(maxsize=SENTENCES_KEPT)
def parse(sentence: str, vocabulary: Vocabulary) -> Parsed:
    lexicon, words = lexicon_of(vocabulary), split(sentence)
    leaves: list[Leaf] = []
    unknown_traits: list[str] = []
    at = 0
    for length, terminal, value in readings_of(words, lexicon):
        at += length
        leaves.append(Leaf(terminal, value, words[at - 1]))
        if terminal == "TRAIT" and value == lexicon.unknown_trait:
            unknown_traits.append(words[at - 1].text)
    return Parsed(automaton().tree_of(leaves), unknown_traits)
