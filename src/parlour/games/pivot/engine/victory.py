"""Winning on victory points, and losing for want of a card to draw."""

from parlour.core.events import Event
from parlour.games.pivot.engine.agenda import Play, Stage
from parlour.games.pivot.engine.cards import WINNING_POINTS, DeckOut
from parlour.games.pivot.engine.hidden import add_to_hand
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.position import Ending, Phase, Position
from parlour.games.pivot.engine.script import DRAWS, Verb
from parlour.games.pivot.engine.selectors import amount, governs
from parlour.games.pivot.engine.triggers import fire
from parlour.games.pivot.engine.zones import end_rules, has_lapsed, lift


def count_points(table: Position) -> None:
    """Sets each player's `points` to the sum of `worth`, working rule by rule since there are few."""
    table.stale = False
    table.counting = True
    for player in table.players:
        points = 0
        for thing in player.things:
            points += thing.card.points
        for rule in table.lasting:
            if rule.effect.verb is Verb.WORTH:
                table.stale = table.stale or rule.effect.restless
                for thing in player.things:
                    if governs(table, rule, thing):
                        points += amount(table, rule.effect, rule, thing)
        player.points = points
    table.counting = False


def check_victory(table: Position) -> None:
    """Twenty points win (P21): the highest total, and then the first clockwise from the turn (P22)."""
    if not table.stale or table.turn == 0 or table.phase is Phase.OVER:
        return
    count_points(table)
    best = most_points(table)
    if best >= WINNING_POINTS:
        finish(
            table, table.players[table.first_of(seats_with(table, best), table.on_turn)].bit, Ending.POINTS
        )


def most_points(table: Position) -> int:
    best = table.players[table.first_of(table.alive, 0)].points
    for player in table.players:
        if player.points > best and table.alive & player.bit:
            best = player.points
    return best


def seats_with(table: Position, points: int) -> int:
    found = 0
    for player in table.players:
        if player.points == points:
            found |= player.bit
    return found & table.alive


def finish(table: Position, victors: int, ending: Ending) -> None:
    table.phase = Phase.OVER
    table.victors = victors
    table.ending = ending
    if table.watched():
        for player in table.clockwise(victors):
            table.tell(Event("win", player.seat, {"points": player.points, "by": ending.value}))


def draw(table: Position, player: Player, count: int) -> int:
    """A player who must draw and cannot, loses (P23). Returns how many cards they did draw."""
    library = player.library
    able = min(count, library.size())
    if able and table.watched():
        cards = table.names(sorted(library.cards()[-able:]))
        table.tell(Event("draw", player.seat, {"count": able}, {"cards": cards}, player.bit))
        table.reveal()
    for _ in range(able):
        seen_by = library.audience_at(-1)
        add_to_hand(player, library.draw(), seen_by)
        if table.turn:
            fire(table, DRAWS, player.seat, None)
    if able < count:
        if able:
            check_victory(table)
        if table.phase is not Phase.OVER:
            lose(table, player)
    return able


def lose(table: Position, loser: Player) -> None:
    """What follows when a player runs out of cards is the option `deck_out` (P24)."""
    if table.watched():
        table.tell(Event("deck_out", loser.seat, {}))
    table.alive &= ~loser.bit
    count_points(table)
    deck_out = table.box.deck_out
    if deck_out is DeckOut.ALL_WIN or len(table.clockwise(table.alive)) == 1:
        finish(table, table.alive, Ending.DECK_OUT)
    elif deck_out is DeckOut.ENDS:
        finish(table, seats_with(table, most_points(table)), Ending.DECK_OUT)
    else:
        eliminate(table, loser)


def eliminate(table: Position, loser: Player) -> None:
    """Their cards and pending plays vanish without triggers, and what they borrowed goes home."""
    for thing in [thing for player in table.players for thing in player.things if thing.owner == loser.seat]:
        lift(table, thing)
        loser.removed.append(thing.card.number)
    seat = loser.seat
    claims = [rule for rule in table.lasting if rule.actor == seat and not rule.is_printed()]
    end_rules(table, claims)
    theirs = [rule for rule in table.lasting if has_lapsed(rule) or rule.seat == seat]
    end_rules(table, theirs)
    for step in table.agenda:
        if isinstance(step, Play) and step.seat == seat:
            call_off(table, step)


def call_off(table: Position, play: Play) -> None:
    """A play comes to nothing, and its card goes to the removed pile without triggers (P27)."""
    play.stage = Stage.CANCELLED
    if play.holding:
        play.holding = False
        table.players[play.seat].removed.append(play.source.card.number)
