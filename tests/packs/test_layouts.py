"""Spreadsheets as people keep them: a sheet for each type, sections, totals, dashes and their own headers."""

import json
from dataclasses import replace

import pytest

from parlour.packs import Column, PackError, PackFormat, Table, cells, export
from parlour.packs.files import open_files
from parlour.packs.layout.headers import USUAL
from parlour.packs.raw_pack import RawPack
from tests.packs.saving import BY_TYPE, separated, write, xlsx
from tests.packs.test_export import FORMATS

GUSTAVOR, PIVOT = FORMATS["gustavor"], FORMATS["pivot"]
TABLES = [(game, table) for game, each in FORMATS.items() for table in each.tables if not table.optional]
GROUPED = [(game, table) for game, table in TABLES if table.group_column]
MARKUP = ["**{}**", "<b>{}</b>", "[[{}]]", "_{}_", "\x1b[32m[b]{}[/b]&nbsp;\x1b[0m"]
HEADERS = "name,type,kind,points,positions,count\n"


def each_of(tables):
    return pytest.mark.parametrize(
        ("game", "table"), tables, ids=[f"{game} {each.name}" for game, each in tables]
    )


def opened(pack_format, files):
    data = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
    return pack_format.find_tables(open_files(data), "mine")


def review(pack_format, files):
    """Without the game's check of the whole, so that a few rows will do."""
    return replace(pack_format, check=lambda checked: None).review(opened(pack_format, files))


def cards(checked, *columns):
    return [tuple(row[column] for column in columns) for row in checked.rows("cards")]


def messages(problems):
    return list(map(str, problems))


def stand_in_grid(game, table):
    return export.table_grid(FORMATS[game], RawPack(), table)


def assert_is_stand_in(game, table, files):
    """Returns the warnings. Rows may come in another order."""
    raw = opened(FORMATS[game], files)
    checked = FORMATS[game].review(raw)
    assert (list(raw.pages), checked.errors) == ([table.name], [])
    rows = [row.values for row in checked.tables[table.name]]
    assert sorted(map(json.dumps, rows)) == sorted(map(json.dumps, FORMATS[game].stand_in.tables[table.name]))
    return messages(checked.warnings)


def groups(game, table):
    """Each group's headers and rows, without the column that names it."""
    headers, *rows = stand_in_grid(game, table)
    place, found = headers.index(table.grouped_by), {}
    for row in rows:
        group = row.pop(place) or table.group_column.empty
        found.setdefault(group, [headers[:place] + headers[place + 1 :]]).append(row)
    return found


def without_empty_columns(grid):
    return list(zip(*(column for column in zip(*grid, strict=True) if any(column[1:])), strict=True))


def plural(word):
    return word.title() + ("es" if word.endswith(("sh", "ch")) else "s")


def label(table, group):
    return plural(group) if table.group_column.choices else f"{group} {table.name}"


@each_of(GROUPED)
@pytest.mark.parametrize("form", ["workbook", "files", "one under another"])
def test_a_sheet_for_each_type_with_only_its_own_columns(game, table, form):
    grids = {label(table, group): without_empty_columns(grid) for group, grid in groups(game, table).items()}
    if form == "workbook":
        files = {"a.xlsx": xlsx(grids)}
    elif form == "files":
        files = {f"My game - {name}.csv": separated(grid) for name, grid in grids.items()}
    else:
        files = {"a.csv": separated([row for name, grid in grids.items() for row in ([name], *grid, [])])}
    if form == "one under another" and table.name == "symbols":
        files = {"symbols.csv": files["a.csv"]}
    assert assert_is_stand_in(game, table, files) == []
    raw = RawPack.from_json(json.loads(json.dumps(opened(FORMATS[game], files).to_json())))
    for again in (export.as_files(FORMATS[game], raw), {"b.xlsx": export.as_workbook(FORMATS[game], raw)}):
        checked = FORMATS[game].review(opened(FORMATS[game], again))
        assert (checked.errors, checked.warnings) == ([], [])
        assert len(checked.tables[table.name]) == len(FORMATS[game].stand_in.tables[table.name])


