"""The six skills: whom each may be used on, and what it does. The user is the character at `position.active`."""

from typing import Any

from parlour.core.events import Event, only
from parlour.games.estoril.engine.box import (
    ASSASSIN,
    CONSPIRACY,
    DIPLOMACY,
    DOUBLE_AGENT,
    NATIONALISM,
    SEDUCTION,
)
from parlour.games.estoril.engine.grid import ADJACENT, HERE_OR_ADJACENT, MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.knowledge import put_under, turn_up
from parlour.games.estoril.engine.pieces import Location, Spy
from parlour.games.estoril.engine.placing import free_spots
from parlour.games.estoril.engine.position import Phase, Position


def add_unshielded(site: Location, but: int, offset: int, targets: list[int]) -> None:
    """A shield keeps off Assassin, Seduction and Double Agent (E28), and a second shield (E35)."""
    for space, spy in enumerate(site.spies):
        if spy is not None and not spy.shielded and site.first_spot + space != but:
            targets.append(offset + site.first_spot + space)


def add_assassin_targets(position: Position, offset: int, targets: list[int]) -> None:
    """Any other character here (E22, E23)."""
    add_unshielded(position.open_site(), position.active, offset, targets)


def add_seduction_targets(position: Position, offset: int, targets: list[int]) -> None:
    if free_spots(position.open_site(), 0):
        for slot in ADJACENT[position.open_slot]:
            add_unshielded(position.sites[slot], NOWHERE, offset, targets)


def add_diplomacy_targets(position: Position, offset: int, targets: list[int]) -> None:
    for slot in HERE_OR_ADJACENT[position.open_slot]:
        add_unshielded(position.sites[slot], NOWHERE, offset, targets)


def add_double_agent_targets(position: Position, offset: int, targets: list[int]) -> None:
    agent = position.spy_at(position.active)
    if agent.under_double_agent():
        return
    for slot in ADJACENT[position.open_slot]:
        site = position.sites[slot]
        for space, spy in enumerate(site.spies):
            if (
                spy is not None
                and spy.owner != agent.owner
                and not spy.shielded
                and not spy.under_double_agent()
            ):
                targets.append(offset + site.first_spot + space)


def add_conspiracy_targets(position: Position, offset: int, targets: list[int]) -> None:
    if position.pile:  # E27
        for place in range(len(position.open_site().rewards)):
            targets.append(offset + place)


def matching_flags(position: Position, site: Location, nationalist: Spy) -> int:
    """The other face-up flags like its own, here and on adjacent boards, rewards included (E29)."""
    flags = 0
    for slot in HERE_OR_ADJACENT[site.slot]:
        for spy in position.sites[slot].spies:
            if (
                spy is not None
                and spy is not nationalist
                and spy.face_up
                and spy.tile.flag == nationalist.tile.flag
            ):
                flags += 1
        for reward in position.sites[slot].rewards:
            if reward.face_up and reward.tile.flag == nationalist.tile.flag:
                flags += 1
    return flags


def hidden_flags(position: Position) -> list[int]:
    """The spots of the face-down characters that Nationalism would turn up to count (E33)."""
    if not position.box.hidden_flags_count:
        return []
    return [
        position.sites[slot].first_spot + space
        for slot in ADJACENT[position.open_slot]
        for space, spy in enumerate(position.sites[slot].spies)
        if spy is not None and not spy.face_up
    ]


def can_use_nationalism(position: Position) -> bool:
    nationalist = position.spy_at(position.active)
    return matching_flags(position, position.open_site(), nationalist) > 0 or len(hidden_flags(position)) > 0


def spend(position: Position, skill: int) -> Spy:
    """Uses up one symbol (E20)."""
    user = position.spy_at(position.active)
    user.unused -= skill
    position.phase = Phase.RESOLVING
    return user


def tell_of(position: Position, kind: str, user: Spy, target: Spy, facts: dict[str, Any]) -> None:
    """Tells of a skill's use. The target is named only to those who know the tile."""
    facts = {"by": user.tile.name, "owner": target.owner, **facts}
    position.tell(Event(kind, user.controller, facts, {"card": target.tile.name}, target.seen_by))
    position.pause()


def assassinate(position: Position, spot: int) -> None:
    assassin = spend(position, ASSASSIN)
    victim = position.lift(spot)
    if victim.under_double_agent():
        position.borrowed = [*position.borrowed, victim]  # E23
    else:
        position.players[victim.owner].take(victim.tile.number)
    if position.watched():
        tell_of(
            position, "assassin", assassin, victim, {"at": position.name_of(spot), "to": victim.controller}
        )


