"""Sending a table's calls in the background. Only the server that saved a change sends for it."""

import json
import logging
import queue
import threading
import time
from collections.abc import Sequence

from parlour.core import BadInput, registry
from parlour.store.push import PushSubscription, PushSubscriptions
from parlour.tables.errors import logging_errors
from parlour.tables.head import Head, hashed
from parlour.tables.host import Host
from parlour.tables.push.calls import Call, body_of, calls_at, most_pressing, new_calls, title_of
from parlour.tables.push.services import is_listed
from parlour.tables.table import Table

log = logging.getLogger(__name__)

DELAY_SECONDS = 3.0
"""Time for a page that is on its way to the table to arrive, and for quick changes to become one push."""
MOST_TABLES_WAITING = 10_000
SENDERS = 4
LONGEST_TOPIC = 32


class Notifier:
    def __init__(self, host: Host, services: Sequence[str]) -> None:
        self.host = host
        self.services = services
        self.subscriptions = PushSubscriptions(host.database)
        self.lock = threading.Lock()
        self.waiting: dict[str, set[Call]] = {}
        self.due: queue.SimpleQueue[tuple[float, str]] = queue.SimpleQueue()
        """When to send for each table in `waiting`, earliest first."""
        self.stop = threading.Event()
        if services:
            host.observers.append(self.table_saved)

    def public_key(self) -> str | None:
        """None if this server sends no pushes."""
        from parlour.tables.push import sending

        return sending.public_key(self.subscriptions) if self.services else None

    def subscribe(self, subscription: PushSubscription, device: str = "") -> None:
        from parlour.tables.push import sending

        if not is_listed(subscription.endpoint, self.services):
            raise BadInput("This server does not send to your browser's push service.")
        sending.check_keys(subscription)
        self.host.room.require(len(subscription.endpoint))
        self.subscriptions.add(subscription, device)

    def table_saved(self, table: Table) -> None:
        """Runs as part of every move, so it touches neither the database nor the network."""
        before = Head.model_validate_json(table.stored_head) if table.stored_head else None
        if not (calls := new_calls(before, table.head)):
            return
        with self.lock:
            if table.id in self.waiting:
                self.waiting[table.id] |= calls
            elif len(self.waiting) < MOST_TABLES_WAITING:
                self.waiting[table.id] = calls
                self.due.put((time.monotonic() + DELAY_SECONDS, table.id))
            else:
                log.warning("Too many notifications are waiting, so one was dropped.")

    def run(self) -> None:
        """One of the `SENDERS`, until `close`."""
        while True:
            due_at, table_id = self.due.get()
            if self.stop.wait(due_at - time.monotonic()):
                return
            with logging_errors():
                self.send_for(table_id)

    def send_for(self, table_id: str) -> None:
        """Sends each device that is not looking the most pressing of its calls that still stand."""
        with self.lock:
            calls = self.waiting.pop(table_id)
        if not (subscriptions := self.subscriptions.at_table(table_id)):
            return
        from parlour.tables.push import sending

        head, looking = self.host.get(table_id).head, self.host.talk.looking(table_id)
        calls &= calls_at(head)
        for subscription in subscriptions:
            visitor = subscription.visitor
            theirs = [call for call in calls if head.seats[call.seat].visitor == visitor]
            # The host may have shortened the list of services since the browser subscribed.
            if theirs and visitor not in looking and is_listed(subscription.endpoint, self.services):
                # The service can read a topic, and a table's id would let it watch the game.
                topic = hashed(visitor + table_id)[:LONGEST_TOPIC]
                sending.send(
                    self.subscriptions, subscription, message(most_pressing(theirs), table_id, head), topic
                )

    def close(self) -> None:
        self.stop.set()
        for _ in range(SENDERS):
            self.due.put((0, ""))  # Wakes a sender, which then finds that it has been stopped.


def message(call: Call, table_id: str, head: Head) -> str:
    """What `notification-worker.js` shows."""
    body = body_of(call, head, registry.game_type(head.game).title)
    return json.dumps({"title": title_of(call, head), "body": body, "table": table_id}, ensure_ascii=False)
