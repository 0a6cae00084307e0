"""What holds at a table of every game, at every decision."""

import json
import random
import re
from itertools import islice
from types import SimpleNamespace

import pytest

import parlour
from parlour.core import REFEREE, BadInput, IllegalAction, Scene
from parlour.core.record import Record
from parlour.tables import absence, bot_jobs, coach, review, undo, votes
from parlour.tables.entry import Author
from parlour.tables.errors import NotAllowed, NotNow
from parlour.tables.head import Seat
from parlour.tables.host import Host
from parlour.tables.table import Table
from parlour.web.api import standing
from parlour.web.replay.steps import Step, Steps, frame_at
from tests.hosting import NAMES, Sitting, new_host, positions
from tests.pages import OpenPage

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game_id", parlour.games())]

DECISIONS = 50


@pytest.fixture
def sitting(tmp_path, game_id):
    return Sitting(new_host(tmp_path), parlour.load(game_id))


def moments(sitting, most=DECISIONS):
    """The table before each of its first random decisions."""
    chance = random.Random(0)
    for _ in range(most):
        if (table := sitting.table).head.status == "over":
            return
        yield table
        sitting.move_at_random(chance)


def resigned_after(sitting, decisions):
    list(moments(sitting, decisions))
    for seat in sitting.head.people:
        if sitting.head.status == "playing":
            sitting.do(absence.resign, seat)
    return sitting.table


def all_sent(table, seat):
    """The JSON reply, and the frames for a page that has just been opened."""
    frames = OpenPage("a spectator" if seat is None else NAMES[seat]).catch_up(table)
    return json.dumps([standing(table, seat).model_dump(), frames]).replace(table.id, "")


