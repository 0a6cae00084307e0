"""What played games seldom meet keeps the contract too."""

from parlour.core import Chance
from parlour.testing.suite import check_state
from tests.games.decisions import RARE, kinds_of
from tests.games.estoril import positions as estoril
from tests.games.solstice import positions as solstice
from tests.games.solstice.positions import Side


def building(*sides):
    """The spare tiles are in the pile, since a snapshot is restored only if it holds the whole pack."""
    laid = {tile["name"] for tile in solstice.position(*sides).full_view()["tiles"]}
    spare = [row["name"] for row in solstice.TILES if row["name"] not in laid and row["role"] != "approach"]
    return solstice.building(*sides, pile=", ".join(spare))


def test_the_rarest_decisions_and_endings_keep_the_contract():
    lace = Side("Anna", "Commodore, Commodore, Commodore", frigates="E4b", slots="Lace, Lace, Lace")
    staged = [
        (estoril.position(hands=["PT1/7", "DE1A/1"], round=4).state, []),
        (estoril.position(hands=["PT1S/1", "DE1A/1", "UK1/6"], round=4).state, []),
        (building(lace, Side(planets="E4b")), ["lace planet", "space E4b"]),
        (building(Side(frigates="D6b", spices=(4, 4)), Side(galleon="D6c")), ["conquer D6b"]),
    ]
    met, chance = set(), Chance.seeded(0)
    for state, texts in staged:
        for action in map(state.parse, texts):
            check_state(state, chance, None, action)
            met |= kinds_of(state, action)
            state.apply(action)
        check_state(state, chance, None)
        if state.is_over():
            met |= kinds_of(state, None)
    assert met >= set().union(*RARE.values())
