"""Making a play: its mode, its targets and its cost, and then its effect and its window in order (P20)."""

from typing import Any

from parlour.core.events import EVERYONE, Event
from parlour.core.state import NO_SEAT
from parlour.games.pivot.engine import hidden, history, legality, paying, piles, resolution, zones
from parlour.games.pivot.engine.ability import Kind
from parlour.games.pivot.engine.agenda import COST_CLAUSE, Manner, Occasion, Play, PlayStage, Window
from parlour.games.pivot.engine.box import Card
from parlour.games.pivot.engine.numbering import DONE, OPTION, PICK, SEAT
from parlour.games.pivot.engine.pieces import AWAY, CardInPlay, Player, facts_of
from parlour.games.pivot.engine.position import Phase, Position
from parlour.games.pivot.engine.script import (
    ANNOUNCED,
    CHARACTER,
    EARMARKED,
    RESOURCE,
    TARGETED,
    TOLLS,
    USED_IN_A_PILE,
    WAITS,
    Cards,
    Zone,
)
from parlour.games.pivot.engine.standing import spend_discounts, spend_earmarked, with_tolls
from parlour.games.pivot.engine.triggers import fire


def play_card(position: Position, player: Player, card: Card) -> None:
    """Starts to play a card. It is shown, and stays in the hand until its choices are made."""
    player.hand.show(hidden.place_of(player.hand, card.number), EVERYONE)
    play = Play(player.seat, CardInPlay(card, player.seat, player.seat, AWAY), card.on_play)
    if card.on_play.conditions:
        note_what_it_answers(position, play)
    position.agenda.append(play)


def note_what_it_answers(position: Position, play: Play) -> None:
    for step in position.agenda:
        if isinstance(step, Window) and step.occasion is Occasion.PLAY and step.opener != play.seat:
            copies = [
                thing for thing in position.players[step.opener].things if thing.card.number == step.card
            ]
            play.causer, play.cause = step.opener, copies[-1] if copies else None


def activate(position: Position, thing: CardInPlay, index: int) -> None:
    ability = thing.card.activated[index]
    if ability.gives and thing.card.makes_goods and not position.box.resource_window:
        paying.tap_source(position, thing, ability)
        paying.spill(position.players[thing.controller])
        position.gathering = not position.fired
        if position.watched():
            facts = {**facts_of(thing), "goods": paying.goods_shown(position, ability.gives)}
            position.tell(Event("tap", thing.controller, facts))
    else:
        position.agenda.append(Play(position.seat if ability.shared else thing.controller, thing, ability))


def activate_in_pile(position: Position, player: Player, action: int) -> None:
    card, ability = position.box.in_piles[action - position.box.activate]
    if ability.zone is Zone.HAND:
        player.hand.show(hidden.place_of(player.hand, card.number), EVERYONE)
    position.agenda.append(Play(player.seat, CardInPlay(card, player.seat, player.seat, AWAY), ability))


def prepare(position: Position, play: Play) -> bool:
    """Moves on to a play's next choice and returns True, or if there is none, makes the play."""
    ability = play.ability
    if play.manner is Manner.DELAYED:
        play.stage = PlayStage.COSTS  # Its mode and targets were settled by the play that it goes on from.
    if play.stage is PlayStage.MODE:
        if len(ability.scripts) > 1:
            return True
        play.stage = PlayStage.TARGETS
    if play.stage is PlayStage.TARGETS:
        while play.progress < len(play.script.targets):
            cards = play.script.targets[play.progress]
            if play.picked(cards.clause) < cards.count and legality.can_target(position, cards, play, 1):
                return True
            play.progress += 1
        play.stage = PlayStage.COSTS
        play.progress = 0
    if play.is_paid_for() and (
        wants_card_in_play(play)
        or (ability.discards is not None and play.progress < ability.discards.amount.printed())
    ):
        return True
    commit(position, play)
    return False


def wants_card_in_play(play: Play) -> bool:
    return play.picked(COST_CLAUSE) < len(play.ability.demands)


