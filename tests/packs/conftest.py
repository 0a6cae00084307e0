import pytest

from parlour.packs import PackError
from tests.packs.saving import toy_format, write


@pytest.fixture
def toys(tmp_path):
    return toy_format(tmp_path / "stand-in")


@pytest.fixture
def read(toys, tmp_path):
    """Reads one file's content, or a folder given as a mapping."""

    def read(content, name="mine.csv"):
        if isinstance(content, dict):
            return toys.read(write(tmp_path / "mine", content))
        return toys.read(write(tmp_path, {name: content}) / name)

    return read


@pytest.fixture
def refusal(read):
    def refusal(*arguments):
        with pytest.raises(PackError) as caught:
            read(*arguments)
        return str(caught.value)

    return refusal
