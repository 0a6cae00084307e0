import pytest

from tests.web.studio.designs import Designer, workbook


@pytest.fixture
def ann(server):
    return Designer(server)


@pytest.fixture
def bob(server):
    return Designer(server)


@pytest.fixture
def pack(ann):
    """The address of a pack of Ann's, in which the Kraken has 9 points."""
    return ann.upload({"Deep Sea.xlsx": workbook(points=9)})
