"""The twin test: nothing that a viewer is given may differ between states that they cannot tell apart."""

from collections.abc import Callable

from parlour.core import SPECTATOR, Chance, Json, Scene, State
from parlour.testing.checks import (
    check_legal_actions,
    check_pieces,
    refusal_of,
    require,
    require_equal,
    require_json,
    some_illegal_actions,
)

Render = Callable[[State, int | None], object]


def who(seat: int | None) -> str:
    return "a spectator" if seat is None else f"seat {seat}"


def page_of(state: State, seat: int | None) -> str:
    """The HTML of the table as a seat is shown it, or with None a spectator: a `render` for the twin test."""
    from parlour.web.play import frames  # Imported late, since it brings in the whole web stack.

    return frames.page_of(state, seat)


def told(state: State, seat: int | None, illegal: list[int]) -> Json:
    """All that the engine tells this viewer about a state."""
    news: Json = {
        "view": state.view(seat),
        "to_act": state.to_act(),
        "winners": state.winners(),
    }
    if seat is not None:
        news["features"] = state.game.features(news["view"], seat)
    if seat == state.to_act():
        news["mid_move"] = state.mid_move()
        news["actions"] = [[action, state.describe(action)] for action in state.legal_actions()]
        news["refusals"] = [str(refusal_of(state, action)) for action in illegal]
        in_range = [action for action in illegal if 0 <= action < state.game.action_count]
        news["other texts"] = [state.describe(action) for action in in_range]
    return news


def check_twins(state: State, seat: int | None, seed: int, render: Render | None = None) -> State:
    """Checks one seat, or with None a spectator, against a resample. Returns that twin."""
    before = state.snapshot()
    twin = state.resample(seat, seed)
    require_equal(state.snapshot(), before, "resampling leaves the state as it was")
    check_legal_actions(twin)
    check_pieces(twin)
    require_json(state.view(seat), "a view is JSON-ready")
    illegal = some_illegal_actions(state, Chance.seeded(seed))
    require_equal(told(state, seat, illegal), told(twin, seat, illegal), f"twins tell {who(seat)} the same")
    require_equal(
        knowledge(state, seat), knowledge(twin, seat), f"a resample rests only on what {who(seat)} knows"
    )
    if render is not None:
        require(render(state, seat) == render(twin, seat), f"twins show {who(seat)} the same page")
    return twin


def knowledge(state: State, seat: int | None) -> Json:
    """Equal for two states exactly when the seat knows the same in both."""
    return state.resample(seat, 1).snapshot()


def check_twin_moves(state: State, twin: State, seat: int | None, action: int, chance: Chance) -> None:
    """A move's events tell a viewer no more than the state records, and a move that teaches says so."""
    same_action = action in twin.legal_actions()
    ours = state.clone().step(action)
    theirs = twin.clone().step(action if same_action else chance.pick(twin.legal_actions()))
    viewer = SPECTATOR if seat is None else seat

    def views(scenes: list[Scene]) -> list[Json]:
        return [scene.state.view(seat) for scene in scenes]

    def news(scenes: list[Scene]) -> list[Json]:
        shown = (event.shown_to(viewer) for scene in scenes for event in scene.events if not event.fleeting)
        return [event for event in shown if event is not None]

    our_views, their_views = views(ours), views(theirs)
    if seat == state.to_act() and not any(scene.reveals for scene in ours + theirs):
        require_equal(our_views, their_views, "a move that shows its maker something new is marked `reveals`")
    alike = same_action or [event["kind"] for event in news(ours)] == [
        event["kind"] for event in news(theirs)
    ]
    if (
        alike
        and our_views == their_views
        and knowledge(ours[-1].state, seat) == knowledge(theirs[-1].state, seat)
    ):
        require_equal(news(ours), news(theirs), "events tell a viewer only what the state says they know")
