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
    has,
)
from parlour.games.estoril.engine.grid import NOWHERE
from parlour.games.estoril.engine.knowledge import note_loss, turn_up
from parlour.games.estoril.engine.order import next_to_resolve
from parlour.games.estoril.engine.pieces import Count, Location
from parlour.games.estoril.engine.position import Phase, Position
from parlour.games.estoril.engine.rounds import gather, hand_out_rewards, rewards_won

CASINO_DIE_SIDES: Final = 6


def resolve(position: Position) -> None:
    """Takes the next step: opens a board, finds somebody with a skill to use, or decides the board."""
    if position.open_slot == NOWHERE:
        site = next_to_resolve(position)
        if site is None:
            gather(position)
        else:
            open_board(position, site)
    elif not find_skill_user(position):
        site = position.open_site()
        show_rewards(position, site)
        if site.board.dice:
            roll_dice(position, site)
        if site.board.cliff:
            remove_weakest(position, site)
        count(position, site)


def open_board(position: Position, site: Location) -> None:
    position.open_slot = site.slot
    for spy in site.spies:
        if spy is not None:
            turn_up(position, spy)
            spy.unused = spy.tile.symbols
    if position.watched():
        cards = [
            {"at": site.name_of(space), "owner": spy.owner, "card": spy.tile.name}
            for space, spy in enumerate(site.spies)
            if spy is not None
        ]
        position.tell(Event("open", None, {"board": site.board.label, "characters": cards}))
        position.reveal()
        position.pause()


def skill_uses(position: Position) -> list[int]:
    """The actions that the active character's unused symbols allow, in any order (E21).

    They rest on public facts alone, so skipping a character that has none gives nothing away (E35).
    """
    unused = position.spy_at(position.active).unused & ~position.open_site().board.barred  # L1
    uses: list[int] = []
    if has(unused, ASSASSIN):
        skills.add_assassin_targets(position, numbering.ASSASSINATE, uses)
    if has(unused, SEDUCTION):
        skills.add_seduction_targets(position, numbering.SEDUCE, uses)
    if has(unused, CONSPIRACY):
        skills.add_conspiracy_targets(position, numbering.CONSPIRE, uses)
    if has(unused, DIPLOMACY):
        skills.add_diplomacy_targets(position, numbering.SHIELD, uses)
    if has(unused, NATIONALISM) and skills.can_use_nationalism(position):
        uses.append(numbering.RALLY)
    if has(unused, DOUBLE_AGENT):
        skills.add_double_agent_targets(position, numbering.CONTROL, uses)
    return uses


def find_skill_user(position: Position) -> bool:
    site = position.open_site()
    for space, spy in enumerate(site.spies):
        if spy is not None and spy.unused != 0:
            position.active = site.first_spot + space
            if skill_uses(position):
                position.actor = spy.controller
                position.phase = Phase.SKILL
                return True
            spy.unused = 0
    position.active = NOWHERE
    return False


def show_rewards(position: Position, site: Location) -> None:
    for place, reward in enumerate(site.rewards):
        if not reward.face_up:
            site.rewards[place] = reward.turned_up()
            if position.watched():
                position.tell(
                    Event("reward", None, {"at": site.name_of_reward(place), "card": reward.tile.name})
                )
                position.reveal()
    position.pause()


def roll_dice(position: Position, site: Location) -> None:
    """L6"""
    for space, spy in enumerate(site.spies):
        if spy is not None:
            spy.first_die = position.chance.roll(CASINO_DIE_SIDES)
            spy.second_die = position.chance.roll(CASINO_DIE_SIDES)
            if position.watched():
                facts = {"at": site.name_of(space), "card": spy.tile.name}
                position.tell(
                    Event("dice", spy.controller, {**facts, "dice": [spy.first_die, spy.second_die]})
                )
                position.reveal()
                position.pause()


def remove_weakest(position: Position, site: Location) -> None:
    """Removes the weakest character from the game, even if it has a shield. It is not a discard (L7)."""
    space = strength.weakest_space(position, site)
    if space == NOWHERE:
        return
    spy = position.lift(site.first_spot + space)
    note_loss(position.players[spy.owner], spy.tile.number)
    position.removed = [*position.removed, spy.tile.number]
    if position.watched():
        facts = {"at": site.name_of(space), "card": spy.tile.name}
        position.tell(
            Event("removed", spy.owner, {**facts, "strength": strength.strength(position, site, spy)})
        )
        position.pause()


def count(position: Position, site: Location) -> None:
    totals = strength.totals(position, site)
    ranking = strength.ranking(site, totals)
    if position.watched() and ranking:
        position.tell(Event("count", None, {"board": site.board.label, "sums": sums(position, site)}))
    if ranking and position.box.split_rewards and len(site.rewards) > 1:
        site.count = Count(ranking, totals, [NO_SEAT] * len(site.rewards))
        position.actor = ranking[0]
        position.phase = Phase.SPLIT
    else:
        award(position, Count(ranking, totals, [ranking[0] if ranking else NO_SEAT] * len(site.rewards)))


def sums(position: Position, site: Location) -> list[dict[str, Any]]:
    return [
        {"seat": spy.controller, "card": spy.tile.name, "terms": strength.reasons(position, site, spy)}
        for spy in site.spies
        if spy is not None
    ]


def split(position: Position, tile: int) -> None:
    """The winner has picked one of two rewards, and the runner-up gets the other, if there is one (L10)."""
    site = position.open_site()
    assert site.count is not None
    ranking = site.count.ranking
    takers = [ranking[1] if len(ranking) > 1 else NO_SEAT] * len(site.rewards)
    takers[0 if site.rewards[0].tile.number == tile else 1] = ranking[0]
    position.phase = Phase.RESOLVING
    award(position, Count(ranking, site.count.totals, takers))


def award(position: Position, result: Count) -> None:
    """Decides a board. Its winners take their rewards at once, unless the table plays them late (E10)."""
    site = position.open_site()
    site.count = result
    if position.watched():
        best = [result.totals[seat] for seat in result.ranking[:2]]
        rewards = [
            {"card": reward.tile.name, "to": None if seat == NO_SEAT else seat}
            for reward, seat in zip(site.rewards, result.takers, strict=True)
        ]
        facts = {"board": site.board.label, "totals": best, "rewards": rewards}
        position.tell(Event("award", result.ranking[0] if result.ranking else None, facts))
        position.pause()
    position.open_slot = NOWHERE
    if position.box.early_rewards:
        take_rewards(position, site)


def take_rewards(position: Position, site: Location) -> None:
    tiles = rewards_won(site) if position.watched() else []
    hand_out_rewards(position, site)
    if tiles:
        position.tell(Event("take", None, {"board": site.board.label, "tiles": tiles}))
        position.pause()
