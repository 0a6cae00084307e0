"""The six skills: whom each may be used on, and what it does. The user is the character at `table.active`."""

from typing import Any

from parlour.core.events import Event, only
from parlour.games.estoril.engine.box import (
    ASSASSIN,
    CONSPIRACY,
    DIPLOMACY,
    DOUBLE_AGENT,
    NATIONALISM,
    SEDUCTION,
    Effect,
)
from parlour.games.estoril.engine.grid import ADJACENT, HERE_OR_ADJACENT, MOST_SPACES, NOWHERE
from parlour.games.estoril.engine.knowledge import put_under, turn_up
from parlour.games.estoril.engine.pieces import Site, Spy
from parlour.games.estoril.engine.placing import free_spots
from parlour.games.estoril.engine.position import Phase, Position


def add_unshielded(site: Site, but: int, offset: int, targets: list[int]) -> None:
    """A shield keeps off Assassin, Seduction and Double Agent (E28), and a second shield (E35)."""
    for space, spy in enumerate(site.spies):
        if spy is not None and not spy.shielded and site.first_spot + space != but:
            targets.append(offset + site.first_spot + space)


def add_assassin_targets(table: Position, offset: int, targets: list[int]) -> None:
    """Any other character here (E22, E23), unless this is the church (L1)."""
    if table.open_site().board.effect is not Effect.SANCTUARY:
        add_unshielded(table.open_site(), table.active, offset, targets)


def add_seduction_targets(table: Position, offset: int, targets: list[int]) -> None:
    if free_spots(table.open_site(), 0):
        for slot in ADJACENT[table.open_slot]:
            add_unshielded(table.sites[slot], NOWHERE, offset, targets)


def add_diplomacy_targets(table: Position, offset: int, targets: list[int]) -> None:
    for slot in HERE_OR_ADJACENT[table.open_slot]:
        add_unshielded(table.sites[slot], NOWHERE, offset, targets)


def add_double_agent_targets(table: Position, offset: int, targets: list[int]) -> None:
    agent = table.spy_at(table.active)
    if agent.under_double_agent():
        return
    for slot in ADJACENT[table.open_slot]:
        site = table.sites[slot]
        for space, spy in enumerate(site.spies):
            if (
                spy is not None
                and spy.owner != agent.owner
                and not spy.shielded
                and not spy.under_double_agent()
            ):
                targets.append(offset + site.first_spot + space)


def add_conspiracy_targets(table: Position, offset: int, targets: list[int]) -> None:
    if table.pile:  # E27
        for place in range(len(table.open_site().rewards)):
            targets.append(offset + place)


def matching_flags(table: Position, site: Site, nationalist: Spy) -> int:
    """The other face-up flags like its own, here and on adjacent boards, rewards included (E29)."""
    flags = 0
    for slot in HERE_OR_ADJACENT[site.slot]:
        for spy in table.sites[slot].spies:
            if (
                spy is not None
                and spy is not nationalist
                and spy.face_up
                and spy.tile.flag == nationalist.tile.flag
            ):
                flags += 1
        for reward in table.sites[slot].rewards:
            if reward.face_up and reward.tile.flag == nationalist.tile.flag:
                flags += 1
    return flags


def hidden_flags(table: Position) -> list[int]:
    """The spots of the face-down characters that Nationalism would turn up to count (E33)."""
    if not table.box.hidden_flags_count:
        return []
    return [
        table.sites[slot].first_spot + space
        for slot in ADJACENT[table.open_slot]
        for space, spy in enumerate(table.sites[slot].spies)
        if spy is not None and not spy.face_up
    ]


def can_use_nationalism(table: Position) -> bool:
    nationalist = table.spy_at(table.active)
    return matching_flags(table, table.open_site(), nationalist) > 0 or len(hidden_flags(table)) > 0


def spend(table: Position, skill: int) -> Spy:
    """Uses up one symbol (E20)."""
    user = table.spy_at(table.active)
    user.unused -= skill
    table.phase = Phase.RESOLVING
    return user


def tell_of(table: Position, kind: str, user: Spy, target: Spy, facts: dict[str, Any]) -> None:
    """Only those who know the target hear its name."""
    facts = {"by": user.tile.name, "owner": target.owner, **facts}
    table.tell(Event(kind, user.controller, facts, {"card": target.tile.name}, target.seen_by))
    table.pause()


