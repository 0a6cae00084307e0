"""Records as files: each picture once, in any encoding that Windows gives, and junk refused before it is built."""

import gzip
import hashlib
import json
import lzma
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

import parlour
from benchmarks.junk_records import JUNK
from parlour.core import BadInput, record_files
from parlour.core.record import Record
from parlour.packs.pictures import as_url
from tests.picture_packs import names_of, webp


def record_with(*files):
    pictures = dict(zip(names_of("gustavor"), map(as_url, files), strict=False))
    pack = replace(parlour.load("gustavor").pack, pictures=pictures)
    return Record.begin(parlour.load("gustavor", pack=pack), 1, ["Zoë", "Bo"])


@pytest.mark.parametrize(("seeds", "version"), [((), 1), ((1, 2), 1), ((1, 2, 1, 1), 2)])
def test_a_record_holds_each_picture_once_and_opens_as_it_was(tmp_path, seeds, version):
    record, path = record_with(*map(webp, seeds)), tmp_path / "game.json"
    record.write(path)
    assert path.read_bytes().count(b"data:image") == len(set(seeds))
    assert json.loads(path.read_bytes())["format"] == version
    pack = record.game.pack
    assert (
        Record.read(path).game.pack.digest == hashlib.sha256(json.dumps(pack.to_json()).encode()).hexdigest()
    )


@pytest.mark.parametrize(("folder", "version"), [("0.1.0-pictures", 1), ("schema-0005", 2)])
def test_a_kept_record_in_which_two_cards_share_a_picture_opens(tmp_path, folder, version):
    kept = lzma.decompress(
        (Path(__file__).parents[1] / "fixtures" / folder / "gustavor-record.json.xz").read_bytes()
    )
    (tmp_path / "game.json").write_bytes(kept)
    pack = Record.read(tmp_path / "game.json").game.pack
    assert json.loads(kept)["format"] == version
    assert pack.picture("Zoë's Own") == pack.picture("Prince Gustavor")
    assert pack.picture("Zoë's Own").startswith("data:image/webp")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_windows_saved_again_opens(tmp_path, encoding):
    stored = record_with(webp(1)).to_json()
    (tmp_path / "game.json").write_text(json.dumps(stored, indent=1, ensure_ascii=False), encoding=encoding)
    assert Record.read(tmp_path / "game.json").to_json() == stored


def test_a_compressed_record_is_read_within_a_limit(monkeypatch):
    plain = b'{"format": 99, "seed": "7"}'
    assert record_files.outline(gzip.compress(plain), 2) == {"format": 99, "seed": "7"}
    for damaged in (gzip.compress(plain)[:-9], gzip.compress(plain)[:10] + b"junk" * 9):
        with pytest.raises(BadInput, match="damaged"):
            record_files.outline(damaged, 2)
    monkeypatch.setattr(record_files, "MOST_UNZIPPED_BYTES", 100)
    with pytest.raises(BadInput, match="Unzip this one first"):
        record_files.outline(gzip.compress(plain + b" " * 100), 2)


def test_meanings_are_refused_in_a_game_that_reads_no_texts():
    stored = record_with().to_json()
    stored["pack"]["meanings"] = {"a": ["junk"]}
    with pytest.raises(BadInput, match="this game reads none"):
        Record.from_json(stored, trusted=False)


@pytest.mark.parametrize("kind", JUNK)
def test_junk_is_refused_in_little_more_memory_than_its_file(tmp_path, kind):
    size, path = 45_000_000, tmp_path / "junk.json"
    path.write_bytes(JUNK[kind](record_with().to_json(), size))
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=r"junk\.json: "):
            Record.read(path)
        assert tracemalloc.get_traced_memory()[1] < 1.5 * size
    finally:
        tracemalloc.stop()
        path.unlink()
