"""Any game as a PettingZoo AEC environment with action masks."""

from typing import Any, ClassVar

from parlour.adapters.extra import research_extra
from parlour.catalog import load
from parlour.core import BadInput, Chance, Game, Json, State, secret_seed

with research_extra():
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from parlour.adapters.encoding import Encoder, rewards

__all__ = ["ParlourEnv", "env"]

RENDER_MODES = ["ansi", "human"]


def env(game: str | Game, /, render_mode: str | None = None, **settings: Any) -> AECEnv:
    """An environment for a loaded game, or for a game's id with what `parlour.load` takes."""
    if isinstance(game, str):
        game = load(game, **settings)
    elif settings:
        raise BadInput(f"This game is already loaded, so it cannot take {', '.join(settings)}.")
    return OrderEnforcingWrapper(ParlourEnv(game, render_mode))


class ParlourEnv(AECEnv):  # type: ignore[misc]
    """`game_state` is the true state, secrets included: give it to a Parlour bot, never to a learner."""

    metadata: ClassVar[Json] = {"render_modes": RENDER_MODES, "is_parallelizable": False, "render_fps": 1}
    game_state: State

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadInput(
                f'There is no render mode "{render_mode}". Choose from: {", ".join(RENDER_MODES)}.'
            )
        self.game = game
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "name": f"parlour_{game.id}_v{game.rules_version}"}  # type: ignore[misc]
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._encoder = Encoder(game)
        self.layout = self._encoder.layout
        self.action_spaces = {agent: spaces.Discrete(game.action_count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._seeds = Chance.seeded(secret_seed())

    def _new_observation_space(self) -> spaces.Dict:
        observation = spaces.Box(-1, 1, (self._encoder.size,), np.float32)
        return spaces.Dict(
            observation=observation, action_mask=spaces.Box(0, 1, (self.game.action_count,), np.int8)
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Deals as `game.start(seed)` does. A seed also settles the deals of later resets that have none."""
        if seed is None:
            seed = self._seeds.seed()
        else:
            self._seeds = Chance.seeded(Chance.seeded(seed).seed())
        self.game_state = self.game.start(seed)
        self._decisions = 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> Json:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self.game.action_count, np.int8)
        if seat == self.game_state.to_act():
            mask[self.game_state.legal_actions()] = 1
        return {"observation": self._encoder.encode(self.game_state, seat), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action outside the mask raises `IllegalAction`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game_state.apply(action)
        self._decisions += 1
        self._move_on()

    def _move_on(self) -> None:
        if self.game_state.is_over():
            self.rewards = dict(zip(self.agents, rewards(self.game_state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._decisions >= self.game.decision_limit:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[self.game_state.to_act()]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        if self.render_mode is None:
            logger.warn("To render, make the environment with a render_mode.")
            return None
        text = self.game.presenter().text(self.game_state.view(None), None, self.possible_agents)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
