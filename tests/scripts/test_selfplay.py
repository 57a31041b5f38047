"""The C that trains and measures Pandemic's bots must be the product's bots, move for move."""

import shutil
import sys

import pytest

from core.pandemic.bots.planning.appraisal import Appraisal
from core.pandemic.bots.planning.foresight import Effort, choose
from core.pandemic.bots.planning.network import learnt
from core.pandemic.components import Rules
from tests.core.pandemic.staging import random_states

pytest.importorskip("numpy")
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("cc"), reason="needs Linux and a C compiler"
)


@pytest.mark.parametrize("rules", Rules)
def test_the_c_chooses_the_plan_that_the_product_does(rules):
    from selfplay import native

    native.load_weights(learnt(rules).weights)
    effort, compared = Effort(width=4, finalists=3), 0
    for players in (2, 3, 4):
        boards = [each.board for each in random_states(players, {"rules": rules}, players)]
        acting = [b for b in boards if b.is_acting(b.turn) and b.over_limit() is None]
        for board in acting[::9]:
            assert native.choose(Appraisal(board), effort, 5) == choose(Appraisal(board), effort, 5)
            compared += 1
    assert compared >= 6
