"""Winning on victory points, and losing for want of a card to draw."""

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.agenda import Play, PlayStage
from parlour.games.pivot.engine.box import DeckOut
from parlour.games.pivot.engine.changes import goes_ahead, happened
from parlour.games.pivot.engine.hidden import add_to_hand, tell_of_taking
from parlour.games.pivot.engine.pieces import Player
from parlour.games.pivot.engine.piles import reveal_if_bare
from parlour.games.pivot.engine.position import Ending, Phase, Position
from parlour.games.pivot.engine.script import (
    ALTERS,
    AWARDS,
    BARES,
    DRAWS,
    FIXES,
    GOALS,
    SCORES,
    STINTS,
    WOULD,
)
from parlour.games.pivot.engine.selectors import governs, total_for, worth
from parlour.games.pivot.engine.standing import draws_left, goal_of
from parlour.games.pivot.engine.variants import alter_cards
from parlour.games.pivot.engine.zones import end_rules, has_lapsed, lift, remove_orphans


def count_points(position: Position) -> None:
    """Settles what each card is, and then each player's points and goal."""
    if not position.box.pack.alters:
        add_up_points(position)
        return
    step = position.top()
    # An ability that is being activated is not lost halfway.
    waits = isinstance(step, Play) and step.ability.kind is Kind.ACTIVATED and step.is_being_prepared()
    if not waits:
        alter_cards(position)
    add_up_points(position)
    position.stale = position.stale or waits


def add_up_points(position: Position) -> None:
    """Sets each player's `points` to the sum of `worth` and `awards`, working rule by rule since there are few."""
    position.stale = False
    position.counting = True
    for player in position.players:
        points = player.bonus
        for thing in player.things:
            points += thing.card.points
        for rule in position.lasting:
            if rule.effect.bit == SCORES:
                position.stale = position.stale or rule.effect.volatile
                for thing in player.things:
                    if governs(position, rule, thing):
                        points += rule.effect.amount.value(position, rule, thing)
        player.points = points
        player.goal = position.box.quotas.points
    position.counting = False
    if position.ruling & (AWARDS | GOALS | ALTERS | FIXES):
        for player in position.players:
            if position.ruling & FIXES:
                player.points = player.bonus + sum([worth(position, thing) for thing in player.things])
            player.points += total_for(position, AWARDS, player)
            player.goal = goal_of(position, player)
        position.stale = position.stale or any(rule.effect.volatile for rule in position.lasting)


def check_victory(position: Position) -> None:
    """Enough points win (P21): the highest total, and then the first clockwise from the turn (P22)."""
    if not position.stale or position.turn == 0 or position.phase is Phase.OVER:
        return
    count_points(position)
    best, ahead = 0, 0
    for player in position.players:
        if player.points >= player.goal and player.points >= best and position.alive & player.bit:
            ahead = player.bit | (ahead if player.points == best else 0)
            best = player.points
    if ahead:
        finish(position, position.players[position.first_of(ahead, position.on_turn)].bit, Ending.POINTS)


def most_points(position: Position) -> int:
    best = position.players[position.first_of(position.alive, 0)].points
    for player in position.players:
        if player.points > best and position.alive & player.bit:
            best = player.points
    return best


def seats_with(position: Position, points: int) -> int:
    found = 0
    for player in position.players:
        if player.points == points:
            found |= player.bit
    return found & position.alive


def finish(position: Position, victors: int, ending: Ending) -> None:
    position.phase = Phase.OVER
    position.victors = victors
    position.ending = ending
    if position.watched():
        for player in position.clockwise(victors):
            position.tell(Event("win", player.seat, {"points": player.points, "by": ending.value}))


def draw(position: Position, player: Player, count: int) -> int:
    """A player who must draw and cannot, loses (P23). Returns how many cards they did draw."""
    if position.turn and position.listening & DRAWS << WOULD:
        count = sum([int(goes_ahead(position, DRAWS, player.seat, None, NO_SEAT)) for _ in range(count)])
        if position.phase is Phase.OVER or not position.is_in(player.seat):
            return 0
    if position.turn and position.ruling & (STINTS | BARES):
        count = min(count, draws_left(position, player))
        if min(count, player.library.size()) > 1:
            reveal_if_bare(position, player, count)
    library = player.library
    able = min(count, library.size())
    if able and position.watched():
        cards = position.names(sorted(library.cards()[-able:]))
        event = Event("draw", player.seat, {"count": able}, {"cards": cards}, player.bit)
        tell_of_taking(position, player, event)
        position.reveal()
    for _ in range(able):
        seen_by = library.audience_at(-1)
        add_to_hand(player, library.draw(), seen_by)
        if position.turn:
            happened(position, DRAWS, player.seat, None)
    if able < count:
        if able:
            check_victory(position)
        if position.phase is not Phase.OVER:
            lose(position, player)
    return able


def lose(position: Position, loser: Player, ending: Ending = Ending.DECK_OUT) -> None:
    """What follows when a player runs out of cards, or a card says that they lose, is the option `deck_out` (P24)."""
    if position.watched():
        position.tell(Event("deck_out" if ending is Ending.DECK_OUT else "lose", loser.seat, {}))
    position.alive &= ~loser.bit
    count_points(position)
    deck_out = position.box.deck_out
    if deck_out is DeckOut.ALL_WIN or len(position.clockwise(position.alive)) == 1:
        finish(position, position.alive, ending)
    elif deck_out is DeckOut.ENDS:
        finish(position, seats_with(position, most_points(position)), ending)
    else:
        eliminate(position, loser)


def eliminate(position: Position, loser: Player) -> None:
    """Their cards and pending plays vanish without triggers, and what they borrowed goes home."""
    for thing in [
        thing for player in position.players for thing in player.things if thing.owner == loser.seat
    ]:
        lift(position, thing)
        if not thing.token:
            loser.removed.append(thing.card.number)
    seat = loser.seat
    claims = [rule for rule in position.lasting if rule.actor == seat and not rule.is_printed()]
    end_rules(position, claims)
    theirs = [rule for rule in position.lasting if has_lapsed(rule) or rule.seat == seat]
    end_rules(position, theirs)
    remove_orphans(position)
    for step in position.agenda:
        if isinstance(step, Play) and step.seat == seat:
            call_off(position, step)


def call_off(position: Position, play: Play) -> None:
    """A play comes to nothing, and its card goes to the removed pile without triggers (P27)."""
    play.stage = PlayStage.CANCELLED
    if play.holding:
        play.holding = False
        position.players[play.seat].removed.append(play.source.card.number)
