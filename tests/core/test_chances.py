"""What must hold of every game's chances of winning."""

import pytest

from core.flow import Over
from tests.core.random_play import RULESETS, game_of, walk


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_state_has_a_chance_for_each_seat_and_the_last_has_the_result(ruleset):
    game = game_of(ruleset)
    for seed in range(3):
        for step in walk(ruleset, seed):
            chances = game.chances(step.state)
            assert len(chances) == len(step.secrets)
            assert all(0 <= chance <= 1 for chance in chances)
            if isinstance(awaited := step.state.awaiting(), Over):
                winners = awaited.result.winners
                assert list(chances) == [seat in winners for seat in range(len(chances))]
            elif game.cooperative:
                assert len(set(chances)) == 1
            else:
                assert sum(chances) == pytest.approx(1)
