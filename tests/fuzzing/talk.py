"""What a player's remark can hold besides chat, taken as far as the words that it becomes."""

from dataclasses import replace
from types import SimpleNamespace

from net import limits
from net.notices import Manner, Moment, Said
from tests.tui.pandemic.sights import sight, staged
from tui.app.board import Suggestion
from tui.app.table.talk import cheers as feelings
from tui.app.table.talk import suggestions as sent_moves
from tui.cli.tables.suggestions import can_be_played
from tui.pandemic.team.bots import Bots
from tui.pandemic.team.suggestions import SuggestionList, checked


def _text(data):
    return data.decode(errors="ignore")[: limits.CHAT_CHARACTERS]


def _with_a_bot():
    state = staged(
        ("dispatcher", "atlanta", "atlanta", "paris", "airlift", "forecast"),
        ("medic", "chicago", "tokyo", "essen", "government-grant"),
        cubes={"chicago": {"blue": 2}},
    )
    seen = sight(state)
    players = seen.players[0], replace(seen.players[1], bot=True)
    return replace(seen, players=players, history=[Moment(0, b"", state, (), players)])


def suggestions(folder):
    seen = _with_a_bot()
    now = SimpleNamespace(moment=seen.history[0])

    def parse(data):
        text = _text(data)
        can_be_played(text, now)
        moves = sent_moves.read(text, len(seen.players))
        if not (moves and checked(suggestion := Suggestion(1, moves, 0), seen)):
            return False
        shown = SuggestionList()
        shown.follow(replace(seen, suggestions=(suggestion,)))
        return shown.trails() and shown.lines(shown.chosen, seen.names, 80)

    legal = {move.split()[0]: move for move in seen.view.legal_moves()}
    plans = [f"0: {move}" for verb, move in legal.items() if verb not in ("pass", "undo")]
    plans.append("0: drive chicago\n0: treat blue\n0: end\n1: treat blue")
    yield parse, [plan.encode() for plan in plans]


def requests(folder):
    seen = _with_a_bot()

    def parse(data):
        said = []
        host = SimpleNamespace(note=lambda line: said.append(line()))
        bots = Bots(None, host, seen, SuggestionList(), lambda: None)
        bots.hear(Said(0, Manner.ASK, _text(data)))
        return said

    asked = "meet 0 paris", "keep blue", "treat chicago", "play government-grant", "wait"
    yield parse, [f"1: {request}".encode() for request in asked]


def cheers(folder):
    def parse(data):
        heard = feelings.Cheers()
        return heard.admit(0, _text(data)) and heard.chips(["Sara"], 80)

    yield parse, [b"bravo", b"oh-no"]


TARGETS = (suggestions, requests, cheers)
