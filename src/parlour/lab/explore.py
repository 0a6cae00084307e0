"""Searching a pack's legal decks for the strongest of each kind, by MAP-Elites.

Most new decks are poor, so each must earn more games by doing well in a few. The best of many noisy scores is partly
luck, so the figures that are reported come from seeds that took no part in the search.
"""

import itertools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from parlour.core import Chance
from parlour.core.balance import Loops
from parlour.core.decks import Deck
from parlour.core.english import counted
from parlour.lab.contenders import Bout, Contender, Entry, Gauntlet, Round
from parlour.lab.intervals import Z95, Estimate
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match
from parlour.lab.study import find_loops

# The shares of the budget at which each stage ends.
SURVEY, SEARCH, CONFIRM, BLAME = 0.12, 0.72, 0.86, 1.0
PATIENCE = 0.25
"""If no deck wins half its games by this share of the budget, the starters join, to be improved on."""
HEATS = (4, 8, 16)
"""The games that a new deck plays in each heat, for as long as it might beat the best of its kind."""
GO_ON_ONE_IN = 4
FAR_BEHIND = 0.35  # In score, from the best deck of any kind.
BROOD = 32
GAMES_A_BROOD_MEMBER = 1500  # A larger budget has larger broods, to keep more workers busy.
LEADERS, LEADERS_GAMES, LEADERS_MOST = 4, 8, 200
NEW_ONE_IN = 10
FINALISTS = 6
TOO_ALIKE = 0.6
BLAMED_DECKS, SUSPECTS = 3, 5
MOST_FRESH = 2000
FRESH = "fresh"


class Allowance:
    """So many games or seconds, whichever runs out first. With games alone, one seed gives one result."""

    def __init__(self, games: int | None = None, seconds: float | None = None) -> None:
        self.games, self.seconds = games, seconds
        self.played = 0
        self.started = time.monotonic()

    def spent(self) -> float:
        by_clock = (time.monotonic() - self.started) / self.seconds if self.seconds else 0.0
        return max(by_clock, self.played / self.games if self.games else 0.0)

    def room(self, wanted: int, until: float) -> int:
        if self.spent() >= until:
            return 0
        return min(wanted, math.ceil(until * self.games) - self.played) if self.games else wanted


@dataclass(frozen=True)
class Blame:
    """How much less a deck wins, on the same seeds, with ordinary cards in the place of this one."""

    card: str
    games: int
    drop: Estimate

    @classmethod
    def of(cls, card: str, with_it: Sequence[float], without: Sequence[float]) -> "Blame":
        drops = [a - b for a, b in zip(with_it, without, strict=False)]
        mean = math.fsum(drops) / len(drops)
        # However alike the pairs have been, the next might differ: allow for one that does.
        error = math.sqrt(math.fsum((drop - mean) ** 2 for drop in drops) + 1) / len(drops)
        return cls(card, len(drops), Estimate(mean, max(-1, mean - Z95 * error), min(1, mean + Z95 * error)))


