import pytest

import parlour
from parlour.core import BadInput
from parlour.core.record import Record


def test_a_record_gives_its_moves_and_each_seats_views(tmp_path):
    game, bot = parlour.load("estoril"), parlour.bot("random", 1)
    record, state, seen = Record.begin(game, 3, ["A", "B"]), game.start(3), []
    for _ in range(25):
        action = bot.choose(state)
        seen.append(
            (state.to_act(), action, state.describe(action), [state.view(seat) for seat in (0, 1, None)])
        )
        record.play(action)
        state.apply(action)
    record.write(tmp_path / "game.json")
    read = parlour.read_record(str(tmp_path / "game.json"))
    assert seen == [
        (move.seat, read.action(number), move.text, [read.view(number, seat) for seat in (0, 1, None)])
        for number, move in enumerate(read.moves)
    ]
    read.state(-1).playout(1)
    assert read.state(25).snapshot() == state.snapshot()
    assert (read.names, read.winners, read.action(-1)) == (["A", "B"], [], seen[-1][1])
    with pytest.raises(BadInput, match="no move 25"):
        read.action(25)
    with pytest.raises(BadInput, match="no state 26"):
        read.view(26, 0)
