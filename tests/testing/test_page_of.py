import subprocess
import sys

from parlour.testing import check_twins, page_of
from tests.high_card import position


def test_a_page_shows_a_seat_its_own_card_and_a_spectator_none():
    low, high = position(1, 2, top=3), position(8, 2, top=3)
    assert page_of(low, 0) != page_of(high, 0)
    assert [page_of(low, seat) for seat in (1, None)] == [page_of(high, seat) for seat in (1, None)]
    check_twins(low, 0, seed=1, render=page_of)


def test_importing_the_suite_loads_no_part_of_the_server():
    script = "import sys, parlour.testing; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "parlour.testing" in loaded
    assert loaded.isdisjoint({"parlour.web", "parlour.store", "jinja2", "starlette", "sqlalchemy"})
