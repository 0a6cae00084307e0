import time
from concurrent.futures import ThreadPoolExecutor

from parlour.store import replies
from parlour.store.replies import Replies


def test_of_racing_claims_exactly_one_succeeds(database):
    with ThreadPoolExecutor(6) as threads:
        assert sum(threads.map(Replies(database).claim, ["request"] * 12)) == 1


def test_only_a_claim_without_a_reply_can_be_released(database):
    kept = Replies(database)
    assert kept.claim("done") and kept.claim("refused")
    kept.keep("done", b"reply")
    kept.release("done")
    kept.release("refused")
    assert (kept.claim("done"), kept.claim("refused")) == (False, True)
    assert (kept.get("done").reply, kept.get("refused").reply) == (b"reply", None)


def test_replies_are_kept_up_to_a_number_and_an_age(database, monkeypatch):
    monkeypatch.setattr(replies, "MOST_KEPT", 3)
    kept = Replies(database)
    for request in "abcde":
        kept.claim(request)
    assert [request for request in "abcde" if kept.get(request)] == ["c", "d", "e"]
    tomorrow = time.time() + replies.KEPT_SECONDS + 1
    monkeypatch.setattr(replies.time, "time", lambda: tomorrow)
    kept.claim("f")
    assert [request for request in "abcdef" if kept.get(request)] == ["f"]
