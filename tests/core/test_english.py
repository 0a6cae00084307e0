from parlour.core.english import counted, listed


def test_only_one_of_a_thing_is_singular():
    assert [counted(count, "tile") for count in (0, 1, 2000)] == ["0 tiles", "1 tile", "2,000 tiles"]


def test_the_last_of_a_list_follows_and():
    assert [listed("ABC"[:size]) for size in range(4)] == ["nothing", "A", "A and B", "A, B and C"]
