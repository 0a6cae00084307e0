"""The reasons for refusing a request, other than a game's own rules."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from parlour.core import ParlourError
from parlour.store import StoreUnavailable
from parlour.store.room import NoRoom

log = logging.getLogger(__name__)


class NotFound(ParlourError):
    """The request names something that does not exist."""


class NoSuchTable(NotFound):
    def __init__(self, message: str = "There is no such table. It may have been deleted.") -> None:
        super().__init__(message)


class NotAllowed(ParlourError):
    """This person may not do that."""


class NotNow(ParlourError):
    """The table has moved on, or has not got there yet."""


class TooMuch(ParlourError):
    """One of the server's limits has been reached."""


@contextmanager
def logging_errors() -> Iterator[None]:
    """Logs a failure of background work and goes on. The table stays due, so a later round tries again."""
    try:
        yield
    except (NoSuchTable, NotNow):
        pass
    except (StoreUnavailable, NoRoom) as error:
        log.warning("%s", error)
    except Exception:
        log.exception("A table could not be attended to.")
