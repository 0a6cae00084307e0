"""The second half of a round: resolving one board after another (E9), a scene for each step."""

from typing import Any, Final

from parlour.core.events import Event
from parlour.core.state import NO_SEAT
from parlour.games.estoril.engine import numbering, skills, strength
from parlour.games.estoril.engine.box import (
    ASSASSIN,
    CONSPIRACY,
    DIPLOMACY,
    DOUBLE_AGENT,
    NATIONALISM,
    SEDUCTION,
    Effect,
    has,
)
from parlour.games.estoril.engine.grid import NOWHERE
from parlour.games.estoril.engine.knowledge import note_loss, turn_up
from parlour.games.estoril.engine.order import next_to_resolve
from parlour.games.estoril.engine.pieces import Count, Site
from parlour.games.estoril.engine.position import Phase, Position
from parlour.games.estoril.engine.rounds import gather

CASINO_DIE_SIDES: Final = 6


def resolve(table: Position) -> None:
    """Takes the next step: opens a board, finds somebody with a skill to use, or decides the board."""
    if table.open_slot == NOWHERE:
        site = next_to_resolve(table)
        if site is None:
            gather(table)
        else:
            open_board(table, site)
    elif not find_skill_user(table):
        site = table.open_site()
        show_rewards(table, site)
        if site.board.effect is Effect.DICE:
            roll_dice(table, site)
        elif site.board.effect is Effect.CLIFF:
            remove_weakest(table, site)
        count(table, site)


def open_board(table: Position, site: Site) -> None:
    table.open_slot = site.slot
    for spy in site.spies:
        if spy is not None:
            turn_up(table, spy)
            spy.unused = spy.tile.symbols
    if table.watched():
        cards = [
            {"at": site.name_of(space), "owner": spy.owner, "card": spy.tile.name}
            for space, spy in enumerate(site.spies)
            if spy is not None
        ]
        table.tell(Event("open", None, {"board": site.board.label, "characters": cards}))
        table.reveal()
        table.pause()


def skill_uses(table: Position) -> list[int]:
    """The actions that the active character's unused symbols allow, in any order (E21).

    They rest on public facts alone, so skipping a character that has none gives nothing away (E35).
    """
    unused = table.spy_at(table.active).unused
    uses: list[int] = []
    if has(unused, ASSASSIN):
        skills.add_assassin_targets(table, numbering.ASSASSINATE, uses)
    if has(unused, SEDUCTION):
        skills.add_seduction_targets(table, numbering.SEDUCE, uses)
    if has(unused, CONSPIRACY):
        skills.add_conspiracy_targets(table, numbering.CONSPIRE, uses)
    if has(unused, DIPLOMACY):
        skills.add_diplomacy_targets(table, numbering.SHIELD, uses)
    if has(unused, NATIONALISM) and skills.can_use_nationalism(table):
        uses.append(numbering.RALLY)
    if has(unused, DOUBLE_AGENT):
        skills.add_double_agent_targets(table, numbering.CONTROL, uses)
    return uses


def find_skill_user(table: Position) -> bool:
    site = table.open_site()
    for space, spy in enumerate(site.spies):
        if spy is not None and spy.unused != 0:
            table.active = site.first_spot + space
            if skill_uses(table):
                table.actor = spy.controller
                table.phase = Phase.SKILL
                return True
            spy.unused = 0
    table.active = NOWHERE
    return False


def show_rewards(table: Position, site: Site) -> None:
    for place, reward in enumerate(site.rewards):
        if not reward.face_up:
            site.rewards[place] = reward.turned_up()
            if table.watched():
                table.tell(
                    Event("reward", None, {"at": site.name_of_reward(place), "card": reward.tile.name})
                )
                table.reveal()
    table.pause()


def roll_dice(table: Position, site: Site) -> None:
    """L6"""
    for space, spy in enumerate(site.spies):
        if spy is not None:
            spy.first_die = table.chance.roll(CASINO_DIE_SIDES)
            spy.second_die = table.chance.roll(CASINO_DIE_SIDES)
            if table.watched():
                facts = {"at": site.name_of(space), "card": spy.tile.name}
                table.tell(Event("dice", spy.controller, {**facts, "dice": [spy.first_die, spy.second_die]}))
                table.reveal()
                table.pause()


def remove_weakest(table: Position, site: Site) -> None:
    """A shield is no help, and the tile is no discard (L7)."""
    space = strength.weakest_space(table, site)
    if space == NOWHERE:
        return
    spy = table.lift(site.first_spot + space)
    note_loss(table.players[spy.owner], spy.tile.number)
    table.removed = [*table.removed, spy.tile.number]
    if table.watched():
        facts = {"at": site.name_of(space), "card": spy.tile.name}
        table.tell(Event("removed", spy.owner, {**facts, "strength": strength.strength(table, site, spy)}))
        table.pause()


def count(table: Position, site: Site) -> None:
    totals = strength.totals(table, site)
    ranking = strength.ranking(site, totals)
    if table.watched() and ranking:
        table.tell(Event("count", None, {"board": site.board.label, "sums": sums(table, site)}))
    if ranking and table.box.split_rewards and len(site.rewards) > 1:
        site.count = Count(ranking, totals, [NO_SEAT] * len(site.rewards))
        table.actor = ranking[0]
        table.phase = Phase.SPLIT
    else:
        award(table, Count(ranking, totals, [ranking[0] if ranking else NO_SEAT] * len(site.rewards)))


def sums(table: Position, site: Site) -> list[dict[str, Any]]:
    return [
        {"seat": spy.controller, "card": spy.tile.name, "terms": strength.reasons(table, site, spy)}
        for spy in site.spies
        if spy is not None
    ]


def split(table: Position, tile: int) -> None:
    """The winner has picked one of two rewards, and the runner-up gets the other, if there is one (L10)."""
    site = table.open_site()
    assert site.count is not None
    ranking = site.count.ranking
    takers = [ranking[1] if len(ranking) > 1 else NO_SEAT] * len(site.rewards)
    takers[0 if site.rewards[0].tile.number == tile else 1] = ranking[0]
    table.phase = Phase.RESOLVING
    award(table, Count(ranking, site.count.totals, takers))


def award(table: Position, result: Count) -> None:
    """The rewards stay where they are until the round ends (E10)."""
    site = table.open_site()
    site.count = result
    if table.watched():
        best = [result.totals[seat] for seat in result.ranking[:2]]
        rewards = [
            {"card": reward.tile.name, "to": None if seat == NO_SEAT else seat}
            for reward, seat in zip(site.rewards, result.takers, strict=True)
        ]
        facts = {"board": site.board.label, "totals": best, "rewards": rewards}
        table.tell(Event("award", result.ranking[0] if result.ranking else None, facts))
        table.pause()
    table.open_slot = NOWHERE
