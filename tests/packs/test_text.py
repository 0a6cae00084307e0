import pytest

from parlour.packs import PackError
from parlour.packs.text import read_text

WESTERN = ["Piñata", "Éowyn", "Größe", "Lim-Dûl’s Vault", "João – “x”", "Île €5", "Smørrebrød Åke", "Coração"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", [*WESTERN, "", "Kite", "★☆♥♦", "{⚙}{⚙}→✦", "ガ", "coding: cp1252 é"])
def test_unicode_is_read_as_it_is_without_a_warning(name, encoding):
    assert read_text("list.txt", name.encode(encoding)) == (name, [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*((name, "cp1252") for name in WESTERN), ("Дракон огня", "cp1251"), ("ドラゴンの卵", "cp932")],
)
def test_a_short_file_in_another_encoding_is_read_with_a_warning(name, encoding):
    text, [warning] = read_text("list.txt", f"4 {name}\n".encode(encoding))
    assert text == f"4 {name}\n"
    assert str(warning).startswith("list.txt: this is not UTF-8")


def test_what_is_not_text_is_refused():
    with pytest.raises(PackError, match=r"list\.txt: this is not text"):
        read_text("list.txt", b"\x7fELF\x02\x01\0\0\0\x03\x90")