def options(position: Position, play: Play) -> list[int]:
    if play.stage is PlayStage.MODE:
        return legality.mode_options(position, play)
    if play.stage is PlayStage.TARGETS:
        cards = play.script.targets[play.progress]
        found = resolution.distinct(legality.target_options(position, cards, play))
        return [*found, DONE] if cards.up_to else found
    if wants_card_in_play(play):
        return legality.cost_options(position, play)
    held = legality.discard_options(position, play)
    # A hand that was invented for a resample may lack the card that the true one holds.
    return resolution.distinct(held) or [DONE]


def decide(position: Position, play: Play, action: int) -> None:
    if play.stage is PlayStage.MODE:
        play.script = play.ability.scripts[action - OPTION]
        play.stage = PlayStage.TARGETS
    elif action == DONE:
        play.progress += 1
    elif play.stage is PlayStage.TARGETS:
        take_target(position, play, play.script.targets[play.progress], action)
    elif wants_card_in_play(play):
        play.add_pick(COST_CLAUSE, position.thing(action - PICK))
    else:
        player = position.players[play.seat]
        piles.discard(position, player, action - position.box.choose)
        if play.ability.discards is not None:
            play.note_card(
                play.ability.discards, play.seat, position.box.cards[action - position.box.choose], True
            )
        if play.ability.is_from_the_hand():  # The copy that was shown may be the one that went.
            player.hand.show(hidden.place_of(player.hand, play.source.card.number), EVERYONE)
        play.progress += 1


def take_target(position: Position, play: Play, cards: Cards, action: int) -> None:
    if cards.zone is Zone.PLAY:
        play.add_pick(cards.clause, position.thing(action - PICK))
    elif cards.zone is Zone.SEATS:
        play.add_pick(cards.clause, None, action - SEAT)
    elif cards.zone is Zone.REMOVED:
        play.add_pick(cards.clause, None, action - position.box.choose)
    else:
        place = legality.pending_places(position)[action - OPTION]
        play.add_pick(cards.clause, pending_at(position, place).source, place)


def commit(position: Position, play: Play) -> None:
    aimed = aimed_at(position, play)
    if aimed and (position.listening & TARGETED or position.ruling & WAITS):
        note_targets(position, play)
    if position.watched():
        position.tell(Event(event_for(play), play.seat, play_facts(position, play)))
    if position.ruling & TOLLS and play.manner is not Manner.DELAYED:
        charge_tolls(position, play)
    if play.plays_a_card():
        announce(position, play)
    elif play.ability.kind is Kind.ACTIVATED and play.is_paid_for():
        pay_for_ability(position, play)
    if position.phase is Phase.OVER:
        return
    if not resolution.opens_window(position, play):
        resolution.begin(position, play)
        return
    position.plays += 1
    agenda = position.agenda
    agenda.pop()
    answered = position.top()
    if isinstance(answered, Window):
        answered.waiting = position.alive & ~position.players[answered.opener].bit
        answered.seat = play.seat + 1
    occasion = Occasion.PLAY if play.ability.kind is Kind.ON_PLAY else Occasion.ABILITY
    window = window_for(position, occasion, play.seat, play.source.card.number, aimed)
    play.stage = PlayStage.PENDING
    if position.box.stack:
        agenda.append(play)
        agenda.append(window)
        position.show_step()
    else:
        agenda.append(window)
        agenda.append(play)
        if play.script.effects:
            position.show_step()
        resolution.begin(position, play)


def charge_tolls(position: Position, play: Play) -> None:
    """A play that has a price pays them with that (P58)."""
    tolls = with_tolls(position, play, [])
    if tolls and position.watched():
        position.tell(Event("pay", play.seat, {"goods": paying.goods_shown(position, tolls)}))
    if not play.has_a_price():
        paying.pay(position, position.players[play.seat], tolls, paying.NOTHING)


