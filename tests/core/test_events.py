import json

import pytest

from parlour.core import REFEREE, SPECTATOR, Event, only

DRAW = Event("draw", 1, {"count": 1}, {"card": "Owl"}, only(1))
LOOK = Event("look", 1, {"card": "Owl"}, seen_by=only(1), private=True)


def test_a_secret_goes_to_its_audience_and_the_facts_to_everyone():
    facts = {"kind": "draw", "seat": 1, "count": 1}
    assert DRAW.shown_to(0) == DRAW.shown_to(SPECTATOR) == facts
    assert DRAW.shown_to(1) == DRAW.shown_to(REFEREE) == {**facts, "card": "Owl"}


def test_nobody_else_knows_that_a_private_event_happened():
    assert LOOK.shown_to(0) is LOOK.shown_to(SPECTATOR) is None
    assert LOOK.shown_to(1) == {"kind": "look", "seat": 1, "card": "Owl"}


@pytest.mark.parametrize("event", [DRAW, LOOK, Event("deal", None, {})])
def test_a_stored_event_shows_each_viewer_what_it_did(event):
    restored = Event.from_json(json.loads(json.dumps(event.to_json())))
    for viewer in (0, 1, SPECTATOR, REFEREE):
        assert restored.shown_to(viewer) == event.shown_to(viewer)