@each_of(GROUPED)
@pytest.mark.parametrize("style", [str, str.upper, "--- {} ---".format, "{}:".format, "**{} (4)**".format])
def test_section_rows_give_the_type(game, table, style):
    grids = groups(game, table)
    rows = [row for group, grid in grids.items() for row in ([style(label(table, group))], *grid[1:])]
    files = {f"{table.name}.csv": separated([next(iter(grids.values()))[0], *rows])}
    assert assert_is_stand_in(game, table, files) == []


@each_of(TABLES)
def test_sections_totals_dashes_and_markup_in_any_table(game, table):
    headers, *rows = stand_in_grid(game, table)
    title = headers.index(table.title_column)
    for index, row in enumerate(rows):
        row[title] = MARKUP[index % 5].format(row[title])
        row[:] = [cell.replace("\n", "\\n") or ["-", "–", "—", "--", "N/A"][index % 5] for cell in row]
    grid = [headers, ["== First =="], *rows[:1], ["OTHERS"], *rows[1:], ["-"] * len(headers), ["Total:"]]
    assert assert_is_stand_in(game, table, {"a.csv": separated(grid)}) == [
        f"a.csv, row {len(grid)}: this is a row of totals, and was left alone."
    ]


@each_of(TABLES)
def test_each_synonym_is_read_as_its_column(game, table):
    headers, *rows = stand_in_grid(game, table)
    names = {column.name for column in table.columns}
    spellings = {
        column.name: [
            each.title()
            for each in (*column.synonyms, *(() if column.optional else USUAL.get(column.name, ())))
            if each not in names
        ]
        for column in table.columns
    }
    for turn in range(max(map(len, spellings.values()))):
        theirs = [next(iter(spellings[header][turn:]), header) for header in headers]
        assert assert_is_stand_in(game, table, {f"{table.name}.csv": separated([theirs, *rows])}) == []


def test_a_plug_ins_columns_take_the_usual_headers_and_their_own(tmp_path):
    columns = (
        Column("name", cells.name, ""),
        Column("count", cells.Whole(0, 9), ""),
        Column("sign", cells.OneOf("+", "-"), "", empty="+", synonyms=("polarity",)),
    )
    write(tmp_path, {"spells.csv": "name,count,sign\nSpark,1,\n"})
    spells = PackFormat((Table("spells", columns),), tmp_path, lambda checked: None)
    [row] = review(spells, {"a.csv": "Spell Name,# of copies,Polarity (+/-)\nFrost,x3,-\n"}).rows("spells")
    assert row.values == {"name": "Frost", "count": 3, "sign": "-"}


def test_two_columns_that_could_be_meant_are_a_message():
    checked = review(GUSTAVOR, {"a.csv": "name,type,kind,VP,positions,Qty,Copies\nStone,rock,,,,1,2\n"})
    assert messages(checked.errors) == [
        'a.csv, row 1: "Qty" and "Copies" could each be the column "count". Call the right one "count".'
    ]
    checked = review(
        GUSTAVOR, {"a.csv": "Card #,Card,type,kind,VP,positions,Qty,Count\n7,Stone,rock,,,,1,2\n"}
    )
    assert cards(checked, "name", "count") == [("Stone", 2)]
    assert messages(checked.warnings)[1].endswith('left alone. The column "Count" is read instead.')


def test_problems_name_the_real_sheet_row_and_column():
    files = BY_TYPE | {"Conflicts.csv": "\nCopies,Name,Positions\nlots,Scuffle,all\n2,Row,1\n1,Row,1\n"}
    assert messages(review(GUSTAVOR, files).errors) == [
        'Conflicts.csv, row 3, column Copies: "lots" is not a whole number. Write a number from 0 to 999.',
        'Conflicts.csv, row 5, column name: "Row" is already in row 4.',
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("Rocks.csv", "name,cuont\nPebble,6\n", 'row 1: there is no column "count". Is "cuont" meant'),
        ("Rocks.csv", "name,Anzahl\nPebble,6\n", 'Is "Anzahl" meant'),
        ("Rocks.csv", "name,tpye,count\nPebble,devol,6\n", 'there is no column "type". Is "tpye" meant'),
        ("Events.csv", "name,positions,count\nRow,all,6\n", 'there is no column "type"'),
        ("Devols.csv", "Old Hex,1\n", "its row of headers was not found"),
        ("Zoe's.csv", "name,type,count\nScuffle,conflict,6\n", "both hold the table cards"),
        ("Rocks.csv", "name,count\n~~Pebble~~,6\n", "row 2, column name: this is struck out"),
    ],
)
def test_a_sheet_that_is_in_doubt_is_refused(name, content, message):
    files = {each: text for each, text in BY_TYPE.items() if each != "Others.csv"} | {name: content}
    errors = review(GUSTAVOR, files).errors
    assert {error.sheet for error in errors} == {name}
    assert message in "\n".join(messages(errors))