def seduce(position: Position, spot: int) -> None:
    """The seducer picks the free space, if there is more than one (E35)."""
    position.target = spot
    free = free_spots(position.open_site(), 0)
    if len(free) == 1:
        lure(position, free[0])
    else:
        position.phase = Phase.LURE


def lure(position: Position, spot: int) -> None:
    """The seduced character arrives face up, without its skills or any bonus (E24, E25)."""
    seducer = spend(position, SEDUCTION)
    origin, position.target = position.target, NOWHERE
    was = position.lift(origin)
    if not was.face_up:
        position.reveal()
    turn_up(position, was)
    spy = position.open_site().spies[spot % MOST_SPACES] = Spy(was.tile, was.owner, True, was.seen_by)
    spy.controller = was.controller
    spy.seduced = True
    if position.watched():
        tell_of(
            position,
            "seduction",
            seducer,
            spy,
            {"from": position.name_of(origin), "at": position.name_of(spot)},
        )


def shield(position: Position, spot: int) -> None:
    diplomat = spend(position, DIPLOMACY)
    spy = position.spy_at(spot)
    spy.shielded = True
    if position.watched():
        tell_of(position, "diplomacy", diplomat, spy, {"at": position.name_of(spot)})


def take_control(position: Position, spot: int) -> None:
    """The Double Agent goes home (E31), and its player may look at their new character (E32)."""
    agent = spend(position, DOUBLE_AGENT)
    origin, position.active = position.active, NOWHERE
    position.players[agent.owner].take(position.lift(origin).tile.number)
    spy = position.spy_at(spot)
    spy.controller = agent.owner
    spy.seen_by |= only(agent.owner)
    if not spy.face_up:
        position.reveal()
    if position.watched():
        tell_of(
            position,
            "double_agent",
            agent,
            spy,
            {"from": position.name_of(origin), "at": position.name_of(spot)},
        )


def use_nationalism(position: Position) -> None:
    nationalist = spend(position, NATIONALISM)
    for spot in hidden_flags(position):
        spy = position.spy_at(spot)
        turn_up(position, spy)
        if position.watched():
            position.tell(Event("show", spy.owner, {"at": position.name_of(spot), "card": spy.tile.name}))
            position.reveal()
    flags = matching_flags(position, position.open_site(), nationalist)
    nationalist.nationalism += flags
    if position.watched():
        facts = {
            "at": position.name_of(position.active),
            "flag": position.box.flags[nationalist.tile.flag],
            "bonus": flags,
        }
        tell_of(position, "nationalism", nationalist, nationalist, facts)


def conspire(position: Position, place: int) -> None:
    """The conspirator looks at the top of the pile and at a reward (E26)."""
    site, audience = position.open_site(), only(position.actor)
    reward = site.rewards[place] = site.rewards[place].shown_to(audience)
    top = position.pile[-1] = position.pile[-1].shown_to(audience)
    position.target = place
    position.phase = Phase.PLOT
    if position.watched():
        facts = {"by": position.spy_at(position.active).tile.name, "at": site.name_of_reward(place)}
        secret = {"reward": reward.tile.name, "top": top.tile.name}
        position.tell(Event("conspiracy", position.actor, facts, secret, audience))
        position.reveal()


def plot(position: Position, tile: int) -> None:
    """This tile becomes the reward, face up, and the other goes under the pile (E26)."""
    spend(position, CONSPIRACY)
    site, place = position.open_site(), position.target
    shown, hidden = site.rewards[place], position.pile.pop()
    if shown.tile.number != tile:
        shown, hidden = hidden, shown
    under = put_under(shown, hidden)
    site.rewards[place] = shown.turned_up()
    position.pile.insert(0, under)
    position.target = NOWHERE
    if position.watched():
        facts = {"at": site.name_of_reward(place), "card": shown.tile.name}
        position.tell(Event("plot", position.actor, facts, {"under": under.tile.name}, under.seen_by))
        position.pause()


def pass_up(position: Position) -> None:
    """Gives up the active character's unused symbols, which are all optional (E20)."""
    spy = position.spy_at(position.active)
    spy.unused = 0
    position.phase = Phase.RESOLVING
    if position.watched():
        position.tell(
            Event("pass", position.actor, {"card": spy.tile.name, "at": position.name_of(position.active)})
        )
        position.pause()
