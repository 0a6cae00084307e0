"""How good each decision looks."""

from typing import Final

from parlour.core.advisor import NEVER
from parlour.games.pivot.engine import actions, legality, paying, plays
from parlour.games.pivot.engine.ability import Ability
from parlour.games.pivot.engine.agenda import Batch, Job, Play, PlayStage, Scope, Task, Window
from parlour.games.pivot.engine.appraisal import Appraiser
from parlour.games.pivot.engine.box import Card, symbols_in, total_of
from parlour.games.pivot.engine.numbering import DONE, KEEP, NO, OPTION, PASS, PICK, SEAT, SUGGESTED
from parlour.games.pivot.engine.openings import hand_merit
from parlour.games.pivot.engine.pieces import CardInPlay
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import CLASH, TOLLS, Goods, Zone
from parlour.games.pivot.engine.selectors import are_met
from parlour.games.pivot.engine.standing import (
    ability_price,
    price,
    scope_of_card,
    with_tolls,
    within_allowance,
)
from parlour.games.pivot.engine.values import CARD, SYMBOL
from parlour.games.pivot.engine.verbs.flow import asks_next, options_in, value_to_chooser
from parlour.games.pivot.engine.verbs.goods import Pay

MOST_PLAYS: Final = (
    60  # In one turn, after which only a plan goes on: a free play could be repeated for ever.
)
FIRST: Final = 4.0  # Added for what gives talents or resources, so that it comes before any spending.
LEAST_WAITING: Final = 0.3
MOST_WAITING: Final = 0.8
WAITING: Final = 0.7
ANSWER_KEPT: Final = 0.48  # The share of a removal's usual worth that its target must have.
WORTH_KEPT: Final = 0.73  # The same for a clash card that is as good later.
PAID_FIRST: Final = 0.62  # The share of `FIRST` for a card that pays, but has a cost.
WANTED: Final = 0.39  # Added to such a card for each in hand that is short of what it gives.
SPENT: Final = 0.03  # Added for each symbol of a cost, so that dear cards are played while they can be.
ABILITY_COST: Final = 0.24
GIVING_UP: Final = 1.11  # How much dearer than its value a card is to give up.


def rate(position: Position) -> list[float]:
    return ratings(position, actions.allowed(position))


def best_action(position: Position) -> int:
    legal = actions.worth_a_thought(position)
    best = 0
    if len(legal) > 1:
        rated = ratings(position, legal)
        for place in range(1, len(legal)):
            if rated[place] > rated[best]:
                best = place
    return legal[best]


def ratings(position: Position, legal: list[int]) -> list[float]:
    step = position.top()
    if position.phase is Phase.OPENING:
        return [1.0 if action == SUGGESTED else NEVER if action == DONE else 0.0 for action in legal]
    if position.phase is Phase.HANDS:
        return [hand_merit(position) if action == KEEP else 0.0 for action in legal]
    judge = Appraiser(position, position.seat)
    if step is None or isinstance(step, Window):
        if position.plays >= MOST_PLAYS or is_too_early(position):
            return [0.0 if action == PASS else NEVER for action in legal]
        return free_ratings(judge, legal)
    if isinstance(step, Play):
        return [choice_rating(judge, step, action) for action in legal]
    if isinstance(step, Task):
        return [answer_rating(judge, step, action) for action in legal]
    assert isinstance(step, Batch)
    return [0.0] * len(legal)


# Playing cards and using abilities.


def is_too_early(position: Position) -> bool:
    """Whether a seat has its main phase ahead, and nothing to answer that could not wait for it."""
    is_early = position.phase is Phase.UNPIVOT or position.phase is Phase.DRAW
    return (
        is_early
        and position.seat == position.on_turn
        and all(isinstance(step, Window) for step in position.agenda)
    )


def free_ratings(judge: Appraiser, legal: list[int]) -> list[float]:
    position = judge.position
    rated = [0.0 if action == PASS else free_rating(judge, action) for action in legal]
    if position.box.resource_window:
        rate_gathering(judge, legal, rated)
    return rated


