"""What every game is built from, and all that the table, the bots and the lab know of one."""

from parlour.core.advisor import NEVER, Advisor, win_shares
from parlour.core.chance import COMPILED, Chance, secret_seed
from parlour.core.contract import Json, State
from parlour.core.dealing import deal_hands
from parlour.core.errors import BadInput, IllegalAction, ParlourError
from parlour.core.events import EVERYONE, NOBODY, REFEREE, SPECTATOR, Event, Scene, only, sees
from parlour.core.features import one_hot
from parlour.core.game import Game, Summary
from parlour.core.options import Option
from parlour.core.pack import Pack
from parlour.core.pile import Pile, redeal
from parlour.core.presenter import Outcome, Presenter, Prompt
from parlour.core.state import BaseState

__all__ = [
    "COMPILED",
    "EVERYONE",
    "NEVER",
    "NOBODY",
    "REFEREE",
    "SPECTATOR",
    "Advisor",
    "BadInput",
    "BaseState",
    "Chance",
    "Event",
    "Game",
    "IllegalAction",
    "Json",
    "Option",
    "Outcome",
    "Pack",
    "ParlourError",
    "Pile",
    "Presenter",
    "Prompt",
    "Scene",
    "State",
    "Summary",
    "deal_hands",
    "one_hot",
    "only",
    "redeal",
    "secret_seed",
    "sees",
    "win_shares",
]