class Exploration:
    def __init__(self, match: Match, allowance: Allowance) -> None:
        self.match = match
        self.gauntlet = Gauntlet(match)
        self.space = self.gauntlet.space
        self.allowance = allowance
        self.chance = Chance.seeded(match.seed_for("explore"))
        self.loops: Loops | None = None
        self.elites: dict[tuple[str, str, bool], Contender] = {}
        self.fastest: Contender | None = None
        self.tried: set[int] = set()
        self.starters = list(self.gauntlet.starters)
        self.finalists: list[Contender] = []
        self.blame: dict[Contender, list[Blame]] = {}
        self.cut_short = False

    def run(self, runner: Runner, announce: Callable[[str], None] = lambda _: None) -> None:
        self.allowance.started = time.monotonic()
        announce("Looking for loops")
        self.loops = find_loops(self.match.game, runner)
        self.search(runner, announce)
        self.finalists = self.different_leaders()
        announce("Playing the best decks on fresh seeds")
        self.confirm(runner)
        announce("Finding the cards to blame")
        self.find_blame(runner)
        self.cut_short = runner.stop.is_set()

    def play(
        self, runner: Runner, purpose: str, entries: Sequence[Entry], each: int, until: float
    ) -> Iterator[tuple[int, Bout]]:
        """Each game that there is room for, with its entry's place."""
        count = self.allowance.room(each * len(entries), until)
        for place, bout in enumerate(runner.run(Round(self.gauntlet, purpose, entries), count)):
            self.allowance.played += 1
            yield place % len(entries), bout
            if self.allowance.seconds and self.allowance.spent() >= until:
                return

    def heat(self, runner: Runner, purpose: str, contenders: Sequence[Contender], each: int) -> None:
        entries = [Entry(contender.deck, contender.games) for contender in contenders]
        for place, bout in self.play(runner, purpose, entries, each, SEARCH):
            contender = contenders[place]
            contender.add(bout)
            if contender.earliest_turn < (self.fastest.earliest_turn if self.fastest else math.inf):
                self.fastest = contender

    def kind(self, contender: Contender) -> tuple[str, str, bool]:
        """What a deck is made of, how it wins, and whether it can do so in a very short game."""
        ending = max(sorted(contender.endings), key=contender.endings.__getitem__, default="")
        return (
            self.space.kind(contender.deck),
            ending,
            contender.earliest_turn <= self.gauntlet.balance.short_game,
        )

    def ranked(self) -> list[Contender]:
        return sorted(self.elites.values(), key=lambda each: -each.merit())

    def themes(self) -> Iterator[Sequence[str]]:
        """The cards to build new decks around: each loop a few times, and then each card."""
        loops = self.loops.found if self.loops else ()
        for _ in itertools.count():
            yield from [(*loop.cards, *loop.outlets[:1]) for loop in loops] * 3
            yield from ([card] for card in self.space.leads(self.chance))

    def brood(self, size: int, themes: Iterator[Sequence[str]]) -> list[Contender]:
        ranked, chance = self.ranked(), self.chance
        is_survey = not ranked or self.allowance.spent() < SURVEY
        is_stuck = not is_survey and self.allowance.spent() >= PATIENCE and ranked[0].rate().value < 1 / 2

        def parent(looks: int) -> Contender:
            return ranked[min(chance.below(len(ranked)) for _ in range(looks))]

        def new_deck() -> Deck:
            if self.starters and is_stuck:
                return self.starters.pop()
            if is_survey or chance.below(NEW_ONE_IN) == 0:
                return self.space.around(next(themes), chance)
            mother = parent(2 + int((0.3 + self.allowance.spent()) * len(ranked) / 4))
            return self.space.vary(mother.deck, mother.plays, parent(3).deck, chance)

        brood: list[Contender] = []
        for _ in range(3 * size):
            deck = new_deck()
            if (key := hash(frozenset(deck.items()))) not in self.tried:
                self.tried.add(key)
                brood.append(Contender(deck))
            if len(brood) == size:
                break
        return brood

    def search(self, runner: Runner, announce: Callable[[str], None]) -> None:
        games, themes, tenths = self.allowance.games, self.themes(), -1
        size = max(BROOD, 8 * runner.slots())
        if games:
            size = max(min(BROOD, games // 50), games // GAMES_A_BROOD_MEMBER, 2)
        for generation in itertools.count():
            if runner.stop.is_set() or self.allowance.spent() >= SEARCH:
                return
            if tenths < (tenths := int(10 * self.allowance.spent())):
                best = "".join(f", the best winning {each.rate().value:.0%}" for each in self.ranked()[:1])
                announce(f"Searching: {counted(len(self.tried), 'deck')} tried{best}")
            if not (brood := self.brood(size, themes)):
                return  # A very small pack has no more decks to try.
            hopeful = brood
            for each in HEATS:
                self.heat(runner, f"search {generation}", hopeful, each)
                hopeful = self.hopeful(hopeful)
            for contender in brood:
                holder = self.elites.get(kind := self.kind(contender))
                if contender.games and (holder is None or contender.merit() > holder.merit()):
                    self.elites[kind] = contender
            leaders = [each for each in self.ranked()[:LEADERS] if each.games < LEADERS_MOST]
            self.heat(runner, f"search {generation}", leaders, LEADERS_GAMES)

    def hopeful(self, contenders: list[Contender]) -> list[Contender]:
        best = max((each.merit() for each in [*contenders, *self.elites.values()]), default=0.0)

        def bar(contender: Contender) -> float:
            holder = self.elites.get(self.kind(contender))
            return max(best - FAR_BEHIND, holder.merit(0) if holder else 0.0)

        able = [each for each in contenders if each.merit(0.5) > bar(each)]
        return sorted(able, key=lambda each: -each.merit())[: math.ceil(len(contenders) / GO_ON_ONE_IN)]

    def different_leaders(self) -> list[Contender]:
        """The best decks that are unlike each other, and the one that won soonest."""
        chosen: list[Contender] = []
        for contender in self.ranked():
            if len(chosen) < FINALISTS and all(contender.likeness(each) < TOO_ALIKE for each in chosen):
                chosen.append(contender)
        if self.fastest and all(self.fastest.earliest_turn < each.earliest_turn for each in chosen):
            chosen.append(self.fastest)
        return chosen

    def confirm(self, runner: Runner) -> None:
        entries = [Entry(each.deck) for each in self.finalists]
        for place, bout in self.play(runner, FRESH, entries, MOST_FRESH, CONFIRM):
            self.finalists[place].add(bout)
            self.finalists[place].fresh.append(bout.share)
        self.finalists.sort(key=lambda each: (not each.fresh, -each.rate().value if each.fresh else 0))

    def find_blame(self, runner: Runner) -> None:
        decks = [each for each in self.finalists[:BLAMED_DECKS] if each.fresh]
        suspects = [(contender, card) for contender in decks for card in self.suspects(contender)]
        shares: list[list[float]] = [[] for _ in suspects]
        entries = [Entry(contender.deck, without=card) for contender, card in suspects]
        each = min((len(contender.fresh) for contender in decks), default=0)
        for place, bout in self.play(runner, FRESH, entries, each, BLAME):
            shares[place].append(bout.share)
        for (contender, card), without in zip(suspects, shares, strict=True):
            if without:
                self.blame.setdefault(contender, []).append(Blame.of(card, contender.fresh, without))
        for blamed in self.blame.values():
            blamed.sort(key=lambda each: -each.drop.value)

    def suspects(self, contender: Contender) -> list[str]:
        """The cards of its loops, and then those that it plays most, apart from those that only pay for others."""
        deck = contender.deck
        loops = [loop for loop in (self.loops.found if self.loops else ()) if deck.keys() >= set(loop.cards)]
        looping = {card for loop in loops for card in loop.cards + loop.outlets}
        leads = set(self.space.leads(Chance.seeded(0)))
        order = sorted(
            deck, key=lambda card: (card not in looping, card not in leads, -contender.plays[card])
        )
        return order[:SUSPECTS]
