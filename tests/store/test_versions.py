import random

import pytest
import sqlalchemy as sa

from parlour.core import BadInput
from parlour.packs.pictures import as_url
from parlour.store import SavedItems, versions
from parlour.store.co_designers import CoDesigner, CoDesigners
from parlour.store.room import NoRoom, Room, charged_to
from parlour.store.saved_items import ref_of
from parlour.store.schema import pictures
from parlour.store.versions import Revision, compressed, text_after
from tests.picture_packs import webp


def content(text, picture=None, playable=True):
    manuscript = {"text": text, "pictures": {"A": as_url(webp(picture))} if picture else {}}
    return {"manuscript": manuscript, "pack": {} if playable else None}


class Shelf(SavedItems):
    """With one pack of Ann's."""

    def start(self, *how):
        self.id = self.add("ann", "pack", "gustavor", "Mine", content(*how))
        return self

    def save(self, *how, by="ann", **revision):
        return self.revise(by, self.id, lambda _: content(*how), Revision(**revision))

    def text(self, number, visitor="ann"):
        found = self.open(visitor, "pack", ref_of(self.id, number))
        return found and found[1]["manuscript"]["text"]

    def texts(self):
        return {each.number: self.text(each.number) for each in self.versions.of(self.id)}

    def stored_pictures(self):
        with self.database.reading() as connection:
            return connection.scalar(sa.select(sa.func.count()).select_from(pictures))

    def share_with(self, visitor):
        designers = CoDesigners(self.database)
        designers.invite(CoDesigner(visitor, self.id, visitor.title(), None, "ann"), "secret")
        designers.accept(self.id, "secret", visitor)
        return designers


def test_edits_gather_in_a_version_until_it_is_used_and_an_upload_stands_apart(database):
    shelf = Shelf(database).start("first")
    shelf.save("an edit", summary=["One"])
    shelf.save("another", summary=["Two", "One"])
    assert shelf.texts() == {1: "first", 2: "another"}
    assert shelf.versions.of(shelf.id)[0].summary == "One\nTwo"
    assert shelf.finished("ann", shelf.id).version == 2
    shelf.save("after play")
    shelf.save("uploaded", apart=True, finished=True)
    shelf.save("uploaded", apart=True, finished=True)
    assert shelf.texts() == {1: "first", 2: "another", 3: "after play", 4: "uploaded"}


def test_an_edit_that_races_a_use_of_its_version_goes_into_the_next(database):
    shelf = Shelf(database).start("first")
    shelf.save("played")
    shelf.revise("ann", shelf.id, lambda _: shelf.finished("ann", shelf.id) and content("late"), Revision())
    assert shelf.texts() == {1: "first", 2: "played", 3: "late"}


def test_a_co_designers_edits_have_their_own_version_and_the_owners_share_until_the_right_is_taken_back(
    database,
):
    room = Room(database)
    with charged_to("ann's"):
        shelf = Shelf(database, room).start("first")
        shelf.save("hers")
        designers = shelf.share_with("bob")
    before = room.used("ann's")
    with charged_to("bob's"):
        assert shelf.save("his", "picture", by="bob")
    assert [each.author for each in shelf.versions.of(shelf.id)] == ["Bob", "", ""]
    assert (room.used("ann's") > before, room.used("bob's")) == (True, 0)
    assert not shelf.delete("bob", shelf.id) and not shelf.change("bob", shelf.id, shared=True)
    assert not shelf.revise(
        "bob", shelf.id, lambda _: designers.remove(shelf.id, "bob") or content("x"), Revision()
    )
    assert (shelf.text(3), shelf.text(3, "bob"), shelf.owned("bob", "pack")) == ("his", None, [])


def test_others_see_only_the_newest_version_and_the_last_that_can_be_played(database):
    shelf = Shelf(database).start("first")
    shelf.change("ann", shelf.id, shared=True)
    shelf.save("second", finished=True)
    assert [shelf.text(number, "bob") for number in (1, 2, 3)] == [None, "second", None]
    shelf.save("broken", None, False)
    assert [shelf.text(number, "bob") for number in (1, 2, 3)] == [None, "second", "broken"]
    shelf.save("mended")
    assert [shelf.text(number, "bob") for number in (1, 2, 3)] == [None, None, "mended"]


def test_deleting_any_versions_leaves_the_others_whole(database, monkeypatch):
    monkeypatch.setattr(versions, "LONGEST_CHAIN", 3)
    shelf, chance, wanted = Shelf(database).start("text 1"), random.Random(1), {1: "text 1"}
    for number in range(2, 20):
        wanted[number] = f"text {number}"
        shelf.save(wanted[number], apart=True)
        if chance.random() < 0.5:
            shelf.versions.delete(shelf.id, gone := chance.choice(list(wanted)[:-1]))
            del wanted[gone]
    shelf.versions.delete(shelf.id, 19)
    assert shelf.texts() == wanted


def test_a_picture_lasts_as_long_as_a_version_has_it_and_keeps_its_link(database):
    shelf = Shelf(database).start("first", "old")
    shelf.save("second", "old", apart=True)
    shelf.save("a slip", "wrong", apart=True)
    shelf.save("third", "new")
    shelf.pictures.sweep()
    assert shelf.stored_pictures() == 2
    shelf.versions.delete(shelf.id, 1)
    link = shelf.open("ann", "pack", ref_of(shelf.id, 2))[1]["manuscript"]["pictures"]
    assert shelf.pictures.embedded(link) == {"A": as_url(webp("old"))}
    assert shelf.linked(shelf.id, content("again", "old"))[0]["manuscript"]["pictures"] == link
    shelf.versions.delete(shelf.id, 2)
    assert shelf.stored_pictures() == 1
    shelf.save("fourth", apart=True)
    shelf.delete("ann", shelf.id)
    assert (shelf.stored_pictures(), Room(database).used()) == (0, 0)


def test_a_version_beyond_the_limit_or_the_share_is_refused_and_loses_nothing(database, monkeypatch):
    with charged_to("ann's"):
        shelf = Shelf(database).start("first")
        shelf.room.share = shelf.room.used("ann's") + 50
        with pytest.raises(NoRoom):
            shelf.save("second")
    monkeypatch.setattr(versions, "MOST_VERSIONS", 1)
    with pytest.raises(BadInput, match="limit"):
        shelf.save("second")
    assert shelf.texts() == {1: "first"}


def test_a_small_change_to_a_large_pack_takes_little_room():
    before = random.Random(1).randbytes(1_500_000).hex().encode()
    after = b"new" + before[:999_999] + b"changed" + before[1_000_000:]
    chain = [compressed(before, b""), compressed(after, before)]
    assert text_after(chain) == after
    assert len(chain[1]) < 2000
