"""Resolving a play: its effects in order, and the choices that they put to players on the way."""

from parlour.core.events import Event
from parlour.games.pivot.engine import effects, piles, zones
from parlour.games.pivot.engine.agenda import Job, Play, Stage, Task
from parlour.games.pivot.engine.cards import DONE, NO, PICK, YES
from parlour.games.pivot.engine.hidden import shuffle_library
from parlour.games.pivot.engine.paying import NOTHING, purse_of
from parlour.games.pivot.engine.pieces import AWAY, Player, Thing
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


def begin(table: Position, play: Play) -> None:
    """A card that stays comes into play. Then its effects follow, and after them whatever it set off."""
    play.stage = Stage.RESOLVING
    card = play.source.card
    if play.ability.kind is Kind.ON_PLAY:
        if card.stays:
            play.holding = False
            play.source = zones.enter(table, table.players[play.seat], card)
            if table.watched():
                table.tell(Event("enter", play.seat, zones.facts_of(play.source)))
        fire(table, PLAYED, play.seat, play.source)
    elif play.ability.kind is Kind.ACTIVATED and opens_window(table, play):
        fire(table, ACTIVATES, play.seat, None)
    if play.script.effects:
        table.agenda.append(Task(Job.RUN, play.seat, 0, len(play.script.effects), 0))


def opens_window(table: Position, play: Play) -> bool:
    """Every play does, except a trigger and a character or resource pivoted for what it gives (P19)."""
    ability = play.ability
    if ability.kind is Kind.TRIGGERED:
        return False
    quiet = ability.pivots and ability.only_gains and play.source.card.makes_goods
    return table.box.resource_window or not quiet


def conclude(table: Position, play: Play) -> None:
    """A clash card that has had its effect is removed from play (P14)."""
    table.agenda.pop()
    if play.holding:
        spent = Thing(play.source.card, play.seat, play.seat, AWAY)
        spent.removed = True
        table.players[play.seat].removed.append(spent.card.number)
        fire(table, LEAVES, play.seat, spent)
    table.show_step()


def work_on(table: Position, task: Task) -> bool:
    """Takes a task one step on. Returns whether its player must decide something."""
    play = table.resolving()
    play.actor = task.seat
    if task.at == task.end or play.stage is Stage.CANCELLED or not table.is_in(task.seat):
        table.agenda.pop()
        return False
    if task.job is Job.RUN:
        run_effect(table, play, task)
        return False
    if task.job is Job.CHOOSE and (task.left <= 0 or is_plainly_empty(table, play, task)):
        table.agenda.pop()
        return False
    return True


def run_effect(table: Position, play: Play, task: Task) -> None:
    at = task.at
    effect = play.script.effects[at]
    task.at += 1
    if effect.verb is Verb.IF or effect.verb is Verb.ELSE:
        # An `ELSE` is the last thing that its `IF` governs, so it is reached only to be jumped over.
        if effect.verb is Verb.ELSE or not all_hold(table, effect, play, None):
            task.at += effect.span
            play.done = False
        return
    players = table.clockwise(seats(table, effect.who, play))
    cards = effect.cards
    play.done = False
    if effect.verb is Verb.MAY:
        task.at += effect.span
        for player in reversed(players):
            table.agenda.append(Task(Job.CONSENT, player.seat, at + 1, task.at, 0))
    elif cards is not None and cards.how is How.CHOSEN:
        for player in reversed(players):
            play.actor = player.seat
            if cards.zone is Zone.LIBRARY:
                shuffle_library(table, player)
            table.agenda.append(Task(Job.CHOOSE, player.seat, at, at + 1, wanted(table, play, effect, cards)))
    else:
        for player in players:
            if table.phase is not Phase.OVER and play.stage is Stage.RESOLVING:
                play.actor = player.seat
                play.done = effects.carry_out(table, play, effect, player) or play.done


def wanted(table: Position, play: Play, effect: Effect, cards: Cards) -> int:
    return amount(table, effect, play, None) if effect.verb is Verb.DISCARD else cards.count


