"""Which players and cards an ability's words pick out, and whether a condition holds."""

from parlour.games.pivot.engine.agenda import NAME_CLAUSE, SEATS_APART, Lasting, Play, PlayStage, Scope
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.effect import USUAL_TALLY, Condition, Effect
from parlour.games.pivot.engine.pieces import CardInPlay, Player, answers_to
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import AWARDS, FIXES, IMMUNE, SCORES, Cards, Filter, How, Party, Who


def seats(position: Position, who: Who, scope: Scope) -> int:
    party = who.party
    if party is Party.YOU:
        return position.players[scope.seat].bit
    if party is Party.OPPONENT:
        return position.alive & ~position.players[scope.seat].bit
    if party is Party.PLAYER:
        return position.alive
    if party is Party.ACTOR:
        return position.players[scope.actor].bit
    if party is Party.CAUSER:
        return position.players[scope.causer].bit
    if party is Party.LEFT or party is Party.RIGHT:
        return neighbour(position, scope.seat, 1 if party is Party.LEFT else -1)
    cards = who.cards
    if cards is None:
        if who.but is None:
            return position.players[position.bound].bit
        spared = position.players[scope.seat].bit if party is Party.OPPONENTS_BUT else 0
        return position.alive & ~spared & ~seats(position, who.but, scope)
    found = 0
    if party is Party.SUCH:
        for pick in scope.picks:
            if pick.clause == cards.clause:
                return pick.number
        test = who.test
        assert isinstance(test, Condition) and test.who is not None
        for player in position.clockwise(seats(position, test.who, scope)):
            if holds_for(position, test, scope, player):
                found |= player.bit
        return found
    if party is Party.TARGET:
        for pick in scope.picks:
            if pick.clause == cards.clause:
                found |= position.players[pick.number].bit
        # Until the target is chosen, it may be anyone who could be.
        return found or eligible_seats(position, cards, scope)
    for thing in referred(position, cards, scope, None):
        found |= position.players[thing.owner if party is Party.OWNER else thing.controller].bit
    return found


def neighbour(position: Position, seat: int, way: int) -> int:
    for step in range(1, len(position.players)):
        player = position.players[(seat + step * way) % len(position.players)]
        if position.alive & player.bit:
            return player.bit
    return 0


def settle_ranks(position: Position, play: Play, at: int) -> None:
    """Whoever has the most is found when an effect first speaks of them, and is then the same throughout (P42)."""
    if play.script.ranked:
        for who in play.script.ranked[at]:
            if who.cards is not None and not play.picked(who.cards.clause):
                play.add_pick(who.cards.clause, None, seats(position, who, play))


def eligible_seats(position: Position, cards: Cards, scope: Scope) -> int:
    whose = cards.filter.whose
    return position.alive if whose is None else seats(position, whose, scope) & position.alive


def symbols_given(card: Card) -> int:
    """All that pivoting it could give its controller, whatever else that takes."""
    symbols = 0
    for ability in card.activated:
        for effect in ability.effects():
            if ability.pivots and effect.who.party is Party.YOU:
                symbols |= effect.symbols_gained()
    return symbols


def fits_print(filter: Filter, card: Card) -> bool:
    if not filter.types & card.type:
        return False
    if card.traits & filter.traits != filter.traits or card.traits & filter.without_traits:
        return False
    if filter.any_traits and not (card.traits & filter.any_traits or card.type & filter.or_types):
        return False
    if card.talents & filter.talents != filter.talents:
        return False
    if filter.gives and symbols_given(card) & filter.gives != filter.gives:
        return False
    if filter.name and (filter.name.casefold() == card.folded_name) == filter.not_named:
        return False
    return filter.cost is None or filter.base is not None or filter.cost.holds(card.total_cost)


def chosen_name(scope: Scope) -> int:
    """What was last named by an ability, or else by its card."""
    for pick in reversed(scope.picks):
        if pick.clause == NAME_CLAUSE:
            return pick.number
    return scope.source.named


def fits_relations(filter: Filter, card: Card, scope: Scope) -> bool:
    if filter.has_chosen_name and not answers_to(card, chosen_name(scope)):
        return False
    if filter.namesake is not None and card.number not in [
        each.card.number for each in known(filter.namesake, scope)
    ]:
        return False
    if filter.base is None or filter.cost is None:
        return True
    if filter.base.did == "X":
        return filter.cost.holds(card.total_cost - x_of(scope, filter.base.clause))
    costs = [each.card.total_cost for each in known(filter.base, scope)]
    return bool(costs) and filter.cost.holds(card.total_cost - max(costs))


