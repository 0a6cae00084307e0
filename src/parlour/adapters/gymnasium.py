"""Any game as a Gymnasium environment with action masks, singly or many at once.

Importing this registers each installed game as `parlour/<id>-v<version>`.
"""

import operator
from collections.abc import Sequence
from typing import Any

from parlour.adapters.extra import research_extra
from parlour.bots import Bot
from parlour.core import BadInput, Game, Json, State, registry

with research_extra():
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray

    from parlour.adapters.encoding import Encoder
    from parlour.adapters.environments import (
        RENDER_MODES,
        check_render_mode,
        loaded,
        observation_space,
        rendered,
    )
    from parlour.adapters.episode import SEAT_BYTES, Batch, Episode

__all__ = ["ParlourEnv", "ParlourVectorEnv", "single_env", "vector_env"]

MOST_ENVS = 65_536
SEAT_TYPE = np.dtype(f"<i{SEAT_BYTES}")
Opponent = str | Bot | None


def single_env(game: str | Game, /, **settings: Any) -> "ParlourEnv":
    """For a loaded game, or for a game's id with what `parlour.load` takes. See `ParlourEnv` for the rest."""
    env = ParlourEnv(game, **settings)
    env.spec = spec_of(env.game, game=game, **settings)
    return env


def vector_env(game: str | Game, /, num_envs: int = 1, **settings: Any) -> "ParlourVectorEnv":
    """As `single_env`, for so many games side by side in this process."""
    env = ParlourVectorEnv(game, num_envs, **settings)
    env.spec = spec_of(env.game, game=game, num_envs=num_envs, **settings)
    return env


