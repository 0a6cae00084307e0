"""Why a table says no, where it is not the game's rules that do."""

from parlour.core import ParlourError


class NoSuchTable(ParlourError):
    def __init__(self) -> None:
        super().__init__("There is no such table. It may have been deleted.")


class NotAllowed(ParlourError):
    """It is not this person's to do."""


class NotNow(ParlourError):
    """The table has moved on, or has not got there yet."""


class TooMuch(ParlourError):
    """One of the server's limits has been reached."""
