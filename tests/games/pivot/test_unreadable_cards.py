"""One card whose text does not read blocks only itself."""

import json

import pytest

import parlour
from benchmarks.rigging import design, named, rewrite
from parlour.core import BadInput, Pack
from parlour.games.pivot import Pivot
from parlour.packs import export
from parlour.studio import printing
from tests.cli.commands import run

TEXT = "Deal 3 damage to a rival."


@pytest.fixture(scope="module")
def victim():
    """A card of Ironworks that no other starter has."""
    decks = Pivot.read_pack(None).decks
    return next(name for name in decks["Ironworks"] if sum(name in deck for deck in decks.values()) == 1)


@pytest.fixture(scope="module")
def folder(victim, tmp_path_factory):
    changed = rewrite(design("pivot"), "cards", named(victim), text=TEXT)
    path = tmp_path_factory.mktemp("pack")
    export.export(changed.pack_format, changed.raw, path, True)
    return path


@pytest.fixture(scope="module")
def pack(folder):
    return parlour.load("pivot", pack=folder).pack


def test_the_error_is_kept_and_the_decks_that_hold_the_card_are_named(pack, victim):
    error, warning = pack.warnings
    assert f"column text: {victim}: " in error
    assert warning == "These decks hold a card that does not read, and cannot be played: Ironworks."


def test_the_other_decks_play_and_no_game_can_hold_the_card(pack, victim):
    stored = Pack.from_json(json.loads(json.dumps(pack.to_json())))
    Pivot.pack_format.recheck(stored)
    game = parlour.load("pivot", pack=stored)
    assert list(game.deck_rules().starters) == ["Conservatory", "Night Market", "Observatory"]
    assert victim not in game.box.pack.numbers
    assert game.start(1).playout(seed=1, limit=50) == 50


def test_a_deck_that_holds_it_is_refused(pack, victim):
    for deck in ("Ironworks", {"name": "Mine", "cards": pack.decks["Ironworks"]}):
        with pytest.raises(BadInput, match=f"{victim} cannot be played until its text reads"):
            parlour.load("pivot", pack=pack, decks=[deck])


def test_it_is_printed(pack):
    game = parlour.load("pivot", pack=pack)
    page = printing.sheets(game, "", "a4", False, [printing.deck_of(game, "Ironworks")], True)
    assert "damage to a rival" in page


def test_a_pack_in_which_no_card_reads_is_refused(tmp_path):
    (tmp_path / "cards.csv").write_text(f"name,type,cost,talents,points,traits,text\nOwl,clash,,,,,{TEXT}\n")
    with pytest.raises(BadInput, match=r"(?s)no damage.*too few cards that read"):
        parlour.load("pivot", pack=tmp_path)


def test_the_check_fails_but_the_pack_is_simulated(folder, capsys):
    code, _, errors = run(capsys, "pack", "check", "pivot", folder)
    assert (code, "column text" in errors) == (1, True)
    code, _, errors = run(
        capsys, "simulate", "pivot", "--pack", folder, "--games", 2, "--bots", "random", "--jobs", 1
    )
    assert (code, "column text" in errors) == (0, True)
