"""Telling the addresses that only this computer can reach."""

from ipaddress import ip_address
from urllib.parse import urlsplit


def is_loopback(hostname: str | None) -> bool:
    try:
        return hostname == "localhost" or ip_address(hostname or "").is_loopback
    except ValueError:
        return False


def only_here(link: str) -> bool:
    return is_loopback(urlsplit(link).hostname)