def assassinate(table: Position, spot: int) -> None:
    assassin = spend(table, ASSASSIN)
    victim = table.lift(spot)
    if victim.under_double_agent():
        table.borrowed = [*table.borrowed, victim]  # E23
    else:
        table.players[victim.owner].take(victim.tile.number)
    if table.watched():
        tell_of(table, "assassin", assassin, victim, {"at": table.name_of(spot), "to": victim.controller})


def seduce(table: Position, spot: int) -> None:
    """The seducer picks the free space, if there is more than one (E35)."""
    table.target = spot
    free = free_spots(table.open_site(), 0)
    if len(free) == 1:
        lure(table, free[0])
    else:
        table.phase = Phase.LURE


def lure(table: Position, spot: int) -> None:
    """The seduced character arrives face up, without its skills or any bonus (E24, E25)."""
    seducer = spend(table, SEDUCTION)
    origin, table.target = table.target, NOWHERE
    was = table.lift(origin)
    if not was.face_up:
        table.reveal()
    turn_up(table, was)
    spy = table.open_site().spies[spot % MOST_SPACES] = Spy(was.tile, was.owner, True, was.seen_by)
    spy.controller = was.controller
    spy.seduced = True
    if table.watched():
        tell_of(table, "seduction", seducer, spy, {"from": table.name_of(origin), "at": table.name_of(spot)})


def shield(table: Position, spot: int) -> None:
    diplomat = spend(table, DIPLOMACY)
    spy = table.spy_at(spot)
    spy.shielded = True
    if table.watched():
        tell_of(table, "diplomacy", diplomat, spy, {"at": table.name_of(spot)})


def take_control(table: Position, spot: int) -> None:
    """The Double Agent goes home (E31), and its player may look at their new character (E32)."""
    agent = spend(table, DOUBLE_AGENT)
    origin, table.active = table.active, NOWHERE
    table.players[agent.owner].take(table.lift(origin).tile.number)
    spy = table.spy_at(spot)
    spy.controller = agent.owner
    spy.seen_by |= only(agent.owner)
    if not spy.face_up:
        table.reveal()
    if table.watched():
        tell_of(table, "double_agent", agent, spy, {"from": table.name_of(origin), "at": table.name_of(spot)})


def use_nationalism(table: Position) -> None:
    nationalist = spend(table, NATIONALISM)
    for spot in hidden_flags(table):
        spy = table.spy_at(spot)
        turn_up(table, spy)
        if table.watched():
            table.tell(Event("show", spy.owner, {"at": table.name_of(spot), "card": spy.tile.name}))
            table.reveal()
    flags = matching_flags(table, table.open_site(), nationalist)
    nationalist.nationalism += flags
    if table.watched():
        facts = {
            "at": table.name_of(table.active),
            "flag": table.box.flags[nationalist.tile.flag],
            "bonus": flags,
        }
        tell_of(table, "nationalism", nationalist, nationalist, facts)


def conspire(table: Position, place: int) -> None:
    """The conspirator looks at the top of the pile and at a reward (E26)."""
    site, audience = table.open_site(), only(table.actor)
    reward = site.rewards[place] = site.rewards[place].shown_to(audience)
    top = table.pile[-1] = table.pile[-1].shown_to(audience)
    table.target = place
    table.phase = Phase.PLOT
    if table.watched():
        facts = {"by": table.spy_at(table.active).tile.name, "at": site.name_of_reward(place)}
        secret = {"reward": reward.tile.name, "top": top.tile.name}
        table.tell(Event("conspiracy", table.actor, facts, secret, audience))
        table.reveal()


def plot(table: Position, tile: int) -> None:
    """This tile becomes the reward, face up, and the other goes under the pile (E26)."""
    spend(table, CONSPIRACY)
    site, place = table.open_site(), table.target
    shown, hidden = site.rewards[place], table.pile.pop()
    if shown.tile.number != tile:
        shown, hidden = hidden, shown
    under = put_under(shown, hidden)
    site.rewards[place] = shown.turned_up()
    table.pile.insert(0, under)
    table.target = NOWHERE
    if table.watched():
        facts = {"at": site.name_of_reward(place), "card": shown.tile.name}
        table.tell(Event("plot", table.actor, facts, {"under": under.tile.name}, under.seen_by))
        table.pause()


def pass_up(table: Position) -> None:
    """Every symbol is optional (E20)."""
    spy = table.spy_at(table.active)
    spy.unused = 0
    table.phase = Phase.RESOLVING
    if table.watched():
        table.tell(Event("pass", table.actor, {"card": spy.tile.name, "at": table.name_of(table.active)}))
        table.pause()