def test_sheets_that_share_types_are_joined_with_a_warning():
    checked = review(
        GUSTAVOR, {"Base.csv": HEADERS + "Stone,rock,,,,2\n", "More.csv": HEADERS + "Pebble,rock,,,,\n"}
    )
    assert cards(checked, "name") == [("Stone",), ("Pebble",)]
    assert messages(checked.warnings)[0].startswith("More.csv: its rows were added to those of Base.csv.")


def test_notes_on_the_characters_are_not_more_characters():
    checked = review(
        GUSTAVOR, {"cards.csv": HEADERS + "Ann,character,,1,,\n", "Characters.csv": "name,story\nBo,Lost\n"}
    )
    assert (cards(checked, "name"), checked.errors) == ([("Ann",)], [])
    assert "left alone" in checked.warnings[0].message


def test_a_row_with_only_a_name_is_never_dropped_in_silence():
    for name in ("Old Hex", "OLD HEX", "Old Bones", "Treasure", "Total Eclipse"):
        checked = review(GUSTAVOR, {"a.csv": f"{HEADERS}{name},,,,,\nStone,rock,,,,2\n"})
        assert [problem.row for problem in checked.errors + checked.warnings] == [2]
    checked = review(PIVOT, {"Characters.csv": "name,talents\nDrifter,\nSmith,Craft\n"})
    assert cards(checked, "name", "type") == [("Drifter", "character"), ("Smith", "character")]
    assert "row 2: this row has only a name" in str(checked.warnings[0])


def test_a_type_is_not_carried_past_a_heading_that_is_none_nor_against_the_other_rows():
    after = review(GUSTAVOR, {"a.csv": f"{HEADERS}ROCKS\nStone,,,,,2\nEVENTS\nHex,,,,,1\n"})
    against = review(GUSTAVOR, {"Prince Gustavor.csv": f"{HEADERS}Stone,rock,,,,2\n\n\nHex,,,,,1\n"})
    for checked in (after, against):
        assert [(error.row, error.column) for error in checked.errors] == [(5, "type")]


def test_totals_and_counted_headings_are_no_cards():
    rows = "ROCKS,,5\nStone,,2\nPebble,,3\nTotal rocks,,5\nTreasures,,7\nTreasure,,7\n,,7\nGrand total,,12 cards\n"
    checked = review(GUSTAVOR, {"a.csv": "name,points,count,kind,positions\n" + rows})
    assert cards(checked, "name", "type") == [("Stone", "rock"), ("Pebble", "rock"), ("Treasure", "treasure")]
    assert [warning.row for warning in checked.warnings] == [5, 8, 9]


def test_a_dash_for_a_count_is_owned_up_to():
    checked = review(GUSTAVOR, {"a.csv": HEADERS + "Stone,rock,-,-,-,-\n"})
    assert cards(checked, "kind", "points", "count") == [(None, None, 1)]
    assert checked.warnings[0].where == "a.csv, row 2, column count"


def test_a_typed_line_break_is_one():
    checked = review(PIVOT, {"Products.csv": "name,effect\nOre\\nCart,One. \\n Two.<br>Three.\n"})
    assert cards(checked, "name", "text") == [("Ore Cart", "One.\nTwo.\nThree.")]


def test_a_stored_pack_with_markup_or_a_dash_in_its_values_passes_its_recheck():
    rows = [dict(row) for row in GUSTAVOR.stand_in.tables["cards"]]
    rows[1] |= {"name": "**Cabin** \\n Boy", "kind": "-"}
    pack = replace(GUSTAVOR.stand_in, tables={"cards": rows}, stand_ins=())
    GUSTAVOR.recheck(pack)
    rows[1]["points"] = 500
    with pytest.raises(PackError, match="out of range"):
        GUSTAVOR.recheck(replace(pack))


