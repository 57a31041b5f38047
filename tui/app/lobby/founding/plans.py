"""Keeping a plan playable while it changes, and naming its parts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.game import Game, Option
from core.refusal import BadOptions
from net.notices import Plan
from tui.games import GAMES
from tui.text import _, isolate, ngettext
from tui.words.game import Choice, OptionField, words_for


def rules_of(plan: Plan) -> Game[Any]:
    newest = GAMES[plan.game]
    return newest.versions.get(plan.rules_version or newest.version, newest)


def fitted(plan: Plan) -> Plan:
    """The nearest plan that can be played, after one of its parts has changed."""
    game = rules_of(plan)
    players = max(game.players[0], min(plan.players, game.players[-1]))
    options: dict[str, Option] = {}
    for key, value in plan.options.items():
        for field in words_for(plan.game).fields(players, {**plan.options, **options}):
            if field.key == key:
                tried = _for_each_seat(field, value, players) if field.per_seat else value
                try:
                    game.settle(players, options | {key: tried})
                except BadOptions:
                    continue
                options[key] = tried
    settled = game.settle(players, options)
    pawns = plan.pawns[: players - 1] if game.cooperative else ()
    bots = min(plan.bots, players - 1 - len(pawns))
    return replace(plan, players=players, bots=bots, pawns=pawns, options=settled)


def _for_each_seat(field: OptionField, chosen: Option, players: int) -> tuple[str, ...]:
    if not isinstance(chosen, tuple) or not chosen:
        return ()
    offered = [str(choice.value) for choice in field.choices]
    spare = (value for value in offered if value not in chosen)
    padded = [*chosen, *[""] * players][:players]
    return tuple(value if value in offered else next(spare, "") for value in padded)


def is_default(plan: Plan, key: str) -> bool:
    others = {each: value for each, value in plan.options.items() if each != key}
    try:
        return rules_of(plan).settle(plan.players, others).get(key) == plan.options[key]
    except BadOptions:
        return False


def duration(plan: Plan) -> str:
    minutes = words_for(plan.game).minutes(plan.players, plan.options)
    return ngettext("about {count} minute", "about {count} minutes", minutes).format(count=minutes)


def seat_label(seat: int, names: Sequence[str]) -> str:
    """A choice goes with the seat, and people move up when someone leaves."""
    label = _("Seat {number}").format(number=seat + 1)
    return f"{label} ({isolate(names[seat])})" if seat < len(names) else label


def choice_label(choice: Choice, names: Sequence[str]) -> str:
    """A choice that stands for a seat also names whoever sits there."""
    if isinstance(choice.value, int) and choice.label == seat_label(choice.value, ()):
        return seat_label(choice.value, names)
    return choice.label
