"""An opponent who offers other histories gains nothing unasked, and nothing from a yes."""

import pytest

from net.notices import Branched, Finished, Held, Hold, Started
from net.record import dice
from net.record.file import read_record
from net.record.formats import (
    Change,
    Entry,
    Move,
    Moves,
    Newcomer,
    Spoken,
    Yield,
)
from net.record.signing import ENTRY, VOTE
from net.table.effects import Send
from net.table.inputs import (
    Choose,
    Rejoin,
    SayFarewell,
    TakeSeat,
)
from net.table.messages import Cast, Steps, read_message
from net.trouble import Why
from tests.simulator.liars import go_to, voted_alone
from tests.simulator.office import GAMES, Disk
from tests.simulator.scenes import (
    ballots,
    drop,
    entry_by,
    finish,
    inject,
    play_until,
    refusals,
    seated,
    vote,
)
from tests.simulator.schemes import (
    alone_from,
    go_back_behind_a_lost_record,
    on_screen,
    pair,
    pass_ballot,
    play_alone,
    unchecked,
)

PAY_DAY = {"months": 1, "youngest": 0}


def leave_and_return(eve, bob):
    """This puts ballots into their history, so that it can be offered as a branch."""
    bob.do(SayFarewell())
    eve.office.run(2)
    bob.do(TakeSeat())
    vote(True, eve)
    eve.office.run(4)


def two_draws(tip):
    return tip.draw >= 3 and not tip.drawing


def show(eve, bob, chain, base):
    inject(eve, bob, Steps(base.head, tuple(chain.steps[base.step :])))
    eve.office.run(0.1)


def recorded(laptop):
    return read_record(laptop.record.data, GAMES).chain


def seeds(chain):
    return {standing.drawn.seed for standing in chain.standings if standing.drawn}


def test_a_ballot_at_the_tip_opens_no_way_for_one_from_the_past():
    office, eve, bob = pair("pandemic")
    play_until(office, lambda: bob.tip.step >= 30)
    was, early = bob.tip, eve.chain.standings[2]
    eve.tamper = lambda send: []
    show(eve, bob, alone_from(eve, eve.tip), eve.tip)
    assert bob.peer.snapshot().you is None
    past = alone_from(eve, early)
    show(eve, bob, past, early)
    eve.tamper = lambda send: [send]
    go_to(eve, past)
    office.run(15)
    assert (bob.tip, recorded(bob).tip.head) == (was, was.head)
    assert bob.peer.snapshot().branched.undoes == was.step - 2


def test_one_who_has_said_farewell_is_not_wound_back_either():
    office, eve, bob = pair()
    play_until(office, lambda: bob.tip.step >= 10)
    bob.do(SayFarewell())
    office.run(1)
    was = bob.tip
    go_to(eve, alone_from(eve, eve.chain.standings[1]))
    office.run(10)
    assert bob.tip is was and bob.peer.snapshot().branched


def test_an_opponent_cannot_take_back_its_move_after_seeing_the_roll():
    office, eve, bob = pair()
    base = eve.tip
    eve.tamper = lambda send: []
    inject(eve, bob, entry_by(eve, Moves((Move("roll", ()),))))
    office.run(0.1)
    show(eve, bob, alone_from(eve, base), base)
    assert bob.tip.step == 1 and bob.peer.snapshot().branched.undoes == 1