def note_targets(position: Position, play: Play) -> None:
    clauses = [cards.clause for cards in play.script.targets if cards.zone is Zone.PLAY]
    for pick in play.picks:
        if pick.clause in clauses and play.manner is not Manner.DELAYED:
            fire(position, TARGETED, play.seat, pick.thing)


def event_for(play: Play) -> str:
    if play.manner is Manner.COPY:
        return "copy"
    if play.manner is Manner.DELAYED or play.ability.trigger is not None:
        return "trigger"
    return "play" if play.ability.kind is Kind.ON_PLAY else "use"


def window_for(position: Position, occasion: Occasion, opener: int, card: int = -1, aimed: int = 0) -> Window:
    return Window(occasion, opener, opener + 1, position.alive & ~position.players[opener].bit, card, aimed)


def announce(position: Position, play: Play) -> None:
    player, card = position.players[play.seat], play.source.card
    if play.is_paid_for():
        pay_for_card(position, play)
    spend_discounts(position, player, card)
    if position.box.pack.remembered & ANNOUNCED:
        history.note(position, ANNOUNCED, play.seat, card.number)


def pay_for_card(position: Position, play: Play) -> None:
    player, card = position.players[play.seat], play.source.card
    cost = legality.price_of(position, play)
    if position.ruling & EARMARKED:
        spend_earmarked(position, player, card, play.discount())
    paying.pay(position, player, cost, legality.reserved_by(play), card.number)
    hidden.take_card(player.hand, card.number)
    play.holding = True
    if card.type == CHARACTER and not card.uncounted:
        player.characters_played += 1
    elif card.type == RESOURCE and not card.uncounted:
        player.resources_played += 1
    if card.asks_more:
        pay_in_cards(position, play)


def pay_for_ability(position: Position, play: Play) -> None:
    ability, source = play.ability, play.source
    if ability.zone is Zone.PLAY:
        source.note_use(paying.index_of(source, ability))
    else:
        history.note(position, USED_IN_A_PILE, play.seat, source.card.number)
    paying.pay(
        position, position.players[play.seat], legality.price_of(position, play), legality.reserved_by(play)
    )
    pay_in_cards(position, play)


def pay_in_cards(position: Position, play: Play) -> None:
    ability, source = play.ability, play.source
    piles.discard_at_random(position, position.players[play.seat], ability.random_discards)
    if ability.pivots:
        zones.pivot(position, source, NO_SEAT, play.seat)
    for demand, thing in zip(ability.demands, legality.given_for(play), strict=True):
        play.add_pick(demand.objects().clause, thing)
        demand.pay_with(position, play, thing)
    for cost in ability.own_costs:
        cost.pay_with(position, play, source)


def aimed_at(position: Position, play: Play) -> int:
    aimed = 0
    for cards in play.script.targets:
        for pick in play.picks:
            if pick.clause == cards.clause:
                if pick.thing is not None:
                    aimed |= position.players[pick.thing.controller].bit
                elif cards.zone is Zone.SEATS:
                    aimed |= position.players[pick.number].bit
    return aimed


def pending_at(position: Position, place: int) -> Play:
    play = position.agenda[place]
    assert isinstance(play, Play)
    return play


def play_facts(position: Position, play: Play) -> dict[str, Any]:
    """A play as everybody sees it. A target has a `card`, or if it is a player only a `seat`."""
    targets: list[dict[str, Any]] = []
    for cards in play.script.targets:
        for pick in play.picks:
            if pick.clause != cards.clause:
                continue
            if pick.thing is not None:
                pending = {"id": None} if cards.zone is Zone.PENDING else {}
                targets.append({**facts_of(pick.thing), **pending})
            elif cards.zone is Zone.SEATS:
                targets.append({"seat": pick.number})
            elif cards.zone is Zone.REMOVED:
                targets.append({"card": position.box.cards[pick.number].name, "id": None})
    mode = "" if play.stage is PlayStage.MODE else play.script.label
    return {**facts_of(play.source), "text": play.text(), "mode": mode, "targets": targets}
