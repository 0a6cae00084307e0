import pytest

import parlour
from tests.ladder import assert_beats


def test_medium_beats_random():
    assert_beats(parlour.load("gustavor"), "medium", "random", wins=18, games=20)


@pytest.mark.slow
def test_medium_beats_easy():
    assert_beats(parlour.load("gustavor"), "medium", "easy", wins=63, games=100)