@pytest.mark.parametrize("way_in", ["lost record", "rejoin"])
def test_no_dice_secret_or_card_key_serves_a_second_history(way_in):
    office, eve, bob = pair("payday", options=PAY_DAY)
    if way_in == "rejoin":
        leave_and_return(eve, bob)
    start = eve.tip
    play_until(office, lambda: bob.tip.step > start.step + 25)
    first = eve.chain
    office.checks.forged_heads.update(standing.head for standing in first.standings)
    if way_in == "rejoin":
        go_to(eve, alone_from(eve, first.standings[0], attempt=7))
        assert office.run(10, until=lambda: bob.peer.snapshot().branched)
        bob.do(Rejoin())
        vote(True, eve)
        office.run(4)
        go_to(eve, first.up_to(start))
        assert office.run(10, until=lambda: bob.peer.snapshot().branched)
        bob.do(Rejoin())
    else:
        bob.kill()
        bob.record = Disk()
        go_to(eve, first.up_to(start))
        bob.resume()
    assert office.run(10, until=lambda: bob.table and bob.tip.head == start.head)

    played = ENTRY.trust(first.steps[start.step].entries[0]).value.body.moves[0].text
    eve.do(Choose("roll both" if played == "roll" else "roll"))
    assert office.run(10, until=lambda: Held(Hold.REWOUND) in bob.told(Held))
    assert bob.tip.drawing and bob.key not in eve.table.play.step.entries

    bob.do(TakeSeat())
    vote(True, eve)
    assert office.run(10, until=lambda: bob.table.ledger.playing and bob.tip.choosers)
    assert bob.tip.decks.epoch != first.tip.decks.epoch and ballots(bob)[-2].redrawn
    assert seeds(bob.chain) & seeds(first) == seeds(first.up_to(start))


def test_one_whose_secrets_are_spoilt_can_go_on_alone_with_a_fresh_draw():
    office, eve, bob = pair(seed=1)
    first = go_back_behind_a_lost_record(office, eve, bob)
    eve.do(Choose("roll"))
    bob.resume()
    assert office.run(15, until=lambda: bob.table and bob.peer.snapshot().held is Hold.REWOUND)
    drop([0], bob)
    finish(office, bob)
    assert ballots(bob)[0].redrawn and first.tip.drawn.seed not in seeds(bob.chain)


@pytest.mark.parametrize("on_screen", [False, True])
def test_a_branch_that_is_over_is_never_followed_unasked_or_countersigned(on_screen):
    office, eve, bob = pair(on_screen=on_screen)
    base, ended = eve.tip, play_alone(eve, alone_from(eve, eve.tip), lambda tip: tip.result)
    go_to(eve, ended)
    office.run(12)
    assert bob.tip.head == base.head and bob.told(Branched) == [Branched((0,), over=True)]
    bob.do(Rejoin())
    assert office.run(12, until=lambda: bob.told(Finished))
    marks = read_record(bob.record.data, GAMES).seal.countersignatures
    assert bob.key not in [mark.author for mark in marks]


def test_a_long_branch_is_read_to_its_end_before_a_script_follows_it():
    office, eve, bob = pair("pandemic")
    office.split(bob)
    office.run(5)
    drop([1], eve)
    finish(office, eve)
    assert eve.tip.step > 20
    office.heal()
    assert office.run(10, until=lambda: bob.told(Branched))
    assert bob.told(Branched)[0].over and len(bob.told(Started)) == 1


def hop(eve, bob, chain):
    """Eve offers another history, and Bob says yes. If he has no seat there, she gives him one."""
    office = eve.office
    go_to(eve, chain.up_to(chain.tip))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    if bob.key not in chain.tip.company.peers:
        vote(True, eve)
    office.run(4)
    assert bob.table.ledger.playing and bob.chain.find(chain.tip.head)


def test_a_secret_that_a_vote_gave_away_on_one_history_serves_no_other():
    office, eve, bob = pair("pandemic", seed=4, on_screen=True, options={"rules": "classic"})
    unchecked(office)
    leave_and_return(eve, bob)
    opening, start = eve.chain.standings[1], eve.tip
    assert start.awaited.seat == 0 and start.awaited.interrupters == (1,)

    # First history: Eve gives way, and Bob's laptop passes. It is still her turn.
    eve.reach_in(lambda table: table.play.step.speak(Yield(1)))
    office.run(1)
    first = eve.chain.up_to(eve.tip)
    assert first.tip.step == start.step + 2

    # Second history: she ends her turn. Bob is warned, and goes on without her.
    hop(eve, bob, alone_from(eve, opening, attempt=1))
    hop(eve, bob, first.up_to(start))
    eve.do(Choose("end"))
    assert office.run(10, until=lambda: bob.peer.snapshot().held is Hold.REWOUND)
    overheard = []

    def overhear(laptop, effect):
        sent = laptop is bob and isinstance(effect, Send) and read_message(effect.frame)
        if isinstance(sent, Cast):
            overheard.append(VOTE.trust(sent.vote).value.yes.secret)

    office.observers.append(overhear)
    drop([0], bob)
    office.run(1)
    office.observers.remove(overhear)

    # Back on the first, she knows the next draw before she chooses her move.
    hop(eve, bob, alone_from(eve, opening, attempt=2))
    hop(eve, bob, first)
    tip = eve.tip
    foreseen = dice.seed(tip.company.table, tip.draw, [tip.owed_secret(eve.signer), overheard[0]])
    eve.do(Choose("end"))
    office.run(5)
    drawn = [standing.drawn.seed for standing in bob.chain.standings if standing.drawn]
    assert foreseen not in drawn and bob.peer.snapshot().held is Hold.REWOUND


