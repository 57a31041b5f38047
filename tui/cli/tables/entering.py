"""`new`, `join`, `watch` and `resume`: settle which table, then open the app or play headless."""

from typing import Any

from core.documents import nearest
from core.game import Game, Options
from net import shelf
from net.link.probe import probe
from net.listing import Address, Nearby, Stage
from net.notices import Plan
from net.session import Session
from net.shelf import SavedGame
from net.trouble import Trouble, Why
from tui.app import openings
from tui.cli import screen
from tui.cli.call import Call
from tui.cli.options import seats_needed
from tui.cli.output import Failure, WrongCall
from tui.cli.tables import finding, headless
from tui.loop import run_loop
from tui.settings import games_folder
from tui.text import _, clean
from tui.words import explain
from tui.words.table import default_title
from tui.words.trouble import suggesting


def plan(
    call: Call,
    rules: Game[Any],
    options: Options,
    *,
    players: int | None,
    seats: int,
    bots: int,
    title: str | None,
    open: bool,
    private: bool,
) -> Plan:
    if seats > 1 and not rules.cooperative:
        raise _wrong(Why.ONE_PAWN_EACH)
    if players is None:
        players = seats_needed(rules.players, options, seats + bots)
    settled = rules.settle(players, options)
    if bots >= players:
        raise _wrong(Why.TOO_MANY_BOTS)
    if seats + bots > players:
        raise WrongCall(_("“--seats” and “--bots” add up to more than “--players”."))
    title, pawns = title or default_title(call.player_name()), ("",) * (seats - 1)
    return Plan(rules.name, title, players, bots, settled, open, private, rules.version, pawns)


def _wrong(reason: Why) -> WrongCall:
    return WrongCall(explain(Trouble(reason)), reason)


def new(call: Call, plan: Plan) -> int:
    if call.json:
        return headless.run(call, lambda setup: Session.found(setup, plan))
    return screen.show(call, openings.New(plan))


def join(call: Call, typed: str | None, wait: float) -> int:
    table = _find(call, typed, wait)
    if table is None:
        return screen.lobby(call)
    if table.listing.stage is not Stage.GATHERING and (
        saved := shelf.left_at(games_folder(), table.listing.id)
    ):
        return _return_to(call, saved, table.addresses)
    if call.json:
        return headless.run(call, lambda setup: Session.join(setup, table))
    return screen.show(call, openings.Join(table))


def watch(call: Call, typed: str | None, wait: float) -> int:
    table = _find(call, typed, wait)
    if table is None:
        return screen.lobby(call)
    if call.json:
        return headless.run(call, lambda setup: Session.watch(setup, table), watching=True)
    return screen.show(call, openings.Watch(table))


def _find(call: Call, typed: str | None, wait: float) -> Nearby | None:
    """None if there are several, and a lobby in which to choose."""
    if not call.json:
        screen.require_terminal()
        call.output.progress(_("Looking for the table…"))
    try:
        return run_loop(finding.find(typed, call.network(), wait))
    except finding.Ambiguous:
        if call.json:
            raise
        return None
    finally:
        call.output.progress("")


def resume(call: Call, typed: str | None) -> int:
    try:
        return _return_to(call, *_saved(call, typed))
    except finding.Ambiguous:
        if call.json:
            raise
        return screen.lobby(call)


def _return_to(call: Call, saved: SavedGame, hints: tuple[Address, ...]) -> int:
    if call.json:
        return headless.run(call, lambda setup: Session.resume(setup, saved, hints))
    return screen.show(call, openings.Resume(saved, hints))


def _saved(call: Call, typed: str | None) -> tuple[SavedGame, tuple[Address, ...]]:
    """The latest free game that matches, and where its table is if an address was typed."""
    unfinished = shelf.unfinished(games_folder())
    if not unfinished:
        raise Failure(_("There is no unfinished game to resume."), "no_game")
    games = finding.matching(typed or "", unfinished)
    hints: tuple[Address, ...] = ()
    if not games and (address := finding.plain_address(typed or "")):
        table = run_loop(probe(address, call.network()))
        games = [game for game in unfinished if game.id == table.listing.id]
        hints = table.addresses
    if not games:
        sentence = _("There is no unfinished game “{table}”.").format(table=clean(typed or ""))
        titles = [clean(game.title) for game in unfinished]
        raise Failure(suggesting(sentence, nearest(typed or "", titles)), "no_game")
    free = [game for game in games if not game.open_elsewhere]
    if not free:
        raise Trouble(Why.OPEN_ELSEWHERE)
    if typed and len({game.id for game in free}) > 1:
        raise finding.Ambiguous(free)
    return free[0], hints
