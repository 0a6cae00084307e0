"""Why an action is not allowed, from what the seat to act knows."""

from typing import Final

from parlour.core.errors import IllegalAction
from parlour.games.estoril.engine import numbering, order, placing
from parlour.games.estoril.engine.box import CONSPIRACY, NATIONALISM, SKILLS, Reach, has
from parlour.games.estoril.engine.grid import ADJACENT, MOST_REWARDS, MOST_SPACES, SPOTS
from parlour.games.estoril.engine.pieces import Spy
from parlour.games.estoril.engine.position import Phase, Position

AIMED_SKILLS: Final = ["Assassin", "Seduction", "Diplomacy", "Double Agent"]
WHAT_IS_ASKED: Final = {
    "pick": ("First pick a character from your hand.", "E5"),
    "place": ("Put the character that you picked on a free space.", "E5"),
    "turn": ("First say whether you turn this board.", "L0"),
    "peek": ("Look at a face-down tile, or pass.", "E7"),
    "shift": ("Say which number the die should show.", "L?"),
    "skill": ("Use one of this character's symbols, or pass.", "E20"),
    "lure": ("The seduced character needs a free space on this board.", "E24"),
    "plot": ("Choose which of the two tiles that you saw becomes the reward.", "E26"),
    "split": ("Choose one of this board's two rewards.", "L10"),
    "discard": ("Discard from your hand until you hold six characters.", "E11"),
}


def refusal(position: Position, action: int) -> IllegalAction:
    phase = position.phase
    if phase is Phase.PLACE and numbering.PLACE <= action < numbering.TURN:
        return refuse_space(position, action - numbering.PLACE)
    if phase is Phase.PEEK and numbering.PEEK <= action < numbering.SET_DIE:
        return refuse_peek(position, action - numbering.PEEK)
    if phase is Phase.SHIFT and numbering.SET_DIE <= action < numbering.ASSASSINATE:
        return IllegalAction(f"Your space shifts the die by {order.greatest_shift(position)} at most.", "L?")
    if phase is Phase.SKILL and numbering.ASSASSINATE <= action < numbering.BY_TILE:
        return refuse_skill(position, action)
    if phase is Phase.PICK and action >= numbering.BY_TILE and numbering.verb_of(action) == numbering.PICK:
        return IllegalAction(
            f"{position.box.tiles[numbering.tile_of(action)].name} is not in your hand.", "E5"
        )
    reason, rule = WHAT_IS_ASKED.get(phase.value, ("The game is over.", "E13"))
    return IllegalAction(reason, rule)


def occupant(position: Position, spot: int) -> Spy | None:
    spies = position.site_at(spot).spies
    return spies[spot % MOST_SPACES] if spot % MOST_SPACES < len(spies) else None


def refuse_space(position: Position, spot: int) -> IllegalAction:
    if spot % MOST_SPACES >= len(position.site_at(spot).spies):
        return IllegalAction("That board has only three spaces.", "E3")
    if occupant(position, spot) is not None:
        return IllegalAction("That space is taken.", "E5")
    return IllegalAction("That is an inner space: you need a character of your own beside it.", "E6")


def refuse_peek(position: Position, target: int) -> IllegalAction:
    slot = target // MOST_SPACES if target < SPOTS else (target - SPOTS) // MOST_REWARDS
    rewards = position.sites[slot].rewards
    if target < SPOTS:
        spy = occupant(position, target)
        present, face_up = spy is not None, spy is not None and spy.face_up
    else:
        present = target % MOST_REWARDS < len(rewards)
        face_up = present and rewards[target % MOST_REWARDS].face_up
    if not present:
        return IllegalAction("There is no tile there to look at.", "E7")
    if face_up:
        return IllegalAction("That tile is face up already.", "E7")
    if slot in placing.slots_in_reach(position):
        return IllegalAction("You know that tile already.", "E8")
    if placing.reach_of(position, position.active) is Reach.HERE:
        return IllegalAction("This peek sees only its own board.", "E7")
    return IllegalAction("This peek sees only its own board and those that share an edge with it.", "E7")


def refuse_skill(position: Position, action: int) -> IllegalAction:
    user = position.spy_at(position.active)
    if action < numbering.CONSPIRE:
        name = AIMED_SKILLS[(action - numbering.ASSASSINATE) // SPOTS]
    else:
        name = "Nationalism" if action == numbering.RALLY else "Conspiracy"
    if not has(user.unused, SKILLS[name]):
        return IllegalAction(f"{user.tile.name} has no {name} symbol left to use.", "E20")
    if has(position.open_site().board.barred, SKILLS[name]):
        return IllegalAction(f"{name} cannot be used on this board.", "L1")
    if SKILLS[name] == NATIONALISM:
        return IllegalAction("No other face-up flag on or beside this board matches.", "E30")
    if SKILLS[name] == CONSPIRACY:
        lacking = "There is no such reward here" if position.pile else "The pile is empty"
        return IllegalAction(f"{lacking}, so there is nothing to conspire over.", "E27")
    spot = (action - numbering.ASSASSINATE) % SPOTS
    target = occupant(position, spot)
    if target is None:
        return IllegalAction(f"{name} needs a character to act on, and that space is empty.", "E20")
    if action < numbering.SEDUCE:
        return refuse_assassin(position, spot)
    if action < numbering.SHIELD:
        return refuse_seduction(position, spot)
    if action >= numbering.CONTROL:
        return refuse_double_agent(position, user, spot)
    if target.shielded:
        return IllegalAction("That character has a shield already.", "E35")
    return IllegalAction("Diplomacy reaches only this board and those that share an edge with it.", "E28")


def shielded() -> IllegalAction:
    return IllegalAction("That character has a shield until the round ends.", "E28")


def refuse_assassin(position: Position, spot: int) -> IllegalAction:
    if spot // MOST_SPACES != position.open_slot:
        return IllegalAction("Assassin reaches only its own board.", "E22")
    return IllegalAction("An assassin cannot pick itself.", "E23") if spot == position.active else shielded()


def refuse_seduction(position: Position, spot: int) -> IllegalAction:
    if spot // MOST_SPACES not in ADJACENT[position.open_slot]:
        return IllegalAction("Seduction reaches only the boards that share an edge with this one.", "E24")
    if position.spy_at(spot).shielded:
        return shielded()
    return IllegalAction("This board has no free space for a seduced character.", "E24")


def refuse_double_agent(position: Position, agent: Spy, spot: int) -> IllegalAction:
    target = position.spy_at(spot)
    if agent.under_double_agent():
        return IllegalAction("A character under Double Agent control cannot use that skill.", "E31")
    if spot // MOST_SPACES not in ADJACENT[position.open_slot]:
        return IllegalAction("Double Agent reaches only the boards that share an edge with this one.", "E31")
    if target.under_double_agent():
        return IllegalAction("That character is under Double Agent control already.", "E31")
    return (
        IllegalAction("That character is yours already.", "E31")
        if target.owner == agent.owner
        else shielded()
    )
