import re
from contextlib import closing

import pytest

from parlour.store import Database
from parlour.tables.host import Host
from tests.clients import eventually
from tests.web.studio.designs import KRAKEN, Designer, text_of

pytestmark = pytest.mark.slow

TOLD = "Its designers will see the finished game"


@pytest.fixture
def shared(ann, pack):
    ann.post(f"{pack}/share", shared=True)
    return pack


def open_table(host, pack, seats=("here", "here"), game="gustavor"):
    fields = {f"seat-{number}": kind for number, kind in enumerate(seats)} | {"name-0": "Bob"}
    return host.post(f"/new/{game}", players=len(seats), pack=pack.rpartition("/")[2], **fields).url.path


def give_up(player, table):
    """Seat 1 resigns, after a choice of its own so that the game counts."""
    with closing(Database(player.server.database)) as database:
        chose = False
        while (state := Host(database).get(table[3:]).state).mid_move() or not chose:
            chose |= state.to_act() == 1 and len(state.legal_actions()) > 1
            player.move(table).raise_for_status()
    player.do(table, 1, "resign").raise_for_status()
    return table


def replays(designer, pack, version=0):
    return list(
        dict.fromkeys(
            re.findall(r'href="(/t/[^/]+)/replay', designer.get(f"{pack}/playtests?version={version}").text)
        )
    )


def test_whoever_takes_a_seat_is_told_first_by_whatever_link(server, bob, shared):
    table, cy = open_table(bob, shared, ["here", "friend"]), Designer(server)
    for path in (shared, f"/new/gustavor?pack={shared.rpartition('/')[2]}", table, f"{table}/seat?of=0"):
        assert TOLD in text_of(cy.get(path)), path
    assert "This is a playtest" in cy.join(table, "Cy").text
    assert "playtest" not in cy.post("/play/gustavor").text.lower()


def test_the_deck_builder_tells_too(ann, bob):
    pack = ann.post("/studio/pivot/stand-in/copy").url.path
    ann.post(f"{pack}/share", shared=True)
    assert TOLD in text_of(bob.get("/decks/pivot", params={"pack": pack.rpartition("/")[2]}))


def test_a_finished_game_is_listed_under_its_version_and_leads_to_no_unfinished_one(server, ann, bob, shared):
    table = open_table(bob, shared)
    bob.do(table, 0, "say", text="Between us")
    assert replays(ann, shared) == [] and "No finished games" in text_of(ann.get(shared))
    ann.save(shared + KRAKEN, **{"cell-points": 1})
    give_up(bob, table)
    rematch = bob.post(f"{table}/rematch").url.path
    (game,) = replays(ann, shared)
    assert (replays(ann, shared, 1), replays(ann, shared, 2)) == ([game], [])

    record = game.replace("/t/", "/api/tables/") + "/record"
    steps = int(re.search(r'type="range" min="0" max="(\d+)"', ann.get(f"{game}/replay").text)[1])
    for path in (f"{shared}/playtests", f"{game}/replay", f"{game}/replay/{steps}", record):
        seen = ann.get(path).raise_for_status().text
        assert not any(secret in seen for secret in (table[3:], rematch[3:], "Between us")), path
        assert Designer(server).get(path).status_code in (403, 404)
    assert ann.get(game).status_code == 404
    assert [ann.get(record).json()["pack"]["version"], ann.get(record).json()["bots"]] == [1, [None, None]]

    give_up(bob, rematch)
    assert len(replays(ann, shared, 1)) == 2
    bob.post(f"{table}/delete")
    assert game not in replays(ann, shared, 1)


def test_peoples_figures_stand_beside_the_bots_and_say_how_little_one_game_shows(ann, bob, shared):
    give_up(bob, open_table(bob, shared))
    bob.do(open_table(bob, shared, ["here", "easy"]), 0, "resign")
    text = text_of(ann.get(f"{shared}/playtests"))
    assert "Among people: 1 game ." in text and "too few games" in text and "Left out: 1 game" in text
    assert "Among people 100% of 1 (5% to 100%)" in text and "Among people 0% of 1 (0% to 95%)" in text
    eventually(lambda: "Bots alone: 200 games of medium bots" in text_of(ann.get(f"{shared}/playtests")))


