import inspect
import re

import pytest

from net.link.doctor import Check, Finding, Sign
from net.link.faults import Fault
from net.trouble import Trouble, Why
from tui.network import words
from tui.words import explain


def promised_details(reason):
    """Those that the comment beside the reason names."""
    comment = re.search(rf" {reason.name} = auto\(\)(.*)", inspect.getsource(type(reason)))[1]
    return dict.fromkeys(re.findall(r"\w+", comment), 4321)


@pytest.mark.parametrize("reason", [*Fault, *Sign])
def test_every_reason_has_a_sentence_with_its_details(reason):
    details = promised_details(reason)
    sentences = [words.finding(Finding(Check.PATH, False, reason, details))]
    if isinstance(reason, Fault):
        sentences.append(explain(Trouble(reason, **details)))
    for sentence in sentences:
        assert sentence.endswith(".")
        assert sentence.count("4321") >= len(details)


def test_the_doctor_says_who_must_upgrade():
    finding = Finding(Check.PATH, False, Why.WE_MUST_UPGRADE, {"address": "10.0.0.2:7666"})
    assert words.finding(finding) == explain(Trouble(Why.WE_MUST_UPGRADE))


def test_a_title_from_another_laptop_is_only_text():
    details = {"address": "10.0.0.2:7666", "title": "\x1b[2J{address}"}
    assert "“[2J{address}”" in words.finding(Finding(Check.PATH, True, Sign.REACHED, details))