class ParlourEnv(gymnasium.Env[Json, Any]):
    """The learner has one `seat`, by default drawn for each game, and `opponent` the rest. With None it has all.

    `game_state` is the true state, secrets included: give it to a Parlour bot, never to a learner.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str | Game,
        opponent: Opponent = "medium",
        seat: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self.game, self.render_mode = loaded(game, settings), check_render_mode(render_mode)
        self._encoder, self._has_dealt = Encoder(self.game), False
        self._episode = Episode(self.game, opponent, seat)
        self.layout = self._encoder.layout
        self.action_space = spaces.Discrete(self.game.action_count)
        self.observation_space = observation_space(self.game, self._encoder)

    @property
    def game_state(self) -> State:
        return self._episode.state

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        """Deals as `game.start(seed)` does. A seed also settles the deals of later resets that have none."""
        super().reset(seed=seed)
        self._episode.deal(seed)
        self._has_dealt = True
        return self._shown()

    def step(self, action: Any) -> tuple[Json, float, bool, bool, Json]:
        """An action outside the mask loses the game, since Gymnasium's tools take any action to be allowed."""
        episode = self._episode
        if episode.is_over or not self._has_dealt:
            raise gymnasium.error.ResetNeeded("No game is in play. Call reset first.")
        try:
            number = operator.index(action)
        except TypeError:
            raise BadInput(f"A step takes one whole number, not {action!r}.") from None
        episode.step(number)
        observation, info = self._shown()
        if episode.is_over:
            info["rewards"] = np.array(episode.rewards)
        if episode.forfeited:
            info["illegal_action"] = True
        return observation, episode.rewards[episode.seat], episode.terminated, episode.truncated, info

    def _shown(self) -> tuple[Json, Json]:
        batch = Batch(self._encoder, 1)
        batch.show(0, self._episode)
        if self.render_mode == "human":
            self.render()
        return arrays_of(batch), {"seat": self._episode.seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib asks for it."""
        mask = np.zeros(self.game.action_count, np.bool_)
        mask[self._episode.legal] = True
        return mask

    def render(self) -> Any:
        """The table as a spectator sees it."""
        return rendered(self.game_state, self.render_mode)


class ParlourVectorEnv(VectorEnv[Json, Any, Any]):
    """The step after an episode's last deals again, ignores its action, and gives no reward."""

    metadata = {**ParlourEnv.metadata, "render_modes": ["ansi"], "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str | Game,
        num_envs: int = 1,
        opponent: Opponent = "medium",
        seat: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        if not (isinstance(num_envs, int | np.integer) and 1 <= num_envs <= MOST_ENVS):
            raise BadInput(f"num_envs must be a whole number from 1 to {MOST_ENVS:,}, not {num_envs!r}.")
        self.game, self.num_envs = loaded(game, settings), int(num_envs)
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self._encoder, self._has_dealt = Encoder(self.game), False
        self._episodes = [Episode(self.game, opponent, seat) for _ in range(num_envs)]
        self._every_row = np.ones(self.num_envs, bool)
        self.layout = self._encoder.layout
        self.single_action_space = spaces.Discrete(self.game.action_count)
        self.single_observation_space = observation_space(self.game, self._encoder)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    @property
    def game_states(self) -> list[State]:
        """The true states, secrets included."""
        return [episode.state for episode in self._episodes]

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Json, Json]:
        """One seed stands for that and the next ones up. `options["reset_mask"]` picks which to reset."""
        seeds: Sequence[int | None]
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        chosen = (options or {}).get("reset_mask", [True] * self.num_envs)
        if not len(seeds) == len(chosen) == self.num_envs:
            raise BadInput(f"A list of seeds or a reset_mask must have {self.num_envs} entries.")
        batch = Batch(self._encoder, self.num_envs)
        for row, (episode, own_seed, is_chosen) in enumerate(zip(self._episodes, seeds, chosen, strict=True)):
            if is_chosen or not self._has_dealt:
                episode.deal(own_seed)
            batch.show(row, episode)
        self._has_dealt = True
        return self._shown(batch)

    def step(self, actions: Any) -> tuple[Json, Any, Any, Any, Json]:
        count, episodes, actions = self.num_envs, self._episodes, np.asarray(actions)
        if not self._has_dealt:
            raise gymnasium.error.ResetNeeded("No game is in play. Call reset first.")
        if actions.shape != (count,) or actions.dtype.kind not in "iu":
            raise BadInput(
                f"A step takes {count} whole numbers, not {actions.dtype} in the shape {actions.shape}."
            )
        batch = Batch(self._encoder, count)
        batch.step(episodes, actions.tolist())
        observations, info = self._shown(batch)
        rewards, all_rewards = np.zeros(count), np.zeros((count, self.game.players))
        terminated, truncated, over, illegal, has_illegal = (np.zeros(count, bool) for _ in range(5))
        for row in batch.ended:
            episode = episodes[row]
            rewards[row], all_rewards[row] = episode.rewards[episode.seat], episode.rewards
            terminated[row], truncated[row] = episode.terminated, episode.truncated
            over[row], illegal[row], has_illegal[row] = True, episode.forfeited, episode.forfeited
        info.update(rewards=all_rewards, _rewards=over, illegal_action=illegal, _illegal_action=has_illegal)
        return observations, rewards, terminated, truncated, info

    def _shown(self, batch: Batch) -> tuple[Json, Json]:
        info = {"seat": np.ndarray(self.num_envs, SEAT_TYPE, batch.seats), "_seat": self._every_row.copy()}
        return arrays_of(batch, self.num_envs), info

    def render(self) -> Any:
        return tuple(rendered(state, self.render_mode) for state in self.game_states)


def arrays_of(batch: Batch, *rows: int) -> Json:
    return {
        "observation": np.ndarray((*rows, batch.length), np.float32, batch.tensors),
        "action_mask": np.ndarray((*rows, batch.action_count), np.int8, batch.masks),
    }


def spec_of(kind: Game | type[Game], /, **settings: Any) -> EnvSpec:
    return EnvSpec(
        f"parlour/{kind.id}-v{kind.environment_version}",
        entry_point=f"{__name__}:ParlourEnv",
        vector_entry_point=f"{__name__}:ParlourVectorEnv",
        kwargs=settings,
    )


def register() -> None:
    for kind in registry.game_types().values():
        spec = spec_of(kind, game=kind.id)
        if spec.id not in gymnasium.registry:
            gymnasium.register(
                spec.id, spec.entry_point, vector_entry_point=spec.vector_entry_point, kwargs=spec.kwargs
            )


register()
