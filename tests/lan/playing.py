"""Starting, playing and finishing games. The test makes the moves, so no game runs ahead of it."""

from core.catalogue import GAMES
from net.audit import audit
from tests.lan.programs import until

QUICK_BOTS = ("--level", "random")


def found(laptop, game, players, *options):
    """The founder's program, and its `table` line."""
    founder = laptop.roomizi("new", game, "--players", players, "--open", *QUICK_BOTS, *options)
    return founder, founder.expect("table")


def join(laptop, table, *options, **how):
    return laptop.roomizi("join", table["address"], "--wait", 60, *QUICK_BOTS, *options, **how)


def resume(laptop):
    program = laptop.roomizi("resume", *QUICK_BOTS)
    program.expect("started")
    return program


def open_lobby(laptop):
    lobby = laptop.python("tests.lan.props", "lobby")
    lobby.expect("lobby")
    return lobby


def listed(lobby):
    return lobby.last("lobby")["tables"]


def begun(*programs):
    """The players in seat order, once play has begun."""
    for program in programs:
        program.expect("started")
    return sorted(programs, key=lambda program: program.seat)


def start(laptops, game="pandemic", *options):
    founder, table = found(laptops[0], game, len(laptops), *options)
    return begun(founder, *(join(laptop, table) for laptop in laptops[1:]))


def harmless(prompt):
    """A move that keeps a game going, and brings Pay Day to deals and auctions."""
    moves = prompt["moves"]
    for verb in ("pass", "drive", "decline", "withdraw", "settle", "roll", "move", "draw"):
        for move in moves:
            if move.split()[0] == verb:
                return move
    return moves[0]


def answer(player):
    prompt, player.prompt = player.prompt, None
    player.send(move=harmless(prompt), turn=prompt["turn"])


def play_until(players, condition):
    """Answers prompts until the condition holds. A player's prompt can be the condition."""

    def turn():
        # Listed first, so that the condition sees every prompt before it is answered.
        asked = [player for player in players if player.prompt]
        if outcome := condition():
            return outcome
        for player in asked:
            answer(player)
        return None

    return until(turn, "play to go on")


def step_of(program):
    return program.last("step").get("step", 0)


def play_on(players, steps=1):
    """Shows that the game is alive: it takes new steps, which reach all of these."""
    target = max(map(step_of, players)) + steps
    play_until(players, lambda: min(map(step_of, players)) >= target)


def prompted(players):
    """Waits until the game stands still for one of these players, and returns that one."""
    return until(lambda: next((player for player in players if player.prompt), None), "a prompt")


def vote_out(absent, proposer, *others):
    proposer.send(drop=[absent.seat])
    for other in others:
        other.expect("ballot", leaving=[absent.seat])
        other.send(vote=True)
    left(absent, proposer, *others)


def ballots(program):
    return [line["ballot"] for line in program.all("step") if line["ballot"]]


def left(absent, *players):
    """Waits until each player has been told that a bot has the absent one's seat."""

    def told(player):
        # A player that goes back to a fork hears of it by starting afresh.
        afresh = player.last("started")["seats"][absent.seat]["bot"]
        return afresh or any(absent.seat in ballot["leaving"] for ballot in ballots(player))

    until(lambda: all(map(told, players)), f"seat {absent.seat} to be voted out")


def welcome(newcomer, seat, *players):
    for player in players:
        player.expect("ballot", joining=[seat])
        player.send(vote=True)
    until(
        lambda: [ballot["joining"] for ballot in ballots(newcomer)[-1:]] == [[seat]],
        f"{newcomer.label} to get seat {seat}",
    )


def finish(players, cheats=0):
    """Hands every seat to a bot, and checks the end."""
    for player in players:
        player.send(cover=True)
    return ended(*players, cheats=cheats)


def wind_up(players, cheats=0):
    """Plays a little more and agrees to stop, which is far quicker than finishing."""
    play_on(players)
    proposer, *others = players
    proposer.awaits()  # Or else the ballot would leave out whoever has only just come back.
    proposer.send(end=True)
    for other in others:
        other.expect("ballot", ends=True)
        other.send(vote=True)
    over = ended(*players, cheats=cheats)
    assert over["result"] == {"winners": [], "reason": "ended"}
    return over


def changes(over):
    """The seats that left and joined in each ballot, but for one that ended the game."""
    return [(b["leaving"], b["joining"]) for b in over["ballots"] if not b["ends"]]


def _within(older, newer):
    """A later release may add fields to a line, and change none."""
    if isinstance(older, dict):
        return all(key in newer and _within(value, newer[key]) for key, value in older.items())
    if isinstance(older, list):
        return len(older) == len(newer) and all(map(_within, older, newer))
    return older == newer


def ended(*programs, cheats=0):
    """The one `over` line, on which every program and every record agree."""
    over, *others = (program.expect("over") for program in programs)
    assert all(_within(over, other) or _within(other, over) for other in others)
    assert [program.exit_status() for program in programs] == [0] * len(programs)
    # Identical files need checking only once.
    for record in {p.record.read_bytes(): p.record for p in programs}.values():
        checked = audit(record, GAMES)
        assert (checked.finished, checked.head.hex()) == (True, over["head"])
        assert len(checked.cheats) == cheats
    return over
