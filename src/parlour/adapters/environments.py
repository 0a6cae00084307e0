"""What the PettingZoo and Gymnasium environments share."""

import numpy as np
from gymnasium import logger, spaces

from parlour.adapters.encoding import Encoder
from parlour.catalog import load
from parlour.core import BadInput, Game, Json, State

RENDER_MODES = ["ansi", "human"]


def loaded(game: str | Game, settings: Json) -> Game:
    if isinstance(game, str):
        return load(game, **settings)
    if settings:
        raise BadInput(f"This game is already loaded, so it cannot take {', '.join(settings)}.")
    return game


def observation_space(game: Game, encoder: Encoder) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-1, 1, (encoder.size,), np.float32),
        action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
    )


def agents_of(game: Game) -> list[str]:
    return [f"player_{seat}" for seat in range(game.players)]


def check_render_mode(mode: str | None, modes: list[str] = RENDER_MODES) -> str | None:
    if mode is not None and mode not in modes:
        raise BadInput(f'There is no render mode "{mode}". Choose from: {", ".join(modes)}.')
    return mode


def rendered(state: State, mode: str | None) -> str | None:
    if mode is None:
        logger.warn("To render, make the environment with a render_mode.")
        return None
    text = state.game.presenter().text(state.view(None), None, agents_of(state.game))
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None
