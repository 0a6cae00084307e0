"""What a study shows beyond doubt, in plain words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from parlour.lab.effects import Effect
from parlour.lab.intervals import Estimate, wilson, z_allowing_for
from parlour.lab.simulate import Tally, WinRecord
from parlour.lab.study import Study

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
AGAINST = " against "
MANY_DRAWS = 0.1
MANY_UNFINISHED = 0.01


@dataclass(frozen=True)
class Finding:
    """`kind` names the report's section that has the figures, and `subject` what the finding is about."""

    kind: str
    subject: str
    headline: str
    detail: str


def findings(study: Study) -> list[Finding]:
    """Causes come before what they may explain: strong pieces, then sides and seats, and weak pieces last."""
    tally = study.tally
    strong, weak = piece_findings(study.effects.all() if study.effects else [])
    return [
        *strong,
        *standing_findings("sides", dict(sorted(tally.sides.items()))),
        *standing_findings("seats", seat_standings(tally)),
        *ending_findings(tally),
        *standing_findings("matchups", matchup_standings(tally)),
        *weak,
    ]


def seat_standings(tally: Tally) -> dict[str, WinRecord]:
    seats = {f"Seat {seat}": standing for seat, standing in enumerate(tally.seats, 1)}
    return seats | {f"Going {ORDINALS[place]}": standing for place, standing in tally.turn_order.items()}


def matchup_standings(tally: Tally) -> dict[str, WinRecord]:
    """Each pairing once, from its better side. With only two sides, their own standings say it all."""
    pairs = tally.matchups if len(tally.sides) > 2 else {}
    return {
        side + AGAINST + rival: standing
        for (side, rival), standing in sorted(pairs.items())
        if (standing.wins, side) > (pairs[rival, side].wins, rival)
    }


def span(rate: Estimate) -> str:
    return f"{rate.value:.1%} of games ({rate.low:.1%} to {rate.high:.1%})"


def piece_findings(effects: list[Effect]) -> tuple[list[Finding], list[Finding]]:
    measured = [effect for effect in effects if not effect.unmeasured]
    z = z_allowing_for(len(measured))
    margins = {effect: effect.estimate(z).clear_of(0) for effect in measured}
    surest = sorted(measured, key=lambda effect: -abs(margins[effect]))
    return (
        [piece_finding(effect) for effect in surest if margins[effect] > 0],
        [piece_finding(effect) for effect in surest if margins[effect] < 0],
    )


def piece_finding(effect: Effect) -> Finding:
    verdict, verb = ("stronger", "raises") if effect.value > 0 else ("weaker", "lowers")
    low, high = sorted(abs(100 * bound) for bound in effect.estimate().interval)
    detail = (
        f"Being handed it {verb} a player's chance of winning by {abs(100 * effect.value):.1f} points "
        f"({low:.1f} to {high:.1f})."
    )
    if effect.uses < effect.draws:
        detail += f" The bots used it {effect.uses / effect.draws:.0%} of the times that they had it."
    return Finding("pieces", effect.name, f"{effect.name} is {verdict} than the other {effect.pool}.", detail)


def standing_findings(kind: str, standings: Mapping[str, WinRecord]) -> Iterator[Finding]:
    z = z_allowing_for(len(standings))
    margins = {name: each.rate(z).clear_of(each.fair_rate) for name, each in standings.items()}
    for name in sorted(filter(margins.__getitem__, standings), key=lambda name: -margins[name]):
        standing = standings[name]
        side, *rival = name.partition(AGAINST) if kind == "matchups" else (name,)
        headline = f"{side} wins {'more' if margins[name] > 0 else 'less'} than its share{''.join(rival)}."
        detail = f"It won {span(standing.rate())}, where an even share is {standing.fair_rate:.1%}."
        yield Finding(kind, name, headline, detail)


def ending_findings(tally: Tally) -> Iterator[Finding]:
    z = z_allowing_for(2)
    if wilson(tally.unfinished, tally.games, z).low > MANY_UNFINISHED:
        detail = (
            f"{span(wilson(tally.unfinished, tally.games))} were still going "
            f"after {tally.match.game.decision_limit:,} decisions."
        )
        yield Finding("endings", "unfinished", "Some games do not finish.", detail)
    if wilson(tally.draws, tally.games, z).low > MANY_DRAWS:
        detail = f"{span(wilson(tally.draws, tally.games))} ended with no winner."
        yield Finding("endings", "draws", "Draws are common.", detail)
