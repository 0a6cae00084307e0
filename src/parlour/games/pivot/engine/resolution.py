"""Resolving a play: its effects in order, and the choices that they put to players on the way."""

from parlour.core.events import Event
from parlour.games.pivot.engine import zones
from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.agenda import Job, Manner, Play, PlayStage, Task
from parlour.games.pivot.engine.chains import count_an_effect, may_prolong, prolong
from parlour.games.pivot.engine.changes import happened
from parlour.games.pivot.engine.numbering import DONE, NO, OPTION, YES
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player, facts_of
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import ACTIVATES, LEAVES, PLAYED, Zone
from parlour.games.pivot.engine.selectors import settle_ranks
from parlour.games.pivot.engine.verbs.flow import options_in


def begin(position: Position, play: Play) -> None:
    """A card that stays comes into play. Then its effects follow, and after them whatever it set off."""
    play.stage = PlayStage.RESOLVING
    card = play.source.card
    if play.manner is Manner.DELAYED:
        first = play.resume + 1
        end = first + play.script.effects[play.resume].governed()
        position.agenda.append(Task(Job.RUN, play.seat, first, end, 0))
        return
    if play.plays_a_card():
        if card.stays:
            play.holding = False
            play.source = zones.enter(position, position.players[play.seat], card)
            if position.watched():
                position.tell(Event("enter", play.seat, facts_of(play.source)))
        if play.manner is not Manner.USUAL:
            tell_its_prompter(position, play)
        happened(position, PLAYED, play.seat, play.source)
    elif play.ability.kind is Kind.ACTIVATED and opens_window(position, play):
        happened(position, ACTIVATES, play.seat, None)
    # A card that arrives blank has no instructions either (P38).
    if play.script.effects and not (play.source.card.blank and play.plays_a_card()):
        position.agenda.append(Task(Job.RUN, play.seat, 0, len(play.script.effects), 0))


def tell_its_prompter(position: Position, play: Play) -> None:
    """The effect that had a card played may go on to speak of "the played card"."""
    task: Task | None = None
    for step in reversed(position.agenda):
        if task is None and isinstance(step, Task):
            task = step
        elif task is not None and isinstance(step, Play):
            effect = step.script.effects[task.at if task.job is Job.CHOOSE else task.at - 1]
            effect.note_played(step, play.source)
            return


def opens_window(position: Position, play: Play) -> bool:
    """Whether a play can be answered. A trigger cannot, nor by default a pivot for what a card gives (P19)."""
    ability = play.ability
    if ability.trigger is not None or play.manner is not Manner.USUAL:
        return False
    quiet = ability.pivots and ability.only_gains and play.source.card.makes_goods
    return position.box.resource_window or not quiet


def conclude(position: Position, play: Play) -> None:
    """A clash card that has had its effect is removed from play (P14), as is one that found no host (P34)."""
    position.agenda.pop()
    if play.holding:
        spent = CardInPlay(play.source.card, play.seat, play.seat, AWAY)
        spent.removed = True
        position.players[play.seat].removed.append(spent.card.number)
        happened(position, LEAVES, play.seat, spent)
    elif (
        play.plays_a_card()
        and position.box.cards[play.source.card.number].needs_host
        and play.source.is_loose()
    ):
        zones.leave(position, [play.source], Zone.REMOVED)
    position.show_step()


def work_on(position: Position, task: Task) -> bool:
    """Takes a task one step on. Returns whether its player must decide something."""
    play = position.resolving()
    play.actor = task.seat
    if task.at == task.end or play.stage is PlayStage.CANCELLED or not position.is_in(task.seat):
        position.agenda.pop()
        return False
    effect = play.script.effects[task.at]
    if task.job is Job.RUN:
        settle_ranks(position, play, task.at)
        task.at += 1
        count_an_effect(position)
        effect.run(position, play, task)
        return False
    if task.job is Job.CHOOSE and (
        task.left <= 0 or effect.has_no_candidates(position, play, position.players[task.seat])
    ):
        position.agenda.pop()
        return False
    return True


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
        return (
            [YES, NO]
            if may_prolong(position) and can_accept(position, play, task.at, task.end, player)
            else [NO]
        )
    if task.job is Job.OPTION:
        spans = options_in(play.script.effects, task.at, task.end)
        able = [
            at for at, span in enumerate(spans) if can_accept(position, play, span.low, span.high, player)
        ]
        return [OPTION + index for index in able or list(range(len(spans)))]
    options = distinct(effect.candidates(position, play, player))
    if not options or effect.may_stop_choosing():
        options.append(DONE)
    return options


def can_accept(position: Position, play: Play, first: int, end: int, player: Player) -> bool:
    """Whether a player can pay all of an offer's price, as in "you may discard a card and pay 1 Metal"."""
    parts = play.script.effects
    for at in range(first, end):
        part = parts[at]
        if at > first and not (part.is_price() and part.who is parts[first].who):
            break
        if not part.can_do_in_full(position, play, player):
            return False
        if not part.is_loss():
            break
    return True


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
    if task.job is Job.OPTION:
        span = options_in(play.script.effects, task.at, task.end)[action - OPTION]
        if position.watched():
            facts = {"card": play.source.card.name, "option": play.script.effects[span.low - 1].text}
            position.tell(Event("option", task.seat, facts))
        task.job, task.at, task.end = Job.RUN, span.low, span.high
        return
    task.left -= 1
    play.note_result(effect, task.seat, effect.take(position, play, player, action))
    play.done = True
