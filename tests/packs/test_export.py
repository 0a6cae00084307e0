import csv
import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import parlour
from parlour.core import BadInput, registry
from parlour.packs import export
from parlour.packs.files import open_files
from parlour.packs.format import format_of
from parlour.packs.raw_pack import RawPack
from tests.packs.saving import HEADERS, WAYS, png, write

FORMATS = {
    game: format_of(registry.game_type(game))
    for game in parlour.games()
    if registry.game_type(game).pack_format
}
FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=kept", "{=A1}"]


def western(content):
    """Without the letters that Windows-1252 lacks."""
    return json.loads(json.dumps(content, ensure_ascii=False).encode("cp1252", "ignore").decode("cp1252"))


def with_streets(toys, streets):
    raw = RawPack()
    for number, street in enumerate(streets, 2):
        toys.own_page(raw, "shops").write(number, "name", f"Shop {number}")
        toys.own_page(raw, "shops").write(number, "street", street)
    return raw


@pytest.mark.parametrize("name", ["folder", "pack.xlsx", "pack.zip"])
@pytest.mark.parametrize("game", FORMATS)
def test_export_then_import_gives_the_same_pack(game, name, tmp_path):
    export.export(FORMATS[game], RawPack(), tmp_path / name)
    assert set(FORMATS[game].open(tmp_path / name).pages) == set(FORMATS[game].stand_in.tables)
    pack = FORMATS[game].read(tmp_path / name)
    assert (pack.digest, pack.warnings) == (FORMATS[game].stand_in.digest, ())


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", FORMATS)
def test_each_ordinary_way_of_saving_gives_the_same_tables(game, way, tmp_path):
    pack_format = FORMATS[game]
    grids = {table.name: export.table_grid(pack_format, RawPack(), table) for table in pack_format.tables}
    expected = pack_format.stand_in.tables
    if way == "windows":
        grids, expected = western(grids), western(expected)
    files = WAYS[way](grids)
    write(tmp_path, files)
    raw = pack_format.open(tmp_path if len(files) > 1 else tmp_path / next(iter(files)))
    assert set(raw.pages) == set(grids)
    assert pack_format.publish(pack_format.review(raw)).tables == expected


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(FORMULAS) | st.text("aé'\",;\t\n=-1 _x0", max_size=12).map("{}z".format),
        min_size=1,
        max_size=5,
    )
)
def test_any_text_survives_export(toys, streets):
    raw = with_streets(toys, streets)
    for files in (export.as_files(toys, raw), {"a.xlsx": export.as_workbook(toys, raw)}):
        again = toys.find_tables(open_files(files), "")
        assert toys.publish(toys.review(again)) == toys.publish(toys.review(raw))


def test_exported_text_never_becomes_a_formula(toys):
    raw = with_streets(toys, FORMULAS)
    rows = csv.reader(io.StringIO(export.as_files(toys, raw)["shops.csv"].decode()))
    assert [street for _, street in rows][1:] == ["'=1+1", "'+SUM(A1)", "'-2+3", "'@cmd", "''=kept", "{=A1}"]
    workbook = zipfile.ZipFile(io.BytesIO(export.as_workbook(toys, raw)))
    assert b"<f" not in workbook.read("xl/worksheets/sheet2.xml")


def test_the_workbook_has_drop_downs_and_notes(toys):
    workbook = zipfile.ZipFile(io.BytesIO(export.as_workbook(toys, RawPack())))
    assert b'<formula1>"small,large"</formula1>' in workbook.read("xl/worksheets/sheet1.xml")
    assert b"How big it is." in workbook.read("xl/comments1.xml")


def test_a_designers_notes_and_pictures_survive(toys, tmp_path):
    files = {"toys.csv": f"todo,{HEADERS}too cheap,Kite,large,3,\n", "Kite.png": png((900, 900))}
    source = write(tmp_path / "mine", files)
    export.export(toys, toys.open(source), tmp_path / "out")
    assert "too cheap,Kite" in (tmp_path / "out/toys.csv").read_text()
    assert toys.read(tmp_path / "out").pictures == toys.read(source).pictures != {}


def test_export_replaces_nothing_unasked(toys, tmp_path):
    write(tmp_path, {"toys.csv": "mine"})
    with pytest.raises(BadInput, match="is there already"):
        export.export(toys, RawPack(), tmp_path)
    assert (tmp_path / "toys.csv").read_text() == "mine"