def free_rating(judge: Appraiser, action: int) -> float:
    position, box = judge.position, judge.position.box
    if action >= box.activate:
        card, used = box.in_piles[action - box.activate]
        return ability_rating(judge, legality.scope_in_pile(judge.me, card, used).source, used)
    if action >= box.play:
        return card_rating(judge, box.cards[action - box.play])
    thing = position.thing((action - box.use) // box.stride)
    assert thing is not None
    ability = thing.card.activated[(action - box.use) % box.stride]
    # Paying pivots these, so there is no call to do it beforehand.
    return NEVER if ability.gives and thing.card.makes_goods else ability_rating(judge, thing, ability)


def symbol_value(judge: Appraiser) -> float:
    """What spending a symbol costs. It is least in another's turn, when an unpivoted card would go to waste."""
    position = judge.position
    if position.on_turn != judge.seat or position.phase is Phase.END:
        return 0.01
    return SYMBOL if position.agenda else 0.02


def card_rating(judge: Appraiser, card: Card) -> float:
    value = judge.card_value(judge.me, card) - card.total_cost * symbol_value(judge)
    if card.asks_more:
        value = less_its_cards(judge, scope_of_card(judge.me, card), value)
    if card.gives and card.makes_goods:
        return (PAID_FIRST * FIRST if card.cost else FIRST) + value + WANTED * shortage_met(judge, card)
    if value > 0 and card.type != CLASH:
        value += SPENT * card.total_cost
    return value - (worth_of_waiting(judge, card) if card.type == CLASH else 0.0) - 0.01


def shortage_met(judge: Appraiser, payer: Card) -> float:
    """How many cards in hand ask for more of a symbol that a card gives than those in play can raise."""
    cards, met = judge.position.box.cards, 0.0
    for ability in payer.sources:
        for given in ability.gives:
            income = 0
            for thing in judge.me.things:
                if thing.card.gives >> given.symbol & 1:
                    income += thing.card.most_given
            for place in range(judge.me.hand.size()):
                for goods in cards[judge.me.hand.card_at(place)].cost:
                    if goods.symbol == given.symbol:
                        met += 1.0 if goods.count > income else 0.2 / income if income else 0.0
    return met


def worth_of_waiting(judge: Appraiser, card: Card) -> float:
    """A clash card can be kept for a better moment, while there is time for one."""
    kept = max(min(MOST_WAITING, card.impact * WAITING), ANSWER_KEPT * card.profile.answer)
    least = max(LEAST_WAITING, WORTH_KEPT * (card.profile.worth + card.profile.finish))
    return max(least, min(1.0, judge.turns_left / 3) * kept)


def ability_rating(judge: Appraiser, thing: CardInPlay, ability: Ability) -> float:
    position = judge.position
    if ability.gives:
        wanted = not position.agenda and symbols_in(ability.gives) & needs_of_hand(judge) != 0
        return FIRST if wanted else -1.0
    scope = Scope(judge.seat, thing, ability)
    spent = max(0, total_of(ability_price(position, thing, ability))) + (
        thing.card.most_given if ability.pivots else 0
    )
    value = judge.best_mode(ability, scope) - spent * symbol_value(judge) - ABILITY_COST
    for cost in ability.own_costs:
        value += cost.value_on(judge, scope, thing)
    return less_its_cards(judge, scope, value)


def less_its_cards(judge: Appraiser, scope: Scope, value: float) -> float:
    """A play's value, less that of the other cards that it costs."""
    ability = scope.ability
    for met in range(len(ability.demands)):
        value += demand_value(judge, scope, met) * GIVING_UP
    if ability.discards is not None:
        value -= CARD * ability.discards.amount.printed()
    return value - CARD * min(judge.me.hand.size(), ability.random_discards)


def needs_of_hand(judge: Appraiser) -> int:
    needs, hand = 0, judge.me.hand
    for place in range(hand.size()):
        needs |= judge.position.box.cards[hand.card_at(place)].needs
    return needs


def demand_value(judge: Appraiser, scope: Scope, met: int) -> float:
    best = -float(judge.goal)
    for thing in judge.me.things:
        if legality.serves(judge.position, thing, scope, met):
            best = max(best, scope.ability.demands[met].value_on(judge, scope, thing))
    return best


def rate_gathering(judge: Appraiser, legal: list[int], rated: list[float]) -> None:
    """Where paying pivots nothing (P19), a pivot is as good as the play that it is the next step towards."""
    position, me = judge.position, judge.me
    if position.agenda and position.on_turn == judge.seat:
        return
    for place in range(me.hand.size()):
        card = position.box.cards[me.hand.card_at(place)]
        timely = (card.answers or not position.agenda) and within_allowance(position, me, card)
        timely = timely and are_met(position, card.on_play.conditions, scope_of_card(me, card), None)
        if timely and legality.card_has_targets(position, me, card):
            rate_step(
                judge, legal, rated, price(position, me, card), paying.NOTHING, card_rating(judge, card)
            )
    for thing in me.things:
        for ability in thing.card.activated:
            cost = ability_price(position, thing, ability)
            if cost and not (ability.pivots and (thing.pivoted or thing.is_waiting())):
                rate_step(judge, legal, rated, cost, [thing], ability_rating(judge, thing, ability))


def rate_step(
    judge: Appraiser,
    legal: list[int],
    rated: list[float],
    cost: list[Goods],
    spared: list[CardInPlay],
    value: float,
) -> None:
    position, box = judge.position, judge.position.box
    if value > 0 and paying.Purse(position, judge.me, spared, True).covers(cost):
        for tap in paying.plan(position, judge.me, cost, spared, -1)[:1]:
            action = box.use + tap.thing.number * box.stride + paying.index_of(tap.thing, tap.ability)
            if action in legal:
                rated[legal.index(action)] = max(rated[legal.index(action)], value)


# The choices within a play.


def choice_rating(judge: Appraiser, play: Play, action: int) -> float:
    position = judge.position
    if play.stage is PlayStage.MODE:
        script = play.ability.scripts[action - OPTION]
        return judge.run_value(script.effects, play, 0, len(script.effects))
    if action == DONE:
        return 0.0
    if play.stage is PlayStage.TARGETS:
        return target_rating(judge, play, action)
    if action >= position.box.choose:
        return -judge.held_value(judge.chosen(action))
    thing = position.thing(action - PICK)
    assert thing is not None
    return play.ability.demands[len(legality.given_for(play))].value_on(judge, play, thing)


def target_rating(judge: Appraiser, play: Play, action: int) -> float:
    position, script = judge.position, play.script
    cards = script.targets[play.progress]
    if cards.zone is Zone.REMOVED:
        return judge.held_value(judge.chosen(action))
    if cards.zone is Zone.PENDING:
        return -judge.pending_value(
            plays.pending_at(position, legality.pending_places(position)[action - OPTION])
        )
    picks = play.picks
    if cards.zone is Zone.SEATS:
        play.add_pick(cards.clause, None, action - SEAT)
    else:
        play.picks = [pick for pick in picks if pick.clause != cards.clause]
        play.add_pick(cards.clause, position.thing(action - PICK))
    value = judge.run_value(script.effects, play, 0, len(script.effects))
    if position.ruling & TOLLS:
        value -= SYMBOL * total_of(with_tolls(position, play, []))
    play.picks = picks
    return value


def answer_rating(judge: Appraiser, task: Task, action: int) -> float:
    position = judge.position
    play = position.resolving()
    effect = play.script.effects[task.at]
    if task.job is Job.CONSENT:
        return consent_rating(judge, play, task, action != NO)
    if task.job is Job.OPTION:
        span = options_in(play.script.effects, task.at, task.end)[action - OPTION]
        return value_to_chooser(judge, play, play.script.effects, span, task.seat)
    return 0.0 if action == DONE else effect.choice_value(judge, play, action)


def consent_rating(judge: Appraiser, play: Play, task: Task, accepts: bool) -> float:
    """An offer is judged together with the "if you do" or "unless" that hangs on it."""
    script = play.script
    value = judge.run_value(script.effects, play, task.at, task.end) + 0.01 if accepts else 0.0
    if asks_next(script.effects, task.end):
        gate = script.effects[task.end]
        if gate.conditions[0].span.holds(int(accepts)):
            value += judge.run_value(script.effects, play, task.end + 1, task.end + 1 + gate.governed())
    first = script.effects[task.at]
    if isinstance(first, Pay) and first.result >= 0:  # Later words ask whether it was paid.
        picks = play.picks
        play.note_result(first, task.seat, int(accepts))
        value += judge.run_value(script.effects, play, task.end, len(script.effects))
        play.picks = picks
    play.actor = task.seat
    return value
