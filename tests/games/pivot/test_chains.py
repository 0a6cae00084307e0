"""No card can make one move cost much."""

import pytest

from tests.games.pivot.positions import card, position

STORM = (
    "Whenever a card becomes pivoted, "
    + ", then ".join(["unpivot each card, then pivot each card"] * 9)
    + "."
)
RUNAWAYS = {
    "triggers": (STORM, "Pivot each card."),
    "replacements": (
        "If a card would become pivoted, pivot each card and unpivot each card instead.",
        "Pivot each card.",
    ),
    "rules": (
        "When a card becomes pivoted, unpivot it and pivot it. Pivot each card. Those cards are worth 0 more VP.",
        "Pivot a card.",
    ),
    "tokens": (
        "Whenever a product enters play, create 9 product tokens and remove each product.",
        "Create a product token.",
    ),
}


@pytest.mark.rule("P25")
@pytest.mark.parametrize(("text", "spark"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_chain_that_takes_too_much_work_is_a_draw_with_few_scenes(text, spark):
    cards = {"Spinner": card("character", text), "Go": card("clash", spark)}
    table = position(play=["Spinner, " * 12 + "Mine, " * 20], hands=["Go"], **cards)
    scenes = table.state.step(table.action("play Go"))
    while not table.state.is_over():
        scenes += table.state.step(table.state.legal_actions()[0])
        assert len(scenes) < 300
    assert (table.view["ending"], table.state.winners()) == ("endless chain", [])
    assert "Spinner" in table.view["chain"]
    assert sum(len(scene.events) for scene in scenes) < 7000


def test_a_long_chain_that_ends_is_played_out():
    tally = card("character", "Whenever a card becomes pivoted, gain 1 Metal.")
    table = position(
        play=["Tally, " + "Mine, " * 39],
        hands=["Go"],
        Tally=tally,
        Go=card("clash", "Pivot each card. Unpivot each card. " * 4),
    )
    assert table.do("play Go").of(0)["pool"] == {"Metal": 160}
