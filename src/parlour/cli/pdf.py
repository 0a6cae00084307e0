"""Turning a page of ours into a PDF, with a browser that is already installed."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from parlour.core import BadInput

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
SWITCHES = (
    "--headless",
    "--no-pdf-header-footer",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
PATIENCE_SECONDS = 600
OTHER_WAY = "Write a .html file instead, and print that from your browser."


def as_pdf(page: str) -> bytes:
    named = os.environ.get("PARLOUR_CHROMIUM")
    browser = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if browser is None:
        raise BadInput(f"A PDF needs Chrome, Chromium or Edge, and none was found. {OTHER_WAY}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, target = Path(folder, "sheets.html"), Path(folder, "sheets.pdf")
        source.write_text(page, encoding="utf-8")
        command = [
            browser,
            *SWITCHES,
            f"--user-data-dir={Path(folder, 'profile')}",
            f"--print-to-pdf={target}",
        ]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium will not start as root without it.
        try:
            subprocess.run(
                [*command, source.as_uri()], capture_output=True, check=True, timeout=PATIENCE_SECONDS
            )
            return target.read_bytes()
        except (OSError, subprocess.SubprocessError):
            raise BadInput(f"{browser} could not make the PDF. {OTHER_WAY}") from None
