"""Every game keeps the same job in a file of the same name, as docs/architecture.md lists them."""

from pathlib import Path

import pytest

GAMES = Path(__file__).parents[2] / "src/parlour/games"
TOP = "game pack_format pack_checks presenter prompts narration terminal words prints staging looks features balance"
ENGINE = (
    "box pieces position state numbering actions set_up refusals view observer knowledge snapshot "
    "heuristics playout"
)
COMMON = [f"{name}.py" for name in TOP.split()] + [f"engine/{name}.py" for name in ENGINE.split()]


@pytest.mark.parametrize("game", sorted(rules.parent.name for rules in GAMES.glob("*/rules.toml")))
def test_a_game_has_the_common_files(game):
    assert [name for name in COMMON if not (GAMES / game / name).is_file()] == []
