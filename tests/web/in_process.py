"""A server inside the tests' own process, so that a test can hold up or break a part of it."""

import threading
from contextlib import contextmanager

import uvicorn

from parlour.tables.limits import Limits
from parlour.web.http.app import create_app
from parlour.web.http.server import listen_on
from parlour.web.http.settings import Settings


@contextmanager
def served(folder):
    """Gives its address and its site. Its bots never move, so the database changes only by a request."""
    app = create_app(Settings(str(folder / "parlour.sqlite"), limits=Limits(requests_a_second=100_000)))
    app.state.site.scheduler.stop.set()
    server = uvicorn.Server(
        uvicorn.Config(app, lifespan="off", log_config=None, ws_per_message_deflate=False)
    )
    with listen_on("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield url, app.state.site
        finally:
            server.should_exit = True
            thread.join()
            app.state.site.close()
