from parlour.games.pivot.language.grammar import grammar_for

SOURCE = 'start: "draw"'


def reads(source, folder, text):
    made = grammar_for(source, folder)
    return made.terminals[text] in made.steps[made.start]


def test_the_parser_is_built_once_for_each_grammar(tmp_path):
    assert reads(SOURCE, tmp_path, "draw")
    (kept,) = tmp_path.iterdir()
    written = kept.stat()
    assert reads(SOURCE, tmp_path, "draw")
    assert kept.stat().st_ino == written.st_ino
    assert reads('start: "discard"', tmp_path, "discard")


def test_a_damaged_copy_is_replaced(tmp_path):
    grammar_for(SOURCE, tmp_path)
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(kept.read_bytes()[:50])
    assert reads(SOURCE, tmp_path, "draw")
    assert kept.stat().st_size > 50


def test_a_folder_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    assert reads(SOURCE, tmp_path / "file" / "cache", "draw")
