"""What a study keeps in order to explain itself: figures for each card and pair, and games that show each finding."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from parlour.core.balance import Loops
from parlour.lab.effects import Draw
from parlour.lab.intervals import wilson, z_allowing_for
from parlour.lab.pairs import Pairs, pairs_in
from parlour.lab.simulate import ORDINALS
from parlour.lab.usage import Usage
from parlour.lab.witness import Seen

KEPT = 2

Claim: TypeAlias = tuple[str, ...]
"""What a game may be an example of, such as ("won", "sides", "Owls")."""


def claims_of_result(seen: Seen) -> Iterator[Claim]:
    result = seen.result
    if not result.winners:
        yield ("draws" if result.finished else "unfinished",)
        return
    verbs = ["won" if seat in result.winners else "lost" for seat in range(len(result.bots))]
    for seat, verb in enumerate(verbs):
        yield verb, "seats", f"Seat {seat + 1}"
    for place, seat in enumerate(result.turn_order()):
        yield verbs[seat], "seats", f"Going {ORDINALS[place]}"
    sides = result.seats_by_side()
    for side, seats in sides.items():
        verb = "won" if result.share(*seats) else "lost"
        yield verb, "sides", side
        yield from ((verb, "matchups", f"{side} against {rival}") for rival in sides if rival != side)


class Evidence:
    def __init__(self, players: int, short_game: int) -> None:
        self.short_game = short_game
        self.loops: Loops | None = None
        self.usage = Usage()
        self.pairs = Pairs(players)
        self.game_groups: dict[object, None] = {}  # Those of the pairs' groups that are not of trials.
        self.wins = Counter[bool]()  # By whether the game was very short, as is the next.
        self.winners_played = {False: Counter[str](), True: Counter[str]()}
        self.self_defeats = Counter[str]()
        self.undone_by: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.best: defaultdict[Claim, list[tuple[float, Seen]]] = defaultdict(list)

    @property
    def short_games(self) -> int:
        return self.wins[True]

    def dealt_effects(self) -> dict[str, tuple[float, float]]:
        """For each piece, what being dealt it did in the games themselves, with the standard error."""
        return self.pairs.singles(self.game_groups)

    def short_suspects(self) -> list[str]:
        """The pieces that the winners of very short games played more often than other winners, beyond doubt."""
        short, others = self.winners_played[True], self.winners_played[False]
        z = z_allowing_for(len(short))
        leads = {
            name: wilson(count, self.wins[True], z).low - wilson(others[name], self.wins[False]).value
            for name, count in short.items()
        }
        return sorted((name for name in leads if leads[name] > 0 < self.wins[False]), key=lambda n: -leads[n])

    def offer(self, claim: Claim, seen: Seen, rank: float) -> None:
        """Keeps the games of lowest rank for each claim, and of equals the first."""
        kept = self.best[claim]
        if (len(kept) < KEPT or rank < kept[-1][0]) and all(each is not seen for _, each in kept):
            kept[:] = sorted([*kept, (rank, seen)], key=lambda pair: pair[0])[:KEPT]

    def showing(self, claim: Claim) -> list[Seen]:
        return [seen for _, seen in self.best.get(claim, ())]

    def add_game(self, seen: Seen) -> None:
        result, length = seen.result, len(seen.actions)
        for claim in claims_of_result(seen):
            self.offer(claim, seen, length)
        self.add_holdings(seen)
        for winner in result.winners[:1]:
            is_short = result.turn_of(winner) <= self.short_game
            self.wins[is_short] += 1
            if is_short:
                self.offer(("short",), seen, result.turn_of(winner))
            for notes in seen.seats[winner : winner + 1]:
                self.winners_played[is_short].update(filter(notes.has_played, notes.holdings))
        for how, notes in {each.self_defeat: each for each in seen.seats if each.self_defeat}.items():
            self.self_defeats[how] += 1
            self.undone_by[how].update(filter(None, [notes.undone_by]))
            self.offer(("self-defeat", how), seen, length)
        for seat, notes in enumerate(seen.seats):
            self.game_groups[side := result.summary.sides[seat : seat + 1]] = None
            self.add_dealt(seen, seat, side, notes.dealt)
            for loop in self.loops.found if self.loops and seat in result.winners else ():
                if all(map(notes.has_played, loop.cards)):
                    unspent = not any(map(notes.has_played, loop.outlets))
                    self.offer(("loop", *loop.cards), seen, result.turn_of(seat) + 100 * unspent)

    def add_trial(self, seen: Seen, draws: Sequence[Draw]) -> None:
        self.add_holdings(seen)
        for draw in draws:
            if seen.result.winners:
                claim = ("won" if draw.edge > 0 else "lost", "pieces", draw.piece[1])
                self.offer(claim, seen, len(seen.actions) + (0 if draw.used else 1e6))
        for seat in range(len(seen.result.bots)):
            pieces = [draw.piece for draw in draws if draw.seat == seat]
            pools = "trials", *sorted({pool for pool, _ in pieces})
            self.add_dealt(seen, seat, pools, [name for _, name in pieces])

    def add_holdings(self, seen: Seen) -> None:
        self.usage.add(seen)
        for notes in seen.seats:
            for name, holding in notes.holdings.items():
                if not holding.played:
                    claim = ("kept in a trial" if seen.is_trial else "kept", name)
                    self.offer(claim, seen, len(seen.actions) / holding.turns_kept)

    def add_dealt(self, seen: Seen, seat: int, group: object, pieces: Sequence[str]) -> None:
        self.pairs.add(group, pieces, seen.result.share(seat))
        if seat in seen.result.winners:
            for pair in pairs_in(pieces):
                self.offer(("pair", *pair), seen, len(seen.actions))
