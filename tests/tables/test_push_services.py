"""The list of push services, as text alone: nothing here opens a connection."""

import pytest

from parlour.core import BadInput
from parlour.tables.push.services import KNOWN_SERVICES, is_listed, parse_services


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/c1:APA91b-_x",
        "https://jmt17.google.com/fcm/send/c1:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAA=",
        "https://web.push.apple.com/QK3f",
        "https://wns2-ln2p.notify.windows.com/w/?token=BQ%2bx%3d",
    ],
)
def test_each_browsers_service_is_known(endpoint):
    assert is_listed(endpoint, KNOWN_SERVICES)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "https://push.example/x",
        "http://127.0.0.1:8000/x",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://storage.googleapis.com/x",
        "https://fcm-googleapis.com/x",
        "https://fcm.googleapis.com.push.example/x",
        "https://fcm.googleapis.com@push.example/x",
        "https://push.example\\@fcm.googleapis.com/x",
        "https://push.example\\.push.apple.com/x",
        "https://push.example/.push.apple.com/x",
        "https://push.example#.push.apple.com/x",
        "https://push.example?.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://.push.apple.com/x",
        " https://fcm.googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/x\r\nHost: push.example",
        "https://fcm.googleapis.com/\0",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert not is_listed(endpoint, KNOWN_SERVICES)


def test_the_host_replaces_extends_or_empties_the_list():
    assert parse_services(["https://*.Push.Example:8443/"]) == ("https://*.push.example:8443",)
    assert parse_services(["known", "https://push.example"]) == (*KNOWN_SERVICES, "https://push.example")
    assert parse_services(["none"]) == ()


@pytest.mark.parametrize(
    "text", ["", "*", "https://*", "push.example", "https://push.example/path", "ftp://a.example"]
)
def test_what_is_not_a_service_is_refused_with_an_example(text):
    with pytest.raises(BadInput, match=r"such as https://push\.example\.org"):
        parse_services([text])