def test_a_player_comments_on_a_finished_game_or_a_card_and_only_designers_read_it(server, ann, bob, shared):
    table, cy = open_table(bob, shared), Designer(server)
    comments = f"{table}/comments"
    assert bob.post(comments, text="Early").status_code == 409
    give_up(bob, table)
    kraken = re.search(r'value="(cards/\d+)" *>Kraken', bob.get(comments).text)[1]
    assert "Kraken" in bob.get(f"{comments}/piece", params={"about": kraken}).json()["html"]
    for _ in range(2):
        bob.post(comments, about=kraken, text="<i>Too</i>\r\nstrong\0", once="twice")
    bob.post(comments, text="Good fun")
    for fields in ({"text": " "}, {"text": "é" * 1001}, {"text": "Kept", "about": "cards/999"}):
        refused = bob.post(comments, **fields)
        assert refused.status_code == 422 and f">{fields['text']}</textarea>" in refused.text
    assert [cy.post(comments, text="Me too").status_code, cy.get(comments).status_code] == [403, 403]
    assert "Good fun" not in cy.get(shared).text + cy.get(table).text

    page = ann.get(f"{shared}/playtests").text
    assert page.count("&lt;i&gt;Too&lt;/i&gt;\nstrong") == 1 and "Good fun" in page
    assert "2 comments to read" in text_of(ann.get(shared)) and "Kraken 1 comment" in text_of(ann.get(shared))
    assert "strong" in ann.get(shared + KRAKEN).text
    latest, other = re.findall(r'action="([^"]*/comments/[^"/]*)"', page)
    assert bob.post(latest, version=1, done=True).status_code == 403
    assert "1 comment to read" in text_of(ann.post(latest, version=1, done=True))
    bob.post(f"{comments}/{other.rpartition('/')[2]}/delete")
    bob.post(f"{table}/delete")
    page = ann.get(f"{shared}/playtests").text
    assert "strong" not in page and "Good fun" in page


def invite(owner, pack, name="Bob"):
    page = owner.post(f"{pack}/co-designers", name=name).text
    return re.search(rf'value="[^"#]*/join#([^"]*)" aria-label="The invitation for {name}', page)[1]


@pytest.mark.parametrize("is_shared", [False, True])
def test_a_removed_co_designer_and_a_stranger_read_and_change_nothing_private(
    server, ann, bob, pack, is_shared
):
    ann.post(f"{pack}/share", shared=is_shared)
    ann.post(f"{pack}/versions/1/note", note="Secret plan")
    table = give_up(ann, open_table(ann, pack))
    ann.post(f"{table}/comments", text="Secret remark")
    secret, stranger = invite(ann, pack), Designer(server)
    assert "Deep Sea" not in stranger.get(f"{pack}/join").text
    assert "cut short" in stranger.post(f"{pack}/join", secret=secret[:-1]).text
    assert stranger.post(f"{pack}/join", secret=secret[::-1]).status_code == 422
    ann.post(f"{pack}/join", secret=secret)
    for _ in range(2):
        assert "You are a co-designer" in bob.post(f"{pack}/join", secret=secret).text
    assert stranger.post(f"{pack}/join", secret=secret).status_code == 422

    bob.save(pack + KRAKEN, **{"cell-points": 2}).raise_for_status()
    assert "By Bob" in text_of(ann.get(f"{pack}/versions")) and "Co-designed" in bob.get("/studio").text
    report = bob.post(f"{pack}/simulate", games=1, players=2, bot="random").raise_for_status().url.path
    eventually(lambda: not bob.get(f"{report}/progress").json()["live"])
    (game,) = replays(bob, pack, 1)
    comment = re.search(r'/(comments/[^"/]*)"', bob.get(f"{pack}/playtests").text)[1]
    removal = re.search(r'/(co-designers/[^"]*/remove)"', ann.get(pack).text)[1]
    reads = [
        pack + path for path in ("/versions", "/playtests", "~1", "~1/download.zip", "/print?since=1", KRAKEN)
    ]
    reads += [f"{game}/replay", f"{game}/replay/0", game.replace("/t/", "/api/tables/") + "/record", report]
    owners = ["rename", "share", "delete", "co-designers", removal, "versions/1/delete"]
    designers = [
        "upload",
        KRAKEN[1:],
        "versions/1/note",
        "versions/1/restore",
        "playtests/bots",
        comment,
        f"{comment}/delete",
    ]
    fields = {"shared": not is_shared, "name": "X", "note": "X", "version": 1, "done": True, "setting": "X"}
    assert {bob.get(path).status_code for path in reads} == {200}
    assert {bob.post(f"{pack}/{change}", **fields).status_code for change in owners} == {403}

    ann.post(f"{pack}/{removal}")
    for outsider in (bob, stranger):
        assert {outsider.get(path).status_code for path in reads} <= {403, 404}
        assert {outsider.post(f"{pack}/{change}", **fields).status_code for change in owners + designers} <= {
            403,
            404,
        }
        assert outsider.post(f"{pack}/join", secret=secret).status_code == 422
        assert outsider.post("/play/gustavor", pack=pack.rpartition("/")[2] + "~1").status_code == 422
        page = outsider.get(pack)
        assert page.status_code == (200 if is_shared else 404)
        assert not re.search("Secret|Bob|comments to|Deep Sea.xlsx", page.text + outsider.get("/studio").text)
    assert (
        "Secret plan" in ann.get(f"{pack}/versions").text
        and "Secret remark" in ann.get(f"{pack}/playtests").text
    )
