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
MOST_STACKS: Final = 40_000  # That are remembered, in about 25 MB.
SENTENCES_KEPT: Final = 256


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
class Stack:
    """The parser's states, from the top. There is one object for each such run of states."""

    def __init__(self, state: int, below: "Stack | None") -> None:
        self.state = state
        self.below: Stack = below or self
        self.above: dict[int, Stack] = {}


@final
class Automaton:
    """A parser whose steps are cheap to take back, since it builds no tree until the tokens are settled."""

    def __init__(self) -> None:
        self.productions, self.steps, start, self.end, _ = grammar()
        self.bottom, self.stacks = Stack(start, None), 0

    def start(self) -> Stack:
        if self.stacks > MOST_STACKS:
            self.bottom, self.stacks = Stack(self.bottom.state, None), 0
        return self.bottom

    def pushed(self, stack: Stack, state: int) -> Stack:
        above = stack.above.get(state)
        if above is None:
            above = stack.above[state] = Stack(state, stack)
            self.stacks += 1
        return above

    def after(self, stack: Stack, terminal: str) -> Stack | None:
        """The parser's states once it has read a terminal, or None if that cannot come next."""
        while stack.state != self.end or terminal != END:
            step = self.steps[stack.state].get(terminal)
            if step is None:
                return None
            if step >= 0:
                return self.pushed(stack, step)
            production = self.productions[~step]
            for _ in production.parts:
                stack = stack.below
            stack = self.pushed(stack, self.steps[stack.state][production.rule])
        return stack

    def tree_of(self, leaves: list[Leaf]) -> Tree:
        """For the tokens of a whole sentence."""
        states, at = [self.bottom.state], 0
        parts: list[Tree | Leaf | None] = []
        while at < len(leaves) or states[-1] != self.end:
            step = self.steps[states[-1]][leaves[at].terminal if at < len(leaves) else END]
            if step >= 0:
                parts.append(leaves[at])
                at += 1
            else:
                production = self.productions[~step]
                first = len(parts) - len(production.parts)
                parts[first:] = [joined(production, parts[first:])]
                del states[first + 1 :]
                step = self.steps[states[-1]][production.rule]
            states.append(step)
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