def refusals(sitting, seat):
    state, found = sitting.table.state, []
    illegal = sorted(set(range(state.game.action_count)) - set(state.legal_actions()))
    for action in illegal[:: max(1, len(illegal) // 5)]:
        try:
            sitting.do(Table.answer, seat, sitting.head.prompt_for(seat), [state.describe(action)])
        except IllegalAction as refusal:
            found.append((refusal.reason, refusal.rule))
    return found


def test_twin_tables_send_the_same_bytes_and_refusals(tmp_path, game_id):
    host, game = new_host(tmp_path), parlour.load(game_id)
    states = list(positions(game, 5))
    for state in states[:: len(states) // 4]:
        for seat in (None, state.to_act(), (state.to_act() + 1) % game.players):
            twins = [Sitting(host, game, state=each) for each in (state, state.resample(seat, 1))]
            assert all_sent(twins[0].table, seat) == all_sent(twins[1].table, seat)
            if seat == state.to_act():
                refused = refusals(twins[0], seat)
                assert refused == refusals(twins[1], seat)
                assert {rule for _, rule in refused} <= set(game.rulebook().rules)


def test_among_people_only_public_facts_decide_whether_a_seat_is_asked(game_id):
    game = parlour.load(game_id)
    presenter = game.presenter()
    orders = {order.name: order.default for order in presenter.orders}
    for number, state in enumerate(each for seed in (1, 2) for each in positions(game, seed)):
        if not state.mid_move():
            twin = state.resample((state.to_act() + 1) % game.players, number)
            asked = [presenter.automatic(each, orders, among_people=True) is None for each in (state, twin)]
            assert asked[0] == asked[1], number


def test_every_standing_order_can_be_set_and_no_other(sitting):
    for order in sitting.table.game.presenter().orders:
        for choice in order.choices:
            sitting.do(Table.set_orders, 0, {order.name: str(choice)})
            assert sitting.head.seats[0].orders[order.name] == choice
    with pytest.raises(BadInput, match="no option"):
        sitting.do(Table.set_orders, 0, {"cheat": "yes"})


def test_a_hint_is_legal_and_rests_on_what_the_seat_knows(game_id, monkeypatch):
    monkeypatch.setattr(bot_jobs, "secret_seed", lambda: 1)
    monkeypatch.setattr(bot_jobs, "MOST_SIMULATIONS", 8)
    states = islice(positions(parlour.load(game_id), 1), 15, None)
    state = next(each for each in states if len(each.legal_actions()) > 2)
    twins = state, state.resample(state.to_act(), 1)
    [(parts, chance)] = {bot_jobs.hint(bot_jobs.SerializedState.of(each), 600) for each in twins}
    for place, part in enumerate(parts):
        assert state.parse(part) in state.legal_actions()
        assert place == 0 or state.mid_move()
        state.apply(state.parse(part))
    assert 0 <= chance <= 1


def test_a_review_charts_every_seat_and_ranks_the_moves_that_cost_most(sitting, monkeypatch):
    monkeypatch.setattr(review, "MOST_SAMPLES", 1)
    monkeypatch.setattr(review, "SAMPLES_FOR_A_VERDICT", range(8, 8))
    monkeypatch.setattr(review, "MOST_POINTS", 4)
    record = resigned_after(sitting, 16).record()
    at_once = SimpleNamespace(submit=lambda _address, _urgent, job, *arguments: job(*arguments))
    chart, worst = coach.ask_for_chances(at_once, record), coach.ask_for_worst_moves(at_once, record, 0)
    assert chart[-1]["move"] == len(record.moves) > chart[1]["move"] > chart[0]["move"] == 0
    assert {len(point["chances"]) for point in chart} == {record.game.players}
    assert all(0 <= chance <= 1 for point in chart for chance in point["chances"])
    assert worst == sorted(worst, key=lambda slip: -slip["cost"])[:3]
    assert all(
        (record.moves[slip["move"]].seat, record.moves[slip["move"]].action) == (0, slip["made"])
        for slip in worst
    )


def test_a_replay_shows_a_seat_only_what_it_saw(sitting):
    table = resigned_after(sitting, 20)
    steps = Steps(table)
    scene = steps[-1].scene
    twin = Step(Scene(scene.events, scene.state.resample(0, 1), scene.reveals), steps[-1].moves)
    ours, everything = (
        [frame_at(table, [step], 0, viewer) for step in (steps[-1], twin)] for viewer in (0, REFEREE)
    )
    assert ours[0] == ours[1]
    assert everything[0] != everything[1] or not table.game.has_secrets


def test_a_shared_device_can_take_back_any_of_its_seats(tmp_path, game_id):
    game = parlour.load(game_id)
    seats = [Seat(name=name, visitor="tablet") for name in NAMES[: game.players]]
    sitting = Sitting(new_host(tmp_path), game, seats)
    asked = sitting.head.to_act
    sitting.do(votes.ask_to_cover, asked, absent := (asked + 1) % game.players)
    [frame] = OpenPage("tablet", holding=asked).catch_up(sitting.table)
    assert f'data-do="return" data-for="{absent}"' in frame["html"]


def test_a_page_that_shows_no_passing_scenes_is_sent_none_and_loses_no_line_of_the_log(sitting):
    calm, hurried, left_out = OpenPage(NAMES[0]), OpenPage(NAMES[0]), 0
    for table in moments(sitting):
        whole, short = calm.catch_up(table), hurried.catch_up(table, animated=False)
        assert [frame["html"] for frame in short] == [frame["html"] for frame in whole[-1:]]
        assert [line for frame in short for line in frame["log"]] == [
            line for frame in whole for line in frame["log"]
        ]
        left_out += len(whole) - len(short)
    assert left_out > 0


def test_any_decision_survives_a_restart(sitting):
    for table in moments(sitting):
        restarted = Host(sitting.host.database).get(sitting.id)
        assert restarted.state.snapshot() == table.state.snapshot()
        assert standing(restarted, table.head.to_act) == standing(table, table.head.to_act)


def test_no_prompt_is_used_twice_and_an_answered_one_is_stale(sitting):
    answered = []
    for table in moments(sitting):
        seat, state = table.head.to_act, table.state
        assert (seat, table.head.prompt_for(seat)) not in answered
        for old in answered[-2:]:
            with pytest.raises(NotNow):
                sitting.do(Table.answer, *old, [state.describe(state.legal_actions()[0])])
        answered.append((seat, table.head.prompt_for(seat)))


def test_others_hear_nothing_of_an_unfinished_move_and_it_can_be_backed_out_of(sitting):
    watchers = {seat: OpenPage(NAMES[seat]) for seat in range(len(sitting.head.seats))} | {None: OpenPage("")}
    before, backed_out = None, False
    for table in moments(sitting):
        actor, unfinished = table.head.to_act, table.head.tip != table.head.settled
        continues = unfinished and before is not None and before.head.settled == table.head.settled
        for seat, watcher in watchers.items():
            frames = watcher.catch_up(table)
            if continues and seat != actor:
                assert frames == []
                assert standing(table, seat) == standing(before, seat)
        if continues and not backed_out:
            sitting.do(undo.back_out, actor, table.head.prompt_for(actor))
            assert sitting.table.state.snapshot() == before.state.snapshot()
            backed_out = True
        before = sitting.table


def test_an_undo_among_people_never_takes_back_a_reveal(sitting):
    """Whatever the secrets and the luck had been, the seat would have seen the same."""
    for table in moments(sitting):
        for seat in table.head.people:
            try:
                back_to = undo.before_last_move(table, seat)
            except (NotAllowed, NotNow):
                continue
            undone = [entry for entry in table.back_from(table.latest_for(seat)) if entry.number > back_to]
            twin = table.entry(back_to).state.resample(seat, 1)
            for entry in reversed(undone):
                twin.apply(twin.parse(entry.action))
            assert twin.view(seat) == table.entry(table.latest_for(seat)).state.view(seat)


def test_neither_the_seed_nor_its_key_is_sent(sitting):
    for table in islice(moments(sitting), 0, None, 20):
        for seat in (None, 0):
            sent = all_sent(table, seat)
            assert table.head.seed not in sent
            assert not any(key in sent for key in re.findall(r"\w{32,}", json.dumps(table.state.snapshot())))


def test_what_happened_since_ones_last_move_is_marked(sitting):
    def last_chooser(table):
        return next(entry.seat for entry in table.back_from(table.head.tip) if entry.author is Author.PERSON)

    table = next(
        table for table in islice(moments(sitting, 200), 12, None) if last_chooser(table) != table.head.to_act
    )
    [frame] = OpenPage(NAMES[table.head.to_act]).catch_up(table)
    assert re.fullmatch("o+n+", "".join("n" if line["new"] else "o" for line in frame["log"]))


def test_a_finished_game_is_shown_without_running_its_rules(sitting, monkeypatch):
    stored = json.dumps(resigned_after(sitting, 30).record().to_json())

    def replay():
        table = Host(sitting.host.database).open_record(Record.from_json(json.loads(stored)), "")
        steps = Steps(table)
        return [frame_at(table, steps, step, REFEREE).log for step in range(0, len(steps), 7)]

    as_played = replay()
    game_type = type(sitting.table.game)
    monkeypatch.setattr(game_type, "opening", None)
    monkeypatch.setattr(game_type, "read_pack", None)
    monkeypatch.setattr(game_type, "rules_version", game_type.rules_version + 1)
    assert replay() == as_played
    assert as_played[-1]
