import pytest

from parlour.store import Database


@pytest.fixture
def database(location):
    opened = Database(location)
    opened.migrate()
    yield opened
    opened.close()
