"""What people's scripts rely on. Entries may be added, but never renamed or removed."""

EVERYWHERE = "--name --lang --json"
NETWORK = f"--port --interface {EVERYWHERE}"
SEATED = f"--autoplay --level --pace {NETWORK}"
GAME = "GAME --players --rules --epidemics --roles --months --minimum-repayment"

COMMANDS = {
    "new": f"{GAME} --bots --title --open --private {SEATED}",
    "join": f"TABLE --wait {SEATED}",
    "watch": f"TABLE --wait {NETWORK}",
    "tables": f"--wait {NETWORK}",
    "resume": f"TABLE {SEATED}",
    "verify": f"RECORD {EVERYWHERE}",
    "replay": f"RECORD {EVERYWHERE}",
    "scenario": f"FILE {EVERYWHERE}",
    "simulate": f"{GAME} --games --seed --jobs --rotate --level --pace {EVERYWHERE}",
    "doctor": f"ADDRESS {NETWORK}",
}

LINES = {
    "table": "id title game address addresses",
    "knock": "name fingerprint watcher",
    "started": "seats you record",
    "step": "step head events ballot",
    "prompt": "seat moves view turn window",
    "waiting": "seats",
    "ballot": "leaving joining newcomer ends redeals",
    "chat": "seat text",
    "ping": "seat text",
    "nudge": "seat text",
    "cheat": "seats reason",
    "branched": "seats",
    "over": "result head steps ballots",
    "verified": "finished result head steps ballots id game cheats unsigned",
    "summary": "games wins steps seconds intervals levels level_wins level_intervals reasons",
    "position": "position result",
    "finding": "check ok reason message",
    "error": "message reason",
}

ORDERS = "move chat admit drop vote end seat rejoin cover prompt_always farewell"


def check_fields(lines):
    assert lines
    for line in lines:
        assert line.keys() >= set(LINES[line["type"]].split()), line
