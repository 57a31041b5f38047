from tui.app.lobby.numbering import Numbering


def test_a_number_waits_for_its_table_and_is_freed_in_the_end():
    assign = Numbering().assign
    assert assign(["a", "b"], now=0) == {"a": 1, "b": 2}
    assert assign(["b"], now=1000) == {"b": 2}
    assert assign(["b", "c"], now=1010) == {"b": 2, "c": 3}
    assert assign(["c", "a"], now=1020) == {"c": 3, "a": 1}
    assert assign(["c", "a", "d"], now=2000) == {"c": 3, "a": 1, "d": 2}
