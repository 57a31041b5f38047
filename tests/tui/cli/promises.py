"""What people's scripts rely on. Entries may be added, but never renamed or removed."""

EVERYWHERE = "--name --lang --json --help"
NETWORK = f"--port --interface {EVERYWHERE}"
SEATED = f"--autoplay --level --pace {NETWORK}"
GAME = (
    "GAME --players --rules-version --rules --epidemics --roles"
    " --months --minimum-repayment --youngest"
)

BEFORE_THE_COMMAND = f"--version {SEATED}"

COMMANDS = {
    "new": f"{GAME} --bots --seats --title --open --private {SEATED}",
    "join": f"TABLE --wait {SEATED}",
    "watch": f"TABLE --wait --tv --web --web-port {NETWORK}",
    "tables": f"--wait {NETWORK}",
    "resume": f"TABLE {SEATED}",
    "verify": f"RECORD {EVERYWHERE}",
    "replay": f"RECORD {EVERYWHERE}",
    "review": f"RECORD --text {EVERYWHERE}",
    "history": f"SEARCH {EVERYWHERE}",
    "league": EVERYWHERE,
    "scenario": f"FILE {EVERYWHERE}",
    "simulate": f"{GAME} --games --seed --jobs --rotate --level --pace {EVERYWHERE}",
    "doctor": f"ADDRESS {NETWORK}",
}

LINES = {
    "table": "id title game rules_version address addresses",
    "knock": "name fingerprint watcher",
    "started": "seats you record",
    "step": "step head events ballot",
    "prompt": "seat moves view turn window",
    "waiting": "seats",
    "ballot": "leaving joining newcomer ends redeals id fingerprint forced_draw forced_deal",
    "chat": "seat text",
    "ping": "seat text",
    "nudge": "seat text",
    "cheer": "seat text",
    "ask": "seat text",
    "cheat": "seats reason name fingerprint",
    "branched": "seats over undoes draws solo_draws",
    "held": "reason message",
    "suggestion": "seat moves lines",
    "over": "result head steps ballots",
    "verified": "finished result head steps ballots id game cheats unsigned players solo_draws",
    "summary": "games wins steps seconds intervals levels level_wins level_intervals reasons",
    "position": "position result",
    "finding": "check ok reason message",
    "error": "message reason",
    "web": "url",
    "game": (
        "id game options players you result rated record"
        " title head rules_version scores date unrated"
    ),
    "standing": "game person name games wins rating provisional you",
    "chances": "step chances",
    "turning_point": "step turn seat change draw choice better lines gain",
    "reviewed": "finished message",
    "team": "game options people games wins",
}

LISTED_TABLE = "stage seats vacancies people open private"
"""What `tables` adds to a `table` line."""

EVENTS = {
    "pandemic": {
        "role-drawn": "seat role",
        "card-dealt": "seat card",
        "turn-began": "seat",
        "pawn-moved": "seat origin city way by",
        "card-spent": "seat card",
        "card-discarded": "seat card",
        "card-passed": "giver taker card",
        "station-built": "seat city moved_from",
        "city-treated": "seat city colour count left",
        "cubes-removed": "city colour count left cause",
        "disease-cured": "seat colour",
        "disease-eradicated": "colour",
        "event-played": "seat card",
        "event-stored": "seat card",
        "event-returned": "seat card",
        "forecast-card-seen": "city",
        "forecast-ordered": "seat cities",
        "infection-card-removed": "city",
        "move-undone": "seat move",
        "actions-ended": "seat unused",
        "card-drawn": "seat card",
        "epidemic-drawn": "seat",
        "epidemic-began": "number rate",
        "infection-card-drawn": "city source",
        "cube-placed": "city colour total spread_from",
        "cube-prevented": "city colour shield",
        "outbreak": "city colour number spread_from",
        "infection-reshuffled": "cards",
        "infection-deck-renewed": "cards",
        "infection-skipped": "",
        "game-ended": "ending",
    },
    "payday": {
        "decks-shuffled": "decks",
        "mail-shuffled": "",
        "deck-empty": "deck",
        "cards-regathered": "",
        "first-player-chosen": "seat drawn",
        "first-item-dealt": "seat item",
        "turn-began": "seat month worths",
        "die-fee-paid": "seat amount",
        "rolled": "seat pips face",
        "rerolled": "seat pips",
        "jackpot-won": "seat amount",
        "moved": "seat origin day",
        "deal-drawn": "seat count",
        "deal-kept": "seat",
        "kind-announced": "seat kind",
        "deal-declined": "seat",
        "floor-announced": "seat floor",
        "bid-made": "seat amount",
        "withdrew": "seat",
        "deal-bought": "seat item amount",
        "auction-won": "seat item amount",
        "deal-unsold": "",
        "buyer-sent-away": "seat",
        "sale-announced": "seat item boost",
        "item-sold": "seat item amount",
        "mail-drawn": "seat card",
        "mail-bought": "seat card amount",
        "mail-discarded": "seat card",
        "event-drawn": "seat",
        "event-played": "seat card item bill target",
        "event-cancelled": "seat card",
        "event-returned": "seat card",
        "windfall-paid": "seat amount",
        "collected": "seat payer amount",
        "sale-fee-paid": "seat amount",
        "bought-out": "seat owner item amount",
        "bill-passed": "seat to bill",
        "bill-cancelled": "seat bill",
        "gift-given": "seat to amount",
        "yard-sale-rolled": "seat pips",
        "yard-sale-bought": "seat item amount",
        "clocks-went-back": "seat",
        "daylight-bonus-paid": "seat amount",
        "lottery-opened": "seat pot",
        "staked": "seat number amount",
        "stake-doubled": "seat amount",
        "left-lottery": "seat short",
        "lottery-rolled": "seat pips",
        "lottery-won": "seat amount",
        "lottery-lapsed": "amount",
        "borrowed": "seat amount",
        "salary-paid": "seat amount",
        "bill-covered": "seat bill",
        "bills-paid": "seat amount",
        "interest-paid": "seat amount",
        "repaid": "seat amount",
        "month-began": "seat month",
        "events-discarded": "seat cards",
        "finished": "seat money",
    },
}

ORDERS = "move chat admit drop vote end seat rejoin cover prompt_always farewell suggest"


def check_fields(lines):
    assert lines
    for line in lines:
        assert line.keys() >= set(LINES[line["type"]].split()), line
