import pytest

from net.cards import cores


@pytest.mark.parametrize("core_count", [1, 3, 8])
@pytest.mark.parametrize("size", [0, 15, 16, 25, 131])
def test_the_results_come_whole_and_in_order_on_any_laptop(monkeypatch, core_count, size):
    monkeypatch.setattr(cores, "_CORES", core_count)
    assert cores.on_every_core(str, range(size)) == list(map(str, range(size)))


def test_a_failure_on_another_core_is_not_lost(monkeypatch):
    monkeypatch.setattr(cores, "_CORES", 4)
    with pytest.raises(ZeroDivisionError):
        cores.on_every_core(lambda n: 1 // (n - 99), range(100))
