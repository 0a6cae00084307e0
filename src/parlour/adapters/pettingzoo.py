"""Any game as a PettingZoo AEC environment with action masks."""

from typing import Any, ClassVar

from parlour.adapters.extra import research_extra
from parlour.adapters.seeds import Seeds
from parlour.core import Game, Json, State

with research_extra():
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from parlour.adapters.encoding import Encoder, rewards
    from parlour.adapters.environments import (
        RENDER_MODES,
        agents_of,
        check_render_mode,
        loaded,
        observation_space,
        rendered,
    )

__all__ = ["ParlourEnv", "env"]


def env(game: str | Game, /, render_mode: str | None = None, **settings: Any) -> AECEnv:
    """An environment for a loaded game, or for a game's id with what `parlour.load` takes."""
    return OrderEnforcingWrapper(ParlourEnv(loaded(game, settings), render_mode))


class ParlourEnv(AECEnv):  # type: ignore[misc]
    """`game_state` is the true state, secrets included: give it to a Parlour bot, never to a learner."""

    metadata: ClassVar[Json] = {"render_modes": RENDER_MODES, "is_parallelizable": False, "render_fps": 1}
    game_state: State

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = check_render_mode(render_mode)
        self.metadata = {**self.metadata, "name": f"parlour_{game.id}_v{game.rules_version}"}  # type: ignore[misc]
        self.possible_agents = agents_of(game)
        self._encoder = Encoder(game)
        self.layout = self._encoder.layout
        self.action_spaces = {agent: spaces.Discrete(game.action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: observation_space(game, self._encoder) for agent in self.possible_agents
        }
        self._seeds = Seeds()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Deals as `game.start(seed)` does. A seed also settles the deals of later resets that have none."""
        self.game_state = self.game.start(self._seeds.for_deal(seed))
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
            memory = mask.data
            for action in self.game_state.legal_actions():
                memory[action] = 1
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
        return rendered(self.game_state, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
