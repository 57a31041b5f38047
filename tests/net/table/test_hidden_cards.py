"""Pay Day's secret cards, over the whole protocol."""

from core.flow import Shuffle, TurnUp
from net import cards
from net.notices import Moment, Prompt
from net.table.effects import Send
from net.table.inputs import SayFarewell
from tests.simulator.scenes import ballots, drop, finish, let_play, seated, vote

ONE_MONTH = {"months": 1}


def secrets_of(laptop, seat):
    return dict(laptop.table.play.cards.view(laptop.tip, seat).secrets)


def play_until_dealt(office, laptop, seat):
    """Stop the game at a moment when the seat has been dealt a card."""
    let_play(office)
    assert office.run(60, until=lambda: secrets_of(laptop, seat))
    office.observers.pop()
    office.run(1)
    return secrets_of(laptop, seat)


def test_the_others_together_learn_nothing_of_a_card_until_its_holder_opens_it():
    office = seated(3, "payday", options={"months": 2}, seed=2)
    holder, *others = [*office.laptops, office.watch()]
    seen, first_seen = bytearray(), {}

    def eavesdrop(laptop, effect):
        if isinstance(effect, Send):
            seen.extend(effect.frame)
        elif isinstance(effect, Moment) and laptop is holder:
            first_seen[effect.step] = len(seen)

    office.observers.append(eavesdrop)
    finish(office)
    standings, decks = holder.chain.standings, holder.tip.decks
    own = {handle: held for handle, held in decks.held.items() if held.seat == 0}
    secret = holder.card_secret(decks.epoch)
    their_secrets = [laptop.card_secret(decks.epoch) for laptop in others[:2]]
    stored = b"".join(laptop.journal.data + laptop.record.data for laptop in others)
    assert own and secret not in seen + stored and holder.context.memory.identity.seed not in seen

    turned_up = 0
    for handle, held in own.items():
        # All their keys together leave a point that is no card. Only the holder's share opens it.
        pair = decks.slots[handle][1]
        their_best = cards.unmask(pair, [cards.share_of(pair, s) for s in their_secrets])
        assert their_best == held.pair
        assert their_best.b not in map(cards.deck.card_point, range(1, 36))
        share = cards.share_of(pair, secret)
        asked = (
            s.step
            for s in standings
            if isinstance(s.awaited, TurnUp) and handle in s.awaited.handles
        )
        if (step := next(asked, None)) is None:
            assert share not in seen + stored
        else:
            turned_up += 1
            assert share in seen and share not in seen[: first_seen[step - 1]]
    assert turned_up

    shown = [prompt.view for laptop in others for prompt in laptop.told(Prompt)]
    assert any(view.secrets for view in shown)
    assert not any(own.keys() & view.secrets.keys() for view in shown)
    assert others[-1].peer.snapshot().view is None


def test_a_resumed_laptop_has_its_cards_and_a_farewell_keeps_everyones():
    office = seated(3, "payday", options=ONE_MONTH)
    first, second, leaver = office.laptops
    hand = play_until_dealt(office, leaver, 2)
    leaver.lose_power()
    leaver.resume()
    office.run(6)
    assert secrets_of(leaver, 2) == hand

    epoch = first.tip.decks.epoch
    leaver.do(SayFarewell())
    assert office.run(5, until=lambda: ballots(first))
    assert first.tip.decks.epoch == epoch and secrets_of(first, 2) == hand
    finish(office, first, second)


def test_after_a_vote_the_cards_are_dealt_again_under_new_keys_even_in_mid_shuffle():
    office = seated(3, "payday", options=ONE_MONTH)
    first, second, absent = office.laptops
    play_until_dealt(office, first, 0)
    absent.kill()
    drop([2], first)
    assert office.run(5, until=lambda: second.peer.snapshot().motion)
    assert second.peer.snapshot().motion.redeals
    old_keys = first.tip.decks.joint
    vote(True, second)
    assert office.run(
        5, until=lambda: isinstance(first.tip.awaited, Shuffle) and first.tip.decks.shuffled_by
    )
    assert first.tip.decks.joint != old_keys
    second.kill()
    drop([1], first)
    finish(office, first)
    assert [ballot.motion.redeals for ballot in ballots(first)] == [True, True]
