"""What holds at a table of every game, at every decision."""

import json
import random
import re
from itertools import islice

import pytest

import parlour
from parlour.core import REFEREE, IllegalAction
from parlour.core.record import Record
from parlour.host import manners
from parlour.host.host import Host
from parlour.host.refusals import NotAllowed, NotNow
from parlour.host.table import Table
from parlour.testing import random_states
from parlour.web.api import standing
from parlour.web.replay import frame_at, steps_of
from parlour.web.watcher import Watcher
from tests.hosting import NAMES, Sitting, new_host

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game_id", parlour.games())]

DECISIONS = 80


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


def all_sent(table, seat):
    """The JSON reply, and the frames for a page that has just been opened."""
    frames = Watcher("a spectator" if seat is None else NAMES[seat]).catch_up(table)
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
    states = list(islice(random_states(game, seed=5), 300))[:-1]
    for state in states[:: len(states) // 5]:
        for seat in (None, state.to_act(), (state.to_act() + 1) % game.players):
            twins = [Sitting(host, game, state=each) for each in (state, state.resample(seat, 1))]
            assert all_sent(twins[0].table, seat) == all_sent(twins[1].table, seat)
            if seat == state.to_act():
                refused = refusals(twins[0], seat)
                assert refused == refusals(twins[1], seat)
                assert {rule for _, rule in refused} <= set(game.rulebook().rules)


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
    watchers = {seat: Watcher(NAMES[seat]) for seat in range(len(sitting.head.seats))} | {None: Watcher("")}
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
            sitting.do(manners.back_out, actor, table.head.prompt_for(actor))
            assert sitting.table.state.snapshot() == before.state.snapshot()
            backed_out = True
        before = sitting.table


def test_an_undo_among_people_never_takes_back_a_reveal(sitting):
    for table in moments(sitting):
        for seat in table.head.people:
            try:
                back_to = manners.before_last_move(table, seat)
            except (NotAllowed, NotNow):
                continue
            undone = [entry for entry in table.back_from(table.head.tip) if entry.number > back_to]
            assert not any(entry.reveals for entry in undone)
            assert table.entry(back_to).state.snapshot().get("chance") == table.state.snapshot().get("chance")


def test_neither_the_seed_nor_its_key_is_sent(sitting):
    for table in islice(moments(sitting), 0, None, 20):
        for seat in (None, 0):
            sent = all_sent(table, seat)
            assert table.head.seed not in sent
            assert not any(key in sent for key in re.findall(r"\w{32,}", json.dumps(table.state.snapshot())))


def test_what_happened_since_ones_last_move_is_marked(sitting):
    table = next(
        table
        for table in islice(moments(sitting), 12, None)
        if table.entry(table.head.tip).seat != table.head.to_act
        and table.entry(table.head.tip).scenes[-1].events
    )
    [frame] = Watcher(NAMES[table.head.to_act]).catch_up(table)
    assert re.fullmatch("o*n+", "".join("n" if line["new"] else "o" for line in frame["log"]))


def test_a_finished_game_is_shown_without_running_its_rules(sitting, monkeypatch):
    list(moments(sitting, 30))
    for seat in sitting.head.people:
        if sitting.head.status == "playing":
            sitting.do(manners.resign, seat)
    stored = json.dumps(sitting.table.record().to_json())

    def replay():
        table = Host(sitting.host.database).open_record(Record.from_json(json.loads(stored)), "")
        steps = steps_of(table.record())
        return [frame_at(table, steps, step, REFEREE).log for step in range(0, len(steps), 7)]

    as_played = replay()
    game_type = type(sitting.table.game)
    monkeypatch.setattr(game_type, "opening", None)
    monkeypatch.setattr(game_type, "read_pack", None)
    monkeypatch.setattr(game_type, "rules_version", game_type.rules_version + 1)
    assert replay() == as_played
    assert as_played[-1]