def test_a_power_cut_does_not_lose_where_a_revealed_secret_has_served():
    office, eve, bob = pair(seed=1, on_screen=True)
    unchecked(office)
    leave_and_return(eve, bob)
    while not (eve.tip.state.turn == 0 and eve.tip.state.at_stake):
        office.laptops[eve.tip.state.turn].do(Choose("hold" if eve.tip.state.at_stake else "roll"))
        office.run(1)
    first = eve.chain.up_to(eve.tip)

    # She rolls and keeps her reveal back. His tells her the outcome.
    eve.table.play.speak = lambda may_sign: False
    eve.reach_in(lambda table: table.play.step.speak(Moves((Move("roll", ()),))))
    office.run(1)
    tip, his = eve.tip, eve.table.play.step.entries[bob.key].value.body.secret
    foreseen = dice.seed(tip.company.table, tip.draw, [tip.owed_secret(eve.signer), his])
    bob.kill()
    bob.journal = Disk(bob.journal.data[: bob.journal.safe])
    bob.resume()
    office.run(5)

    hop(eve, bob, alone_from(eve, first.standings[1], attempt=1))
    hop(eve, bob, first)
    eve.do(Choose("hold"))
    office.run(1)
    bob.do(Choose("roll"))
    office.run(5)
    assert bob.peer.snapshot().held is Hold.REWOUND and foreseen not in seeds(bob.chain)


@pytest.mark.parametrize("answered", [True, False])
def test_one_who_left_and_asks_back_on_another_branch_can_still_go_on_with_their_own(answered):
    office, eve, bob = pair(seed=1, on_screen=True)
    play_until(office, lambda: bob.tip.step >= 10)
    own = bob.tip
    if not answered:
        eve.table.changes.voter.review = lambda may_vote: None
    bob.do(SayFarewell())
    office.run(2)
    bob.do(TakeSeat())
    go_to(eve, alone_from(eve, eve.chain.standings[0], attempt=1))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    office.run(3)
    eve.kill()
    office.run(5)
    drop([0], bob)
    office.run(2)
    assert bob.tip.company.peers == (bob.key,) and bob.chain.find(own.head)


def test_a_farewell_leaves_no_one_alone_with_a_card_key_from_another_history():
    office, eve, bob = pair("payday", on_screen=True, options=PAY_DAY)
    unchecked(office)
    leave_and_return(eve, bob)
    start = eve.tip
    play_until(office, lambda: bob.tip.step > start.step + 4)
    first = eve.chain.up_to(eve.tip)

    # On the second history she says farewell, to watch him play on with the same keys.
    hop(eve, bob, alone_from(eve, first.standings[0], attempt=1))
    hop(eve, bob, first.up_to(start))
    eve.do(
        Choose("roll both" if first.standings[start.step + 1].plays[0].move == "roll" else "roll")
    )
    assert office.run(10, until=lambda: bob.peer.snapshot().held is Hold.REWOUND)
    eve.do(SayFarewell())
    office.run(2)
    assert bob.tip.company.peers == (bob.key,) and bob.tip.decks.epoch != first.tip.decks.epoch


