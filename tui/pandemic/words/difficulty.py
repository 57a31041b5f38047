"""How hard each set-up is, and which is one step harder or easier.

`win_rates.json` has the share of games that `normal` bots won, and how it was measured.
"""

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Final

from core.game import Options
from core.pandemic.components import EPIDEMICS, ROLES, Rules
from tui.pandemic.words.names import rules_name
from tui.text import N_, _, ngettext
from tui.words.game import Variant

_WIN_RATES: Final = json.loads(files(__package__).joinpath("win_rates.json").read_bytes())

_LADDER: Final = [(rules, count) for rules in (Rules.GUIDE, Rules.CLASSIC) for count in EPIDEMICS]

_GRADES: Final = (
    (90, N_("Gentle: a team of bots wins about {percent}% of such games.")),
    (65, N_("A fair fight: a team of bots wins about {percent}% of such games.")),
    (35, N_("Hard: a team of bots wins about {percent}% of such games.")),
    (0, N_("Very hard: a team of bots wins about {percent}% of such games.")),
)
"""Each from that many wins in a hundred."""


def verdict(rules: Rules, players: int, epidemics: int) -> str:
    measured = _WIN_RATES["percent"][rules].get(str(players))
    if measured is None:
        return ""
    # So few games tell no more than this, and no team is sure to win.
    percent = min(99, 5 * round(measured[str(epidemics)] / 5))
    return _(next(words for least, words in _GRADES if percent >= least)).format(percent=percent)


def setup(options: Options) -> str:
    rules, count = _rung(options)
    return ngettext("{rules}, {count} epidemic", "{rules}, {count} epidemics", count).format(
        rules=rules_name(rules), count=count
    )


def variants(players: int, options: Options) -> Iterator[Variant]:
    here = _LADDER.index(_rung(options))
    for label, rung in ((_("Harder"), here + 1), (_("Easier"), here - 1)):
        if rung in range(len(_LADDER)):
            rules, count = _LADDER[rung]
            changed = {**options, "rules": rules.value, "epidemics": count}
            roles = options.get("roles")
            if isinstance(roles, tuple) and not set(roles) <= set(ROLES[rules]):
                changed["roles"] = ()
            yield Variant(label, changed, verdict(rules, players, count))


def _rung(options: Options) -> tuple[Rules, int]:
    return Rules(str(options["rules"])), int(str(options["epidemics"]))
