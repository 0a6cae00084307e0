from hypothesis import given
from hypothesis import strategies as st

from parlour.web.play.patches import Patcher
from tests.clients import made_whole

PAGES = st.lists(st.sampled_from(["", "<p>", "</p>", "one", "two", "é"]), max_size=12).map("\n".join)


@given(st.lists(PAGES, max_size=6))
def test_patches_make_up_the_frames_that_were_drawn(pages):
    patcher, shown = Patcher(), ""
    for page in pages:
        shown = made_whole(patcher.shorten({"html": page}), shown)
        assert shown == page


def test_only_the_lines_that_are_new_are_sent():
    patcher, page = Patcher(), "\n".join(["<a>", "<b>", "<c>", "<d>"])
    assert patcher.shorten({"html": page, "pace": 1}) == {"html": page, "pace": 1}
    assert patcher.shorten({"html": page.replace("<c>", "new"), "pace": 2}) == {
        "patch": [[0, 2], "new", [3, 4]],
        "pace": 2,
    }
