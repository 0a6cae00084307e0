"""Running the application under uvicorn."""

import contextlib
import ctypes
import gc
import os
import platform
import socket
import sys
import threading
import time
import webbrowser
from dataclasses import replace

import uvicorn
from fastapi import FastAPI
from pydantic import TypeAdapter
from uvicorn.supervisors import Multiprocess

from parlour.core import BadInput
from parlour.rendering.links import is_loopback
from parlour.store import Database
from parlour.web.http.app import create_app
from parlour.web.http.settings import Settings

SETTINGS_VARIABLE = "_PARLOUR_SETTINGS"
EVERY_ADDRESS = ("0.0.0.0", "::")
THIS_COMPUTER = "127.0.0.1,::1,::ffff:127.0.0.1"
MOST_FILES = 10_000
STACK_BYTES = 2 * 2**20
M_ARENA_MAX = -8  # From glibc's malloc.h.
YOUNG_SECONDS = 0.1
UNREAD_SECONDS = 60
KEEP_ALIVE_SECONDS = 75  # Longer than a proxy's or a browser's, so that we never close one that is in use.


def app_for_worker() -> FastAPI:
    keep_threads_small()
    app = create_app(TypeAdapter(Settings).validate_json(os.environ[SETTINGS_VARIABLE]))
    keep_pauses_short()
    return app


def keep_threads_small() -> None:
    """A cap set by `ulimit` counts what a thread only reserves: usually 8 MB of stack, and a 64 MB heap in glibc."""
    threading.stack_size(STACK_BYTES)
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def keep_pauses_short() -> None:
    """A collection stops every table, and a thread that is drawing holds up each step of the event loop."""
    gc.freeze()
    # A full one takes a third of a second with 500 tables open, so it comes only every few minutes.
    gc.set_threshold(3000, 3, 4000)
    sys.setswitchinterval(0.001)
    threading.Thread(target=collect_young_often, daemon=True).start()


def collect_young_often() -> None:
    """Python counts objects made less objects freed, so on a steady server the young ones pile up uncollected."""
    while True:
        time.sleep(YOUNG_SECONDS)
        gc.collect(1)


def allow_many_connections() -> None:
    """Each open page takes a file descriptor or two, and a shell may allow as few as 256."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if ceiling == resource.RLIM_INFINITY else min(MOST_FILES, ceiling)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))


def listen_on(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except ValueError:
        raise BadInput("This computer cannot serve IPv4 and IPv6 together. Try --host 0.0.0.0.") from None
    except OSError as error:
        raise BadInput(
            f"Cannot listen on {host} port {port}: {error.strerror}. Try another --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Or closing a connection would wait for ever for it to be read.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * UNREAD_SECONDS)
    listener.set_inheritable(True)
    return listener


def network_address() -> str:
    """This machine's address on its network, read from its interfaces."""
    import ifaddr

    addresses = [
        each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)
    ]
    usable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
    # Home networks come before the ranges that containers and VPNs tend to use.
    return min(usable, key=lambda address: not address.startswith("192.168."), default=socket.gethostname())


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def open_browser(url: str) -> None:
    """Without a display, `webbrowser` would take over the terminal with a text browser."""
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def serve(settings: Settings, host: str, port: int, workers: int, browser: bool) -> None:
    with contextlib.closing(Database(settings.database)) as database:
        if workers > 1 and not database.is_shared:
            raise BadInput("Several workers need PostgreSQL: give --db postgresql://…")
        database.migrate()
    allow_many_connections()
    listener = listen_on(host, port)
    port = listener.getsockname()[1]
    local = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
    print(f"Parlour is at {local}", flush=True)
    if not is_loopback(host):
        settings = replace(
            settings, address=url_of(network_address() if host in EVERY_ADDRESS else host, port)
        )
        print(f"Friends on your network can use {settings.address}", flush=True)
    if browser:
        open_browser(local)

    os.environ[SETTINGS_VARIABLE] = TypeAdapter(Settings).dump_json(settings).decode()
    config = uvicorn.Config(
        f"{__name__}:{app_for_worker.__name__}",
        factory=True,
        workers=workers,
        # A table's address lets anyone watch it, so no address is logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", THIS_COMPUTER),
        ws_max_size=settings.limits.body_bytes,
        # It would compress a move once for each spectator, and costs as much as drawing it.
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=2,
    )
    with contextlib.suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])
