"""A table in play stays in memory, and the database still has the last word."""

import random

import pytest

import parlour
from parlour.tables import absence
from parlour.tables.errors import NoSuchTable, NotNow
from parlour.tables.host import Host
from parlour.tables.table import Table
from tests.hosting import Sitting, new_host


@pytest.fixture
def sitting(tmp_path):
    sitting = Sitting(new_host(tmp_path), parlour.load("gustavor"))
    sitting.move_at_random(random.Random(0))
    return sitting


def answer_at(table):
    seat, state = table.head.to_act, table.state
    return seat, table.head.prompt_for(seat), [state.describe(state.legal_actions()[0])]


def answer_elsewhere(sitting):
    answer = answer_at(sitting.table)
    Host(sitting.host.database).change(sitting.id, lambda table: table.answer(*answer))
    return answer


def test_a_move_reads_nothing_back(sitting, monkeypatch):
    answer, version = answer_at(sitting.table), sitting.table.version
    with monkeypatch.context() as patch:
        patch.setattr(sitting.host.database, "reading", None)
        sitting.do(Table.answer, *answer)
    assert sitting.table.version == version + 1


def test_a_question_that_another_server_asked_can_be_answered(sitting):
    version = sitting.table.version
    answer_elsewhere(sitting)
    sitting.do(Table.answer, *answer_at(sitting.table))
    assert sitting.table.version == version + 2


def test_a_question_that_was_answered_at_another_server_is_refused(sitting):
    answer = answer_elsewhere(sitting)
    with pytest.raises(NotNow):
        sitting.do(Table.answer, *answer)


def test_a_deleted_table_takes_no_change(sitting):
    sitting.host.tables.delete(sitting.id)
    with pytest.raises(NoSuchTable):
        sitting.do(absence.resign, 0)
