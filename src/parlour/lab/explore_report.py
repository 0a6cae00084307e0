"""What `explore` found: as a page, as JSON and as files."""

from collections.abc import Iterator
from dataclasses import dataclass

from parlour.core import Json
from parlour.core.balance import Loop
from parlour.core.english import counted, listed
from parlour.core.record import Record
from parlour.lab.card_findings import loop_in_words
from parlour.lab.contenders import Contender
from parlour.lab.examples import Example, Showcase
from parlour.lab.explore import Blame, Exploration
from parlour.lab.intervals import Estimate, median
from parlour.lab.pages import render
from parlour.lab.study import demonstration
from parlour.packs.decks import write_list


@dataclass(frozen=True)
class FoundDeck:
    number: int
    kind: str
    contender: Contender
    blame: list[Blame]
    earliest: Example | None

    @property
    def name(self) -> str:
        return f"Deck {self.number}"

    @property
    def rate(self) -> Estimate:
        return self.contender.rate()

    @property
    def games(self) -> int:
        return len(self.contender.fresh) or self.contender.games

    @property
    def blamed(self) -> list[str]:
        return [each.card for each in self.blame if each.drop.low > 0]

    @property
    def as_list(self) -> str:
        return write_list(self.contender.deck, f"{self.name}: {self.kind}")

    def in_words(self) -> str:
        rate, contender = self.rate, self.contender
        games = counted(self.games, "fresh game" if contender.fresh else "game")
        words = f"It won {rate.value:.1%} of {games} ({rate.low:.1%} to {rate.high:.1%})."
        if not contender.fresh:
            words += " Those are the games that chose it, so the figure is too hopeful."
        if contender.earliest:
            words += (
                f" It usually wins in its turn {median(contender.winning_turns).value:.0f} "
                f"({contender.endings.most_common(1)[0][0]}), and at the earliest in turn {contender.earliest.turn}."
            )
        return words + (f" To blame: {listed(self.blamed)}." if self.blamed else "")

    def to_json(self) -> Json:
        contender = self.contender
        return {
            "name": self.name,
            "kind": self.kind,
            "cards": contender.deck,
            "games": self.games,
            "confirmed": bool(contender.fresh),
            "win_rate": round(self.rate.value, 6),
            "interval": self.rate.interval,
            "earliest_win": contender.earliest and contender.earliest.turn,
            "endings": dict(contender.endings.most_common()),
            "blame": [
                {
                    "card": b.card,
                    "games": b.games,
                    "drop": round(b.drop.value, 6),
                    "interval": b.drop.interval,
                }
                for b in self.blame
            ],
        }


class ExploreReport:
    def __init__(self, exploration: Exploration) -> None:
        self.exploration = exploration
        self.game = exploration.match.game
        self.loops: tuple[Loop, ...] = exploration.loops.found if exploration.loops else ()
        self.decks = [self.found(number, each) for number, each in enumerate(exploration.finalists, 1)]
        self.showcase = Showcase()

    def found(self, number: int, contender: Contender) -> FoundDeck:
        exploration, bout = self.exploration, contender.earliest
        title = f"Deck {number}'s earliest win"
        earliest = exploration.gauntlet.example(title, contender.deck, bout) if bout else None
        kind = exploration.space.kind(contender.deck)
        return FoundDeck(number, kind, contender, exploration.blame.get(contender, []), earliest)

    def headline(self) -> str:
        if not self.decks:
            return "It was stopped before any deck had played."
        loops = f", and there {'is' if len(self.loops) == 1 else 'are'} {counted(len(self.loops), 'loop')}"
        return (
            f"The best deck found wins {self.decks[0].rate.value:.0%} of its games{loops * bool(self.loops)}."
        )

    def method(self) -> str:
        exploration, gauntlet = self.exploration, self.exploration.gauntlet
        words = (
            f"{counted(len(exploration.tried), 'deck')} of {counted(len(exploration.elites), 'kind')} played "
            f"{counted(exploration.allowance.played, 'game')} against {listed(gauntlet.rival_names)}."
        )
        if gauntlet.left_out:
            words += f" {listed(gauntlet.left_out)} cannot be played under these options."
        return words

    def loop_note(self) -> str:
        loops = self.exploration.loops
        if loops is not None and not loops.complete:
            return "The search for loops reached its limit, so there may be others."
        return "No loop was found." if loops is not None and not loops.found else ""

    def to_json(self) -> Json:
        exploration = self.exploration
        return {
            "game": self.game.id,
            "seed": str(exploration.match.seed),
            "games": exploration.allowance.played,
            "tried": len(exploration.tried),
            "kinds": len(exploration.elites),
            "against": exploration.gauntlet.rival_names,
            "interrupted": exploration.cut_short,
            "decks": [deck.to_json() for deck in self.decks],
            "loops": [loop.to_json() for loop in self.loops],
            "loops_complete": exploration.loops is not None and exploration.loops.complete,
        }

    def records(self) -> Iterator[tuple[str, Record]]:
        for deck in self.decks:
            if deck.earliest is not None:
                yield f"deck-{deck.number}-earliest-win.json", deck.earliest.record()
        for number, loop in enumerate(self.loops, 1):
            yield f"loop-{number}.json", demonstration(loop).record()

    def to_html(self, pack_title: str = "") -> str:
        return render(
            "explore.html",
            report=self,
            game=self.game,
            match=self.exploration.match,
            pack_title=pack_title,
            showcase=self.showcase,
            loops=[(*loop_in_words(loop), demonstration(loop)) for loop in self.loops],
        )