def x_of(scope: Scope, clause: int) -> int:
    """Until X is settled, a bot takes it to be as usual."""
    if scope.picked(clause) or (isinstance(scope, Play) and scope.stage is PlayStage.RESOLVING):
        return sum([pick.number // SEATS_APART for pick in scope.picks if pick.clause == clause])
    return int(USUAL_TALLY)


def fits_card(filter: Filter, card: Card, scope: Scope | None = None) -> bool:
    """Whether a card that is not in play fits a description. Without a `scope`, whether it ever could."""
    if scope is not None and filter.is_relative() and not fits_relations(filter, card, scope):
        return False
    if not fits_print(filter, card):
        return False
    if filter.worth is None or filter.worth_base is None:
        return filter.worth is None or filter.worth.holds(card.points)
    if scope is None:
        return True
    bases = [each.card.points for each in known(filter.worth_base, scope)]
    return bool(bases) and filter.worth.holds(card.points - max(bases))


def fits(position: Position, filter: Filter, thing: CardInPlay, scope: Scope) -> bool:
    if not fits_but_for_rank(position, filter, thing, scope):
        return False
    return not filter.rank or is_foremost(position, filter, thing, scope)


def is_foremost(position: Position, filter: Filter, thing: CardInPlay, scope: Scope) -> bool:
    """All that tie for the highest or the lowest fit (P48)."""
    own = rank_of(position, filter, thing)
    for player in position.players:
        for other in player.things:
            if fits_but_for_rank(position, filter, other, scope) and rank_of(position, filter, other) > own:
                return False
    return True


def rank_of(position: Position, filter: Filter, thing: CardInPlay) -> int:
    return filter.rank * (worth(position, thing) if filter.by_worth else thing.card.total_cost)


def fits_but_for_rank(position: Position, filter: Filter, thing: CardInPlay, scope: Scope) -> bool:
    if not fits_print(filter, thing.card):
        return False
    if (filter.unpivoted if thing.pivoted else filter.pivoted) or (filter.other and thing is scope.source):
        return False
    if (
        filter.whose is not None
        and not seats(position, filter.whose, scope) & position.players[thing.controller].bit
    ):
        return False
    if filter.counters is not None and not filter.counters.holds(thing.counters_of(filter.kind)):
        return False
    if filter.bare and any(other.host == thing.number for each in position.players for other in each.things):
        return False
    if filter.is_relative() and not fits_relations(filter, thing.card, scope):
        return False
    if filter.worth is None or filter.worth_base is None:
        return filter.worth is None or filter.worth.holds(worth(position, thing))
    bases = [last_worth(position, each) for each in known(filter.worth_base, scope)]
    return bool(bases) and filter.worth.holds(worth(position, thing) - max(bases))


def removed_pile(position: Position, player: Player, filter: Filter, scope: Scope) -> list[int]:
    """Without an ability's own card, if it has just gone there and "another" is wanted."""
    source = scope.source
    if not (
        filter.other and source.removed and source.owner == player.seat and position.box.pack.whole_choices
    ):
        return player.removed
    others = player.removed.copy()
    if source.card.number in others:
        others.remove(source.card.number)
    return others


def fitting(position: Position, filter: Filter, scope: Scope) -> list[CardInPlay]:
    return [
        thing
        for player in position.players
        for thing in player.things
        if fits(position, filter, thing, scope)
    ]


def referred(position: Position, cards: Cards, scope: Scope, affected: CardInPlay | None) -> list[CardInPlay]:
    """The cards that some words stand for, whether or not they are still in play."""
    how = cards.how
    if how is How.EACH:
        return fitting(position, cards.filter, scope)
    if how is How.HOST:
        host = position.thing(scope.source.host)
        return [] if host is None else [host]
    if how is How.AFFECTED:
        return [] if affected is None else [affected]
    return known(cards, scope)


def known(cards: Cards, scope: Scope) -> list[CardInPlay]:
    """The cards that a scope itself holds: its source, its cause, or those that it has picked."""
    if cards.how is How.THIS:
        return [scope.source]
    if cards.how is How.CAUSE:
        return [] if scope.cause is None else [scope.cause]
    return [pick.thing for pick in scope.picks if pick.clause == cards.clause and pick.thing is not None]


def holds(position: Position, condition: Condition, scope: Scope, affected: CardInPlay | None) -> bool:
    tally, who = condition.tally, condition.who
    if who is None:
        return condition.span.holds(tally.value(position, scope, affected))
    for player in position.clockwise(seats(position, who, scope)):
        if holds_for(position, condition, scope, player) != who.each:
            return not who.each
    return who.each


def holds_for(position: Position, condition: Condition, scope: Scope, player: Player) -> bool:
    own, rival = condition.tally.of_player(position, scope, player), condition.rival
    if rival is None:
        return condition.span.holds(own)
    for other in position.clockwise(seats(position, rival, scope) & ~player.bit):
        if condition.span.holds(own - condition.tally.of_player(position, scope, other)) != rival.each:
            return not rival.each
    return rival.each


def all_hold(position: Position, effect: Effect, scope: Scope, affected: CardInPlay | None) -> bool:
    return are_met(position, effect.conditions, scope, affected)


def are_met(
    position: Position, conditions: list[Condition], scope: Scope, affected: CardInPlay | None
) -> bool:
    for condition in conditions:
        if not holds(position, condition, scope, affected) and not any(
            holds(position, other, scope, affected) for other in condition.alternatives
        ):
            return False
    return True


def governs(position: Position, rule: Lasting, thing: CardInPlay) -> bool:
    if rule.thing is None:
        cards = rule.effect.cards
        if cards is None or not fits(position, cards.filter, thing, rule):
            return False
        if cards.how is How.HOST and rule.source.host != thing.number:
            return False
    elif rule.thing is not thing:
        return False
    if position.ruling & IMMUNE and rule.effect.bit != IMMUNE and is_immune(position, thing, rule):
        return False
    return not rule.is_blanked() and all_hold(position, rule.effect, rule, thing)


def is_immune(position: Position, thing: CardInPlay, doer: Scope) -> bool:
    """Whether a card is unaffected by another's effects and rules (P32)."""
    for rule in position.lasting:
        effect = rule.effect
        holds_it = effect.bit == IMMUNE and doer.source is not thing and governs(position, rule, thing)
        if holds_it and effect.stops(position, rule, thing, doer.seat, doer.source.card):
            return True
    return False


def governs_player(position: Position, rule: Lasting, player: Player) -> bool:
    """For a rule on players or their plays, whose filter says which players."""
    cards = rule.effect.cards
    if cards is None or rule.thing is not None or rule.is_blanked():
        return False
    whose = cards.filter.whose
    if whose is not None and not seats(position, whose, rule) & player.bit:
        return False
    if not rule.effect.conditions:
        return True
    outer, position.bound = position.bound, player.seat
    holds_it = all_hold(position, rule.effect, rule, None)
    position.bound = outer
    return holds_it


def total_for(position: Position, bit: int, player: Player) -> int:
    """What the rules of one kind come to for a player. Any points that they ask about are printed ones (P28)."""
    total, counting = 0, position.counting
    position.counting = True
    for rule in position.lasting:
        if rule.effect.bit == bit and governs_player(position, rule, player):
            total += rule.effect.amount.value(position, rule, None)
    position.counting = counting
    return total


def awards(position: Position, player: Player) -> int:
    """A player's points that are on no card (P41)."""
    if position.counting or not position.ruling & AWARDS:
        return player.bonus
    return player.bonus + total_for(position, AWARDS, player)


def awards_shown(position: Position, player: Player) -> int:
    if position.recorded is not None and position.recorded_awards:
        return position.recorded_awards[player.seat]
    return awards(position, player)


def worth(position: Position, thing: CardInPlay) -> int:
    """A card's victory points. A rule that changes them reads printed points only, so none is circular (P28)."""
    points = thing.card.points
    if position.counting or not position.ruling & (SCORES | FIXES):
        return points
    position.counting = True
    for rule in position.lasting:
        if rule.effect.bit == SCORES and governs(position, rule, thing):
            points += rule.effect.amount.value(position, rule, thing)
    if position.ruling & FIXES:
        for rule in position.lasting:
            if rule.effect.bit == FIXES and governs(position, rule, thing):
                points = rule.effect.amount.printed()
    position.counting = False
    return points


def last_worth(position: Position, thing: CardInPlay) -> int:
    """A card that has left play has its printed points."""
    return worth(position, thing) if thing.in_play() else thing.card.points


def worth_shown(position: Position, thing: CardInPlay) -> int:
    """A stored scene shows the points that it had, however they would be counted today."""
    recorded = position.recorded
    if recorded is not None and thing.number in recorded:
        return recorded[thing.number]
    return worth(position, thing)
