"""The message that says how to install a missing research library."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def research_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'This adapter needs {error.name}. In Parlour\'s folder, run: pip install ".[research]"'
        raise ModuleNotFoundError(advice, name=error.name) from error
