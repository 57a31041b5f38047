"""A taste of what `scripts/fuzz.py` does, which also keeps its samples sound."""

from random import Random

import pytest

from net import keys
from tests.fuzzing import TARGETS


def mutant(data, random):
    at, new = random.randrange(len(data)), random.randbytes(random.randrange(3))
    return data[:at] + new + data[at + random.choice([0, len(new), len(new), 5]) :]


@pytest.mark.parametrize("name", TARGETS)
def test_sound_samples_are_accepted_and_damaged_ones_raise_nothing(name, tmp_path, monkeypatch):
    random = Random(name)
    with TARGETS[name](tmp_path) as (parse, samples):
        assert [sample for sample in samples if not parse(sample)] == []
        monkeypatch.setattr(keys, "verify", lambda *_: True)
        for _ in range(20):
            parse(mutant(random.choice(samples), random))
