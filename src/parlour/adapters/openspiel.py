"""Any game as an OpenSpiel game, named `parlour_<id>`.

Parlour keeps chance inside the state. Here a game opens with chance nodes that pick its seed, which no
player sees. So a history settles a game, and every game is one of imperfect information.
"""

import json
import re
from collections.abc import Callable
from typing import Any, ClassVar
from urllib.parse import quote, unquote

from parlour.adapters.extra import research_extra
from parlour.adapters.recall import Moment, view_text
from parlour.catalog import games, load
from parlour.core import BadInput, Game, Json, Option, registry
from parlour.core.options import NumberOption

with research_extra():
    import numpy as np
    import pyspiel

    from parlour.adapters.encoding import Encoder, rewards

__all__ = ["register"]

SEED_DIGITS = 8
SEED_BASE = 16
NO_NUMBER = -1  # Stands for the word that is the default of a `NumberOption`.
QUOTED = "quoted:"
# What OpenSpiel would not read back from a game's string as the same text.
MISREAD = re.compile(rf"[,()=\n]|^(?:{QUOTED}|[-+.\d]+$|[Tt]rue$|[Ff]alse$)")
SEED_OUTCOMES = [(digit, 1 / SEED_BASE) for digit in range(SEED_BASE)]


def register() -> list[str]:
    """Registers every installed game with OpenSpiel, once, and returns their names there."""
    names = {f"parlour_{game_id}": game_id for game_id in games()}
    for name in sorted(names.keys() - set(pyspiel.registered_names())):
        game_type = spiel_type(name, registry.game_type(names[name]))
        # OpenSpiel lets go of its factories after Python has stopped, which a class survives and a closure does not.
        factory = type(name, (SpielGame,), {"game_id": names[name], "game_type": game_type})
        pyspiel.register_game(game_type, factory)
    return list(names)


def default_parameter(option: Option) -> bool | int | str:
    """OpenSpiel holds a parameter to the type of its default. Text can spell any choice; none is the default."""
    if isinstance(option, NumberOption):
        return NO_NUMBER
    for kind in (bool, int, str):
        if option.choices and all(type(choice) is kind for choice in [option.default, *option.choices]):
            default: bool | int | str = option.default
            return default
    return ""


def given(game: type[Game], parameters: Json) -> Json:
    """The parameters, less those that only stand for a default."""
    unset = {option.name: NO_NUMBER for option in game.declared_options if isinstance(option, NumberOption)}
    return {name: unquoted(value) for name, value in parameters.items() if value != unset.get(name, "")}


def quoted(value: object) -> object:
    """OpenSpiel copies and pickles a state by its game's string, which it splits at commas and brackets."""
    return QUOTED + quote(value) if isinstance(value, str) and MISREAD.search(value) else value


def unquoted(value: object) -> object:
    return (
        unquote(value.removeprefix(QUOTED)) if isinstance(value, str) and value.startswith(QUOTED) else value
    )


def spiel_type(name: str, game: type[Game]) -> Any:
    options = {option.name: default_parameter(option) for option in game.declared_options}
    solo = game.sizes[0] == 1
    return pyspiel.GameType(
        short_name=name,
        long_name=f"{game.title} (Parlour)",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM if solo else pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=game.sizes[-1],
        min_num_players=game.sizes[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": game.sizes[0], "pack": "", **options},
    )


def load_again(name: str, parameters: Json) -> Any:
    register()
    return pyspiel.load_game(name, parameters)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: ClassVar[str]
    game_type: ClassVar[Any]

    def __init__(self, parameters: Json) -> None:
        self.game = load(self.game_id, **given(registry.game_type(self.game_id), parameters))
        self.encoder = Encoder(self.game)
        zero_sum = self.game_type.utility == pyspiel.GameType.Utility.ZERO_SUM
        info = pyspiel.GameInfo(
            num_distinct_actions=self.game.action_count,
            max_chance_outcomes=SEED_BASE,
            num_players=self.game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=self.game.decision_limit,
        )
        super().__init__(
            self.game_type, info, {name: quoted(unquoted(value)) for name, value in parameters.items()}
        )

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_DIGITS

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> "Observer":
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):  # OpenSpiel may pass its params alone.
            iig_obs_type, params = pyspiel.IIGObservationType(perfect_recall=False), iig_obs_type or params
        if (
            params
            or not iig_obs_type.public_info
            or iig_obs_type.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise BadInput(
                "An observer sees what is public and one player's secrets, and takes no parameters."
            )
        return Observer(self.encoder, iig_obs_type.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return load_again, (self.game_type.short_name, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`moment.state` is the Parlour state, once the seed is whole. OpenSpiel copies and pickles the attributes."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.seed = ""
        self.moment: Moment | None = None

    def current_player(self) -> int:
        if self.moment is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.is_terminal() else self.moment.state.to_act()

    def is_terminal(self) -> bool:
        """OpenSpiel needs a longest game, so one that reaches its limit ends with no reward for anyone."""
        if self.moment is None:
            return False
        return self.moment.state.is_over() or self.moment.decisions >= self.moment.state.game.decision_limit

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return SEED_OUTCOMES.copy()

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.moment.state.legal_actions()) if self.moment else []

    def _apply_action(self, action: int) -> None:
        if self.moment is not None:
            self.moment = self.moment.after(action)
            return
        if not 0 <= action < SEED_BASE:
            raise BadInput(f"A digit of the seed runs from 0 to {SEED_BASE - 1}, and cannot be {action}.")
        self.seed += f"{action:x}"
        if len(self.seed) == SEED_DIGITS:
            self.moment = Moment.first(self.get_game().game.start(int(self.seed, SEED_BASE)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed digit {action:x}"
        # An action's text can hold its maker's secrets, and only the seat to act has texts at all.
        if self.moment is None or player != self.moment.state.to_act():
            return f"action {action}"
        return self.moment.state.describe(action)

    def returns(self) -> list[float]:
        return rewards(self.moment.state) if self.moment else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one. It has no history, which would give the seed away."""
        twin: SpielState = self.get_game().new_initial_state()
        if self.moment is not None:
            twin.moment = self.moment.resample(player, int(sampler() * 2**53))
        return twin

    def __str__(self) -> str:
        return json.dumps(self.moment.state.snapshot()) if self.moment else f"seed {self.seed}"


class Observer:
    """With perfect recall there is a string and no tensor, since no fixed shape holds a whole game."""

    def __init__(self, encoder: Encoder, perfect_recall: bool) -> None:
        self.encoder = encoder
        self.tensor = None if perfect_recall else np.zeros(encoder.size, np.float32)
        self.dict = {}
        if self.tensor is not None:
            self.dict = {
                name: self.tensor[place] for name, place in encoder.layout.items() if self.tensor[place].size
            }

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self.encoder.encode(state.moment.state, player) if state.moment else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if state.moment is None:
            return f"player {player}"
        seen = f"player {player} sees {view_text(state.moment.state, player)}"
        return f"{seen} after {state.moment.recalls[player].digest()}" if self.tensor is None else seen
