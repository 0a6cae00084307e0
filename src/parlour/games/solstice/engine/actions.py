"""The decisions: which are allowed, and what each does."""

from parlour.core.events import Event, only
from parlour.core.state import NO_SEAT, holds
from parlour.games.solstice.engine import (
    agenda,
    construction,
    exploration,
    hands,
    numbering,
    sailing,
    set_up,
    turn,
)
from parlour.games.solstice.engine.abilities.sequences import cards_taken
from parlour.games.solstice.engine.ability import Ability
from parlour.games.solstice.engine.behaviour import behaviour_of, can_do_any, start
from parlour.games.solstice.engine.box import Card
from parlour.games.solstice.engine.hexes import EDGES, NOWHERE
from parlour.games.solstice.engine.position import Phase, Position


def allowed(position: Position) -> list[int]:
    phase = position.phase
    if position.voters:
        return [numbering.AGREE, numbering.REFUSE]
    if position.pending is not None:
        targets = behaviour_of(position.pending).targets(position)
        can_pass = position.pending.may and position.subject == NOWHERE and position.payer == NO_SEAT
        return [*targets, numbering.DONE] if can_pass else targets
    if phase is Phase.TACTICS or phase is Phase.CONSTRUCTION:
        actions: list[int] = []
        if phase is Phase.TACTICS:
            sailing.add_sailings(position, actions)
            add_plays(position, actions)
        else:
            construction.add_purchases(position, actions)
        actions.append(numbering.DONE)
        if not position.proposed:
            actions.append(numbering.PROPOSE)
        return actions
    if phase is Phase.PLACEMENT:
        return exploration.placements(position)
    if phase is Phase.EXPLORATION:
        return [numbering.TILE + tile for tile in position.drawn.cards()]
    if phase is Phase.OVER:
        return []
    return [numbering.QUICK_START, *set_up.choices(position)]


def add_plays(position: Position, actions: list[int]) -> None:
    """The crew that can be played and the Bonuses that can be spent (S15)."""
    for card in hands.kinds_in_hand(position, position.on_turn):
        if can_do_any(position, card.ability.effects) and not is_one_short(position, card):
            actions.append(numbering.PLAY + card.number)
    for bonus in position.player_on_turn().slots:
        action = numbering.SPEND + bonus.number
        if (
            bonus.ability is not None
            and not holds(actions, action)
            and can_do_any(position, bonus.ability.effects)
        ):
            actions.append(action)


def ability_used(position: Position, action: int) -> Ability:
    """By an action that plays a card or spends a Bonus."""
    if action < numbering.SPEND:
        return position.box.cards[action - numbering.PLAY].ability
    ability = position.box.bonuses[action - numbering.SPEND].ability
    assert ability is not None
    return ability


def is_one_short(position: Position, card: Card) -> bool:
    """A card cannot be discarded to pay for itself."""
    if not position.box.has_parts:
        return False
    return cards_taken(position, card.ability.effects) >= hands.hand_size(position, position.on_turn)


def perform(position: Position, action: int) -> None:
    if not position.box.has_parts:
        decide(position, action)
        return
    # After another seat's answer, what the player on turn is asked next is a new move.
    position.unbidden = position.payer != NO_SEAT or len(position.voters) > 0
    decide(position, action)
    agenda.carry_on(position)


def decide(position: Position, action: int) -> None:
    phase = position.phase
    pending = position.pending
    if action == numbering.DONE and position.watched():
        tell_if_no_choice(position)
    if position.voters:
        turn.vote(position, action == numbering.AGREE)
    elif pending is not None:
        position.pending = None
        subject = position.subject
        if action != numbering.DONE:
            behaviour_of(pending).resolve(position, action)
        if subject != NOWHERE:
            position.subject = NOWHERE
    elif action == numbering.PROPOSE:
        turn.call_vote(position, unasked=False)
    elif phase is Phase.TACTICS:
        manoeuvre(position, action)
    elif phase is Phase.CONSTRUCTION:
        if action == numbering.DONE:
            turn.end_turn(position)
        else:
            construction.buy(position, action)
    elif phase is Phase.PLACEMENT:
        exploration.place(position, (action - numbering.PLACE) // EDGES, (action - numbering.PLACE) % EDGES)
        turn.explore(position)
    elif phase is Phase.EXPLORATION:
        exploration.choose(position, action - numbering.TILE)
    elif action == numbering.QUICK_START:
        set_up.quick_start(position)
    else:
        set_up.choose(position, action)


def tell_if_no_choice(position: Position) -> None:
    """Tells a player that a phase had nothing for them. Only they may know, as it depends on their hand."""
    if allowed(position)[0] == numbering.DONE:
        seat = position.on_turn
        position.tell(Event("no_choice", seat, {"phase": position.phase.value}, None, only(seat), True))
        position.pause()


def manoeuvre(position: Position, action: int) -> None:
    player = position.player_on_turn()
    if action >= numbering.SAIL:
        ship = player.ship(numbering.ship_in(action))
        assert ship is not None
        sailing.sail(position, ship, numbering.space_in(action))
    elif action >= numbering.SPEND:
        bonus = position.box.bonuses[action - numbering.SPEND]
        assert bonus.ability is not None
        player.slots.remove(bonus)
        if position.watched():
            position.tell(Event("spend", player.seat, {"bonus": bonus.name}))
        start(position, bonus.ability.effects)
    elif action >= numbering.PLAY:
        card = position.box.cards[action - numbering.PLAY]
        hands.play(position, card)
        start(position, card.ability.effects)
    else:
        turn.end_tactics(position)
