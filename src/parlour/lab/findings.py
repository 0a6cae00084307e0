"""What a study shows beyond doubt, in plain words."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from parlour.lab import card_findings
from parlour.lab.effects import Effect
from parlour.lab.finding import Finding, span
from parlour.lab.intervals import Z95, Estimate, wilson, z_allowing_for
from parlour.lab.simulate import ORDINALS, Tally, WinRecord
from parlour.lab.study import Study

AGAINST = " against "
MANY_DRAWS = 0.1
MANY_UNFINISHED = 0.01


def findings(study: Study) -> list[Finding]:
    """Causes come before what they may explain: strong pieces, then sides and seats, and weak pieces last."""
    tally, evidence = study.tally, study.evidence
    effects = study.effects.all() if study.effects else []
    dealt = evidence.dealt_effects() if evidence else {}
    strong, weak = (
        [replace(each, games=study.examples((verb, "pieces", each.subject))) for each in found]
        for verb, found in zip(
            ("won", "lost"),
            piece_findings(effects, dealt),
            strict=True,
        )
    )
    standings = [
        *standing_findings(study, "sides", dict(sorted(tally.sides.items()))),
        *standing_findings(study, "seats", seat_standings(tally)),
        *ending_findings(study),
    ]
    matchups = standing_findings(study, "matchups", matchup_standings(tally))
    if evidence is None:
        return [*standings, *matchups]
    uses, loops = evidence.usage.all(), list(card_findings.loop_findings(study, evidence))
    # A loop's cards do little apart, which says nothing against them. Any other card is called poor only once.
    named = {piece for loop in loops for piece in loop.pieces}
    poor = []
    for each in [
        *card_findings.price_findings(study, uses, effects),
        *card_findings.dead_findings(study, uses),
    ]:
        if each.subject not in named:
            named.add(each.subject)
            poor.append(each)
    return [
        *strong,
        *loops,
        *card_findings.pair_findings(study, evidence.pairs.all()),
        *standings,
        *card_findings.length_findings(study, evidence),
        *poor,
        *matchups,
        *(each for each in weak if each.subject not in named),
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


def piece_findings(
    effects: list[Effect], dealt: Mapping[str, tuple[float, float]] | None = None
) -> tuple[list[Finding], list[Finding]]:
    """The strong and the weak, the surest first.

    Where the games' own deals also measure a piece, a strong one may be found by the two tests together, by
    Stouffer's method. The trials must then still show the effect by themselves, at 95%.
    """
    measured, dealt = [effect for effect in effects if not effect.unmeasured and effect.error], dealt or {}
    z = z_allowing_for(len(measured) + sum(effect.name in dealt for effect in measured))
    scores: dict[Effect, float] = {}
    for effect in measured:
        scores[effect] = own = effect.value / effect.error
        if effect.name in dealt and abs(own) > Z95:
            joined = (own + dealt[effect.name][0] / dealt[effect.name][1]) / math.sqrt(2)
            scores[effect] = max(own, joined) if own > 0 else own
    surest = sorted(measured, key=lambda effect: -abs(scores[effect]))
    return (
        [piece_finding(effect, dealt.get(effect.name)) for effect in surest if scores[effect] > z],
        [piece_finding(effect, None) for effect in surest if scores[effect] < -z],
    )


def piece_finding(effect: Effect, dealt: tuple[float, float] | None) -> Finding:
    verdict, verb = ("stronger", "raises") if effect.value > 0 else ("weaker", "lowers")
    low, high = sorted(abs(100 * bound) for bound in effect.estimate().interval)
    detail = (
        f"Being handed it {verb} a player's chance of winning by {abs(100 * effect.value):.1f} points "
        f"({low:.1f} to {high:.1f})."
    )
    if dealt is not None:
        gain = Estimate.around(100 * dealt[0], 100 * Z95 * dealt[1])
        detail += (
            f" In the games, being dealt it gave {gain.value:+.1f} ({gain.low:+.1f} to {gain.high:+.1f})."
        )
    if effect.uses < effect.draws:
        detail += f" The bots used it {effect.uses / effect.draws:.0%} of the times that they had it."
    headline = f"{effect.name} is {verdict} than the other {effect.pool}."
    return Finding("pieces", effect.name, headline, detail, pieces=(effect.name,))


def standing_findings(study: Study, kind: str, standings: Mapping[str, WinRecord]) -> Iterator[Finding]:
    z = z_allowing_for(len(standings))
    margins = {name: each.rate(z).clear_of(each.fair_rate) for name, each in standings.items()}
    for name in sorted(filter(margins.__getitem__, standings), key=lambda name: -margins[name]):
        standing = standings[name]
        side, *rival = name.partition(AGAINST) if kind == "matchups" else (name,)
        headline = f"{side} wins {'more' if margins[name] > 0 else 'less'} than its share{''.join(rival)}."
        detail = f"It won {span(standing.rate())}, where an even share is {standing.fair_rate:.1%}."
        games = study.examples(("won" if margins[name] > 0 else "lost", kind, name))
        yield Finding(kind, name, headline, detail, games)


def ending_findings(study: Study) -> Iterator[Finding]:
    tally, z = study.tally, z_allowing_for(2)
    if wilson(tally.unfinished, tally.games, z).low > MANY_UNFINISHED:
        detail = (
            f"{span(wilson(tally.unfinished, tally.games))} were still going "
            f"after {tally.match.game.decision_limit:,} decisions."
        )
        yield Finding(
            "endings", "unfinished", "Some games do not finish.", detail, study.examples(("unfinished",))
        )
    if wilson(tally.draws, tally.games, z).low > MANY_DRAWS:
        detail = f"{span(wilson(tally.draws, tally.games))} ended with no winner."
        yield Finding("endings", "draws", "Draws are common.", detail, study.examples(("draws",)))
