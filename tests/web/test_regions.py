"""A region is drawn again exactly when something that it read has changed."""

import random

import pytest

import parlour
from parlour.rendering.templates import environment
from parlour.web.play.frames import FrameContext, Viewpoint, draw
from parlour.web.play.regions import LATELY, PageContext, Regions
from tests.hosting import NAMES, Sitting, new_host
from tests.pages import OpenPage

STATE = parlour.load("gustavor", players=2).start(1)
ACTION = STATE.describe(STATE.legal_actions()[0])


class Probe:
    """Draws one macro as a region inside another, and counts how often it is run."""

    def __init__(self, body):
        source = f"""{{% macro inner(t, given) %}}{{{{ ran() }}}}{body}{{% endmacro %}}
                     {{% macro outer(t, given) %}}{{{{ t.region("inner", inner, given) }}}}{{% endmacro %}}"""
        self.runs, self.regions = [], Regions()
        self.outer = environment.from_string(source, {"ran": lambda: self.runs.append(1) or ""}).module.outer

    def draw(self, given=0, viewer=0, names=NAMES[:2], events=(), asked=False, **view):
        t = PageContext(self.regions, STATE, viewer, names, events, asked)
        t.view = t.view | view
        t.region("outer", self.outer, given)
        return t


@pytest.mark.parametrize(
    ("body", "change"),
    [
        ("{{ given }}", {"given": [1]}),
        ("{{ t.view.turn }}", {"turn": 99}),
        ("{{ t.seat }}", {"viewer": 1}),
        ("{{ t.seats }}", {"viewer": 1}),
        ("{{ t.names[0] }}", {"names": ["Zed", "Bob"]}),
        ("{{ t.events }}", {"events": [{"kind": "rock"}]}),
        ("{{ t.happened('rock') }}", {"events": [{"kind": "rock"}]}),
        ("{{ t.extra.discarded_from }}", {"events": [{"kind": "replace", "seat": 0, "position": 1}]}),
        ("{{ t.offered }}", {"asked": True}),
        ("{{ t.prompt }}", {"asked": True}),
        (f"{{{{ t.can('{ACTION}') }}}}", {"asked": True}),
        ("{{ t.act('none', 'Nothing') }}", {"asked": True}),
    ],
)
def test_only_what_a_region_read_makes_it_be_drawn_again(body, change):
    probe = Probe(body)
    before = probe.draw().page["inner"]
    assert probe.draw(unread="changed").page["inner"] == before
    assert len(probe.runs) == 1
    assert probe.draw(**change).page["inner"] == Probe(body).draw(**change).page["inner"] != before


@pytest.mark.parametrize(
    "body", ["{{ t.view.novel is defined }}", "{{ t.view | length }}", "{{ t.view | list }}"]
)
def test_a_region_sees_an_entry_that_was_absent(body):
    probe = Probe(body)
    assert probe.draw().page["inner"] != probe.draw(novel=1).page["inner"]


def test_an_action_in_a_region_that_is_used_again_still_gets_no_button():
    probe = Probe(f"{{{{ t.act('{ACTION}', 'It') }}}}")
    first, second = (probe.draw(viewer=STATE.to_act(), asked=True) for _ in range(2))
    assert len(probe.runs) == 1
    assert ACTION not in second.undrawn() == first.undrawn()


def test_two_regions_cannot_share_a_name_and_a_name_cannot_end_its_marker():
    t = Probe("").draw()
    with pytest.raises(ValueError, match="two regions"):
        t.place("inner", "")
    assert t.place("--><b>", "") == "<!--region --&gt;&lt;b&gt;-->"


def test_drawings_that_are_neither_shown_nor_used_are_forgotten():
    probe = Probe("{{ given }}")
    for given in range(3):
        probe.draw(given).place(f"piece {given}", "")
    for _ in range(2 * LATELY):
        probe.regions.note_update([probe.draw(2).page])
    assert {name: len(region.drawings) for name, region in probe.regions.items()} == {"inner": 1, "outer": 1}
    assert len(probe.runs) == 3


@pytest.mark.slow
@pytest.mark.parametrize("game_id", parlour.games())
def test_what_a_page_puts_together_is_what_drawing_it_whole_gives(tmp_path, game_id):
    sitting, chance, regions = Sitting(new_host(tmp_path), parlour.load(game_id)), random.Random(0), Regions()
    pages = [OpenPage(visitor, regions=regions) for visitor in (NAMES[0], NAMES[1], "")]
    sent = whole = 0
    for _ in range(80):
        if (table := sitting.table).head.status == "over":
            break
        for page in pages:
            for frame in page.catch_up(table)[-1:]:
                viewpoint = Viewpoint.of(table, page.visitor, None)
                scene = table.entry(table.latest_for(viewpoint.seat)).scenes[-1]
                around = FrameContext.present(table, viewpoint, page.visitor == table.head.host)
                assert frame["html"] == draw(
                    scene.state, viewpoint.viewer, around, scene.shown_to(viewpoint.viewer)
                )
                sent, whole = sent + sum(map(len, frame["regions"].values())), whole + len(frame["html"])
        sitting.move_at_random(chance)
    assert sent < 0.6 * whole
