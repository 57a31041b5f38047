"""What a table can choose before it plays."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from core.documents import misspelt, slug
from core.game import Options
from core.pandemic.components import DEFAULT_EPIDEMICS, EPIDEMICS, PLAYERS, ROLES, Role, Rules
from core.pandemic.reasons import Unplayable
from core.refusal import BadOptions

_NAMES: Final = ("rules", "epidemics", "roles")


@dataclass(frozen=True, slots=True)
class PandemicOptions:
    rules: Rules
    epidemics: int
    roles: tuple[Role | None, ...]
    """For the first seats. A seat that is None, or is not listed, draws its role."""

    def as_options(self) -> Options:
        roles = tuple(role.value if role else "" for role in self.roles)
        return {"rules": self.rules.value, "epidemics": self.epidemics, "roles": roles}


def read(players: int, options: Options) -> PandemicOptions:
    if players not in PLAYERS:
        raise BadOptions(Unplayable.PLAYER_COUNT, least=PLAYERS[0], most=PLAYERS[-1])
    for name in options:
        if name not in _NAMES:
            raise BadOptions(Unplayable.UNKNOWN_OPTION, **misspelt(name, _NAMES))
    typed = options.get("rules", Rules.GUIDE)
    rules = Rules(_one_of(typed, tuple(Rules), Unplayable.UNKNOWN_RULES))
    epidemics = options.get("epidemics", DEFAULT_EPIDEMICS[rules])
    if not isinstance(epidemics, int) or epidemics not in EPIDEMICS:
        raise BadOptions(Unplayable.EPIDEMIC_COUNT, least=EPIDEMICS[0], most=EPIDEMICS[-1])
    return PandemicOptions(rules, epidemics, _roles(options.get("roles", ()), rules, players))


def _roles(typed: object, rules: Rules, players: int) -> tuple[Role | None, ...]:
    names = typed if isinstance(typed, tuple | list) else (typed,)
    if len(names) > players:
        raise BadOptions(Unplayable.MORE_ROLES_THAN_PLAYERS, players=players)
    roles = tuple(
        None if name == "" else Role(_one_of(name, tuple(Role), Unplayable.UNKNOWN_ROLE))
        for name in names
    )
    for role in filter(None, roles):
        if role not in ROLES[rules]:
            raise BadOptions(Unplayable.ROLE_NOT_IN_RULES, role=role, rules=rules)
        if roles.count(role) > 1:
            raise BadOptions(Unplayable.ROLE_TWICE, role=role)
    return roles


def _one_of(typed: object, names: Collection[str], reason: Unplayable) -> str:
    if (name := slug(str(typed))) not in names:
        raise BadOptions(reason, **misspelt(str(typed), names))
    return name
