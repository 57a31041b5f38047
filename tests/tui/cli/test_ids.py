"""The ids in JSON lines come from names in the code, which an innocent renaming would change."""

import json
from pathlib import Path

import pytest

from core.documents import Flaw
from core.pandemic import events, reasons, tabletop
from core.payday import components
from core.payday.reasons import Reason
from core.payday.rules import answers, event_cards, selling
from net.league.counting import Unrated
from net.link.doctor import Check, Sign
from net.link.faults import Fault
from net.listing import Stage
from net.notices import Hold, Manner, Offence
from net.trouble import Why

PROMISED = json.loads(Path(__file__).with_name("promised_ids.json").read_text(encoding="utf-8"))

PANDEMIC_REASONS = reasons.Malformed, reasons.Illegal, reasons.Unplayable, reasons.Impossible
PANDEMIC_VALUES = events.Way, events.Source, events.Shield, events.Removal, events.Ending
SOURCES = {
    "error": (Why, Fault, Flaw, Reason, *PANDEMIC_REASONS),
    "finding": (Check, Sign),
    "cheat": (Offence,),
    "table": (Stage,),
    "held": (Hold,),
    "game": (Unrated,),
    "type": (Manner,),
    "step": (*PANDEMIC_VALUES, components.Face, components.DealKind),
    "prompt": (tabletop.WINDOWS, [selling.SALE, answers.ANSWER, event_cards.BETWEEN_TURNS]),
}


@pytest.mark.parametrize("line", PROMISED)
def test_no_id_is_renamed_or_removed(line):
    assert set(PROMISED[line]) - {id for source in SOURCES[line] for id in source} == set()
