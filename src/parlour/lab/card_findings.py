"""Findings from watching the games: loops, pairs, dead cards, very short games and self-defeats."""

import statistics
from collections.abc import Iterator, Mapping

from parlour.core.balance import Bargain, Loop
from parlour.core.english import counted, listed
from parlour.lab.effects import Effect
from parlour.lab.evidence import Evidence
from parlour.lab.finding import Finding, span
from parlour.lab.intervals import wilson, z_allowing_for
from parlour.lab.pairs import Pair
from parlour.lab.study import Study, demonstration
from parlour.lab.usage import Use

DEAD_RATE = 0.2
POOR_VALUE = 0.25
MANY_SHORT = 0.02
MANY_SELF_DEFEATS = 0.01
MOST_NAMED = 3


def loop_in_words(loop: Loop) -> tuple[str, str]:
    """A headline and its detail."""
    headline = f"{listed(loop.cards)} {'make' if len(loop.cards) > 1 else 'makes'} a loop."
    return headline, loop.result + (f" {listed(loop.outlets)} can spend that." if loop.outlets else "")


def loop_findings(study: Study, evidence: Evidence) -> Iterator[Finding]:
    for loop in evidence.loops.found if evidence.loops else ():
        games = (demonstration(loop), *study.examples(("loop", *loop.cards)))
        yield Finding("loops", listed(loop.cards), *loop_in_words(loop), games, loop.cards)


def pair_findings(study: Study, pairs: list[Pair]) -> Iterator[Finding]:
    z = z_allowing_for(len(pairs))
    for pair in pairs:
        if pair.estimate(z).low > 0:
            low, high = (100 * bound for bound in pair.estimate().interval)
            detail = (
                f"Being dealt both adds {100 * pair.lift:.1f} points ({low:.1f} to {high:.1f}) to a player's "
                "chance of winning, beyond what each adds alone."
            )
            games = study.examples(("pair", *pair.names))
            yield Finding("pairs", pair.title, f"{pair.title} win together.", detail, games, pair.names)


def use_in_words(use: Use) -> str:
    rate, where = use.rate(), " in trials" * use.in_trials
    words = (
        f"Of {counted(use.held, 'player')} who held it{where}, {rate.value:.0%} played it "
        f"({rate.low:.0%} to {rate.high:.0%})."
    )
    if lacks := use.lacks_in_words():
        words += f" In the turns that it stayed in hand, it was short of {lacks}."
    return words


def card_finding(study: Study, kind: str, use: Use, headline: str, detail: str = "") -> Finding:
    games = study.examples(("kept in a trial" if use.in_trials else "kept", use.name))
    return Finding(kind, use.name, headline, f"{detail} {use_in_words(use)}".strip(), games, (use.name,))


def dead_findings(study: Study, uses: list[Use]) -> Iterator[Finding]:
    """A piece that does something without being played is never dead."""
    z = z_allowing_for(len(uses))
    for use in sorted(uses, key=lambda use: use.passed_over):
        if study.balance and not study.balance.needs_playing(use.name):
            continue
        if use.rate(z).high < DEAD_RATE and use.passed_over < 0.5:
            yield card_finding(study, "dead", use, f"{use.name} is a dead card: it can seldom be played.")
        elif use.rate(z).high < DEAD_RATE:
            detail = (
                f"They could have in {use.passed_over:.0%} of their turns, and people may find a use for it."
            )
            headline = f"{use.name} is a dead card to the bots: they seldom choose to play it."
            yield card_finding(study, "dead", use, headline, detail)


def usual_value(bargains: Mapping[str, Bargain]) -> float:
    return statistics.median(each.value for each in bargains.values()) if bargains else 0.0


def price_findings(study: Study, uses: list[Use], effects: list[Effect]) -> Iterator[Finding]:
    """A card's print must make it a poor bargain, and the games must agree: it is neither popular nor a help."""
    bargains = study.balance.bargains() if study.balance and uses else {}
    usual = usual_value(bargains)
    helpful = {each.name for each in effects if not each.unmeasured and each.estimate().low > 0}
    for use in uses:
        bargain = bargains.get(use.name)
        if bargain is None or bargain.value >= POOR_VALUE * usual or use.name in helpful:
            continue
        if use.rate().high < uses[len(uses) // 2].rate().value:
            detail = (
                f"It costs {bargain.price} and is worth about {bargain.worth:.2g}, where a usual card of that price "
                f"is worth {usual * bargain.price:.2g}."
            )
            yield card_finding(study, "overpriced", use, f"{use.name} is too weak for its cost.", detail)


def length_findings(study: Study, evidence: Evidence) -> Iterator[Finding]:
    games, z = study.tally.games, z_allowing_for(1 + len(evidence.self_defeats))
    if wilson(evidence.short_games, games, z).low > MANY_SHORT:
        detail = (
            f"{span(wilson(evidence.short_games, games))} were won within "
            f"{counted(evidence.short_game, 'turn')} of the winner's."
        )
        if suspects := evidence.short_suspects()[:MOST_NAMED]:
            detail += f" Their winners played {listed(suspects)} more often than other winners did."
        yield Finding(
            "short", "short games", "Some games are very short.", detail, study.examples(("short",))
        )
    for how, count in evidence.self_defeats.most_common():
        if wilson(count, games, z).low > MANY_SELF_DEFEATS:
            cards = tuple(name for name, _ in evidence.undone_by[how].most_common(MOST_NAMED))
            detail = f"In {span(wilson(count, games))}, a player {how}"
            detail += f", most often with {listed(cards)}." if cards else "."
            examples = study.examples(("self-defeat", how))
            yield Finding("self-defeats", how, "Players defeat themselves.", detail, examples, cards)
