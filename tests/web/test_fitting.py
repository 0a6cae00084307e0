import random
import re

import pytest

import parlour
from parlour.core import Pack
from parlour.rendering.direction import END, ISOLATE, isolator_of
from parlour.rendering.fitting import fit, smallest_type
from parlour.web.play.frames import log_lines
from tests.web.studio.wordy_packs import NAMES, PACKS, with_long_names, write_pack

FONT = "Figtree 500"
SENTENCE = "Draw a card, then discard a card. "
QUEEN, KEEPER = "מלכת הים!", "שומר"


def test_type_keeps_its_size_until_the_room_is_full_and_then_shrinks_with_the_text():
    fits = [fit(SENTENCE * count, FONT, 8, 90, 40) for count in (0, 1, 2, 4, 16, 64)]
    assert [each.size for each in fits[:3]] == [8, 8, 8]
    assert 8 > fits[3].size > fits[4].size > fits[5].size
    assert all(20 < each.height <= 40 for each in fits[3:])


def test_letters_are_measured_and_not_counted():
    assert fit("W" * 20, FONT, 10, 90, 12).size < 6 < fit("i" * 20, FONT, 10, 90, 12).size
    assert fit("กี่" * 20, FONT, 10, 90, 10).size == fit("ก" * 20, FONT, 10, 90, 10).size


def test_a_word_is_broken_only_if_it_would_be_far_smaller_whole():
    whole, broken = (fit("m" * length, FONT, 10, 90, 100, leading=1) for length in (13, 60))
    assert whole.size == whole.height < 10
    assert broken.size == 10 < broken.height


def test_a_text_takes_more_room_only_rather_than_go_below_the_second_size():
    fits = [fit(SENTENCE * count, FONT, 8, 90, 20, grown=(5, 60)) for count in (1, 6, 30)]
    assert (fits[0].size, fits[1].size) == (8, 5) and fits[2].size < 5
    assert fits[0].height <= 20 < fits[1].height < fits[2].height <= 60


def test_the_smallest_type_is_read_back_from_a_piece():
    small, large = fit(SENTENCE * 9, FONT, 8, 90, 20), fit("Moth", FONT, 8, 90, 20)
    assert smallest_type(f"<b {large.__html__()}></b><p {small.__html__()}></p>") == small.size
    assert smallest_type("<b>fit=1</b>") is None


def isolator():
    rows = [{"name": name} for name in (QUEEN, KEEPER, f"Old {KEEPER}", f"{KEEPER} & בנו", "Moth")]
    return isolator_of(Pack({"cards": [*rows, {"name": "Herald", "text": f"Draw {QUEEN}."}]}))


@pytest.mark.parametrize(
    "line",
    [
        "Ann plays Moth.",
        f"Ann plays [{QUEEN}] 2 times.",
        f"[{QUEEN}], [{KEEPER}] and [Old {KEEPER}] (3)",
        f"Draw [{QUEEN}].",
        f"[דנה]: [{KEEPER}]",
        f"{KEEPER}ים is no name",
    ],
)
def test_each_right_to_left_name_in_a_line_is_isolated(line):
    isolated = isolator().text(line.replace("[", "").replace("]", ""), ["Ann", "דנה"])
    assert isolated == line.replace("[", ISOLATE).replace("]", END)


def test_in_markup_only_the_text_changes():
    name = f"{KEEPER} &amp; בנו"
    assert isolator().markup(f'<b data-act="play {name}">{name}</b>') == (
        f'<b data-act="play {name}">{ISOLATE}{name}{END}</b>'
    )


@pytest.mark.parametrize("game_id", PACKS)
def test_every_name_in_the_log_is_isolated_whole(tmp_path, game_id):
    game = parlour.load(game_id, pack=write_pack(tmp_path, with_long_names(game_id)[0]))
    state, chance, scenes = game.start(1), random.Random(1), []
    while len(scenes) < 100 and not state.is_over():
        scenes += state.step(chance.choice(state.legal_actions()))
    log = "\n".join(line["text"] for line in log_lines(scenes, 0, ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]))
    assert len(re.findall(rf"{ISOLATE}{NAMES[-1]} {QUEEN} \(\d+\){END}", log)) == log.count(NAMES[-1]) > 0
