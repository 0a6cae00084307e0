import parlour
from benchmarks.rigging import design, named, rewrite
from parlour.lab.compare import LENGTH, Comparison
from parlour.lab.runners import Runner
from parlour.lab.simulate import Match

GAME = parlour.load("gustavor")


def differences(other, games):
    comparison = Comparison(Match.between(GAME, ["medium"]), Match.between(other, ["medium"]))
    comparison.run(Runner(), games)
    return {each.name: each for each in comparison.differences()}


def test_a_game_does_not_differ_from_itself_and_the_interval_is_narrow_but_not_empty():
    found = differences(GAME, 40)
    assert {(each.change.value, each.clear) for each in found.values()} == {(0, False)}
    assert 0 < found["seat 1 wins"].change.high < 0.05


def test_fewer_treasures_clearly_shorten_the_game():
    found = differences(rewrite(design("gustavor"), "cards", named("Treasure"), count=1).game(), 80)
    assert found[LENGTH].change.value == found[LENGTH].b - found[LENGTH].a
    assert found[LENGTH].change.high < 0
    assert [name for name, each in found.items() if each.clear] == [LENGTH]
