"""Who may see the table: knocks, watchers, and their limits."""

from collections.abc import Container
from typing import Final

from net import keys, limits
from net.keys import Key
from net.notices import Knock
from net.table.desk import Desk, Neighbour
from net.table.messages import Rebuff, Rebuffed
from net.trouble import Trouble, Why

_LIMITS: Final = {Rebuff.TOO_MANY_KNOCKS: limits.KNOCKS, Rebuff.TOO_MANY_WATCHERS: limits.WATCHERS}


def trouble_of(rebuff: Rebuff) -> Trouble:
    details = {"limit": _LIMITS[rebuff]} if rebuff in _LIMITS else {}
    return Trouble(Why(rebuff.value), **details)


class Door:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._knocks: dict[Key, Knock] = {}
        self._welcome: set[Key] = set()
        """Who has been let in once, and need not knock again after a lost link."""

    @property
    def knocks(self) -> tuple[Knock, ...]:
        self._knocks = {k: v for k, v in self._knocks.items() if k in self._desk.neighbours}
        return tuple(self._knocks.values())

    def watchers(self, players: Container[Key]) -> int:
        return sum(n.admitted and n.key not in players for n in self._desk.neighbours.values())

    def is_knocking(self, neighbour: Neighbour) -> bool:
        return neighbour.key in self._knocks

    def knock(
        self, neighbour: Neighbour, players: Container[Key], *, watcher: bool, freely: bool
    ) -> None:
        """Let a neighbour in, or ask the person to."""
        assert neighbour.knock is not None
        if watcher and self.watchers(players) >= limits.WATCHERS:
            self.rebuff(neighbour, Rebuff.TOO_MANY_WATCHERS)
        elif freely or neighbour.key in self._welcome:
            neighbour.admitted = True
        elif len(self.knocks) >= limits.KNOCKS:
            self.rebuff(neighbour, Rebuff.TOO_MANY_KNOCKS)
        elif not self.is_knocking(neighbour):
            knock = Knock(neighbour.knock.name, keys.fingerprint(neighbour.key), watcher)
            self._knocks[neighbour.key] = knock
            self._desk.tell(knock)

    def answer(self, fingerprint: str, welcome: bool) -> Neighbour:
        wanted = fingerprint.strip().lower()
        waiting = self._desk.linked(k for k, v in self._knocks.items() if v.fingerprint == wanted)
        if not waiting:
            raise Trouble(Why.NO_SUCH_KNOCK, fingerprint=fingerprint[: limits.NAME_CHARACTERS])
        neighbour = waiting[0]
        del self._knocks[neighbour.key]
        if welcome:
            self._welcome.add(neighbour.key)
            neighbour.admitted = True
        else:
            self.rebuff(neighbour, Rebuff.TURNED_AWAY)
        return neighbour

    def turn_away_players(self) -> None:
        for neighbour in self._desk.linked(k for k, v in self._knocks.items() if not v.watcher):
            self.rebuff(neighbour, Rebuff.TABLE_FULL)

    def rebuff(self, neighbour: Neighbour, why: Rebuff) -> None:
        self._desk.send(Rebuffed(why), neighbour)
        self._desk.hang_up(neighbour)
