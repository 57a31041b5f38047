"""Who may see the table: knocks, watchers, and their limits."""

from collections.abc import Container
from typing import Final
from weakref import WeakKeyDictionary

from net import keys, limits
from net.keys import Key
from net.notices import Knock
from net.table.context import Context
from net.table.links import Neighbour
from net.table.messages import Knocking, Rebuff, Rebuffed
from net.trouble import Trouble, Why

_LIMITS: Final = {Rebuff.TOO_MANY_KNOCKS: limits.KNOCKS, Rebuff.TOO_MANY_WATCHERS: limits.WATCHERS}


def trouble_of(rebuff: Rebuff) -> Trouble:
    details = {"limit": _LIMITS[rebuff]} if rebuff in _LIMITS else {}
    return Trouble(Why(rebuff.value), **details)


class Door:
    def __init__(self, context: Context) -> None:
        self._context, self._links = context, context.links
        self._heard: WeakKeyDictionary[Neighbour, Knocking] = WeakKeyDictionary()
        self._unanswered: dict[Key, Knock] = {}
        self._welcome: set[Key] = set()
        """Who has been let in once, and need not knock again after a lost link."""
        self._put_out: set[Key] = set()

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return tuple(knock for key, knock in self._unanswered.items() if key in self._links)

    def knock_of(self, neighbour: Neighbour) -> Knocking | None:
        return self._heard.get(neighbour)

    def is_knocking(self, neighbour: Neighbour) -> bool:
        return neighbour.key in self._unanswered

    def watchers(self, players: Container[Key]) -> int:
        return sum(neighbour.key not in players for neighbour in self._links.admitted())

    def hear(self, neighbour: Neighbour, knock: Knocking, *, freely: bool) -> None:
        """Let a neighbour in, or ask the person to."""
        self._heard[neighbour], key = knock, neighbour.key
        if key in self._put_out:
            self.rebuff(neighbour, Rebuff.TURNED_AWAY)
        elif freely or key in self._welcome:
            self._links.admit(neighbour)
        elif len(self.knocks) >= limits.KNOCKS:
            self.rebuff(neighbour, Rebuff.TOO_MANY_KNOCKS)
        elif key not in self._unanswered:
            watcher = knock.commitment is None
            self._unanswered[key] = Knock(knock.name, keys.fingerprint(key), watcher)
            self._context.tell(self._unanswered[key])

    def hear_watcher(
        self, neighbour: Neighbour, knock: Knocking, players: Container[Key], *, private: bool
    ) -> None:
        if self.watchers(players) >= limits.WATCHERS:
            self.rebuff(neighbour, Rebuff.TOO_MANY_WATCHERS)
        else:
            self.hear(neighbour, Knocking(knock.name, None, None), freely=not private)

    def answer(self, fingerprint: str, welcome: bool) -> Neighbour:
        wanted = fingerprint.strip().lower()
        waiting = self._links.to(k for k, v in self._unanswered.items() if v.fingerprint == wanted)
        if not waiting:
            raise Trouble(Why.NO_SUCH_KNOCK, fingerprint=fingerprint[: limits.NAME_CHARACTERS])
        if welcome:
            self.let_in(waiting[0].key)
        else:
            self.rebuff(waiting[0], Rebuff.TURNED_AWAY)
        return waiting[0]

    def let_in(self, key: Key) -> None:
        """Now if it is knocking, or else when it does."""
        self._welcome.add(key)
        if self._unanswered.pop(key, None) and (neighbour := self._links.get(key)):
            self._links.admit(neighbour)

    def put_out(self, key: Key) -> None:
        self._put_out.add(key)
        if neighbour := self._links.get(key):
            self.rebuff(neighbour, Rebuff.TURNED_AWAY)

    def turn_away_players(self) -> None:
        for neighbour in self._links.to(k for k, v in self._unanswered.items() if not v.watcher):
            self.rebuff(neighbour, Rebuff.TABLE_FULL)

    def rebuff(self, neighbour: Neighbour, why: Rebuff) -> None:
        self._links.send(Rebuffed(why), neighbour)
        self._links.hang_up(neighbour)

    def review(self) -> None:
        """Forget the knocks of those who have gone."""
        self._unanswered = {k: v for k, v in self._unanswered.items() if k in self._links}
