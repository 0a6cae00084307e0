"""`hard` against OpenSpiel's C++ ISMCTS at Hearts, two against two, at equal CPU time a move."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from unittest import mock

import parlour
from benchmarks.against_openspiel import SIMULATIONS, first_choice, their_bot
from benchmarks.timing import heading, mean_and_margin, row
from examples.hearts.tests.agreement import Referee
from parlour_hearts.engine.rules import scores

SEATS = {0, 1, 2, 3}


@dataclass
class Side:
    """The time that one side has used. A move counts only where there was a choice."""

    seconds: float = 0.0
    moves: int = 0

    def think(self, choose, state):
        started = time.process_time()
        card = choose(state)
        self.seconds += time.process_time() - started
        self.moves += 1
        return card

    def pace(self):
        return self.seconds / self.moves


def allowance(us, them):
    """The CPU time that keeps our mean a move equal to theirs."""
    owed = them.pace() * (us.moves + 1) - us.seconds
    return min(max(owed, them.pace() / 2), them.pace())


def duel(referee, seed, our_seats, us, them):
    """One game. Returns each side's mean penalty points."""
    ours, theirs = referee.deal(seed)
    rival = their_bot(seed)
    while not ours.is_over():
        legal = ours.legal_actions()
        if len(legal) == 1:
            card = legal[0]
        elif ours.to_act() in our_seats:
            card = us.think(parlour.bot("hard", us.moves, seconds=allowance(us, them)).choose, ours)
        else:
            card = them.think(rival.step, theirs)
        ours.apply(card)
        theirs.apply_action(card)
    points = scores(ours)
    our_points = sum(points[seat] for seat in our_seats)
    return our_points / 2, (sum(points) - our_points) / 2


def play_deals(seeds):
    """Each deal is played twice, with the sides' seats exchanged. Returns the sides, and their points by deal."""
    referee, us, them = Referee(pass_cards=False), Side(), Side()
    them.think(their_bot(0).step, first_choice(*referee.deal(0))[1])
    points = []
    with mock.patch("time.perf_counter", time.process_time):  # The clock that `hard` keeps its budget by.
        for seed in seeds:
            seats = {0, 1 + seed % 3}
            games = [duel(referee, seed, each, us, them) for each in (seats, SEATS - seats)]
            points.append([statistics.fmean(side) for side in zip(*games, strict=True)])
    return us, them, points


def report(deals, jobs):
    shares = [range(first, deals, jobs) for first in range(min(jobs, deals))]
    with ProcessPoolExecutor(len(shares)) as pool:
        *sides, results = zip(*pool.map(play_deals, shares), strict=True)
    points = [deal for share in results for deal in share]
    heading(
        f"Hearts without passing: strength over {deals} deals", "", "CPU ms a move", "penalty points a game"
    )
    names = ["`hard`", f"OpenSpiel's C++ ISMCTS, {SIMULATIONS:,} simulations"]
    for name, parts, taken in zip(names, sides, zip(*points, strict=True), strict=True):
        pace = sum(part.seconds for part in parts) / sum(part.moves for part in parts)
        row(name, f"{1000 * pace:.1f}", f"{statistics.fmean(taken):.2f}")
    mean, margin = mean_and_margin([ours - theirs for ours, theirs in points])
    row("difference, with its 95% interval", "", f"{mean:.2f} ({mean - margin:.2f} to {mean + margin:.2f})")
