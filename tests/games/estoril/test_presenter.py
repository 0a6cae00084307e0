import pytest

from parlour.core import SPECTATOR
from tests.games.estoril.positions import played_out, position

NAMES = ["Ana", "Bo"]


def log(table, seat):
    presenter = table.state.game.presenter()
    return [presenter.narrate(event, NAMES) for event in table.events(seat=seat)]


def automatic(table, among_people=True, **orders):
    action = table.state.game.presenter().automatic(table.state, orders, among_people)
    return None if action is None else table.state.describe(action)


def test_the_log_gives_each_strength_as_a_sum_with_its_reasons():
    table = position({"#2 I": "0 UK1N", "#2 II": "1 UK2"}, "2 9 0 / 1 3 4").play("rally")
    lines = log(table, SPECTATOR)
    assert "Ana’s UK1N 1 + 1 (flag) + 1 (near #9) + 1 (Nationalism) = 4; Bo’s UK2 2 + 1 (flag) = 3." in lines
    assert "Ana wins #2, 4 to 3, and recruits CH0." in lines


def test_the_log_names_a_face_down_tile_only_to_those_who_know_it():
    table = position(hands=["PT1", "UK1"], rewards={"5": "US3"}, markers=1)
    table.play("pick PT1", "place #5 II", "peek #5 reward")
    assert log(table, 0) == ["Ana places PT1 face down on #5 II.", "Ana peeks at #5 reward, and sees US3."]
    assert log(table, 1) == ["Ana places a character face down on #5 II.", "Ana peeks at #5 reward."]


@pytest.mark.parametrize("seed", range(3))
def test_every_event_has_a_line(seed):
    assert all(log(played_out(seed=seed, flags="all", double_reward="split"), 0))


def test_the_terminal_draws_the_plan_and_what_the_seat_knows():
    table = position({"#2 I": "1 DE5", "#1 I": "1 US2w"}, hands=["PT1", "UK1"], markers=1)
    text = table.state.game.presenter().text(table.view(0), 0, NAMES)
    assert "| reward   I   | reward  I:P2 | reward  I:P2 |" in text
    assert "I: Bo: US2w (US, strength 2, 0 points, woman)" in text
    assert "I: Bo: face down\n" in text
    assert "in hand or face down: UK1, DE5" in text


def test_a_lone_choice_is_made_for_a_player_unless_that_shows_their_tiles_to_be_alike():
    assert automatic(position(hands=["PT1", "UK1"], markers=1)) == "pick PT1"
    alike = position(hands=["PT1 PT1", "UK1"], markers=1)
    assert (automatic(alike), automatic(alike, among_people=False)) == (None, "pick PT1")
    assert automatic(position({"#0 I": "0 PT1C"}, pile="CH0").play("conspire")) is None


def test_nationalism_is_used_for_a_player_who_has_not_asked_to_be_asked():
    placed = {"#0 I": "0 PT1N", "#0 II": "1 PT2"}
    assert automatic(position(placed)) == "rally"
    assert automatic(position(placed), nationalism="ask") is None
    assert automatic(position(placed, flags="all")) is None


def test_the_outcome_takes_the_score_apart():
    table = position(hands=["PT1/7", "DE1A/1"], round=4)
    outcome = table.state.game.presenter().outcome(table.view(None), NAMES)
    assert outcome.reason == "Bo is level on 7 points, and has more from missions."
    assert dict(zip(outcome.headings, outcome.rows[1], strict=True))["Most Assassin symbols"] == 6
