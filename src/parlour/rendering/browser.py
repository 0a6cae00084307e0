"""Turning a page of ours into a PDF or a picture, with a browser that is already installed.

The browser can reach nothing but that page. It gets it over HTTP, so that no file is open to it, under the one
host name that it can resolve, and with a policy that runs and fetches nothing.
"""

import io
import os
import secrets
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import Image

from parlour.core import BadInput

BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
SWITCHES = (
    "--headless",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--font-render-hinting=none",
)
FOR_PICTURES = (
    "--default-background-color=00000000",
    "--disable-gpu",
    "--disable-lcd-text",
    "--force-color-profile=srgb",
    "--force-device-scale-factor=1",
    "--hide-scrollbars",
)
HOST = "page.localhost"
POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
TOOLBARS = 200  # Some versions take this much of a window for toolbars that they do not draw.
PATIENCE_SECONDS = 600
INSTALL = (
    "Install Chrome, Chromium or Edge (on Debian, `apt install chromium`), "
    "or name its program in PARLOUR_CHROMIUM."
)
OTHER_WAY = "Write a .html file instead, and print that from your browser."


def installed() -> str | None:
    named = os.environ.get("PARLOUR_CHROMIUM")
    return next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)


def browser_for_pictures() -> str:
    if (browser := installed()) is None:
        raise BadInput(f"Images are drawn by a browser, and none was found. {INSTALL}")
    return browser


def as_pdf(page: str) -> bytes:
    if (browser := installed()) is None:
        raise BadInput(f"A PDF is made by a browser, and none was found. {INSTALL} Or: {OTHER_WAY}")
    if pdf := output_of(browser, page, "--print-to-pdf", "page.pdf", "--no-pdf-header-footer"):
        return pdf
    raise BadInput(f"{browser} could not make the PDF. {OTHER_WAY}")


def as_picture(page: str, width: int, height: int, seconds: float = PATIENCE_SECONDS) -> Image.Image:
    """At least so many pixels from the page's top left corner. What the page does not paint is transparent."""
    browser, window = browser_for_pictures(), f"--window-size={width},{height + TOOLBARS}"
    png = output_of(browser, page, "--screenshot", "page.png", window, *FOR_PICTURES, seconds=seconds)
    with suppress(OSError):
        picture = Image.open(io.BytesIO(png), formats=["PNG"])
        picture.load()
        if picture.width >= width and picture.height >= height:
            return picture
    raise BadInput(f"{Path(browser).name} could not draw the images. {INSTALL}")


def output_of(
    browser: str, page: str, switch: str, name: str, *more: str, seconds: float = PATIENCE_SECONDS
) -> bytes:
    """The file that a switch has the browser write. It is empty if that fails."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        served(page) as (port, path, sent),
    ):
        command = [
            browser,
            *SWITCHES,
            *more,
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{port}, MAP * ~NOTFOUND",
            f"--user-data-dir={Path(folder, 'profile')}",
            f"{switch}={Path(folder, name)}",
        ]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium will not start as root without it.
        try:
            subprocess.run(
                [*command, f"http://{HOST}{path}"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                check=True,
                timeout=seconds,
            )
            # A browser that did not get the page has drawn an error of its own.
            return Path(folder, name).read_bytes() if sent.is_set() else b""
        except (OSError, subprocess.SubprocessError):
            return b""


@contextmanager
def served(page: str) -> Iterator[tuple[int, str, threading.Event]]:
    """Serves a page on loopback. Gives the port, its secret path, and an event for when it has been asked for."""
    path, content, sent = f"/{secrets.token_hex(16)}", page.encode(errors="replace"), threading.Event()

    class OnePage(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path != path:
                self.send_error(404)
                return
            sent.set()
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Content-Security-Policy", POLICY)
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(content)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), OnePage) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_port, path, sent
        finally:
            server.shutdown()
