"""Telling every player that some watcher shows the table on a web page."""

from typing import Final

from net.table.context import Context
from net.table.links import SILENCE_SECONDS, Neighbour
from net.table.messages import OnWeb
from net.table.play.ledger import Ledger

_NEVER: Final = float("-inf")


class WebPages:
    def __init__(self, context: Context, ledger: Ledger) -> None:
        self._context, self._ledger = context, ledger
        self._heard_at = self._watcher_heard_at = _NEVER

    @property
    def any(self) -> bool:
        return self._context.behaviour.on_web or self._is_recent(self._heard_at)

    def hear(self, source: Neighbour) -> None:
        self._heard_at = self._context.now
        if source.key not in self._ledger.company.peers:
            self._watcher_heard_at = self._context.now

    def heartbeat(self) -> None:
        links = self._context.links
        passes_on = self._ledger.playing and self._is_recent(self._watcher_heard_at)
        if self._context.behaviour.on_web or passes_on:
            links.send(OnWeb(), *links.to(self._ledger.company.peers))

    def _is_recent(self, time: float) -> bool:
        return self._context.now - time < SILENCE_SECONDS
