"""The cards that do not simply unpivot as a turn starts, since their controller has a choice (P56)."""

from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine.agenda import HELD_CLAUSE, RAISED_CLAUSE, Job, Lasting, Play, PlayStage, Task
from parlour.games.pivot.engine.pieces import CardInPlay, Player
from parlour.games.pivot.engine.position import Position
from parlour.games.pivot.engine.script import RATIONS, RESTS, UNPIVOTED
from parlour.games.pivot.engine.selectors import governs
from parlour.games.pivot.engine.standing import governs_play, is_guarded


def rationed(position: Position, rule: Lasting, player: Player, things: list[CardInPlay]) -> list[CardInPlay]:
    """Those that count towards a rule's limit, if it sets one."""
    if rule.effect.bit != RATIONS:
        return []
    return [thing for thing in things if governs_play(position, rule, player, thing.card)]


def may_rest(position: Position, rule: Lasting, thing: CardInPlay) -> bool:
    return rule.effect.bit == RESTS and governs(position, rule, thing)


def hold_back(position: Position, player: Player) -> Play | None:
    """A play in which the player chooses among such cards, if they have any."""
    due = [t for t in player.things if t.pivoted and not is_guarded(position, t, UNPIVOTED, NO_SEAT)]
    play: Play | None = None
    for rule in position.lasting:
        held = rationed(position, rule, player, due)
        if len(held) <= rule.effect.amount.printed():
            held = [thing for thing in due if may_rest(position, rule, thing)]
        for thing in held:
            play = play or rule.resumed(player.seat, position.players)
            if not play.has_picked(HELD_CLAUSE, thing):
                play.add_pick(HELD_CLAUSE, thing)
    return play


def ask(position: Position, play: Play) -> None:
    play.stage = PlayStage.RESOLVING
    position.agenda.append(play)
    position.agenda.append(
        Task(Job.CHOOSE, play.seat, play.resume, play.resume + 1, play.picked(HELD_CLAUSE))
    )


def still_allowed(position: Position, play: Play, player: Player) -> list[CardInPlay]:
    """The cards that were held back, and that no limit keeps from being chosen next."""
    raised = [thing for thing in player.things if play.has_picked(RAISED_CLAUSE, thing)]
    left = [thing for thing in player.things if play.has_picked(HELD_CLAUSE, thing) and thing not in raised]
    for rule in position.lasting:
        if len(rationed(position, rule, player, raised)) >= rule.effect.amount.printed():
            barred = rationed(position, rule, player, left)
            left = [thing for thing in left if thing not in barred]
    return left


def is_optional(position: Position, thing: CardInPlay) -> bool:
    return any(may_rest(position, rule, thing) for rule in position.lasting)
