"""How often one client may ask. Each server process counts for itself."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from parlour.tables.errors import TooMuch
from parlour.tables.limits import Limits


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.limiter = FixedWindowRateLimiter(MemoryStorage())
        self.connections: Counter[str] = Counter()

    def count_request(self, address: str) -> None:
        most = self.limits.requests_a_second
        if not self.limiter.hit(RateLimitItemPerSecond(most), "request", address):
            raise TooMuch(f"Too many requests: the limit is {most} a second.")

    def count_message(self, visitor: str) -> None:
        most = self.limits.messages_a_minute
        if not self.limiter.hit(RateLimitItemPerMinute(most), "message", visitor):
            raise TooMuch(f"Too many messages: the limit is {most} a minute.")

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        if self.connections[address] >= (most := self.limits.connections):
            raise TooMuch(f"Too many tables are open from your address: the limit is {most}.")
        self.connections[address] += 1
        try:
            yield
        finally:
            self.connections[address] -= 1
            if not self.connections[address]:
                del self.connections[address]