def is_plainly_empty(table: Position, play: Play, task: Task) -> bool:
    """Whether all can see that there is nothing to choose. What a hidden pile holds is never such a fact."""
    effect, player = play.script.effects[task.at], table.players[task.seat]
    assert effect.cards is not None
    if effect.cards.zone is Zone.HAND:
        return player.hand.size() == 0
    if effect.cards.zone is Zone.LIBRARY:
        return player.library.size() == 0
    return not candidates(table, play, effect, effect.cards, player)


def candidates(table: Position, play: Play, effect: Effect, cards: Cards, player: Player) -> list[int]:
    """An action for each card that a player could choose, every copy in a pile included."""
    if cards.zone is Zone.PLAY:
        return [
            PICK + thing.number
            for holder in table.players
            for thing in holder.things
            if fits(table, cards.filter, thing, play)
            and would_change(effect, thing)
            and not play.has_picked(cards.clause, thing)
        ]
    box = table.box
    if cards.zone is Zone.REMOVED:
        pile = player.removed
    else:
        pile = (player.hand if cards.zone is Zone.HAND else player.library).cards()
    return [box.choose + card for card in pile if fits_card(cards.filter, box.cards[card])]


def would_change(effect: Effect, thing: Thing) -> bool:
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


def task_options(table: Position, task: Task) -> list[int]:
    play, player = table.resolving(), table.players[task.seat]
    effect = play.script.effects[task.at]
    if task.job is Job.CONSENT:
        return [YES, NO] if may_prolong(table) and can_accept(table, play, task, player) else [NO]
    cards = effect.cards
    assert cards is not None
    options = distinct(candidates(table, play, effect, cards, player))
    # Nobody can check that a library holds nothing to find.
    if not options or cards.up_to or cards.zone is Zone.LIBRARY:
        options.append(DONE)
    return options


def can_accept(table: Position, play: Play, task: Task, player: Player) -> bool:
    """An offer's price may have several parts, as in "you may discard a card and pay 1 Metal"."""
    parts = play.script.effects
    for at in range(task.at, task.end):
        part = parts[at]
        if at > task.at and not (part.verb in PRICE_VERBS and part.who is parts[task.at].who):
            break
        if not can_do_in_full(table, play, part, player):
            return False
        # What follows anything but a loss may be made possible by it.
        if part.verb not in PRICE_VERBS or (part.verb is Verb.MOVE and part.to is Zone.HAND):
            break
    return True


def can_do_in_full(table: Position, play: Play, effect: Effect, player: Player) -> bool:
    """What is offered with "may" is often a price, so it cannot be accepted and then only partly met."""
    cards = effect.cards
    if effect.verb is Verb.PAY:
        return purse_of(table, player, NOTHING).covers(effects.owed(table, play, effect))
    if effect.verb is Verb.DISCARD_AT_RANDOM:
        return effect.count == MOST or amount(table, effect, play, None) <= player.hand.size()
    if cards is not None and cards.how is How.THIS:
        return has_enough_counters(table, play, effect, play.source) and would_change(effect, play.source)
    if cards is not None and cards.how in (How.TARGET, How.CAUSE):
        things = referred(table, cards, play, None)
        return all(has_enough_counters(table, play, effect, thing) for thing in things)
    if cards is None or cards.how is not How.CHOSEN or cards.up_to or cards.zone is Zone.LIBRARY:
        return True
    return len(candidates(table, play, effect, cards, player)) >= wanted(table, play, effect, cards)


def has_enough_counters(table: Position, play: Play, effect: Effect, thing: Thing) -> bool:
    if effect.verb is not Verb.REMOVE_COUNTERS or effect.count == MOST:
        return True
    return amount(table, effect, play, thing) <= thing.counters


def answer(table: Position, task: Task, action: int) -> None:
    play, player = table.resolving(), table.players[task.seat]
    effect = play.script.effects[task.at]
    if action == YES:
        task.job = Job.RUN
        prolong(table)
        return
    if action in (NO, DONE):
        table.agenda.pop()
        return
    task.left -= 1
    assert effect.cards is not None
    if effect.verb is Verb.DISCARD:
        piles.discard(table, player, action - table.box.choose)
    elif effect.verb is Verb.FETCH:
        piles.fetch(table, play, effect, effect.cards, player, action - table.box.choose)
    else:
        thing = table.thing(action - PICK)
        assert thing is not None
        play.add_pick(effect.cards.clause, thing)
        effects.act_on(table, play, effect, [thing])
    play.done = True
