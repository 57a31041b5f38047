"""One app shows many kinds of page, and the styles of each stay loaded."""

import pkgutil
from collections import defaultdict
from importlib import import_module

from textual.dom import DOMNode

import tui
from tests.tui.app.laptops import office, whoever_must_choose
from tests.tui.kit import local_page


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}


def test_no_two_widgets_share_a_name_for_a_style_would_apply_to_both():
    for module in pkgutil.walk_packages(tui.__path__, "tui."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    homes = defaultdict(set)
    for kind in kinds_of(DOMNode):
        if kind.__module__.startswith(("tui.", "textual.")):
            homes[kind.__name__].add(kind.__module__)
    ours = {name: each for name, each in homes.items() if any(m.startswith("tui.") for m in each)}
    assert {name: each for name, each in ours.items() if len(each) > 1} == {}


async def test_pay_day_keeps_its_layout_after_its_opening_and_after_a_game_of_pandemic():
    async with office() as room:
        sara = await room.found("payday", animation=True)
        with sara.app._context():
            sara.app.push_screen(pandemic := local_page("pandemic"))
        await sara.until("Atlanta")
        with sara.app._context():
            pandemic.close()
        reza = await room.join(sara)
        await sara.until(
            lambda: whoever_must_choose(sara, reza) and "richest in" not in sara.text()
        )
        await sara.until("Worth")
        assert "Start" in sara.lines()[2]
        assert all(name in "".join(sara.lines()[11:20]) for name in ("● Sara", "▲ Reza"))