@pytest.mark.parametrize(("game", "other"), [(a, b) for a in FORMATS for b in FORMATS if a != b])
def test_another_games_workbook_is_named(game, other):
    with pytest.raises(PackError, match=f"(?i)^mine: this looks like a pack for {other}"):
        opened(FORMATS[game], {"a.xlsx": export.as_workbook(FORMATS[other], RawPack())})


def test_one_file_of_several_can_be_uploaded_again_alone():
    raw = RawPack.from_json(opened(GUSTAVOR, BY_TYPE).to_json())
    raw.absorb(opened(GUSTAVOR, {"Conflicts (1).csv": "name,positions\nMelee,all\n"}))
    names = [name for (name,) in cards(GUSTAVOR.review(raw), "name")]
    assert names == ["Rope Hand", "Tall Duke", "Melee", "Young Heir", "Grey Stone", "Treasure"]


def test_two_common_headers_do_not_make_a_table_of_a_sheet_of_notes():
    notes = {"todo.csv": "Title,Category\nSleeves,shopping\n", "about.csv": "Name,Value\nAuthor,me\n"}
    raw = opened(PIVOT, notes | {"a.csv": "Name,Value\ntiming,immediate\n"})
    assert {table: page.sheet for table, page in raw.pages.items()} == {"settings": "a.csv"}


def test_a_sheet_whose_name_sets_it_aside_is_left_alone():
    old = HEADERS + "Stone,rock,,,,9\n"
    checked = review(
        GUSTAVOR, {"Cards OLD.csv": old, "Copy of Cards.csv": old, "v2.csv": HEADERS + "Stone,rock,,,,2\n"}
    )
    assert (cards(checked, "count"), checked.errors) == ([(2,)], [])
    assert [warning.sheet for warning in checked.warnings] == ["Cards OLD.csv", "Copy of Cards.csv"]


def test_a_sideways_table_is_named_as_such():
    with pytest.raises(PackError, match="the table cards runs sideways here"):
        opened(GUSTAVOR, {"a.csv": "Name,Pebble,Stone\nType,rock,rock\nQty,1,2\n"})


def test_ditto_marks_and_a_programs_words_for_nothing():
    checked = review(
        GUSTAVOR, {"a.csv": f"{HEADERS}Nan,character,Crew,1,NaN,2\nBo,〃,'',2,(none),3\nCy,ditto,None,3,,4\n"}
    )
    assert cards(checked, "name", "type", "kind", "positions") == [
        ("Nan", "character", "Crew", []),
        ("Bo", "character", "Crew", []),
        ("Cy", "character", None, []),
    ]


def test_a_row_for_each_copy_is_added_up_and_stays_so_through_export():
    rows = "".join(
        f"{number},{name},rock,,,\n" for number, name in enumerate(["Flint", "Slate", "Flint", "Flint"], 1)
    )
    files = {"a.csv": "No.,name,type,kind,points,positions\n" + rows}
    for each in (files, export.as_files(GUSTAVOR, opened(GUSTAVOR, files))):
        checked = review(GUSTAVOR, each)
        assert (cards(checked, "name", "count"), checked.errors) == ([("Flint", 3), ("Slate", 1)], [])
        assert "were added up" in checked.warnings[-1].message


def test_a_total_that_is_wrong_and_a_card_that_may_be_left_over_get_warnings():
    rows = "Ann,character,,1,,2\nStone,rock,,,,\nAnn,character,,2,,2\nTotal cards,,,,,9\n"
    total, leftover = messages(review(GUSTAVOR, {"a.csv": HEADERS + rows}).warnings)
    assert total.endswith("It differs from the rows above, which come to 5.")
    assert leftover.startswith('a.csv, row 4, column name: "Ann" is also in row 2')


def test_pivots_type_lines_and_a_cost_column_for_each_symbol():
    content = "Name,Type line,Metal cost,Talents,Cost (Craft),VP,Text\n"
    content += "Owl,Product — Gadget Toy,2,,1,1,\nPit,Resource,0,,-,,\n"
    checked = review(PIVOT, {"a.csv": content})
    assert cards(checked, "type", "traits", "cost") == [
        ("product", ["Gadget", "Toy"], {"Metal": 2, "Craft": 1}),
        ("resource", [], {}),
    ]
