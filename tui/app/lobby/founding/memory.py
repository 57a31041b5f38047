"""The last table that a form opened, as the settings keep it."""

from dataclasses import replace

import msgspec

from core.game import Json, Level, Option
from core.refusal import Refusal
from net.notices import Plan
from tui.app.lobby.founding.plans import fitted, is_default
from tui.games import GAMES
from tui.settings import checked_name


class _Noted(msgspec.Struct, frozen=True):
    game: str
    players: int
    bots: int
    options: dict[str, Option]
    open: bool
    private: bool
    level: Level
    rules_version: int | None = None
    pawns: tuple[str, ...] = ()
    title: str = ""
    """Empty if it was left as offered, so that it follows the person's name and language."""


def note(plan: Plan, level: Level, fresh: Plan) -> Json:
    noted = _Noted(
        plan.game,
        plan.players,
        plan.bots,
        {key: value for key, value in plan.options.items() if not is_default(plan, key)},
        plan.open,
        plan.private,
        level,
        plan.rules_version,
        plan.pawns,
        "" if plan.title == fresh.title else plan.title,
    )
    document: Json = msgspec.json.decode(msgspec.json.encode(noted))
    return document


def recall(document: object, fresh: Plan) -> tuple[Plan, Level]:
    """`fresh` if there is nothing usable: another release may have written it."""
    try:
        noted = msgspec.convert(document, _Noted)
        title = checked_name(noted.title) if noted.title else fresh.title
        pawns = tuple(name and checked_name(name) for name in noted.pawns)
    except (msgspec.ValidationError, Refusal):
        return fresh, Level.NORMAL
    if noted.game not in GAMES:
        return fresh, noted.level
    older = [game.version for game in GAMES[noted.game].earlier]
    plan = replace(
        fresh,
        game=noted.game,
        title=title,
        players=noted.players,
        bots=max(0, noted.bots),
        pawns=pawns,
        options=noted.options,
        open=noted.open and not noted.private,
        private=noted.private,
        rules_version=noted.rules_version if noted.rules_version in older else None,
    )
    return fitted(plan), noted.level
