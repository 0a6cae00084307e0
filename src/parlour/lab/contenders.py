"""Decks that `explore` tries, and their games against the pack's own decks."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from parlour.core import BadInput, Chance, Game, State
from parlour.core.balance import Balance
from parlour.core.deck_space import DeckSpace
from parlour.core.decks import DECKS, Deck, DeckChoice
from parlour.core.record import Record
from parlour.lab.examples import Example, seat_names
from parlour.lab.intervals import Estimate, wilson
from parlour.lab.simulate import Match

FOUND = "Challenger"
SPREAD = 0.5
"""About how far one game's score lies from a deck's mean."""


@dataclass(frozen=True)
class Bout:
    """One game of a deck's. `score` is from 1 to 1.5 for a win, by how soon and how clear, and up to 0.5 for a loss."""

    purpose: str
    number: int
    share: float
    score: float
    turn: int
    ending: str
    plays: Counter[str]
    actions: Sequence[int]


class Gauntlet:
    """Where a deck meets its rivals: the decks that the game was given, or else the starters, or else random ones."""

    def __init__(self, match: Match) -> None:
        self.match = match
        rules, balance = match.game.deck_rules(), match.game.balance()
        space = balance.deck_space() if balance else None
        if rules is None or balance is None or space is None:
            raise BadInput(f"{match.game.title} has no decks to explore. Try `parlour simulate --report`.")
        self.balance: Balance = balance
        self.space: DeckSpace = space
        self.starters: list[Deck] = list(rules.starters.values())
        named: list[DeckChoice] = [each for each in match.game.options[DECKS.name] or [] if each is not None]
        self.rivals: list[DeckChoice] = named or [*rules.starters] or [None]
        self.left_out = (
            [] if named else [name for name in match.game.pack.decks if name not in rules.starters]
        )

    def __reduce__(self) -> tuple[object, ...]:
        return Gauntlet, (self.match,)

    @cached_property
    def rival_names(self) -> list[str]:
        return [each["name"] if isinstance(each, dict) else each or "random decks" for each in self.rivals]

    def table(self, deck: Deck, number: int) -> tuple[Game, int]:
        """The game, and the deck's seat. It meets each rival in turn, and then moves on a seat."""
        game, rivals = self.match.game, self.rivals
        decks = [rivals[(number + step) % len(rivals)] for step in range(game.players - 1)]
        decks.insert(seat := number // len(rivals) % game.players, {"name": FOUND, "cards": deck})
        return type(game)(game.players, game.pack, {**game.options, DECKS.name: decks}), seat

    def play(self, deck: Deck, purpose: str, number: int) -> Bout:
        game, seat = self.table(deck, number)
        state, plays, actions = game.start(self.match.seed_for(purpose, number)), Counter[str](), []

        def watch(state: State, action: int) -> None:
            actions.append(action)
            if state.to_act() == seat and (card := self.balance.used_by(state, action)):
                plays[card] += 1

        result = self.match.play_on(state, number, watch)
        share, turn = result.share(seat), result.turn_of(seat)
        progress = [self.space.progress(state, each) for each in range(game.players)]
        score = progress.pop(seat) / 2
        if share:
            score = share + (1 - max(progress)) / 4 + 1 / (3 + turn)
        return Bout(
            purpose, number, share, score, turn, result.summary.ending, plays, actions if share else ()
        )

    def example(self, title: str, deck: Deck, bout: Bout) -> Example:
        game, _ = self.table(deck, bout.number)
        seed = self.match.seed_for(bout.purpose, bout.number)
        names = seat_names(game.summary(game.opening(seed)[-1].state).sides, game.players)
        return Example(
            title, f"won in turn {bout.turn}", lambda: Record.begin(game, seed, names), bout.actions
        )


@dataclass(frozen=True)
class Entry:
    """A deck's games are numbered from `first`. A card to go `without` gives way to other cards in each game."""

    deck: Deck
    first: int = 0
    without: str | None = None


@dataclass(frozen=True)
class Round:
    """Its entries play in turn, so that a round cut short treats them alike."""

    gauntlet: Gauntlet
    purpose: str
    entries: Sequence[Entry]

    def __call__(self, place: int) -> Bout:
        entry = self.entries[place % len(self.entries)]
        deck, number = entry.deck, entry.first + place // len(self.entries)
        if entry.without is not None:
            chance = Chance.seeded(self.gauntlet.match.seed_for("without", number))
            deck = self.gauntlet.space.without(deck, entry.without, chance)
        return self.gauntlet.play(deck, self.purpose, number)


@dataclass(eq=False)
class Contender:
    """A deck and how it has done. `fresh` holds its shares of the games that took no part in choosing it."""

    deck: Deck
    games: int = 0
    wins: float = 0.0
    score: float = 0.0
    plays: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    winning_turns: Counter[int] = field(default_factory=Counter)
    earliest: Bout | None = None
    fresh: list[float] = field(default_factory=list)

    def add(self, bout: Bout) -> None:
        self.games += 1
        self.wins += bout.share
        self.score += bout.score
        self.plays.update(bout.plays)
        if bout.share:
            self.endings[bout.ending] += 1
            self.winning_turns[bout.turn] += 1
            if self.earliest is None or bout.turn < self.earliest.turn:
                self.earliest = bout

    def merit(self, hope: float = -1) -> float:
        """Its mean score, less the luck that it may have had. With `hope`, so many times that luck is added."""
        return self.score / self.games + hope * SPREAD / math.sqrt(self.games) if self.games else hope

    def rate(self) -> Estimate:
        return wilson(sum(self.fresh), len(self.fresh)) if self.fresh else wilson(self.wins, self.games)

    @property
    def earliest_turn(self) -> float:
        return self.earliest.turn if self.earliest else math.inf

    def likeness(self, other: "Contender") -> float:
        """The share of its cards that the other deck has too."""
        return (Counter(self.deck) & Counter(other.deck)).total() / sum(self.deck.values())
