"""Our short cuts draw what Jinja itself would."""

from itertools import islice

import jinja2
import pytest
from markupsafe import Markup

import parlour
from parlour.rendering import templates
from parlour.testing import random_states
from parlour.web.play.frames import page_of


@pytest.fixture(scope="module")
def plain_jinja():
    plain = templates.environment.overlay()
    plain.__class__ = jinja2.Environment
    return plain


@pytest.mark.slow
@pytest.mark.parametrize("game", parlour.games())
def test_every_game_is_drawn_the_same(game, plain_jinja, monkeypatch):
    states = list(islice(random_states(parlour.load(game), seed=1), 0, 120, 12))
    quick = [page_of(state, max(state.to_act(), 0)) for state in states]
    monkeypatch.setattr(templates, "environment", plain_jinja)
    assert [page_of(state, max(state.to_act(), 0)) for state in states] == quick


@pytest.mark.parametrize(
    "source",
    [
        "{% for each in values %}{{ each }}{% endfor %}",
        "{{ row.name }} {{ row.items() | list }} {{ row.inner.name }} {{ row.absent is defined }} {{ 1 if 0 }}",
        "{% macro m(a, b='<') %}<i>{{ a }}{{ b }}</i>{% endmacro %}{{ m(row.name) }}{{ m(m(1), b=2) ~ '>' }}",
        "{% macro m() %}{{ varargs }}{% endmacro %}{% macro n() %}{{ kwargs }}{% endmacro %}{{ m('<') }}{{ n() }}",
        "{% macro m() %}{{ caller() }}{% endmacro %}{% call m() %}{{ row.name }}{% endcall %}",
        "{% for each in [1, 2] %}{% set mine = each %}{{ read('mine') }}{{ loop.cycle('<', '>') }}{% endfor %}",
    ],
)
def test_values_calls_and_escaping_are_the_same(source, plain_jinja):
    given = {
        "values": [*"<>&'\"", "plain", Markup("<b>"), 1, 0.5, True, None, ["<"]],
        "row": {"name": "<b>", "items": "a key", "inner": {"name": "&"}},
        "read": jinja2.pass_context(lambda context, name: context[name]),
    }
    assert templates.environment.from_string(source).render(given) == plain_jinja.from_string(source).render(
        given
    )


@pytest.mark.parametrize("source", ["{{ {}.absent }}", "{% macro m(a) %}{{ a }}{% endmacro %}{{ m() }}"])
def test_an_undefined_name_still_fails(source):
    with pytest.raises(jinja2.UndefinedError):
        templates.environment.from_string(source).render()
