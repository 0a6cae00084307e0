"""How one server is set up. It is JSON-ready, so that it can be handed to each of several processes."""

from dataclasses import dataclass, field

from parlour.tables.limits import Limits
from parlour.tables.push.services import KNOWN_SERVICES


@dataclass(frozen=True)
class Settings:
    """`address` is the one to put in invitations, where it is not the one that a browser came by."""

    database: str
    address: str | None = None
    expire_days: float | None = None
    limits: Limits = field(default_factory=Limits)
    own_bots: dict[str, str] = field(default_factory=dict)
    push_services: tuple[str, ...] = KNOWN_SERVICES
