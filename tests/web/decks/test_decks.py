import html
import re

import pytest

from tests.web.decks.packs import many_cards
from tests.web.studio.designs import Designer, text_of

MINE = "Émigré's Mine"
LEGAL = {MINE: 20, "Widget 1": 10, "Widget 9": 10}


class Owner(Designer):
    def __init__(self, server):
        super().__init__(server)
        self.pack = ""

    def tell(self, path, **body):
        return self.client.post(path, json={"pack": self.pack} | body)

    def ask(self, question, **body):
        return self.tell(f"/decks/pivot/bench/{question}", **body)

    def find(self, **search):
        found = self.ask("cards", search=search).json()["html"]
        return [html.unescape(name) for name in re.findall(r'data-card="([^"]*)"', found)]

    def keep(self, cards, name="Widgets"):
        return "/decks/pivot/" + self.tell("/decks/pivot", name=name, cards=cards).json()["id"]


@pytest.fixture
def ann(server):
    """She has a private pack of 12 cards."""
    ann = Owner(server)
    ann.pack_url = ann.upload({"cards.csv": many_cards(12)}, "pivot")
    ann.pack = ann.pack_url.rpartition("/")[2]
    return ann


@pytest.fixture
def bob(server):
    return Owner(server)


def test_cards_are_found_by_name_text_type_tag_and_cost(ann):
    assert ann.find(words="EMIGRES") == ann.find(words="gain metal") == ann.find(type="resource") == [MINE]
    assert ann.find(words="widget 1") == ["Widget 1", "Widget 10", "Widget 11"]
    assert ann.find(tag="Gadget", cost="7") == ["Widget 7", "Widget 9"]
    assert ann.find(order="cost")[:4] == [MINE, "Widget 10", "Widget 1", "Widget 11"]


def test_the_check_gives_legality_the_curve_and_a_list_that_reads_back(ann):
    checked = ann.ask("check", cards=LEGAL, name="4 Widget 2").json()
    assert checked["legal"]
    assert re.findall(r"Cost (\S+): ([1-9]\d*)", checked["html"]) == [("1", "10"), ("7+", "10")]
    assert "5.0 on average" in checked["html"]
    assert ann.ask("read", text=checked["list"]).json() == {"cards": LEGAL, "problems": []}


def test_a_card_that_the_pack_lacks_is_kept_and_shown_as_text(ann):
    checked = ann.ask("check", cards=LEGAL | {"<img src=x>": 1}).json()
    assert not checked["legal"]
    assert "<img" not in checked["html"] and "Copies of &lt;img src=x&gt;" in checked["html"]


def test_every_bad_line_of_a_list_is_named(ann):
    read = ann.ask("read", text="2 Widget 1\n3 Widgit 2\n\n4 Zebra").json()
    assert [problem.partition(":")[0] for problem in read["problems"]] == ["Line 2", "Line 4"]
    assert ann.ask("read", text="# nothing").json()["problems"] == ["There is no card in this list."]


def test_a_sample_hand_deals_no_card_more_often_than_the_deck_holds_it(ann):
    hand = ann.ask("hand", cards={"Widget 1": 2, "Widget 2": 7, "Zebra": 5}).text
    assert sorted(re.findall(r'data-face="Widget (\d)"', hand)) == list("112222222")
    assert len(re.findall(r'data-face="[^"]*" hidden', hand)) == 2


@pytest.mark.parametrize("count", [-1, 0, 1.5, "2", True, 10**9])
def test_a_count_is_a_whole_number_in_range(bob, count):
    assert bob.tell("/decks/pivot", cards={"Widget 1": count}).status_code == 422


def test_the_builder_follows_an_edit_of_the_pack(ann):
    assert len(ann.find()) == 12
    ann.send(f"{ann.pack_url}/upload", {"cards.csv": many_cards(14)})
    assert len(ann.find()) == 14


def test_a_pack_can_be_browsed_only_while_it_is_shared(ann, bob):
    statuses = []
    for shared in (False, True, False):
        ann.post(f"{ann.pack_url}/share", shared=shared)
        statuses.append(bob.ask("cards", pack=ann.pack).status_code)
    assert statuses == [422, 200, 422]


def test_a_deck_is_private_until_shared_and_only_its_owner_changes_it(ann, bob):
    deck = ann.keep(LEGAL)
    assert [bob.get(path).status_code for path in (deck, f"{deck}/download")] == [404, 404]
    ann.tell(f"{deck}/share", shared=True)
    assert bob.get(f"{deck}/download").text == f"# Widgets\n20x {MINE}\n10x Widget 1\n10x Widget 9\n"
    assert "its pack cannot be opened" in text_of(bob.get(deck))
    assert "Widgets" in text_of(ann.get("/decks")) and "Widgets" not in text_of(bob.get("/decks"))
    changes = [bob.tell(deck), bob.tell(f"{deck}/share", shared=False), bob.post(f"{deck}/delete")]
    assert [each.status_code for each in changes] == [403, 403, 403]
    ann.post(f"{deck}/delete")
    assert ann.get(deck).status_code == 404


def test_a_second_tab_does_not_overwrite_what_it_has_not_seen(ann):
    saved = ann.tell("/decks/pivot", cards=LEGAL).json()
    deck = f"/decks/pivot/{saved['id']}"
    assert ann.tell(deck, cards={MINE: 40}, name="Mines", was=saved["was"]).status_code == 200
    assert ann.tell(deck, cards={MINE: 41}, was=saved["was"]).status_code == 409
    assert ann.get(f"{deck}/download").text == f"# Mines\n40x {MINE}\n"


def test_a_saved_deck_is_offered_at_set_up_and_played_only_if_legal(ann):
    legal, short = (ann.keep(cards).rpartition("/")[2] for cards in (LEGAL, {MINE: 39}))
    assert f'value="{legal}"' in ann.get(f"/new/pivot?pack={ann.pack}").text
    assert ann.post("/play/pivot", pack=ann.pack, deck=legal).url.path.startswith("/t/")
    assert "39 cards" in ann.post("/play/pivot", pack=ann.pack, deck=short).text


def test_a_game_without_decks_has_no_builder(bob):
    assert bob.get("/decks/gustavor").json() == {"detail": "Players bring no decks to Gustavor."}
