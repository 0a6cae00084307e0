"""Resolving a play: its effects in order, and the choices that they put to players on the way."""

from parlour.core.events import Event
from parlour.games.pivot.engine import effects, piles, zones
from parlour.games.pivot.engine.agenda import Job, Play, PlayStage, Task
from parlour.games.pivot.engine.hidden import shuffle_library
from parlour.games.pivot.engine.numbering import DONE, NO, PICK, YES
from parlour.games.pivot.engine.paying import NOTHING, purse_of
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    ACTIVATES,
    LEAVES,
    MOST,
    PLAYED,
    PRICE_VERBS,
    Cards,
    Effect,
    How,
    Kind,
    Verb,
    Zone,
)
from parlour.games.pivot.engine.selectors import all_hold, amount, fits, fits_card, referred, seats
from parlour.games.pivot.engine.triggers import fire, may_prolong, prolong


def begin(position: Position, play: Play) -> None:
    """A card that stays comes into play. Then its effects follow, and after them whatever it set off."""
    play.stage = PlayStage.RESOLVING
    card = play.source.card
    if play.ability.kind is Kind.ON_PLAY:
        if card.stays:
            play.holding = False
            play.source = zones.enter(position, position.players[play.seat], card)
            if position.watched():
                position.tell(Event("enter", play.seat, zones.facts_of(play.source)))
        fire(position, PLAYED, play.seat, play.source)
    elif play.ability.kind is Kind.ACTIVATED and opens_window(position, play):
        fire(position, ACTIVATES, play.seat, None)
    if play.script.effects:
        position.agenda.append(Task(Job.RUN, play.seat, 0, len(play.script.effects), 0))


def opens_window(position: Position, play: Play) -> bool:
    """Whether a play can be answered. A trigger cannot, nor by default a pivot for what a card gives (P19)."""
    ability = play.ability
    if ability.kind is Kind.TRIGGERED:
        return False
    quiet = ability.pivots and ability.only_gains and play.source.card.makes_goods
    return position.box.resource_window or not quiet


def conclude(position: Position, play: Play) -> None:
    """A clash card that has had its effect is removed from play (P14)."""
    position.agenda.pop()
    if play.holding:
        spent = CardInPlay(play.source.card, play.seat, play.seat, AWAY)
        spent.removed = True
        position.players[play.seat].removed.append(spent.card.number)
        fire(position, LEAVES, play.seat, spent)
    position.show_step()


def work_on(position: Position, task: Task) -> bool:
    """Takes a task one step on. Returns whether its player must decide something."""
    play = position.resolving()
    play.actor = task.seat
    if task.at == task.end or play.stage is PlayStage.CANCELLED or not position.is_in(task.seat):
        position.agenda.pop()
        return False
    if task.job is Job.RUN:
        run_effect(position, play, task)
        return False
    if task.job is Job.CHOOSE and (task.left <= 0 or is_plainly_empty(position, play, task)):
        position.agenda.pop()
        return False
    return True


def run_effect(position: Position, play: Play, task: Task) -> None:
    at = task.at
    effect = play.script.effects[at]
    task.at += 1
    if effect.verb is Verb.IF or effect.verb is Verb.ELSE:
        # An `ELSE` is the last thing that its `IF` governs, so it is reached only to be jumped over.
        if effect.verb is Verb.ELSE or not all_hold(position, effect, play, None):
            task.at += effect.span
            play.done = False
        return
    players = position.clockwise(seats(position, effect.who, play))
    cards = effect.cards
    play.done = False
    if effect.verb is Verb.MAY:
        task.at += effect.span
        for player in reversed(players):
            position.agenda.append(Task(Job.CONSENT, player.seat, at + 1, task.at, 0))
    elif cards is not None and cards.how is How.CHOSEN:
        for player in reversed(players):
            play.actor = player.seat
            if cards.zone is Zone.LIBRARY:
                shuffle_library(position, player)
            position.agenda.append(
                Task(Job.CHOOSE, player.seat, at, at + 1, wanted(position, play, effect, cards))
            )
    else:
        for player in players:
            if position.phase is not Phase.OVER and play.stage is PlayStage.RESOLVING:
                play.actor = player.seat
                play.done = effects.carry_out(position, play, effect, player) or play.done


def wanted(position: Position, play: Play, effect: Effect, cards: Cards) -> int:
    return amount(position, effect, play, None) if effect.verb is Verb.DISCARD else cards.count


def is_plainly_empty(position: Position, play: Play, task: Task) -> bool:
    """Whether all can see that there is nothing to choose. What a hidden pile holds is never such a fact."""
    effect, player = play.script.effects[task.at], position.players[task.seat]
    assert effect.cards is not None
    if effect.cards.zone is Zone.HAND:
        return player.hand.size() == 0
    if effect.cards.zone is Zone.LIBRARY:
        return player.library.size() == 0
    return not candidates(position, play, effect, effect.cards, player)