def test_a_yes_to_the_draws_on_one_branch_does_not_cover_those_on_another():
    office, eve, bob = pair(seed=1, on_screen=True)
    unchecked(office)
    bob.do(SayFarewell())
    office.run(2)
    home = eve.chain.up_to(eve.tip)
    bob.kill()
    bob.resume()
    go_to(eve, play_alone(eve, alone_from(eve, home.standings[0], attempt=1), two_draws))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.do(Rejoin())
    office.run(1)
    eve.kill()
    assert office.run(10, until=lambda: bob.tip.head == home.tip.head)
    go_to(eve, play_alone(eve, home, two_draws))
    vote(True, eve)
    office.run(5)
    assert not bob.table.ledger.playing and bob.peer.snapshot().branched.solo_draws == 2


@pytest.mark.parametrize("on_screen", [False, True])
def test_cards_that_one_laptop_turned_up_alone_are_draws_too(on_screen):
    office, eve, bob = pair("payday", on_screen=on_screen, options=PAY_DAY)
    fair, chain = bob.tip, alone_from(eve, next(s for s in eve.chain.standings if s.turning_up))
    while not (tip := chain.tip).choosers:
        body = eve.table.play.cards.owed(tip)
        entry = Entry(tip.company.table, tip.step + 1, tip.head, eve.key, tip.position, body)
        chain.add(Spoken((ENTRY.sign(eve.signer, entry).signed,)))
    go_to(eve, chain)
    assert office.run(10, until=lambda: bob.told(Branched))
    assert bob.told(Branched)[0].solo_draws == 1 and bob.tip.head == fair.head


def test_cards_that_were_dealt_face_down_without_a_player_are_draws_too():
    office, eve, bob = pair("payday", on_screen=True, options=PAY_DAY)
    play_until(office, lambda: any(player.hand for player in bob.tip.state.table.players))
    office.split(bob)
    office.run(5)
    drop([1], eve)
    office.run(1)
    dice_rolled = eve.tip.draw - bob.tip.draw - 1
    office.heal()
    assert office.run(10, until=lambda: bob.told(Branched))
    assert bob.told(Branched)[0].solo_draws > dice_rolled


def test_a_leaver_who_asks_back_is_offered_an_ending_and_not_taken_to_it():
    office, eve, bob = pair(seed=1, on_screen=True)
    eve.table.changes.voter.review = lambda may_vote: None
    bob.do(SayFarewell())
    bob.do(TakeSeat())
    go_to(eve, play_alone(eve, alone_from(eve, eve.tip), lambda tip: tip.result))
    office.run(12)
    assert len(bob.told(Started)) == 1 and bob.peer.snapshot().branched.over


def test_a_yes_to_one_players_solo_draws_does_not_cover_anothers():
    office = seated(3, seed=1)
    eve, ada, bob = office.laptops
    unchecked(office)
    on_screen(bob)
    by_ada = play_alone(ada, alone_from(ada, ada.tip), two_draws)
    pass_ballot(by_ada, Change(newcomer=Newcomer(eve.key, eve.name, 0)), ada, eve)
    by_ada.add(voted_alone(eve, by_ada.tip))
    by_eve = play_alone(eve, alone_from(eve, eve.tip), two_draws)
    ada.kill()
    go_to(eve, by_ada)
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    shown = bob.peer.snapshot().branched
    go_to(eve, by_eve)
    office.run(3)
    bob.do(Rejoin(shown))
    vote(True, eve)
    office.run(3)
    assert not bob.table.ledger.playing and bob.peer.snapshot().branched.alone[0].name == eve.name


def test_a_yes_to_one_branch_does_not_fall_on_another_that_has_just_come_up():
    office, eve, bob = pair(on_screen=True, seed=1)
    play_until(office, lambda: bob.tip.step > 10)
    own, costly = bob.tip.head, alone_from(eve, eve.chain.standings[0])
    go_to(eve, alone_from(eve, eve.tip))
    assert office.run(10, until=lambda: bob.peer.snapshot().branched)
    bob.table.catch_up.branches._candidates = lambda: [costly]  # As when a wait runs out.
    bob.do(Rejoin(bob.peer.snapshot().branched))
    assert (refusals(bob), bob.tip.head) == ([Why.BRANCH_CHANGED], own)
