"""The push services that a server may post to.

A browser names the address to post to, so without this list a visitor could aim the server at any host.
"""

import re
from collections.abc import Iterable

from parlour.core import BadInput

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers built on it.
    "https://jmt17.google.com",  # Some builds of Chrome and Chromium.
    "https://updates.push.services.mozilla.com",  # Firefox.
    "https://*.push.apple.com",  # Safari.
    "https://*.notify.windows.com",  # Edge.
)
WORDS = {"known": KNOWN_SERVICES, "none": ()}

HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*"
PORT = r"(?::[0-9]{1,5})?"
# Narrower than a URL, so that no two parsers can differ over which host it names.
ENDPOINT = re.compile(rf"(https?://{HOST}{PORT})/[!-~]*")
SERVICE = re.compile(rf"https?://(?:\*\.)?{HOST}{PORT}")


def parse_services(given: Iterable[str]) -> tuple[str, ...]:
    """Each is an origin, whose host may start with `*.`, or one of `WORDS`."""
    services: list[str] = []
    for text in given:
        service = text.lower().removesuffix("/")
        if service not in WORDS and not SERVICE.fullmatch(service):
            raise BadInput(
                f'"{text}" is not a push service. Give an address with no path, such as '
                'https://push.example.org or https://*.example.org, or "known" or "none".'
            )
        services += WORDS.get(service, [service])
    return tuple(services)


def is_listed(endpoint: str, services: Iterable[str]) -> bool:
    found = ENDPOINT.fullmatch(endpoint)
    patterns = (re.escape(service).replace(r"\*", HOST) for service in services)
    return found is not None and any(re.fullmatch(pattern, found[1]) for pattern in patterns)