def candidates(position: Position, play: Play, effect: Effect, cards: Cards, player: Player) -> list[int]:
    """An action for each card that a player could choose, every copy in a pile included."""
    if cards.zone is Zone.PLAY:
        return [
            PICK + thing.number
            for holder in position.players
            for thing in holder.things
            if fits(position, cards.filter, thing, play)
            and would_change(effect, thing)
            and not play.has_picked(cards.clause, thing)
        ]
    box = position.box
    if cards.zone is Zone.REMOVED:
        pile = player.removed
    else:
        pile = (player.hand if cards.zone is Zone.HAND else player.library).cards()
    return [box.choose + card for card in pile if fits_card(cards.filter, box.cards[card])]


def would_change(effect: Effect, thing: CardInPlay) -> bool:
    if effect.verb is Verb.PIVOT:
        return not thing.pivoted
    if effect.verb is Verb.UNPIVOT:
        return thing.pivoted
    return effect.verb is not Verb.REMOVE_COUNTERS or thing.counters > 0


def distinct(actions: list[int]) -> list[int]:
    found: list[int] = []
    for action in sorted(actions):
        if not found or found[-1] != action:
            found.append(action)
    return found


def task_options(position: Position, task: Task) -> list[int]:
    play, player = position.resolving(), position.players[task.seat]
    effect = play.script.effects[task.at]
    if task.job is Job.CONSENT:
        return [YES, NO] if may_prolong(position) and can_accept(position, play, task, player) else [NO]
    cards = effect.cards
    assert cards is not None
    options = distinct(candidates(position, play, effect, cards, player))
    # Nobody can check that a library holds nothing to find.
    if not options or cards.up_to or cards.zone is Zone.LIBRARY:
        options.append(DONE)
    return options


def can_accept(position: Position, play: Play, task: Task, player: Player) -> bool:
    """Whether a player can pay all of an offer's price, as in "you may discard a card and pay 1 Metal"."""
    parts = play.script.effects
    for at in range(task.at, task.end):
        part = parts[at]
        if at > task.at and not (part.verb in PRICE_VERBS and part.who is parts[task.at].who):
            break
        if not can_do_in_full(position, play, part, player):
            return False
        # What follows anything but a loss may be made possible by it.
        if part.verb not in PRICE_VERBS or (part.verb is Verb.MOVE and part.to is Zone.HAND):
            break
    return True


def can_do_in_full(position: Position, play: Play, effect: Effect, player: Player) -> bool:
    """Whether an effect can be carried out whole, which it must be when it is offered with "may"."""
    cards = effect.cards
    if effect.verb is Verb.PAY:
        return purse_of(position, player, NOTHING).covers(effects.owed(position, play, effect))
    if effect.verb is Verb.DISCARD_AT_RANDOM:
        return effect.count == MOST or amount(position, effect, play, None) <= player.hand.size()
    if cards is not None and cards.how is How.THIS:
        return has_enough_counters(position, play, effect, play.source) and would_change(effect, play.source)
    if cards is not None and cards.how in (How.TARGET, How.CAUSE):
        things = referred(position, cards, play, None)
        return all(has_enough_counters(position, play, effect, thing) for thing in things)
    if cards is None or cards.how is not How.CHOSEN or cards.up_to or cards.zone is Zone.LIBRARY:
        return True
    return len(candidates(position, play, effect, cards, player)) >= wanted(position, play, effect, cards)


def has_enough_counters(position: Position, play: Play, effect: Effect, thing: CardInPlay) -> bool:
    if effect.verb is not Verb.REMOVE_COUNTERS or effect.count == MOST:
        return True
    return amount(position, effect, play, thing) <= thing.counters


def answer(position: Position, task: Task, action: int) -> None:
    play, player = position.resolving(), position.players[task.seat]
    effect = play.script.effects[task.at]
    if action == YES:
        task.job = Job.RUN
        prolong(position)
        return
    if action in (NO, DONE):
        position.agenda.pop()
        return
    task.left -= 1
    assert effect.cards is not None
    if effect.verb is Verb.DISCARD:
        piles.discard(position, player, action - position.box.choose)
    elif effect.verb is Verb.FETCH:
        piles.fetch(position, play, effect, effect.cards, player, action - position.box.choose)
    else:
        thing = position.thing(action - PICK)
        assert thing is not None
        play.add_pick(effect.cards.clause, thing)
        effects.act_on(position, play, effect, [thing])
    play.done = True
