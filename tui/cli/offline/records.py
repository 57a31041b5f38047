"""`verify` and `replay`: a record, checked and told offline."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from core.game import Json
from net.audit import Audit, audit
from net.notices import Player
from tui.cli import lines
from tui.cli.call import Call
from tui.games import GAMES
from tui.text import _, clean, ngettext
from tui.words import ballots
from tui.words import table as words


def verify(call: Call, record: Path) -> None:
    checked = audit(record, GAMES)
    for cheat in checked.cheats:
        call.output.tell(lines.cheat(cheat))
    call.output.tell(_verified(checked), *_findings(checked))


def _verified(checked: Audit) -> Json:
    return {
        "type": "verified",
        "finished": checked.finished,
        **lines.ending(checked.result, checked.head, checked.steps, checked.ballots),
        "id": checked.id.hex(),
        "game": checked.plan.game,
        "cheats": [lines.culprit(cheat) for cheat in checked.cheats],
        "unsigned": checked.unsigned,
        "players": [
            {"seat": seat, "name": clean(player.name), "fingerprint": player.fingerprint}
            for seat, player in enumerate(checked.history[0].players)
            if not player.bot
        ],
        "solo_draws": checked.solo_draws,
    }


def _findings(checked: Audit) -> Iterator[str]:
    yield ngettext(
        "The record of “{title}” is sound: {count} step, ending on {head}.",
        "The record of “{title}” is sound: {count} steps, ending on {head}.",
        checked.steps,
    ).format(title=clean(checked.plan.title), count=checked.steps, head=checked.head.hex())
    founders = ballots.with_codes(p for p in checked.history[0].players if not p.bot)
    yield _("It was opened by {people}.").format(people=founders)
    for ballot in checked.ballots:
        what = ballots.passed(ballot, words.seat_names(checked.history[ballot.step - 1].players))
        voters = _("Voted for by {people}.").format(people=ballots.with_codes(ballot.voters))
        yield f"{what} {voters}"
    for player, count in _solo_draws(checked).items():
        yield ballots.solo_draws(count, ballots.with_codes([player]))
    players = checked.history[-1].players
    for cheat in checked.cheats:
        yield words.cheat(cheat, players)
    names = words.seat_names(players)
    if checked.finished and checked.result:
        yield words.result(checked.plan.game, checked.result, names)
    else:
        yield _("The game is not finished.")
    if checked.unsigned:
        yield _("The end is not countersigned by {people}.").format(
            people=words.people(checked.unsigned, names)
        )


def _solo_draws(checked: Audit) -> Counter[Player]:
    solo = ((m.players, m.draw) for m in checked.history if m.draw and m.draw.solo)
    return Counter(players[draw.secrets[0][0]] for players, draw in solo)


def replay(call: Call, record: Path) -> int:
    checked = audit(record, GAMES)
    if not call.json:
        from tui.app.openings import Replay
        from tui.cli import screen

        return screen.show(call, Replay(checked))
    output = call.output
    output.line(lines.started(checked.history[0].players, None, str(record)))
    for moment in checked.history:
        output.line(lines.step(moment))
    for cheat in checked.cheats:
        output.line(lines.cheat(cheat))
    if checked.finished:
        ending = lines.ending(checked.result, checked.head, checked.steps, checked.ballots)
        output.line({"type": "over", **ending})
    return 0
