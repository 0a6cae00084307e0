"""Icons and a card maker's markup, in texts, costs and talents."""

import pytest

import parlour
from parlour.games.pivot.dialects.markup import without_markup
from parlour.games.pivot.faces import Faces
from parlour.games.pivot.pack_format import FORMAT
from parlour.packs import PackError
from tests.games.pivot.scenario import cases

SYMBOLS = ("Science", "Trade", "Metal", "Energy", "Timber", "Dark Magic")
TEXTS = """
{T}: Gain 2 :energy:. | Pivot: Gain 2 Energy.
[tap], {Energy}{Energy}: Add {M}{M}{S}. | Pivot, 2 Energy: Add 2 Metal and 1 Science.
↷: Gain [metal] or [energy]. | Pivot: Gain 1 Metal or Energy.
(T): Gain 2{Metal} or {Energy}. | Pivot: Gain 2 Metal or Energy.
:pivot:: Gain :dark_magic: x3. | Pivot: Gain 3 Dark Magic.
Gain {2 Metal} and 3x<timber>. | Gain 2 Metal and 3 Timber.
Gain <img src="icons/metal.png"> and ![](art/energy.svg). | Gain 1 Metal and 1 Energy.
Products cost 1 less {{metal}}. | Products cost 1 less Metal.
Products cost [icon:metal] less. | Products cost 1 Metal less.
Pivot target character with {Sci}. | Pivot target character with Science.
Gain {Metal} equal to the number of Gadgets. | Gain Metal equal to the number of Gadgets.
Gadgets are worth +1{VP}. | Gadgets are worth +1 VP.
<p><b>Pivot</b>:&nbsp;Draw a <span class="x">card</span>.</p><p>Draw a card.</p>
    | Pivot: Draw a card.\\nDraw a card.
[b][i]Pivot[/i][/b]: **Draw** a _card_.<br/>Gain 1 *Metal*. | Pivot: Draw a card.\\nGain 1 Metal.
Choose one:<ul><li>Draw a card</li><li>Gain 1 Metal</li></ul> | Choose one:\\n• Draw a card\\n• Gain 1 Metal
Choose one:\\n* Draw a card\\n* Gain 1 Metal | Choose one:\\n* Draw a card\\n* Gain 1 Metal
Gain <i class="ms ms-metal"></i>, [img]a/timber.png[/img] and <sym>Energy</sym>. | Gain 1 Metal, 1 Timber and 1 Energy.
Pivot a [[Gadget]].\\n*Draw a card.*\\n*Mind the gap.* | Pivot a Gadget.\\nDraw a card.\\n“Mind the gap.”
Gain {Gold}. <del>Draw a card.</del> ~~Draw two.~~ | Gain {Gold}. <del>Draw a card.</del> ~~Draw two.~~
"""
COSTS = {
    "{Metal}{Metal}": {"Metal": 2},
    ":metal: :craft: :metal:": {"Craft": 1, "Metal": 2},
    "2[Metal], 1 [Craft]": {"Craft": 1, "Metal": 2},
    "{Metal} x3": {"Metal": 3},
    "{M}{M} + {Tim}": {"Metal": 2, "Timber": 1},
    "⚡⚡ 🔩": {"Metal": 1, "Energy": 2},
    "2M 1C": {"Craft": 1, "Metal": 2},
    "<b>2</b> Glass": {"Glass": 2},
}


def pack_with(tmp_path, cost="", talents="", text=""):
    path = tmp_path / "cards.csv"
    path.write_text(
        f'name,type,cost,talents,points,traits,text\nOwl,character,"{cost}","{talents}",,,"{text}"\n',
        encoding="utf-8",
    )
    return FORMAT.read(path)


@pytest.mark.parametrize(("text", "words"), cases(TEXTS))
def test_markup_leaves_the_authors_words(text, words):
    assert without_markup(text, SYMBOLS) == words


@pytest.mark.parametrize(("cell", "cost"), COSTS.items())
def test_a_cost_may_be_icons(tmp_path, cell, cost):
    assert pack_with(tmp_path, cost=cell).tables["cards"][0]["cost"] == cost


def test_talents_may_be_icons(tmp_path):
    assert pack_with(tmp_path, talents="{Art} or :craft:").tables["cards"][0]["talents"] == ["Craft", "Art"]


@pytest.mark.parametrize(
    ("cell", "reason"), [("{T}", "could be Trade or Timber"), ("{Gold}", '"Gold" is no talent or resource')]
)
def test_an_icon_that_is_not_one_symbol_is_refused(tmp_path, cell, reason):
    with pytest.raises(PackError, match=reason):
        pack_with(tmp_path, cost=cell)


def test_a_card_keeps_its_markup_and_shows_icons(tmp_path):
    pack = pack_with(tmp_path, text="<b>{T}</b>: Gain :metal:.")
    assert pack.tables["cards"][0]["text"] == "<b>{T}</b>: Gain :metal:."
    face = Faces(parlour.load("pivot", pack=pack).pack)["Owl"]
    assert face["text"] == "Pivot: Gain 1 Metal."
    assert [run for run in face["lines"][0] if run[0] != "words"] == [("pivot", "Pivot"), ("symbol", "Metal")]
