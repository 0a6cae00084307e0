"""What must hold of any one state."""

import json
import pickle

from parlour.core import Chance, IllegalAction, State

ILLEGAL_ACTIONS_TRIED = 4


class BrokenContract(AssertionError):
    """A game does not keep the contract. The message names the promise."""


def require(holds: bool, promise: str) -> None:
    if not holds:
        raise BrokenContract(promise)


def require_equal(left: object, right: object, promise: str) -> None:
    if left != right:
        raise BrokenContract(f"{promise}: {difference(left, right)}")


def difference(left: object, right: object, path: str = "") -> str:
    """The first place where two unequal values part."""
    if isinstance(left, dict) and isinstance(right, dict):
        for key in [*left, *right]:
            if left.get(key) != right.get(key):
                return difference(left.get(key), right.get(key), f"{path}[{key!r}]")
    if isinstance(left, list) and isinstance(right, list) and len(left) == len(right):
        for place, (one, other) in enumerate(zip(left, right, strict=True)):
            if one != other:
                return difference(one, other, f"{path}[{place}]")
    return f"{path or 'it'} is {left!r:.200} in one and {right!r:.200} in the other"


def require_json(value: object, promise: str) -> None:
    try:
        require_equal(json.loads(json.dumps(value, allow_nan=False)), value, promise)
    except (TypeError, ValueError) as error:
        raise BrokenContract(f"{promise}: {error}") from error


def check_legal_actions(state: State) -> None:
    legal, game = state.legal_actions(), state.game
    if state.is_over():
        require(not legal and state.to_act() == -1, "nobody acts after the end")
        require(set(state.winners()) <= set(range(game.players)), "winners are seats")
        return
    require(bool(legal), "there is a legal action until the end")
    require(0 <= state.to_act() < game.players, "a seat is to act until the end")
    require(not state.winners(), "nobody has won before the end")
    require(len(set(legal)) == len(legal), "legal actions are distinct")
    require(all(0 <= action < game.action_count for action in legal), "legal actions are in the game's range")
    kept = legal.copy()
    legal.clear()
    require_equal(state.legal_actions(), kept, "the list of legal actions is the caller's own")


def play_on(state: State, seed: int, limit: int) -> int:
    """A playout that says so if it fails for want of a legal action."""
    try:
        return state.playout(seed, limit)
    except IndexError:
        check_legal_actions(state)
        raise


def some_illegal_actions(state: State, chance: Chance) -> list[int]:
    count = state.game.action_count
    tried = {-1, count, *(chance.below(count) for _ in range(ILLEGAL_ACTIONS_TRIED))}
    return sorted(tried - set(state.legal_actions()))


def refusal_of(state: State, action: int) -> IllegalAction:
    try:
        state.apply(action)
    except IllegalAction as refusal:
        return refusal
    raise BrokenContract(f"an illegal action is refused: {action} was not")


def check_illegal_actions(state: State, chance: Chance) -> None:
    before, rules = state.snapshot(), state.game.rulebook().rules
    for action in some_illegal_actions(state, chance):
        rule = refusal_of(state, action).rule
        require(rule in rules if rules else bool(rule), f"a refusal cites a rule: {rule!r} is not one")
    require_equal(state.snapshot(), before, "an illegal action changes nothing")


def check_texts(state: State) -> None:
    for action in state.legal_actions():
        require_equal(state.parse(state.describe(action)), action, "an action's text parses back to it")


def check_pieces(state: State) -> None:
    found, expected = state.game.pieces_on_table(state), state.game.pieces_in_box(state)
    require_equal(dict(+found), dict(+expected), "every piece is in exactly one place")


def check_copies(state: State, action: int | None) -> None:
    """A clone, a restored snapshot and an unpickled state are all the same game, and each its own."""
    before = state.snapshot()
    copies = {
        "a clone": state.clone(),
        "a restored snapshot": state.game.restore(json.loads(json.dumps(before))),
        "an unpickled state": pickle.loads(pickle.dumps(state)),
    }
    futures = []
    for name, copy in copies.items():
        require_equal(copy.snapshot(), before, f"{name} equals its original")
        require_equal(copy.full_view(), state.full_view(), f"{name} looks like its original")
        require_equal(copy.legal_actions(), state.legal_actions(), f"{name} has the same legal actions")
        if action is not None:
            copy.apply(action)
            play_on(copy, seed=action, limit=30)
            futures.append(copy.snapshot())
            require_equal(state.snapshot(), before, f"{name} is independent of its original")
            require_equal(futures[-1], futures[0], f"{name} plays on as a clone does")
