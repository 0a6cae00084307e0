"""The parts of a running server, and what a route asks of a request."""

import threading
from collections.abc import Callable
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from parlour.core import BadInput, Game, Pack, registry
from parlour.rendering.links import is_loopback
from parlour.store import Database, devices, listener, tables, talk
from parlour.store.replies import Replies
from parlour.store.saved_items import SavedItem
from parlour.studio.simulator import Simulator
from parlour.tables.coach import Coach
from parlour.tables.errors import logging_errors
from parlour.tables.head import hashed
from parlour.tables.host import Host
from parlour.tables.push.notifier import SENDERS, Notifier
from parlour.tables.scheduler import Scheduler
from parlour.tables.tidying import keep_tidy
from parlour.web.http.rates import Rates
from parlour.web.http.saved_packs import SavedPacks, read_pack
from parlour.web.http.settings import Settings
from parlour.web.http.workshop import Workshop
from parlour.web.play.broadcasts import Broadcasts


class Site:
    """One that is `in_worker` serves the workshop's jobs. It is never started, and tells no page of a change."""

    def __init__(self, settings: Settings, in_worker: bool = False) -> None:
        self.settings = settings
        self.in_worker = in_worker
        self.database = Database(settings.database)
        if not in_worker:
            self.database.migrate()
        self.host = Host(self.database, settings.limits, settings.own_bots)
        self.saved_items = self.host.saved_items
        self.saved_packs = SavedPacks()
        self.replies = Replies(self.database)
        self.rates = Rates(settings.limits)
        self.broadcasts = Broadcasts(self.host)
        self.host.observers.append(self.broadcasts.table_saved)
        self.scheduler = Scheduler(self.host)
        self.notifier = Notifier(self.host, settings.push_services)
        self.coach = Coach(self.host, self.scheduler)
        self.simulator = Simulator(self.host.room, settings.database, settings.limits)
        self.workshop = Workshop(
            partial(Site, settings, in_worker=True), settings.limits.pack_jobs, settings.limits.exports
        )
        if in_worker:
            self.host.observers.clear()
            self.scheduler.close()
            self.workshop.close()

    def start(self) -> None:
        stop = self.scheduler.stop
        jobs: list[Callable[[], None]] = [self.scheduler.run, self.keep_visits_alive]
        jobs += [self.notifier.run] * SENDERS
        jobs.append(lambda: keep_tidy(self.host, self.settings.expire_days, self.table_gone, stop))
        if self.database.is_shared:
            jobs.append(lambda: listener.listen(self.database, self.heard, self.missed, stop))
        else:
            self.host.talk.forget_other_servers()
            self.database.reserve.take()
        for job in jobs:
            threading.Thread(target=job, daemon=True).start()

    def close(self) -> None:
        self.simulator.close()
        self.workshop.close()
        self.scheduler.close()
        self.notifier.close()
        self.broadcasts.close()
        self.database.close()

    def heard(self, table_id: str, topic: str) -> None:
        if topic == devices.TOPIC:
            with logging_errors():
                self.broadcasts.check_devices()
        else:
            self.broadcasts.notify(table_id, topic)

    def missed(self) -> None:
        self.heard("", devices.TOPIC)
        self.broadcasts.notify_all()

    def table_gone(self, table_id: str) -> None:
        self.broadcasts.notify(table_id, tables.TOPIC)

    def keep_visits_alive(self) -> None:
        while not self.scheduler.stop.wait(talk.HEARTBEAT_SECONDS):
            self.broadcasts.soon(self.broadcasts.drop_stalled)
            with logging_errors():
                self.broadcasts.check_devices()
                for table_id in self.host.talk.heartbeat(self.broadcasts.visits()):
                    self.broadcasts.notify(table_id, talk.TOPIC)

    def read_pack(self, label: SavedItem) -> Pack | None:
        return read_pack(self.saved_items, label)

    def saved_pack(self, visitor: str, game_id: str, pack_id: object) -> Pack:
        """Only for a route that `MayBeHeavy`. `pack_id` may name a version. The version takes no more edits."""
        label = self.saved_items.finished(visitor, str(pack_id))
        if label is None or label.game != game_id:
            raise BadInput("There is no such pack for this game. It may have been deleted, or not be shared.")
        pack = self.read_pack(label) if self.in_worker else self.saved_packs.get(label)
        if pack is None:
            raise BadInput(f'The pack "{label.name}" has errors. Mend them first.')
        return pack

    def deck(self, visitor: str, game: Game, choice: object) -> object:
        """The deck that a starter's name or a saved deck's id stands for. None leaves it to the game."""
        if not choice or not isinstance(choice, str):
            return choice or None
        found = self.saved_items.open(visitor, "deck", choice)
        if found is None or found[0].game != game.id:
            return choice
        return {"name": found[0].name, "cards": found[1]["cards"]}

    def game(self, visitor: str, game_id: str, players: int | None, options: dict[str, object]) -> Game:
        """The option `pack` is a saved pack's id. Nothing in a request can name a file."""
        game_type, options = registry.game_type(game_id), dict(options)
        pack_id = options.pop("pack", None)
        pack = self.saved_pack(visitor, game_id, pack_id) if pack_id else None
        if isinstance(decks := options.get("decks"), list):
            plain = game_type(players, pack)
            options["decks"] = [self.deck(visitor, plain, choice) for choice in decks]
        return game_type(players, pack, options)


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def cookie_of(request: HTTPConnection) -> str:
    cookie: str = request.state.cookie
    return cookie


def device_of(request: HTTPConnection) -> str:
    return hashed(cookie_of(request))


def visitor_of(request: HTTPConnection) -> str:
    """Whose things the browser has: its own, or a private key's. The first call reads the database."""
    if not hasattr(request.state, "visitor"):
        request.state.visitor = site_of(request).host.devices.visitor(device_of(request))
    visitor: str = request.state.visitor
    return visitor


def public_url(request: HTTPConnection, path: str) -> str:
    """An address that another device can use."""
    address = site_of(request).settings.address
    if address is None or not is_loopback(request.url.hostname):
        address = str(request.base_url)
    if proxied := request.headers.get("x-forwarded-host"):
        address = f"{request.url.scheme}://{proxied.partition(',')[0].strip()}"
    return address.rstrip("/") + path


def game_named(game_id: str) -> type[Game]:
    if game_id not in registry.game_ids():
        raise HTTPException(404, "There is no such game here.")
    return registry.game_type(game_id)
