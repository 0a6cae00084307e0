import pytest

from parlour.core import BadInput
from parlour.store import SavedItems, saved_items


def test_a_thing_is_private_until_shared_and_only_its_owner_changes_it(database):
    shelf = SavedItems(database)
    id = shelf.add("ann", "deck", "pivot", "Aggro", {"cards": {"Scout": 4}})
    assert shelf.open("bob", "deck", id) is None
    assert not shelf.change("bob", id, shared=True)
    assert shelf.change("ann", id, shared=True)
    assert shelf.open("bob", "deck", id)[1] == {"cards": {"Scout": 4}}
    assert shelf.open("bob", "pack", id) is None
    assert shelf.owned("bob", "deck") == []
    assert not shelf.delete("bob", id)
    assert [each.name for each in shelf.owned("ann", "deck", "pivot")] == ["Aggro"]
    assert shelf.delete("ann", id)
    assert shelf.open("ann", "deck", id) is None


def test_one_owner_can_keep_only_so_many(database, monkeypatch):
    monkeypatch.setattr(saved_items, "MOST_FOR_ONE_OWNER", 1)
    shelf = SavedItems(database)
    shelf.add("ann", "deck", "pivot", "First", {})
    shelf.add("bob", "deck", "pivot", "First", {})
    with pytest.raises(BadInput, match="limit"):
        shelf.add("ann", "deck", "pivot", "Second", {})


@pytest.mark.parametrize("id", ["a\0b", "\ud800", "' OR 1=1 --"])
def test_a_strange_id_names_nothing(database, id):
    shelf = SavedItems(database)
    assert shelf.open("ann", "deck", id) is None
    assert not shelf.change("ann", id, shared=True)
    assert not shelf.delete("ann", id)


def test_a_revision_keeps_a_change_that_was_made_meanwhile(database):
    things = SavedItems(database)
    id = things.add("ann", "pack", "gustavor", "Mine", {"first": 1})

    def edit(content):
        if "second" not in content:
            things.change("ann", id, content=content | {"second": 2})
        return content | {"third": 3}

    assert (things.revise("bob", id, edit), things.revise("ann", id, edit)) == (False, True)
    assert things.open("ann", "pack", id)[1] == {"first": 1, "second": 2, "third": 3}
